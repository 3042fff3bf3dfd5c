"""`DecodeStream`, under the name by which a worker looks for it."""

import tokenizers

from tokparity.bench.planted.tokenizer import IdsOnly, Tokenizer


class DecodeStream:
    def __init__(self, skip_special_tokens: bool = False) -> None:
        self._stream = tokenizers.decoders.DecodeStream(skip_special_tokens=skip_special_tokens)

    def step(self, tokenizer: Tokenizer | IdsOnly, id: int) -> str | None:
        if isinstance(tokenizer, IdsOnly):
            raise NotImplementedError("this target only encodes")
        return tokenizer.step(self._stream, id)
