# SPDX-License-Identifier: Apache-2.0
"""OTBN's instruction sets and their assembler."""
