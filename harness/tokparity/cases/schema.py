"""The JSON Schema of case files, for editors. Run this module to print it."""

import json
from typing import Any

import msgspec

from tokparity.cases.model import CASE_FORMAT, Group


def case_schema() -> dict[str, Any]:
    _, definitions = msgspec.json.schema_components([Group])
    del definitions["Case"]["properties"]["tokenizer"]  # only a load in `after` gives one
    return {
        "$schema": "https://json-schema.org/editor/2020-12/schema",
        **definitions.pop("Group"),
        "title": f"tokparity case file, format {CASE_FORMAT}",
        "oneOf": [{"required": ["tokenizer"]}, {"required": ["tokenizer_text"]}],
        "$defs": definitions,
    }


if __name__ == "__main__":
    print(json.dumps(case_schema(), indent=2))
