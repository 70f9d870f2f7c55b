# SPDX-License-Identifier: Apache-2.0
"""What the tool and the generators both stand on: the standards' mathematics, the table of
contracts, and OTBN's instruction set. It imports neither, and needs only the standard library."""
