"""From parsed JSON to an `Outline`, with every fault that would keep the file from loading.

These faults are suspicions. The reference is lenient in odd places, so `loading` asks it.
"""

import difflib
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import reduce
from typing import Any

from tokparity.core.batch import Format
from tokparity.core.words import show
from tokparity.format.catalogue import MEMBERS, SEQUENCE_MEMBERS, Options, components_of
from tokparity.format.content import guess_type, halves, sites
from tokparity.format.options import NOTHING, OBJECT, TEXT, Json, Option, object_of
from tokparity.lint.outline import Component, Merge, Outline
from tokparity.lint.problem import ROOT, Problem, child, problem


def read(document: Json, format_: Format) -> tuple[Outline, list[Problem]]:
    reader = _Reader(format_)
    outline = Outline(format_, list(reader.parts(document)))
    outline.has_whole_vocabulary = bool(outline.model and outline.model.is_sound)
    if outline.model and outline.model.type == "BPE":
        outline.merges = list(reader.merges(outline.model, outline.vocab))
    return outline, reader.faults


def did_you_mean(word: str, words: Iterable[str]) -> str:
    by_lowercase = {known.lower(): known for known in words}
    close = difflib.get_close_matches(word.lower()[:100], by_lowercase, n=1, cutoff=0.7)
    return f"Did you mean {show(by_lowercase[close[0]])}?" if close else ""


