/* SPDX-License-Identifier: Apache-2.0 */
#define INSTANCE(name) pqm_papabear_ephem_##name
#define D 4U
#define VARIANCE 96U
#define CCA 0

#include "instance.inc"
