/* SPDX-License-Identifier: Apache-2.0 */
/* The application, at the address that --defsym=slot_start gives. */
SECTIONS {
    .image slot_start : { LONG(SIZEOF(.image)) KEEP(*(.entry)) *(.text*) *(.rodata*) }
    /DISCARD/ : { *(.ARM.exidx*) }
}
