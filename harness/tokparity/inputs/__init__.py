"""What is asked: cases, generated tokenizers and text, sweeps and corpora."""
