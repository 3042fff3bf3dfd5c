# yaml-language-server: $schema=../schemas/cases.schema.json
# Published tokenizers, on inputs that other implementations have got wrong. These need the Hub.
format: 1
rule: pipeline.together
tokenizer: hub:openai-community/gpt2
recorded_by: "tokenizers 0.23.3"
cases:
  - id: gpt2-sentence
    text: "Hello, world! It's 2024."
    expect:
      ids: [15496, 11, 995, 0, 632, 338, 48609, 13]
      tokens: ["Hello", ",", "Ġworld", "!", "ĠIt", "'s", "Ġ2024", "."]
      offsets: [[0, 5], [5, 6], [6, 12], [12, 13], [13, 16], [16, 18], [18, 23], [23, 24]]
      word_ids: [0, 1, 2, 3, 4, 5, 6, 7]
  - id: gpt2-tab-contraction
    text: "\t's"
    expect: {ids: [197, 338], tokens: ["ĉ", "'s"], offsets: [[0, 1], [1, 3]], word_ids: [0, 1]}
  - id: gpt2-angle-brackets
    text: "><"
    expect: {ids: [6927], tokens: ["><"], offsets: [[0, 2]], word_ids: [0]}
  - id: gpt2-before-special-token
    text: "<<|endoftext|>"
    expect:
      ids: [27, 50256]
      tokens: ["<", "<|endoftext|>"]
      offsets: [[0, 1], [1, 14]]
      word_ids: [0, 1]
  - id: gpt2-merge-order
    text: "nitiate"
    expect:
      ids: [77, 8846, 378]
      tokens: ["n", "iti", "ate"]
      offsets: [[0, 1], [1, 4], [4, 7]]
      word_ids: [0, 0, 0]
  - id: gpt2-long-space-run
    text: "         "
    expect:
      ids: [220, 220, 220, 220, 220, 220, 220, 220, 220]
      tokens: ["Ġ", "Ġ", "Ġ", "Ġ", "Ġ", "Ġ", "Ġ", "Ġ", "Ġ"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], [7, 8], [8, 9]]
      word_ids: [0, 0, 0, 0, 0, 0, 0, 0, 0]
  - id: gpt2-byte-order-mark
    text: " \ufeffo"
    expect:
      ids: [27332, 119, 123, 78]
      tokens: ["Ġï", "»", "¿", "o"]
      offsets: [[0, 2], [1, 2], [1, 2], [2, 3]]
      word_ids: [0, 0, 0, 1]
  - id: gpt2-letter-of-unicode-17
    text: "\u088f's"
    expect:
      ids: [156, 95, 237, 6, 82]
      tokens: ["à", "¢", "ı", "'", "s"]
      offsets: [[0, 1], [0, 1], [0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0, 0, 1]
  - id: gpt2-pair
    text: "a"
    pair: "b"
    expect:
      ids: [64, 65]
      tokens: ["a", "b"]
      offsets: [[0, 1], [0, 1]]
      type_ids: [0, 1]
      word_ids: [0, 0]
      sequence_ids: [0, 1]
  - id: gpt2-split-emoji
    ids: [47249, 222]
    expect: {text: "😀"}
  - id: gpt2-id-beyond-vocabulary
    ids: [999999]
    expect: {text: ""}
---
rule: pipeline.together
tokenizer: hub:google-bert/bert-base-uncased
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-uncased-sentence
    text: "Héllo, unaffable World!"
    expect:
      ids: [101, 7592, 1010, 14477, 20961, 3468, 2088, 999, 102]
      tokens: ["[CLS]", "hello", ",", "una", "##ffa", "##ble", "world", "!", "[SEP]"]
      offsets: [[0, 0], [0, 5], [5, 6], [7, 10], [10, 13], [13, 16], [17, 22], [22, 23], [0, 0]]
      special_tokens_mask: [1, 0, 0, 0, 0, 0, 0, 0, 1]
      word_ids: [null, 0, 1, 2, 2, 2, 3, 4, null]
      sequence_ids: [null, 0, 0, 0, 0, 0, 0, 0, null]
  - id: bert-uncased-unassigned
    text: "\u0378"
    expect:
      ids: [101, 100, 102]
      tokens: ["[CLS]", "[UNK]", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0]]
      special_tokens_mask: [1, 0, 1]
      word_ids: [null, 0, null]
      sequence_ids: [null, 0, null]
  - id: bert-uncased-delete
    text: "\u007f"
    expect:
      ids: [101, 102]
      tokens: ["[CLS]", "[SEP]"]
      offsets: [[0, 0], [0, 0]]
      special_tokens_mask: [1, 1]
      word_ids: [null, null]
      sequence_ids: [null, null]
  - id: bert-uncased-vertical-tab
    text: "e\u000bu"
    expect:
      ids: [101, 7327, 102]
      tokens: ["[CLS]", "eu", "[SEP]"]
      offsets: [[0, 0], [0, 3], [0, 0]]
      special_tokens_mask: [1, 0, 1]
      word_ids: [null, 0, null]
      sequence_ids: [null, 0, null]
  - id: bert-uncased-final-sigma
    text: "ΟΣ"
    expect:
      ids: [101, 1169, 29733, 102]
      tokens: ["[CLS]", "ο", "##σ", "[SEP]"]
      offsets: [[0, 0], [0, 1], [1, 2], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1]
      word_ids: [null, 0, 0, null]
      sequence_ids: [null, 0, 0, null]
  - id: bert-uncased-new-punctuation
    text: "a⹕"
    expect:
      ids: [101, 100, 102]
      tokens: ["[CLS]", "[UNK]", "[SEP]"]
      offsets: [[0, 0], [0, 2], [0, 0]]
      special_tokens_mask: [1, 0, 1]
      word_ids: [null, 0, null]
      sequence_ids: [null, 0, null]
  - id: bert-uncased-cjk-extension-b
    text: "a𠀀"
    expect:
      ids: [101, 1037, 100, 102]
      tokens: ["[CLS]", "a", "[UNK]", "[SEP]"]
      offsets: [[0, 0], [0, 1], [1, 2], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1]
      word_ids: [null, 0, 1, null]
      sequence_ids: [null, 0, 0, null]
  - id: bert-uncased-cjk-extension-e
    text: "a𫠠"
    expect:
      ids: [101, 100, 102]
      tokens: ["[CLS]", "[UNK]", "[SEP]"]
      offsets: [[0, 0], [0, 2], [0, 0]]
      special_tokens_mask: [1, 0, 1]
      word_ids: [null, 0, null]
      sequence_ids: [null, 0, null]
  - id: bert-uncased-mark-of-unicode-16
    text: "\u0897"
    expect:
      ids: [101, 100, 102]
      tokens: ["[CLS]", "[UNK]", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0]]
      special_tokens_mask: [1, 0, 1]
      word_ids: [null, 0, null]
      sequence_ids: [null, 0, null]
  - id: bert-uncased-adjacent-special-tokens
    text: "a[MASK][MASK]"
    expect:
      ids: [101, 1037, 103, 103, 102]
      tokens: ["[CLS]", "a", "[MASK]", "[MASK]", "[SEP]"]
      offsets: [[0, 0], [0, 1], [1, 7], [7, 13], [0, 0]]
      special_tokens_mask: [1, 0, 0, 0, 1]
      word_ids: [null, 0, 1, 2, null]
      sequence_ids: [null, 0, 0, 0, null]
  - id: bert-uncased-pair
    text: "a"
    pair: "b"
    expect:
      ids: [101, 1037, 102, 1038, 102]
      tokens: ["[CLS]", "a", "[SEP]", "b", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 1], [0, 0]]
      type_ids: [0, 0, 0, 1, 1]
      special_tokens_mask: [1, 0, 1, 0, 1]
      word_ids: [null, 0, null, 0, null]
      sequence_ids: [null, 0, null, 1, null]
  - id: bert-uncased-decode
    ids: [101, 7592, 1010, 14477, 20961, 3468, 102]
    expect: {text: "hello, unaffable"}
