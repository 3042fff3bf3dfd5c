"""What the search asks: generated tokenizers and text, and sweeps."""
