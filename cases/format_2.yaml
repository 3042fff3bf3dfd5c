# yaml-language-server: $schema=../schemas/cases.schema.json
# Format 2.0, whose reference is tokenizers 1.0.0. It gives no offsets, word ids or overflow.
format: 1
rule: v2.as-format-1
tokenizer:
  version: "2.0"
  model: {type: BPE, byte_level: false, merges: [["a", "b"]], vocab: {a: 0, b: 1, ab: 2}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-minimal
    text: "ab"
    expect: {ids: [2], tokens: ["ab"], type_ids: [0], attention_mask: [1]}
  - id: v2-minimal-pair
    text: "a"
    pair: "b"
    expect: {ids: [0, 1], tokens: ["a", "b"], type_ids: [0, 1], attention_mask: [1, 1]}
  - id: v2-minimal-decode
    ids: [2, 0]
    expect: {text: "ab a"}
  - id: v2-minimal-save
    rule: v2-save.top-level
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
        decoder: null
        model: {byte_level: false, merges: [["a", "b"]], type: BPE, vocab: {a: 0, ab: 2, b: 1}}
  - id: v2-minimal-reloaded
    text: "ab"
    reloaded: true
    expect: {ids: [2], tokens: ["ab"], type_ids: [0], attention_mask: [1]}
  - id: v2-minimal-batch
    inputs: [["a"], ["ba"]]
    padding: {}
    expect:
      - {ids: [0, 0], type_ids: [0, 0], attention_mask: [1, 0]}
      - {ids: [1, 0], type_ids: [0, 0], attention_mask: [1, 1]}
---
rule: v2-piece.prepend
tokenizer:
  version: "2.0"
  added_tokens:
    - id: 8
      content: "|"
      single_word: false
      lstrip: false
      rstrip: false
      normalized: false
      special: false
      control: false
  piece_normalizer: {type: Metaspace, replacement: _, prepend: always, whitespace_match: only_space}
  model:
    type: BPE
    byte_level: false
    merges: []
    unk_token: "?"
    vocab: {"?": 0, a: 1, b: 2, c: 3, d: 4, _: 5, "\t": 6, "\n": 7}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-metaspace-always-only-space
    text: "a  b\t|c |\n d"
    expect:
      ids: [5, 1, 5, 5, 2, 6, 8, 5, 3, 5, 8, 5, 7, 5, 4]
      tokens: ["_", "a", "_", "_", "b", "\t", "|", "_", "c", "_", "|", "_", "\n", "_", "d"]
      type_ids: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      attention_mask: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
---
rule: v2-piece.any-unicode
tokenizer:
  version: "2.0"
  added_tokens:
    - id: 8
      content: "|"
      single_word: false
      lstrip: false
      rstrip: false
      normalized: false
      special: false
      control: false
  piece_normalizer:
    type: Metaspace
    replacement: _
    prepend: always
    whitespace_match: any_unicode
  model:
    type: BPE
    byte_level: false
    merges: []
    unk_token: "?"
    vocab: {"?": 0, a: 1, b: 2, c: 3, d: 4, _: 5, "\t": 6, "\n": 7}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-metaspace-always-any-unicode
    text: "a  b\t|c |\n d"
    expect:
      ids: [5, 1, 5, 2, 8, 5, 3, 8, 5, 4]
      tokens: ["_", "a", "_", "b", "|", "_", "c", "|", "_", "d"]
      type_ids: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      attention_mask: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
---
rule: v2-piece.prepend
tokenizer:
  version: "2.0"
  added_tokens:
    - id: 8
      content: "|"
      single_word: false
      lstrip: false
      rstrip: false
      normalized: false
      special: false
      control: false
  piece_normalizer: {type: Metaspace, replacement: _, prepend: first, whitespace_match: any_unicode}
  model:
    type: BPE
    byte_level: false
    merges: []
    unk_token: "?"
    vocab: {"?": 0, a: 1, b: 2, c: 3, d: 4, _: 5, "\t": 6, "\n": 7}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-metaspace-first-any-unicode
    text: "a  b\t|c |\n d"
    expect:
      ids: [5, 1, 5, 2, 8, 3, 8, 4]
      tokens: ["_", "a", "_", "b", "|", "c", "|", "d"]
      type_ids: [0, 0, 0, 0, 0, 0, 0, 0]
      attention_mask: [1, 1, 1, 1, 1, 1, 1, 1]
---
rule: v2-piece.only-space
tokenizer:
  version: "2.0"
  added_tokens:
    - id: 8
      content: "|"
      single_word: false
      lstrip: false
      rstrip: false
      normalized: false
      special: false
      control: false
  piece_normalizer: {type: Metaspace, replacement: _, prepend: never, whitespace_match: only_space}
  model:
    type: BPE
    byte_level: false
    merges: []
    unk_token: "?"
    vocab: {"?": 0, a: 1, b: 2, c: 3, d: 4, _: 5, "\t": 6, "\n": 7}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-metaspace-never-only-space
    text: "a  b\t|c |\n d"
    expect:
      ids: [1, 5, 5, 2, 6, 8, 3, 5, 8, 7, 5, 4]
      tokens: ["a", "_", "_", "b", "\t", "|", "c", "_", "|", "\n", "_", "d"]
      type_ids: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      attention_mask: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
---
tokenizer:
  version: "2.0"
  added_tokens:
    - id: 257
      content: "Ġx"
      single_word: false
      lstrip: false
      rstrip: false
      normalized: false
      special: false
      control: false
  piece_normalizer: {type: PrefixSpace}
  pre_tokenizer: {type: Split, pattern: {Regex: {pattern: ' ?\p{L}+', syntax: fancy_regex}}}
  model:
    type: BPE
    byte_level: true
    merges: [["Ġ", "a"]]
    vocab: {"!": 0, '"': 1, "#": 2, "$": 3, "%": 4, "&": 5, "'": 6, "(": 7, ")": 8, "*": 9, "+": 10,
      ",": 11, "-": 12, ".": 13, "/": 14, "0": 15, "1": 16, "2": 17, "3": 18, "4": 19, "5": 20,
      "6": 21, "7": 22, "8": 23, "9": 24, ":": 25, ";": 26, "<": 27, "=": 28, ">": 29, "?": 30,
      "@": 31, A: 32, B: 33, C: 34, D: 35, E: 36, F: 37, G: 38, H: 39, I: 40, J: 41, K: 42, L: 43,
      M: 44, N: 45, O: 46, P: 47, Q: 48, R: 49, S: 50, T: 51, U: 52, V: 53, W: 54, X: 55, Y: 56,
      Z: 57, "[": 58, '\': 59, "]": 60, "^": 61, _: 62, "`": 63, a: 64, b: 65, c: 66, d: 67, e: 68,
      f: 69, g: 70, h: 71, i: 72, j: 73, k: 74, l: 75, m: 76, n: 77, o: 78, p: 79, q: 80, r: 81,
      s: 82, t: 83, u: 84, v: 85, w: 86, x: 87, y: 88, z: 89, "{": 90, "|": 91, "}": 92, "~": 93,
      "¡": 94, "¢": 95, "£": 96, "¤": 97, "¥": 98, "¦": 99, "§": 100, "¨": 101, "©": 102, "ª": 103,
      "«": 104, "¬": 105, "®": 106, "¯": 107, "°": 108, "±": 109, "²": 110, "³": 111, "´": 112,
      "µ": 113, "¶": 114, "·": 115, "¸": 116, "¹": 117, "º": 118, "»": 119, "¼": 120, "½": 121,
      "¾": 122, "¿": 123, "À": 124, "Á": 125, "Â": 126, "Ã": 127, "Ä": 128, "Å": 129, "Æ": 130,
      "Ç": 131, "È": 132, "É": 133, "Ê": 134, "Ë": 135, "Ì": 136, "Í": 137, "Î": 138, "Ï": 139,
      "Ð": 140, "Ñ": 141, "Ò": 142, "Ó": 143, "Ô": 144, "Õ": 145, "Ö": 146, "×": 147, "Ø": 148,
      "Ù": 149, "Ú": 150, "Û": 151, "Ü": 152, "Ý": 153, "Þ": 154, "ß": 155, "à": 156, "á": 157,
      "â": 158, "ã": 159, "ä": 160, "å": 161, "æ": 162, "ç": 163, "è": 164, "é": 165, "ê": 166,
      "ë": 167, "ì": 168, "í": 169, "î": 170, "ï": 171, "ð": 172, "ñ": 173, "ò": 174, "ó": 175,
      "ô": 176, "õ": 177, "ö": 178, "÷": 179, "ø": 180, "ù": 181, "ú": 182, "û": 183, "ü": 184,
      "ý": 185, "þ": 186, "ÿ": 187, "Ā": 188, "ā": 189, "Ă": 190, "ă": 191, "Ą": 192, "ą": 193,
      "Ć": 194, "ć": 195, "Ĉ": 196, "ĉ": 197, "Ċ": 198, "ċ": 199, "Č": 200, "č": 201, "Ď": 202,
      "ď": 203, "Đ": 204, "đ": 205, "Ē": 206, "ē": 207, "Ĕ": 208, "ĕ": 209, "Ė": 210, "ė": 211,
      "Ę": 212, "ę": 213, "Ě": 214, "ě": 215, "Ĝ": 216, "ĝ": 217, "Ğ": 218, "ğ": 219, "Ġ": 220,
      "ġ": 221, "Ģ": 222, "ģ": 223, "Ĥ": 224, "ĥ": 225, "Ħ": 226, "ħ": 227, "Ĩ": 228, "ĩ": 229,
      "Ī": 230, "ī": 231, "Ĭ": 232, "ĭ": 233, "Į": 234, "į": 235, "İ": 236, "ı": 237, "Ĳ": 238,
      "ĳ": 239, "Ĵ": 240, "ĵ": 241, "Ķ": 242, "ķ": 243, "ĸ": 244, "Ĺ": 245, "ĺ": 246, "Ļ": 247,
      "ļ": 248, "Ľ": 249, "ľ": 250, "Ŀ": 251, "ŀ": 252, "Ł": 253, "ł": 254, "Ń": 255, "Ġa": 256}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-byte-level
    rule: v2-byte-level.spelling
    text: "a é"
    expect:
      ids: [256, 220, 127, 102]
      tokens: ["Ġa", "Ġ", "Ã", "©"]
      type_ids: [0, 0, 0, 0]
      attention_mask: [1, 1, 1, 1]
  - id: v2-byte-level-prefix-after-added-token
    rule: v2-piece.prefix-space
    text: "aĠxa"
    expect:
      ids: [256, 257, 256]
      tokens: ["Ġa", "Ġx", "Ġa"]
      type_ids: [0, 0, 0]
      attention_mask: [1, 1, 1]
  - id: v2-byte-level-prefix-already-there
    rule: v2-piece.prefix-space
    text: " a"
    expect: {ids: [256], tokens: ["Ġa"], type_ids: [0], attention_mask: [1]}
  - id: v2-byte-level-decodes-without-a-decoder
    rule: v2-byte-level.decoding
    ids: [256, 64]
    expect: {text: " aa"}
  - id: v2-byte-level-added-token-is-literal
    rule: v2-byte-level.added-tokens
    ids: [257]
    expect: {text: "Ġx"}
  - id: v2-byte-level-stream
    rule: v2-byte-level.decoding
    op: decode_stream
    ids: [127, 102]
    expect: {chunks: [null, "é"]}
---
rule: v2-template.pieces
tokenizer:
  version: "2.0"
  post_processor:
    type: TemplateProcessing
    single: [{ids: [3]}, {seq: A}, {ids: [4]}]
    pair: [{seq: A}, {ids: [3, 4]}, {seq: B, type_id: 1}, {ids: [4], type_id: 2}]
  model:
    type: BPE
    byte_level: false
    merges: []
    unk_token: "?"
    vocab: {"?": 0, a: 1, b: 2, "<": 3, ">": 4}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-template-single
    text: "a"
    expect:
      ids: [3, 1, 4]
      tokens: ["<", "a", ">"]
      type_ids: [0, 0, 0]
      attention_mask: [1, 1, 1]
  - id: v2-template-pair
    text: "a"
    pair: "b"
    expect:
      ids: [1, 3, 4, 2, 4]
      tokens: ["a", "<", ">", "b", ">"]
      type_ids: [0, 0, 0, 1, 2]
      attention_mask: [1, 1, 1, 1, 1]
  - id: v2-template-without-special-tokens
    text: "a"
    pair: "b"
    add_special_tokens: false
    expect: {ids: [1, 2], tokens: ["a", "b"], type_ids: [0, 1], attention_mask: [1, 1]}
  - id: v2-template-truncated
    text: "abab"
    truncation: {max_length: 3}
    expect:
      ids: [3, 1, 4]
      tokens: ["<", "a", ">"]
      type_ids: [0, 0, 0]
      attention_mask: [1, 1, 1]
  - id: v2-template-below-special-tokens
    rule: v2.negative-room
    note: "Only the special tokens are left."
    text: "a"
    truncation: {max_length: 1}
    expect: {ids: [3, 4], tokens: ["<", ">"], type_ids: [0, 0], attention_mask: [1, 1]}
---
rule: v2.no-stride
tokenizer:
  version: "2.0"
  truncation: {direction: Left, max_length: 1, strategy: LongestFirst, stride: 5}
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-stride-is-ignored
    text: "abab"
    expect: {ids: [2], tokens: ["b"], type_ids: [0], attention_mask: [1]}
---
rule: v2.roles-and-control
note: "Neither changes any answer."
tokenizer:
  version: "2.0"
  role_to_token: {bos: "<s>", nope: z}
  added_tokens:
    - id: 2
      content: "<s>"
      single_word: false
      lstrip: false
      rstrip: false
      normalized: false
      special: false
      control: true
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, a: 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-roles-and-control
    text: "a<s>"
    expect: {ids: [1, 2], tokens: ["a", "<s>"], type_ids: [0, 0], attention_mask: [1, 1]}
  - id: v2-roles-and-control-decode
    ids: [1, 2]
    expect: {text: "a <s>"}
---
rule: v2-added.skips-by-id
tokenizer:
  version: "2.0"
  normalizer: {type: Lowercase}
  added_tokens:
    - id: 3
      content: "X"
      single_word: false
      lstrip: false
      rstrip: false
      normalized: true
      special: true
      control: false
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, a: 1, b: 2}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-normalized-special-is-skipped
    ids: [1, 3]
    expect: {text: "a"}
