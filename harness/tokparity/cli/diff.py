"""`tokparity diff`: one input through both sides, stage by stage."""

from typing import Annotated

import typer

from tokparity.cli.notices import notify


def diff(
    tokenizer: Annotated[
        str, typer.Argument(help="A file, a model's folder, hub:owner/name or fixture:NAME.")
    ],
    text: Annotated[
        str | None, typer.Argument(help="What to encode. Put -- before it if it starts with -.")
    ] = None,
    pair: Annotated[
        str | None, typer.Option(metavar="TEXT", help="A second text, to encode the two as a pair.")
    ] = None,
    ids: Annotated[
        str | None, typer.Option("--ids", metavar="IDS", help="Decode these instead: 101,7592,102.")
    ] = None,
    escapes: Annotated[
        bool, typer.Option("--escapes", help=r"Read \n and \u0301 in the texts, as reports do.")
    ] = False,
    target: Annotated[
        str, typer.Option(metavar="T", help="As for `tokparity run --target`.")
    ] = "puretok",
    reference: Annotated[
        str | None,
        typer.Option(
            metavar="T", help="By default tokenizers, or tokenizers==1.0.0 for format 2.0."
        ),
    ] = None,
) -> None:
    """Show one input through both sides, stage by stage, and mark where they first differ.

    Exits with 0 if they agree, 1 if they differ, and 2 if they cannot be compared.
    """
    from tokparity.diff import arguments, stages, view
    from tokparity.findings.pair import Pair
    from tokparity.inputs.batch import DEFAULT_REFERENCES
    from tokparity.inputs.subjects import locate_one
    from tokparity.targets.registry import resolve
    from tokparity.targets.worker import Worker

    request = arguments.request(text, pair, ids, escapes=escapes)
    subject = locate_one(tokenizer).read(notify)
    if reference is None:
        reference = DEFAULT_REFERENCES[subject.format]
        if subject.format == "2.0":
            notify(f"{subject.name} has format 2.0, so the reference is {reference}.")
    with Worker(resolve(target, notify)) as ours, Worker(resolve(reference, notify)) as theirs:
        trace = stages.trace(Pair(ours, theirs), subject, request)
    print(view.render(trace))
    raise typer.Exit({"agree": 0, "differ": 1, "not compared": 2}[trace.verdict])
