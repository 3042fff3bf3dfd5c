"""The pre-tokenizer stage. It splits normalized text into the words that the model sees."""

from typing import Any

from puretok import limits
from puretok.aligned import Aligned, Span
from puretok.custom.component import Custom
from puretok.custom.pre_tokenized import CustomStep, PreTokenizedString, Steps
from puretok.rules import Rules
from puretok.schema.component import Component, Members, Series, Stage
from puretok.schema.kinds import TEXT, instance_of
from puretok.schema.record import option
from puretok.steps import split_aligned


class PreTokenizer(Component[Steps]):
    listed = ("BertPreTokenizer", "Split", "UnicodeScripts", "Whitespace", "WhitespaceSplit")

    @staticmethod
    def custom(pretok: Any) -> "PreTokenizer":
        """One that calls `pretok.pre_tokenize` with a `PreTokenizedString`."""
        return _Custom(pretok)

    def pre_tokenize(self, pretok: PreTokenizedString) -> None:
        instance_of(PreTokenizedString, pretok)._run(self.compiled())

    def pre_tokenize_str(self, s: str) -> list[tuple[str, Span]]:
        """Each word, with its span of the text."""
        steps = self.compiled()
        built_in = [step for step in steps if not isinstance(step, CustomStep)]
        if TEXT.accept(s) and len(built_in) == len(steps):  # A quicker way to the same.
            words = split_aligned(built_in, Aligned.of(s), limits.room_for(len(s)))
            return [(word.text, (word.starts[0], word.ends[-1])) for word in words]
        self.pre_tokenize(whole := PreTokenizedString(s))
        return [(word, span) for word, span, _ in whole.get_splits()]


PRE_TOKENIZER = Stage(PreTokenizer)


class _Custom(Custom, PreTokenizer):
    def compile(self, rules: Rules) -> Steps:
        return [CustomStep(self._code)]


class Sequence(Series[PreTokenizer], PreTokenizer):
    """Each member works on each piece that the one before it made."""

    _members: tuple[PreTokenizer, ...] = option(
        Members(PRE_TOKENIZER), key="pretokenizers", alias="pre_tokenizers"
    )

    def compile(self, rules: Rules) -> Steps:
        return [step for member in self for step in member.compile(rules)]