---
rule: v2-added.rstrip
tokenizer:
  version: "2.0"
  added_tokens:
    - id: 2
      content: " "
      single_word: false
      lstrip: false
      rstrip: true
      normalized: false
      special: false
      control: false
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, a: 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-rstrip-eats-whitespace-token
    text: "  "
    expect: {ids: [2], tokens: [" "], type_ids: [0], attention_mask: [1]}
---
rule: v2-added.rejected-match
tokenizer:
  version: "2.0"
  added_tokens:
    - id: 3
      content: "xb"
      single_word: true
      lstrip: false
      rstrip: false
      normalized: false
      special: false
      control: false
    - id: 4
      content: "b"
      single_word: false
      lstrip: false
      rstrip: false
      normalized: false
      special: false
      control: false
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, a: 1, x: 2}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-single-word-miss-is-searched-again
    text: "xba"
    expect:
      ids: [2, 4, 1]
      tokens: ["x", "b", "a"]
      type_ids: [0, 0, 0]
      attention_mask: [1, 1, 1]
---
rule: v2-added.empty-normal-form
tokenizer:
  version: "2.0"
  normalizer: {type: Replace, pattern: {String: "x"}, content: ""}
  added_tokens:
    - id: 4
      content: "x"
      single_word: false
      lstrip: false
      rstrip: false
      normalized: true
      special: false
      control: false
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1, b: 2, ab: 3}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-added-normalizes-to-empty
    text: "ab"
    expect: {ids: [3], tokens: ["ab"], type_ids: [0], attention_mask: [1]}
