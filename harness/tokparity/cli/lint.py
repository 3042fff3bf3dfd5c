"""`tokparity lint`: what is wrong with a tokenizer file."""

from enum import StrEnum
from typing import Annotated

import typer

from tokparity.core.notices import notify


class OutputFormat(StrEnum):
    TEXT = "text"
    JSON = "json"


def lint(
    tokenizers: Annotated[
        list[str],
        typer.Argument(
            metavar="TOKENIZER", help="A file, a folder, hub:owner/name or fixture:NAME."
        ),
    ],
    output_format: Annotated[
        OutputFormat, typer.Option("--format", help="For people, or for programs.")
    ] = OutputFormat.TEXT,
) -> None:
    """Tell what is wrong with a tokenizer file, where, and what it leads to.

    Exits with 1 if a file does not load, or fails on ordinary text.
    """
    from tokparity.files.subjects import locate
    from tokparity.lint import views
    from tokparity.lint.linter import Linter

    locations = dict.fromkeys(found for argument in tokenizers for found in locate(argument))
    diagnoses = []
    with Linter(notify) as linter:
        for location in locations:
            diagnoses.append(linter.lint(location))
            if output_format == OutputFormat.TEXT:
                print(
                    views.as_text(diagnoses[-1]),
                    end="\n\n" if len(locations) > 1 else "\n",
                    flush=True,
                )
    if output_format == OutputFormat.JSON:
        print(views.as_json(diagnoses))
    elif len(diagnoses) > 1:
        print(f"{len(diagnoses):,} files: {views.tally(diagnoses)}")
    if any(diagnosis.count("error") for diagnosis in diagnoses):
        raise typer.Exit(1)
