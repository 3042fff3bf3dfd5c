# yaml-language-server: $schema=../../schemas/cases.schema.json
# The regex dialect, which is Oniguruma's. Each model gives one token for each piece.
format: 1
rule: regex.line-anchors
note: "$ matches before each LF."
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "a$"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "\na\r\n"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-dollar-per-line
    text: "a\na\r\na"
    expect:
      ids: [1, 2, 1]
      tokens: ["a", "\na\r\n", "a"]
      offsets: [[0, 1], [1, 5], [5, 6]]
      word_ids: [0, 1, 2]
---
rule: regex.line-anchors
note: "^ does not match after a final newline."
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\n^'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "\n", "b\n"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-caret-after-last-newline
    text: "a\nb\n"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "\n", "b\n"]
      offsets: [[0, 1], [1, 2], [2, 4]]
      word_ids: [0, 1, 2]
---
note: '\Z also matches before a final newline.'
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\Aa|b\Z|c\z'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "\na", "b", "\n", "c\n", "c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-text-anchors
    rule: regex.final-line-feed
    text: "a\nab\n"
    expect:
      ids: [1, 2, 3, 4]
      tokens: ["a", "\na", "b", "\n"]
      offsets: [[0, 1], [1, 3], [3, 4], [4, 5]]
      word_ids: [0, 1, 2, 3]
  - id: regex-text-anchors-end
    rule: regex.text-anchors
    text: "c\nc"
    expect: {ids: [5, 6], tokens: ["c\n", "c"], offsets: [[0, 2], [2, 3]], word_ids: [0, 1]}
---
rule: regex.dot
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: ".+"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a\rb", "\n", "c\u2028"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-dot
    text: "a\rb\nc\u2028"
    expect:
      ids: [1, 2, 3]
      tokens: ["a\rb", "\n", "c\u2028"]
      offsets: [[0, 3], [3, 4], [4, 6]]
      word_ids: [0, 1, 2]
---
rule: regex.dot-all-flag
note: "m lets the dot match a newline."
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "(?m:a.b)"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "x", "a\nb"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-m-flag
    text: "xa\nb"
    expect: {ids: [1, 2], tokens: ["x", "a\nb"], offsets: [[0, 1], [1, 4]], word_ids: [0, 1]}
---
rule: regex.hex-digit
note: '\h is a hex digit, not a blank.'
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\h+'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "x", "aF1", " g"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-hex-class
    text: "xaF1 g"
    expect:
      ids: [1, 2, 3]
      tokens: ["x", "aF1", " g"]
      offsets: [[0, 1], [1, 4], [4, 6]]
      word_ids: [0, 1, 2]
---
rule: regex.repeated-repeats
note: "{1,3}+ repeats the group, and is not possessive."
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\d{1,3}+'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "12345", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-interval-plus
    text: "12345a"
    expect: {ids: [1, 2], tokens: ["12345", "a"], offsets: [[0, 5], [5, 6]], word_ids: [0, 1]}
---
rule: regex.repeated-repeats
note: "{2}? makes the group optional, and is not lazy."
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "ax{2}?"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "-", "a", "axx"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-interval-question
    text: "-a-axx"
    expect:
      ids: [1, 2, 1, 3]
      tokens: ["-", "a", "-", "axx"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 6]]
      word_ids: [0, 1, 2, 3]
---
rule: regex.repeats
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "xa{,2}"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "xaa", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-open-interval
    text: "xaaa"
    expect: {ids: [1, 2], tokens: ["xaa", "a"], offsets: [[0, 3], [3, 4]], word_ids: [0, 1]}
---
rule: regex.possessive
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "a++a|b?+c"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "aax", "bc", "x"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-possessive
    text: "aaxbcx"
    expect:
      ids: [1, 2, 3]
      tokens: ["aax", "bc", "x"]
      offsets: [[0, 3], [3, 5], [5, 6]]
      word_ids: [0, 1, 2]
---
rule: regex.lazy
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "<.+?>"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "<a>", "b", "<c>"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-lazy
    text: "<a>b<c>"
    expect:
      ids: [1, 2, 3]
      tokens: ["<a>", "b", "<c>"]
      offsets: [[0, 3], [3, 4], [4, 7]]
      word_ids: [0, 1, 2]
---
rule: regex.possessive
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "(?>a|ab)c"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "abc ", "ac"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-atomic-group
    text: "abc ac"
    expect: {ids: [1, 2], tokens: ["abc ", "ac"], offsets: [[0, 4], [4, 6]], word_ids: [0, 1]}
---
rule: regex.first-alternative
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "a|ab"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-first-alternative-wins
    text: "ab"
    expect: {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 1]}
