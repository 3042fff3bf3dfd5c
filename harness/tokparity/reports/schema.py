"""The JSON Schema of `report.json`, which is published as `schemas/report.schema.json`."""

import json

import msgspec

from tokparity.core.report import REPORT_FORMAT, Report


def render() -> str:
    schema = msgspec.json.schema(Report)
    report = schema["$defs"]["Report"]
    report["properties"]["format"] = {"const": REPORT_FORMAT}
    report["required"] = sorted({*report["required"], "format"})
    header = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "tokparity report",
    }
    return json.dumps(header | schema, indent=2, sort_keys=True) + "\n"


if __name__ == "__main__":
    print(render(), end="")
