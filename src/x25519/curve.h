/* SPDX-License-Identifier: Apache-2.0 */
/* Scalar multiplication on Curve25519. */
#ifndef PQM_CURVE_H
#define PQM_CURVE_H

#include "../kernels/checked/field.h"

/* Gives u = x / z, and leaves secrets on the stack. In: `scalar` is clamped. */
void pqm_curve_ladder(pqm_field x_z[2], const pqm_field *scalar, const pqm_field *u);

/* The same for the base point. It overwrites `scalar`. */
void pqm_curve_base(pqm_field x_z[2], pqm_field *scalar);

#endif