---
rule: regex.empty-matches
note: "No longer match is tried where an empty one was found."
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "|ab"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "x", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-no-retry-after-empty
    text: "xab"
    expect:
      ids: [1, 2, 3]
      tokens: ["x", "a", "b"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 1, 2]
---
rule: regex.long-folds
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "(?i:ss|st)"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "ß", "b", "ﬆ"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-multi-character-fold
    text: "aßbﬆ"
    expect:
      ids: [1, 2, 3, 4]
      tokens: ["a", "ß", "b", "ﬆ"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 1, 2, 3]
---
rule: regex.ignore-case
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "(?i:i)"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "xİxıx", "I"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-dotted-i
    text: "xİxıxI"
    expect: {ids: [1, 2], tokens: ["xİxıx", "I"], offsets: [[0, 5], [5, 6]], word_ids: [0, 1]}
---
rule: regex.ignore-case
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "(?i)k"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "x", "\u212a", "K"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-kelvin
    text: "x\u212axK"
    expect:
      ids: [1, 2, 1, 3]
      tokens: ["x", "\u212a", "x", "K"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 1, 2, 3]
---
rule: regex.property-minds-case
note: "The flag does not reach a property."
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '(?i)\p{Lu}'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "ab", "C"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-ignore-case-property
    text: "abC"
    expect: {ids: [1, 2], tokens: ["ab", "C"], offsets: [[0, 2], [2, 3]], word_ids: [0, 1]}
---
rule: regex.flag-scope
note: "The flag takes the rest of the pattern into its group: a(?i:b|c)."
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "a(?i)b|c"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "xcx", "aC", "x"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-inline-flag-scope
    text: "xcxaCx"
    expect:
      ids: [1, 2, 3]
      tokens: ["xcx", "aC", "x"]
      offsets: [[0, 3], [3, 5], [5, 6]]
      word_ids: [0, 1, 2]
---
rule: regex.property-needs-braces
note: '\pL is the text pL.'
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\pL'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "xa", "pL", "x"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-one-letter-property
    text: "xapLx"
    expect:
      ids: [1, 2, 3]
      tokens: ["xa", "pL", "x"]
      offsets: [[0, 2], [2, 4], [4, 5]]
      word_ids: [0, 1, 2]
---
rule: regex.nested-classes
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "[a[bc]]+"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "x", "abc", "]"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-nested-class
    text: "xabc]"
    expect:
      ids: [1, 2, 3]
      tokens: ["x", "abc", "]"]
      offsets: [[0, 1], [1, 4], [4, 5]]
      word_ids: [0, 1, 2]
---
rule: regex.intersection
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "[a-c&&[^b]]"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b", "c", "&"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-intersection-in-class
    text: "abc&"
    expect:
      ids: [1, 2, 3, 4]
      tokens: ["a", "b", "c", "&"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 1, 2, 3]
---
rule: regex.no-class-difference
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "[a-c--b]"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "x", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-no-class-subtraction
    text: "xbx"
    expect:
      ids: [1, 2, 1]
      tokens: ["x", "b", "x"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 1, 2]
---
rule: regex.posix-classes
note: "They are not confined to ASCII."
tokenizer:
  pre_tokenizer:
    type: Split
    pattern: {Regex: "[[:alpha:]]+|[[:digit:]]+"}
    behavior: Isolated
    invert: false
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "-", "éa", "٣1"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-posix-classes
    text: "-éa-٣1-"
    expect:
      ids: [1, 2, 1, 3, 1]
      tokens: ["-", "éa", "-", "٣1", "-"]
      offsets: [[0, 1], [1, 3], [3, 4], [4, 6], [6, 7]]
      word_ids: [0, 1, 2, 3, 4]
---
rule: regex.posix-classes
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "[[:punct:]]"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "$", "b", "¿", "c", "€", "d"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-posix-punct
    text: "a$b¿c€d"
    expect:
      ids: [1, 2, 3, 4, 5, 6, 7]
      tokens: ["a", "$", "b", "¿", "c", "€", "d"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7]]
      word_ids: [0, 1, 2, 3, 4, 5, 6]
---
rule: regex.space
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\s'}, behavior: Isolated, invert: false}
  model:
    type: WordLevel
    unk_token: "?"
    vocab: ["?", "a", "\u0085", "b", "\u00a0", "c", "a\u180e\u001c\ufeffb"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-space
    text: "a\u0085b\u00a0c"
    expect:
      ids: [1, 2, 3, 4, 5]
      tokens: ["a", "\u0085", "b", "\u00a0", "c"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5]]
      word_ids: [0, 1, 2, 3, 4]
  - id: regex-space-not
    text: "a\u180e\u001c\ufeffb"
    expect: {ids: [6], tokens: ["a\u180e\u001c\ufeffb"], offsets: [[0, 5]], word_ids: [0]}
