format: 1
rule: v2-unicode.punctuation
note: "In format 2.0, only Isolated and Removed follow Unicode 16."
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: Punctuation, behavior: MergedWithPrevious}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: punctuation-merged-with-previous-keeps-unicode-8
    text: "a\u2e43a\u2e43a\u166da"
    expect: {ids: [0, 0], tokens: ["?", "?"], type_ids: [0, 0], attention_mask: [1, 1]}
---
rule: v2-unicode.punctuation
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: Punctuation, behavior: MergedWithNext}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: punctuation-merged-with-next-keeps-unicode-8
    text: "a\u2e43a\u2e43a\u166da"
    expect: {ids: [0, 0], tokens: ["?", "?"], type_ids: [0, 0], attention_mask: [1, 1]}
---
rule: v2-unicode.punctuation
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: Punctuation, behavior: Contiguous}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: punctuation-contiguous-keeps-unicode-8
    text: "a\u2e43a\u2e43a\u166da"
    expect:
      ids: [0, 0, 0]
      tokens: ["?", "?", "?"]
      type_ids: [0, 0, 0]
      attention_mask: [1, 1, 1]
