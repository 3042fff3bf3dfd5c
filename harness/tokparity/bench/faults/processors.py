"""Faults in post-processors."""

from dataclasses import replace

from tokparity.bench.faults.fault import Call, Encode, Encoding, Faults, Part
from tokparity.bench.faults.reproducer import (
    BERT_PROCESSING,
    asking,
    encoding,
    part,
    template,
    words,
)
from tokparity.core.protocol import Request
from tokparity.format.building import byte_level
from tokparity.format.options import Json

post_processor = Faults("post_processor")

ROBERTA = BERT_PROCESSING | part("RobertaProcessing", trim_offsets=True, add_prefix_space=False)


@post_processor.component(
    "TemplateProcessing",
    encoding("a", post_processor=template("A S")),
    rule="template.single",
    ids_only=True,
)
def closing_special_token_missing(component: Json) -> Part:
    """Stops reading the template for one text at `$A`."""
    single = component["single"]
    end = max((i + 1 for i, piece in enumerate(single) if "Sequence" in piece), default=None)
    return component | {"single": single[:end]}


@post_processor.component(
    "TemplateProcessing",
    encoding("a", pair="b", post_processor=template("A", "A B:2")),
    rule="template.type-ids",
)
def type_ids_are_zero_or_one(component: Json) -> Part:
    """Keeps a template's type id in a boolean."""

    def flagged(pieces: list[Json]) -> list[Json]:
        return [
            {kind: fields | {"type_id": min(fields["type_id"], 1)}}
            for piece in pieces
            for kind, fields in piece.items()
        ]

    return component | {"single": flagged(component["single"]), "pair": flagged(component["pair"])}


@post_processor.component(
    "TemplateProcessing",
    encoding("a", post_processor=template("S A", ids=(1, 2))),
    rule="template.several-ids",
)
def special_token_has_one_id(component: Json) -> Part:
    """Takes the first of a special token's ids."""
    specials = {
        name: token | {"ids": token["ids"][:1], "tokens": token["tokens"][:1]}
        for name, token in component["special_tokens"].items()
    }
    return component | {"special_tokens": specials}


@post_processor.component(
    "Sequence",
    encoding("a", post_processor=part("Sequence", processors=[byte_level(), template("S A")])),
    rule="processor-sequence.in-order",
    ids_only=True,
    edit="post_processor:Sequence.processors=the first",
)
def only_first_processor_run(sequence: Json) -> Part:
    """Unwraps a Sequence by taking its first member."""
    return sequence | {"processors": sequence["processors"][:1]}


@post_processor.component(
    "RobertaProcessing",
    encoding("Ġa", model=words("Ġa"), post_processor=ROBERTA),
    rule="roberta.trims",
    edit="post_processor:RobertaProcessing.trim_offsets=false if add_prefix_space=false",
)
def trimming_ignored_without_prefix_space(roberta: Json) -> Part:
    """Trims offsets only if `add_prefix_space` is on as well."""
    return roberta | {"trim_offsets": roberta["trim_offsets"] and roberta["add_prefix_space"]}


@post_processor.at(
    "encode",
    encoding("a", pair="", post_processor=BERT_PROCESSING),
    rule="post-processor.empty-sequence",
)
def empty_pair_taken_for_none(call: Call, right: Encode) -> list[Encoding]:
    """Chooses its template with `if pair:`."""
    if not call.file["post_processor"]:
        return right(call)
    inputs = tuple(texts if texts[-1] else texts[:1] for texts in call.inputs)
    return right(replace(call, inputs=inputs))


@post_processor.at(
    "encode",
    asking(
        Request("encode", text="a"),
        Request("encode", text="a", add_special_tokens=False),
        post_processor=BERT_PROCESSING,
    ),
    rule="calls.no-history",
)
def result_cache_ignores_add_special_tokens(call: Call, right: Encode) -> list[Encoding]:
    """Caches finished encodings under a key that lacks `add_special_tokens`."""
    key = repr((call.inputs, call.truncation, call.padding))
    first = call.memory.setdefault(key, call.add_special_tokens)
    return right(replace(call, add_special_tokens=first))
