"""Calls that a user describes in a file: JSON requests, and NIST's vectors."""
