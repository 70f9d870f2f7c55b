# SPDX-License-Identifier: Apache-2.0
"""What leaves the tool as files: exports, reports, and the manual's figures."""
