"""Records: JSON objects whose options are declared once.

    class Strip(Normalizer):
        left: bool = option(BOOLEAN, default=True, key="strip_left")

Reading, saving, the constructor, assignment, `repr` and pickling all follow from such lines.
"""

from copy import deepcopy
from threading import Lock
from typing import Any, ClassVar, NamedTuple, Self, TypeVar, cast, dataclass_transform

from puretok.errors import FormatError
from puretok.rules import FORMAT_1, Rules
from puretok.schema.json_text import Json, dump, refuse_repeats
from puretok.schema.kinds import Kind, instance_of, read_at, refuse

T = TypeVar("T")
R = TypeVar("R", bound="Record")

REQUIRED: Any = object()


class Option(NamedTuple):
    kind: Kind[Any]
    default: Any
    absent: Any
    key: str
    alias: str
    saved: bool
    null_is_absent: bool


def option(
    kind: Kind[T],
    *,
    default: Any = REQUIRED,
    absent: Any = REQUIRED,
    key: str = "",
    alias: str = "",
    saved: bool = True,
    null_is_absent: bool = False,
) -> T:
    """Declare an option.

    `default` is for the constructor, and `absent` for a file that leaves the option out. `key` and
    `alias` are its names in the file and in the constructor, where they differ from the attribute.
    The constructor takes either.
    """
    return cast(T, Option(kind, default, absent, key, alias, saved, null_is_absent))


class Edits:
    """A clock that ticks at each edit of any record. While it stands still, nothing is stale."""

    lock = Lock()
    latest = 0


@dataclass_transform(eq_default=False, field_specifiers=(option,))
class Declared:
    """Tells type checkers that the options of a record make its constructor."""


class Record(Declared):
    options: ClassVar[dict[str, Option]] = {}
    saved_options: ClassVar[dict[str, Option]] = {}
    refuses_repeated_keys: ClassVar[bool] = False

    _edited = 0
    rules = FORMAT_1  # Those of the file that it came from.

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.options = dict(cls.options)
        for name, declared in list(vars(cls).items()):
            if isinstance(declared, Option):
                plain = name.lstrip("_")
                key, alias = declared.key or plain, declared.alias or plain
                cls.options[name] = declared._replace(key=key, alias=alias)
                delattr(cls, name)
        cls.saved_options = {name: each for name, each in cls.options.items() if each.saved}

    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        aliases = [each.alias for each in self.options.values()]
        if keywords:
            by_key = {each.key: each.alias for each in self.options.values()}
            keywords = {by_key.get(name, name): value for name, value in keywords.items()}
        given = dict(zip(aliases, arguments, strict=False))
        if len(given) < len(arguments) or not keywords.keys() <= set(aliases) - given.keys():
            raise TypeError(f"expected {type(self).__name__}({', '.join(aliases)})")
        self._construct(**given, **keywords)

    def _construct(self, **given: Any) -> None:
        for name, each in self.options.items():
            value = given.get(each.alias)
            if value is None and each.default is not REQUIRED:
                value = each.default
            elif each.alias not in given:
                raise TypeError(f"{type(self).__name__}() needs the argument {each.alias!r}")
            vars(self)[name] = each.kind.accept(value)
        self.check()

    def check(self) -> None:
        """Raise `FormatError` if the options do not go together."""

    @classmethod
    def read(cls, value: Json, rules: Rules) -> Self:
        if not isinstance(value, dict):
            value = cls._name_items(value)
        if cls.refuses_repeated_keys:
            refuse_repeats(value, [each.key for each in cls.options.values()])
        record = cls.__new__(cls)
        state = vars(record)
        for name, (kind, _, absent, key, _, saved, null_is_absent) in cls.options.items():
            if saved and key in value and not (null_is_absent and value[key] is None):
                state[name] = read_at(key, kind, value[key], rules)
            elif absent is REQUIRED:
                raise FormatError(f'{cls.__name__} needs the key "{key}"')
            else:
                state[name] = absent
        state["rules"] = rules
        record.check()
        return record

    @classmethod
    def _name_items(cls, value: Json) -> dict[str, Json]:
        """Quirk: a list of all the values, in order, passes for the object."""
        keys = [each.key for each in cls.saved_options.values()]
        if not isinstance(value, list) or len(value) != len(keys):
            refuse(value, "an object")
        return dict(zip(keys, value, strict=True))

    def write(self, rules: Rules) -> dict[str, Json]:
        return {
            each.key: each.kind.write(getattr(self, name), rules)
            for name, each in self.saved_options.items()
        }

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in self.options:
            raise AttributeError(f"{type(self).__name__} has no option {name!r}")
        self._note_edit(**{name: self.options[name].kind.accept(value)})

    def _note_edit(self, **changes: Any) -> None:
        with Edits.lock:
            vars(self).update(changes, _edited=Edits.latest + 1)
            Edits.latest += 1

    def last_edit(self) -> int:
        """When this record, or any within it, was last edited."""
        return self._edited

    def __repr__(self) -> str:
        shown = (
            f"{each.key}={each.kind.show(getattr(self, name))}"
            for name, each in self.saved_options.items()
        )
        return f"{type(self).__name__}({', '.join(shown)})"

    def __getstate__(self) -> object:
        """The JSON, as in the reference: `transformers` inspects components this way."""
        return dump(self.write(self.rules)).encode()

    def __reduce__(self) -> tuple[Any, ...]:
        state = {name: getattr(self, name) for name in [*self.options, "rules"]}
        return _restore, (type(self), state, self._edited > 0)

    def __copy__(self) -> Self:
        """As in the reference, a copy shares nothing that can be edited."""
        return deepcopy(self)


def _restore(cls: type[R], state: dict[str, Any], is_edited: bool) -> R:
    record = cls.__new__(cls)
    vars(record).update(state)
    record.check()
    if is_edited:  # Format 2.0 saves what was never edited as it was read.
        record._note_edit()
    return record


class RecordOf(Kind[R]):
    def __init__(self, cls: type[R]) -> None:
        self.cls = cls

    def read(self, value: Json, rules: Rules) -> R:
        return self.cls.read(value, rules)

    def write(self, value: R, rules: Rules) -> Json:
        return value.write(rules)

    def accept(self, value: Any) -> R:
        return instance_of(self.cls, value)
