"""`tokparity diff`: one input through both sides, stage by stage."""

from typing import Annotated

import typer

from tokparity.cli.typed_request import (
    Escapes,
    Ids,
    Reference,
    SecondText,
    Text,
    Tokenizer,
    typed_request,
)
from tokparity.core.errors import TokparityError
from tokparity.core.notices import notify


def diff(
    tokenizer: Tokenizer,
    text: Text = None,
    pair: SecondText = None,
    ids: Ids = None,
    escapes: Escapes = False,
    target: Annotated[
        list[str] | None,
        typer.Option(metavar="T", help="As for `tokparity run --target`. Each is shown in turn."),
    ] = None,
    reference: Reference = None,
    against: Annotated[
        str | None,
        typer.Option(metavar="PATH", help="What the target loads instead. Then TEXT is optional."),
    ] = None,
) -> None:
    """Show one input through both sides, stage by stage, and mark where they first differ.

    Exits with 0 if they agree, 1 if any target differs, and else 2 if one cannot be compared.
    """
    from tokparity.core.batch import DEFAULT_REFERENCES
    from tokparity.engine.changes import changes_in
    from tokparity.files.against import default_target, read_other_file
    from tokparity.files.subjects import locate_one
    from tokparity.findings.comparer import Comparer
    from tokparity.reports.diff import stages, view
    from tokparity.targets.registry import resolve
    from tokparity.targets.worker import Worker

    other = None if against is None else read_other_file(against, notify)
    has_input = (text, pair, ids) != (None, None, None) or not (other and other.text)
    if target and not has_input:
        raise TokparityError(
            "without a text, only the two files are compared, and --target has nothing to do. "
            "Give a text, or use `tokparity run`."
        )
    request = typed_request(text, pair, ids, escapes=escapes) if has_input else None
    subject = locate_one(tokenizer).read(notify)
    if reference is None:
        reference = DEFAULT_REFERENCES[subject.format]
        if subject.format == "2.0":
            notify(f"{subject.name} has format 2.0, so the reference is {reference}.")
    specs = dict.fromkeys(target or [default_target(against, reference)])
    verdicts: dict[str, str] = {}
    with Worker(resolve(reference, notify)) as theirs:
        changes, sentences = changes_in(theirs, subject.text, other.text if other else "")
        if other and other.text:
            print(view.render_changes(subject.name, other.name, sentences, is_all=not request))
        if not request:
            raise typer.Exit(1 if changes else 2 if sentences else 0)
        for spec in specs:
            print("\n" * bool(verdicts), end="")
            try:
                with Worker(resolve(spec, notify), against=other.source if other else "") as ours:
                    trace = stages.trace(Comparer(ours, theirs), subject, request, changes)
            except TokparityError as error:
                if len(specs) == 1:
                    raise
                print(view.render_failure(spec, str(error)))
                verdicts[spec] = "not compared"
            else:
                print(view.render(trace))
                verdicts[spec] = trace.verdict
    if len(verdicts) > 1:
        print(f"\n{view.render_verdicts(verdicts)}")
    found = verdicts.values()
    raise typer.Exit(1 if "differ" in found else 2 if "not compared" in found else 0)
