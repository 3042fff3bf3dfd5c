"""What to ask about one tokenizer: every operation, with its arguments in combination.

Four in ten are plain `encode` requests, the one kind that every target takes. Some requests repeat
an earlier one, exactly or nearly, which is how a stale cache shows.
"""

from collections.abc import Callable, Sequence
from itertools import product
from random import Random
from typing import Any

from msgspec.structs import replace

from tokparity.core.protocol import Operation, Request, Text
from tokparity.generate.text import awkward
from tokparity.generate.text.composer import Composer
from tokparity.generate.text.hints import Hints
from tokparity.generate.text.long_texts import SIZES, long_texts

_PALETTE_LIFE = 120  # requests
SMALL_VOCABULARY = 5000  # listing or saving a larger one is left to the sweep
# Overflow windows multiply when both texts of a pair are cut, so those texts are brief.
_BRIEF = (0, 1, 1, 2, 2, 3, 3, 4)
_MOST_WINDOWS = 32  # of one long text; a template that repeats it squares their number
_THREADED_A_REQUEST = 0.0002  # one costs as much as a hundred others
_MOST_POSITIONS = 12


def _combinations(**options: Sequence[Any]) -> list[dict[str, Any]]:
    """Every choice of arguments. `None` leaves one at its default."""
    rows = (zip(options, row, strict=True) for row in product(*options.values()))
    return [{name: value for name, value in row if value is not None} for row in rows]


TRUNCATIONS = [
    arguments
    for arguments in _combinations(
        max_length=(0, 1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 10, 11, 13, 16),
        stride=(None, None, None, None, 1, 1, 2, 3),
        strategy=(None, None, None, None, "only_first", "only_second"),
        direction=(None, "left"),
    )
    # The reference panics on a stride that fills a window. That stays possible, but rare.
    if arguments.get("stride", 0) * 2 <= arguments["max_length"]
]
PADDINGS = _combinations(
    length=(None, None, None, 0, 3, 6, 9, 16),
    pad_to_multiple_of=(None, None, None, 1, 2, 3, 8),
    direction=(None, "left"),
    pad_id=(None, 1, 7),
    pad_type_id=(None, 2),
    pad_token=(None, "<pad>"),
)


def draw_requests(
    hints: Hints,
    rng: Random,
    count: int,
    fragments: Sequence[str] = (),
    longest: int = SIZES[-1],
) -> list[Request]:
    """About `count` requests. `fragments` are those that the vocabulary is known to be made of."""
    if hints.max_length is not None:
        longest = min(longest, _MOST_WINDOWS * (hints.max_length + 1))
    requests: list[Request] = []
    for start in range(0, count, _PALETTE_LIFE):
        asker = _Asker(Composer(hints, rng, fragments))
        requests += asker.ask(min(_PALETTE_LIFE, count - start), longest)
    return requests


