# SPDX-License-Identifier: Apache-2.0
"""What the generators share. Choosing and scheduling instructions stays with each chip."""
