/* SPDX-License-Identifier: Apache-2.0 */
/* OTBN's registers, as in OpenTitan's Earl Grey. The driver reaches the device only through this.
 */
#ifndef PQM_OTBN_REGISTERS_H
#define PQM_OTBN_REGISTERS_H

#include <stdint.h>

/* NOLINTNEXTLINE(performance-no-int-to-ptr): a device is at an address. */
#define OTBN_AT(offset) ((volatile uint32_t *)(PQM_OTBN_BASE) + (offset) / 4)

#define OTBN_INTR_STATE (*OTBN_AT(0x00))
#define OTBN_CMD (*OTBN_AT(0x10))
#define OTBN_STATUS (*OTBN_AT(0x18))
#define OTBN_ERR_BITS (*OTBN_AT(0x1c))
#define OTBN_INSN_CNT (*OTBN_AT(0x24))
#define OTBN_LOAD_CHECKSUM (*OTBN_AT(0x28))

/* Whole words only, and only while it is idle. */
#define OTBN_IMEM OTBN_AT(0x4000)
#define OTBN_DMEM OTBN_AT(0x8000)

#define OTBN_INTR_DONE 1U
#define OTBN_CMD_EXECUTE 0xd8U
#define OTBN_CMD_SEC_WIPE_DMEM 0xc3U
#define OTBN_STATUS_IDLE 0x00U
#define OTBN_STATUS_LOCKED 0xffU

#endif
