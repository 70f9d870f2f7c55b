# SPDX-License-Identifier: Apache-2.0
"""Keys and signatures on the host, in the formats that other tools use."""
