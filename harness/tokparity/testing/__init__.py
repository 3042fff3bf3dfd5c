"""The engine as tests: what the pytest plugin collects, and the assertion helper."""
