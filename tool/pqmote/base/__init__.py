# SPDX-License-Identifier: Apache-2.0
"""What every other layer stands on: errors, paths, files, the build cache and system tools."""
