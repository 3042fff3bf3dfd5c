# yaml-language-server: $schema=../../schemas/cases.schema.json
# Pre-tokenizer faults from public bug reports. Each note says what went wrong there.
format: 1
rule: bert-pre-tokenizer.symbols
tokenizer:
  normalizer:
    type: BertNormalizer
    clean_text: true
    handle_chinese_chars: true
    strip_accents: null
    lowercase: true
  pre_tokenizer: {type: BertPreTokenizer}
  model: {type: WordPiece, vocab: ["[UNK]", "2", "^", "$", "€", "##€"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-keeps-symbols
    note: "Silently dropped symbol characters instead of splitting the ASCII ones and passing the others to WordPiece."
    source: "https://github.com/dotnet/machinelearning/issues/7725"
    text: "2^2$ 2€ ☂"
    expect:
      ids: [1, 2, 1, 3, 1, 5, 0]
      tokens: ["2", "^", "2", "$", "2", "##€", "[UNK]"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [5, 6], [6, 7], [8, 9]]
      word_ids: [0, 1, 2, 3, 4, 4, 5]
---
rule: pre-tokenizer-sequence.in-order
tokenizer:
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: Split, pattern: {Regex: '\p{N}{1,2}'}, behavior: Isolated, invert: false}
      - {type: Split, pattern: {Regex: '\p{L}+'}, behavior: Isolated, invert: false}
  model: {type: WordLevel, unk_token: "<unk>", vocab: ["<unk>", "12", "34", "5", "12345", "kg"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-every-step-of-a-sequence
    note: "Kept only the last Split of a Sequence."
    source: "https://github.com/microsoft/onnxruntime-extensions/pull/1059"
    text: "12345kg"
    expect:
      ids: [1, 2, 3, 5]
      tokens: ["12", "34", "5", "kg"]
      offsets: [[0, 2], [2, 4], [4, 5], [5, 7]]
      word_ids: [0, 1, 2, 3]
---
rule: split.string-is-literal
tokenizer:
  pre_tokenizer: {type: Split, pattern: {String: "[.]"}, behavior: Isolated, invert: false}
  model:
    type: BPE
    unk_token: "<unk>"
    vocab: ["<unk>", "a", "b", ".", "a.", "a.b"]
    merges: ["a .", "a. b"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: split-literal-that-never-matches
    note: "Ignored a top-level Split on a literal string and fell back to a built-in word regex."
    source: "https://github.com/microsoft/onnxruntime-extensions/pull/1045"
    text: "a.b"
    expect: {ids: [5], tokens: ["a.b"], offsets: [[0, 3]], word_ids: [0]}
---
rule: regex.nested-classes
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '[^\s[;:]]+'}, behavior: Isolated, invert: false}
  model:
    type: WordLevel
    unk_token: "<unk>"
    vocab: ["<unk>", "ab", "cd", "e", ";", " ", "ab;cd e"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-nested-character-class
    note: "Handed a pattern with a class nested in a class to an engine that does not nest them."
    source: "https://github.com/huggingface/transformers.js/issues/94"
    text: "ab;cd e"
    expect:
      ids: [1, 4, 2, 5, 3]
      tokens: ["ab", ";", "cd", " ", "e"]
      offsets: [[0, 2], [2, 3], [3, 5], [5, 6], [6, 7]]
      word_ids: [0, 1, 2, 3, 4]
---
rule: regex.intersection
tokenizer:
  pre_tokenizer:
    type: Split
    pattern: {Regex: '[\p{L}&&[^\p{Han}]]+'}
    behavior: Isolated
    invert: false
  model: {type: WordLevel, unk_token: "<unk>", vocab: ["<unk>", "go", "山", "on", "go山on"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-class-intersection
    note: "Used an engine that reads && inside a class as two literal ampersands."
    source: "https://github.com/crusoecloud/fastokens/commit/6999eb188a4d0e24702dd34b79711d3dd8d04d1d"
    text: "go山on"
    expect:
      ids: [1, 2, 3]
      tokens: ["go", "山", "on"]
      offsets: [[0, 2], [2, 3], [3, 5]]
      word_ids: [0, 1, 2]
---
rule: regex.line-anchors
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: "^#"}, behavior: Removed, invert: false}
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "k", "#", "\r", "\n", "\u2028"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-caret-only-after-lf
    note: "Let ^ match after CR and U+2028 as well as after LF."
    source: "https://github.com/huggingface/tokenizers.js/pull/24"
    text: "#k\r#k\n#k\u2028#"
    expect:
      ids: [1, 3, 2, 1, 4, 1, 5, 2]
      tokens: ["k", "\r", "#", "k", "\n", "k", "\u2028", "#"]
      offsets: [[1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [7, 8], [8, 9], [9, 10]]
      word_ids: [0, 0, 0, 0, 0, 1, 1, 1]
---
rule: regex.unicode-version
tokenizer:
  pre_tokenizer: {type: Split, pattern: {Regex: '\p{S}'}, behavior: Removed, invert: true}
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "\U0001fabf", "\U0001fac6", "\U0001faea"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: regex-unicode-version
    note: "Took character properties from a different Unicode version than the reference's regex engine (the input has Unicode 15, 16 and 17 symbols)."
    source: "https://github.com/marcelroed/gigatoken/issues/37"
    text: "\U0001fabf\U0001fac6\U0001faea"
    expect:
      ids: [1, 2]
      tokens: ["\U0001fabf", "\U0001fac6"]
      offsets: [[0, 1], [1, 2]]
      word_ids: [0, 1]
---
rule: metaspace.prefix
tokenizer:
  pre_tokenizer: {type: Metaspace, replacement: "▁", prepend_scheme: always, split: true}
  model:
    type: Unigram
    unk_id: 0
    vocab: [["<unk>", 0.0], ["▁to", -1.0], ["to", -1.0], ["▁", -3.0]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-scheme-without-old-flag
    note: "Prepended the marker only if the retired add_prefix_space field was present, ignoring prepend_scheme."
    source: "https://github.com/huggingface/swift-transformers/commit/f3d5cbfa653dd248ae8c92313453d5fdcfdf049e"
    text: "to to"
    expect: {ids: [1, 1], tokens: ["▁to", "▁to"], offsets: [[0, 2], [2, 5]], word_ids: [0, 1]}
---
rule: metaspace.first
tokenizer:
  added_tokens: ["<e>"]
  pre_tokenizer: {type: Metaspace, replacement: "▁", prepend_scheme: first, split: false}
  model:
    type: BPE
    unk_token: "<unk>"
    vocab: ["<unk>", "▁", "h", "i", "hi", "▁hi"]
    merges: ["h i", "▁ hi"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-first-not-after-added-token
    note: "Older tokenizers prepended the marker to every segment between added tokens, not just the first."
    source: "https://github.com/huggingface/tokenizers/pull/1357"
    text: "hi<e>hi"
    expect:
      ids: [5, 6, 4]
      tokens: ["▁hi", "<e>", "hi"]
      offsets: [[0, 2], [2, 5], [5, 7]]
      word_ids: [0, 1, 2]