---
rule: v2-added.listed-twice
tokenizer:
  version: "2.0"
  added_tokens:
    - id: 2
      content: "x"
      single_word: false
      lstrip: false
      rstrip: false
      normalized: false
      special: true
      control: false
    - id: 3
      content: "x"
      single_word: false
      lstrip: false
      rstrip: false
      normalized: false
      special: false
      control: false
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, a: 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-added-twice-last-wins
    ids: [2]
    expect: {text: "x"}
---
rule: v2-unicode.normal-forms
tokenizer:
  version: "2.0"
  normalizer: {type: NFKC}
  model:
    type: BPE
    byte_level: false
    merges: []
    unk_token: "?"
    vocab: {"?": 0, "令": 1, "和": 2, a: 3, "á": 4}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-nfkc-unicode-17
    text: "㋿"
    expect: {ids: [1, 2], tokens: ["令", "和"], type_ids: [0, 0], attention_mask: [1, 1]}
  - id: v2-nfkc-unicode-17-marks
    text: "a\u1df9\u0301"
    expect: {ids: [4, 0], tokens: ["á", "?"], type_ids: [0, 0], attention_mask: [1, 1]}
---
rule: v2-unicode.lowercase
tokenizer:
  version: "2.0"
  normalizer: {type: Lowercase}
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, "\ua7dd": 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-lowercase-unicode-18
    text: "\ua7dd"
    expect: {ids: [0], tokens: ["?"], type_ids: [0], attention_mask: [1]}
