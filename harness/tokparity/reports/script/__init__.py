"""A finding as a Python script that needs only the two implementations.

A report's text enters the script as a literal or as a visible comment, never as code. A `cmd:`
target's command is left out: the script takes it from its own command line. The script of an
example names its model, where that of a toy witness holds the file.
"""

import re
from dataclasses import dataclass
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from msgspec import to_builtins
from msgspec.structs import replace

from tokparity.core.errors import TokparityError
from tokparity.core.protocol import ENCODING_FIELDS, FIELDS, LOAD, POSITION_FIELDS, Outcome, Request
from tokparity.core.report import Example, Finding, Implementation, Report
from tokparity.core.visible import quoted, visible
from tokparity.core.words import label
from tokparity.files.subjects import locate_one
from tokparity.reports import evidence, examples
from tokparity.reports.script.dialects import Classic, Dialect, Rewrite, UsersClass
from tokparity.reports.script.literal import literal, long_literal
from tokparity.reports.script.peers import PEERS
from tokparity.reports.script.runtimes import RUNTIMES
from tokparity.targets.adapters.file_facts import FileFacts
from tokparity.targets.shipped import IMPLEMENTATIONS, VERSION

_PYTHON_CLASS = re.compile(r"py:([^\W\d]\w*(?:\.[^\W\d]\w*)*):([^\W\d]\w*(?:\.[^\W\d]\w*)*)")
_READ_THE_FILE = ("tokie", "gigatoken")  # their calls depend on what it holds
_TEMPLATES = Environment(
    loader=PackageLoader(__name__, ""),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_TEMPLATES.filters |= {"literal": literal, "long_literal": long_literal, "visible": visible}


@dataclass(frozen=True)
class _Side:
    role: str
    implementation: Implementation
    recorded: Outcome
    model: str  # the constant that names its file, or "" for a toy witness

    @property
    def family(self) -> str:
        """`tokie`, `py` or `cmd`."""
        return re.split("==|:", self.implementation.spec)[0]

    @property
    def python_package(self) -> str:
        """That it is a release of, if any."""
        shipped = IMPLEMENTATIONS.get(self.family)
        is_release = shipped and shipped.pinned and not shipped.needs_node
        return shipped.package if shipped and is_release and self.implementation.version else ""

    @property
    def installation(self) -> str:
        shipped, version = IMPLEMENTATIONS.get(self.family), self.implementation.version
        if not shipped or self.family == "puretok" or not VERSION.fullmatch(version):
            return ""
        if shipped.needs_node:
            return f"npm install {shipped.package}@{version}"
        return " ".join(["pip install", f"{shipped.package}=={version}", *shipped.extras])


def render(report: Report, finding: Finding, *, example: bool = False) -> str:
    """With `example`, or with no toy witness, the script asks about the finding's example."""
    shown = examples.chosen(finding, is_asked_for=example)
    models = _models(report, shown) if shown else {}
    finding = (
        replace(examples.as_witness(finding, shown), example=shown)
        if shown
        else replace(finding, example=None)
    )
    sides = _sides(report, finding, list(models) or [""])
    field = _field(finding)
    bodies = {side.role: _body(side, sides, finding, field, models) for side in sides}
    code = "\n".join(line for body in bodies.values() for line in body)
    return _TEMPLATES.get_template("script.py.jinja").render(
        finding=finding,
        evidence=evidence.as_lines(finding),
        models=models,
        sides=sides,
        bodies=bodies,
        label=label,
        uses=lambda helper: f"{helper}(" in code,
        field=field,
        window_fields=_window_fields(finding),
        recorded=lambda side: _recorded(side.recorded, field),
        package=_shared_package(*sides),
        release=sides[0].python_package,
    )


def _models(report: Report, example: Example) -> dict[str, str]:
    """By constant: the reference's file, and last the target's."""
    names = {"MODEL": example.model} | ({"AGAINST": report.against.name} if report.against else {})
    return {
        constant: str(locate_one(name).path) if name.startswith("fixture:") else name
        for constant, name in names.items()
    }


def _sides(report: Report, finding: Finding, models: list[str]) -> list[_Side]:
    target, reference = (
        Implementation(spec, spec.partition("==")[0], spec.partition("==")[2])
        for spec in (finding.target, finding.reference)
    )
    for pairing in report.pairings:
        if pairing.has(finding):
            target, reference = pairing.target, pairing.reference
    if models == ["MODEL"] and (target == reference or target.spec.startswith("llama.cpp")):
        raise TokparityError(
            "this report does not say which file the target loaded. If it is a merge, name the "
            "run's own with --report."
        )
    return [
        _Side("reference", reference, finding.expected, models[0]),
        _Side("target", target, finding.actual, models[-1]),
    ]


def _shared_package(reference: _Side, target: _Side) -> str:
    """The package of which both sides are releases, so that one process cannot import both."""
    shipped = IMPLEMENTATIONS.get(target.family)
    is_same_release = target.implementation.version == reference.implementation.version
    if not shipped or shipped.needs_node or target.family != reference.family or is_same_release:
        return ""
    return shipped.package


def _field(finding: Finding) -> str:
    """Where one side gave no value, any field will do."""
    fields = FIELDS[finding.request.op]
    return finding.field if finding.field in fields else next(iter(fields), "")


def _body(
    side: _Side, sides: list[_Side], finding: Finding, field: str, models: dict[str, str]
) -> list[str]:
    """The statements of a function that gives this side's answer."""
    steps = _steps(finding.history if side.role == "target" else [], finding.request)
    if side.family == "cmd":
        position = [other for other in sides if other.family == "cmd"].index(side) + 1
        file = side.model or "TOKENIZER"
        return [f"return ask_worker({position}, {file}, {literal(to_builtins(steps))})"]
    if side.family == "tokenizers.js":
        source = f"text_of({side.model})" if side.model else "TOKENIZER"
        return [f"return ask_node({source}, {literal(to_builtins(steps))})"]
    text = finding.tokenizer
    if side.model and side.family in _READ_THE_FILE:
        text = locate_one(models[side.model]).read(lambda _: None).text
    dialect = _dialect(side, _facts(text))
    dialect.model, dialect.has_history = side.model, len(steps) > 2
    imports = dialect.imports.split("\n")
    lines = [*['sys.path.insert(0, "")'] * (side.family == "py"), *imports, ""]
    for step in steps[:-1]:
        statements = _statements(dialect, step, (*FIELDS[step.op], "")[0])
        if step.steps or step.then or step.tokens:  # it had a tokenizer of its own
            statements = ["kept = tokenizer", *statements, "tokenizer = kept"]
        if step != LOAD:  # history, in which a refusal does not matter
            statements = ["with contextlib.suppress(Exception):", *(f"    {s}" for s in statements)]
        lines += statements
    if _may_fail_on_offsets(side, finding.request):
        lines += _statements(dialect, finding.request, "offsets")
    *setting_up, asking = _statements(dialect, steps[-1], field)
    # The report does not say which look-up gave no value.
    has_failed = finding.request.positions and side.recorded.kind != "value"
    looking_up = [dialect.ask(finding.request, name) for name in POSITION_FIELDS if has_failed]
    lines += [*setting_up, *looking_up, asking]
    return [*lines[:-1], f"return {lines[-1]}"] if field else [*lines, 'return "loads"']


def _may_fail_on_offsets(side: _Side, request: Request) -> bool:
    """A peer gives offsets by a call of their own, and the report does not say which one failed."""
    has_offsets = side.family in PEERS and "offsets" in IMPLEMENTATIONS[side.family].supports
    is_single_text = request.op == "encode" and request.pair is None
    return has_offsets and is_single_text and side.recorded.kind != "value"


def _steps(history: list[Request], request: Request) -> list[Request]:
    """All that a side is asked. A load that names no file is of the finding's own."""
    loads_another = any(earlier.op == "load" for earlier in history)
    if request.op == "load":
        return [*history, LOAD]
    return [LOAD, *history, *[LOAD] * loads_another, request]


def _statements(dialect: Dialect, request: Request, field: str) -> list[str]:
    if request.op == "load":
        return dialect.load(dialect.source if request == LOAD else literal(request.tokenizer))
    return [*dialect.prepare(request), dialect.ask(request, field)]


def _facts(tokenizer: str) -> FileFacts:
    """A witness may be a broken file. Such a file asks for nothing."""
    facts = FileFacts(tokenizer)
    try:
        _ = facts.truncation, facts.padding, facts.adds_tokens, facts.special_ids
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return FileFacts('{"model": {"vocab": {}}}')
    return facts


def _dialect(side: _Side, file: FileFacts) -> Dialect:
    spec, version = side.implementation.spec, side.implementation.version
    if match := _PYTHON_CLASS.fullmatch(spec):
        return UsersClass(file, match[1], match[2])
    if side.family == "tokenizers" and version and not version.startswith("0."):
        return Rewrite(file)
    if side.family in ("tokenizers", "puretok"):
        return Classic(file, side.family)
    if side.family in PEERS:
        return PEERS[side.family](file)
    if side.family in RUNTIMES and side.model:
        return RUNTIMES[side.family](file)
    raise TokparityError(f"the report names the unknown target {quoted(spec, 80)}. Make it again.")


def _window_fields(finding: Finding) -> list[str]:
    given = finding.expected.value.keys() & finding.actual.value.keys()
    return [name for name in ENCODING_FIELDS if name in given and name != "overflowing"]


def _recorded(outcome: Outcome, field: str) -> list[Any]:
    """In the shape of the script's own answers."""
    if outcome.kind == "value":
        return ["gives", outcome.value.get(field) if field else "loads"]
    return ["refuses" if outcome.kind == "refusal" else "dies", outcome.message]
