"""What a `tokenizer.json` holds: its components and options, and how to walk and edit one."""