---
rule: pipeline.together
tokenizer: hub:google-t5/t5-small
recorded_by: "tokenizers 0.23.3"
cases:
  - id: t5-sentence
    text: "Translate: ﬁve cafés."
    expect:
      ids: [30355, 15, 10, 874, 11949, 7, 5, 1]
      tokens: ["▁Translat", "e", ":", "▁five", "▁café", "s", ".", "</s>"]
      offsets: [[0, 8], [8, 9], [9, 10], [11, 14], [15, 19], [19, 20], [20, 21], [0, 0]]
      special_tokens_mask: [0, 0, 0, 0, 0, 0, 0, 1]
      word_ids: [0, 0, 0, 1, 2, 2, 2, null]
      sequence_ids: [0, 0, 0, 0, 0, 0, 0, null]
  - id: t5-space
    text: " "
    expect:
      ids: [1]
      tokens: ["</s>"]
      offsets: [[0, 0]]
      special_tokens_mask: [1]
      word_ids: [null]
      sequence_ids: [null]
  - id: t5-space-before-special-token
    text: " </s>"
    expect:
      ids: [1, 1]
      tokens: ["</s>", "</s>"]
      offsets: [[1, 5], [0, 0]]
      special_tokens_mask: [0, 1]
      word_ids: [0, null]
      sequence_ids: [0, null]
  - id: t5-unknown-keeps-its-text
    text: "^"
    expect:
      ids: [3, 2, 1]
      tokens: ["▁", "^", "</s>"]
      offsets: [[0, 1], [0, 1], [0, 0]]
      special_tokens_mask: [0, 0, 1]
      word_ids: [0, 0, null]
      sequence_ids: [0, 0, null]
  - id: t5-tied-dashes
    text: "-------"
    expect:
      ids: [3, 14817, 14817, 18, 1]
      tokens: ["▁", "---", "---", "-", "</s>"]
      offsets: [[0, 1], [0, 3], [3, 6], [6, 7], [0, 0]]
      special_tokens_mask: [0, 0, 0, 0, 1]
      word_ids: [0, 0, 0, 0, null]
      sequence_ids: [0, 0, 0, 0, null]
  - id: t5-tied-letters
    text: "Axxx"
    expect:
      ids: [71, 226, 19230, 1]
      tokens: ["▁A", "x", "xx", "</s>"]
      offsets: [[0, 1], [1, 2], [2, 4], [0, 0]]
      special_tokens_mask: [0, 0, 0, 1]
      word_ids: [0, 0, 0, null]
      sequence_ids: [0, 0, 0, null]
  - id: t5-tied-rule
    text: "================================="
    expect:
      ids: [3274, 2423, 2423, 2423, 2423, 2423, 2423, 2423, 2423, 2423, 2423, 2423, 2423, 2423,
        2423, 2423, 2423, 2423, 2423, 2423, 2423, 2423, 2423, 2423, 2423, 2423, 2423, 2423, 2423,
        2423, 2423, 2423, 2423, 1]
      tokens: ["▁=", "=", "=", "=", "=", "=", "=", "=", "=", "=", "=", "=", "=", "=", "=", "=", "=",
        "=", "=", "=", "=", "=", "=", "=", "=", "=", "=", "=", "=", "=", "=", "=", "=", "</s>"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], [7, 8], [8, 9], [9, 10],
        [10, 11], [11, 12], [12, 13], [13, 14], [14, 15], [15, 16], [16, 17], [17, 18], [18, 19],
        [19, 20], [20, 21], [21, 22], [22, 23], [23, 24], [24, 25], [25, 26], [26, 27], [27, 28],
        [28, 29], [29, 30], [30, 31], [31, 32], [32, 33], [0, 0]]
      special_tokens_mask: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, 0, 0, 1]
      word_ids: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, null]
      sequence_ids: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0,
        0, 0, 0, 0, 0, 0, 0, null]
  - id: t5-next-line
    text: "\u0085"
    expect:
      ids: [1]
      tokens: ["</s>"]
      offsets: [[0, 0]]
      special_tokens_mask: [1]
      word_ids: [null]
      sequence_ids: [null]
  - id: t5-lone-digit
    text: "0"
    expect:
      ids: [3, 632, 1]
      tokens: ["▁", "0", "</s>"]
      offsets: [[0, 1], [0, 1], [0, 0]]
      special_tokens_mask: [0, 0, 1]
      word_ids: [0, 0, null]
      sequence_ids: [0, 0, null]
  - id: t5-voiced-kana
    text: "ｶﾞ"
    expect:
      ids: [3, 2, 1]
      tokens: ["▁", "カ\u3099", "</s>"]
      offsets: [[0, 1], [0, 2], [0, 0]]
      special_tokens_mask: [0, 0, 1]
      word_ids: [0, 0, null]
      sequence_ids: [0, 0, null]
  - id: t5-jamo
    text: "\u1112\u1161"
    expect:
      ids: [3, 2, 1]
      tokens: ["▁", "\u1112\u1161", "</s>"]
      offsets: [[0, 1], [0, 2], [0, 0]]
      special_tokens_mask: [0, 0, 1]
      word_ids: [0, 0, null]
      sequence_ids: [0, 0, null]
  - id: t5-unicode-12
    text: "㋿"
    expect:
      ids: [3, 2, 1]
      tokens: ["▁", "㋿", "</s>"]
      offsets: [[0, 1], [0, 1], [0, 0]]
      special_tokens_mask: [0, 0, 1]
      word_ids: [0, 0, null]
      sequence_ids: [0, 0, null]
