# yaml-language-server: $schema=../../schemas/cases.schema.json
# BertNormalizer, one flag at a time. Each model gives one token for each character.
format: 1
rule: bert-normalizer.flags-off
tokenizer:
  normalizer:
    type: BertNormalizer
    clean_text: false
    handle_chinese_chars: false
    strip_accents: false
    lowercase: false
  model: {type: BPE, unk_token: "?", vocab: ["?", "É", "\t", "\u0000", "中"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-normalizer-off
    text: "É\t\u0000中"
    expect:
      ids: [1, 2, 3, 4]
      tokens: ["É", "\t", "\u0000", "中"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 0, 0, 0]
---
rule: bert-normalizer.removes-controls
tokenizer:
  normalizer:
    type: BertNormalizer
    clean_text: true
    handle_chinese_chars: false
    strip_accents: false
    lowercase: false
  model: {type: BPE, unk_token: "?", vocab: ["?", "a", "b", "\u0378", " ", "\u08e2"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-clean-controls
    text: "a\u0000\u0001\u007fb"
    expect: {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [4, 5]], word_ids: [0, 0]}
  - id: bert-clean-replacement-character
    text: "a�b"
    expect: {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [2, 3]], word_ids: [0, 0]}
  - id: bert-clean-format-characters
    text: "a\u200b\u00ad\ufeffb"
    expect: {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [4, 5]], word_ids: [0, 0]}
  - id: bert-clean-private-use
    text: "a\ue000b"
    expect: {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [2, 3]], word_ids: [0, 0]}
  - id: bert-clean-unassigned
    rule: bert-normalizer.unassigned
    note: "Unassigned characters stay."
    text: "a\u0378b"
    expect:
      ids: [1, 3, 2]
      tokens: ["a", "\u0378", "b"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: bert-clean-tab-and-newline
    rule: bert-normalizer.spaces
    text: "a\t\n\rb"
    expect:
      ids: [1, 4, 4, 4, 2]
      tokens: ["a", " ", " ", " ", "b"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5]]
      word_ids: [0, 0, 0, 0, 0]
  - id: bert-clean-controls-that-are-spaces
    note: "Removed, not turned into spaces."
    text: "a\u000b\u000c\u0085b"
    expect: {ids: [1, 2], tokens: ["a", "b"], offsets: [[0, 1], [4, 5]], word_ids: [0, 0]}
  - id: bert-clean-unicode-spaces
    rule: bert-normalizer.spaces
    text: "a\u00a0\u2028\u3000b"
    expect:
      ids: [1, 4, 4, 4, 2]
      tokens: ["a", " ", " ", " ", "b"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5]]
      word_ids: [0, 0, 0, 0, 0]
  - id: bert-clean-unicode-8
    rule: bert-normalizer.unicode-version
    note: "A format character since Unicode 9."
    text: "a\u08e2b"
    expect:
      ids: [1, 5, 2]
      tokens: ["a", "\u08e2", "b"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: bert-clean-leaves-nothing
    text: "\u0000"
    expect: {ids: [], tokens: [], offsets: [], word_ids: []}
---
rule: bert-normalizer.chinese-ranges
tokenizer:
  normalizer:
    type: BertNormalizer
    clean_text: false
    handle_chinese_chars: true
    strip_accents: false
    lowercase: false
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "a", " ", "中", "文", "あ", "カ", "한", "。", "㏿", "㐀", "䷀", "\uf900", "䶿", "鿿", "ꀀ",
      "𠀀", "\U0002f800", "𫠠", "𫤠", "𬺰", "𰀀"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-chinese-is-spaced
    rule: bert-normalizer.chinese
    text: "a中文"
    expect:
      ids: [1, 2, 3, 2, 2, 4, 2]
      tokens: ["a", " ", "中", " ", " ", "文", " "]
      offsets: [[0, 1], [1, 2], [1, 2], [1, 2], [2, 3], [2, 3], [2, 3]]
      word_ids: [0, 0, 0, 0, 0, 0, 0]
  - id: bert-chinese-kana-and-hangul
    rule: bert-normalizer.chinese
    text: "あカ한。"
    expect:
      ids: [5, 6, 7, 8]
      tokens: ["あ", "カ", "한", "。"]
      offsets: [[0, 1], [1, 2], [2, 3], [3, 4]]
      word_ids: [0, 0, 0, 0]
  - id: bert-chinese-range-starts
    text: "\u33ff\u3400\u4dc0\uf900"
    expect:
      ids: [9, 2, 10, 2, 11, 2, 12, 2]
      tokens: ["㏿", " ", "㐀", " ", "䷀", " ", "\uf900", " "]
      offsets: [[0, 1], [1, 2], [1, 2], [1, 2], [2, 3], [3, 4], [3, 4], [3, 4]]
      word_ids: [0, 0, 0, 0, 0, 0, 0, 0]
  - id: bert-chinese-range-ends
    text: "䶿鿿ꀀ"
    expect:
      ids: [2, 13, 2, 2, 14, 2, 15]
      tokens: [" ", "䶿", " ", " ", "鿿", " ", "ꀀ"]
      offsets: [[0, 1], [0, 1], [0, 1], [1, 2], [1, 2], [1, 2], [2, 3]]
      word_ids: [0, 0, 0, 0, 0, 0, 0]
  - id: bert-chinese-astral
    text: "\U00020000\U0002f800"
    expect:
      ids: [2, 16, 2, 2, 17, 2]
      tokens: [" ", "𠀀", " ", " ", "\U0002f800", " "]
      offsets: [[0, 1], [0, 1], [0, 1], [1, 2], [1, 2], [1, 2]]
      word_ids: [0, 0, 0, 0, 0, 0]
  - id: bert-chinese-extension-e
    note: "The range starts at U+2B920, where Unicode's starts at U+2B820."
    text: "𫠠𫤠"
    expect:
      ids: [18, 2, 19, 2]
      tokens: ["𫠠", " ", "𫤠", " "]
      offsets: [[0, 1], [1, 2], [1, 2], [1, 2]]
      word_ids: [0, 0, 0, 0]
  - id: bert-chinese-later-extensions
    text: "𬺰𰀀"
    expect: {ids: [20, 21], tokens: ["𬺰", "𰀀"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
---
rule: bert-normalizer.strips-accents
tokenizer:
  normalizer:
    type: BertNormalizer
    clean_text: false
    handle_chinese_chars: false
    strip_accents: true
    lowercase: false
  model:
    type: BPE
    unk_token: "?"
    vocab: ["?", "E", "n", "ø", "क", "ा", "ᄒ", "ᅡ", "ᆫ", "a", "\u1dfb"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-accents-keeps-case
    text: "Éñø"
    expect:
      ids: [1, 2, 3]
      tokens: ["E", "n", "ø"]
      offsets: [[0, 1], [1, 2], [2, 3]]
      word_ids: [0, 0, 0]
  - id: bert-accents-keeps-spacing-marks
    note: "Only Mn goes, unlike in StripAccents."
    text: "का\u0941"
    expect: {ids: [4, 5], tokens: ["क", "ा"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: bert-accents-decomposes-hangul
    text: "한"
    expect:
      ids: [6, 7, 8]
      tokens: ["ᄒ", "ᅡ", "ᆫ"]
      offsets: [[0, 1], [0, 1], [0, 1]]
      word_ids: [0, 0, 0]
  - id: bert-accents-unicode-8
    rule: bert-normalizer.unicode-version
    note: "Marks of Unicode 8 and 9."
    text: "a\u08e3\u1dfb"
    expect: {ids: [9, 10], tokens: ["a", "\u1dfb"], offsets: [[0, 1], [2, 3]], word_ids: [0, 0]}
---
rule: bert-normalizer.lowercase
tokenizer:
  normalizer:
    type: BertNormalizer
    clean_text: false
    handle_chinese_chars: false
    strip_accents: false
    lowercase: true
  model: {type: BPE, unk_token: "?", vocab: ["?", "é", "σ", "i", "\u0307"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-lowercase-keeps-accents
    text: "ÉΣİ"
    expect:
      ids: [1, 2, 3, 4]
      tokens: ["é", "σ", "i", "\u0307"]
      offsets: [[0, 1], [1, 2], [2, 3], [2, 3]]
      word_ids: [0, 0, 0, 0]
---
rule: bert-normalizer.null-strip-accents
note: "A null strip_accents takes the value of lowercase."
tokenizer:
  normalizer:
    type: BertNormalizer
    clean_text: true
    handle_chinese_chars: true
    strip_accents: null
    lowercase: true
  model: {type: BPE, unk_token: "?", vocab: ["?", "e", "i", "u", " ", "中", "x"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-accents-follow-lowercase-on
    text: "Éİ"
    expect: {ids: [1, 2], tokens: ["e", "i"], offsets: [[0, 1], [1, 2]], word_ids: [0, 0]}
  - id: bert-accents-follow-lowercase-with-every-flag
    text: "Ü\t中\u0000x"
    expect:
      ids: [3, 4, 4, 5, 4, 6]
      tokens: ["u", " ", " ", "中", " ", "x"]
      offsets: [[0, 1], [1, 2], [2, 3], [2, 3], [2, 3], [4, 5]]
      word_ids: [0, 0, 0, 0, 0, 0]
---
rule: bert-normalizer.null-strip-accents
tokenizer:
  normalizer:
    type: BertNormalizer
    clean_text: false
    handle_chinese_chars: false
    strip_accents: null
    lowercase: false
  model: {type: BPE, unk_token: "?", vocab: ["?", "É"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-accents-follow-lowercase-off
    text: "É"
    expect: {ids: [1], tokens: ["É"], offsets: [[0, 1]], word_ids: [0]}
