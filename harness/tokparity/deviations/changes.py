"""Deviations that are the changes from one tokenizer.json to another, for `--against`.

Both files are as the reference saves them, so that a new spelling of the same thing is no change.
A change is applied to the old file, and the reference answers for the result.
"""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from msgspec import json

from tokparity.core.visible import quoted
from tokparity.core.words import count, show
from tokparity.format.content import (
    Json,
    added_tokens,
    affixes,
    halves,
    model_of,
    model_type,
    sites,
    token_ids,
    tokens_of_merge,
    vocabulary,
)
from tokparity.format.features import describe_component

PREFIX = "change:"

_STAGES = ("normalizer", "pre_tokenizer", "truncation", "post_processor", "padding", "decoder")
_DATA = ("vocab", "merges", "unk_id")
_SHOWN = 3  # tokens in a sentence


@dataclass(frozen=True)
class Change:
    """Its name ends in a digest of what it sets, so accepting it accepts no other change."""

    name: str  # `change:normalizer-3fa2c1`; several that only work together are joined by `+`
    deed: str = field(default="", compare=False)  # completes a sentence about the new file
    patches: tuple[tuple[str, Any], ...] = field(default=(), compare=False, repr=False)

    @classmethod
    def joined(cls, changes: Sequence["Change"]) -> "Change":
        name = "+".join(change.name.removeprefix(PREFIX) for change in changes)
        patches = tuple(patch for change in changes for patch in change.patches)
        return cls(PREFIX + name, ", and ".join(change.deed for change in changes), patches)

    def __str__(self) -> str:
        return self.name

    @property
    def features(self) -> frozenset[str]:
        return frozenset()  # it may change any answer

    @property
    def part(self) -> str:
        return self.name.removeprefix(PREFIX).partition("-")[0].partition(".")[0]

    def among(self, changes: Sequence["Change"]) -> "Change":
        """With its patches, for one that was read from a list. Without, if the file lacks it."""
        names = [PREFIX + name for name in self.name.removeprefix(PREFIX).split("+")]
        found = [change for change in changes if change.name in names]
        return Change.joined(found) if len(found) == len(names) else self

    def apply(self, file: Json) -> None:
        for place, value in self.patches:
            part, _, aspect = place.partition(".")
            if part == "added_tokens":
                file[part] = _PATCHES_OF_TOKENS[aspect](added_tokens(file), value)
            else:
                file[part] = model_of(file) | value if aspect else value


def changes_between(old: Json, new: Json) -> list[Change]:
    found = [*_of_added_tokens(old, new), *_of_model(old, new)]
    found += [
        (part, _describe_stage(part, old, new), new.get(part))
        for part in _STAGES
        if old.get(part) != new.get(part)
    ]
    return [
        Change(f"{PREFIX}{place}-{_digest(value)}", deed, ((place, value),))
        for place, deed, value in found
    ]


def touched_tokens(old: Json, new: Json) -> list[str]:
    """Those that only one file has, or that have another id, flag, score or merge in each."""

    def entries(file: Json) -> dict[str, object]:
        model = model_of(file)
        flags = {token["content"]: _flags(token) for token in added_tokens(file)}
        scores = {str(e[0]): e[1:] for e in _list(model, "vocab") if isinstance(e, list) and e}
        # A merge is known by the one before it, so that dropping one does not move all the later.
        merges = [tokens_of_merge(merge, affixes(model)[0]) for merge in _list(model, "merges")]
        made = {merge[2]: (merge, earlier) for earlier, merge in pairwise([(), *merges]) if merge}
        return {
            token: (id_, flags.get(token), scores.get(token), made.get(token))
            for token, id_ in token_ids(file).items()
        }

    before, after = entries(old), entries(new)
    return [token for token in reversed(before | after) if before.get(token) != after.get(token)]


def _list(model: Json, key: str) -> list[Any]:
    return value if isinstance(value := model.get(key), list) else []


def _of_added_tokens(old: Json, new: Json) -> Iterator[tuple[str, str, Any]]:
    before, after = ({t["content"]: t for t in added_tokens(file)} for file in (old, new))
    fresh = [token for token in after if token not in before]
    if fresh or [t for t in before if t in after] != [t for t in after if t in before]:
        ids = ", ".join(str(after[token]["id"]) for token in fresh[:_SHOWN])
        adds = f"adds {_tokens(fresh, 'token')}, numbered {ids}{', …' * (len(fresh) > _SHOWN)}"
        yield "added_tokens.new", adds if fresh else "reorders the added tokens", [*after.values()]
    if gone := [token for token in before if token not in after]:
        yield "added_tokens.gone", f"removes {_tokens(gone, 'added token')}", gone
    flagged = {t: _flags(after[t]) for t in after if t in before}
    if flagged := {t: flags for t, flags in flagged.items() if flags != _flags(before[t])}:
        first = next(iter(flagged))
        how = _describe_options(_flags(before[first]), flagged[first])
        yield "added_tokens.flags", f"{how} on {_tokens([*flagged], 'added token')}", flagged


