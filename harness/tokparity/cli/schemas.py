"""The JSON Schemas in `schemas/`. `python -m tokparity.cli.schemas cases` prints one."""

import json
import sys
from typing import Any

import msgspec

from tokparity.cases.model import CASE_FORMAT, Group
from tokparity.core.report import REPORT_FORMAT, Report


def render(name: str) -> str:
    schema = {"cases": _of_cases, "report": _of_report}[name]()
    dialect = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    return json.dumps(dialect | schema, indent=2, sort_keys=name == "report") + "\n"


def _of_cases() -> dict[str, Any]:
    _, definitions = msgspec.json.schema_components([Group])
    del definitions["Case"]["properties"]["tokenizer"]  # only a load in `after` gives one
    return {
        **definitions.pop("Group"),
        "title": f"tokparity case file, format {CASE_FORMAT}",
        "oneOf": [{"required": ["tokenizer"]}, {"required": ["tokenizer_text"]}],
        "$defs": definitions,
    }


def _of_report() -> dict[str, Any]:
    schema = msgspec.json.schema(Report)
    report = schema["$defs"]["Report"]
    report["properties"]["format"] = {"const": REPORT_FORMAT}
    report["required"] = sorted({*report["required"], "format"})
    return {"title": "tokparity report"} | schema


if __name__ == "__main__":
    print(render(sys.argv[1]), end="")
