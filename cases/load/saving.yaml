# yaml-language-server: $schema=../../schemas/cases.schema.json
# What saving writes: every default filled in, and old spellings made current.
format: 1
tokenizer:
  version: "1.0"
  pre_tokenizer: {type: Metaspace, replacement: "▁", add_prefix_space: true}
  model: {vocab: {a: 0, b: 1, ab: 2}, merges: ["a b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: save-bpe
    rule: save.every-field
    op: save
    expect:
      saved_1.0:
        version: "1.0"
        truncation: null
        padding: null
        added_tokens: []
        normalizer: null
        pre_tokenizer: {type: Metaspace, replacement: "▁", prepend_scheme: always, split: true}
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
          vocab: {a: 0, b: 1, ab: 2}
          merges: [["a", "b"]]
  - id: save-bpe-reloaded
    rule: save.round-trip
    text: "ab"
    reloaded: true
    expect: {ids: [2], tokens: ["ab"], offsets: [[0, 1]], word_ids: [0]}
---
rule: save.round-trip
tokenizer: {model: {type: BPE, vocab: ["a", " ", "b", "a "], merges: [["a", " "]]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: save-merges-with-spaces
    text: "a b"
    reloaded: true
    expect: {ids: [3, 2], tokens: ["a ", "b"], offsets: [[0, 2], [2, 3]], word_ids: [0, 0]}
---
rule: save.added-tokens
tokenizer:
  truncation: {max_length: 8, stride: 1, direction: Left}
  padding: {strategy: {Fixed: 8}}
  added_tokens: [{content: "<m>", lstrip: true, special: true, id: 9}]
  normalizer:
    type: BertNormalizer
    clean_text: false
    handle_chinese_chars: false
    strip_accents: null
    lowercase: false
  post_processor: {type: BertProcessing, sep: ["[SEP]", 8], cls: ["[CLS]", 7]}
  decoder: {type: WordPiece, prefix: "##", cleanup: true}
  model: {type: WordPiece, vocab: ["[UNK]", "a"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: save-wordpiece
    op: save
    expect:
      saved_1.0:
        version: "1.0"
        truncation: {direction: Left, max_length: 8, strategy: LongestFirst, stride: 1}
        padding:
          strategy: {Fixed: 8}
          direction: Right
          pad_to_multiple_of: null
          pad_id: 0
          pad_type_id: 0
          pad_token: "[PAD]"
        added_tokens:
          - id: 2
            content: "<m>"
            single_word: false
            lstrip: true
            rstrip: false
            normalized: false
            special: true
        normalizer:
          type: BertNormalizer
          clean_text: false
          handle_chinese_chars: false
          strip_accents: null
          lowercase: false
        pre_tokenizer: null
        post_processor: {type: BertProcessing, sep: ["[SEP]", 8], cls: ["[CLS]", 7]}
        decoder: {type: WordPiece, prefix: "##", cleanup: true}
        model:
          type: WordPiece
          unk_token: "[UNK]"
          continuing_subword_prefix: "##"
          max_input_chars_per_word: 100
          vocab: {"[UNK]": 0, a: 1}
---
rule: save.every-field
tokenizer:
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: Punctuation}
      - {type: Split, pattern: {Regex: '\d'}, behavior: Removed, invert: true}
  decoder: {type: ByteLevel, add_prefix_space: false, trim_offsets: false}
  model: {type: Unigram, unk_id: 0, byte_fallback: true, vocab: [["?", 0.0], ["é", -1.25]]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: save-unigram
    op: save
    expect:
      saved_1.0:
        version: "1.0"
        truncation: null
        padding: null
        added_tokens: []
        normalizer: null
        pre_tokenizer:
          type: Sequence
          pretokenizers:
            - {type: Punctuation, behavior: Isolated}
            - {type: Split, pattern: {Regex: '\d'}, behavior: Removed, invert: true}
        post_processor: null
        decoder: {type: ByteLevel, add_prefix_space: false, trim_offsets: false, use_regex: true}
        model: {type: Unigram, unk_id: 0, vocab: [["?", 0.0], ["é", -1.25]], byte_fallback: true}
---
rule: save.merges
tokenizer: {model: {type: BPE, vocab: ["a", "b", "ab", "ba"], merges: ["a b", "b a", "a b"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: save-merges
    op: save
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
          vocab: {a: 0, b: 1, ab: 2, ba: 3}
          merges: [["b", "a"], ["a", "b"]]
