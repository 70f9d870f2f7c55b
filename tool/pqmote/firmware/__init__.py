"""Building an image, reading it, and the form of a call to it."""
