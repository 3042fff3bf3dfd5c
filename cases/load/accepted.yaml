# yaml-language-server: $schema=../../schemas/cases.schema.json
# Old, odd and incomplete files that load, and what they then mean.
format: 1
rule: load.only-model
tokenizer: {version: "1.0", model: {type: BPE, vocab: {a: 0, b: 1, ab: 2}, merges: [["a", "b"]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-only-a-model
    text: "ab"
    expect: {ids: [2], tokens: ["ab"], offsets: [[0, 2]], word_ids: [0]}
---
rule: load.only-model
tokenizer_text: '{"model": {"type": "WordLevel", "unk_token": "?", "vocab": {"?": 0, "a": 1, "b": 2}}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-without-version
    text: "a"
    expect: {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
---
rule: merges.strings
note: "A #version line is skipped."
tokenizer:
  version: "1.0"
  model: {type: BPE, vocab: {a: 0, b: 1, ab: 2}, merges: ["#version: 0.2", "a b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-string-merges
    text: "ab"
    expect: {ids: [2], tokens: ["ab"], offsets: [[0, 2]], word_ids: [0]}
---
rule: merges.strings
note: "Any other line that starts with # is a merge."
tokenizer: {version: "1.0", model: {type: BPE, vocab: {"#": 0, "##": 1}, merges: ["# #"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-string-merge-of-hashes
    text: "##"
    expect: {ids: [1], tokens: ["##"], offsets: [[0, 2]], word_ids: [0]}
---
rule: type.model
tokenizer: {version: "1.0", model: {vocab: {a: 0, b: 1, ab: 2}, merges: [["a", "b"]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-untyped-bpe
    text: "ab"
    expect: {ids: [2], tokens: ["ab"], offsets: [[0, 2]], word_ids: [0]}
---
rule: type.model
tokenizer: {version: "1.0", model: {unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-untyped-wordlevel
    text: "ab"
    expect: {ids: [0], tokens: ["?"], offsets: [[0, 2]], word_ids: [0]}
---
rule: type.model
tokenizer:
  version: "1.0"
  truncation: null
  padding: null
  added_tokens: []
  normalizer: null
  post_processor: null
  decoder: null
  pre_tokenizer: null
  model: {unk_id: 0, vocab: [["?", 0.0], ["a", -1.0]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-untyped-unigram
    text: "ab"
    expect: {ids: [1, 0], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: type.model
tokenizer:
  version: "1.0"
  model:
    vocab: {"?": 0, a: 1, "##b": 2}
    unk_token: "?"
    continuing_subword_prefix: "##"
    max_input_chars_per_word: 9
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-untyped-wordpiece
    text: "ab"
    expect: {ids: [1, 2], tokens: ["a", "##b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: type.model-falls-through
note: "It silently becomes WordLevel."
tokenizer:
  version: "1.0"
  model: {vocab: {"?": 0, a: 1, "##b": 2}, unk_token: "?", continuing_subword_prefix: "##"}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-untyped-partial-wordpiece
    text: "ab"
    expect: {ids: [0], tokens: ["?"], offsets: [[0, 2]], word_ids: [0]}
---
rule: type.model-falls-through
note: "It silently becomes WordLevel."
tokenizer: {version: "1.0", model: {vocab: {"?": 0, a: 1}, unk_token: "?", merges: ["a x"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-untyped-bad-merges
    text: "aa"
    expect: {ids: [0], tokens: ["?"], offsets: [[0, 2]], word_ids: [0]}
---
rule: type.normalizer
tokenizer:
  version: "1.0"
  normalizer: {strip_left: true, strip_right: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-untyped-normalizer
    text: " a"
    expect: {ids: [1], tokens: ["a"], offsets: [[1, 2]], word_ids: [0]}
---
rule: type.normalizer
note: "The fields decide."
tokenizer:
  version: "1.0"
  normalizer: {type: Nope, strip_left: true, strip_right: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-mistyped-normalizer
    text: " a"
    expect: {ids: [1], tokens: ["a"], offsets: [[1, 2]], word_ids: [0]}
---
rule: type.decoder
tokenizer:
  version: "1.0"
  decoder: {suffix: a}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-untyped-decoder
    ids: [1, 2]
    expect: {text: " b"}
---
rule: type.post-processor
tokenizer:
  version: "1.0"
  post_processor: {sep: ["[SEP]", 8], cls: ["[CLS]", 7]}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-untyped-processor
    text: "a"
    expect:
      ids: [7, 1, 8]
      tokens: ["[CLS]", "a", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0]]
      special_tokens_mask: [1, 0, 1]
      word_ids: [null, 0, null]
      sequence_ids: [null, 0, null]
---
rule: type.bert-or-roberta
note: "The fields decide, not the type."
tokenizer:
  version: "1.0"
  post_processor:
    type: BertProcessing
    sep: ["[SEP]", 8]
    cls: ["[CLS]", 7]
    trim_offsets: true
    add_prefix_space: true
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-bert-with-roberta-fields
    text: "a"
    pair: "b"
    expect:
      ids: [7, 1, 8, 8, 2, 8]
      tokens: ["[CLS]", "a", "[SEP]", "[SEP]", "b", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 0], [0, 1], [0, 0]]
      special_tokens_mask: [1, 0, 1, 1, 0, 1]
      word_ids: [null, 0, null, null, 0, null]
      sequence_ids: [null, 0, null, null, 1, null]
---
rule: type.bert-or-roberta
note: "It is read as BertProcessing."
tokenizer:
  version: "1.0"
  post_processor: {type: RobertaProcessing, sep: ["[SEP]", 8], cls: ["[CLS]", 7]}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-roberta-without-flags
    text: "a"
    pair: "b"
    expect:
      ids: [7, 1, 8, 2, 8]
      tokens: ["[CLS]", "a", "[SEP]", "b", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 1], [0, 0]]
      type_ids: [0, 0, 0, 1, 1]
      special_tokens_mask: [1, 0, 1, 0, 1]
      word_ids: [null, 0, null, 0, null]
      sequence_ids: [null, 0, null, 1, null]
---
rule: load.unknown-keys
tokenizer:
  version: "1.0"
  normalizer: {type: Lowercase, extra: 1}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}, extra: []}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-unknown-keys-in-components
    text: "A"
    expect: {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
---
rule: load.old-metaspace
tokenizer:
  version: "1.0"
  truncation: null
  padding: null
  added_tokens: []
  normalizer: null
  post_processor: null
  decoder: null
  pre_tokenizer: {type: Metaspace, replacement: "▁", add_prefix_space: true, str_rep: "▁"}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, "▁a": 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-old-metaspace
    text: "a a"
    expect: {ids: [2, 2], tokens: ["▁a", "▁a"], offsets: [[0, 1], [1, 3]], word_ids: [0, 1]}
---
rule: load.old-metaspace
tokenizer:
  version: "1.0"
  pre_tokenizer: {type: Metaspace, replacement: "▁", add_prefix_space: false, prepend_scheme: never}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, "▁a": 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-old-metaspace-never
    text: "a a"
    expect: {ids: [1, 2], tokens: ["a", "▁a"], offsets: [[0, 1], [1, 3]], word_ids: [0, 1]}
---
rule: load.absent-fields
tokenizer:
  version: "1.0"
  truncation: null
  padding: null
  added_tokens: []
  normalizer: null
  post_processor: null
  decoder: null
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: false}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-byte-level-without-use-regex
    text: "a b"
    expect: {ids: [1, 0], tokens: ["a", "?"], offsets: [[0, 1], [1, 3]], word_ids: [0, 1]}
---
rule: load.absent-fields
tokenizer:
  version: "1.0"
  pre_tokenizer: {type: Punctuation}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-punctuation-without-behavior
    text: "a,,b"
    expect:
      ids: [1, 0, 0, 2]
      tokens: ["a", "?", "?", "b"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 1, 2, 3]
---
rule: load.absent-fields
tokenizer:
  version: "1.0"
  pre_tokenizer: {type: FixedLength}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-fixed-length-without-length
    text: "aaaaab"
    expect: {ids: [0, 2], tokens: ["?", "b"], offsets: [[0, 5], [5, 6]], word_ids: [0, 1]}
---
rule: load.absent-fields
tokenizer:
  version: "1.0"
  normalizer: {type: BertNormalizer, clean_text: true, handle_chinese_chars: true, lowercase: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-bert-without-strip-accents
    text: "Á"
    expect: {ids: [1], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
---
rule: load.absent-fields
tokenizer:
  version: "1.0"
  truncation: {max_length: 1, strategy: LongestFirst, stride: 0}
  model: {type: BPE, vocab: {a: 0, b: 1, ab: 2}, merges: []}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-truncation-without-direction
    text: "ab"
    expect:
      ids: [0]
      tokens: ["a"]
      offsets: [[0, 1]]
      word_ids: [0]
      overflowing: [{ids: [1], tokens: ["b"], offsets: [[1, 2]], word_ids: [0]}]
---
rule: model.empty-vocabulary
tokenizer: {version: "1.0", model: {type: BPE, vocab: {}, merges: []}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-empty-vocabulary
    text: "ab"
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
---
rule: bpe.dropout
tokenizer:
  version: "1.0"
  model: {type: BPE, vocab: {a: 0, b: 1, ab: 2}, merges: [["a", "b"]], dropout: 0.5}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-dropout
    op: load
    expect: loads
---
rule: model.any-ids
tokenizer:
  version: "1.0"
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 4294967295}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-largest-id
    text: "a"
    expect: {ids: [4294967295], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
---
rule: template.unchecked
note: "It loads, and fails only on encoding."
tokenizer:
  version: "1.0"
  post_processor:
    type: TemplateProcessing
    single: [{SpecialToken: {id: X, type_id: 0}}]
    pair: []
    special_tokens: {}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-template-with-undefined-token
    op: load
    expect: loads
---
rule: load.repeated-key-last
note: "The last wins."
tokenizer_text: '{"model": {"type": "WordLevel", "unk_token": "?", "vocab": {"?": 0, "a": 1, "a": 2}}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-repeated-vocabulary-key
    text: "a"
    expect: {ids: [2], tokens: ["a"], offsets: [[0, 1]], word_ids: [0]}
  - id: load-repeated-vocabulary-key-size
    op: vocab_size
    expect: {size: 2}
---
rule: load.repeated-key-last
note: "The last wins."
tokenizer_text: '{"normalizer": {"type": "Lowercase"}, "normalizer": null, "model": {"type": "WordLevel", "unk_token": "?", "vocab": {"?": 0, "a": 1, "b": 2}}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-repeated-top-level-key
    text: "A"
    expect: {ids: [0], tokens: ["?"], offsets: [[0, 1]], word_ids: [0]}
---
rule: load.json
tokenizer_text: "\r\n{\"version\": \"1.0\", \"truncation\": null, \"padding\": null, \"added_tokens\": [], \"normalizer\": null, \"pre_tokenizer\": null, \"post_processor\": null, \"decoder\": null, \"model\":\t{\"type\": \"WordLevel\", \"unk_token\": \"?\", \"vocab\": {\"\\ud83d\\ude00\": 0}}}\n"
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-escapes-and-whitespace
    text: "😀"
    expect: {ids: [0], tokens: ["😀"], offsets: [[0, 1]], word_ids: [0]}
---
rule: load.json
tokenizer_text: '{"version": "1.0", "truncation": null, "padding": null, "added_tokens": [], "normalizer": null, "pre_tokenizer": null, "post_processor": null, "decoder": null, "model": {"type": "Unigram", "unk_id": 0, "vocab": [["a", -1], ["b", -1E0], ["ab", -25e-1]]}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-score-spellings
    text: "ab"
    expect: {ids: [0, 1], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: load.fractions
note: "Both scores are one double when read correctly, and the tie would go to ab. The reference reads the first a bit higher."
tokenizer_text: '{"version": "1.0", "truncation": null, "padding": null, "added_tokens": [], "normalizer": null, "pre_tokenizer": null, "post_processor": null, "decoder": null, "model": {"type": "Unigram", "unk_id": 0, "vocab": [["?", 0], ["a", -11.909558296203613], ["b", 0], ["ab", -11.9095582962036133]]}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-score-rounding
    text: "ab"
    expect: {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: merges.pairs
tokenizer:
  model:
    type: BPE
    unk_token: "<unk>"
    vocab: ["<unk>", "o", " ", "k", "o ", "o k"]
    merges: [["o", " "], ["o ", "k"]]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: merges-written-as-pairs
    note: "Read only space-joined merges and found none in files that list them as pairs."
    source: "https://github.com/ggml-org/llama.cpp/issues/9692"
    text: "o k"
    expect: {ids: [5], tokens: ["o k"], offsets: [[0, 3]], word_ids: [0]}
---
rule: type.model
tokenizer:
  version: "1.0"
  model:
    dropout: null
    unk_token: "<unk>"
    continuing_subword_prefix: ""
    end_of_word_suffix: ""
    vocab: {"<unk>": 0, a: 1, n: 2, t: 3, nt: 4, an: 5}
    merges: ["n t", "a n"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: untyped-bpe-with-empty-prefix
    note: "Took an untyped BPE model for WordPiece because it has a continuing_subword_prefix field."
    source: "https://github.com/marcelroed/gigatoken/pull/19"
    text: "ant"
    expect: {ids: [1, 4], tokens: ["a", "nt"], offsets: [[0, 1], [1, 3]], word_ids: [0, 0]}
---
rule: model.exact-tokens
tokenizer:
  pre_tokenizer: {type: WhitespaceSplit}
  model: {type: WordLevel, unk_token: "<unk>", vocab: ["<unk>", "ô", "o\u0302"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: vocab-keys-are-not-normalized
    note: "Stored the vocabulary in a map that treats canonically equivalent strings as one key."
    source: "https://github.com/huggingface/swift-transformers/pull/113"
    text: "ô o\u0302"
    expect: {ids: [1, 2], tokens: ["ô", "o\u0302"], offsets: [[0, 1], [2, 4]], word_ids: [0, 1]}
---
rule: model.missing-unknown-token
tokenizer:
  model: {type: WordPiece, unk_token: "?", vocab: {}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-with-no-tokens
    text: "a"
    expect: refused
---
rule: type.decoder
tokenizer_text: '{"version": "1.0", "model": {"type": "BPE", "vocab": {"a": 0, "|": 1, "Ġ": 2}, "merges": []}, "decoder": {"type": "CTCs", "pad_token": "_", "word_delimiter_token": "|", "cleanup": true}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: misspelt-decoder-is-known-by-its-fields
    op: decode
    ids: [0, 0, 1, 2]
    expect: {text: "a Ġ"}
---
rule: type.model
tokenizer_text: '{"version": "1.0", "truncation": null, "padding": null, "added_tokens": [], "normalizer": null, "pre_tokenizer": null, "post_processor": null, "decoder": null, "model": {"dropout": null, "continuing_subword_prefix": null, "end_of_word_suffix": null, "fuse_unk": false, "vocab": {"b": 0}, "merges": []}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: untyped-bpe-without-an-unknown-token-drops-what-it-lacks
    text: "a"
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
---
rule: model.empty-vocabulary
tokenizer:
  model: {type: Unigram, unk_id: null, vocab: []}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: unigram-with-no-tokens-loads
    op: load
    expect: loads
---
rule: type.bert-name
tokenizer:
  version: "1.0"
  normalizer:
    type: Bert
    clean_text: true
    handle_chinese_chars: true
    strip_accents: null
    lowercase: true
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: type-bert-name-is-known
    text: "A"
    fields: [ids]
    expect: {ids: [1]}
---
rule: type.bert-name
tokenizer:
  version: "1.0"
  normalizer: {type: BertNormalizer, strip_left: true, strip_right: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: type-bert-name-as-saved-is-not
    text: " a"
    fields: [ids]
    expect: {ids: [1]}
---
rule: load.name-as-object
tokenizer:
  version: "1.0"
  normalizer: {type: {Lowercase: null}}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-name-as-object
    text: "A"
    fields: [ids]
    expect: {ids: [1]}
---
rule: load.type-as-list
tokenizer:
  version: "1.0"
  normalizer: ["Lowercase"]
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-type-as-list
    text: "A"
    fields: [ids]
    expect: {ids: [1]}
---
rule: load.fields-as-list
tokenizer:
  version: "1.0"
  normalizer: [true, false]
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-fields-as-list
    text: " a"
    fields: [ids]
    expect: {ids: [1]}
---
rule: load.json
tokenizer_text: '{"version": "1.0", "model": {"type": "BPE", "vocab": {"a": 0, "\ud83d\ude00": 1}, "merges": []}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-json-surrogate-pair
    text: "a😀"
    fields: [ids]
    expect: {ids: [0, 1]}
---
rule: load.only-model
tokenizer:
  version: "1.0"
  model:
    type: BPE
    dropout: null
    unk_token: null
    continuing_subword_prefix: null
    end_of_word_suffix: null
    fuse_unk: false
    byte_fallback: false
    ignore_merges: false
    vocab: {"a": 0}
    merges: []
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-only-model-loads
    op: load
    expect: loads
---
rule: type.model
tokenizer:
  version: "1.0"
  truncation: null
  padding: null
  added_tokens: []
  normalizer: null
  pre_tokenizer: null
  post_processor: null
  decoder: null
  model:
    dropout: null
    unk_token: null
    continuing_subword_prefix: ""
    end_of_word_suffix: ""
    fuse_unk: false
    vocab: {"a": 0, "b": 1, "ab": 2}
    merges: ["a b"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: type-model-bpe-loads
    op: load
    expect: loads
---
rule: load.absent-fields
tokenizer:
  version: "1.0"
  truncation: null
  padding: null
  added_tokens: []
  normalizer: null
  pre_tokenizer: null
  post_processor: null
  decoder: null
  model: {type: BPE, vocab: {"a": 0, "b": 1, "ab": 2}, merges: ["a b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-absent-fields-of-bpe
    op: load
    expect: loads
---
rule: load.absent-fields
tokenizer:
  model: {type: BPE, vocab: ["a"]}
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: true}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-absent-fields-of-byte-level
    op: load
    expect: loads
---
rule: load.unknown-keys
tokenizer: {model: {type: BPE, vocab: ["a"]}, normalizer: {type: NFC, extra: 1}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-unknown-keys-loads
    op: load
    expect: loads
---
rule: load.old-metaspace
tokenizer:
  model: {type: BPE, vocab: ["a"]}
  pre_tokenizer: {type: Metaspace, replacement: "▁", add_prefix_space: true, str_rep: "▁"}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-old-metaspace-loads
    op: load
    expect: loads
---
rule: load.name-as-object
tokenizer: {model: {type: BPE, vocab: ["a"]}, normalizer: {type: {NFC: null}}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-name-as-object-loads
    op: load
    expect: loads
---
rule: load.type-as-list
tokenizer: {model: {type: BPE, vocab: ["a"]}, normalizer: ["NFC"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-type-as-list-loads
    op: load
    expect: loads
---
rule: load.fields-as-list
tokenizer: {model: {type: BPE, vocab: ["a"]}, normalizer: [true, false]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-fields-as-list-loads
    op: load
    expect: loads
---
rule: type.normalizer
tokenizer: {model: {type: BPE, vocab: ["a"]}, normalizer: {strip_left: true, strip_right: true}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: type-normalizer-loads
    op: load
    expect: loads
---
rule: type.decoder
tokenizer: {model: {type: BPE, vocab: ["a"]}, decoder: {suffix: "</w>"}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: type-decoder-loads
    op: load
    expect: loads
---
rule: type.post-processor
tokenizer: {model: {type: BPE, vocab: ["a"]}, post_processor: {sep: ["a", 0], cls: ["a", 0]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: type-post-processor-loads
    op: load
    expect: loads
---
rule: merges.pairs
tokenizer: {model: {type: BPE, vocab: ["a", "b", "ab"], merges: [["a", "b"]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: merges-pairs-loads
    op: load
    expect: loads
---
rule: merges.strings
tokenizer: {model: {type: BPE, vocab: ["a", "b", "ab"], merges: ["a b"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: merges-strings-loads
    op: load
    expect: loads
---
rule: model.any-ids
tokenizer: {model: {type: BPE, vocab: {"a": 0, "b": 70000}}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: model-any-ids-loads
    op: load
    expect: loads
---
rule: model.missing-unknown-token
tokenizer: {model: {type: BPE, unk_token: "<unk>", vocab: ["a"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: model-missing-unknown-token-loads
    op: load
    expect: loads
---
rule: load.repeated-key-last
tokenizer_text: '{"normalizer": {"type": "Sequence", "normalizers": [{"type": "NFC", "type": "Precompiled", "precompiled_charsmap": "AAAAAA=="}]}, "model": {"type": "BPE", "vocab": {}, "merges": []}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-precompiled-repeats-its-type-in-a-sequence
    op: load
    expect: loads
---
rule: load.repeated-key-last
tokenizer_text: '{"version": "1.0", "model": {"type": "BPE", "vocab": {"a": 1, "a": 0}, "merges": []}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-repeated-key-last-loads
    op: load
    expect: loads
---
rule: load.nesting
tokenizer_text: '{"model": {"type": "BPE", "vocab": {}, "merges": [], "x": [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]]}}'
recorded_by: "tokenizers 0.23.3"
cases:
  - id: load-nesting-of-127
    op: load
    expect: loads
