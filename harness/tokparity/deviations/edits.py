"""Deviations that are edits of the file. The reference answers for the edited file.

The target is never asked to load an edit. All come from the catalogue, and are written like this:

    pre_tokenizer:Digits=dropped                       it has no effect
    normalizer:NFC.type=NFKC                           it is taken for another
    added_tokens.single_word=false                     an option is always at this value
    added_tokens.rstrip=false if lstrip=true           or is, where another has that one
    truncation.stride=one less                         one of the `REWRITES`
"""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

from tokparity.format.catalogue import COMPONENTS, plain
from tokparity.format.content import Json, Site, sites
from tokparity.format.features import describe_component

DROPPED = "dropped"

_SPELLING = re.compile(r"([\w:]+)(?:\.(\w+))?=(.+?)(?: if (\w+)=(.+))?")
_BARE = re.compile(r"[A-Za-z]+")
_TOO_LARGE = ("vocab", "id", "unk_id")  # changing one of these is no rule that anyone follows


class Rewrite(NamedTuple):
    takes: Callable[[Any], bool]
    apply: Callable[[Any], Any]
    deed: str  # with a place for the option
    prefix: str = ""  # of the only options that it is tried on


def _is_count(value: Any) -> bool:
    return type(value) is int and value >= 0


def _is_list(value: Any) -> bool:
    return isinstance(value, list)


def _is_literal(value: Any) -> bool:
    return isinstance(value, dict) and "String" in value


REWRITES = {
    "one less": Rewrite(_is_count, lambda n: max(0, n - 1), "takes {} for one less"),
    "one more": Rewrite(_is_count, lambda n: n + 1, "takes {} for one more"),
    "at most one": Rewrite(_is_count, lambda n: min(n, 1), "takes {} for at most one"),
    "unlimited": Rewrite(_is_count, lambda _: 10**9, "ignores the limit {}", "max_"),
    "the first": Rewrite(_is_list, lambda items: items[:1], "keeps only the first of {}"),
    "the last": Rewrite(_is_list, lambda items: items[-1:], "keeps only the last of {}"),
    "all but the last": Rewrite(_is_list, lambda items: items[:-1], "loses the last of {}"),
    "a regex": Rewrite(
        _is_literal, lambda p: {"Regex": p["String"]}, "takes a literal {} for a regex"
    ),
}


@dataclass(frozen=True)
class Edit:
    """Values are kept as they are written, so that an edit can be a key."""

    component: str  # `normalizer:Strip`
    option: str  # none, if the component is dropped
    value: str
    condition: tuple[str, str] | None = None  # an option of the same component, and its value

    @classmethod
    def parse(cls, text: str) -> "Edit":
        if not (match := _SPELLING.fullmatch(text)):
            raise ValueError(f"{text!r} is no deviation. See docs/known-differences.md.")
        component, option, value, other, its_value = match.groups("")
        part, _, type_ = component.partition(":")
        options = COMPONENTS.get(part, {}).get(type_)
        if options is None or not {option, other} <= {"", "type", *options}:
            raise ValueError(f"{text!r} names no component or option. Check its spelling.")
        is_known = value in COMPONENTS[part] if option == "type" else option or value == DROPPED
        if not is_known:
            raise ValueError(f"in {text!r}, {value} is no value for it. Check its spelling.")
        return cls(component, option, value, (other, its_value) if other else None)

    def __str__(self) -> str:
        condition = " if {}={}".format(*self.condition) if self.condition else ""
        return f"{self.component}{'.' * bool(self.option)}{self.option}={self.value}{condition}"

    @property
    def features(self) -> frozenset[str]:
        return frozenset([self.component])

    @property
    def deed(self) -> str:
        """Completes a sentence about the target: "ignores `single_word` on added tokens"."""
        component = describe_component(self.component)
        if not self.option:
            return f"drops {component}"
        if self.option == "type":
            return f"treats {component} as `{self.value}`"
        place = f"{'on' if self.component == 'added_tokens' else 'in'} {component}"
        if self.condition and self.condition[0] == self.option:
            return f"treats `{self.option}: {self.condition[1]}` as `{self.value}` {place}"
        where = ", where `{}` is `{}`".format(*self.condition) if self.condition else ""
        if self.value in REWRITES:
            return f"{REWRITES[self.value].deed.format(f'`{self.option}`')} {place}{where}"
        if self.value in ("false", "null", "0", "[]"):
            return f"ignores `{self.option}` {place}{where}"
        return f"acts as if `{self.option}` were `{self.value}` {place}{where}"

    def apply(self, file: Json) -> None:
        for site in reversed(sites(file)):
            if site.name == self.component and self._holds_at(site):
                self._apply_at(site)

    def _holds_at(self, site: Site) -> bool:
        return (
            not self.condition or _written(site.fields.get(self.condition[0])) == self.condition[1]
        )

    def _apply_at(self, site: Site) -> None:
        fields = site.fields
        if not self.option:
            site.remove()
        elif self.option == "type":
            options = COMPONENTS[site.part][self.value]
            given = {name: value for name, value in fields.items() if name in options}
            fields.clear()
            fields.update(plain(site.part, self.value, **given))
        elif rewrite := REWRITES.get(self.value):
            if rewrite.takes(fields.get(self.option)):
                fields[self.option] = rewrite.apply(fields[self.option])
        else:
            fields[self.option] = _read(self.value)


