"""One module for each implementation, each with a class `Adapter`. See `docs/targets.md`.

These run inside the implementation's own environment, under another package name. So they import
only the standard library, their implementation and, relatively, each other.
"""
