"""`DecodeStream`, under the name by which a worker looks for it."""

from collections.abc import Sequence
from copy import copy
from typing import Any

import tokenizers

from tokparity.bench.planted.tokenizer import IdsOnly, Tokenizer


class DecodeStream:
    def __init__(self, ids: Sequence[int] = (), skip_special_tokens: bool = False) -> None:
        self._prompt, self._skips = tuple(ids), skip_special_tokens
        self._stream: Any = None
        self._steps = 0

    def step(self, tokenizer: Tokenizer | IdsOnly, id: int | Sequence[int]) -> str | None:
        if isinstance(tokenizer, IdsOnly):
            raise NotImplementedError("this target only encodes")
        ids, prompt = (id,) if isinstance(id, int) else tuple(id), self._prompt
        self._prompt, self._steps = (), self._steps + 1
        return tokenizer.step(self._after, ids=ids, prompt=prompt, steps_taken=self._steps - 1)

    def __copy__(self) -> "DecodeStream":
        other = DecodeStream()
        vars(other).update(vars(self), _stream=copy(self._stream))
        return other

    def _after(self, prompt: Sequence[int]) -> Any:
        """The reference's stream. It starts at the first step, so a fault can change its prompt."""
        self._stream = self._stream or tokenizers.decoders.DecodeStream(list(prompt), self._skips)
        return self._stream
