# yaml-language-server: $schema=../../schemas/cases.schema.json
# ByteLevel and Metaspace, which rewrite spaces. Each model gives one token for each piece.
format: 1
tokenizer:
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: true}
  model:
    type: WordLevel
    unk_token: "?"
    vocab: ["?", "a", "Ġb", ",", "Ġ", "Ġc", "it", "'s", "ĠIT", "'", "S", "Ġwe", "'ll", "ĉ", "Ċ",
      "ĠĠ", "ĊĊ", "čĊ", "12", "Ġ3Â²", "Ã©", "Ġä¸Ń", "ðŁĺĢ", "e", "Ìģ", "b", "Âł", "Âħ", "Ġï»¿", "o",
      "Ĝ", "ĀġÂŃ", "á²ī", "'d", "à¢ı'", "s", "Ġa"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-level-words
    rule: byte-level.use-regex
    text: "a b,  c"
    expect:
      ids: [1, 2, 3, 4, 5]
      tokens: ["a", "Ġb", ",", "Ġ", "Ġc"]
      offsets: [[0, 1], [1, 3], [3, 4], [4, 5], [5, 7]]
      word_ids: [0, 1, 2, 3, 4]
  - id: byte-level-contractions
    rule: byte-level.contractions
    text: "it's IT'S we'll"
    expect:
      ids: [6, 7, 8, 9, 10, 11, 12]
      tokens: ["it", "'s", "ĠIT", "'", "S", "Ġwe", "'ll"]
      offsets: [[0, 2], [2, 4], [4, 7], [7, 8], [8, 9], [9, 12], [12, 15]]
      word_ids: [0, 1, 2, 3, 4, 5, 6]
  - id: byte-level-tab-before-contraction
    rule: byte-level.contractions
    text: "\t's"
    expect: {ids: [13, 7], tokens: ["ĉ", "'s"], offsets: [[0, 1], [1, 3]], word_ids: [0, 1]}
  - id: byte-level-newline-before-contraction
    rule: byte-level.contractions
    text: "\n's"
    expect: {ids: [14, 7], tokens: ["Ċ", "'s"], offsets: [[0, 1], [1, 3]], word_ids: [0, 1]}
  - id: byte-level-trailing-spaces
    rule: byte-level.space-runs
    text: "a  "
    expect: {ids: [1, 15], tokens: ["a", "ĠĠ"], offsets: [[0, 1], [1, 3]], word_ids: [0, 1]}
  - id: byte-level-line-ends
    rule: byte-level.space-runs
    text: "a\n\n b\r\n"
    expect:
      ids: [1, 16, 2, 17]
      tokens: ["a", "ĊĊ", "Ġb", "čĊ"]
      offsets: [[0, 1], [1, 3], [3, 5], [5, 7]]
      word_ids: [0, 1, 2, 3]
  - id: byte-level-numbers
    rule: byte-level.classes
    text: "a12 3²"
    expect:
      ids: [1, 18, 19]
      tokens: ["a", "12", "Ġ3Â²"]
      offsets: [[0, 1], [1, 3], [3, 6]]
      word_ids: [0, 1, 2]
  - id: byte-level-multibyte
    rule: byte-level.alphabet
    text: "é 中😀"
    expect:
      ids: [20, 21, 22]
      tokens: ["Ã©", "Ġä¸Ń", "ðŁĺĢ"]
      offsets: [[0, 1], [1, 3], [3, 4]]
      word_ids: [0, 1, 2]
  - id: byte-level-marks-are-not-letters
    rule: byte-level.classes
    text: "e\u0301b"
    expect:
      ids: [23, 24, 25]
      tokens: ["e", "Ìģ", "b"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 1, 2]
  - id: byte-level-unicode-spaces
    rule: byte-level.white-space
    text: "a \u00a0b \u0085'"
    expect:
      ids: [1, 4, 26, 25, 4, 27, 9]
      tokens: ["a", "Ġ", "Âł", "b", "Ġ", "Âħ", "'"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7]]
      word_ids: [0, 1, 2, 3, 4, 5, 6]
  - id: byte-level-not-spaces
    rule: byte-level.white-space
    text: " \ufeffo\u001c "
    expect:
      ids: [28, 29, 30, 4]
      tokens: ["Ġï»¿", "o", "Ĝ", "Ġ"]
      offsets: [[0, 2], [2, 3], [3, 4], [4, 5]]
      word_ids: [0, 1, 2, 3]
  - id: byte-level-gaps-in-the-alphabet
    rule: byte-level.alphabet
    text: "\u0000\u007f\u00ad"
    expect: {ids: [31], tokens: ["ĀġÂŃ"], offsets: [[0, 3]], word_ids: [0]}
  - id: byte-level-unicode-16
    rule: byte-level.unicode-version
    text: "\u1c89'd\u088f's"
    expect:
      ids: [32, 33, 34, 35]
      tokens: ["á²ī", "'d", "à¢ı'", "s"]
      offsets: [[0, 1], [1, 3], [3, 5], [5, 6]]
      word_ids: [0, 1, 2, 3]
  - id: byte-level-alone
    rule: byte-level.use-regex
    op: pre_tokenize
    text: "é a"
    expect: {pieces: ["Ã©", "Ġa"], piece_offsets: [[0, 1], [1, 3]]}
