# SPDX-License-Identifier: Apache-2.0
"""Running programs on a simulator of OpenTitan's big-number coprocessor."""
