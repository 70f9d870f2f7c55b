/* SPDX-License-Identifier: Apache-2.0 */
#define INSTANCE(name) pqm_babybear_##name
#define D 2U
#define VARIANCE 72U
#define CCA 1

#include "instance.inc"
