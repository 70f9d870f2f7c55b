# SPDX-License-Identifier: Apache-2.0
"""Builds, runs, measures and checks the pqmote library on simulated chips."""
