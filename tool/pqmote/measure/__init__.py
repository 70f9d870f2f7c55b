# SPDX-License-Identifier: Apache-2.0
"""Cycles, RAM and flash: ours, the recorded ones, and the peers'."""
