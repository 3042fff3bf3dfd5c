format: 1
rule: v2-load.needs-type
tokenizer:
  version: "2.0"
  normalizer: {type: Prepends, prepend: "a"}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-guesses-no-normalizer
    op: load
    expect: refused
---
rule: v2-load.needs-type
tokenizer:
  version: "2.0"
  decoder: {type: WordPieces, prefix: "##", cleanup: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-guesses-no-decoder
    op: load
    expect: refused
---
rule: v2-load.wordpiece-tokens
tokenizer:
  version: "2.0"
  model: {type: WordPiece, unk_token: "?", continuing_subword_prefix: "##", max_input_chars_per_word: 5, vocab: {"": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-word-piece-needs-a-token
    op: load
    expect: refused
---
rule: v2-upgrade.untyped-model
tokenizer:
  version: "2.0"
  model: {type: [], unk_token: "?", vocab: {"?": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-model-type-that-is-no-string-is-guessed
    text: "a"
    expect: {ids: [0], tokens: ["?"], type_ids: [0], attention_mask: [1]}
---
rule: v2-upgrade.processor-sequence
tokenizer:
  version: "2.0"
  post_processor:
    type: Sequence
    processors:
      - {type: Unknown}
      - {type: TemplateProcessing, single: [{ids: [0]}, {seq: A}], pair: [{seq: A}, {seq: B}]}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-sequence-ignores-an-unknown-post-processor
    text: "a"
    expect: {ids: [0, 0], tokens: ["?", "?"], type_ids: [0, 0], attention_mask: [1, 1]}
---
rule: v2-upgrade.processor-sequence
tokenizer:
  version: "2.0"
  post_processor:
    type: Sequence
    processors:
      - {type: TemplateProcessing, single: [{seq: A}], pair: [{seq: A}, {seq: B, type_id: 1}]}
      - {type: TemplateProcessing, single: [{ids: [0]}, {seq: A}], pair: [{seq: A}, {seq: B}]}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-sequence-ignores-a-template-that-changes-nothing
    text: "a"
    expect: {ids: [0, 0], tokens: ["?", "?"], type_ids: [0, 0], attention_mask: [1, 1]}
---
rule: v2-upgrade.processor-sequence
tokenizer:
  version: "2.0"
  post_processor:
    type: Sequence
    processors:
      - {type: Unknown}
      - {type: TemplateProcessing, single: [{seq: A}], pair: [{seq: A}, {seq: B, type_id: 1}]}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-sequence-without-framing-is-its-first-member
    op: load
    expect: refused
---
rule: v2-load.wrong-types
tokenizer:
  version: "2.0"
  model: {type: Unigram, unk_id: "0", vocab: [["a", 0.0]]}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-unk-id-must-be-a-number
    op: load
    expect: refused
---
rule: v2-load.wrong-types
tokenizer:
  version: "2.0"
  piece_normalizer: -1
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-ignores-a-piece-normalizer-that-is-no-object
    text: "a"
    expect: {ids: [0], tokens: ["?"], type_ids: [0], attention_mask: [1]}
---
rule: v2-load.wrong-types
tokenizer:
  version: "2.0"
  normalizer: {type: BertNormalizer, clean_text: false, handle_chinese_chars: false, strip_accents: 0, lowercase: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-ill-typed-strip-accents-is-null
    text: "á"
    expect: {ids: [1], tokens: ["a"], type_ids: [0], attention_mask: [1]}
---
rule: v2-load.wrong-types
tokenizer:
  version: "2.0"
  decoder: {type: Metaspace, replacement: "_", prepend_scheme: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-refuses-an-ill-typed-prepend-scheme
    op: load
    expect: refused
---
rule: v2-load.wrong-types
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: FixedLength, length: false}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-false-is-no-length
    op: load
    expect: refused
---
rule: v2-load.whole-fractions
tokenizer:
  version: "2.0"
  post_processor: {type: BertProcessing, cls: ["a", 1.0], sep: ["a", 1]}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-bert-id-is-no-float
    op: load
    expect: refused
---
rule: v2-upgrade.processor-sequence
tokenizer:
  version: "2.0"
  post_processor: {type: Sequence, processors: [1]}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-ignores-a-member-that-is-no-object
    text: "a"
    expect: {ids: [1], tokens: ["a"], type_ids: [0], attention_mask: [1]}
---
rule: v2-load.whole-fractions
tokenizer:
  version: "2.0"
  truncation: {direction: null, max_length: 1, strategy: LongestFirst, stride: 0}
  padding: {strategy: {Fixed: 2.0}, direction: Right, pad_to_multiple_of: "3", pad_id: 0, pad_type_id: 0, pad_token: "?"}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-lenient-truncation-and-padding
    text: "a"
    expect: {ids: [1, 0], type_ids: [0, 0], attention_mask: [1, 0]}
---
rule: v2-added.taken-id
tokenizer:
  version: "2.0"
  added_tokens:
    - {id: 2, content: "X", single_word: false, lstrip: false, rstrip: false, normalized: false, special: false}
    - {id: 2, content: "c", single_word: false, lstrip: false, rstrip: false, normalized: false, special: false}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "c": 2}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-added-token-with-equal-flags-keeps-a-taken-id
    text: "Xzc"
    expect: {ids: [2, 0], tokens: ["X", "?"], type_ids: [0, 0], attention_mask: [1, 1]}
---
rule: v2-added.taken-id
tokenizer:
  version: "2.0"
  added_tokens:
    - {id: 2, content: "X", single_word: false, lstrip: false, rstrip: false, normalized: false, special: false}
    - {id: 2, content: "c", single_word: false, lstrip: false, rstrip: false, normalized: false, special: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "c": 2}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-displaced-added-token-is-not-listed
    op: vocab
    expect: {vocab: {"?": 0, c: 2}}
---
rule: v2-added.equal-normal-forms
note: "Of two added tokens with one normal form, the one with the lower id stays."
tokenizer:
  version: "2.0"
  added_tokens:
    - {id: 0, content: "Ab", single_word: false, lstrip: false, rstrip: false, normalized: true, special: false}
    - {id: 0, content: "aB", single_word: false, lstrip: false, rstrip: false, normalized: true, special: false}
  normalizer: {type: Lowercase}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "aB": 1, "Ab": 2}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-equal-normal-forms-hide-the-models-entry
    op: vocab
    expect: {vocab: {"?": 0, aB: 1}}
  - id: format-2-equal-normal-forms-give-the-lower-id
    op: token_to_id
    text: "ab"
    expect: {id: 1}
---
rule: v2-added.token-to-id
note: "One added token is the normal form of another."
tokenizer:
  version: "2.0"
  added_tokens:
    - {id: 0, content: "A", single_word: false, lstrip: false, rstrip: false, normalized: true, special: false}
    - {id: 0, content: "a", single_word: false, lstrip: false, rstrip: false, normalized: false, special: false}
  normalizer: {type: Lowercase}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-counts-a-token-and-its-normal-form
    op: vocab_size
    expect: {size: 3}
  - id: format-2-looks-up-the-unnormalized-token-first
    op: token_to_id
    text: "a"
    expect: {id: 2}
---
rule: v2-save.as-written
tokenizer:
  version: "2.0"
  decoder: {type: Sequence, decoders: [{type: Fuse}], comment: 1}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-drops-the-unknown-keys-of-a-sequence
    op: save
    expect:
      saved_2.0:
        version: "2.0"
        truncation: null
        padding: null
        role_to_token: null
        added_tokens: []
        normalizer: null
        piece_normalizer: null
        pre_tokenizer: null
        post_processor: null
        decoder: {decoders: [{type: Fuse}], type: Sequence}
        model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
