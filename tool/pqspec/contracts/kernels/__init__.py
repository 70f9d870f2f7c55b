# SPDX-License-Identifier: Apache-2.0
"""The kernels, a module for each header under src/kernels/."""
