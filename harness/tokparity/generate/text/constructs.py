"""The constructs of Oniguruma's regexes, above all those that other engines read another way.

Some of the oddities are errors in Oniguruma.
"""

CHARACTERS = (
    *"aaabbcsA1 '-_é中😀ßİk",
    *(r"\.", r"\n", r"\t", r"\r", r"\-", r"\\", r"\x61", r"\x{4e2d}", r"\u00e9", r"\x{1F600}"),
)
CLASSES = (
    *(".", r"\s", r"\S", r"\d", r"\D", r"\w", r"\W", r"\h", r"\H"),
    *(rf"\p{{{name}}}" for name in ("L", "Lu", "Ll", "Lo", "Lt", "Lm", "M", "Mn", "N", "Nd")),
    *(rf"\p{{{name}}}" for name in ("P", "S", "Z", "C", "Han", "Latin", "Hiragana", "Cyrillic")),
    *(r"\P{L}", r"\p{^N}", r"\p{Alpha}", r"\p{Punct}", r"\p{Letter}", r"\p{Emoji}"),
)
SETS = (
    *("[ab]", "[a-c]", "[^a]", "[A-Z]", "[0-9]", "[a-zA-Z]", r"[^\s]", r"[\w-]", r"[^\w\s]"),
    *(r"[\r\n]", r"[^\r\n\p{L}\p{N}]", r"[\p{L}\p{M}]", r"[\s\S]", "[.,!?]", "[]a]", "[!-/:-@]"),
    *("[一-龥]", "[😀-🙏]", r"[\x00-\x1f]", r"[^\x00-\x7f]", r"[\u0300-\u036f]", r"[^\W\d]"),
    *("[a[bc]]", "[^a[0-9]]", "[a-c&&[^b]]", r"[\p{L}&&[^\p{Han}]]", r"[^(\s|[.,])]"),
    *(f"[[:{name}:]]" for name in ("alpha", "digit", "space", "punct", "upper", "alnum", "^word")),
)
ANCHORS = ("^", "$", r"\b", r"\B", r"\A", r"\z", r"\Z", r"\G")
ODDITIES = (
    *(r"\R", r"\X", r"\pL", r"a\Kb", "(?m:.)", "(?i:ss)", "(?i:st)", r"(?i)\p{Lu}", "a(?i)b|c"),
    *(r"(a|b)\1", r"(?<n>\w)\k<n>", "(?x) a b", "(?#c)a", "a{", "a{,}", "[a-c--b]", r"\N", r"\O"),
    *("(?s:.)", "(?P<n>a)", r"\U0001F600", r"\xe9", r"\xc3\xa9"),
    *("(", "[a", "*a", r"\p{Nope}", "[b-a]", "a{2,1}"),
)
# For patterns that are no regex. Some look like one.
LITERALS = (*" a-.▁\né中😀[A", "ab", "aa", "  ", "a+", "\\s")
BOUNDED = ("", "", "", "", "?", "{2}", "{1,3}", "{,2}", "??", "?+", "{2}?", "{1,2}?")
LOOPS = ("+", "+", "+", "*", "{2,}", "+?", "*?", "++", "*+", "{1,2}+")
GROUPS = ("(?:{})", "({})", "(?i:{})", "(?i:{})", "(?>{})")
LOOKS = ("(?={})", "(?!{})", "(?<={})", "(?<!{})")
