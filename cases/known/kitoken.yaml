format: 2
differences:
  - waiver: any
    affects: ["leniency in loading"]
    summary: "kitoken takes some files that the reference refuses."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "model:*"
    affects: ["refusal in loading"]
    summary: "kitoken refuses some files that the reference takes, for their model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: model:BPE
    affects: ["failure in loading"]
    summary: "kitoken crashes in loading with the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: added_tokens
    affects: ["ids", "decoded text", "failure in loading"]
    summary: "kitoken gives other ids with added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: decoder:none
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with a file without a decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: decoder:Strip
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with the Strip decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: decoder:Replace
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with the Replace decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: model:WordLevel
    affects: ["failure in loading"]
    summary: "kitoken crashes in loading with the WordLevel model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "input:unknown id"
    affects: ["refusal in decoding"]
    summary: "kitoken refuses some requests in decoding that the reference takes with an id that no token has."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: decoder:WordPiece
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with the WordPiece decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: decoder:BPEDecoder
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with the BPEDecoder decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: pre_tokenizer:Split
    affects: ["failure in encoding"]
    summary: "kitoken crashes in encoding with the Split pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: decoder:ByteFallback
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with the ByteFallback decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "model:BPE.vocab=partial"
    affects: ["ids"]
    summary: "kitoken gives other ids with a BPE model that cannot spell every byte."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: pre_tokenizer:ByteLevel
    affects: ["ids", "decoded text"]
    summary: "kitoken gives other ids with the ByteLevel pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "model:Unigram.unk_id=null"
    affects: ["leniency in encoding", "failure in loading"]
    summary: "kitoken takes some requests in encoding that the reference refuses with the Unigram model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "model:BPE.byte_fallback=true"
    affects: ["decoded text", "ids"]
    summary: "kitoken gives other decoded text with `byte_fallback=true` in the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "decoder:Metaspace.prepend_scheme=first"
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with `prepend_scheme=first` in the Metaspace decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: decoder:CTC
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with the CTC decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: model:Unigram
    affects: ["ids"]
    summary: "kitoken gives other ids with the Unigram model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "truncation.direction=Left"
    affects: ["failure in encoding"]
    summary: "kitoken crashes in encoding with `direction=Left` in truncation."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: pre_tokenizer:UnicodeScripts
    affects: ["ids"]
    summary: "kitoken gives other ids with the UnicodeScripts pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "decoder:Metaspace.prepend_scheme=always"
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with `prepend_scheme=always` in the Metaspace decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
