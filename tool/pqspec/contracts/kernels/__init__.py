# SPDX-License-Identifier: Apache-2.0
"""The kernels and their groups, divided much as the headers under src/kernels/ are."""