---
rule: regex.word
note: '\w takes ² and not U+200D.'
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\w+'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "-", "a²\u0301", "-\u200d-"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-word
    text: "-a²\u0301-\u200d-"
    expect:
      ids: [1, 2, 3]
      tokens: ["-", "a²\u0301", "-\u200d-"]
      offsets: [[0, 1], [1, 4], [4, 7]]
      word_ids: [0, 1, 2]
---
rule: regex.word
note: 'In a class, \w does not take ².'
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '[\w]+'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "-", "a", "²-"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-word-in-class
    text: "-a²-"
    expect:
      ids: [1, 2, 3]
      tokens: ["-", "a", "²-"]
      offsets: [[0, 1], [1, 2], [2, 4]]
      word_ids: [0, 1, 2]
---
rule: regex.digit
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\d+'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "1٣", "²"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-digit
    text: "a1٣²"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "1٣", "²"]
      offsets: [[0, 1], [1, 3], [3, 4]]
      word_ids: [0, 1, 2]
---
rule: regex.word
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\ba'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "ba éa ", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-word-boundary
    text: "ba éa a"
    expect: {ids: [1, 2], tokens: ["ba éa ", "a"], offsets: [[0, 6], [6, 7]], word_ids: [0, 1]}
---
rule: regex.scripts
note: "Script, not Script_Extensions."
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\p{Han}+'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "中", "、", "文々", "あ"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-script
    text: "中、文々あ"
    expect:
      ids: [1, 2, 3, 4]
      tokens: ["中", "、", "文々", "あ"]
      offsets: [[0, 1], [1, 2], [2, 4], [4, 5]]
      word_ids: [0, 1, 2, 3]
---
rule: regex.properties
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\P{L}\p{^N}'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "1b", " 2"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-negated-properties
    text: "a1b 2"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "1b", " 2"]
      offsets: [[0, 1], [1, 3], [3, 5]]
      word_ids: [0, 1, 2]
---
rule: regex.unicode-version
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\p{L}+'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a\u1c89", "\u088f", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-letters-of-unicode-16
    text: "a\u1c89\u088fb"
    expect:
      ids: [1, 2, 3]
      tokens: ["a\u1c89", "\u088f", "b"]
      offsets: [[0, 2], [2, 3], [3, 4]]
      word_ids: [0, 1, 2]
---
rule: regex.unicode-version
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\p{N}+'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "1\U00010d40", "\U00011de0"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-numbers-of-unicode-16
    text: "1\U00010d40\U00011de0"
    expect:
      ids: [1, 2]
      tokens: ["1\U00010d40", "\U00011de0"]
      offsets: [[0, 2], [2, 3]]
      word_ids: [0, 1]
---
rule: regex.code-points
tokenizer:
  pre_tokenizer:
    type: Split
    pattern: {Regex: '\x{4e2d}|\u00e9'}
    behavior: Isolated
    invert: false
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "中", "b", "é"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-code-point-escapes
    text: "a中bé"
    expect:
      ids: [1, 2, 3, 4]
      tokens: ["a", "中", "b", "é"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 1, 2, 3]
---
rule: regex.byte-escapes
note: '\xNN is a byte of UTF-8.'
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\xC3\xA9'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "é", "Ã©"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-utf8-escapes
    text: "aéÃ©"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "é", "Ã©"]
      offsets: [[0, 1], [1, 2], [2, 4]]
      word_ids: [0, 1, 2]
---
rule: regex.unknown-escapes
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\U0001F600'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a😀b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-no-capital-u-escape
    text: "a😀b"
    expect: {ids: [1], tokens: ["a😀b"], offsets: [[0, 3]], word_ids: [0]}
---
rule: regex.backreferences
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '(?<n>.)\k<n>'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "bb", "c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-named-backreference
    text: "abbc"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "bb", "c"]
      offsets: [[0, 1], [1, 3], [3, 4]]
      word_ids: [0, 1, 2]
---
rule: regex.look-behind
tokenizer:
  pre_tokenizer:
    type: Split
    pattern: {Regex: "(?<=a)b|(?<!a)c"}
    behavior: Isolated
    invert: false
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b", "ac ", "c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-lookbehind
    text: "abac c"
    expect:
      ids: [1, 2, 3, 4]
      tokens: ["a", "b", "ac ", "c"]
      offsets: [[0, 1], [1, 2], [2, 5], [5, 6]]
      word_ids: [0, 1, 2, 3]
---
rule: regex.graphemes
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\X'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "e\u0301", "\r\n", "🇫🇷"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-grapheme
    text: "e\u0301\r\n🇫🇷"
    expect:
      ids: [1, 2, 3]
      tokens: ["e\u0301", "\r\n", "🇫🇷"]
      offsets: [[0, 2], [2, 4], [4, 6]]
      word_ids: [0, 1, 2]
