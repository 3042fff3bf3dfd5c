"""Add published files to `fixtures/published.toml`, which says what each family of models uses.

    python scripts/survey_published.py "GPT-2" hub:openai-community/gpt2
    python scripts/survey_published.py "Llama 2" tokenizer.json --name meta-llama/Llama-2-7b

Only names of features are kept, and none of a file's vocabulary.
"""

import argparse
import json
import sys

from tokparity.core.errors import TokparityError
from tokparity.core.notices import notify
from tokparity.files.subjects import locate_one
from tokparity.files.writing import write_atomically
from tokparity.spec.published import MALFORMED, SURVEY, Family, families, uses_of

HEADER = """\
# What published tokenizers use of the format, by family. `scripts/survey_published.py` adds to it.
format = 1
"""


def main(family: str, tokenizer: str, name: str | None) -> None:
    subject = locate_one(tokenizer).read(notify)
    if MALFORMED in (uses := uses_of(subject.text)):
        raise TokparityError(f"{tokenizer} is no sound file of format 1.0. See `tokparity lint`.")
    old = families().get(family, Family([], frozenset()))
    files = list(dict.fromkeys([*old.files, name or subject.name.removeprefix("hub:")]))
    survey = families() | {family: Family(files, old.uses | uses)}
    write_atomically(SURVEY, HEADER + "".join(_table(*each) for each in survey.items()))


def _table(name: str, family: Family) -> str:
    files, uses = (
        json.dumps(names, indent=4, ensure_ascii=False)
        for names in (family.files, sorted(family.uses))
    )
    return f"\n[families.{json.dumps(name)}]\nfiles = {files}\nuses = {uses}\n"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("family")
    parser.add_argument("tokenizer", help="a file, a folder or hub:owner/name")
    parser.add_argument("--name", help="by which the file is published")
    try:
        main(**vars(parser.parse_args()))
    except TokparityError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
