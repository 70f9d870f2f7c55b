"""Running an image, on a simulator or as a process."""
