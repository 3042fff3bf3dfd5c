"""The command line. Each command parses, calls and prints.

A command's module imports its machinery inside the function, so that `--help` stays quick.
"""

import io
import sys
from typing import Annotated

import typer

import tokparity
from tokparity.cli import bench, case, diff, known, lint, report, rules, run, targets
from tokparity.core.errors import TokparityError
from tokparity.core.visible import visible_lines

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.command()(run.run)
app.add_typer(known.app, name="known")
app.command()(rules.rules)
app.command()(diff.diff)
app.command()(lint.lint)
app.add_typer(case.app, name="case")
app.add_typer(report.app, name="report")
app.add_typer(targets.app, name="targets")
app.command()(bench.bench)


def _print_version(asked: bool) -> None:
    if asked:
        print(f"tokparity {tokparity.__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    """Find, reduce and explain the differences between implementations of tokenizer.json."""


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # it may be ASCII, or a Windows pipe
    try:
        app(prog_name="tokparity")
    except TokparityError as error:
        message = visible_lines(str(error))
        print(f"error: {message}", file=sys.stderr)
        sys.exit(2)
