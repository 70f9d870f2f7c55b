"""Builds, runs, measures and checks the pqmote library on simulated chips."""
