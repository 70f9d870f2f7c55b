/* SPDX-License-Identifier: Apache-2.0 */
#define INSTANCE(name) pqm_papabear_##name
#define D 4U
#define VARIANCE 40U
#define CCA 1

#include "instance.inc"
