# yaml-language-server: $schema=../../schemas/cases.schema.json
# Files that must be refused, in whatever words.
format: 1
rule: load.strict-json
tokenizer_text: ""
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-empty-file
    op: load
    expect: refused
---
rule: load.only-model
tokenizer_text: "[]"
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-array
    op: load
    expect: refused
---
rule: load.only-model
tokenizer_text: '{"version": "1.0"}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-no-model
    op: load
    expect: refused
---
rule: load.strict-json
tokenizer_text: "\ufeff{\"model\": {\"type\": \"Unigram\", \"vocab\": [[\"a\", 0]]}}"
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-byte-order-mark
    op: load
    expect: refused
---
rule: load.strict-json
tokenizer_text: '{"model": {"type": "Unigram", "vocab": [["a", 0]]}} x'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-trailing-text
    op: load
    expect: refused
---
rule: load.strict-json
tokenizer_text: '{"model": {"type": "Unigram", "vocab": [["a", 0,]]}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-trailing-comma
    op: load
    expect: refused
---
rule: load.strict-json
tokenizer_text: '{"model": {"type": "Unigram", "vocab": [["a", NaN]]}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-nan
    op: load
    expect: refused
---
rule: load.strict-json
tokenizer_text: '{"model": {"type": "Unigram", "vocab": [["a", 1e999]]}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-infinite-score
    op: load
    expect: refused
---
rule: load.strict-json
tokenizer_text: '{"model": {"type": "Unigram", "vocab": [["\ud800", 0]]}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-lone-surrogate
    op: load
    expect: refused
---
rule: load.strict-json
tokenizer_text: "{\"model\": {\"type\": \"Unigram\", \"vocab\": [[\"\t\", 0]]}}"
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-raw-tab-in-string
    op: load
    expect: refused
---
rule: load.field-types
tokenizer_text: '{"model": {"type": "Unigram", "vocab": [["a", "0"]]}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-score-as-string
    op: load
    expect: refused
---
rule: load.nesting
tokenizer_text: '{"normalizer": {"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[{"type":"Sequence","normalizers":[]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}]}, "model": {"type": "WordLevel", "unk_token": "?", "vocab": {"?": 0, "a": 1, "b": 2}}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-deep-nesting
    op: load
    expect: refused
---
rule: load.unknown-top-level-key
tokenizer:
  version: "1.0"
  extra: 1
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-unknown-top-level-key
    op: load
    expect: refused
