"""`tokparity diff`: one input through both sides, stage by stage."""

from typing import Annotated

import typer

from tokparity.cli.notices import notify
from tokparity.cli.typed_request import (
    Escapes,
    Ids,
    Reference,
    SecondText,
    Text,
    Tokenizer,
    typed_request,
)


def diff(
    tokenizer: Tokenizer,
    text: Text = None,
    pair: SecondText = None,
    ids: Ids = None,
    escapes: Escapes = False,
    target: Annotated[
        str, typer.Option(metavar="T", help="As for `tokparity run --target`.")
    ] = "puretok",
    reference: Reference = None,
) -> None:
    """Show one input through both sides, stage by stage, and mark where they first differ.

    Exits with 0 if they agree, 1 if they differ, and 2 if they cannot be compared.
    """
    from tokparity.diff import stages, view
    from tokparity.findings.pair import Pair
    from tokparity.inputs.batch import DEFAULT_REFERENCES
    from tokparity.inputs.subjects import locate_one
    from tokparity.targets.registry import resolve
    from tokparity.targets.worker import Worker

    request = typed_request(text, pair, ids, escapes=escapes)
    subject = locate_one(tokenizer).read(notify)
    if reference is None:
        reference = DEFAULT_REFERENCES[subject.format]
        if subject.format == "2.0":
            notify(f"{subject.name} has format 2.0, so the reference is {reference}.")
    with Worker(resolve(target, notify)) as ours, Worker(resolve(reference, notify)) as theirs:
        trace = stages.trace(Pair(ours, theirs), subject, request)
    print(view.render(trace))
    raise typer.Exit({"agree": 0, "differ": 1, "not compared": 2}[trace.verdict])
