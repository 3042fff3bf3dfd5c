"""Passes that take components and options out of the file."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import islice

from tokparity.core.protocol import Request
from tokparity.findings.reduction.reducer import Reducer
from tokparity.findings.substitutes import word_level
from tokparity.findings.witness import Witness
from tokparity.format.content import Json, Site, dump, sites
from tokparity.format.features import features_in, part_of, take_out_of
from tokparity.format.request_features import settings_as_in_a_file

_MOST_PIECES = 8


def move_settings_into_file(reducer: Reducer) -> None:
    """So that a fault in truncation or padding has one trigger, however it was switched on."""
    for name, setting in settings_as_in_a_file(reducer.witness.request).items():
        moved = reducer.witness.edited(partial(_set, name, setting))
        reducer.attempt(moved.asking(**{name: None}))


def take_out_features(reducer: Reducer) -> None:
    """Each use of a feature by itself, then all uses at once: two copies may cover each other."""
    index = 0
    while index < len(names := _feature_names(reducer.document)) and not reducer.out_of_time:
        start = reducer.witness
        kept = reducer.keeps_model and part_of(names[index]) == "model"
        if kept or not reducer.attempt_any(
            start.edited(edit)
            for edit in (partial(_take_out_use, index), partial(take_out_of, feature=names[index]))
        ):
            index += 1


def spell_out_defaults(reducer: Reducer) -> None:
    """Old files leave options out. That is a cause only if no value does the same."""
    for index, site in enumerate(list(sites(reducer.document))):
        for option in (option for option in site.options if option not in site.fields):
            start = reducer.witness
            values = (value for value in site.options[option][1:] if value is not ...)
            edits = (partial(_set_option, index, option, value) for value in values)
            reducer.attempt_any(map(start.edited, edits), may_gain_features=True)


def apply_first_stage_to_text(reducer: Reducer) -> None:
    """A stage that only prepares the text for the one at fault can go, once it has done so."""
    while reducer.attempt_any(_with_first_stage_applied(reducer)):
        pass


def ask_of_component(reducer: Reducer, site: Site, texts: list[str]) -> list[list[str]]:
    """The pieces that the reference makes of each text, with this component alone."""
    reference = reducer.comparer.reference
    alone = dump({"version": "1.0", site.part: site.fields, "model": word_level()})
    if reference.load(alone).kind != "value":
        return []
    if site.part == "normalizer":
        outcomes = reference.ask([Request("normalize", text=text) for text in texts])
        return [[outcome.value.get("normalized", "")] for outcome in outcomes]
    outcomes = reference.ask([Request("pre_tokenize", text=text) for text in texts])
    return [outcome.value.get("pieces", []) for outcome in outcomes]


def _with_first_stage_applied(reducer: Reducer) -> Iterator[Witness]:
    start = reducer.witness
    if start.request.ids is not None or not (site := _first_stage(reducer.document)):
        return
    pieces = dict(zip(start.texts, ask_of_component(reducer, site, start.texts), strict=False))
    rest = replace(start.edited(_remove_first_stage), history=())
    for at in range(min(_MOST_PIECES, max(map(len, pieces.values()), default=0))):
        yield rest.with_texts(lambda text: "".join(pieces[text][at : at + 1]))  # noqa: B023
    yield rest.with_texts(lambda text: "".join(pieces.get(text, text)))


def _first_stage(document: Json) -> Site | None:
    stages = (s for s in sites(document) if s.part in ("normalizer", "pre_tokenizer"))
    return next((site for site in stages if not site.members), None)


def _remove_first_stage(document: Json) -> None:
    if site := _first_stage(document):
        site.remove()


def _feature_names(document: Json) -> list[str]:
    return [name for name, _ in features_in(document)]


def _take_out_use(index: int, document: Json) -> None:
    _, take_out = next(islice(features_in(document), index, None))
    take_out()


def _set_option(index: int, option: str, value: object, document: Json) -> None:
    next(islice(sites(document), index, None)).fields[option] = value


def _set(key: str, value: object, document: Json) -> None:
    document[key] = value
