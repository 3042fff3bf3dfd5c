"""`tokparity bench gate`: whether known differences hide nothing, settle, and explain."""