---
rule: pipeline.together
tokenizer: hub:answerdotai/ModernBERT-base
recorded_by: "tokenizers 0.23.3"
cases:
  - id: modernbert-lstrip
    text: "  [MASK]"
    expect:
      ids: [50281, 50284, 50282]
      tokens: ["[CLS]", "  [MASK]", "[SEP]"]
      offsets: [[0, 0], [0, 8], [0, 0]]
      special_tokens_mask: [1, 0, 1]
      word_ids: [null, 0, null]
      sequence_ids: [null, 0, null]
  - id: modernbert-space-tokens
    text: "   "
    expect:
      ids: [50281, 50275, 50282]
      tokens: ["[CLS]", "   ", "[SEP]"]
      offsets: [[0, 0], [0, 3], [0, 0]]
      special_tokens_mask: [1, 0, 1]
      word_ids: [null, 0, null]
      sequence_ids: [null, 0, null]
  - id: modernbert-unused-token
    text: " [unused1]"
    expect:
      ids: [50281, 209, 50286, 50282]
      tokens: ["[CLS]", "Ġ", "[unused1]", "[SEP]"]
      offsets: [[0, 0], [0, 1], [1, 10], [0, 0]]
      special_tokens_mask: [1, 0, 0, 1]
      word_ids: [null, 0, 1, null]
      sequence_ids: [null, 0, 0, null]
  - id: modernbert-mark-order
    text: "\u0898\u0323"
    expect:
      ids: [50281, 156, 97, 235, 136, 98, 50282]
      tokens: ["[CLS]", "à", "¢", "ĺ", "Ì", "£", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 1], [0, 1], [1, 2], [1, 2], [0, 0]]
      special_tokens_mask: [1, 0, 0, 0, 0, 0, 1]
      word_ids: [null, 0, 0, 0, 0, 0, null]
      sequence_ids: [null, 0, 0, 0, 0, 0, null]
  - id: modernbert-blocked-composition
    text: "a\u1df9\u0301"
    expect:
      ids: [50281, 66, 157, 117, 119, 136, 212, 50282]
      tokens: ["[CLS]", "a", "á", "·", "¹", "Ì", "ģ", "[SEP]"]
      offsets: [[0, 0], [0, 1], [1, 2], [1, 2], [1, 2], [2, 3], [2, 3], [0, 0]]
      special_tokens_mask: [1, 0, 0, 0, 0, 0, 0, 1]
      word_ids: [null, 0, 1, 1, 1, 1, 1, null]
      sequence_ids: [null, 0, 0, 0, 0, 0, 0, null]
  - id: modernbert-next-line
    text: " \u0085'"
    expect:
      ids: [50281, 209, 16643, 8, 50282]
      tokens: ["[CLS]", "Ġ", "Âħ", "'", "[SEP]"]
      offsets: [[0, 0], [0, 1], [1, 2], [2, 3], [0, 0]]
      special_tokens_mask: [1, 0, 0, 0, 1]
      word_ids: [null, 0, 1, 2, null]
      sequence_ids: [null, 0, 0, 0, null]
  - id: modernbert-pair
    text: "a"
    pair: "b"
    expect:
      ids: [50281, 66, 50282, 67, 50282]
      tokens: ["[CLS]", "a", "[SEP]", "b", "[SEP]"]
      offsets: [[0, 0], [0, 1], [0, 0], [0, 1], [0, 0]]
      special_tokens_mask: [1, 0, 1, 0, 1]
      word_ids: [null, 0, null, 0, null]
      sequence_ids: [null, 0, null, 1, null]
  - id: modernbert-decode-added-token
    ids: [50293]
    expect: {text: "[unused8]"}
  - id: modernbert-size
    op: vocab_size
    expect: {size: 50368}
