"""What leaves the tool as files: exports, reports, and the manual's figures."""
