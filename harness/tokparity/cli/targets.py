"""`tokparity targets`: what can be tested, and whether a new worker keeps the protocol."""

import textwrap
from collections.abc import Collection
from typing import Annotated

import typer

from tokparity.cli.bisect import bisect
from tokparity.core.notices import notify
from tokparity.core.visible import visible

app = typer.Typer(rich_markup_mode=None)


@app.callback(invoke_without_command=True)
def list_targets(context: typer.Context) -> None:
    """List the shipped targets with what each supports, or check a worker."""
    if context.invoked_subcommand:
        return
    import tokparity
    from tokparity.targets.environments import CACHE_VARIABLE, cache_folder
    from tokparity.targets.registry import is_installed
    from tokparity.targets.shipped import EVERYTHING, LISTED, RUNTIMES

    for spec, implementation in (LISTED | RUNTIMES).items():
        state = "ready" if is_installed(spec) else "installed on first use"
        needs = ", needs Node.js" if implementation.needs_node else ""
        needs += ", compiled here" if implementation.build else ""
        needs += ", loads only whole models" if implementation.whole_models else ""
        version = implementation.pinned or tokparity.__version__
        print(f"{spec}  ({implementation.package} {version}, {state}{needs})")
        if implementation.supports == EVERYTHING:
            print("  every field, operation and argument")
        else:
            _print_support({"encode", *implementation.supports.split()})
    print(
        "\nAlso: NAME==VERSION or NAME==latest for another release, py:MODULE:CLASS for a Python\n"
        "class, and cmd:COMMAND for a worker in any language. Try `tokparity targets check`.\n"
        f"Releases are kept in {visible(str(cache_folder()))}; {CACHE_VARIABLE} moves them."
    )


@app.command()
def check(target: Annotated[str, typer.Argument(help="As for `tokparity run --target`.")]) -> None:
    """Tell what is wrong with a worker. Exits with 1 if it breaks the protocol."""
    from tokparity.targets.checkup import examine
    from tokparity.targets.registry import resolve
    from tokparity.targets.worker import Worker

    with (
        Worker(resolve(target, notify)) as worker,
        Worker(resolve("tokenizers", notify)) as reference,
    ):
        checkup = examine(worker, reference)
    handshake = worker.handshake
    title = f"{handshake.name} {handshake.version}".removesuffix(" unknown")
    print(visible(f"{title}, protocol {handshake.protocol}"))
    _print_row("loads", checkup.loaded)
    _print_support(checkup.fields | checkup.answered)
    if checkup.answered and not checkup.errors:
        _print_row(
            "unanswered", sorted(handshake.capabilities - checkup.answered - {"load", "fields"})
        )
    print()
    for problem in checkup.problems:
        print(visible(f"{problem.severity}: {problem.topic}: {problem.detail}"))
    if checkup.errors:
        print("The worker breaks the protocol, which docs/protocol.md describes.")
        raise typer.Exit(1)
    extent = "" if checkup.loaded else ", as far as that shows"
    print(f"The worker keeps the protocol{extent}. `tokparity run --target` compares its answers.")


app.command()(bisect)


def _print_support(names: Collection[str]) -> None:
    from tokparity.core.protocol import ARGUMENTS, ENCODING_FIELDS, FIELDS

    groups: dict[str, Collection[str]] = {
        "operations": FIELDS,
        "arguments": ARGUMENTS,
        "fields": ENCODING_FIELDS,
    }
    for label, group in groups.items():
        _print_row(label, [name for name in group if name in names])


def _print_row(label: str, names: list[str]) -> None:
    start = f"  {label:<12}"
    for line in textwrap.wrap(
        " ".join(names),
        96,
        initial_indent=start,
        subsequent_indent=" " * len(start),
        break_on_hyphens=False,
    ):
        print(line)
