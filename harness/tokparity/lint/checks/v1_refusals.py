"""What tokenizers 1.0 refuses although it is well formed.

In a file of format 1.0 this is a warning, told from the file alone, so that lint needs no second
installation. In a file of format 2.0 it explains why the file does not load.
"""

import re
from collections.abc import Iterator
from typing import TypeAlias

from tokparity.core.words import show
from tokparity.lint.checks.framing import Piece, pieces
from tokparity.lint.outline import Component, Outline
from tokparity.lint.problem import Problem, problem
from tokparity.lint.runner import Runner

_Cause: TypeAlias = tuple[str, str]  # a path, and what 1.0 does not take there
_ABORTING_ID = 2**30
_AFFIXES = ("continuing_subword_prefix", "end_of_word_suffix")
_SPELLED_OUT = {"BertNormalizer": "strip_accents", "FixedLength": "length"}


def check(outline: Outline, _: Runner) -> Iterator[Problem]:
    if outline.format == "1.0":
        yield from refusals(outline)


def refusals(outline: Outline) -> Iterator[Problem]:
    for causes in (_model, _spellings, _byte_level, _metaspace, _post_processor):
        for path, cause in causes(outline):
            yield problem("v1-refuses", path, f"1.0 does not take {cause}.")


def _model(outline: Outline) -> Iterator[_Cause]:
    model = outline.model
    if model and model.type == "WordPiece" and not any(outline.vocab):
        yield model.at("vocab"), "an empty WordPiece vocabulary"
    if model and model.type == "WordLevel" and "type" not in model.written:
        leftovers = model.written.keys() & {"merges", "continuing_subword_prefix"}
        if leftovers:
            yield model.path, "an untyped model that is only in part a BPE or WordPiece model"
    if not model or model.type != "BPE":
        return
    if model["dropout"]:
        yield model.at("dropout"), f"the dropout {model['dropout']}"
    if model["unk_token"] is not None and model["unk_token"] not in outline.vocab:
        yield (
            model.at("unk_token"),
            f"the unk_token {show(model['unk_token'])} outside the vocabulary",
        )
    falls_back = model["byte_fallback"] and not outline.find("pre_tokenizer", "ByteLevel")
    if (
        falls_back
        and not model.fields.get("byte_level")
        and 0 < len(outline.missing_byte_tokens()) < 256
    ):
        yield model.at("byte_fallback"), "byte_fallback with only some of the 256 byte tokens"
    if max(outline.vocab.values(), default=0) >= _ABORTING_ID:
        yield model.at("vocab"), "BPE ids so high that its table outgrows memory"
    prefix = model["continuing_subword_prefix"] or ""
    if bare := next((m for m in outline.merges if not m.right.startswith(prefix)), None):
        yield model.at("merges", bare.position), f"a merge whose right side lacks {show(prefix)}"


def _spellings(outline: Outline) -> Iterator[_Cause]:
    for component in outline.find():
        if component.type and component.part != "model":
            is_guessed = component.type == "TemplateProcessing" and component.parent
            if component.written.get("type") != component.type and not is_guessed:
                yield component.path, f'a {component.type} without "type": "{component.type}"'
            needed = _SPELLED_OUT.get(component.type)
            if needed and needed not in component.written:
                yield component.path, f"a {component.type} without {show(needed)}"
        if component.type == "Split" and component["pattern"].get("String") == "":
            yield component.at("pattern"), "a Split on the empty string"


def _top_level_steps(outline: Outline) -> list[Component]:
    top = outline.find("pre_tokenizer")[:1]
    return top[0].members if top and top[0].type == "Sequence" else top


def _byte_level(outline: Outline) -> Iterator[_Cause]:
    steps = _top_level_steps(outline)
    for step in outline.find("pre_tokenizer", "ByteLevel"):
        if outline.model and outline.model.type != "BPE":
            yield step.path, f"a ByteLevel pre-tokenizer with a {outline.model.type} model"
        elif step not in steps:
            yield step.path, "a ByteLevel pre-tokenizer in a nested Sequence"
        elif not all(_cuts_at_digits(later, outline) for later in steps[steps.index(step) + 1 :]):
            yield step.path, "a pre-tokenizer after ByteLevel, but for a plain split at digits"
        elif step["add_prefix_space"] and any(_cuts(s) for s in steps if s is not step):
            yield step.at("add_prefix_space"), "a prefix space beside another pre-tokenizer"


def _cuts(step: Component) -> bool:
    return step.type != "Metaspace" or step["split"] is not False


def _cuts_at_digits(step: Component, outline: Outline) -> bool:
    """The rule `v2-upgrade.digits-after-byte-level`."""
    if step.type == "Split":
        return bool(re.fullmatch(r"(\[0-9\])+", step.regex or ""))
    model = outline.model
    return (
        step.type == "Digits"
        and not (model and any(model[affix] is not None for affix in _AFFIXES))
        and not any(len(token) > 1 and re.search("[²³¹¼½¾]", token) for token in outline.vocab)
    )


def _metaspace(outline: Outline) -> Iterator[_Cause]:
    steps = _top_level_steps(outline)
    for step in outline.find("pre_tokenizer", "Metaspace"):
        if step not in steps:
            yield step.path, "a Metaspace pre-tokenizer in a nested Sequence"
        elif steps[1:2] == [step] and steps[0].type == "WhitespaceSplit":
            if step["prepend_scheme"] != "always" or step["split"] is False:
                yield (
                    step.path,
                    'Metaspace after WhitespaceSplit, unless it has "always" and splits',
                )
        elif step is not steps[0]:
            yield step.path, "Metaspace after another pre-tokenizer"


def _post_processor(outline: Outline) -> Iterator[_Cause]:
    for sequence in outline.find("post_processor", "Sequence"):
        if not sequence["processors"]:
            yield sequence.path, "an empty Sequence of post-processors"
    acting = [step for step in outline.steps("post_processor") if _has_effect(step)]
    for step in acting[1:]:
        yield step.path, "a second post-processor that adds tokens or sets type ids"
    for template in outline.find("post_processor", "TemplateProcessing"):
        for which, wanted in (("single", "A"), ("pair", "AB")):
            items = pieces(template, which)
            if "".join(piece.sequence for piece in items) != wanted:
                order = " then ".join(wanted)
                yield template.at(which), f"a {which} template that does not use just {order}"
            for index, piece in enumerate(items):
                if piece.name is not None and piece.name not in template["special_tokens"]:
                    yield template.at(which, index), f"the undefined token {show(piece.name)}"


def _has_effect(step: Component) -> bool:
    if step.type == "TemplateProcessing":
        plain = [Piece("A")], [Piece("A"), Piece("B", type_id=1)]
        return (pieces(step, "single"), pieces(step, "pair")) != plain
    return step.type != "ByteLevel"
