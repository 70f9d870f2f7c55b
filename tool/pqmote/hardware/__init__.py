# SPDX-License-Identifier: Apache-2.0
"""The chips' records, and the tools that take RTL."""
