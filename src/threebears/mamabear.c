/* SPDX-License-Identifier: Apache-2.0 */
#define INSTANCE(name) pqm_mamabear_##name
#define D 3U
#define VARIANCE 52U
#define CCA 1

#include "instance.inc"