---
rule: byte-level.prefix-space
tokenizer:
  added_tokens: ["<s>"]
  pre_tokenizer: {type: ByteLevel, add_prefix_space: true, trim_offsets: false, use_regex: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "Ġa", "Ġb", "Ġ", "Ċ", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-level-prefix
    text: "a b"
    expect: {ids: [1, 2], tokens: ["Ġa", "Ġb"], offsets: [[0, 1], [1, 3]], word_ids: [0, 1]}
  - id: byte-level-prefix-already-there
    text: " a"
    expect: {ids: [1], tokens: ["Ġa"], offsets: [[0, 2]], word_ids: [0]}
  - id: byte-level-prefix-before-other-space
    text: "\na"
    expect:
      ids: [3, 4, 5]
      tokens: ["Ġ", "Ċ", "a"]
      offsets: [[0, 1], [0, 1], [1, 2]]
      word_ids: [0, 1, 2]
  - id: byte-level-prefix-empty
    text: ""
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
  - id: byte-level-prefix-after-added-token
    rule: byte-level.prefix-each-piece
    text: "a<s>b"
    expect:
      ids: [1, 6, 2]
      tokens: ["Ġa", "<s>", "Ġb"]
      offsets: [[0, 1], [1, 4], [4, 5]]
      word_ids: [0, 1, 2]
  - id: byte-level-prefix-pretokenized
    rule: pipeline.pretokenized
    text: ["a", "b"]
    is_pretokenized: true
    expect: {ids: [1, 2], tokens: ["Ġa", "Ġb"], offsets: [[0, 1], [0, 1]], word_ids: [0, 1]}
---
rule: byte-level.use-regex
tokenizer:
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "aĠb's"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-level-without-regex
    text: "a b's"
    expect: {ids: [1], tokens: ["aĠb's"], offsets: [[0, 5]], word_ids: [0]}
---
rule: byte-level.prefix-each-piece
tokenizer:
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: Digits, individual_digits: true}
      - {type: ByteLevel, add_prefix_space: true, trim_offsets: false, use_regex: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "Ġa", "Ġ1", "Ġ2"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-level-prefix-each-piece
    text: "a12"
    expect:
      ids: [1, 2, 3]
      tokens: ["Ġa", "Ġ1", "Ġ2"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 1, 2]
---
rule: metaspace.prefix
tokenizer:
  added_tokens: ["<s>"]
  pre_tokenizer: {type: Metaspace, replacement: "▁", prepend_scheme: always, split: true}
  model:
    type: WordLevel
    unk_token: "?"
    vocab: ["?", "▁a", "▁b", "▁", "▁a\tb\u00a0c", "▁c", "▁é"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-always
    text: "a b"
    expect: {ids: [1, 2], tokens: ["▁a", "▁b"], offsets: [[0, 1], [1, 3]], word_ids: [0, 1]}
  - id: metaspace-always-leading-space
    text: " a"
    expect: {ids: [1], tokens: ["▁a"], offsets: [[0, 2]], word_ids: [0]}
  - id: metaspace-always-runs
    rule: metaspace.split
    text: "a  b "
    expect:
      ids: [1, 3, 2, 3]
      tokens: ["▁a", "▁", "▁b", "▁"]
      offsets: [[0, 1], [1, 2], [2, 4], [4, 5]]
      word_ids: [0, 1, 2, 3]
  - id: metaspace-always-marker-in-text
    rule: metaspace.split
    text: "▁a▁b"
    expect: {ids: [1, 2], tokens: ["▁a", "▁b"], offsets: [[0, 2], [2, 4]], word_ids: [0, 1]}
  - id: metaspace-always-only-u0020
    rule: metaspace.spaces
    text: "a\tb\u00a0c"
    expect: {ids: [4], tokens: ["▁a\tb\u00a0c"], offsets: [[0, 5]], word_ids: [0]}
  - id: metaspace-always-only-space
    text: " "
    expect: {ids: [3], tokens: ["▁"], offsets: [[0, 1]], word_ids: [0]}
  - id: metaspace-always-empty
    text: ""
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
  - id: metaspace-always-after-added-token
    rule: metaspace.always
    text: "a<s>b <s> c"
    expect:
      ids: [1, 7, 2, 3, 7, 5]
      tokens: ["▁a", "<s>", "▁b", "▁", "<s>", "▁c"]
      offsets: [[0, 1], [1, 4], [4, 5], [5, 6], [6, 9], [9, 11]]
      word_ids: [0, 1, 2, 3, 4, 5]
  - id: metaspace-always-alone
    op: pre_tokenize
    text: "é b"
    expect: {pieces: ["▁é", "▁b"], piece_offsets: [[0, 1], [1, 3]]}
---
rule: metaspace.first
tokenizer:
  added_tokens: ["<s>"]
  pre_tokenizer: {type: Metaspace, replacement: "▁", prepend_scheme: first, split: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "▁a", "▁b", "c", "a", "▁c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-first
    text: "a b<s>c"
    expect:
      ids: [1, 2, 6, 3]
      tokens: ["▁a", "▁b", "<s>", "c"]
      offsets: [[0, 1], [1, 3], [3, 6], [6, 7]]
      word_ids: [0, 1, 2, 3]
  - id: metaspace-first-starts-with-added-token
    text: "<s>a"
    expect: {ids: [6, 4], tokens: ["<s>", "a"], offsets: [[0, 3], [3, 4]], word_ids: [0, 1]}
  - id: metaspace-first-pair
    text: "a"
    pair: "c"
    expect:
      ids: [1, 5]
      tokens: ["▁a", "▁c"]
      offsets: [[0, 1], [0, 1]]
      type_ids: [0, 1]
      word_ids: [0, 0]
      sequence_ids: [0, 1]
  - id: metaspace-first-pretokenized
    text: ["a", "c"]
    is_pretokenized: true
    expect: {ids: [1, 5], tokens: ["▁a", "▁c"], offsets: [[0, 1], [0, 1]], word_ids: [0, 1]}
---
rule: metaspace.first-by-offset
note: "The first piece is the one at offset 0 of the original text."
tokenizer:
  normalizer: {type: Strip, strip_left: true, strip_right: false}
  pre_tokenizer: {type: Metaspace, replacement: "▁", prepend_scheme: first, split: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-first-after-removed-start
    text: " a"
    expect: {ids: [1], tokens: ["a"], offsets: [[1, 2]], word_ids: [0]}
---
rule: metaspace.first
tokenizer:
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: WhitespaceSplit}
      - {type: Metaspace, replacement: "▁", prepend_scheme: first, split: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "▁a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-first-after-splitter
    text: "a b"
    expect: {ids: [1, 2], tokens: ["▁a", "b"], offsets: [[0, 1], [2, 3]], word_ids: [0, 1]}
---
rule: metaspace.never
tokenizer:
  pre_tokenizer: {type: Metaspace, replacement: "▁", prepend_scheme: never, split: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "▁b", "▁a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-never
    text: "a b"
    expect: {ids: [1, 2], tokens: ["a", "▁b"], offsets: [[0, 1], [1, 3]], word_ids: [0, 1]}
  - id: metaspace-never-leading-space
    text: " a"
    expect: {ids: [3], tokens: ["▁a"], offsets: [[0, 2]], word_ids: [0]}
---
rule: metaspace.split
tokenizer:
  pre_tokenizer: {type: Metaspace, replacement: "▁", prepend_scheme: always, split: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "▁a▁b▁▁c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-without-split
    text: "a b  c"
    expect: {ids: [1], tokens: ["▁a▁b▁▁c"], offsets: [[0, 6]], word_ids: [0]}
---
rule: metaspace.spaces
tokenizer:
  pre_tokenizer: {type: Metaspace, replacement: _, prepend_scheme: always, split: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "_a", "_b", "_c▁"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-other-marker
    text: "a b_c▁"
    expect:
      ids: [1, 2, 3]
      tokens: ["_a", "_b", "_c▁"]
      offsets: [[0, 1], [1, 3], [3, 6]]
      word_ids: [0, 1, 2]
---
rule: metaspace.always
tokenizer:
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: WhitespaceSplit}
      - {type: Metaspace, replacement: "▁", prepend_scheme: always, split: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "▁a", "▁b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-after-whitespace-split
    text: "a \t b"
    expect: {ids: [1, 2], tokens: ["▁a", "▁b"], offsets: [[0, 1], [4, 5]], word_ids: [0, 1]}
---
rule: byte-level.prefix-each-piece
note: "Both prefixes are added."
tokenizer:
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: Metaspace, replacement: "▁", prepend_scheme: always, split: true}
      - {type: ByteLevel, add_prefix_space: true, trim_offsets: false, use_regex: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "Ġâĸģ", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-then-byte-level
    text: "a"
    expect: {ids: [1, 2], tokens: ["Ġâĸģ", "a"], offsets: [[0, 1], [0, 1]], word_ids: [0, 1]}
---
rule: metaspace.first-by-offset
tokenizer:
  normalizer: {type: BertNormalizer, clean_text: true, handle_chinese_chars: false, strip_accents: false, lowercase: false}
  pre_tokenizer: {type: Metaspace, replacement: "▁", prepend_scheme: first, split: false}
  model: {type: WordLevel, vocab: ["[UNK]", "a", "▁a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-first-is-lost-with-a-cleaned-control
    note: "`first` asks for offset 0 in the original text, and the normalizer has removed that character."
    text: "\x01a"
    expect: {ids: [1], tokens: ["a"], offsets: [[1, 2]], word_ids: [0]}
---
tokenizer: fixture:t5-unigram
sha256: bedf5bd2070fd7d1d4291cf9566344b5f3fd07655ad7cf8c2f875f1fb490f59a
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-no-piece-in-white-space
    rule: metaspace.no-piece
    text: "\t\n"
    add_special_tokens: false
    fields: [ids]
    expect: {ids: []}
  - id: metaspace-no-piece-beside-an-added-token
    rule: metaspace.no-piece
    text: "\t<pad>  "
    add_special_tokens: false
    fields: [ids]
    expect: {ids: [0]}
