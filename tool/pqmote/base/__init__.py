"""What every other layer stands on: errors, paths, files, the build cache and system tools."""
