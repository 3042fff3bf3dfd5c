"""BERT's WordPiece tokenizer."""

from collections.abc import Iterable, Mapping
from typing import Any, Self

from puretok import decoders, normalizers, pre_tokenizers, processors
from puretok.added.token import AddedToken
from puretok.files import FilePath
from puretok.implementations.base import ReadyMade, Tokens, mark_as_special, shown_options
from puretok.models import WordPiece
from puretok.tokenizer import Tokenizer
from puretok.trainers import WordPieceTrainer
from puretok.trainers.base import Corpus


class BertWordPieceTokenizer(ReadyMade):
    """Quirks: `wordpieces_prefix` reaches only the decoder, and training adds no post-processor."""

    def __init__(
        self,
        vocab: Mapping[str, int] | str | None = None,
        unk_token: str | AddedToken = "[UNK]",
        sep_token: str | AddedToken = "[SEP]",
        cls_token: str | AddedToken = "[CLS]",
        pad_token: str | AddedToken = "[PAD]",
        mask_token: str | AddedToken = "[MASK]",
        clean_text: bool = True,
        handle_chinese_chars: bool = True,
        strip_accents: bool | None = None,
        lowercase: bool = True,
        wordpieces_prefix: str = "##",
    ) -> None:
        shown = shown_options(locals(), "vocab")
        tokenizer = Tokenizer(WordPiece(vocab, str(unk_token)))
        mark_as_special(tokenizer, unk_token, sep_token, cls_token, pad_token, mask_token)
        tokenizer.normalizer = normalizers.BertNormalizer(
            clean_text, handle_chinese_chars, strip_accents, lowercase
        )
        tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        if vocab is not None:
            tokenizer.post_processor = processors.BertProcessing(
                _with_id(tokenizer, "sep_token", str(sep_token)),
                _with_id(tokenizer, "cls_token", str(cls_token)),
            )
        tokenizer.decoder = decoders.WordPiece(wordpieces_prefix)
        super().__init__(tokenizer, {"model": "BertWordPiece"} | shown)

    @classmethod
    def from_file(cls, vocab: FilePath, **kwargs: Any) -> Self:
        return cls(WordPiece.read_file(vocab), **kwargs)

    def train_from_iterator(
        self,
        iterator: Corpus,
        vocab_size: int = 30_000,
        min_frequency: int = 2,
        limit_alphabet: int = 1_000,
        initial_alphabet: Iterable[str] = (),
        special_tokens: Tokens = ("[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"),
        show_progress: bool = True,
        wordpieces_prefix: str = "##",
        length: int | None = None,
    ) -> None:
        trainer = WordPieceTrainer(
            vocab_size=vocab_size,
            min_frequency=min_frequency,
            limit_alphabet=limit_alphabet,
            initial_alphabet=initial_alphabet,
            special_tokens=special_tokens,
            show_progress=show_progress,
            continuing_subword_prefix=wordpieces_prefix,
        )
        self._tokenizer.train_from_iterator(iterator, trainer, length)


def _with_id(tokenizer: Tokenizer, role: str, token: str) -> tuple[str, int]:
    if (id_ := tokenizer.token_to_id(token)) is None:
        raise TypeError(f"the {role} {token!r} is not in the vocabulary")
    return token, id_
