"""Every name, parameter and default that the reference declares, read from its type stubs."""

import ast
import inspect
import re
from pathlib import Path

import pytest
import tokenizers

import puretok
from puretok.schema.record import REQUIRED, Record

MODULES = ["", "normalizers", "pre_tokenizers", "models", "processors", "decoders"]
EXAMPLES = {
    "Tokenizer": lambda library: (library.models.BPE(),),
    "Token": lambda library: (1, "a", (0, 1)),
    "NormalizedString": lambda library: ("a",),
    "Regex": lambda library: ("a",),
    "Precompiled": lambda library: (bytes(4),),
    "Replace": lambda library: ("a", "b"),
    "Split": lambda library: ("a", "removed"),
    "CharDelimiterSplit": lambda library: ("a",),
    "Sequence": lambda library: ([],),
    "BertProcessing": lambda library: (("a", 1), ("b", 2)),
    "RobertaProcessing": lambda library: (("a", 1), ("b", 2)),
}
NEW_VALUES = {
    bool: lambda old: not old,
    int: lambda old: old + 1,
    str: lambda old: {"always": "never", "isolated": "removed", "removed": "isolated"}.get(
        old, "x"
    ),
    tuple: lambda old: ("x", 9),
}
UNSET = {"dropout": 0.5, "alpha": 0.5, "nbest_size": 2, "strip_accents": True}


def find(library, module, name):
    return getattr(getattr(library, module) if module else library, name)


def declared(modules, is_wanted):
    """Each class of the stubs, with those of its members that are wanted."""
    found = []
    for module in modules:
        stub = Path(tokenizers.__file__).parent / module / "__init__.pyi"
        for cls in ast.parse(stub.read_bytes()).body:
            if isinstance(cls, ast.ClassDef):
                members = [node for node in cls.body if isinstance(node, ast.FunctionDef)]
                if wanted := list(filter(is_wanted, members)):
                    found.append(pytest.param(module, cls.name, wanted, id=f"{module}.{cls.name}"))
    assert found
    return found


def decorators(node):
    return "".join(map(ast.unparse, node.decorator_list))


def example(library, module, name):
    return find(library, module, name)(*EXAMPLES.get(name, lambda _: ())(library))


def defaults_of(function):
    """The default of each parameter, in order."""
    if isinstance(function, type) and function.__init__ is Record.__init__:
        return {each.alias: each.default for each in function.options.values()}
    return {
        name: REQUIRED if parameter.default is parameter.empty else parameter.default
        for name, parameter in inspect.signature(function).parameters.items()
        if name != "self"
    }


@pytest.mark.parametrize("module", [*MODULES, "trainers", "implementations"])
def test_every_name_of_a_module_can_be_imported(module):
    theirs, ours = (getattr(each, module) if module else each for each in (tokenizers, puretok))
    wanted = {
        name
        for name, value in vars(theirs).items()
        if not (name[0] == "_" or inspect.ismodule(value))
    }
    assert wanted - {"Enum", "List", "Tuple", "Union"} <= vars(ours).keys()


def is_method(node):
    is_special = node.name.startswith("__") and node.name != "__new__"
    return not (is_special or re.search("property|setter", decorators(node)))


def is_option(node):
    # The reference cannot give a pattern or a template back.
    return "setter" in decorators(node) and node.name not in ("pattern", "single")


@pytest.mark.parametrize(("module", "name", "members"), declared(MODULES, is_method))
def test_every_method_takes_the_same_arguments(module, name, members):
    cls = find(puretok, module, name)
    for node in members:
        ours = defaults_of(cls if node.name == "__new__" else getattr(cls, node.name))
        names = [argument.arg for argument in node.args.args]
        assert list(ours)[: len(names)] == names, node.name
        for parameter, default in zip(names[::-1], node.args.defaults[::-1], strict=False):
            assert ours[parameter] is not REQUIRED, (node.name, parameter)
            if isinstance(default, ast.Constant) and default.value not in (None, ...):
                assert ours[parameter] == default.value, (node.name, parameter)


@pytest.mark.parametrize(("module", "name", "members"), declared([""], decorators))
@pytest.mark.filterwarnings("ignore:Encoding.words is deprecated")
def test_every_property_is_there(module, name, members):
    instance = example(puretok, module, name)
    assert [node.name for node in members if not hasattr(instance, node.name)] == []


@pytest.mark.parametrize(("module", "name", "members"), declared(MODULES[1:], is_option))
def test_every_option_of_a_component_is_read_and_edited_alike(module, name, members):
    for option in [node.name for node in members]:
        theirs, ours = (example(library, module, name) for library in (tokenizers, puretok))
        old = getattr(theirs, option)
        assert getattr(ours, option) == old, option
        new = UNSET.get(option, "x") if old is None else NEW_VALUES[type(old)](old)
        for component in (theirs, ours):
            setattr(component, option, new)
        assert getattr(ours, option) == getattr(theirs, option), option
        assert ours.__getstate__() == theirs.__getstate__(), option
