"""The specification as data: its rules, and what published models use of the format."""
