"""Where the reference answers at random, and so gives no verdict.

This is read from the file, because asking twice can give the same answer by chance. It depends on
who answers and not on the file's format: 1.0 reads format 1.0 too, with chances of its own.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from functools import cached_property

from msgspec.structs import replace

from tokparity.core.compare import holds_any_id
from tokparity.core.protocol import COPIES, ENCODING, Outcome, Request
from tokparity.core.requests import content_of, ids_of, texts_in
from tokparity.format.byte_level import twins_among
from tokparity.format.content import (
    Json,
    added_tokens,
    model_of,
    model_type,
    parse,
    sites,
    steps,
    token_ids,
    vocabulary,
)
from tokparity.targets.worker import Worker

DROPOUT = "BPE dropout"

_AFFIXES = ("continuing_subword_prefix", "end_of_word_suffix")


class Randomness:
    """Of one file, which `reference` must have loaded whenever this is asked."""

    def __init__(self, tokenizer: str, reference: Worker) -> None:
        self._reference = reference
        self._document = document = parse(tokenizer)
        self._model = model_of(document)
        self._is_rewrite = is_rewrite(reference)
        dropout = self._model.get("dropout")
        self._has_dropout = isinstance(dropout, float) and 0 < dropout < 1
        # The later one numbers the earlier one's parts anew, and `token_to_sequence` takes either.
        earlier = steps(document, "post_processor")[:-1]
        self._frames_twice = any(step.get("type") != "ByteLevel" for step in earlier)
        self._shared_ids = {id_ for id_, uses in Counter(_ids(document)).items() if uses > 1}
        self._twin_ids = _twin_ids(document) if self._is_rewrite else set()
        self._shared_forms = {} if self._is_rewrite else self._find_shared_forms()

    def __bool__(self) -> bool:
        shared = self._shared_forms or self._shared_ids or self._twin_ids
        return bool(self._has_dropout or self._frames_twice or shared)

    def reason(self, request: Request, expected: Outcome) -> str:
        """Why this answer is one of several, or "" if it is the only one."""
        if request.op in ENCODING and self._has_dropout:
            return DROPOUT
        if request.positions and self._frames_twice:
            return "a token belongs to two sequences"
        if request.op in ENCODING and self._steps_add_twins(request):
            return "two added tokens have one normal form"
        if self._shared_forms and self._meets_shared_form(request, expected):
            return "two added tokens have one normal form"
        if self._shared_ids and self._meets_shared_id(request, expected):
            return "two tokens share an id"
        if self._twin_ids and self._chooses_twin(request, expected):
            return "two tokens stand for the same bytes"
        return ""

    def _find_shared_forms(self) -> dict[str, list[int]]:
        """`COVID` and `covid`, under Lowercase: `{"covid": [340, 341]}`. In 0.23 either may win."""
        tokens = added_tokens(self._document)
        contents = sorted({token["content"] for token in tokens if token.get("normalized")} - {""})
        if len(contents) < 2 or not self._document.get("normalizer"):
            return {}
        by_form: defaultdict[str | None, list[str]] = defaultdict(list)
        for content, form in zip(contents, self._normalized(contents), strict=True):
            by_form[form].append(content)
        shared = {f: its for f, its in by_form.items() if f is not None and len(its) > 1}
        ids = token_ids(self._document) if shared else {}
        return {form: [ids[content] for content in its] for form, its in shared.items()}

    def _steps_add_twins(self, request: Request) -> bool:
        added = {
            content_of(token)
            for call in request.calls()
            for token in call.tokens or ()
            if _is_normalized(token, call.op)
        }
        if not (added and self._document.get("normalizer")):
            return False
        listed = {t["content"] for t in added_tokens(self._document) if t.get("normalized")}
        forms = Counter(self._normalized(sorted((added | listed) - {""})))
        shared = [form for form, tokens in forms.items() if form is not None and tokens > 1]
        return bool(shared) and self._has_any(replace(request, steps=(), then=()), shared)

    def _meets_shared_form(self, request: Request, expected: Outcome) -> bool:
        """The answer may hold neither id: the winner can be `single_word`, or be cut off."""
        if request.op not in ENCODING:
            return False
        if any(holds_any_id(expected.value, ids) for ids in self._shared_forms.values()):
            return True
        return self._has_any(request, self._shared_forms)

    def _has_any(self, request: Request, forms: Collection[str]) -> bool:
        texts = list(texts_in(request))
        stretches = [stretch for text in texts for stretch in self._raw_tokens.split(text)]
        normalized = self._normalized([*{*texts, *stretches, *map(str.strip, stretches)}])
        return any(form in (text or "") for text in normalized for form in forms)

    @cached_property
    def _raw_tokens(self) -> re.Pattern[str]:
        """Those that are cut out first, so that each stretch between them is normalized alone."""
        tokens = added_tokens(self._document)
        raw = sorted({t["content"] for t in tokens if not t.get("normalized")} - {""}, key=len)
        return re.compile("|".join(map(re.escape, reversed(raw))) or "(?!)")

    def _normalized(self, texts: Sequence[str]) -> list[str | None]:
        outcomes = self._reference.ask([Request("normalize", text=text) for text in texts])
        return [outcome.value.get("normalized") for outcome in outcomes]

    def _meets_shared_id(self, request: Request, expected: Outcome) -> bool:
        if any(call.reloaded or call.op in ("save", *COPIES) for call in request.calls()):
            return True  # only one of them is saved
        kind = model_type(self._document)
        # 1.0 keeps one token for each id, in its listing and where it looks whole words up.
        looks_up_words = request.op in ENCODING and self._model.get("ignore_merges") is True
        if self._is_rewrite and kind != "WordLevel" and (request.op == "vocab" or looks_up_words):
            return True
        if request.op in ENCODING:
            names_tokens_by_id = self._is_rewrite or kind == "BPE"
            return names_tokens_by_id and holds_any_id(expected.value, self._shared_ids)
        return not self._shared_ids.isdisjoint(ids_of(request))

    def _chooses_twin(self, request: Request, expected: Outcome) -> bool:
        if request.op in ENCODING:
            # With a prefix such as ##, either twin may be merged away, so neither id need show.
            has_affix = any(map(self._model.get, _AFFIXES))
            return has_affix or holds_any_id(expected.value, self._twin_ids)
        return request.op == "vocab" or expected.value.get("id") in self._twin_ids


def is_rewrite(worker: Worker) -> bool:
    """Whether this is `tokenizers` 1.0 or later."""
    return worker.handshake.name == "tokenizers" and not worker.handshake.version.startswith("0.")


def _is_normalized(token: str | Json, op: str) -> bool:
    if isinstance(token, str):
        return op == "add_tokens"
    return bool(token.get("normalized", not token.get("special")))


def _ids(document: Json) -> list[int]:
    """1.0 takes `1.0` for `1`."""
    vocab = model_of(document).get("vocab")
    written = vocab.values() if isinstance(vocab, dict) else ()
    whole = [int(id_) for id_ in written if isinstance(id_, float) and id_.is_integer()]
    return [*vocabulary(document).values(), *whole]


def _twin_ids(document: Json) -> set[int]:
    """To 1.0, `▁` in a byte-level model means what `âĸģ` does. Either may win."""
    converted = any(site.name == "pre_tokenizer:ByteLevel" for site in sites(document))
    if not (converted or model_of(document).get("byte_level")):
        return set()
    ids = vocabulary(document)
    return {ids[token] for token in twins_among(ids)}
