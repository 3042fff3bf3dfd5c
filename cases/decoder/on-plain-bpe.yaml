# yaml-language-server: $schema=../../schemas/cases.schema.json
# Each decoder once more, on a BPE model with no unknown token. Some implementations load no other.
format: 1
rule: ctc.repeats
tokenizer:
  model: {type: BPE, vocab: ["a", "|", "_"]}
  decoder: {type: CTC, pad_token: "_", word_delimiter_token: "|", cleanup: false}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-ctc-joins-repeats, op: decode, ids: [0, 0, 2, 0, 1, 0], expect: {text: "aa|a"}}
---
rule: metaspace-decoder.first-token
tokenizer:
  model: {type: BPE, vocab: ["▁a▁a", "▁"]}
  decoder: {type: Metaspace, replacement: "▁", prepend_scheme: always, split: false}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-metaspace-always-drops-every-marker-of-the-first-token, op: decode, ids: [0, 0], expect: {text: "aa a a"}}
---
rule: metaspace-decoder.first-token
tokenizer:
  model: {type: BPE, vocab: ["▁a▁a", "▁"]}
  decoder: {type: Metaspace, replacement: "▁", prepend_scheme: first, split: false}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-metaspace-first-drops-every-marker-of-the-first-token, op: decode, ids: [0, 0], expect: {text: "aa a a"}}
---
rule: bpe-decoder.suffix
tokenizer:
  model: {type: BPE, vocab: ["a</w>", "a</w>b"]}
  decoder: {type: BPEDecoder, suffix: "</w>"}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-suffix-of-the-last-token-is-no-space, op: decode, ids: [0, 1, 0], expect: {text: "a a ba"}}
---
rule: wordpiece-decoder.first-token
tokenizer:
  model: {type: BPE, vocab: ["##a", "b"]}
  decoder: {type: WordPiece, prefix: "##", cleanup: false}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-wordpiece-keeps-the-first-prefix, op: decode, ids: [0, 1, 0], expect: {text: "##a ba"}}
---
rule: strip-decoder.start
tokenizer:
  model: {type: BPE, vocab: ["a", "ab"]}
  decoder: {type: Strip, content: "a", start: 1, stop: 0}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-strip-acts-on-each-token, op: decode, ids: [1, 1], expect: {text: "bb"}}
---
rule: replace-decoder.each-token
tokenizer:
  model: {type: BPE, vocab: ["a", "b"]}
  decoder: {type: Replace, pattern: {String: "ab"}, content: "x"}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-replace-does-not-span-tokens, op: decode, ids: [0, 1], expect: {text: "ab"}}
---
rule: decoder-sequence.in-order
tokenizer:
  model: {type: BPE, vocab: ["<0xC3>", "<0xA9>"]}
  decoder:
    type: Sequence
    decoders: [{type: Replace, pattern: {String: "é"}, content: ""}, {type: ByteFallback}]
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-replace-comes-before-the-bytes-are-joined, op: decode, ids: [0, 1], expect: {text: "é"}}
---
rule: size.long-tokens
tokenizer:
  model: {type: BPE, vocab: ["a", "--------------------------------------------------------------------------------"]}
  decoder: {type: Fuse}
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-a-long-token-is-decoded-whole, op: decode, ids: [1], expect: {text: "--------------------------------------------------------------------------------"}}
---
rule: fuse.joins
tokenizer:
  model: {type: BPE, vocab: ["a", "##b", "<0x63>"]}
  decoder:
    type: Sequence
    decoders: [{type: Fuse}, {type: WordPiece, prefix: "##", cleanup: false}, {type: ByteFallback}]
recorded_by: "tokenizers 0.23.3"
cases:
  - {id: plain-bpe-later-decoders-see-one-fused-token, op: decode, ids: [0, 1, 2], expect: {text: "a##b<0x63>"}}