class _Reader:
    def __init__(self, format_: Format) -> None:
        self.format = format_
        self.shapes = components_of(format_)
        self.faults: list[Problem] = []

    def report(self, code: str, path: str, message: str, fix: str = "") -> None:
        self.faults.append(problem(code, path, message, fix=fix))

    def parts(self, document: Json) -> Iterator[Component]:
        if "model" not in document:
            self.report("missing-field", ROOT, 'The file has no "model".')
        for key, value in document.items():
            path = child(ROOT, key)
            if key == "version":
                if value != self.format:
                    self.report("bad-value", path, f'{show(value)} must be "1.0" or "2.0".')
            elif key == "role_to_token" and self.format == "2.0":
                self._value({} if value is None else value, object_of(TEXT), path)
            elif key not in self.shapes:
                self._unknown_key(key, path)
            elif value is not None or key in ("model", "added_tokens"):
                shape = MEMBERS if key == "added_tokens" else OBJECT
                yield from self._components(key, self._value(value, shape, path))

    def merges(self, model: Component, vocab: dict[str, int]) -> Iterator[Merge]:
        prefix = model["continuing_subword_prefix"] or ""
        written = [(index, merge) for index, merge in enumerate(model["merges"]) if merge]
        mixed = next((i for i, merge in written if type(merge) is not type(written[0][1])), None)
        if mixed is not None and self.format == "1.0":
            message = 'Merges written as "a b" are mixed with merges written as ["a", "b"].'
            self.report("bad-merge", model.at("merges", mixed), message, "Write them all as pairs.")
        for index, merge in written:
            if isinstance(merge, str) and merge.startswith("#version"):
                continue
            left, right = halves(merge)
            if fault := _merge_fault(left, right, prefix, vocab):
                message = f"The merge {show(merge)} {fault}."
                self.report("bad-merge", model.at("merges", index), message)
            else:
                yield Merge(index, left, right)

    def _unknown_key(self, key: str, path: str) -> None:
        if key in ("piece_normalizer", "role_to_token"):
            message = f'{show(key)} belongs to format 2.0, and the "version" is not "2.0".'
            self.report("unknown-key", path, message)
        else:
            guess = did_you_mean(key, ("version", *self.shapes))
            self.report("unknown-key", path, f"{show(key)} is no top-level key.", guess)

    def _components(self, part: str, value: Any) -> Iterator[Component]:
        sequences: dict[object, Component] = {}  # by place
        for site in sites({part: value}):
            parent = sequences.get(site.path[:-2])
            if site.path[:-2] and not parent:
                continue  # in something that was left out, or is no Sequence
            if component := self._component(part, site.fields, reduce(child, site.path, ROOT)):
                if parent:
                    component.parent = parent
                    parent.members.append(component)
                if component.type == "Sequence":
                    sequences[site.path] = component
                yield component

    def _component(self, part: str, written: Json, path: str) -> Component | None:
        type_ = self._type(part, written, path)
        if type_ is None:
            return None
        component = Component(part, type_, path, written, {})
        self._fill(component, self.shapes[part][type_])
        self._check_relations(component)
        if any(value is NOTHING for value in component.fields.values()):
            return None
        return component if component.is_sound or part == "model" else None

    def _type(self, part: str, written: Json, path: str) -> str | None:
        types, tag = self.shapes[part], written.get("type")
        if "" in types:
            return ""
        if isinstance(tag, str) and tag in types:
            return tag
        choice = f"Use one of: {', '.join(sorted(types))}."
        if "type" in written:
            guess = did_you_mean(tag, types) if isinstance(tag, str) else ""
            message = f"{show(tag)} is no type of {part}."
            self.report("unknown-type", child(path, "type"), message, guess or choice)
        elif part != "model":  # old files have untyped models, and both releases read them
            self.report("missing-field", path, f'The {part} has no "type".', choice)
        guess, is_borne_out = guess_type(part, written, types)
        return guess if is_borne_out else None

    def _fill(self, component: Component, shapes: Options) -> None:
        missing = defaultdict(list)  # by what they must be, so that five flags are one problem
        for name, shape in shapes.items():
            if name in component.written:
                reported = len(self.faults)
                value = self._value(component.written[name], shape, component.at(name))
                if (
                    shape.each
                    and name not in ("merges", *SEQUENCE_MEMBERS.values())
                    and len(self.faults) > reported
                ):
                    component.is_sound = False
            else:
                value = shape.default
                if shape.required:
                    missing[shape.wanted].append(show(name))
            component.fields[name] = value
        what = component.type or component.part.removesuffix("s").replace("_", " ")
        for wanted, names in missing.items():
            message = f"The {what} has no {' or '.join(names)}, which must be {wanted}."
            self.report("missing-field", component.path, message)

    def _value(self, value: Any, shape: Option, path: str) -> Any:
        if not shape.fits(value):
            self.report("bad-value", path, f"{show(value)} must be {shape.wanted}.")
            return shape.default
        if not shape.each:
            return value
        items = value.items() if isinstance(value, dict) else enumerate(value)
        bad = {key: item for key, item in items if not shape.each.fits(item)}
        for key, item in bad.items():
            self.report("bad-value", child(path, key), f"{show(item)} must be {shape.each.wanted}.")
        if isinstance(value, dict):
            return {key: item for key, item in value.items() if key not in bad}
        return [None if index in bad else item for index, item in enumerate(value)]

    def _check_relations(self, component: Component) -> None:
        fields = component.fields
        is_legacy_off = component.type == "Metaspace" and fields.get("add_prefix_space") is False
        if is_legacy_off and fields["prepend_scheme"] != "never":
            message = f"false contradicts the prepend_scheme, {show(fields['prepend_scheme'])}."
            fix = 'Write "prepend_scheme": "never" in its place.'
            self.report("bad-value", component.at("add_prefix_space"), message, fix)
            fields["prepend_scheme"] = "never"
        unk_id, vocab = fields.get("unk_id"), fields.get("vocab")
        if unk_id is not None and isinstance(vocab, list) and unk_id >= len(vocab):
            message = f"The unk_id {unk_id} is outside the vocabulary, whose size is {len(vocab)}."
            self.report("bad-value", component.at("unk_id"), message)
            fields["unk_id"] = 0 if vocab else None


def _merge_fault(left: str, right: str, prefix: str, vocab: dict[str, int]) -> str:
    for token in (left, right):
        if token not in vocab:
            return f"needs {show(token)}, which is not in the vocabulary"
    # The reference cuts as many bytes as the prefix has, whether the prefix is there or not.
    rest = right.encode()[len(prefix.encode()) :].decode(errors="replace") if prefix else right
    if left + rest in vocab and len(right.encode()) >= len(prefix.encode()):
        return ""
    if not right.startswith(prefix):
        return f"has a right side without the continuing_subword_prefix {show(prefix)}"
    return f"makes {show(left + rest)}, which is not in the vocabulary"
