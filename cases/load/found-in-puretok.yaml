format: 1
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
tokenizer:
  version: "2.0"
  model: {type: WordPiece, unk_token: "?", continuing_subword_prefix: "##", max_input_chars_per_word: 5, vocab: {"": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-word-piece-needs-a-token
    op: load
    expect: refused
---
tokenizer:
  version: "2.0"
  model: {type: [], unk_token: "?", vocab: {"?": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-model-type-that-is-no-string-is-guessed
    text: "a"
    expect: {ids: [0], tokens: ["?"], type_ids: [0], attention_mask: [1]}
---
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
tokenizer:
  version: "2.0"
  model: {type: Unigram, unk_id: "0", vocab: [["a", 0.0]]}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-unk-id-must-be-a-number
    op: load
    expect: refused
---
tokenizer:
  version: "2.0"
  piece_normalizer: -1
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-ignores-a-piece-normalizer-that-is-no-object
    text: "a"
    expect: {ids: [0], tokens: ["?"], type_ids: [0], attention_mask: [1]}
