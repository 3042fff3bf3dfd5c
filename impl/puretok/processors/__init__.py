"""Post-processors frame the encoded sequences with special tokens."""

from puretok.processors.base import PostProcessor, Sequence
from puretok.processors.bert import BertProcessing, RobertaProcessing
from puretok.processors.byte_level import ByteLevel
from puretok.processors.template import TemplateProcessing

__all__ = [
    "BertProcessing",
    "ByteLevel",
    "PostProcessor",
    "RobertaProcessing",
    "Sequence",
    "TemplateProcessing",
]
