"""What `tokparity bench` measures: the search's power, the implementations' speed, and our own."""
