/* Written by gen/msp430/keccak_interleaved.py, which explains it. Edit that, and run `python -m gen`. */
/* clang-format off */
#include "../../common/config.h"

#ifdef PQM_MSP430
#include "asm.inc"
#ifndef PQM_SMALL

routine pqm_keccak_permute_far
    save r4, r10
    mov r12, r15
    push #keccak_constants
    sub #40, sp
    mov @r15, r4
    mov 70(r15), r5
    mov 140(r15), r6
    mov 10(r15), r7
    mov 180(r15), r8
    xor 32(r15), r4
    xor 2(r15), r5
    xor 122(r15), r6
    xor 192(r15), r7
    xor 12(r15), r8
    xor 164(r15), r4
    xor 134(r15), r5
    xor 154(r15), r6
    xor 74(r15), r7
    xor 194(r15), r8
    xor 96(r15), r4
    xor 66(r15), r5
    xor 186(r15), r6
    xor 56(r15), r7
    xor 26(r15), r8
    xor 128(r15), r4
    xor 148(r15), r5
    xor 68(r15), r6
    xor 38(r15), r7
    xor 108(r15), r8
    mov r4, 8(sp)
    mov r5, 16(sp)
    mov r6, 24(sp)
    mov r7, 32(sp)
    mov r8, 0(sp)
    mov r4, 34(sp)
    mov r5, 2(sp)
    mov r6, 10(sp)
    mov r7, 18(sp)
    mov r8, 26(sp)
    mov 50(r15), r4
    mov 120(r15), r5
    mov 190(r15), r6
    mov 60(r15), r7
    mov 30(r15), r8
    xor 82(r15), r4
    xor 52(r15), r5
    xor 172(r15), r6
    xor 42(r15), r7
    xor 62(r15), r8
    xor 14(r15), r4
    xor 184(r15), r5
    xor 4(r15), r6
    xor 124(r15), r7
    xor 44(r15), r8
    xor 146(r15), r4
    xor 116(r15), r5
    xor 36(r15), r6
    xor 106(r15), r7
    xor 76(r15), r8
    xor 178(r15), r4
    xor 198(r15), r5
    xor 118(r15), r6
    xor 88(r15), r7
    xor 158(r15), r8
    xor r4, 10(sp)
    xor r5, 18(sp)
    xor r6, 26(sp)
    xor r7, 34(sp)
    xor r8, 2(sp)
    mov r4, 36(sp)
    mov r5, 4(sp)
    mov r6, 12(sp)
    mov r7, 20(sp)
    mov r8, 28(sp)
    mov 100(r15), r4
    mov 170(r15), r5
    mov 40(r15), r6
    mov 110(r15), r7
    mov 80(r15), r8
    xor 132(r15), r4
    xor 102(r15), r5
    xor 22(r15), r6
    xor 92(r15), r7
    xor 112(r15), r8
    xor 64(r15), r4
    xor 34(r15), r5
    xor 54(r15), r6
    xor 174(r15), r7
    xor 94(r15), r8
    xor 196(r15), r4
    xor 166(r15), r5
    xor 86(r15), r6
    xor 156(r15), r7
    xor 126(r15), r8
    xor 28(r15), r4
    xor 48(r15), r5
    xor 168(r15), r6
    xor 138(r15), r7
    xor 8(r15), r8
    xor r4, 12(sp)
    xor r5, 20(sp)
    xor r6, 28(sp)
    xor r7, 36(sp)
    xor r8, 4(sp)
    mov r4, 38(sp)
    mov r5, 6(sp)
    mov r6, 14(sp)
    mov r7, 22(sp)
    mov r8, 30(sp)
    mov 150(r15), r4
    mov 20(r15), r5
    mov 90(r15), r6
    mov 160(r15), r7
    mov 130(r15), r8
    xor 182(r15), r4
    xor 152(r15), r5
    xor 72(r15), r6
    xor 142(r15), r7
    xor 162(r15), r8
    xor 114(r15), r4
    xor 84(r15), r5
    xor 104(r15), r6
    xor 24(r15), r7
    xor 144(r15), r8
    xor 46(r15), r4
    xor 16(r15), r5
    xor 136(r15), r6
    xor 6(r15), r7
    xor 176(r15), r8
    xor 78(r15), r4
    xor 98(r15), r5
    xor 18(r15), r6
    xor 188(r15), r7
    xor 58(r15), r8
    xor r4, 14(sp)
    xor r5, 22(sp)
    xor r6, 30(sp)
    xor r7, 38(sp)
    xor r8, 6(sp)
    rla r4
    adc r4
    rla r5
    adc r5
    rla r6
    adc r6
    rla r7
    adc r7
    rla r8
    adc r8
    xor r4, 32(sp)
    xor r5, 0(sp)
    xor r6, 8(sp)
    xor r7, 16(sp)
    xor r8, 24(sp)
