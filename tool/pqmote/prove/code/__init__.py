# SPDX-License-Identifier: Apache-2.0
"""From machine code to the graph: instruction sets, lifting, and symbolic execution."""
