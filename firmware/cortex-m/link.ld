/* SPDX-License-Identifier: Apache-2.0 */
/* The tool defines FLASH_START, FLASH_SIZE, RAM_START and RAM_SIZE from the target's record. */
MEMORY {
    flash (rx) : ORIGIN = FLASH_START, LENGTH = FLASH_SIZE
    ram (rw)   : ORIGIN = RAM_START, LENGTH = RAM_SIZE
}

ENTRY(reset)
stack_top = ORIGIN(ram) + LENGTH(ram);

SECTIONS {
    .text : { KEEP(*(.vectors)) *(.text*) } > flash
    .rodata : { *(.rodata*) . = ALIGN(4); } > flash
    .data : ALIGN(4) { data_start = .; *(.data*) . = ALIGN(4); data_end = .; } > ram AT > flash
    data_image = LOADADDR(.data);
    .bss (NOLOAD) : ALIGN(4) { bss_start = .; *(.bss*) *(COMMON) . = ALIGN(4); bss_end = .; } > ram
    /DISCARD/ : { *(.ARM.exidx*) }
}
