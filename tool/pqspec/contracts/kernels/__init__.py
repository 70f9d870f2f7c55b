"""The kernels, a module for each header under src/kernels/."""
