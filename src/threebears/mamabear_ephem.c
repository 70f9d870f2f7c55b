/* SPDX-License-Identifier: Apache-2.0 */
#define INSTANCE(name) pqm_mamabear_ephem_##name
#define D 3U
#define VARIANCE 112U
#define CCA 0

#include "instance.inc"
