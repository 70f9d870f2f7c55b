# SPDX-License-Identifier: Apache-2.0
"""Calls that a user describes in a file: JSON requests, and NIST's vectors."""
