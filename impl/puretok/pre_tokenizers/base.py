"""The pre-tokenizer stage. It splits normalized text into the words that the model sees."""

from puretok import limits
from puretok.aligned import Aligned, Span
from puretok.pre_tokenizers.steps import Step, split_aligned
from puretok.rules import Rules
from puretok.schema.component import Component, Members, Series, Stage
from puretok.schema.kinds import TEXT
from puretok.schema.record import option


class PreTokenizer(Component[list[Step]]):
    listed = ("BertPreTokenizer", "Split", "UnicodeScripts", "Whitespace", "WhitespaceSplit")

    def pre_tokenize_str(self, s: str) -> list[tuple[str, Span]]:
        """Each word, with its span of the text."""
        steps = self.compiled()
        if not TEXT.accept(s):
            return [] if steps else [("", (0, 0))]
        words = split_aligned(steps, Aligned.of(s), limits.room_for(len(s)))
        return [(word.text, (word.starts[0], word.ends[-1])) for word in words]


PRE_TOKENIZER = Stage(PreTokenizer)


class Sequence(Series[PreTokenizer], PreTokenizer):
    """Each member works on each piece that the one before it made."""

    _members: tuple[PreTokenizer, ...] = option(
        Members(PRE_TOKENIZER), key="pretokenizers", alias="pre_tokenizers"
    )

    def compile(self, rules: Rules) -> list[Step]:
        return [step for member in self for step in member.compile(rules)]
