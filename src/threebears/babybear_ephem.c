/* SPDX-License-Identifier: Apache-2.0 */
#define INSTANCE(name) pqm_babybear_ephem_##name
#define D 2U
#define VARIANCE 128U
#define CCA 0

#include "instance.inc"
