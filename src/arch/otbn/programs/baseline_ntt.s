/* SPDX-License-Identifier: Apache-2.0 */
/* The NTT one coefficient at a time, as a direct port of C would do it. Only `pqmote otbn compare`
 * runs it, and it files each instruction's cycles under the first word of the label above it.
 *
 * OTBN has no halfword access, no sign extension and no multiplier beside its x registers. So a
 * coefficient is cut out of its word, and each factor travels to a wide register through DMEM. */

.equ Q, 3329
.equ Q_INVERSE, 62209           /* modulo 2^16 */

.text

/* The NTT, FIPS 203 Algorithm 9, in place, with Montgomery products.
 * In:        c, 256 of int16 at `coefficients`, with |c| <= 3328; and the table `zetas`.
 * Out:       NTT(c) modulo q, in the standard's order. Nothing is reduced, so after each layer
 *            |c| <= 5077, 6870, 8708, 10593, 12526, 14508, 16540. That fits 16 bits, but not the
 *            contract of the library's kernels. `mailbox` is overwritten.
 * Destroys:  x2-x15, x19-x26, w0-w4, ACC and FG0. */
control_start:
    la x20, mailbox
    la x21, zetas
    li x22, 1                   /* The numbers of the wide registers in use. */
    li x23, 2
    li x24, 3
    li x25, 4
    li x26, 0xffff              /* The mask of one coefficient. */
    li x2, Q
    sw x2, 0(x20)
    bn.lid x22, 0(x20)          /* w1 = q */
    li x2, Q_INVERSE
    sw x2, 0(x20)
    bn.lid x23, 0(x20)          /* w2 = 1 / q */
    li x3, 128                  /* Butterflies in a block. */
    li x4, 1                    /* Blocks in a layer. */
    loopi 7, (control_end - control_layer) / 4
control_layer:
      la x5, coefficients       /* The address of a. */
      slli x19, x3, 1           /* The bytes from a to b. */
      loop x4, (control_next_layer - load_zeta) / 4
load_zeta:
        addi x21, x21, 2        /* Lines 5 and 6: the next zeta, from zetas[1]. */
        andi x7, x21, -4
        lw x8, 0(x7)
        andi x9, x21, 2
        slli x9, x9, 3
        srl x10, x8, x9
extend_zeta:
        slli x10, x10, 16
        srai x10, x10, 16
transfer_zeta:
        sw x10, 0(x20)
        bn.lid x24, 0(x20)      /* w3 = zeta */
control_block:
        loop x3, (control_next_block - control_butterfly) / 4
control_butterfly:
          add x6, x5, x19       /* The address of b. */
load_b:
          andi x7, x6, -4
          lw x8, 0(x7)          /* The word that holds b. */
          andi x9, x6, 2
          slli x9, x9, 3        /* Its place in that word: bit 0 or 16. */
          srl x10, x8, x9
extend_b:
          slli x10, x10, 16
          srai x10, x10, 16
transfer_b:
          sw x10, 0(x20)
          bn.lid x0, 0(x20)     /* w0 = b */
arithmetic_product:
          bn.mulqacc.wo.z w0, w0.0, w3.0, 0     /* Line 8. Only the low 32 bits are used. */
          bn.mulqacc.wo.z w4, w0.0, w2.0, 0
transfer_product:
          bn.sid x0, 32(x20)
          lw x11, 32(x20)       /* b * zeta */
          bn.sid x25, 32(x20)
          lw x12, 32(x20)       /* m = b * zeta / q, modulo 2^16 */
extend_quotient:
          slli x12, x12, 16
          srai x12, x12, 16
transfer_quotient:
          sw x12, 0(x20)
          bn.lid x0, 0(x20)     /* w0 = m */
arithmetic_multiple:
          bn.mulqacc.wo.z w0, w0.0, w1.0, 0
transfer_multiple:
          bn.sid x0, 32(x20)
          lw x12, 32(x20)       /* m * q */
arithmetic_montgomery:
          sub x11, x11, x12
          srai x11, x11, 16     /* t = b * zeta / 2^16 */
load_a:
          andi x13, x5, -4
          lw x14, 0(x13)
          srl x10, x14, x9      /* a and b lie in the same half of their words. */
extend_a:
          slli x10, x10, 16
          srai x10, x10, 16
arithmetic_butterfly:
          sub x12, x10, x11     /* Line 9: b = a - t */
          add x10, x10, x11     /* Line 10: a = a + t */
store_b:
          sll x15, x26, x9
          xori x15, x15, -1     /* The mask of the word's other half, which stays. */
          and x8, x8, x15
          and x12, x12, x26
          sll x12, x12, x9
          or x8, x8, x12
          sw x8, 0(x7)
store_a:
          and x14, x14, x15
          and x10, x10, x26
          sll x10, x10, x9
          or x14, x14, x10
          sw x14, 0(x13)
control_next_butterfly:
          addi x5, x5, 2
control_next_block:
        add x5, x5, x19         /* Past this block's b. */
control_next_layer:
      srli x3, x3, 1
      slli x4, x4, 1
control_end:
    ecall

.data
/* The polynomial, from the caller. */
coefficients:
    .zero 512
/* From the caller too: for i from 0 to 127, 17^BitRev7(i) * 2^16 mod q, centred, as an int16. */
zetas:
    .zero 256
/* A row through which a word goes to a wide register, and a row through which one comes back. */
mailbox:
    .zero 64