---
rule: regex.line-breaks
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\R'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "\r\n", "b", "\u0085"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-linebreak
    text: "a\r\nb\u0085"
    expect:
      ids: [1, 2, 3, 4]
      tokens: ["a", "\r\n", "b", "\u0085"]
      offsets: [[0, 1], [1, 3], [3, 4], [4, 5]]
      word_ids: [0, 1, 2, 3]
---
rule: regex.comments
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "(?x) a b # c"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "x", "ab"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-extended
    text: "xabx"
    expect:
      ids: [1, 2, 1]
      tokens: ["x", "ab", "x"]
      offsets: [[0, 1], [1, 3], [3, 4]]
      word_ids: [0, 1, 2]
---
rule: regex.dot-all-flag
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "(?s:a)"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-refuses-s-flag
    op: load
    expect: refused
---
rule: regex.named-groups
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "(?P<n>a)"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-refuses-python-group
    op: load
    expect: refused
---
rule: regex.byte-escapes
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\xe9'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-refuses-latin1-escape
    op: load
    expect: refused
---
rule: regex.malformed
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\p{Nope}'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-refuses-unknown-property
    op: load
    expect: refused
---
rule: regex.malformed
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "(a"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-refuses-unclosed-group
    op: load
    expect: refused
---
rule: regex.look-ahead
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: "a(?=b)|c(?!b)"}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "_", "b", "a", "c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-look-ahead-alone
    text: "abacbc"
    fields: [ids]
    expect: {ids: [1, 2, 3, 4, 2, 1]}
---
rule: regex.look-behind
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: "(?<=a|bc)x"}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "_", "b", "c", "x"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-look-behind-of-varying-width
    text: "axbcxcx"
    fields: [ids]
    expect: {ids: [1, 2, 3, 4, 2, 4, 5]}
---
rule: regex.property-names
tokenizer:
  normalizer:
    type: Replace
    pattern: {Regex: '\p{uppercase-LETTER}|\p{White Space}'}
    content: "_"
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "_", "c", "B", " "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-property-names
    text: "aB c"
    fields: [ids]
    expect: {ids: [1, 2, 2, 3]}
---
rule: regex.match-start
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: '\Ga'}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "_", "b", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-match-start-of-the-search
    text: "aaba"
    fields: [ids]
    expect: {ids: [1, 1, 2, 3]}
---
rule: regex.match-start
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: 'a\Kb'}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "_", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-match-start-moved
    text: "abb"
    fields: [ids]
    expect: {ids: [1, 2, 3]}
---
rule: regex.line-breaks
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: 'a\N|b\O'}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "\n", "_", "b", "x"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-line-breaks-or-not
    text: "a\nb\nax"
    fields: [ids]
    expect: {ids: [1, 2, 3, 3]}
---
rule: regex.odd-counts
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: "x{3,1}"}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "_", "a", "x"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-odd-counts-reversed
    text: "xxxxa"
    fields: [ids]
    expect: {ids: [1, 1, 2]}
---
rule: regex.odd-counts
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: "x{,}"}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "x", "_", "{", ",", "}"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-odd-counts-empty
    text: "xx{,}"
    fields: [ids]
    expect: {ids: [1, 2]}
---
rule: regex.blocks
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: '\p{InBasicLatin}'}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "é", "_", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-blocks
    text: "éa"
    fields: [ids]
    expect: {ids: [1, 2]}
---
rule: regex.blocks
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: '\p{sc=Han}'}, content: "_"}
  model: {type: BPE, vocab: ["a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-blocks-but-no-keys
    op: load
    expect: refused
---
rule: regex.octal-and-control
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: '\101|\cA'}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "x", "_", "A", "\u0001"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-octal-and-control
    text: "xA\u0001"
    fields: [ids]
    expect: {ids: [1, 2, 2]}
---
rule: regex.ascii-flags
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: '(?W)\w'}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "é", "_", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-ascii-flags
    text: "éa"
    fields: [ids]
    expect: {ids: [1, 2]}
---
rule: regex.unknown-escapes
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: '\i|\<'}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "_", "i", "<"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-unknown-escapes-are-literal
    text: "ai<"
    fields: [ids]
    expect: {ids: [1, 2, 2]}
---
rule: regex.named-groups
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: '(?<n>a)\1'}, content: "_"}
  model: {type: BPE, vocab: ["a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-named-groups-beside-a-number
    op: load
    expect: refused
---
rule: regex.intersection
tokenizer:
  normalizer: {type: Replace, pattern: {Regex: "[a-c&&[^b]]"}, content: "_"}
  model: {type: BPE, unk_token: "?", vocab: ["?", "_", "b", "&", "a", "c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-intersection-alone
    text: "abc&"
    fields: [ids]
    expect: {ids: [1, 2, 1, 3]}
