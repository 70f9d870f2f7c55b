# SPDX-License-Identifier: Apache-2.0
"""Building an image, reading it, and the form of a call to it."""
