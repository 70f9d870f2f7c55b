"""Cycles, RAM and flash: ours, the recorded ones, and the peers'."""
