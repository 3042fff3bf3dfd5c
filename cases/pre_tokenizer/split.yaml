# yaml-language-server: $schema=../../schemas/cases.schema.json
# Split's behaviours. Each model gives one token for each piece.
format: 1
rule: split.isolated
tokenizer:
  pre_tokenizer: {type: Split, pattern: {String: "-"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "-", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-isolated
    text: "-a--b-"
    expect:
      ids: [1, 2, 1, 1, 3, 1]
      tokens: ["-", "a", "-", "-", "b", "-"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6]]
      word_ids: [0, 1, 2, 3, 4, 5]
  - id: split-isolated-only-matches
    text: "--"
    expect: {ids: [1, 1], tokens: ["-", "-"], offsets: [[0, 1], [1, 2]], word_ids: [0, 1]}
---
rule: split.invert
tokenizer:
  pre_tokenizer: {type: Split, pattern: {String: "-"}, behavior: Isolated, invert: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "-", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-inverted-isolated
    text: "-a--b"
    expect:
      ids: [1, 2, 1, 1, 3]
      tokens: ["-", "a", "-", "-", "b"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5]]
      word_ids: [0, 1, 2, 3, 4]
---
rule: split.removed
tokenizer:
  pre_tokenizer: {type: Split, pattern: {String: "-"}, behavior: Removed, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-removed
    text: "-a--b-"
    expect: {ids: [1, 2], tokens: ["a", "b"], offsets: [[1, 2], [4, 5]], word_ids: [0, 1]}
  - id: split-removed-only-matches
    text: "--"
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
---
rule: split.invert
tokenizer:
  pre_tokenizer: {type: Split, pattern: {String: "-"}, behavior: Removed, invert: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "-"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-inverted-removed
    text: "-a--b"
    expect:
      ids: [1, 1, 1]
      tokens: ["-", "-", "-"]
      offsets: [[0, 1], [2, 3], [3, 4]]
      word_ids: [0, 1, 2]
---
rule: split.merged-with-previous
tokenizer:
  pre_tokenizer: {type: Split, pattern: {String: "-"}, behavior: MergedWithPrevious, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "-", "a-", "b-"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-merged-with-previous
    text: "-a--b-"
    expect:
      ids: [1, 2, 1, 3]
      tokens: ["-", "a-", "-", "b-"]
      offsets: [[0, 1], [1, 3], [3, 4], [4, 6]]
      word_ids: [0, 1, 2, 3]
  - id: split-merged-with-previous-only-matches
    text: "--"
    expect: {ids: [1, 1], tokens: ["-", "-"], offsets: [[0, 1], [1, 2]], word_ids: [0, 1]}
---
rule: split.invert
tokenizer:
  pre_tokenizer: {type: Split, pattern: {String: "-"}, behavior: MergedWithPrevious, invert: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "-a", "-", "-b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-inverted-merged-with-previous
    text: "-a--b"
    expect:
      ids: [1, 2, 3]
      tokens: ["-a", "-", "-b"]
      offsets: [[0, 2], [2, 3], [3, 5]]
      word_ids: [0, 1, 2]
---
rule: split.merged-with-next
tokenizer:
  pre_tokenizer: {type: Split, pattern: {String: "-"}, behavior: MergedWithNext, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "-a", "-", "-b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-merged-with-next
    text: "-a--b-"
    expect:
      ids: [1, 2, 3, 2]
      tokens: ["-a", "-", "-b", "-"]
      offsets: [[0, 2], [2, 3], [3, 5], [5, 6]]
      word_ids: [0, 1, 2, 3]
  - id: split-merged-with-next-only-matches
    text: "--"
    expect: {ids: [2, 2], tokens: ["-", "-"], offsets: [[0, 1], [1, 2]], word_ids: [0, 1]}
---
rule: split.invert
tokenizer:
  pre_tokenizer: {type: Split, pattern: {String: "-"}, behavior: MergedWithNext, invert: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "-", "a-", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-inverted-merged-with-next
    text: "-a--b"
    expect:
      ids: [1, 2, 1, 3]
      tokens: ["-", "a-", "-", "b"]
      offsets: [[0, 1], [1, 3], [3, 4], [4, 5]]
      word_ids: [0, 1, 2, 3]
---
rule: split.contiguous
tokenizer:
  pre_tokenizer: {type: Split, pattern: {String: "-"}, behavior: Contiguous, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "-", "a", "--", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-contiguous
    text: "-a--b-"
    expect:
      ids: [1, 2, 3, 4, 1]
      tokens: ["-", "a", "--", "b", "-"]
      offsets: [[0, 1], [1, 2], [2, 4], [4, 5], [5, 6]]
      word_ids: [0, 1, 2, 3, 4]
  - id: split-contiguous-only-matches
    text: "--"
    expect: {ids: [3], tokens: ["--"], offsets: [[0, 2]], word_ids: [0]}
---
rule: split.invert
tokenizer:
  pre_tokenizer: {type: Split, pattern: {String: "-"}, behavior: Contiguous, invert: true}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "-", "a", "--", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-inverted-contiguous
    text: "-a--b"
    expect:
      ids: [1, 2, 3, 4]
      tokens: ["-", "a", "--", "b"]
      offsets: [[0, 1], [1, 2], [2, 4], [4, 5]]
      word_ids: [0, 1, 2, 3]
---
rule: split.string-is-literal
tokenizer:
  pre_tokenizer: {type: Split, pattern: {String: ".*"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", ".*", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-string-is-literal
    text: "a.*b"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", ".*", "b"]
      offsets: [[0, 1], [1, 3], [3, 4]]
      word_ids: [0, 1, 2]
---
rule: split.empty-matches
tokenizer:
  pre_tokenizer: {type: Split, pattern: {String: ""}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b", "é"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-empty-string
    text: "abé"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "b", "é"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 1, 2]
---
rule: split.empty-matches
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "a*"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "b", "aa", "c"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-empty-matches
    text: "baac"
    expect:
      ids: [1, 2, 3]
      tokens: ["b", "aa", "c"]
      offsets: [[0, 1], [1, 3], [3, 4]]
      word_ids: [0, 1, 2]
---
rule: split.empty-matches
tokenizer:
  pre_tokenizer:
    type: Split
    pattern: {Regex: "(?=[A-Z])"}
    behavior: MergedWithNext
    invert: false
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "Bc", "D"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-lookahead-only
    text: "aBcD"
    expect:
      ids: [1, 2, 3]
      tokens: ["a", "Bc", "D"]
      offsets: [[0, 1], [1, 3], [3, 4]]
      word_ids: [0, 1, 2]
---
rule: split.isolated
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "(a)(b)"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "x", "ab"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-groups-do-not-split
    text: "xabx"
    expect:
      ids: [1, 2, 1]
      tokens: ["x", "ab", "x"]
      offsets: [[0, 1], [1, 3], [3, 4]]
      word_ids: [0, 1, 2]
---
rule: split.sees-one-piece
note: "Each piece is searched alone, so anchors match at its ends."
tokenizer:
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: WhitespaceSplit}
      - {type: Split, pattern: {Regex: "^a"}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-anchors-in-pieces
    text: "ab ab"
    expect:
      ids: [1, 2, 1, 2]
      tokens: ["a", "b", "a", "b"]
      offsets: [[0, 1], [1, 2], [3, 4], [4, 5]]
      word_ids: [0, 1, 2, 3]
---
tokenizer:
  pre_tokenizer:
    type: Split
    pattern:
      Regex: '(?i:''s|''ll)|[^\r\n\p{L}\p{N}]?\p{L}+|\p{N}{1,3}| ?[^\s\p{L}\p{N}]+[\r\n]*|\s*[\r\n]+|\s+(?!\S)|\s+'
    behavior: Isolated
    invert: false
  model:
    type: WordLevel
    unk_token: "?"
    vocab: ["?", "I", "'LL", " it", "'ſ", "123", "45", " ", "6", "a", ".\r\n\n", " b", "(a", "\t"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-llama-style-contractions
    rule: regex.ignore-case
    text: "I'LL it'ſ"
    expect:
      ids: [1, 2, 3, 4]
      tokens: ["I", "'LL", " it", "'ſ"]
      offsets: [[0, 1], [1, 4], [4, 7], [7, 9]]
      word_ids: [0, 1, 2, 3]
  - id: split-llama-style-digits
    rule: regex.repeats
    text: "12345 6"
    expect:
      ids: [5, 6, 7, 8]
      tokens: ["123", "45", " ", "6"]
      offsets: [[0, 3], [3, 5], [5, 6], [6, 7]]
      word_ids: [0, 1, 2, 3]
  - id: split-llama-style-line-ends
    rule: regex.classes
    text: "a.\r\n\n  b"
    expect:
      ids: [9, 10, 7, 11]
      tokens: ["a", ".\r\n\n", " ", " b"]
      offsets: [[0, 1], [1, 5], [5, 6], [6, 8]]
      word_ids: [0, 1, 2, 3]
  - id: split-llama-style-leading-symbol
    rule: regex.classes
    text: "(a  b\t"
    expect:
      ids: [12, 7, 11, 13]
      tokens: ["(a", " ", " b", "\t"]
      offsets: [[0, 2], [2, 3], [3, 5], [5, 6]]
      word_ids: [0, 1, 2, 3]
---
rule: fixed-length.cuts
tokenizer:
  pre_tokenizer: {type: FixedLength, length: 1}
  model: {type: WordPiece, unk_token: "?", vocab: ["?", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: fixed-length-counts-an-astral-character-once
    text: "😀a"
    expect: {ids: [0, 1], tokens: ["?", "a"], offsets: [[0, 1], [1, 2]], word_ids: [0, 1]}
---
rule: pre-tokenizer-sequence.in-order
tokenizer:
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: Split, pattern: {String: "a"}, behavior: Contiguous, invert: false}
      - {type: Split, pattern: {String: "a"}, behavior: Isolated, invert: false}
  model: {type: BPE, vocab: ["a", "b", "aa"], merges: [["a", "a"]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: a-later-split-cuts-what-contiguous-joined, text: "aaba", expect: {ids: [0, 0, 1, 0], tokens: ["a", "a", "b", "a"], offsets: [[0, 1], [1, 2], [2, 3], [3, 4]], word_ids: [0, 1, 2, 3]}}
---
tokenizer:
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: Split, pattern: {Regex: '\p{N}{1,3}'}, behavior: Isolated, invert: false}
      - {type: Split, pattern: {Regex: '[一-龥぀-ゟ゠-ヿ]+'}, behavior: Isolated, invert: false}
  model:
    type: BPE
    vocab: ["a", "1", "中", "a1", "a中"]
    merges: [["a", "1"], ["a", "中"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: pre-tokenizer-sequence-has-each-split
    rule: pre-tokenizer-sequence.in-order
    text: "a1a中"
    fields: [ids]
    expect: {ids: [0, 1, 0, 2]}
---
tokenizer:
  pre_tokenizer: {type: Split, pattern: {String: " "}, behavior: Removed, invert: false}
  model:
    type: BPE
    vocab: ["a", "b", " ", "ab"]
    merges: [["a", "b"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-removed-at-spaces
    rule: split.removed
    text: " a  b ab"
    fields: [ids]
    expect: {ids: [0, 1, 3]}
