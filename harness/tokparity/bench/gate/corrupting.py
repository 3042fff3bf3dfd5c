"""A worker that passes on another's answers, and spoils those of files that have one component.

    python -m tokparity.bench.gate.corrupting TARGET NAME COMPONENT

It calls itself NAME, so that a list about the target applies to it.
"""

import os
import subprocess
import sys
from typing import Any

from msgspec import json

from tokparity.format.content import parse, sites
from tokparity.targets.registry import resolve


def components_in(tokenizer: str) -> set[str]:
    return {site.name for site in sites(parse(tokenizer))}


def corrupted(component: str, op: str, value: dict[str, Any]) -> dict[str, Any]:
    """A decoder's text loses its last character. For any other component, the last id is lost."""
    spoiled, field = ("decode", "text") if component.startswith("decoder") else ("encode", "ids")
    return value | {field: value[field][:-1]} if op == spoiled and field in value else value


def _serve(spec: str, name: str, component: str) -> int:
    target = resolve(spec, lambda _: None)
    pipe, environment = subprocess.PIPE, {**os.environ, **target.environment}
    with subprocess.Popen(target.command, stdin=pipe, stdout=pipe, env=environment) as worker:
        assert worker.stdin and worker.stdout
        _write(json.decode(worker.stdout.readline()) | {"name": name})
        is_affected = False
        for line in sys.stdin.buffer:
            worker.stdin.write(line)
            worker.stdin.flush()
            if not (answer := worker.stdout.readline()):
                break
            outcomes = json.decode(answer)
            for request, outcome in zip(json.decode(line), outcomes, strict=True):
                if request["op"] == "load":
                    is_affected = component in components_in(request["tokenizer"])
                elif is_affected and "value" in outcome:
                    outcome["value"] = corrupted(component, request["op"], outcome["value"])
            _write(outcomes)
    return worker.returncode


def _write(message: object) -> None:
    sys.stdout.buffer.write(json.encode(message) + b"\n")
    sys.stdout.buffer.flush()


if __name__ == "__main__":
    sys.exit(_serve(*sys.argv[1:]))
