/* SPDX-License-Identifier: Apache-2.0 */
/* The tool defines each memory's START and SIZE from the target's record. `flash` is what lies
 * below 64 KB, with the interrupt vectors in its last 128 bytes. */
MEMORY {
    flash (rx) : ORIGIN = FLASH_START, LENGTH = FLASH_SIZE - 128
    reset (r)  : ORIGIN = 0xfffe, LENGTH = 2
    upper (rx) : ORIGIN = UPPER_START, LENGTH = UPPER_SIZE
    ram (rw)   : ORIGIN = RAM_START, LENGTH = RAM_SIZE
}

ENTRY(reset)
stack_top = ORIGIN(ram) + LENGTH(ram);

SECTIONS {
    .text : { *(.text*) } > flash
    .rodata : { *(.rodata*) . = ALIGN(2); } > flash
    .data : ALIGN(2) { data_start = .; *(.data*) . = ALIGN(2); data_end = .; } > ram AT > flash
    data_image = LOADADDR(.data);
    .bss (NOLOAD) : ALIGN(2) { bss_start = .; *(.bss*) *(COMMON) . = ALIGN(2); bss_end = .; } > ram
    .resetvec : { KEEP(*(.resetvec)) } > reset
    .upper.text : { *(.upper.text*) } > upper
}
