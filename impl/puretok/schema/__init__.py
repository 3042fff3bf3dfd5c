"""The schema: JSON text, the kinds of value, and records that are declared once."""
