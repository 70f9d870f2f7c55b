# SPDX-License-Identifier: Apache-2.0
"""Running an image, on a simulator or as a process."""