---
rule: v2-unicode.punctuation
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: BertPreTokenizer}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-punctuation-unicode-16
    text: "a⹃"
    expect: {ids: [1, 0], tokens: ["a", "?"], type_ids: [0, 0], attention_mask: [1, 1]}
  - id: v2-punctuation-unicode-16-former
    text: "a᙭"
    expect: {ids: [0], tokens: ["?"], type_ids: [0], attention_mask: [1]}
---
rule: v2-unicode.digits
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: Digits, individual_digits: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-digits-unicode-18
    text: "a\U0001246f"
    expect: {ids: [1, 0], tokens: ["a", "?"], type_ids: [0, 0], attention_mask: [1, 1]}
---
rule: v2.replace-empty-string
tokenizer:
  version: "2.0"
  normalizer: {type: Replace, pattern: {String: ""}, content: "_"}
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, a: 1, _: 2}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-replace-empty-string
    text: "a"
    expect: {ids: [1], tokens: ["a"], type_ids: [0], attention_mask: [1]}
---
rule: v2.token-text
tokenizer: {version: "2.0", model: {type: Unigram, unk_id: 0, vocab: [["<unk>", 0.0], ["a", -1.0]]}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-unigram-names-unknown-by-id
    shows: tokens
    text: "axy"
    expect: {ids: [1, 0], tokens: ["a", "<unk>"], type_ids: [0, 0], attention_mask: [1, 1]}
---
rule: v2.as-format-1
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: Whitespace}
  decoder: {type: WordPiece, prefix: "##", cleanup: true}
  model:
    type: WordPiece
    unk_token: "?"
    continuing_subword_prefix: "##"
    max_input_chars_per_word: 100
    vocab: {"?": 0, a: 1, "##b": 2}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-wordpiece
    text: "ab x"
    expect:
      ids: [1, 2, 0]
      tokens: ["a", "##b", "?"]
      type_ids: [0, 0, 0]
      attention_mask: [1, 1, 1]
  - id: v2-wordpiece-decode
    ids: [1, 2, 1]
    expect: {text: "ab a"}
---
rule: v2-regex.line-anchors
tokenizer:
  version: "2.0"
  normalizer: {type: Replace, pattern: {Regex: {pattern: "^a", syntax: oniguruma}}, content: "_"}
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, _: 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-regex-caret-oniguruma
    text: "a\na"
    expect:
      ids: [1, 0, 1]
      tokens: ["_", "?", "_"]
      type_ids: [0, 0, 0]
      attention_mask: [1, 1, 1]
---
rule: v2-regex.line-anchors
tokenizer:
  version: "2.0"
  normalizer: {type: Replace, pattern: {Regex: {pattern: "^a", syntax: fancy_regex}}, content: "_"}
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, _: 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-regex-caret-fancy
    text: "a\na"
    expect:
      ids: [1, 0, 0]
      tokens: ["_", "?", "?"]
      type_ids: [0, 0, 0]
      attention_mask: [1, 1, 1]
---
rule: v2-regex.repeated-repeats
tokenizer:
  version: "2.0"
  normalizer:
    type: Replace
    pattern: {Regex: {pattern: "a{1,2}+", syntax: oniguruma}}
    content: "_"
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, _: 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-regex-interval-plus-oniguruma
    text: "aaa"
    expect: {ids: [1], tokens: ["_"], type_ids: [0], attention_mask: [1]}
---
rule: v2-regex.repeated-repeats
tokenizer:
  version: "2.0"
  normalizer:
    type: Replace
    pattern: {Regex: {pattern: "a{1,2}+", syntax: fancy_regex}}
    content: "_"
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, _: 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-regex-interval-plus-fancy
    text: "aaa"
    expect: {ids: [1, 1], tokens: ["_", "_"], type_ids: [0, 0], attention_mask: [1, 1]}
