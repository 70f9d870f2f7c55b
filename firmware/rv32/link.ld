/* SPDX-License-Identifier: Apache-2.0 */
/* The tool defines FLASH_START, FLASH_SIZE, RAM_START and RAM_SIZE from the target's record. */
MEMORY {
    flash (rx) : ORIGIN = FLASH_START, LENGTH = FLASH_SIZE
    ram (rw)   : ORIGIN = RAM_START, LENGTH = RAM_SIZE
}

ENTRY(reset)
stack_top = ORIGIN(ram) + LENGTH(ram);
ASSERT(stack_top % 4096 == 0, "reset.S sets the stack pointer with one lui")

SECTIONS {
    .text : { KEEP(*(.reset)) *(.text*) } > flash
    .rodata : { *(.rodata*) *(.srodata*) . = ALIGN(4); } > flash
    .data : ALIGN(4) {
        data_start = .; *(.data*) *(.sdata*) . = ALIGN(4); data_end = .;
    } > ram AT > flash
    data_image = LOADADDR(.data);
    .bss (NOLOAD) : ALIGN(32) {
        bss_start = .; *(.bss*) *(.sbss*) *(COMMON) . = ALIGN(32); bss_end = .;
    } > ram
    /DISCARD/ : { *(.eh_frame*) }
}
