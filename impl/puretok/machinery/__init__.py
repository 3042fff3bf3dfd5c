"""Machinery: what makes puretok quick. No rule of the format lives only here.

To learn what encoding does, read `puretok.definition` instead.
"""