---
rule: v2-regex.ignore-case
tokenizer:
  version: "2.0"
  normalizer:
    type: Replace
    pattern: {Regex: {pattern: "(?i:ss)", syntax: oniguruma}}
    content: "_"
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, _: 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-regex-no-multi-character-fold
    text: "ß"
    expect: {ids: [0], tokens: ["?"], type_ids: [0], attention_mask: [1]}
---
rule: v2-regex.posix-classes
tokenizer:
  version: "2.0"
  normalizer:
    type: Replace
    pattern: {Regex: {pattern: "[[:alpha:]]", syntax: oniguruma}}
    content: "_"
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, _: 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-regex-posix-class-is-ascii
    text: "éa"
    expect: {ids: [0, 1], tokens: ["?", "_"], type_ids: [0, 0], attention_mask: [1, 1]}
---
rule: v2-regex.properties
tokenizer:
  version: "2.0"
  normalizer: {type: Replace, pattern: {Regex: {pattern: '\pL', syntax: oniguruma}}, content: "_"}
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, _: 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-regex-one-letter-property
    text: "a"
    expect: {ids: [1], tokens: ["_"], type_ids: [0], attention_mask: [1]}
---
rule: v2-regex.class-difference
tokenizer:
  version: "2.0"
  normalizer:
    type: Replace
    pattern: {Regex: {pattern: "[a-c--b]", syntax: oniguruma}}
    content: "_"
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, _: 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-regex-class-subtraction
    text: "ab"
    expect: {ids: [1, 0], tokens: ["_", "?"], type_ids: [0, 0], attention_mask: [1, 1]}
---
rule: v2-regex.flags
tokenizer:
  version: "2.0"
  normalizer:
    type: Replace
    pattern: {Regex: {pattern: "(?s:.)", syntax: oniguruma}}
    content: "_"
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, _: 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-regex-s-flag
    text: "\n"
    expect: {ids: [1], tokens: ["_"], type_ids: [0], attention_mask: [1]}
---
rule: v2-regex.flag-scope
tokenizer:
  version: "2.0"
  normalizer:
    type: Replace
    pattern: {Regex: {pattern: "a(?i)b|c", syntax: oniguruma}}
    content: "_"
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {"?": 0, _: 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-regex-inline-flag-scope
    text: "c"
    expect: {ids: [1], tokens: ["_"], type_ids: [0], attention_mask: [1]}
---
rule: v2-upgrade.merges
tokenizer:
  version: "2.0"
  model: {type: BPE, byte_level: false, merges: ["a b"], vocab: {a: 0, b: 1, ab: 2}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-string-merges-still-load
    text: "ab"
    expect: {ids: [2], tokens: ["ab"], type_ids: [0], attention_mask: [1]}
---
rule: v2.regex-object
tokenizer:
  version: "2.0"
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
  normalizer: {type: Replace, pattern: {Regex: "a"}, content: ""}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-refuse-bare-regex
    op: load
    expect: refused
---
rule: v2-regex.refused-escapes
tokenizer:
  version: "2.0"
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
  normalizer: {type: Replace, pattern: {Regex: {pattern: '\X', syntax: oniguruma}}, content: ""}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-refuse-grapheme
    op: load
    expect: refused
---
rule: v2-load.needs-type
tokenizer:
  version: "2.0"
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
  normalizer: {strip_left: true, strip_right: true}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-refuse-untyped-normalizer
    op: load
    expect: refused
---
rule: v2-load.empty-split
tokenizer:
  version: "2.0"
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
  pre_tokenizer: {type: Split, pattern: {String: ""}, behavior: Isolated, invert: false}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-refuse-empty-split
    op: load
    expect: refused
---
rule: v2-piece.no-sequence
tokenizer:
  version: "2.0"
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
  piece_normalizer: {type: Sequence, normalizers: []}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-refuse-piece-normalizer-sequence
    op: load
    expect: refused
---
rule: v2-template.sequences-once
tokenizer:
  version: "2.0"
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0}}
  post_processor: {type: TemplateProcessing, single: [{seq: A}], pair: [{seq: B}, {seq: A}]}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-refuse-template-b-before-a
    op: load
    expect: refused
