"""`puretok.install()`. It changes a whole process, so it gets one of its own."""

import subprocess
import sys

import pytest
import tokenizers

import puretok

PROGRAM = """
import importlib.metadata, importlib.util, puretok
puretok.install()
puretok.install()

import tokenizers.pre_tokenizers as pre_tokenizers
from tokenizers import *
from tokenizers.implementations.byte_level_bpe import ByteLevelBPETokenizer
from tokenizers.models import BPE
from tokenizers.tokenizers import AddedToken
import tokenizers

assert (Tokenizer, AddedToken, BPE) == (puretok.Tokenizer, puretok.AddedToken, puretok.models.BPE)
assert pre_tokenizers is puretok.pre_tokenizers
assert importlib.util.find_spec("tokenizers").name == "tokenizers"
assert importlib.metadata.metadata("tokenizers")["Summary"] == "puretok"
assert importlib.metadata.metadata("regex")["Name"] == "regex"
print(tokenizers.__version__, importlib.metadata.version("tokenizers"))
"""


def test_afterwards_tokenizers_is_puretok_at_the_references_version():
    printed = subprocess.check_output([sys.executable, "-c", PROGRAM], text=True)
    assert printed.split() == [tokenizers.__version__] * 2


def test_it_comes_too_late_after_the_reference():
    with pytest.raises(puretok.PuretokError, match="imported already"):
        puretok.install()
    assert sys.modules["tokenizers"] is tokenizers
