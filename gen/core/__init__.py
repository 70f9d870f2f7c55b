"""What the generators share. Choosing and scheduling instructions stays with each chip."""
