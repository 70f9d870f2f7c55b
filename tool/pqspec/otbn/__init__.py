"""OTBN's instruction sets and their assembler."""
