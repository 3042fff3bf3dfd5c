"""DecodeStream: decoding as the ids arrive.

A decoder looks at a token's neighbours, so each step decodes the new ids together with those of
the step before, and gives what the text has gained. It holds back text that ends in U+FFFD, which
may be half of a character.
"""

from collections.abc import Iterable
from typing import Protocol

from puretok.errors import DecodeError
from puretok.schema.kinds import ID, ListOf, quote

_IDS = ListOf(ID)


class _Tokenizer(Protocol):
    def decode(self, ids: tuple[int, ...], skip_special_tokens: bool, /) -> str: ...


class DecodeStream:
    def __init__(
        self, ids: Iterable[int] | None = None, skip_special_tokens: bool | None = False
    ) -> None:
        """`ids` are those that came before, such as a prompt. Their text is not given again."""
        self._ids = () if ids is None else _IDS.accept(ids)
        self._skip = bool(skip_special_tokens)
        self._context = ""  # The text of the first `_context_ids` ids, which has been given.
        self._context_ids = 0

    def __copy__(self) -> "DecodeStream":
        """It goes on by itself from the same point, as for one branch of a beam search."""
        twin = DecodeStream(self._ids, self._skip)
        twin._context, twin._context_ids = self._context, self._context_ids
        return twin

    def step(self, tokenizer: _Tokenizer, id: int | Iterable[int]) -> str | None:
        """The text that one id or several add, or `None` if there is none yet."""
        if not hasattr(tokenizer, "decode"):
            raise TypeError(f"expected a Tokenizer, got {tokenizer!r:.60}")
        try:
            new: tuple[int, ...] = (ID.accept(id),)
        except TypeError:
            new = _IDS.accept(id)
        if self._ids and not self._context:
            text = tokenizer.decode(self._ids, self._skip)
            if not text.endswith("\ufffd"):
                self._context, self._context_ids = text, len(self._ids)
        self._ids += new
        text, context = tokenizer.decode(self._ids, self._skip), self._context
        if len(text.encode()) <= len(context.encode()) or text.endswith("\ufffd"):
            return None
        if not text.startswith(context):
            raise DecodeError(
                f"{quote(context)} has been given already, but now the ids decode to {quote(text)}"
            )
        self._ids = self._ids[self._context_ids :]
        self._context, self._context_ids = tokenizer.decode(self._ids, self._skip), len(self._ids)
        return text[len(context) :]
