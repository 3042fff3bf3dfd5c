"""Three kinds of BPE tokenizer: GPT-2's, the original one, and SentencePiece's."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Self

from puretok import decoders, normalizers, pre_tokenizers, processors
from puretok.added.token import AddedToken
from puretok.files import FilePath
from puretok.implementations.base import (
    ReadyMade,
    Tokens,
    mark_as_special,
    shown_options,
    use_metaspace,
)
from puretok.models import BPE
from puretok.models.merging import Merge
from puretok.normalizers import Normalizer
from puretok.tokenizer import Tokenizer
from puretok.trainers import BpeTrainer
from puretok.trainers.base import Corpus

_Vocab = Mapping[str, int] | str | None
_Merges = Iterable[Merge] | str | None


class _ReadyMadeBPE(ReadyMade):
    @classmethod
    def from_file(cls, vocab_filename: FilePath, merges_filename: FilePath, **kwargs: Any) -> Self:
        make: Callable[..., Self] = cls
        return make(*BPE.read_file(vocab_filename, merges_filename), **kwargs)


class ByteLevelBPETokenizer(_ReadyMadeBPE):
    def __init__(
        self,
        vocab: _Vocab = None,
        merges: _Merges = None,
        add_prefix_space: bool = False,
        lowercase: bool = False,
        dropout: float | None = None,
        unicode_normalizer: str | None = None,
        continuing_subword_prefix: str | None = None,
        end_of_word_suffix: str | None = None,
        trim_offsets: bool = False,
    ) -> None:
        shown = shown_options(locals(), "vocab", "merges")
        options = {
            "dropout": dropout,
            "continuing_subword_prefix": continuing_subword_prefix or "",
            "end_of_word_suffix": end_of_word_suffix or "",
        }
        # Quirk: without a vocabulary the model gets none of its options.
        tokenizer = Tokenizer(BPE() if None in (vocab, merges) else _bpe(vocab, merges, **options))
        tokenizer.normalizer = _normalizer(unicode_normalizer, False, lowercase)
        tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space)
        tokenizer.post_processor = processors.ByteLevel(trim_offsets=trim_offsets)
        tokenizer.decoder = decoders.ByteLevel()
        super().__init__(tokenizer, {"model": "ByteLevelBPE"} | shown)

    def train_from_iterator(
        self,
        iterator: Corpus,
        vocab_size: int = 30_000,
        min_frequency: int = 2,
        show_progress: bool = True,
        special_tokens: Tokens = (),
        length: int | None = None,
    ) -> None:
        trainer = BpeTrainer(
            vocab_size=vocab_size,
            min_frequency=min_frequency,
            show_progress=show_progress,
            special_tokens=special_tokens,
            initial_alphabet=pre_tokenizers.ByteLevel.alphabet(),
        )
        self._tokenizer.train_from_iterator(iterator, trainer, length)


class CharBPETokenizer(_ReadyMadeBPE):
    def __init__(
        self,
        vocab: _Vocab = None,
        merges: _Merges = None,
        unk_token: str | AddedToken = "<unk>",
        suffix: str = "</w>",
        dropout: float | None = None,
        lowercase: bool = False,
        unicode_normalizer: str | None = None,
        bert_normalizer: bool = True,
        split_on_whitespace_only: bool = False,
    ) -> None:
        shown = shown_options(locals(), "vocab", "merges")
        tokenizer = Tokenizer(
            _bpe(
                vocab, merges, dropout=dropout, unk_token=str(unk_token), end_of_word_suffix=suffix
            )
        )
        mark_as_special(tokenizer, unk_token)
        tokenizer.normalizer = _normalizer(unicode_normalizer, bert_normalizer, lowercase)
        if split_on_whitespace_only:
            tokenizer.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
        else:
            tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        tokenizer.decoder = decoders.BPEDecoder(suffix)
        super().__init__(tokenizer, {"model": "BPE"} | shown)

    def train_from_iterator(
        self,
        iterator: Corpus,
        vocab_size: int = 30_000,
        min_frequency: int = 2,
        special_tokens: Tokens = ("<unk>",),
        limit_alphabet: int = 1_000,
        initial_alphabet: Iterable[str] = (),
        suffix: str | None = "</w>",
        show_progress: bool = True,
        length: int | None = None,
    ) -> None:
        trainer = BpeTrainer(
            vocab_size=vocab_size,
            min_frequency=min_frequency,
            special_tokens=special_tokens,
            limit_alphabet=limit_alphabet,
            initial_alphabet=initial_alphabet,
            end_of_word_suffix=suffix,
            show_progress=show_progress,
        )
        self._tokenizer.train_from_iterator(iterator, trainer, length)


class SentencePieceBPETokenizer(_ReadyMadeBPE):
    def __init__(
        self,
        vocab: _Vocab = None,
        merges: _Merges = None,
        unk_token: str | AddedToken = "<unk>",
        replacement: str = "▁",
        add_prefix_space: bool = True,
        dropout: float | None = None,
        fuse_unk: bool | None = False,
    ) -> None:
        shown = shown_options(locals(), "vocab", "merges", "fuse_unk")
        tokenizer = Tokenizer(
            _bpe(vocab, merges, dropout=dropout, unk_token=str(unk_token), fuse_unk=fuse_unk)
        )
        mark_as_special(tokenizer, unk_token)
        tokenizer.normalizer = normalizers.NFKC()
        use_metaspace(tokenizer, replacement, add_prefix_space)
        super().__init__(tokenizer, {"model": "SentencePieceBPE"} | shown)

    def train_from_iterator(
        self,
        iterator: Corpus,
        vocab_size: int = 30_000,
        min_frequency: int = 2,
        special_tokens: Tokens = ("<unk>",),
        limit_alphabet: int = 1_000,
        initial_alphabet: Iterable[str] = (),
        show_progress: bool = True,
        length: int | None = None,
    ) -> None:
        trainer = BpeTrainer(
            vocab_size=vocab_size,
            min_frequency=min_frequency,
            special_tokens=special_tokens,
            limit_alphabet=limit_alphabet,
            initial_alphabet=initial_alphabet,
            show_progress=show_progress,
        )
        self._tokenizer.train_from_iterator(iterator, trainer, length)


def _bpe(vocab: _Vocab, merges: _Merges, **options: Any) -> BPE:
    """Quirk: a vocabulary without merges is ignored, and so are merges without one."""
    return BPE(**options) if None in (vocab, merges) else BPE(vocab, merges, **options)


def _normalizer(unicode: str | None, bert: bool, lowercase: bool) -> Normalizer | None:
    members = [normalizers.unicode_normalizer_from_str(unicode)] if unicode else []
    if bert:
        members.append(normalizers.BertNormalizer(lowercase=False))
    if lowercase:
        members.append(normalizers.Lowercase())
    return normalizers.Sequence(tuple(members)) if len(members) > 1 else next(iter(members), None)
