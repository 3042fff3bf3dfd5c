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
---
note: "Each character has one id at the start of a word, and another inside it."
tokenizer:
  normalizer:
    type: BertNormalizer
    clean_text: true
    handle_chinese_chars: true
    strip_accents: null
    lowercase: false
  pre_tokenizer: {type: BertPreTokenizer}
  model:
    type: WordPiece
    vocab: ["[UNK]", "a", "\u0000", "\u001c", "\u007f", "\u009f", "\u00ad", "\u200b", "\u200d",
      "\u202e", "\ufeff", "�", "\ue000", "\U000e0041", "\U000f0000", "\u000b", "\u000c", "\u0085",
      "\t", "\n", "\r", "\u00a0", "\u2003", "\u2028", "\u2029", "\u3000", "中", "文", "あ", "한", "㐀",
      "\u4dbf", "一", "\u9fff", "\uf900", "\ufaff", "\U00020000", "\U0002a6df", "\U0002a700",
      "\U0002b81f", "\U0002b920", "\U0002ceaf", "\U0002f800", "\U0002fa1f", "々", "〇", "⼀", "\u4dc0",
      "\U0002b820", "\U0002b91f", "\U0002ceb0", "\U00030000", "\u0378", "\uffff", "\U0002fffd",
      "\U000e0080", "\U0010ffff", "\ufdd0", "\u08e2", "\U000110cd", "\U00013430", "\u0890", "É",
      "e", "\u0301", "##a", "##\u0000", "##\u001c", "##\u007f", "##\u009f", "##\u00ad", "##\u200b",
      "##\u200d", "##\u202e", "##\ufeff", "##�", "##\ue000", "##\U000e0041", "##\U000f0000",
      "##\u000b", "##\u000c", "##\u0085", "##\t", "##\n", "##\r", "##\u00a0", "##\u2003",
      "##\u2028", "##\u2029", "##\u3000", "##中", "##文", "##あ", "##한", "##㐀", "##\u4dbf", "##一",
      "##\u9fff", "##\uf900", "##\ufaff", "##\U00020000", "##\U0002a6df", "##\U0002a700",
      "##\U0002b81f", "##\U0002b920", "##\U0002ceaf", "##\U0002f800", "##\U0002fa1f", "##々", "##〇",
      "##⼀", "##\u4dc0", "##\U0002b820", "##\U0002b91f", "##\U0002ceb0", "##\U00030000", "##\u0378",
      "##\uffff", "##\U0002fffd", "##\U000e0080", "##\U0010ffff", "##\ufdd0", "##\u08e2",
      "##\U000110cd", "##\U00013430", "##\u0890", "##É", "##e", "##\u0301"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-normalizer-removes-controls-in-a-word
    rule: bert-normalizer.removes-controls
    text: "a\u0000a\u001ca\u007fa\u009fa\u00ada\u200ba\u200da\u202ea\ufeffa�a\ue000a\U000e0041a\U000f0000a"
    fields: [ids]
    expect: {ids: [1, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65, 65]}
  - id: bert-normalizer-removes-controls-that-are-white-space
    rule: bert-normalizer.removes-controls
    text: "a\u000ba\u000ca\u0085a"
    fields: [ids]
    expect: {ids: [1, 65, 65, 65]}
  - id: bert-normalizer-spaces-between-words
    rule: bert-normalizer.spaces
    text: "a\ta\na\ra\u00a0a\u2003a\u2028a\u2029a\u3000a"
    fields: [ids]
    expect: {ids: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
  - id: bert-normalizer-chinese-between-words
    rule: bert-normalizer.chinese
    text: "a中文aあ한a"
    fields: [ids]
    expect: {ids: [1, 26, 27, 1, 92, 93, 65]}
  - id: bert-normalizer-chinese-ranges-first-and-last
    rule: bert-normalizer.chinese-ranges
    text: "a㐀a\u4dbfa一a\u9fffa\uf900a\ufaffa\U00020000a\U0002a6dfa\U0002a700a\U0002b81fa\U0002b920a\U0002ceafa\U0002f800a\U0002fa1fa"
    fields: [ids]
    expect:
      ids: [1, 30, 1, 31, 1, 32, 1, 33, 1, 34, 1, 35, 1, 36, 1, 37, 1, 38, 1, 39, 1, 40,
        1, 41, 1, 42, 1, 43, 1]
  - id: bert-normalizer-chinese-ranges-just-outside
    rule: bert-normalizer.chinese-ranges
    text: "a々a〇a⼀a\u4dc0a\U0002b820a\U0002b91fa\U0002ceb0a\U00030000a"
    fields: [ids]
    expect: {ids: [1, 108, 65, 109, 65, 110, 65, 111, 65, 112, 65, 113, 65, 114, 65, 115, 65]}
  - id: bert-normalizer-unassigned-in-a-word
    rule: bert-normalizer.unassigned
    text: "a\u0378a\uffffa\U0002fffda\U000e0080a\U0010ffffa\ufdd0a"
    fields: [ids]
    expect: {ids: [1, 116, 65, 117, 65, 118, 65, 119, 65, 120, 65, 121, 65]}
  - id: bert-normalizer-unicode-version-later-format-characters
    rule: bert-normalizer.unicode-version
    text: "a\u08e2a\U000110cda\U00013430a\u0890a"
    fields: [ids]
    expect: {ids: [1, 122, 65, 123, 65, 124, 65, 125, 65]}
  - id: bert-normalizer-null-strip-accents-in-a-cased-model
    rule: bert-normalizer.null-strip-accents
    text: "Ée\u0301"
    fields: [ids]
    expect: {ids: [62, 127, 128]}
---
note: "Each character has one id at the start of a word, and another inside it."
tokenizer:
  normalizer:
    type: BertNormalizer
    clean_text: true
    handle_chinese_chars: true
    strip_accents: null
    lowercase: true
  pre_tokenizer: {type: BertPreTokenizer}
  model:
    type: WordPiece
    vocab: ["[UNK]", "A", "Б", "Ω", "\U00010400", "ß", "a", "б", "ω", "\U00010428", "Ο", "Σ", "ο",
      "σ", "é", "й", "が", "ब", "\u0941", "ก", "\u0e31", "\u0628", "\u064e", "❤", "\ufe0f", "e", "и",
      "か", "क", "\u093e", "1", "\u20dd", "ﬁ", "²", "ø", "ａ", "한", "\u1112", "\u1161", "\u11ab",
      "\u1dfb", "\u1df9", "\u07fd", "\u1abf", "\u0898", "\u0ece", "\u0897", "##A", "##Б", "##Ω",
      "##\U00010400", "##ß", "##a", "##б", "##ω", "##\U00010428", "##Ο", "##Σ", "##ο", "##σ", "##é",
      "##й", "##が", "##ब", "##\u0941", "##ก", "##\u0e31", "##\u0628", "##\u064e", "##❤", "##\ufe0f",
      "##e", "##и", "##か", "##क", "##\u093e", "##1", "##\u20dd", "##ﬁ", "##²", "##ø", "##ａ", "##한",
      "##\u1112", "##\u1161", "##\u11ab", "##\u1dfb", "##\u1df9", "##\u07fd", "##\u1abf",
      "##\u0898", "##\u0ece", "##\u0897"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-normalizer-lowercase-in-every-script
    rule: bert-normalizer.lowercase
    text: "AБΩ\U00010400ß"
    fields: [ids]
    expect: {ids: [6, 53, 54, 55, 51]}
  - id: bert-normalizer-lowercase-has-no-final-sigma
    rule: bert-normalizer.lowercase
    text: "ΟΣ"
    fields: [ids]
    expect: {ids: [12, 59]}
  - id: bert-normalizer-strips-accents-in-every-script
    rule: bert-normalizer.strips-accents
    text: "éйがब\u0941ก\u0e31\u0628\u064e❤\ufe0f"
    fields: [ids]
    expect: {ids: [25, 72, 73, 63, 65, 67, 69]}
  - id: bert-normalizer-strips-accents-but-no-other-marks
    rule: bert-normalizer.strips-accents
    text: "क\u093e1\u20dd"
    fields: [ids]
    expect: {ids: [28, 75, 76, 77]}
  - id: bert-normalizer-strips-accents-without-compatibility
    rule: bert-normalizer.strips-accents
    text: "ﬁ²øａ한"
    fields: [ids]
    expect: {ids: [32, 79, 80, 81, 83, 84, 85]}
  - id: bert-normalizer-unicode-version-later-marks
    rule: bert-normalizer.unicode-version
    text: "a\u1dfba\u1df9a\u07fda\u1abfa\u0898a\u0ecea\u0897a"
    fields: [ids]
    expect: {ids: [6, 86, 52, 87, 52, 88, 52, 89, 52, 90, 52, 91, 52, 92, 52]}
---
note: "The unknown token is an added token too, as it is in published files."
tokenizer:
  added_tokens: ["[UNK]"]
  normalizer:
    type: BertNormalizer
    clean_text: true
    handle_chinese_chars: true
    strip_accents: null
    lowercase: true
  pre_tokenizer: {type: BertPreTokenizer}
  model: {type: WordPiece, vocab: ["[UNK]", "b", "##b", "ω", "##σ", "##ς"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: bert-normalizer-removes-controls-from-ascii
    rule: bert-normalizer.removes-controls
    note: "A text of ASCII alone may take a faster path."
    text: "b\u007fb b\u001bb b\u0001b"
    fields: [ids]
    expect: {ids: [1, 2, 1, 2, 1, 2]}
  - id: bert-normalizer-removes-delete-among-printable-ascii
    rule: bert-normalizer.removes-controls
    text: "bb\u007fb"
    fields: [ids]
    expect: {ids: [1, 2, 2]}
  - id: bert-normalizer-unassigned-as-a-word
    rule: bert-normalizer.unassigned
    text: "b \u0530 b"
    fields: [ids]
    expect: {ids: [1, 0, 1]}
  - id: bert-normalizer-lowercase-sigma-before-a-space
    rule: bert-normalizer.lowercase
    text: "ΩΣ b"
    fields: [ids]
    expect: {ids: [3, 4, 1]}
  - id: offsets-removal-of-a-control
    rule: offsets.removal
    shows: offsets
    text: "b\u0001b \u200bb"
    fields: [ids, offsets]
    expect: {ids: [1, 2, 1], offsets: [[0, 1], [2, 3], [5, 6]]}
  - id: bert-pre-tokenizer-unicode-version-in-a-whole-file
    rule: bert-pre-tokenizer.unicode-version
    text: "b⹏b"
    fields: [ids]
    expect: {ids: [0]}