---
tokenizer:
  added_tokens: ["<s>", {content: "  "}]
  decoder: {type: ByteLevel, add_prefix_space: true, trim_offsets: true, use_regex: true}
  model:
    type: BPE
    vocab: ["!", '"', "#", "$", "%", "&", "'", "(", ")", "*", "+", ",", "-", ".", "/", "0", "1",
      "2", "3", "4", "5", "6", "7", "8", "9", ":", ";", "<", "=", ">", "?", "@", "A", "B", "C", "D",
      "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W",
      "X", "Y", "Z", "[", '\', "]", "^", "_", "`", "a", "b", "c", "d", "e", "f", "g", "h", "i", "j",
      "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z", "{", "|", "}",
      "~", "¡", "¢", "£", "¤", "¥", "¦", "§", "¨", "©", "ª", "«", "¬", "®", "¯", "°", "±", "²", "³",
      "´", "µ", "¶", "·", "¸", "¹", "º", "»", "¼", "½", "¾", "¿", "À", "Á", "Â", "Ã", "Ä", "Å", "Æ",
      "Ç", "È", "É", "Ê", "Ë", "Ì", "Í", "Î", "Ï", "Ð", "Ñ", "Ò", "Ó", "Ô", "Õ", "Ö", "×", "Ø", "Ù",
      "Ú", "Û", "Ü", "Ý", "Þ", "ß", "à", "á", "â", "ã", "ä", "å", "æ", "ç", "è", "é", "ê", "ë", "ì",
      "í", "î", "ï", "ð", "ñ", "ò", "ó", "ô", "õ", "ö", "÷", "ø", "ù", "ú", "û", "ü", "ý", "þ", "ÿ",
      "Ā", "ā", "Ă", "ă", "Ą", "ą", "Ć", "ć", "Ĉ", "ĉ", "Ċ", "ċ", "Č", "č", "Ď", "ď", "Đ", "đ", "Ē",
      "ē", "Ĕ", "ĕ", "Ė", "ė", "Ę", "ę", "Ě", "ě", "Ĝ", "ĝ", "Ğ", "ğ", "Ġ", "ġ", "Ģ", "ģ", "Ĥ", "ĥ",
      "Ħ", "ħ", "Ĩ", "ĩ", "Ī", "ī", "Ĭ", "ĭ", "Į", "į", "İ", "ı", "Ĳ", "ĳ", "Ĵ", "ĵ", "Ķ", "ķ", "ĸ",
      "Ĺ", "ĺ", "Ļ", "ļ", "Ľ", "ľ", "Ŀ", "ŀ", "Ł", "ł", "Ń"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-level-decoder-bytes-of-the-first-256-characters
    rule: byte-level-decoder.bytes
    ids: [188, 189, 190, 191, 192, 193, 194, 195, 196, 197, 198, 199, 200, 201, 202, 203, 204, 205,
      206, 207, 208, 209, 210, 211, 212, 213, 214, 215, 216, 217, 218, 219, 220, 0, 1, 2, 3, 4, 5,
      6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29,
      30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52,
      53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75,
      76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 221, 126, 222, 126,
      223, 126, 224, 126, 225, 126, 226, 126, 227, 126, 228, 126, 229, 126, 230, 126, 231, 126, 232,
      126, 233, 126, 234, 126, 235, 126, 236, 126, 237, 126, 238, 126, 239, 126, 240, 126, 241, 126,
      242, 126, 243, 126, 244, 126, 245, 126, 246, 126, 247, 126, 248, 126, 249, 126, 250, 126, 251,
      126, 252, 126, 253, 126, 254, 126, 94, 126, 95, 126, 96, 126, 97, 126, 98, 126, 99, 126, 100,
      126, 101, 126, 102, 126, 103, 126, 104, 126, 105, 126, 255, 126, 106, 126, 107, 126, 108, 126,
      109, 126, 110, 126, 111, 126, 112, 126, 113, 126, 114, 126, 115, 126, 116, 126, 117, 126, 118,
      126, 119, 126, 120, 126, 121, 126, 122, 126, 123, 127, 222, 127, 223, 127, 224, 127, 225, 127,
      226, 127, 227, 127, 228, 127, 229, 127, 230, 127, 231, 127, 232, 127, 233, 127, 234, 127, 235,
      127, 236, 127, 237, 127, 238, 127, 239, 127, 240, 127, 241, 127, 242, 127, 243, 127, 244, 127,
      245, 127, 246, 127, 247, 127, 248, 127, 249, 127, 250, 127, 251, 127, 252, 127, 253, 127, 254,
      127, 94, 127, 95, 127, 96, 127, 97, 127, 98, 127, 99, 127, 100, 127, 101, 127, 102, 127, 103,
      127, 104, 127, 105, 127, 255, 127, 106, 127, 107, 127, 108, 127, 109, 127, 110, 127, 111, 127,
      112, 127, 113, 127, 114, 127, 115, 127, 116, 127, 117, 127, 118, 127, 119, 127, 120, 127, 121,
      127, 122, 127, 123]
    expect:
      text: "\u0000\u0001\u0002\u0003\u0004\u0005\u0006\u0007\u0008\t\n\u000b\u000c\r\u000e\u000f\u0010\u0011\u0012\u0013\u0014\u0015\u0016\u0017\u0018\u0019\u001a\u001b\u001c\u001d\u001e\u001f !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~\u007f\u0080\u0081\u0082\u0083\u0084\u0085\u0086\u0087\u0088\u0089\u008a\u008b\u008c\u008d\u008e\u008f\u0090\u0091\u0092\u0093\u0094\u0095\u0096\u0097\u0098\u0099\u009a\u009b\u009c\u009d\u009e\u009f\u00a0¡¢£¤¥¦§¨©ª«¬\u00ad®¯°±²³´µ¶·¸¹º»¼½¾¿ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ"
  - id: byte-level-decoder-bytes-across-ids
    rule: byte-level-decoder.bytes
    ids: [160, 116, 255, 172, 253, 246, 222, 171, 119, 123]
    expect: {text: "中😀\ufeff"}
  - id: byte-level-decoder-no-flags-keeps-the-first-space
    rule: byte-level-decoder.no-flags
    ids: [220, 64, 220, 13, 220, 64]
    expect: {text: " a . a"}
  - id: byte-level-decoder-invalid-bytes-cut-short
    rule: byte-level-decoder.invalid-bytes
    ids: [172, 253, 246, 64, 160, 116]
    expect: {text: "�a�"}
  - id: byte-level-decoder-invalid-bytes-never-valid
    rule: byte-level-decoder.invalid-bytes
    ids: [124, 222, 169, 254, 222, 176, 238, 187]
    expect: {text: "��������"}
  - id: decode-unknown-ids-with-a-decoder
    rule: decode.unknown-ids
    ids: [64, 999, 65]
    expect: {text: "ab"}
  - id: decode-skips-special-with-a-decoder
    rule: decode.skips-special
    ids: [64, 256, 65]
    expect: {text: "ab"}
  - id: decode-added-tokens-of-spaces
    rule: decode.added-tokens
    ids: [64, 257, 65]
    expect: {text: "a  b"}
---
tokenizer:
  decoder: {type: WordPiece, prefix: "##", cleanup: true}
  model:
    type: BPE
    vocab: ["a", ".", ",", "?", "!", ":", "n't", "'s", "do", "not", "'", "s", "##b"]
recorded_by: "tokenizers 0.23.3"
cases:
  - id: wordpiece-decoder-cleanup-of-bert
    rule: wordpiece-decoder.cleanup
    ids: [0, 1, 0, 2, 3, 4, 5, 6, 7]
    expect: {text: "a. a,?! :n't's"}
  - id: wordpiece-decoder-cleanup-per-token-of-bert
    rule: wordpiece-decoder.cleanup-per-token
    ids: [8, 9, 0, 10, 11]
    expect: {text: "do not a ' s"}
  - id: wordpiece-decoder-joins-of-bert
    rule: wordpiece-decoder.joins
    ids: [0, 12, 0]
    expect: {text: "ab a"}
---
rule: metaspace-decoder.spaces
tokenizer:
  decoder: {type: Metaspace, replacement: "▁", prepend_scheme: always, split: true}
  model: {type: BPE, vocab: ["▁a", "b", "▁"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: metaspace-decoder-spaces-of-t5
    ids: [0, 1, 2, 0]
    expect: {text: "ab  a"}
---
tokenizer:
  decoder: {type: ByteFallback}
  model: {type: BPE, vocab: ["<0xC3>", "<0xA9>", "a", "<0x0A>", "<0xE4>", "<0xB8>"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: byte-fallback-joins-alone
    rule: byte-fallback.joins
    ids: [0, 1, 2, 3]
    expect: {text: "éa\n"}
  - id: byte-fallback-invalid-run-alone
    rule: byte-fallback.invalid-run
    ids: [3, 4, 5, 2]
    expect: {text: "���a"}
---
rule: replace-decoder.each-token
tokenizer:
  decoder: {type: Replace, pattern: {String: "▁"}, content: " "}
  model: {type: BPE, vocab: ["▁a", "▁▁"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: replace-decoder-each-token-of-llama
    ids: [0, 1]
    expect: {text: " a  "}
---
rule: strip-decoder.start
tokenizer:
  decoder: {type: Strip, content: " ", start: 1, stop: 0}
  model: {type: BPE, vocab: ["  a ", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: strip-decoder-start-of-llama
    ids: [0, 1]
    expect: {text: " a b"}
---
rule: ctc.drops-empty
tokenizer:
  decoder:
    type: Sequence
    decoders:
      - {type: CTC, pad_token: "_", word_delimiter_token: "|", cleanup: false}
      - {type: WordPiece, prefix: "##", cleanup: false}
  model: {type: BPE, vocab: ["a", "_", "b"]}
recorded_by: "tokenizers 0.23.3"
cases:
  - id: ctc-drops-empty
    ids: [0, 1, 2]
    expect: {text: "a b"}
