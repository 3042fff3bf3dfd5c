format: 1
note: "Tokens that are added after loading. Every case starts from the file."
tokenizer:
  normalizer: {type: Lowercase}
  pre_tokenizer: {type: WhitespaceSplit}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b", "sleet."]}
  added_tokens: ["<s>"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: calls-look-up-after-adding
    rule: add-tokens.at-once
    note: "The miss before the edit must not be remembered."
    steps: [{op: token_to_id, text: "sleet"}, {tokens: ["sleet"]}]
    op: token_to_id
    text: "sleet"
    expect: {id: 5}
  - id: calls-encoding-after-adding
    rule: add-tokens.plain
    note: "A plain string is matched after normalizing, and inside a word."
    steps: [{text: "aSleet b"}, {tokens: ["sleet"]}]
    text: "aSleet b"
    fields: [ids, offsets]
    expect: {ids: [1, 5, 2], offsets: [[0, 1], [1, 6], [7, 8]]}
  - id: calls-special-after-adding
    rule: add-tokens.special
    note: "A special token is matched before normalizing."
    steps: [{op: add_specials, tokens: ["X"]}]
    text: "x X"
    fields: [ids]
    expect: {ids: [0, 5]}
  - id: calls-entry-becomes-special
    rule: add-tokens.special
    note: "It keeps its id in the vocabulary, and decoding now skips it."
    steps: [{ids: [1, 2]}, {op: add_specials, tokens: ["b"]}]
    ids: [1, 2]
    expect: {text: "a"}
  - id: calls-only-new-tokens-count
    rule: add-tokens.count
    note: "A repeat and an empty token are not counted. An entry of the vocabulary is."
    steps: [{tokens: ["c"]}]
    tokens: ["c", "", "a", "d", "d"]
    expect: {number_added: 2}
  - id: calls-flags-are-replaced
    rule: add-tokens.ids
    steps: [{tokens: ["c"]}, {tokens: [{content: "c", lstrip: true}]}]
    op: added_tokens
    expect:
      added_tokens:
        - id: 4
          content: "<s>"
          single_word: false
          lstrip: false
          rstrip: false
          normalized: false
          special: true
        - id: 5
          content: "c"
          single_word: false
          lstrip: true
          rstrip: false
          normalized: true
          special: false
  - id: calls-added-token-is-saved
    rule: add-tokens.saved
    steps: [{tokens: ["c"]}, {op: reload}]
    op: vocab_size
    expect: {size: 6}
  - id: calls-copy-shares-nothing
    rule: copy.independent
    note: "The copy gets a token, and the original is asked."
    steps: [{op: copy}, {tokens: ["c"]}, {op: swap}]
    op: token_to_id
    text: "c"
    expect: {id: null}
  - id: calls-deep-copy-keeps-edits
    rule: copy.as-saved
    steps: [{tokens: ["c"]}, {op: set_truncation, truncation: {max_length: 2}}, {op: deepcopy}]
    text: "c a b"
    fields: [ids]
    expect: {ids: [5, 1]}
  - id: calls-pickle-keeps-padding
    rule: copy.as-saved
    steps: [{op: set_padding, padding: {length: 3, direction: left, pad_id: 2}}, {op: pickle}]
    text: "a"
    fields: [ids, attention_mask]
    expect: {ids: [2, 2, 1], attention_mask: [0, 0, 1]}
  - id: calls-stage-is-unset
    rule: settings.unset-stage
    note: "The cached words of the first call went through the normalizer."
    steps: [{text: "A"}, {op: unset, stage: normalizer}]
    text: "A"
    fields: [ids]
    expect: {ids: [0]}
  - id: calls-answer-is-the-callers-own
    rule: calls.results-are-owned
    steps: [{op: vocab}, {op: clear}]
    op: vocab
    expect: {vocab: {a: 1, b: 2, sleet.: 3, "<s>": 4, "?": 0}}
  - id: calls-encoding-outlasts-an-edit
    rule: calls.results-are-owned
    note: "Its fields are read only after the later calls."
    text: "a sleet"
    then: [{tokens: ["sleet"]}, {text: "b"}]
    expect: {ids: [1, 0], tokens: ["a", "?"], offsets: [[0, 1], [2, 7]], word_ids: [0, 1]}
  - id: calls-encoding-is-reshaped
    rule: positions.reshaped
    note: "What was looked up before must not outlast the padding."
    text: "a b a"
    then:
      - {op: read}
      - {op: truncate, truncation: {max_length: 2}}
      - {op: merge, text: "b"}
      - {op: pad, padding: {length: 4, direction: left}}
    positions: 3
    fields: [ids, offsets]
    expect:
      ids: [0, 1, 2, 2]
      offsets: [[0, 0], [0, 1], [2, 3], [3, 4]]
      char_to_token: [[1, null, 2]]
      char_to_word: [[0, null, 1]]
      word_to_tokens: [[[1, 2], [2, 3], null]]
      word_to_chars: [[[0, 1], [2, 3], null]]
      token_to_chars: [[0, 0], [0, 1], [2, 3]]
      token_to_word: [null, 0, 1]
      token_to_sequence: [0, 0, 0]
  - id: calls-switch-outlasts-adding
    rule: settings.encode-special-tokens
    steps: [{op: set_encode_special_tokens, encode_special_tokens: true}, {tokens: ["c"]}]
    text: "<s>"
    fields: [ids]
    expect: {ids: [0]}
  - id: calls-threads-share-a-tokenizer
    rule: calls.threads
    text: "a b a"
    meanwhile: [{text: "b b"}, {ids: [1, 2]}]
    fields: [ids]
    expect: {ids: [1, 2, 1]}
---
note: "Truncation and padding that are switched after loading."
tokenizer:
  truncation: {max_length: 3, stride: 1, direction: Left}
  padding: {strategy: {Fixed: 5}}
  pre_tokenizer: {type: WhitespaceSplit}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: calls-truncation-is-switched-off
    rule: settings.off
    steps: [{op: set_truncation}]
    text: "a b a b"
    fields: [ids]
    expect: {ids: [1, 2, 1, 2, 0]}
  - id: calls-padding-is-switched-off
    rule: settings.off
    steps: [{op: set_padding}]
    text: "a"
    fields: [ids]
    expect: {ids: [1]}
  - id: calls-refused-truncation-changes-nothing
    rule: settings.stride-check
    steps: [{op: set_truncation, truncation: {max_length: 2, stride: 5}}]
    text: "a b a b"
    fields: [ids, attention_mask]
    expect: {ids: [2, 1, 2, 0, 0], attention_mask: [1, 1, 1, 0, 0]}
  - id: calls-new-truncation-keeps-nothing
    rule: settings.replace
    note: "The stride and the direction go back to their defaults."
    steps: [{op: set_truncation, truncation: {max_length: 2}}]
    op: settings
    expect:
      settings:
        truncation: {max_length: 2, stride: 0, strategy: longest_first, direction: right}
        padding:
          length: 5
          pad_to_multiple_of: null
          pad_id: 0
          pad_token: "[PAD]"
          pad_type_id: 0
          direction: right
---
note: "Looking positions up, in a pair with special tokens."
tokenizer:
  pre_tokenizer: {type: WhitespaceSplit}
  model: {type: WordPiece, unk_token: "?", vocab: ["?", "[CLS]", "[SEP]", "a", "##b"]}
  post_processor: {single: "[CLS] $A [SEP]", pair: "[CLS] $A [SEP] $B:1 [SEP]:1"}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: calls-positions-in-a-pair
    rule: positions.of-character
    shows: char_to_token
    note: "Characters and words count within their own text, and tokens within the whole."
    text: "ab a"
    pair: "a"
    positions: 7
    fields: [ids]
    expect:
      ids: [1, 3, 4, 3, 2, 3, 2]
      char_to_token: [[1, 2, null, 3, null, null, null], [5, null, null, null, null, null, null]]
      char_to_word: [[0, 0, null, 1, null, null, null], [0, null, null, null, null, null, null]]
      word_to_tokens: [[[1, 3], [3, 4], null, null, null, null, null], [[5, 6], null, null, null, null, null, null]]
      word_to_chars: [[[0, 2], [3, 4], null, null, null, null, null], [[0, 1], null, null, null, null, null, null]]
      token_to_chars: [null, [0, 1], [1, 2], [3, 4], null, [0, 1], null]
      token_to_word: [null, 0, 0, 1, null, 0, null]
      token_to_sequence: [null, 0, 0, 0, null, 1, null]
  - id: calls-special-count
    rule: post-processor.count
    op: special_count
    expect: {special_count: [2, 3]}
---
note: "Decoding in parts."
tokenizer:
  model: {type: BPE, byte_fallback: true, vocab: ["▁a", "<0xC3>", "<0xA9>"]}
  decoder:
    type: Sequence
    decoders:
      - {type: Replace, pattern: {String: "▁"}, content: " "}
      - {type: ByteFallback}
      - {type: Fuse}
      - {type: Strip, content: " ", start: 1, stop: 0}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: calls-prompt-is-not-repeated
    rule: stream.prompt
    note: "It is context, so the first chunk keeps its space."
    op: decode_stream
    prompt: [0]
    ids: [0]
    expect: {chunks: [" a"]}
  - id: calls-prompt-ends-inside-a-character
    rule: stream.prompt
    note: "Then the first chunk has all of the prompt's text."
    op: decode_stream
    prompt: [0, 1]
    ids: [2, 0]
    expect: {chunks: ["aé", " a"]}
  - id: calls-step-of-several-ids
    rule: stream.several-ids
    op: decode_stream
    ids: [0, 1, 2, 0]
    groups: [2, 0]
    expect: {chunks: [null, null, "aé", " a"]}
  - id: calls-stream-is-copied
    rule: copy.stream
    note: "The copy finishes the character, and then the original does."
    op: decode_stream
    ids: [1, 2]
    fork: 1
    expect: {chunks: [null, "é", "é"]}
  - id: calls-batch-keeps-an-empty-row
    rule: decode.batch
    op: decode_batch
    ids: [0, 0, 1, 2]
    groups: [2, 0, 2]
    expect: {texts: ["a a", "", "é"]}
---
note: "A copy is saved and loaded, so it forgets that the token was once normalized."
tokenizer:
  normalizer: {type: Prepend, prepend: "_"}
  model: {type: WordLevel, vocab: ["[UNK]"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: calls-original-keeps-the-normal-form
    rule: added-id.flags-that-stay
    steps: [{tokens: ["a"]}, {op: add_specials, tokens: ["a"]}]
    ids: [1]
    expect: {text: "_a"}
  - id: calls-copy-is-saved-and-loaded
    rule: copy.as-saved
    steps: [{tokens: ["a"]}, {op: add_specials, tokens: ["a"]}, {op: pickle}]
    ids: [1]
    expect: {text: ""}
---
tokenizer: {model: {type: BPE, vocab: ["a", "b"]}}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: add-tokens-special-is-skipped
    rule: add-tokens.special
    steps: [{op: add_specials, tokens: ["<s>"]}]
    ids: [0, 2]
    expect: {text: "a"}
  - id: add-tokens-ids-go-on
    rule: add-tokens.ids
    text: "xy"
    steps: [{tokens: ["y"]}, {tokens: ["x"]}]
    fields: [ids]
    expect: {ids: [3, 2]}
  - id: calls-threads-with-longer-texts
    rule: calls.threads
    text: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    meanwhile:
      - {text: "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}
    fields: [ids]
    expect:
      ids: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
---
tokenizer:
  normalizer: {type: Lowercase}
  pre_tokenizer: {type: WhitespaceSplit}
  post_processor: {type: BertProcessing, cls: ["<", 3], sep: [">", 4]}
  model: {type: WordLevel, unk_token: "?", vocab: ["?", "a", "b", "<", ">"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: calls-truncate-forgets-ranges
    rule: positions.truncate-forgets-ranges
    shows: sequence_ids
    text: "a b"
    then: [{op: truncate, truncation: {max_length: 3}}]
    expect:
      ids: [3, 1, 2]
      tokens: ["<", "a", "b"]
      offsets: [[0, 0], [0, 1], [2, 3]]
      special_tokens_mask: [1, 0, 0]
      word_ids: [null, 0, 1]
      overflowing:
        - ids: [4]
          tokens: [">"]
          offsets: [[0, 0]]
          special_tokens_mask: [1]
          word_ids: [null]
  - id: calls-truncate-of-nothing-keeps-ranges
    rule: positions.truncate-forgets-ranges
    shows: sequence_ids
    text: "a b"
    then: [{op: truncate, truncation: {max_length: 4}}]
    fields: [ids, sequence_ids]
    expect: {ids: [3, 1, 2, 4], sequence_ids: [null, 0, 0, null]}
  - id: calls-merge-replaces-the-range
    rule: positions.merge
    shows: sequence_ids
    text: "a b"
    then: [{op: merge, text: "b"}]
    expect:
      ids: [3, 1, 2, 4, 3, 2, 4]
      tokens: ["<", "a", "b", ">", "<", "b", ">"]
      offsets: [[0, 0], [0, 1], [2, 3], [0, 0], [0, 0], [0, 1], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1, 1, 0, 1]
      word_ids: [null, 0, 1, null, null, 0, null]
      sequence_ids: [null, null, null, null, null, 0, null]
  - id: calls-padding-has-no-position
    rule: positions.of-token
    shows: token_to_chars
    text: "a"
    padding: {length: 4}
    positions: 4
    expect:
      ids: [3, 1, 4, 0]
      tokens: ["<", "a", ">", "[PAD]"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 0]]
      attention_mask: [1, 1, 1, 0]
      special_tokens_mask: [1, 0, 1, 1]
      word_ids: [null, 0, null, null]
      sequence_ids: [null, 0, null, null]
      char_to_token: [[1, null, null, null]]
      char_to_word: [[0, null, null, null]]
      word_to_tokens: [[[1, 2], null, null, null]]
      word_to_chars: [[[0, 1], null, null, null]]
      token_to_chars: [null, [0, 1], null, null]
      token_to_word: [null, 0, null, null]
      token_to_sequence: [null, 0, null, null]
  - id: calls-no-stride-check-without-room
    rule: settings.stride-check
    steps: [{op: set_truncation, truncation: {max_length: 1, stride: 5}}]
    op: settings
    expect:
      settings:
        truncation: {max_length: 1, stride: 5, strategy: longest_first, direction: right}
        padding: null
  - id: calls-special-object-is-not-normalized
    rule: add-tokens.special
    steps: [{op: add_specials, tokens: [{content: "Q"}]}]
    text: "q Q"
    fields: [ids]
    expect: {ids: [3, 0, 5, 4]}
  - id: calls-token-outlasts-its-normalizer
    rule: settings.unset-stage
    steps: [{op: add_tokens, tokens: ["Q"]}, {op: unset, stage: normalizer}]
    text: "q Q"
    fields: [ids]
    expect: {ids: [3, 0, 5, 4]}
  - id: calls-token-decodes-without-its-normalizer
    rule: settings.unset-stage
    steps: [{op: add_tokens, tokens: ["Q"]}, {op: unset, stage: normalizer}]
    ids: [5]
    expect: {text: "Q"}
---
tokenizer:
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: calls-merge-moves-each-window
    rule: positions.merge
    shows: overflowing
    text: "ab"
    truncation: {max_length: 1}
    then: [{op: merge, text: "b"}]
    fields: [ids, offsets, overflowing]
    expect:
      ids: [1, 2]
      offsets: [[0, 1], [1, 2]]
      overflowing: [{ids: [2, 2], offsets: [[1, 2], [2, 3]], overflowing: []}]
---
rule: calls.threads
tokenizer:
  post_processor: {type: BertProcessing, cls: ["<s>", 1], sep: ["</s>", 2]}
  model: {type: WordLevel, unk_token: "a", vocab: ["a", "<s>", "</s>"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: calls-threads-keep-their-own-arguments
    text: "a"
    meanwhile: [{text: "a", add_special_tokens: false}]
    fields: [ids]
    expect: {ids: [1, 0, 2]}
