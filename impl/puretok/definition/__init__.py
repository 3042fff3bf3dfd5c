"""The definition: format 1.0's way from text to tokens, written to be read and ported.

It is slow, and takes no short cut. puretok never runs it; the tests hold the pipeline equal to it.
"""
