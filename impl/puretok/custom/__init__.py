"""Components that are written in Python, and the strings that they work on."""