---
rule: load.version
tokenizer: {version: "1.1", model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-other-version
    op: load
    expect: refused
---
rule: load.unknown-top-level-key
note: "It belongs to format 2.0."
tokenizer:
  version: "1.0"
  role_to_token: {}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-role-to-token
    op: load
    expect: refused
---
rule: load.field-types
tokenizer:
  version: "1.0"
  added_tokens: null
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-null-added-tokens
    op: load
    expect: refused
---
rule: load.required-fields
tokenizer:
  version: "1.0"
  added_tokens: [{id: 3, content: "x", special: true}]
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-incomplete-added-token
    op: load
    expect: refused
---
rule: load.required-fields
tokenizer:
  version: "1.0"
  added_tokens:
    - content: "x"
      single_word: false
      lstrip: false
      rstrip: false
      normalized: false
      special: true
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-added-token-without-id
    op: load
    expect: refused
---
rule: load.required-fields
tokenizer:
  version: "1.0"
  truncation: {max_length: 2}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-incomplete-truncation
    op: load
    expect: refused
---
rule: load.field-types
tokenizer:
  version: "1.0"
  truncation: {max_length: 2, strategy: longest_first, stride: 0}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-lower-case-strategy
    op: load
    expect: refused
---
rule: load.required-fields
tokenizer:
  version: "1.0"
  padding: {strategy: BatchLongest}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-incomplete-padding
    op: load
    expect: refused
---
rule: load.whole-numbers
tokenizer: {version: "1.0", model: {type: WordLevel, unk_token: "?", vocab: {"?": -1}}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-negative-id
    op: load
    expect: refused
---
rule: load.whole-numbers
tokenizer: {version: "1.0", model: {type: WordLevel, unk_token: "?", vocab: {"?": 4294967296}}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-id-above-u32
    op: load
    expect: refused
---
rule: load.whole-numbers
tokenizer: {version: "1.0", model: {type: WordLevel, unk_token: "?", vocab: {"?": 0.0}}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-float-id
    op: load
    expect: refused
---
rule: load.field-types
tokenizer: {version: "1.0", model: {type: WordLevel, unk_token: "?", vocab: {"?": true}}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-boolean-id
    op: load
    expect: refused
---
rule: type.unknown-model
tokenizer: {version: "1.0", model: {type: Nope, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-unknown-model
    op: load
    expect: refused
---
rule: load.required-fields
tokenizer: {version: "1.0", model: {type: WordLevel, vocab: {a: 0}}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-wordlevel-without-unknown
    op: load
    expect: refused
---
rule: load.required-fields
tokenizer: {version: "1.0", model: {type: WordPiece, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-incomplete-wordpiece
    op: load
    expect: refused
---
rule: load.required-fields
tokenizer: {version: "1.0", model: {type: BPE, vocab: {a: 0}}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-bpe-without-merges
    op: load
    expect: refused
---
rule: merges.in-vocabulary
tokenizer: {version: "1.0", model: {type: BPE, vocab: {a: 0, b: 1, ab: 2}, merges: [["a", "x"]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-merge-part-missing
    op: load
    expect: refused
---
rule: merges.in-vocabulary
tokenizer: {version: "1.0", model: {type: BPE, vocab: {a: 0, b: 1, ab: 2}, merges: [["b", "a"]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-merge-result-missing
    op: load
    expect: refused
---
rule: merges.malformed
tokenizer:
  version: "1.0"
  model: {type: BPE, vocab: {a: 0, b: 1, ab: 2}, merges: ["a b", ["a", "b"]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-mixed-merges
    op: load
    expect: refused
---
rule: merges.malformed
tokenizer: {version: "1.0", model: {type: BPE, vocab: {a: 0, b: 1, ab: 2}, merges: ["ab"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-merge-of-one
    op: load
    expect: refused
---
rule: load.field-types
tokenizer:
  version: "1.0"
  model: {type: BPE, vocab: {a: 0, b: 1, ab: 2}, merges: [["a", "b"]], dropout: 1.5}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-dropout-above-one
    op: load
    expect: refused
---
rule: unigram.unk-id-in-vocabulary
tokenizer: {version: "1.0", model: {type: Unigram, unk_id: 1, vocab: [["a", 0.0]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-unknown-id-outside-vocabulary
    op: load
    expect: refused
---
rule: unigram.unk-id-in-vocabulary
tokenizer: {version: "1.0", model: {type: Unigram, unk_id: 0, vocab: []}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-empty-unigram-with-unknown
    op: load
    expect: refused
---
rule: type.normalizer
tokenizer:
  version: "1.0"
  normalizer: {type: Nope}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-unknown-normalizer
    op: load
    expect: refused
---
rule: load.required-fields
tokenizer:
  version: "1.0"
  normalizer: {type: Strip, strip_left: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-incomplete-strip
    op: load
    expect: refused
---
rule: load.field-types
tokenizer:
  version: "1.0"
  normalizer: {type: Strip, strip_left: 1, strip_right: 0}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-number-for-flag
    op: load
    expect: refused
---
rule: load.field-types
tokenizer:
  version: "1.0"
  normalizer: {type: Replace, pattern: a, content: "b"}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-bare-pattern
    op: load
    expect: refused
---
rule: load.field-types
tokenizer:
  version: "1.0"
  normalizer: {type: Replace, pattern: {Regex: {pattern: a, syntax: oniguruma}}, content: "b"}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-format-2-pattern
    op: load
    expect: refused
---
rule: type.pre-tokenizer
tokenizer:
  version: "1.0"
  pre_tokenizer: {individual_digits: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-untyped-pre-tokenizer
    op: load
    expect: refused
---
rule: load.required-fields
tokenizer:
  version: "1.0"
  pre_tokenizer: {type: ByteLevel}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-bare-byte-level
    op: load
    expect: refused
---
rule: load.required-fields
tokenizer:
  version: "1.0"
  pre_tokenizer: {type: Digits}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-bare-digits
    op: load
    expect: refused
---
rule: load.required-fields
tokenizer:
  version: "1.0"
  pre_tokenizer: {type: Split, pattern: {String: "a"}, behavior: Isolated}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-split-without-invert
    op: load
    expect: refused
---
rule: load.field-types
tokenizer:
  version: "1.0"
  pre_tokenizer: {type: Split, pattern: {String: "a"}, behavior: isolated, invert: false}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-lower-case-behavior
    op: load
    expect: refused
---
rule: load.field-types
tokenizer:
  version: "1.0"
  pre_tokenizer: {type: CharDelimiterSplit, delimiter: ab}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-long-delimiter
    op: load
    expect: refused
---
rule: load.field-types
tokenizer:
  version: "1.0"
  pre_tokenizer: {type: Metaspace, replacement: __, prepend_scheme: always, split: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-long-metaspace-marker
    op: load
    expect: refused
---
rule: load.old-metaspace
note: "add_prefix_space false needs prepend_scheme never."
tokenizer:
  version: "1.0"
  pre_tokenizer: {type: Metaspace, replacement: "▁", add_prefix_space: false}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-contradictory-metaspace
    op: load
    expect: refused
---
rule: type.decoder
tokenizer:
  version: "1.0"
  decoder: {type: Nope}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-unknown-decoder
    op: load
    expect: refused
---
rule: type.post-processor
tokenizer:
  version: "1.0"
  post_processor: {type: Nope}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-unknown-processor
    op: load
    expect: refused
---
rule: merges.malformed
tokenizer:
  model: {type: BPE, unk_token: "<unk>", vocab: ["<unk>", "o", " ", "k", "o "], merges: ["o  "]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: string-merge-with-a-space-is-refused
    note: "Older tokenizers saved space-joined merges whose parts contain spaces, giving a file it cannot load."
    source: "https://github.com/huggingface/tokenizers/issues/1297"
    op: load
    expect: refused
---
rule: load.repeated-key-refused
tokenizer_text: '{"model": {"type": "WordLevel", "type": "WordLevel", "unk_token": "?", "vocab": {"?": 0, "a": 1}}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-repeated-key-refused-model-type
    op: load
    expect: refused
---
rule: load.repeated-key-refused
tokenizer_text: '{"truncation": {"max_length": 1, "max_length": 1, "strategy": "LongestFirst", "stride": 0}, "model": {"type": "WordLevel", "unk_token": "?", "vocab": {"?": 0, "a": 1}}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-repeated-key-refused-truncation
    op: load
    expect: refused
---
rule: load.repeated-key-refused
tokenizer_text: '{"normalizer": {"type": "NFC", "type": "Precompiled", "precompiled_charsmap": "AAAAAA=="}, "model": {"type": "BPE", "vocab": {}, "merges": []}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-precompiled-repeats-its-type
    op: load
    expect: refused
---
rule: load.nesting
tokenizer_text: '{"model": {"type": "BPE", "vocab": {}, "merges": [], "x": [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: refuse-nesting-of-128
    op: load
    expect: refused