---
rule: pipeline.together
tokenizer: hub:HuggingFaceTB/SmolLM2-135M-Instruct
recorded_by: "tokenizers 0.23.3"
cases:
  - id: smollm2-vertical-tab
    text: "  \u000b"
    expect: {ids: [256, 199], tokens: ["ĠĠ", "ċ"], offsets: [[0, 2], [2, 3]], word_ids: [0, 0]}
  - id: smollm2-superscript
    text: " ²"
    expect: {ids: [216, 19133], tokens: ["Ġ", "Â²"], offsets: [[0, 1], [1, 2]], word_ids: [0, 1]}
  - id: smollm2-merge-order
    text: " Fulfill"
    expect:
      ids: [426, 5095, 388]
      tokens: ["ĠF", "ulf", "ill"]
      offsets: [[0, 2], [2, 5], [5, 8]]
      word_ids: [0, 0, 0]
  - id: smollm2-before-special-token
    text: "  e<|im_end|>"
    expect:
      ids: [216, 297, 2]
      tokens: ["Ġ", "Ġe", "<|im_end|>"]
      offsets: [[0, 1], [1, 3], [3, 13]]
      word_ids: [0, 1, 2]
  - id: smollm2-numeral-of-unicode-18
    text: "\U0001246f's"
    expect:
      ids: [187, 236, 235, 124, 23, 99]
      tokens: ["ð", "Ĵ", "ĳ", "¯", "'", "s"]
      offsets: [[0, 1], [0, 1], [0, 1], [0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0, 0, 0, 1]
