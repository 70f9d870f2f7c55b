"""The Cortex-M4 back end's generated kernels."""
