/* SPDX-License-Identifier: Apache-2.0 */
/* Runs lifted P-code on real values, and follows what each bit depends on. docs/proofs.md has the
 * method. The tool reads this file through cffi, so it holds plain declarations only. */
#ifndef WALK_H
#define WALK_H

#include <stddef.h>
#include <stdint.h>

/* A bit with none of these marks is fixed by the path that led to it, and by the addresses that
 * public values chose. */
typedef enum {
    MARK_SECRET,
    MARK_PUBLIC,  /* It comes from an input that is no secret. */
    MARK_UNKNOWN, /* It comes from what the caller left behind, or a flag that is not modelled. */
    MARK_KINDS
} walk_mark;

typedef struct {
    uint64_t value, marks[MARK_KINDS];
} walk_word;

/* P-code's operations, and the prover's own, by their names in tool/pqmote/prove/code/. */
typedef enum {
    OP_COPY,
    OP_INT_ADD,
    OP_INT_SUB,
    OP_INT_2COMP,
    OP_INT_MULT,
    OP_ADD_WITH,
    OP_SUBTRACT_WITH,
    OP_INT_CARRY,
    OP_CARRY_OUT,
    OP_BORROW_OUT,
    OP_INT_SCARRY,
    OP_INT_SBORROW,
    OP_INT_EQUAL,
    OP_INT_NOTEQUAL,
    OP_INT_LESS,
    OP_INT_LESSEQUAL,
    OP_INT_SLESS,
    OP_INT_SLESSEQUAL,
    OP_INT_AND,
    OP_INT_OR,
    OP_INT_XOR,
    OP_INT_NEGATE,
    OP_BOOL_AND,
    OP_BOOL_OR,
    OP_BOOL_XOR,
    OP_BOOL_NEGATE,
    OP_INT_LEFT,
    OP_INT_RIGHT,
    OP_INT_SRIGHT,
    OP_INT_ZEXT,
    OP_INT_SEXT,
    OP_SUBPIECE,
    OP_PIECE,
    OP_LZCOUNT,
    OP_SPOIL,
    /* Those from here on can stop a walk. */
    OP_INT_DIV,
    OP_INT_REM,
    OP_INT_SDIV,
    OP_INT_SREM,
    OP_TIMED,
    OP_LOAD,
    OP_STORE,
    OP_UNKNOWN
} walk_code;

/* `out`, `a`, `b` and `c` number words. For a load or a store, `a` is the address, `b` what is
 * stored, and `c` the offset of the address's space. An operand that is not used is 0. */
typedef struct {
    uint8_t code;
    uint8_t bits, a_bits;
    uint8_t may_be_unaligned;
    uint32_t out, a, b, c;
    uint32_t address;
} walk_op;

typedef enum {
    END_NOT_LIFTED,
    END_HOOK, /* The tool takes over before this block. */
    END_GO,
    END_BRANCH,
    END_MERGE, /* Both ways lie within one instruction, and change only registers. */
    END_JUMP
} walk_end;

typedef struct {
    const walk_op *ops;
    uint32_t count;
    uint32_t choice;  /* The word that is the condition, or where a jump goes. */
    uint32_t next[2]; /* Blocks, by the condition. */
    uint32_t rejoins;
    uint32_t address; /* Of its last instruction. */
    uint8_t end, calls;

    /* A way on which these cells equal a constant, whatever the public inputs. 0 is no cell. */
    uint8_t fixing_way;
    uint16_t fixed[2];

    /* Of the branch whose condition, if false, leads here. Several blocks may end with it. */
    uint8_t taken;    /* A bit for each way that some walk has gone. */
    uint8_t reported; /* Whether STOP_CHOICE has named it. */
} walk_block;

typedef struct {
    uint32_t start, size;
    const uint8_t *bytes; /* Of memory that is only read. */
} walk_span;

typedef enum {
    WALK_CELLS = 2048, /* The first words are the registers, SLEIGH's too. Word 0 is always 0. */
    WALK_CALLS = 64,
    WALK_OBJECTS = 32,
    WALK_JUMPS = 65536
} walk_limit;

/* All that a walk changes, but for RAM and the registers. */
typedef struct {
    uint32_t block, depth;
    struct {
        uint32_t sp, block;
    } calls[WALK_CALLS];
    walk_span objects[WALK_OBJECTS]; /* The RAM that may be touched. One of size 0 ends them. */
    uint64_t multiplier[16];
    uint16_t multiplier_marks[9][MARK_KINDS];
} walk_state;

typedef enum {
    STOP_NONE,
    STOP_BLOCK,  /* At a hook, or at a block that is not lifted yet. */
    STOP_JUMP,   /* `found` is an address that `jumps` lacks. */
    STOP_CHOICE, /* Public values chose the way `found`, and no walk has gone the other. */
    /* The rest end a walk. In these five, `found` has a bit for each mark that was met. */
    STOP_BRANCH,
    STOP_TARGET,
    STOP_ADDRESS,
    STOP_TIME,
    STOP_CONDITION,
    STOP_MEMORY,
    STOP_STACK,
    STOP_INSTRUCTION,
    STOP_TOO_LONG
} walk_stop;

typedef struct {
    walk_state state;
    walk_word *words;
    uint32_t cell_count;
    walk_block *blocks;
    struct {
        uint32_t address, block;
    } jumps[WALK_JUMPS];

    uint8_t *ram; /* The values, and then each kind of mark: `plane` bytes each. */
    uint32_t ram_start, plane;
    const walk_span *roms;
    uint32_t rom_count;
    uint32_t sp[2], sp_shift; /* The words of the stack pointer. */
    uint32_t stack_start, stack_top;
    uint32_t alignment; /* The most that any access needs. */
    int has_multiplier;

    int64_t blocks_left;
    uint32_t address, found; /* Of the last stop. */
} walker;

walk_stop walk_run(walker *w);

/* After STOP_CHOICE, takes the way that the values choose. */
void walk_follow(walker *w);

/* One operation that cannot stop a walk. */
void walk_compute(const walk_op *op, walk_word *words);

#endif