def _of_model(old: Json, new: Json) -> Iterator[tuple[str, str, Any]]:
    before, after = model_of(old), model_of(new)
    if model_type(old) != model_type(new):
        yield "model", f"has a {model_type(new)} model in the place of {model_type(old)}", after
        return
    data = {key: after[key] for key in _DATA if key in after}
    if any(before.get(key) != value for key, value in data.items()):
        yield "model.vocab", _describe_vocabulary(old, new), data
    for key in (key for key in after if key not in _DATA and before.get(key) != after[key]):
        how = _describe_options({key: before.get(key)}, {key: after[key]})
        yield f"model.{key}", f"{how} in the model", {key: after[key]}


def moved_ids(old: Json, new: Json) -> str:
    """A sentence's end, or "" if every token that both files have keeps its id."""
    before, after = token_ids(old), token_ids(new)
    moved = [token for token, id_ in before.items() if after.get(token, id_) != id_]
    if not moved:
        return ""
    shown = (f"{quoted(t, 30)} from {before[t]} to {after[t]}" for t in moved[:_SHOWN])
    more = ", …" * (len(moved) > _SHOWN)
    return f"moves the ids of {count(len(moved), 'token')}: {', '.join(shown)}{more}"


def _describe_vocabulary(old: Json, new: Json) -> str:
    before, after = vocabulary(old), vocabulary(new)
    fresh, gone = [t for t in after if t not in before], [t for t in before if t not in after]
    moved = sum(after.get(token, id_) != id_ for token, id_ in before.items())
    merges = [[*map(halves, model_of(file).get("merges", ()))] for file in (old, new)]
    deeds = [
        f"adds {_tokens(fresh, 'token')}" * bool(fresh),
        f"removes {_tokens(gone, 'token')}" * bool(gone),
        f"renumbers {count(moved, 'token')}" * bool(moved),
        f"changes the merges (from {len(merges[0]):,} to {len(merges[1]):,})"
        * (merges[0] != merges[1]),
    ]
    return f"{' and '.join(filter(None, deeds)) or 'changes scores'} in the vocabulary"


def _describe_stage(part: str, old: Json, new: Json) -> str:
    before, after = ([s for s in sites(file, part) if s.type != "Sequence"] for file in (old, new))
    old_fields, new_fields = ([site.fields for site in steps] for steps in (before, after))
    gone = [site for site in before if site.fields not in new_fields]
    deeds = []
    for site in (site for site in after if site.fields not in old_fields):
        if was := next((other for other in gone if other.name == site.name), None):
            gone.remove(was)
            how = _describe_options(was.fields, site.fields)
            deeds.append(f"{how} in {describe_component(site.name)}")
        else:
            length = site.fields.get("max_length")
            deeds.append(f"adds {describe_component(site.name)}{f' at {length}' * bool(length)}")
    deeds += (f"drops {describe_component(site.name)}" for site in gone)
    return " and ".join(deeds) or f"rearranges the steps of the {describe_component(part)}"


def _describe_options(before: Json, after: Json) -> str:
    def describe(key: str) -> str:
        values = [show(fields.get(key), 1000) for fields in (before, after)]
        is_short = max(map(len, values)) <= 40
        return f"`{key}`" + " from {} to {}".format(*values) * is_short

    changed = (key for key in before | after if before.get(key) != after.get(key))
    return f"changes {', '.join(map(describe, changed))}"


def _tokens(tokens: Sequence[str], noun: str) -> str:
    shown = ", ".join(quoted(token, 30) for token in tokens[:_SHOWN])
    return f"{count(len(tokens), noun)} ({shown}{', …' * (len(tokens) > _SHOWN)})"


def _flags(token: Json) -> Json:
    return {key: value for key, value in sorted(token.items()) if key not in ("id", "content")}


def _in_new_order(tokens: list[Json], new: list[Json]) -> list[Json]:
    """The order decides the ids. Those that the new file lacks keep their places."""
    own, listed = {token["content"]: token for token in tokens}, {t["content"] for t in new}
    result = [own.get(token["content"], token) for token in new]
    for index, token in enumerate(tokens):
        result[index:index] = [token] * (token["content"] not in listed)
    return result


_PATCHES_OF_TOKENS: dict[str, Any] = {
    "new": _in_new_order,
    "gone": lambda tokens, gone: [token for token in tokens if token["content"] not in gone],
    "flags": lambda tokens, flags: [token | flags.get(token["content"], {}) for token in tokens],
}


def _digest(value: Any) -> str:
    return hashlib.sha256(json.encode(value, order="sorted")).hexdigest()[:6]