class _Asker:
    def __init__(self, composer: Composer) -> None:
        self.composer, self.hints = composer, composer.hints
        self.pick, self.random = composer.pick, composer.rng.random
        self.is_small = len(self.hints.ids) <= SMALL_VOCABULARY
        self.asked = [Request("encode", text=composer.text())]
        self.ids = self._id_palette()

    def ask(self, count: int, longest: int) -> list[Request]:
        kinds: list[Callable[[], Request]] = [
            *[self._plain] * 19,
            *[self._without_specials] * 6,
            *[self._with_arguments] * 8,
            *[self._again] * 3,
            *[self._decode] * 8,
            *[self._stage] * 2,
            *[self._look_up] * 2,
            *[self._batch] * 2,
        ]
        for _ in range(count - 1):
            self.asked.append(self.pick(kinds)())
        if self.is_small and self.random() < 0.4:
            self.asked += self._whole_file()
        if self.random() < _THREADED_A_REQUEST * count:
            self.asked.append(self._among_threads())
        return self.asked + [self._long(text) for text in long_texts(self.composer, count, longest)]

    def _plain(self) -> Request:
        return Request("encode", text=self.composer.text())

    def _without_specials(self) -> Request:
        return Request("encode", text=self.composer.text(), add_special_tokens=False)

    def _long(self, text: str) -> Request:
        if self.random() < 0.65:
            return Request("encode", text=text)
        size = len(text)
        if self.random() < 0.4:
            ids = tuple(self.composer.rng.choices(self.ids + self._spanning(), k=size))
            return Request("decode_stream" if size < 150 and size % 2 else "decode", ids=ids)
        window = {"max_length": size // self.pick((2, 4, 20)) + 8, "stride": self.pick((0, 2))}
        options = [
            Request("encode", text=text, truncation=window),
            Request("encode", text=text, truncation=window | {"direction": "left"}),
            Request("encode", text="a", padding={"length": size}),
            Request("encode", text=tuple(text[::4]), is_pretokenized=True),
            Request("encode_batch", inputs=tuple((text[n : n + 2],) for n in range(0, size, 8))),
        ]
        if self.hints.max_length is None:
            options.append(Request("encode", text="a", pair=text))
            options.append(Request("encode", text=text[:40], pair=text, truncation=window))
        return self.pick(options)

    def _arguments(self) -> dict[str, Any]:
        random, arguments = self.random, dict[str, Any]()
        if random() < 0.4:
            arguments["truncation"] = self.pick(TRUNCATIONS)
        if random() < 0.25:
            arguments["padding"] = self.pick(PADDINGS)
        if random() < 0.2:
            arguments["add_special_tokens"] = False
        if random() < 0.15:
            arguments["is_pretokenized"] = True
        if random() < 0.15 and self.hints.added:
            arguments["encode_special_tokens"] = True
        return arguments

    def _input(self, arguments: dict[str, Any], is_pair: bool) -> tuple[Text, ...]:
        composer = self.composer
        is_cut = "truncation" in arguments or self.hints.max_length is not None

        def text() -> Text:
            if "is_pretokenized" in arguments:
                return tuple(composer.mixture((0, 1, 1, 1, 2)) for _ in range(self.pick(_BRIEF)))
            return composer.mixture(_BRIEF)[:10] if is_pair and is_cut else composer.text()

        return (text(), text()) if is_pair else (text(),)

    def _with_arguments(self) -> Request:
        arguments = self._arguments()
        text, *pair = self._input(arguments, self.random() < 0.5 or not arguments)
        if self.random() < 0.25:
            arguments["positions"] = min(max(map(len, (text, *pair))) + 4, _MOST_POSITIONS)
        return Request("encode", text=text, pair=pair[0] if pair else None, **arguments)

    def _among_threads(self) -> Request:
        """Threads collide in what they share, so they mostly do the same kind of thing."""
        encoding = [self._plain, self._without_specials]
        kinds = self.pick(([self._plain], encoding, [self._decode], [*encoding, self._decode]))
        own, *others = (self.pick(kinds)() for _ in range(3))
        return replace(own, meanwhile=tuple(others))

    def _batch(self) -> Request:
        arguments, pairs = self._arguments(), self.pick((0, 0, 0.5, 1))
        if self.random() < 0.3:
            arguments["padding"] = self.pick(PADDINGS)
        size = self.pick((0, 1, 2, 2, 2, 2, 3, 3, 4))
        inputs = [self._input(arguments, self.random() < pairs) for _ in range(size)]
        if self.random() < 0.04:  # enough to be shared out among threads
            inputs = [self._input(arguments, False) for _ in range(self.pick((9, 17, 33, 65)))]
        inputs += inputs[: self.pick((0, 0, 0, 1))]
        return Request("encode_batch", inputs=tuple(inputs), **arguments)

    def _again(self) -> Request:
        earlier = self.asked[-1] if self.random() < 0.5 else self.pick(self.asked)
        chance = self.random()
        if chance < 0.2:
            return earlier
        if earlier.op in ("decode", "decode_stream") and earlier.ids:
            if chance < 0.6:
                return replace(earlier, skip_special_tokens=not earlier.skip_special_tokens)
            return replace(earlier, ids=(*earlier.ids[:-1], self.pick(self.ids)))
        if earlier.op != "encode" or not isinstance(earlier.text, str):
            return earlier
        if chance < 0.35:
            return replace(earlier, add_special_tokens=not earlier.add_special_tokens)
        if chance < 0.45:
            return Request("encode", text=earlier.text)
        if chance < 0.55:
            return replace(earlier, pair=self.composer.mixture((1, 2))[:6], text=earlier.text[:20])
        if chance < 0.7:
            return replace(earlier, text=earlier.text + self.pick(self.composer.palette))
        return replace(earlier, text=self.composer.disguised(earlier.text))

    def _id_palette(self) -> list[int]:
        hints = self.hints
        tokens = [self.pick(hints.longer_tokens) for _ in range(8)] + hints.tokens[-1:]
        ids = [hints.ids.get(token, 0) for token in tokens] + hints.spelled(" a")
        return ids + hints.added_ids[-2:] + hints.added_ids[:2]

    def _any_id(self) -> int:
        hints, chance = self.hints, self.random()
        if chance < 0.45:
            return self.pick(self.ids)
        if chance < 0.8:
            return hints.ids.get(self.pick(hints.longer_tokens), 0)
        if chance < 0.87 and hints.added_ids:
            return self.pick(hints.added_ids)
        size = len(hints.ids) + len(hints.added)
        if chance < 0.98:
            return int(self.random() * (size + 2))
        return self.pick((size, 65_536 + self.ids[0] % 65_536, 999_999, 2**31, 2**32 - 1))

    def _decode(self) -> Request:
        ids = [self._any_id() for _ in range(self.pick((0, 1, 1, 2, 2, 2, 3, 3, 3, 4, 5, 6, 9)))]
        chance, place = self.random(), int(self.random() * (len(ids) + 1))
        if chance < 0.3:
            ids[place:] = self._spanning()[: self.pick((99, 99, -1))] + ids[place : place + 2]
        elif chance < 0.5:
            ids[place:place] = ids[max(0, place - self.pick((1, 1, 2))) : place]
        request = Request("decode", ids=tuple(ids), skip_special_tokens=self.random() < 0.6)
        return request if self.random() < 0.7 else self._in_parts(request)

    def _in_parts(self, request: Request) -> Request:
        """A prompt or a group may end anywhere, inside a character too."""
        ids, chance = request.ids or (), self.random()
        place = int(self.random() * (len(ids) + 1))
        if chance < 0.45:
            return replace(request, op="decode_stream", fork=place * (chance < 0.1))
        if chance < 0.7:
            prompt = ids[:place] or (self._any_id(),)
            return replace(request, op="decode_stream", prompt=prompt, ids=ids[place:])
        groups = (place, self.pick((0, 1, 2, 3)))
        return replace(
            request, op="decode_stream" if chance < 0.85 else "decode_batch", groups=groups
        )

    def _spanning(self) -> list[int]:
        """Ids that each hold a byte, or else a character, of something that needs them all."""
        chance = self.random()
        if chance < 0.15:
            return self.hints.ids_of_bytes(self.pick(awkward.NOT_UTF8))
        text = self.pick("é中😀\ufffd " if chance < 0.6 else awkward.EVERY_FRAGMENT)
        return self.hints.spelled((self.pick(self.composer.palette) + text)[-3:])

    def _stage(self) -> Request:
        return Request(self.pick(("normalize", "pre_tokenize")), text=self.composer.text())

    def _look_up(self) -> Request:
        chance = self.random()
        if chance < 0.15:
            return Request("vocab_size", with_added_tokens=chance < 0.1)
        if chance < 0.24:
            cheap: tuple[Operation, ...] = ("special_count", "settings")
            return Request(self.pick((*cheap, "added_tokens") if self.is_small else cheap))
        if chance < 0.6:
            return Request("id_to_token", ids=(self._any_id(),))
        token = self.pick(self.pick((self.hints.longer_tokens, self.composer.added or [""])))
        return Request(
            "token_to_id", text=self.composer.disguised(token) if chance < 0.73 else token
        )

    def _whole_file(self) -> list[Request]:
        chance = self.random()
        if chance < 0.3:
            return [Request("vocab", with_added_tokens=chance < 0.2)]
        if chance < 0.6:
            return [Request("save")]
        return [replace(self.pick(self.asked), reloaded=True) for _ in range(10)]