---
rule: v2-load.no-dropout
tokenizer:
  version: "2.0"
  model: {type: BPE, byte_level: false, merges: [], dropout: 0.5, vocab: {a: 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-refuse-dropout
    op: load
    expect: refused
---
rule: v2-load.unknown-token
tokenizer:
  version: "2.0"
  model: {type: BPE, byte_level: false, merges: [], unk_token: "?", vocab: {a: 0}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-refuse-undefined-unknown
    op: load
    expect: refused
---
rule: v2-load.fallback-bytes
tokenizer:
  version: "2.0"
  model: {type: BPE, byte_level: false, merges: [], byte_fallback: true, vocab: {a: 0, "<0x61>": 1}}
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-refuse-some-fallback-bytes
    op: load
    expect: refused
---
rule: v2.as-format-1
tokenizer: fixture:byte-level-bpe.v2
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-byte-level-bpe-sentence
    text: "The rain isn't 20%."
    expect:
      ids: [297, 360, 258, 282, 77, 400, 220, 17, 15, 4, 13]
      tokens: ["The", "Ġra", "in", "Ġis", "n", "'t", "Ġ", "2", "0", "%", "."]
      type_ids: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      attention_mask: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - id: v2-byte-level-bpe-whitespace-and-special-token
    text: " a  b\t<|endoftext|>ﬁ"
    expect:
      ids: [263, 220, 315, 197, 420, 171, 105, 223]
      tokens: ["Ġa", "Ġ", "Ġb", "ĉ", "<|endoftext|>", "ï", "¬", "ģ"]
      type_ids: [0, 0, 0, 0, 0, 0, 0, 0]
      attention_mask: [1, 1, 1, 1, 1, 1, 1, 1]
  - id: v2-byte-level-bpe-decode
    ids: [419, 399, 263, 275, 64, 69, 344]
    expect: {text: "It's a café"}
---
rule: v2.as-format-1
tokenizer: fixture:t5-unigram.v2
recorded_by: "tokenizers 1.0.0"
cases:
  - id: v2-t5-unigram-sentence
    text: "The rain isn't 20%."
    expect:
      ids: [23, 5, 118, 28, 25, 15, 17, 10, 3, 45, 44, 157, 8, 1]
      tokens: ["▁Th", "e", "▁ra", "in", "▁is", "n", "'", "t", "▁", "2", "0", "%", ".", "</s>"]
      type_ids: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
      attention_mask: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - id: v2-t5-unigram-whitespace-and-special-token
    text: " a  b\t</s>ﬁ"
    expect:
      ids: [119, 222, 1, 3, 22, 16, 1]
      tokens: ["▁a", "▁b", "</s>", "▁", "f", "i", "</s>"]
      type_ids: [0, 0, 0, 0, 0, 0, 0]
      attention_mask: [1, 1, 1, 1, 1, 1, 1]
  - id: v2-t5-unigram-decode
    ids: [34, 122, 6, 119, 40, 13, 22, 75, 1]
    expect: {text: "It's a café"}
---
rule: v2-regex.final-line-feeds
tokenizer:
  version: "2.0"
  normalizer: {type: Replace, pattern: {Regex: {pattern: 'a\Z', syntax: oniguruma}}, content: "_"}
  model: {type: BPE, unk_token: "?", merges: [], vocab: {"?": 0, "_": 1, "a": 2, "\n": 3}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-regex-final-line-feeds
    text: "a\n\n"
    fields: [ids]
    expect: {ids: [1, 3, 3]}
---
rule: v2-regex.odd-counts
tokenizer:
  version: "2.0"
  normalizer:
    type: Replace
    pattern: {Regex: {pattern: "ax{2}?", syntax: oniguruma}}
    content: "_"
  model: {type: BPE, unk_token: "?", merges: [], vocab: {"?": 0, "_": 1, "a": 2, "-": 3, "x": 4}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-regex-odd-counts-lazy
    text: "a-axx"
    fields: [ids]
    expect: {ids: [2, 3, 1]}
---
rule: v2-regex.odd-counts
tokenizer:
  version: "2.0"
  normalizer:
    type: Replace
    pattern: {Regex: {pattern: "x{3,1}", syntax: fancy_regex}}
    content: "_"
  model: {type: BPE, unk_token: "?", merges: [], vocab: {"?": 0, "_": 1, "x": 2}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-regex-odd-counts-reversed
    text: "xxxx"
    fields: [ids]
    expect: {ids: [1, 2]}
---
rule: v2-regex.word
tokenizer:
  version: "2.0"
  normalizer: {type: Replace, pattern: {Regex: {pattern: '\w', syntax: fancy_regex}}, content: "_"}
  model: {type: BPE, unk_token: "?", merges: [], vocab: {"?": 0, "_": 1, "²": 2, "\u200d": 3}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-regex-word
    text: "²\u200d"
    fields: [ids]
    expect: {ids: [2, 1]}
---
rule: v2-regex.latin-1-escapes
tokenizer:
  version: "2.0"
  normalizer: {type: Replace, pattern: {Regex: {pattern: '\xe9', syntax: oniguruma}}, content: "_"}
  model: {type: BPE, unk_token: "?", merges: [], vocab: {"?": 0, "_": 1, "a": 2, "é": 3}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-regex-latin-1-escapes
    text: "aé"
    fields: [ids]
    expect: {ids: [2, 1]}
---
rule: v2-regex.named-groups
tokenizer:
  version: "2.0"
  normalizer:
    type: Replace
    pattern: {Regex: {pattern: '(?P<n>a)\1', syntax: oniguruma}}
    content: "_"
  model: {type: BPE, unk_token: "?", merges: [], vocab: {"?": 0, "_": 1, "a": 2, "b": 3}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-regex-named-groups
    text: "aab"
    fields: [ids]
    expect: {ids: [1, 3]}
---
rule: v2-regex.properties
tokenizer:
  version: "2.0"
  normalizer:
    type: Replace
    pattern: {Regex: {pattern: '\p{InBasicLatin}', syntax: oniguruma}}
    content: "_"
  model: {type: BPE, unk_token: "?", merges: [], vocab: {"?": 0, "_": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-regex-properties-no-blocks
    op: load
    expect: refused
---
rule: v2-piece.emptied
tokenizer:
  version: "2.0"
  piece_normalizer:
    type: Metaspace
    replacement: "_"
    prepend: "never"
    whitespace_match: "any_unicode"
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-piece-emptied
    text: " "
    fields: [ids]
    expect: {ids: [0]}
---
rule: v2-byte-level.no-fallback
tokenizer:
  version: "2.0"
  model:
    type: BPE
    unk_token: "?"
    byte_level: true
    byte_fallback: true
    merges: []
    vocab: {"?": 0, "a": 1, "<0x62>": 2}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-byte-level-no-fallback
    text: "ab"
    fields: [ids]
    expect: {ids: [1, 0]}
---
rule: v2-byte-level.raw-tokens
tokenizer:
  version: "2.0"
  model: {type: BPE, unk_token: "?", byte_level: true, merges: [], vocab: {"?": 0, "a": 1, "\t": 2}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-byte-level-raw-tokens-alone
    text: "\t"
    fields: [ids]
    expect: {ids: [2]}
---
rule: v2-byte-level.raw-tokens
tokenizer:
  version: "2.0"
  model: {type: BPE, unk_token: "?", byte_level: true, merges: [], vocab: {"?": 0, "a": 1, "\t": 2}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-byte-level-raw-tokens-in-a-word
    text: "a\t"
    fields: [ids]
    expect: {ids: [1, 0]}
---
rule: v2-template.type-id-wraps
tokenizer:
  version: "2.0"
  post_processor:
    type: TemplateProcessing
    single: [{seq: "A", type_id: 257}]
    pair: [{seq: "A"}, {seq: "B"}]
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-template-type-id-wraps
    shows: type_ids
    text: "a"
    fields: [ids, type_ids]
    expect: {ids: [1], type_ids: [1]}
---
rule: v2-upgrade.byte-level
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: ByteLevel, add_prefix_space: true}
  model: {type: BPE, unk_token: "?", merges: [["a", "Ġ"]], vocab: {"?": 0, "a": 1, "Ġ": 2, "aĠ": 3}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-upgrade-byte-level
    text: "a a"
    fields: [ids]
    expect: {ids: [2, 1, 2, 1]}
---
rule: v2-upgrade.metaspace
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: Metaspace, replacement: "▁", prepend_scheme: always, split: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "▁a": 1, "▁": 2}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-upgrade-metaspace-alone
    text: "a  a"
    fields: [ids]
    expect: {ids: [1, 2, 1]}
---
rule: v2-upgrade.metaspace
tokenizer:
  version: "2.0"
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: WhitespaceSplit}
      - {type: Metaspace, replacement: "▁", prepend_scheme: always, split: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "▁a": 1, "▁": 2}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-upgrade-metaspace-after-whitespace-split
    text: "a \ta"
    fields: [ids]
    expect: {ids: [1, 1]}
---
rule: v2-upgrade.post-processors
tokenizer:
  version: "2.0"
  post_processor: {type: RobertaProcessing, sep: ["s", 3], cls: ["c", 2]}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1, "c": 2, "s": 3}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-upgrade-post-processors
    text: "a"
    pair: "a"
    fields: [ids]
    expect: {ids: [2, 1, 3, 3, 1, 3]}
---
rule: v2-upgrade.nested-sequences
tokenizer:
  version: "2.0"
  normalizer:
    type: Sequence
    normalizers: [{type: NFC}, {type: Sequence, normalizers: [{type: Lowercase}, {type: Nmt}]}]
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-upgrade-nested-sequences
    op: save
    expect:
      saved_2.0:
        version: "2.0"
        truncation: null
        padding: null
        role_to_token: null
        added_tokens: []
        normalizer: {normalizers: [{type: NFC}, {type: Lowercase}, {type: Nmt}], type: Sequence}
        piece_normalizer: null
        pre_tokenizer: null
        post_processor: null
        decoder: null
        model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1}}
---
rule: v2-upgrade.metaspace-decoder
tokenizer:
  version: "2.0"
  decoder: {type: Metaspace, replacement: "▁", add_prefix_space: true, str_rep: "▁", split: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-upgrade-metaspace-decoder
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
        decoder: {prepend_scheme: always, replacement: "▁", type: Metaspace}
        model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, a: 1}}
---
rule: v2-load.required-fields
tokenizer:
  version: "2.0"
  normalizer: {type: BertNormalizer, clean_text: true, handle_chinese_chars: true, lowercase: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-required-fields-strip-accents
    op: load
    expect: refused
---
rule: v2-load.required-fields
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: FixedLength}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-required-fields-length
    op: load
    expect: refused
---
rule: v2-upgrade.digits-after-byte-level
tokenizer:
  version: "2.0"
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
      - {type: Digits, individual_digits: true}
  model: {type: BPE, unk_token: "?", merges: [], vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-upgrade-digits-after-byte-level-loads
    op: load
    expect: loads
---
rule: v2-upgrade.digits-after-byte-level
tokenizer:
  version: "2.0"
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
      - {type: Digits, individual_digits: true}
  model: {type: BPE, unk_token: "?", merges: [["1", "1"]], vocab: {"?": 0, "1": 1, "11": 2}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-upgrade-digits-after-byte-level-splits
    text: "11"
    fields: [ids]
    expect: {ids: [1, 1]}
---
rule: v2-upgrade.digits-after-byte-level
tokenizer:
  version: "2.0"
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
      - {type: Digits, individual_digits: true}
  model: {type: BPE, unk_token: "?", merges: [], vocab: {"?": 0, "Â": 1, "²": 2, "Â²": 3}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-upgrade-digits-after-byte-level-unless-a-token-has-a-number
    op: load
    expect: refused
---
rule: v2-load.byte-level-place
tokenizer:
  version: "2.0"
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
      - {type: Whitespace}
  model: {type: BPE, unk_token: "?", merges: [], vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-byte-level-place-not-last
    op: load
    expect: refused
---
rule: v2-load.byte-level-place
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: ByteLevel, add_prefix_space: false, trim_offsets: true, use_regex: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-byte-level-place-without-bpe
    op: load
    expect: refused
---
rule: v2-load.metaspace-place
tokenizer:
  version: "2.0"
  pre_tokenizer:
    type: Sequence
    pretokenizers:
      - {type: Digits, individual_digits: true}
      - {type: Metaspace, replacement: "▁", prepend_scheme: always, split: true}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-metaspace-place
    op: load
    expect: refused
---
rule: v2-load.merge-prefix
tokenizer:
  version: "2.0"
  model:
    type: BPE
    continuing_subword_prefix: "##"
    merges: [["a", "xxb"]]
    vocab: {"a": 0, "xxb": 1, "ab": 2, "axxb": 3}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-merge-prefix
    op: load
    expect: refused
---
rule: v2-load.post-processors
tokenizer:
  version: "2.0"
  post_processor: {type: Sequence, processors: []}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-post-processors-empty
    op: load
    expect: refused
---
rule: v2-load.post-processors
tokenizer:
  version: "2.0"
  post_processor:
    type: Sequence
    processors:
      - {type: TemplateProcessing, single: [{ids: [0]}, {seq: "A"}], pair: [{seq: "A"}, {seq: "B"}]}
      - {type: TemplateProcessing, single: [{ids: [0]}, {seq: "A"}], pair: [{seq: "A"}, {seq: "B"}]}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-post-processors-two-that-frame
    op: load
    expect: refused
---
rule: v2-load.pad-type-id
tokenizer:
  version: "2.0"
  padding:
    strategy: BatchLongest
    direction: Right
    pad_to_multiple_of: null
    pad_id: 0
    pad_type_id: 256
    pad_token: "?"
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-pad-type-id
    op: load
    expect: refused
---
rule: v2-load.optional-fields
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: Split, pattern: {String: "-"}}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-optional-fields
    text: "a-a"
    fields: [ids]
    expect: {ids: [1, 0, 1]}
---
rule: v2-load.long-delimiter
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: CharDelimiterSplit, delimiter: "-+"}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-long-delimiter
    text: "a-a"
    fields: [ids]
    expect: {ids: [1, 1]}
---
rule: v2-load.no-word-limit
tokenizer:
  version: "2.0"
  model:
    type: WordPiece
    unk_token: "?"
    continuing_subword_prefix: "##"
    max_input_chars_per_word: null
    vocab: {"?": 0, "a": 1, "##aaaaaaaaaa": 2}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-no-word-limit
    text: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"
    fields: [ids]
    expect: {ids: [1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
---
rule: v2-load.optional-fields
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: Digits}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-optional-fields-loads
    op: load
    expect: loads
---
rule: v2-load.long-delimiter
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: CharDelimiterSplit, delimiter: "-+"}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-long-delimiter-loads
    op: load
    expect: loads
---
rule: v2-load.whole-fractions
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: FixedLength, length: 2.0}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-whole-fractions-loads
    op: load
    expect: loads
---
rule: v2-load.wrong-types
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: Digits, individual_digits: "yes"}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-load-wrong-types-loads
    op: load
    expect: loads
---
rule: v2.replace-empty-text
tokenizer:
  version: "2.0"
  normalizer:
    type: Sequence
    normalizers:
      - {type: Strip, strip_left: true, strip_right: true}
      - {type: Replace, pattern: {Regex: {pattern: "^", syntax: oniguruma}}, content: "a"}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-replace-empty-text-inserts
    text: " "
    fields: [ids]
    expect: {ids: [1]}
---
rule: v2.insertion-at-start
tokenizer:
  version: "2.0"
  normalizer:
    type: Sequence
    normalizers:
      - {type: Replace, pattern: {Regex: {pattern: "^", syntax: oniguruma}}, content: "B"}
      - {type: Lowercase}
  model: {type: BPE, unk_token: "?", merges: [], vocab: {"?": 0, "a": 1, "b": 2}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-insertion-at-start
    text: "A"
    fields: [ids]
    expect: {ids: [2, 1]}
---
rule: v2.fixed-length-zero
tokenizer:
  version: "2.0"
  pre_tokenizer: {type: FixedLength, length: 0}
  model: {type: WordLevel, unk_token: "?", vocab: {"?": 0, "a": 1, "aa": 2}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-fixed-length-zero
    text: "aa"
    fields: [ids]
    expect: {ids: [2]}
---
rule: v2-unicode.single-word
tokenizer:
  version: "2.0"
  added_tokens:
    - {id: 2, content: "x", single_word: true, lstrip: false, rstrip: false, normalized: false,
      special: false}
  model: {type: BPE, unk_token: "?", merges: [], vocab: {"?": 0, " ": 1}}
recorded_by: "tokenizers 1.0.1"
cases:
  - id: v2-unicode-single-word
    text: "x\u088f x\u07fd"
    fields: [ids]
    expect: {ids: [0, 0, 1, 2, 0]}
