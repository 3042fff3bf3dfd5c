# yaml-language-server: $schema=../schemas/cases.schema.json
# Training, in the settings where the reference gives one result.
format: 1
tokenizer: {pre_tokenizer: {type: WhitespaceSplit}, model: {type: BPE}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: train-bpe
    rule: train.bpe
    corpus: ["abab ab", "bc"]
    trainer: {type: BpeTrainer, show_progress: false, special_tokens: ["<s>"]}
    expect:
      saved_1.0:
        version: "1.0"
        truncation: null
        padding: null
        added_tokens:
          - id: 0
            content: "<s>"
            single_word: false
            lstrip: false
            rstrip: false
            normalized: false
            special: true
        normalizer: null
        pre_tokenizer: {type: WhitespaceSplit}
        post_processor: null
        decoder: null
        model:
          type: BPE
          dropout: null
          unk_token: null
          continuing_subword_prefix: null
          end_of_word_suffix: null
          fuse_unk: false
          byte_fallback: false
          ignore_merges: false
          vocab: {"<s>": 0, a: 1, b: 2, c: 3, ab: 4, bc: 5, abab: 6}
          merges: [["a", "b"], ["b", "c"], ["ab", "ab"]]
  - id: train-bpe-ties
    rule: train.bpe
    note: "Of equally frequent pairs, the one with lower ids merges first."
    corpus: ["cd ab"]
    trainer: {type: BpeTrainer, show_progress: false, vocab_size: 5}
    expect:
      saved_1.0:
        version: "1.0"
        truncation: null
        padding: null
        added_tokens: []
        normalizer: null
        pre_tokenizer: {type: WhitespaceSplit}
        post_processor: null
        decoder: null
        model:
          type: BPE
          dropout: null
          unk_token: null
          continuing_subword_prefix: null
          end_of_word_suffix: null
          fuse_unk: false
          byte_fallback: false
          ignore_merges: false
          vocab: {a: 0, b: 1, c: 2, d: 3, ab: 4}
          merges: [["a", "b"]]
  - id: train-bpe-min-frequency
    rule: train.min-frequency
    corpus: ["ab ab cd"]
    trainer: {type: BpeTrainer, show_progress: false, min_frequency: 2, initial_alphabet: ["z"]}
    expect:
      saved_1.0:
        version: "1.0"
        truncation: null
        padding: null
        added_tokens: []
        normalizer: null
        pre_tokenizer: {type: WhitespaceSplit}
        post_processor: null
        decoder: null
        model:
          type: BPE
          dropout: null
          unk_token: null
          continuing_subword_prefix: null
          end_of_word_suffix: null
          fuse_unk: false
          byte_fallback: false
          ignore_merges: false
          vocab: {a: 0, b: 1, c: 2, d: 3, z: 4, ab: 5}
          merges: [["a", "b"]]
  - id: train-bpe-max-token-length
    rule: train.max-token-length
    corpus: ["abcde"]
    trainer: {type: BpeTrainer, show_progress: false, max_token_length: 3}
    expect:
      saved_1.0:
        version: "1.0"
        truncation: null
        padding: null
        added_tokens: []
        normalizer: null
        pre_tokenizer: {type: WhitespaceSplit}
        post_processor: null
        decoder: null
        model:
          type: BPE
          dropout: null
          unk_token: null
          continuing_subword_prefix: null
          end_of_word_suffix: null
          fuse_unk: false
          byte_fallback: false
          ignore_merges: false
          vocab: {a: 0, b: 1, c: 2, d: 3, e: 4, ab: 5, cd: 6}
          merges: [["a", "b"], ["c", "d"]]
---
tokenizer:
  normalizer: {type: Lowercase}
  pre_tokenizer: {type: WhitespaceSplit}
  model: {type: WordLevel}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: train-wordlevel
    rule: train.wordlevel
    note: "By count, then by spelling."
    corpus: ["c B b a"]
    trainer:
      type: WordLevelTrainer
      show_progress: false
      special_tokens: ["[UNK]"]
      vocab_size: 3
    expect:
      saved_1.0:
        version: "1.0"
        truncation: null
        padding: null
        added_tokens:
          - id: 0
            content: "[UNK]"
            single_word: false
            lstrip: false
            rstrip: false
            normalized: false
            special: true
        normalizer: {type: Lowercase}
        pre_tokenizer: {type: WhitespaceSplit}
        post_processor: null
        decoder: null
        model: {type: WordLevel, vocab: {"[UNK]": 0, b: 1, a: 2}, unk_token: "[UNK]"}
  - id: train-wordlevel-min-frequency
    rule: train.min-frequency
    corpus: ["a b b"]
    trainer: {type: WordLevelTrainer, show_progress: false, min_frequency: 2}
    expect:
      saved_1.0:
        version: "1.0"
        truncation: null
        padding: null
        added_tokens: []
        normalizer: {type: Lowercase}
        pre_tokenizer: {type: WhitespaceSplit}
        post_processor: null
        decoder: null
        model: {type: WordLevel, vocab: {b: 0}, unk_token: "[UNK]"}
---
rule: train.wordpiece
tokenizer: {pre_tokenizer: {type: WhitespaceSplit}, model: {type: WordPiece}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: train-wordpiece
    corpus: ["ab ab"]
    trainer: {type: WordPieceTrainer, show_progress: false, special_tokens: ["[UNK]"]}
    expect:
      saved_1.0:
        version: "1.0"
        truncation: null
        padding: null
        added_tokens:
          - id: 0
            content: "[UNK]"
            single_word: false
            lstrip: false
            rstrip: false
            normalized: false
            special: true
        normalizer: null
        pre_tokenizer: {type: WhitespaceSplit}
        post_processor: null
        decoder: null
        model:
          type: WordPiece
          unk_token: "[UNK]"
          continuing_subword_prefix: "##"
          max_input_chars_per_word: 100
          vocab: {"[UNK]": 0, a: 1, b: 2, "##b": 3, ab: 4}
---
rule: train.counts
tokenizer: {model: {type: WordLevel}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: train-wordlevel-repeated-lines
    corpus: ["b", "a", "b"]
    trainer: {type: WordLevelTrainer, show_progress: false}
    expect:
      saved_1.0:
        version: "1.0"
        truncation: null
        padding: null
        added_tokens: []
        normalizer: null
        pre_tokenizer: null
        post_processor: null
        decoder: null
        model: {type: WordLevel, vocab: {b: 0, a: 1}, unk_token: "[UNK]"}
---
rule: train.counts
tokenizer: {model: {type: BPE}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: train-bpe-repeated-lines
    corpus: ["cd", "ab", "cd"]
    trainer: {type: BpeTrainer, show_progress: false, vocab_size: 5}
    expect:
      saved_1.0:
        version: "1.0"
        truncation: null
        padding: null
        added_tokens: []
        normalizer: null
        pre_tokenizer: null
        post_processor: null
        decoder: null
        model:
          type: BPE
          dropout: null
          unk_token: null
          continuing_subword_prefix: null
          end_of_word_suffix: null
          fuse_unk: false
          byte_fallback: false
          ignore_merges: false
          vocab: {a: 0, b: 1, c: 2, d: 3, cd: 4}
          merges: [["c", "d"]]
