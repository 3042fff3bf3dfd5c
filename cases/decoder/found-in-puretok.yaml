format: 1
rule: v2-byte-level.added-tokens
note: "The added token takes id 2, which the model has too."
tokenizer:
  version: "2.0"
  added_tokens:
    - {id: 2, content: "X", single_word: false, lstrip: false, rstrip: false, normalized: false, special: false}
  model: {type: BPE, byte_level: true, merges: [], vocab: {"a": 0, "c": 2}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: byte-level-decodes-the-models-token-of-a-taken-id
    ids: [0, 2]
    expect: {text: "ac"}
---
rule: v2-byte-level.added-tokens
tokenizer:
  version: "2.0"
  added_tokens:
    - {id: 0, content: "A", single_word: false, lstrip: false, rstrip: false, normalized: true, special: false}
  normalizer: {type: Lowercase}
  model: {type: BPE, byte_level: true, merges: [], vocab: {"A": 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: byte-level-decodes-no-normal-form-of-a-models-token
    ids: [0]
    expect: {text: "A"}
---
rule: v2.replace-empty-text
tokenizer:
  version: "2.0"
  decoder: {type: Replace, pattern: {Regex: {pattern: "^", syntax: oniguruma}}, content: "_"}
  model: {type: WordLevel, unk_token: "a", vocab: {"a": 0, "": 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: format-2-replace-decoder-skips-an-empty-token
    ids: [0, 1]
    expect: {text: "_a"}
