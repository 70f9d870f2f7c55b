# SPDX-License-Identifier: Apache-2.0
"""From goals on the graph to verdicts. No rule here knows a chip or a kernel."""