def edits_of(file: Json) -> list[Edit]:
    """All that would change this file, the simplest first."""
    found = sites(file)
    changes, of_sequences = (
        [edit for site in found if bool(site.members) == has_members for edit in _changes_at(site)]
        for has_members in (False, True)
    )
    drops = [Edit(site.name, "", DROPPED) for site in found if site.part != "model"]
    swaps = [edit for site in found for edit in _swaps_at(site)]
    return list(dict.fromkeys([*changes, *drops, *of_sequences, *swaps]))


def narrowed(edit: Edit, file: Json) -> list[Edit]:
    """The edit, only where one option is as it is in this file. Its own comes first."""
    conditions = [
        (option, _written(site.fields.get(option)))
        for site in sites(file)
        if site.name == edit.component and edit.option not in ("", "type")
        for option in sorted(site.options, key=lambda option: option != edit.option)
        if (value := site.fields.get(option)) in site.options[option] and not _is_list(value)
    ]
    return [Edit(edit.component, edit.option, edit.value, c) for c in dict.fromkeys(conditions)]


def liftings(edit: Edit, file: Json) -> list[Edit]:
    """Those after which the edit's condition no longer holds in this file."""
    place = edit.component, edit.condition and edit.condition[0]
    return [other for other in edits_of(file) if (other.component, other.option) == place]


def _changes_at(site: Site) -> Iterator[Edit]:
    for option, values in site.options.items():
        current = site.fields.get(option)
        for value in values:
            if value is not ... and value != current:
                yield Edit(site.name, option, _written(value))
        for name, rewrite in REWRITES.items():
            if (
                option not in _TOO_LARGE
                and option.startswith(rewrite.prefix)
                and rewrite.takes(current)
                and rewrite.apply(current) != current
            ):
                yield Edit(site.name, option, name)


def _swaps_at(site: Site) -> Iterator[Edit]:
    for type_, options in COMPONENTS.get(site.part, {}).items():
        if type_ != site.type and all(
            o.values or name in site.fields for name, o in options.items()
        ):
            yield Edit(site.name, "type", type_)


def _written(value: Any) -> str:
    is_bare = isinstance(value, str) and _BARE.fullmatch(value) and _read(value) == value
    return str(value) if is_bare else json.dumps(value, ensure_ascii=False)


def _read(written: str) -> Any:
    try:
        return json.loads(written)
    except ValueError:
        return written
