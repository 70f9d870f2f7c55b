"""The chips' records, and the tools that take RTL."""
