"""`report.html`: one file that loads nothing else, and reads well without its script.

A report's text is made visible and then escaped. As a second wall, the page's content policy lets
only the page's own script run.
"""

import base64
import hashlib
import json
from functools import cache
from importlib.resources import files
from pathlib import Path

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from tokparity.core.places import LATEST_REPORT
from tokparity.core.report import Report
from tokparity.core.verdict import describe_not_run
from tokparity.core.visible import visible
from tokparity.core.words import count, label, name, sentence
from tokparity.reports import answers, evidence, examples, matrix, scoreboard, wording
from tokparity.reports.page.trend import plots

_MATRIX_ROWS = 300
_TOKENIZER_CHARACTERS = 20_000
_CONTEXT = 5


def render(report: Report, directory: Path = LATEST_REPORT) -> str:
    """`directory` is where the report lies, for the commands that the page offers."""
    style, script = (
        files(__name__).joinpath(name).read_text("utf-8") for name in ("page.css", "page.js")
    )
    findings = wording.by_urgency(report.findings)
    models = answers.model_names(report)
    return (
        _templates()
        .get_template("page.html.jinja")
        .render(
            report=report,
            findings=findings,
            anchors={id(finding): f"finding-{n}" for n, finding in enumerate(findings, 1)},
            identity=id,
            matrices={
                "component": matrix.by_component(report),
                "tokenizer": matrix.by_tokenizer(report),
            },
            matrix_rows=_MATRIX_ROWS,
            plots=plots(report),
            models=models,
            model_numbers=lambda finding: _numbers(models, examples.models_of(finding)),
            answers=answers,
            examples=examples,
            matrix=matrix,
            scoreboard=scoreboard,
            words=wording,
            **{word.__name__: word for word in (count, describe_not_run, label, name, sentence)},
            evidence=evidence,
            sides_of=lambda finding: evidence.sides_of(finding, _CONTEXT),
            tokenizer_of=_tokenizer,
            commands_of=lambda finding: wording.next_steps(finding, report, directory),
            style=Markup(style),
            script=Markup(script),
            script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
        )
    )


@cache
def _templates() -> Environment:
    return Environment(
        loader=PackageLoader(__name__, ""),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )


def _shown(value: object) -> object:
    """Every value that the template prints comes through here."""
    if isinstance(value, Markup):
        return value
    return f"{value:,}" if isinstance(value, int) else visible(str(value))


def _numbers(models: list[str], chosen: set[str]) -> str:
    """The filter knows a model by its number, since a name may hold anything."""
    return " ".join(f"m{number}" for number, model in enumerate(models) if model in chosen)


def _tokenizer(text: str) -> Markup:
    """The file, still valid JSON if it was: a hidden character gets JSON's own escape."""
    shown = "".join(
        c if c in "\n\t\r" or visible(c) == c else json.dumps(c)[1:-1].replace("\x7f", "\\u007f")
        for c in text[:_TOKENIZER_CHARACTERS]
    )
    rest = f"\n… ({len(text):,} characters; report.json has them all)"
    return Markup.escape(shown + rest * (len(text) > _TOKENIZER_CHARACTERS))
