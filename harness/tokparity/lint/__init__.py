"""What is wrong with one tokenizer file.

    text -> syntax -> structure -> loading -> checks, which try examples -> problems -> views

The reference has the last word. A file has an error exactly when the reference refuses it or
fails to encode ordinary text with it; the code here finds where and why.
"""
