"""Metaspace: SentencePiece's way of keeping spaces, as a visible character."""

from puretok.patterns import Literal
from puretok.pre_tokenizers.base import PreTokenizer
from puretok.rewrites import Prefix, Substitute
from puretok.rules import Rules
from puretok.schema.families import MetaspaceOptions
from puretok.steps import Before, Edit, Step


class Metaspace(MetaspaceOptions, PreTokenizer):
    """Replaces each space, starts a piece with the replacement, and splits before each."""

    def compile(self, rules: Rules) -> list[Step]:
        steps: list[Step] = [Edit(Substitute(Literal(" "), self.replacement))]
        if self.prepend_scheme != "never":
            prefix = Prefix(self.replacement, unless_present=True)
            steps.append(Edit(prefix, first_only=self.prepend_scheme == "first"))
        return [*steps, Before(self.replacement)] if self.split else steps
