"""SentencePiece's Unigram tokenizer."""

from collections.abc import Iterable
from pathlib import Path
from typing import Self

from puretok import normalizers
from puretok.files import FilePath
from puretok.implementations.base import ReadyMade, Tokens, shown_options, use_metaspace
from puretok.implementations.spm_file import read_unigram
from puretok.models import Unigram
from puretok.models.unigram import ScoredPiece
from puretok.normalizers import Normalizer
from puretok.patterns import Regex
from puretok.tokenizer import Tokenizer
from puretok.trainers import UnigramTrainer
from puretok.trainers.base import Corpus


class SentencePieceUnigramTokenizer(ReadyMade):
    def __init__(
        self,
        vocab: Iterable[ScoredPiece] | None = None,
        replacement: str = "▁",
        add_prefix_space: bool = True,
    ) -> None:
        shown = shown_options(locals(), "vocab")
        tokenizer = Tokenizer(Unigram(vocab))
        tokenizer.normalizer = _with_single_spaces(normalizers.Nmt(), normalizers.NFKC())
        use_metaspace(tokenizer, replacement, add_prefix_space)
        super().__init__(tokenizer, {"model": "SentencePieceUnigram"} | shown)

    @classmethod
    def from_spm(cls, filename: FilePath) -> Self:
        """From a `.model` file. Quirk: of its normalizer's settings only the table counts."""
        made = cls()
        made.model, table = read_unigram(Path(filename).read_bytes())
        made.normalizer = _with_single_spaces(*[normalizers.Precompiled(table)] if table else [])
        made._parameters = {"model": made._parameters["model"]}
        return made

    def train_from_iterator(
        self,
        iterator: Corpus,
        vocab_size: int = 8_000,
        show_progress: bool = True,
        special_tokens: Tokens | None = None,
        initial_alphabet: Iterable[str] | None = None,
        unk_token: str | None = None,
        length: int | None = None,
    ) -> None:
        trainer = UnigramTrainer(
            vocab_size=vocab_size,
            show_progress=show_progress,
            special_tokens=special_tokens,
            initial_alphabet=initial_alphabet,
            unk_token=unk_token,
        )
        self._tokenizer.train_from_iterator(iterator, trainer, length)


def _with_single_spaces(*members: Normalizer) -> Normalizer:
    return normalizers.Sequence((*members, normalizers.Replace(Regex(" {2,}"), " ")))
