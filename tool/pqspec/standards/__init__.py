# SPDX-License-Identifier: Apache-2.0
"""The mathematics that the contracts refer to, written to be read beside each standard.

Nothing here is quick or constant-time. The tests hold it to implementations that are not ours.
"""