.Ltwo_rounds:
    mov @r15+, r7
    xor @sp, r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov @r15+, r8
    xor 8(sp), r8
    swpb r8
    rla r8
    adc r8
    mov @r15+, r9
    xor 18(sp), r9
    swpb r9
    rla r9
    adc r9
    mov @r15+, r5
    xor 30(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov @r15+, r6
    xor 36(sp), r6
    rla r6
    adc r6
    rla r6
    adc r6
    mov r9, r4
    bic r8, r4
    xor r7, r4
    bic r6, r7
    xor r5, r7
    bic r9, r5
    xor r8, r5
    bic r4, r8
    xor r6, r8
    bic r7, r6
    xor r9, r6
    mov 40(sp), r10
    xor @r10, r4
    save r4, r8
    mov @r15+, r13
    xor 34(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14
    xor 42(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov @r15+, r9
    xor 12(sp), r9
    bit #1, r9
    rrc r9
    mov @r15+, r11
    xor 24(sp), r11
    swpb r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov @r15+, r12
    xor 32(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov @r15+, r13
    xor 34(sp), r13
    bit #1, r13
    rrc r13
    mov @r15+, r14
    xor 40(sp), r14
    mov @r15+, r9
    xor 50(sp), r9
    swpb r9
    bit #1, r9
    rrc r9
    bit #1, r9
    rrc r9
    bit #1, r9
    rrc r9
    mov @r15+, r11
    xor 52(sp), r11
    mov @r15+, r12
    xor 24(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov @r15+, r13
    xor 64(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14
    xor 30(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov @r15+, r9
    xor 42(sp), r9
    rla r9
    adc r9
    mov @r15+, r11
    xor 48(sp), r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov @r15+, r12
    xor 54(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov @r15+, r13
    xor 60(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14
    xor 66(sp), r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    mov @r15+, r9
    xor 74(sp), r9
    swpb r9
    mov @r15+, r11
    xor 46(sp), r11
    swpb r11
    rla r11
    adc r11
    mov @r15+, r12
    xor 52(sp), r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    save r4, r8
    save r4, r8
    mov @r15+, r7
    xor 72(sp), r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov @r15+, r8
    xor 80(sp), r8
    swpb r8
    rla r8
    adc r8
    mov @r15+, r9
    xor 90(sp), r9
    swpb r9
    rla r9
    adc r9
    mov @r15+, r5
    xor 94(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov @r15+, r6
    xor 108(sp), r6
    rla r6
    adc r6
    rla r6
    adc r6
    mov r9, r4
    bic r8, r4
    xor r7, r4
    bic r6, r7
    xor r5, r7
    bic r9, r5
    xor r8, r5
    bic r4, r8
    xor r6, r8
    bic r7, r6
    xor r9, r6
    mov 110(sp), r10
    xor 2(r10), r4
    save r4, r8
    mov @r15+, r13
    xor 106(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14
    xor 114(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov @r15+, r9
    xor 84(sp), r9
    bit #1, r9
    rrc r9
    mov @r15+, r11
    xor 88(sp), r11
    swpb r11
    rla r11
    adc r11
    mov @r15+, r12
    xor 96(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov @r15+, r13
    xor 98(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14
    xor 112(sp), r14
    mov @r15+, r9
    xor 114(sp), r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    mov @r15+, r11
    xor 124(sp), r11
    mov @r15+, r12
    xor 96(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov @r15+, r13
    xor 136(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14
    xor 102(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov @r15+, r9
    xor 114(sp), r9
    rla r9
    adc r9
    mov @r15+, r11
    xor 120(sp), r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov @r15+, r12
    xor 126(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov @r15+, r13
    xor 132(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14
    xor 138(sp), r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    mov @r15+, r9
    xor 146(sp), r9
    swpb r9
    mov @r15+, r11
    xor 110(sp), r11
    swpb r11
    mov @r15+, r12
    xor 124(sp), r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    xor r4, 54(sp)
    xor r5, 56(sp)
    xor r6, 58(sp)
    xor r7, 50(sp)
    xor r8, 52(sp)
    save r4, r8
    mov @r15+, r7
    xor 134(sp), r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov @r15+, r8
    xor 142(sp), r8
    swpb r8
    rla r8
    adc r8
    mov @r15+, r9
    xor 152(sp), r9
    swpb r9
    rla r9
    adc r9
    mov @r15+, r5
    xor 156(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov @r15+, r6
    xor 162(sp), r6
    rla r6
    adc r6
    mov r9, r4
    bic r8, r4
    xor r7, r4
    bic r6, r7
    xor r5, r7
    bic r9, r5
    xor r8, r5
    bic r4, r8
    xor r6, r8
    bic r7, r6
    xor r9, r6
    save r4, r8
    mov @r15+, r13
    xor 168(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14
    xor 176(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov @r15+, r9
    xor 146(sp), r9
    bit #1, r9
    rrc r9
    mov @r15+, r11
    xor 150(sp), r11
    swpb r11
    rla r11
    adc r11
    mov @r15+, r12
    xor 158(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov @r15+, r13
    xor 160(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14
    xor 166(sp), r14
    bit #1, r14
    rrc r14
    mov @r15+, r9
    xor 176(sp), r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    mov @r15+, r11
    xor 186(sp), r11
    mov @r15+, r12
    xor 150(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov @r15+, r13
    xor 198(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14
    xor 164(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov @r15+, r9
    xor 168(sp), r9
    mov @r15+, r11
    xor 182(sp), r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov @r15+, r12
    xor 188(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov @r15+, r13
    xor 186(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14
    xor 200(sp), r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    mov @r15+, r9
    xor 208(sp), r9
    swpb r9
    mov @r15+, r11
    xor 172(sp), r11
    swpb r11
    mov @r15+, r12
    xor 178(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    xor r4, 54(sp)
    xor r5, 56(sp)
    xor r6, 58(sp)
    xor r7, 50(sp)
    xor r8, 52(sp)
    save r4, r8
    mov @r15+, r7
    xor 196(sp), r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov @r15+, r8
    xor 204(sp), r8
    swpb r8
    rla r8
    adc r8
    mov @r15+, r9
    xor 206(sp), r9
    swpb r9
    mov @r15+, r5
    xor 218(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov @r15+, r6
    xor 224(sp), r6
    rla r6
    adc r6
    mov r9, r4
    bic r8, r4
    xor r7, r4
    bic r6, r7
    xor r5, r7
    bic r9, r5
    xor r8, r5
    bic r4, r8
    xor r6, r8
    bic r7, r6
    xor r9, r6
    mov 230(sp), r10
    xor 4(r10), r4
    save r4, r8
    mov @r15+, r13
    xor 230(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14
    xor 238(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov @r15+, r9
    xor 200(sp), r9
    bit #1, r9
    rrc r9
    bit #1, r9
    rrc r9
    mov @r15+, r11
    xor 212(sp), r11
    swpb r11
    rla r11
    adc r11
    mov @r15+, r12
    xor 220(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov @r15+, r13
    xor 222(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14
    xor 228(sp), r14
    bit #1, r14
    rrc r14
    mov @r15+, r9
    xor 238(sp), r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    mov @r15+, r11
    xor 248(sp), r11
    mov @r15+, r12
    xor 212(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov @r15+, r13
    xor 252(sp), r13
    rla r13
    adc r13
    rla r13
    adc r13
    rla r13
    adc r13
    rla r13
    adc r13
    mov @r15+, r14
    xor 226(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov @r15+, r9
    xor 230(sp), r9
    mov @r15+, r11
    xor 236(sp), r11
    rla r11
    adc r11
    mov @r15+, r12
    xor 250(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov @r15+, r13
    xor 248(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov @r15+, r14
    xor 254(sp), r14
    swpb r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov @r15+, r9
    xor 262(sp), r9
    swpb r9
    bit #1, r9
    rrc r9
    mov @r15+, r11
    xor 234(sp), r11
    swpb r11
    mov @r15+, r12
    xor 240(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    save r10, r14
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    xor r4, 54(sp)
    xor r5, 56(sp)
    xor r6, 58(sp)
    xor r7, 50(sp)
    xor r8, 52(sp)
    rla r4
    adc r4
    rla r5
    adc r5
    rla r6
    adc r6
    rla r7
    adc r7
    rla r8
    adc r8
    xor r4, 186(sp)
    xor r5, 188(sp)
    xor r6, 180(sp)
    xor r7, 182(sp)
    xor r8, 184(sp)
    mov 230(sp), r7
    xor 188(sp), r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov 222(sp), r8
    xor 180(sp), r8
    swpb r8
    rla r8
    adc r8
    mov 144(sp), r9
    xor 176(sp), r9
    swpb r9
    rla r9
    adc r9
    mov 16(sp), r5
    xor 58(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov 68(sp), r6
    xor 110(sp), r6
    rla r6
    adc r6
    rla r6
    adc r6
    mov r9, r4
    bic r8, r4
    xor r7, r4
    bic r6, r7
    xor r5, r7
    bic r9, r5
    xor r8, r5
    bic r4, r8
    xor r6, r8
    bic r7, r6
    xor r9, r6
    mov 280(sp), r10
    xor 6(r10), r4
    mov r4, -200(r15)
    mov r5, -130(r15)
    mov r6, -60(r15)
    mov r7, -190(r15)
    mov r8, -20(r15)
    mov 236(sp), r13
    xor 184(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 228(sp), r14
    xor 186(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov 140(sp), r9
    xor 172(sp), r9
    bit #1, r9
    rrc r9
    mov 12(sp), r11
    xor 54(sp), r11
    swpb r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov 4(sp), r12
    xor 56(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -168(r15)
    mov r11, -198(r15)
    mov r12, -78(r15)
    mov r13, -8(r15)
    mov r14, -188(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov 42(sp), r13
    xor 54(sp), r13
    bit #1, r13
    rrc r13
    mov 94(sp), r14
    xor 116(sp), r14
    mov 26(sp), r9
    xor 58(sp), r9
    swpb r9
    bit #1, r9
    rrc r9
    bit #1, r9
    rrc r9
    bit #1, r9
    rrc r9
    mov 208(sp), r11
    xor 186(sp), r11
    mov 60(sp), r12
    xor 112(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -36(r15)
    mov r11, -66(r15)
    mov r12, -46(r15)
    mov r13, -126(r15)
    mov r14, -6(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov 168(sp), r13
    xor 170(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 220(sp), r14
    xor 188(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov 82(sp), r9
    xor 114(sp), r9
    rla r9
    adc r9
    mov 134(sp), r11
    xor 176(sp), r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov 196(sp), r12
    xor 184(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -104(r15)
    mov r11, -134(r15)
    mov r12, -14(r15)
    mov r13, -144(r15)
    mov r14, -174(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov 104(sp), r13
    xor 116(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 156(sp), r14
    xor 178(sp), r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    mov 148(sp), r9
    xor 170(sp), r9
    swpb r9
    mov 10(sp), r11
    xor 52(sp), r11
    swpb r11
    rla r11
    adc r11
    mov 62(sp), r12
    xor 114(sp), r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -72(r15)
    mov r11, -52(r15)
    mov r12, -132(r15)
    mov r13, -162(r15)
    mov r14, -92(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov r4, 248(sp)
    mov r5, 256(sp)
    mov r6, 264(sp)
    mov r7, 272(sp)
    mov r8, 240(sp)
    mov r4, 274(sp)
    mov r5, 242(sp)
    mov r6, 250(sp)
    mov r7, 258(sp)
    mov r8, 266(sp)
    mov 160(sp), r7
    xor 172(sp), r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov 152(sp), r8
    xor 174(sp), r8
    swpb r8
    rla r8
    adc r8
    mov 84(sp), r9
    xor 116(sp), r9
    swpb r9
    rla r9
    adc r9
    mov 206(sp), r5
    xor 184(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov 8(sp), r6
    xor 50(sp), r6
    rla r6
    adc r6
    rla r6
    adc r6
    mov r9, r4
    bic r8, r4
    xor r7, r4
    bic r6, r7
    xor r5, r7
    bic r9, r5
    xor r8, r5
    bic r4, r8
    xor r6, r8
    bic r7, r6
    xor r9, r6
    mov 280(sp), r10
    xor 8(r10), r4
    mov r4, -150(r15)
    mov r5, -80(r15)
    mov r6, -10(r15)
    mov r7, -140(r15)
    mov r8, -170(r15)
    mov 166(sp), r13
    xor 178(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 158(sp), r14
    xor 170(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov 80(sp), r9
    xor 112(sp), r9
    bit #1, r9
    rrc r9
    mov 202(sp), r11
    xor 180(sp), r11
    swpb r11
    rla r11
    adc r11
    mov 194(sp), r12
    xor 182(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -118(r15)
    mov r11, -148(r15)
    mov r12, -28(r15)
    mov r13, -158(r15)
    mov r14, -138(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov 232(sp), r13
    xor 180(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 34(sp), r14
    xor 56(sp), r14
    mov 216(sp), r9
    xor 184(sp), r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    mov 138(sp), r11
    xor 170(sp), r11
    mov @sp, r12
    xor 52(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -186(r15)
    mov r11, -16(r15)
    mov r12, -196(r15)
    mov r13, -76(r15)
    mov r14, -156(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov 108(sp), r13
    xor 110(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 150(sp), r14
    xor 172(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov 22(sp), r9
    xor 54(sp), r9
    rla r9
    adc r9
    mov 74(sp), r11
    xor 116(sp), r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov 126(sp), r12
    xor 178(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -54(r15)
    mov r11, -84(r15)
    mov r12, -164(r15)
    mov r13, -94(r15)
    mov r14, -124(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov 44(sp), r13
    xor 56(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 96(sp), r14
    xor 118(sp), r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    mov 88(sp), r9
    xor 110(sp), r9
    swpb r9
    mov 200(sp), r11
    xor 188(sp), r11
    swpb r11
    mov 2(sp), r12
    xor 54(sp), r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -22(r15)
    mov r11, -2(r15)
    mov r12, -82(r15)
    mov r13, -112(r15)
    mov r14, -42(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    xor r4, 250(sp)
    xor r5, 258(sp)
    xor r6, 266(sp)
    xor r7, 274(sp)
    xor r8, 242(sp)
    mov r4, 276(sp)
    mov r5, 244(sp)
    mov r6, 252(sp)
    mov r7, 260(sp)
    mov r8, 268(sp)
    mov 100(sp), r7
    xor 112(sp), r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov 92(sp), r8
    xor 114(sp), r8
    swpb r8
    rla r8
    adc r8
    mov 24(sp), r9
    xor 56(sp), r9
    swpb r9
    rla r9
    adc r9
    mov 136(sp), r5
    xor 178(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov 198(sp), r6
    xor 186(sp), r6
    rla r6
    adc r6
    mov r9, r4
    bic r8, r4
    xor r7, r4
    bic r6, r7
    xor r5, r7
    bic r9, r5
    xor r8, r5
    bic r4, r8
    xor r6, r8
    bic r7, r6
    xor r9, r6
    mov r4, -100(r15)
    mov r5, -30(r15)
    mov r6, -160(r15)
    mov r7, -90(r15)
    mov r8, -120(r15)
    mov 106(sp), r13
    xor 118(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 98(sp), r14
    xor 110(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov 20(sp), r9
    xor 52(sp), r9
    bit #1, r9
    rrc r9
    mov 132(sp), r11
    xor 174(sp), r11
    swpb r11
    rla r11
    adc r11
    mov 124(sp), r12
    xor 176(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -68(r15)
    mov r11, -98(r15)
    mov r12, -178(r15)
    mov r13, -108(r15)
    mov r14, -88(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov 162(sp), r13
    xor 174(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 224(sp), r14
    xor 182(sp), r14
    bit #1, r14
    rrc r14
    mov 146(sp), r9
    xor 178(sp), r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    mov 78(sp), r11
    xor 110(sp), r11
    mov 190(sp), r12
    xor 188(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -136(r15)
    mov r11, -166(r15)
    mov r12, -146(r15)
    mov r13, -26(r15)
    mov r14, -106(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov 48(sp), r13
    xor 50(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 90(sp), r14
    xor 112(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov 212(sp), r9
    xor 180(sp), r9
    mov 14(sp), r11
    xor 56(sp), r11
    rla r11
    adc r11
    rla r11
    adc r11
    mov 66(sp), r12
    xor 118(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -4(r15)
    mov r11, -34(r15)
    mov r12, -114(r15)
    mov r13, -44(r15)
    mov r14, -74(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov 234(sp), r13
    xor 182(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 36(sp), r14
    xor 58(sp), r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    bit #1, r14
    rrc r14
    mov 28(sp), r9
    xor 50(sp), r9
    swpb r9
    mov 130(sp), r11
    xor 172(sp), r11
    swpb r11
    mov 192(sp), r12
    xor 180(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -172(r15)
    mov r11, -152(r15)
    mov r12, -32(r15)
    mov r13, -62(r15)
    mov r14, -192(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    xor r4, 252(sp)
    xor r5, 260(sp)
    xor r6, 268(sp)
    xor r7, 276(sp)
    xor r8, 244(sp)
    mov r4, 278(sp)
    mov r5, 246(sp)
    mov r6, 254(sp)
    mov r7, 262(sp)
    mov r8, 270(sp)
    mov 40(sp), r7
    xor 52(sp), r7
    bit #1, r7
    rrc r7
    bit #1, r7
    rrc r7
    mov 32(sp), r8
    xor 54(sp), r8
    swpb r8
    rla r8
    adc r8
    mov 214(sp), r9
    xor 182(sp), r9
    swpb r9
    mov 76(sp), r5
    xor 118(sp), r5
    rla r5
    adc r5
    rla r5
    adc r5
    rla r5
    adc r5
    mov 128(sp), r6
    xor 170(sp), r6
    rla r6
    adc r6
    mov r9, r4
    bic r8, r4
    xor r7, r4
    bic r6, r7
    xor r5, r7
    bic r9, r5
    xor r8, r5
    bic r4, r8
    xor r6, r8
    bic r7, r6
    xor r9, r6
    mov 280(sp), r10
    xor 10(r10), r4
    mov r4, -50(r15)
    mov r5, -180(r15)
    mov r6, -110(r15)
    mov r7, -40(r15)
    mov r8, -70(r15)
    mov 46(sp), r13
    xor 58(sp), r13
    swpb r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 38(sp), r14
    xor 50(sp), r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov 210(sp), r9
    xor 188(sp), r9
    bit #1, r9
    rrc r9
    bit #1, r9
    rrc r9
    mov 72(sp), r11
    xor 114(sp), r11
    swpb r11
    rla r11
    adc r11
    mov 64(sp), r12
    xor 116(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -18(r15)
    mov r11, -48(r15)
    mov r12, -128(r15)
    mov r13, -58(r15)
    mov r14, -38(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov 102(sp), r13
    xor 114(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 154(sp), r14
    xor 176(sp), r14
    bit #1, r14
    rrc r14
    mov 86(sp), r9
    xor 118(sp), r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    rla r9
    adc r9
    mov 18(sp), r11
    xor 50(sp), r11
    mov 120(sp), r12
    xor 172(sp), r12
    rla r12
    adc r12
    rla r12
    adc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -86(r15)
    mov r11, -116(r15)
    mov r12, -96(r15)
    mov r13, -176(r15)
    mov r14, -56(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov 238(sp), r13
    xor 186(sp), r13
    rla r13
    adc r13
    rla r13
    adc r13
    rla r13
    adc r13
    rla r13
    adc r13
    mov 30(sp), r14
    xor 52(sp), r14
    swpb r14
    bit #1, r14
    rrc r14
    mov 142(sp), r9
    xor 174(sp), r9
    mov 204(sp), r11
    xor 182(sp), r11
    rla r11
    adc r11
    mov 6(sp), r12
    xor 58(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -154(r15)
    mov r11, -184(r15)
    mov r12, -64(r15)
    mov r13, -194(r15)
    mov r14, -24(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    mov 164(sp), r13
    xor 176(sp), r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    bit #1, r13
    rrc r13
    mov 226(sp), r14
    xor 184(sp), r14
    swpb r14
    rla r14
    adc r14
    rla r14
    adc r14
    rla r14
    adc r14
    mov 218(sp), r9
    xor 186(sp), r9
    swpb r9
    bit #1, r9
    rrc r9
    mov 70(sp), r11
    xor 112(sp), r11
    swpb r11
    mov 122(sp), r12
    xor 174(sp), r12
    bit #1, r12
    rrc r12
    bit #1, r12
    rrc r12
    mov r9, r10
    bic r14, r10
    xor r13, r10
    bic r12, r13
    xor r11, r13
    bic r9, r11
    xor r14, r11
    bic r10, r14
    xor r12, r14
    bic r13, r12
    xor r9, r12
    mov r10, -122(r15)
    mov r11, -102(r15)
    mov r12, -182(r15)
    mov r13, -12(r15)
    mov r14, -142(r15)
    xor r10, r4
    xor r11, r5
    xor r12, r6
    xor r13, r7
    xor r14, r8
    xor r4, 254(sp)
    xor r5, 262(sp)
    xor r6, 270(sp)
    xor r7, 278(sp)
    xor r8, 246(sp)
    rla r4
    adc r4
    rla r5
    adc r5
    rla r6
    adc r6
    rla r7
    adc r7
    rla r8
    adc r8
    xor r4, 272(sp)
    xor r5, 240(sp)
    xor r6, 248(sp)
    xor r7, 256(sp)
    xor r8, 264(sp)
    add #240, sp
    sub #200, r15
    add #12, 40(sp)
    cmp #keccak_constants + 144, 40(sp)
    jeq 1f
    jump_far .Ltwo_rounds
1:
    add #42, sp
    restore r4, r10
    return_far
end pqm_keccak_permute_far
entry pqm_keccak_permute

routine pqm_keccak_xor_far
    save r4, r10
    push r13
    and #7, 0(sp)
    shift_right 3, r13
    rla r13
    rla r13
    add #keccak_places, r13
    mov #0x5555, r4
    mov #0x3333, r5
    mov #0xf0f, r6
    tst r15
    jz 9f
1:
    mov r14, r7
    and #1, r7
    add @sp, r7
    jnz 3f
    cmp #8, r15
    jlo 3f
    mov @r14+, r8
    mov @r14+, r9
    mov @r14+, r10
    mov @r14+, r11
    sub #8, r15
2:
    swpb r8
    mov r8, r7
    xor.b r10, r7
    xor r7, r8
    xor r7, r10
    swpb r8
    swpb r9
    mov r9, r7
    xor.b r11, r7
    xor r7, r9
    xor r7, r11
    swpb r9
    mov r8, r7
    shift_right 4, r7
    xor r9, r7
    and r6, r7
    xor r7, r9
    shift_left 4, r7
    xor r7, r8
    mov r10, r7
    shift_right 4, r7
    xor r11, r7
    and r6, r7
    xor r7, r11
    shift_left 4, r7
    xor r7, r10
    mov r8, r7
    shift_right 2, r7
    xor r10, r7
    and r5, r7
    xor r7, r10
    shift_left 2, r7
    xor r7, r8
    mov r9, r7
    shift_right 2, r7
    xor r11, r7
    and r5, r7
    xor r7, r11
    shift_left 2, r7
    xor r7, r9
    mov r8, r7
    shift_right 1, r7
    xor r9, r7
    and r4, r7
    xor r7, r9
    shift_left 1, r7
    xor r7, r8
    mov r10, r7
    shift_right 1, r7
    xor r11, r7
    and r4, r7
    xor r7, r11
    shift_left 1, r7
    xor r7, r10
    mov.b @r13+, r7
    add r12, r7
    xor r8, 0(r7)
    mov.b @r13+, r7
    add r12, r7
    xor r9, 0(r7)
    mov.b @r13+, r7
    add r12, r7
    xor r10, 0(r7)
    mov.b @r13+, r7
    add r12, r7
    xor r11, 0(r7)
    tst r15
    jnz 1b
    jmp 9f
3:
    push #0
    push #0
    push #0
    push #0
    mov sp, r7
    mov sp, r8
    add 8(sp), r7
    clr 8(sp)
    add #8, r8
4:
    mov.b @r14+, r9
    mov.b r9, 0(r7)
    inc r7
    dec r15
    jz 5f
    cmp r8, r7
    jne 4b
5:
    restore r8, r11
    jmp 2b
9:
    incd sp
    restore r4, r10
    return_far
end pqm_keccak_xor_far
entry pqm_keccak_xor

routine pqm_keccak_extract_far
    save r4, r10
    push r13
    and #7, 0(sp)
    shift_right 3, r13
    rla r13
    rla r13
    add #keccak_places, r13
    mov #0x5555, r4
    mov #0x3333, r5
    mov #0xf0f, r6
    tst r15
    jz 9f
1:
    mov.b @r13+, r7
    add r12, r7
    mov @r7, r8
    mov.b @r13+, r7
    add r12, r7
    mov @r7, r9
    mov.b @r13+, r7
    add r12, r7
    mov @r7, r10
    mov.b @r13+, r7
    add r12, r7
    mov @r7, r11
    mov r8, r7
    shift_right 1, r7
    xor r9, r7
    and r4, r7
    xor r7, r9
    shift_left 1, r7
    xor r7, r8
    mov r10, r7
    shift_right 1, r7
    xor r11, r7
    and r4, r7
    xor r7, r11
    shift_left 1, r7
    xor r7, r10
    mov r8, r7
    shift_right 2, r7
    xor r10, r7
    and r5, r7
    xor r7, r10
    shift_left 2, r7
    xor r7, r8
    mov r9, r7
    shift_right 2, r7
    xor r11, r7
    and r5, r7
    xor r7, r11
    shift_left 2, r7
    xor r7, r9
    mov r8, r7
    shift_right 4, r7
    xor r9, r7
    and r6, r7
    xor r7, r9
    shift_left 4, r7
    xor r7, r8
    mov r10, r7
    shift_right 4, r7
    xor r11, r7
    and r6, r7
    xor r7, r11
    shift_left 4, r7
    xor r7, r10
    swpb r8
    mov r8, r7
    xor.b r10, r7
    xor r7, r8
    xor r7, r10
    swpb r8
    swpb r9
    mov r9, r7
    xor.b r11, r7
    xor r7, r9
    xor r7, r11
    swpb r9
    mov r14, r7
    and #1, r7
    add @sp, r7
    jnz 3f
    cmp #8, r15
    jlo 3f
    mov r8, 0(r14)
    mov r9, 2(r14)
    mov r10, 4(r14)
    mov r11, 6(r14)
    add #8, r14
    sub #8, r15
    jnz 1b
    jmp 9f
3:
    save r8, r11
    mov sp, r7
    mov sp, r8
    add 8(sp), r7
    clr 8(sp)
    add #8, r8
4:
    mov.b @r7+, r9
    mov.b r9, 0(r14)
    inc r14
    dec r15
    jz 5f
    cmp r8, r7
    jne 4b
5:
    add #8, sp
    tst r15
    jnz 1b
9:
    incd sp
    restore r4, r10
    return_far
end pqm_keccak_extract_far
entry pqm_keccak_extract

table keccak_constants
    .word 0x4000, 0x0, 0x0, 0x0, 0x1000, 0xa000, 0x0, 0x400, 0x2e00, 0x0
    .word 0x0, 0x8880, 0x40, 0x40, 0x2c0, 0x10, 0x0, 0x800, 0x4, 0x0
    .word 0x22a, 0x1, 0x0, 0x8009, 0x0, 0x4000, 0xc000, 0x0, 0x0, 0x3000
    .word 0x400, 0x0, 0x2402, 0x0, 0x100, 0x8100, 0x40, 0x40, 0x22c0, 0x10
    .word 0x10, 0x38, 0x4, 0x0, 0x2e, 0x1, 0x1, 0x8008, 0x0, 0x4000
    .word 0x2002, 0x0, 0x0, 0x2800, 0x0, 0x400, 0x2400, 0x0, 0x100, 0x8180
    .word 0x40, 0x0, 0x22a0, 0x0, 0x0, 0xa8, 0x4, 0x0, 0x200, 0x0
    .word 0x0, 0x8089

table keccak_places
    .byte 0x0, 0x32, 0x64, 0x96, 0x46, 0x78, 0xaa, 0x14, 0x8c, 0xbe
    .byte 0x28, 0x5a, 0xa, 0x3c, 0x6e, 0xa0, 0xb4, 0x1e, 0x50, 0x82
    .byte 0x20, 0x52, 0x84, 0xb6, 0x2, 0x34, 0x66, 0x98, 0x7a, 0xac
    .byte 0x16, 0x48, 0xc0, 0x2a, 0x5c, 0x8e, 0xc, 0x3e, 0x70, 0xa2
    .byte 0xa4, 0xe, 0x40, 0x72, 0x86, 0xb8, 0x22, 0x54, 0x9a, 0x4
    .byte 0x36, 0x68, 0x4a, 0x7c, 0xae, 0x18, 0xc2, 0x2c, 0x5e, 0x90
    .byte 0x60, 0x92, 0xc4, 0x2e, 0x42, 0x74, 0xa6, 0x10, 0xba, 0x24
    .byte 0x56, 0x88, 0x38, 0x6a, 0x9c, 0x6, 0x1a, 0x4c, 0x7e, 0xb0
    .byte 0x80, 0xb2, 0x1c, 0x4e, 0x94, 0xc6, 0x30, 0x62, 0x44, 0x76
    .byte 0xa8, 0x12, 0x26, 0x58, 0x8a, 0xbc, 0x6c, 0x9e, 0x8, 0x3a
#endif

#endif
