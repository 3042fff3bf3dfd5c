"""ByteLevel: GPT-2's split, and then one character for each byte."""

from puretok.alphabets import BYTE_CHARACTERS
from puretok.pre_tokenizers.base import PreTokenizer
from puretok.rewrites import SPELL_BYTES, Prefix
from puretok.rules import Rules
from puretok.schema.families import ByteLevelOptions
from puretok.steps import Edit, Isolate, Step
from puretok.text.regex import compile_pattern

GPT2_PATTERN = r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"


class ByteLevel(ByteLevelOptions, PreTokenizer):
    """Each piece gets the prefix space, unless it starts with one. `trim_offsets` has no effect."""

    @staticmethod
    def alphabet() -> list[str]:
        return list(BYTE_CHARACTERS)

    def compile(self, rules: Rules) -> list[Step]:
        steps: list[Step] = []
        if self.add_prefix_space:
            steps.append(Edit(Prefix(" ", unless_present=True)))
        if self.use_regex:
            steps.append(Isolate(compile_pattern(GPT2_PATTERN, rules.dialect), wordwise=True))
        return [*steps, Edit(SPELL_BYTES)]
