format: 2
differences:
  - deviation: "decoder:Fuse=dropped"
    affects: ["decoding"]
    summary: "iree drops the Fuse decoder in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - deviation: "added_tokens.normalized=false"
    affects: ["decoding"]
    summary: "iree ignores `normalized` on added tokens in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: any
    affects: ["leniency in loading"]
    summary: "iree takes some files that the reference refuses."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: "model:*"
    affects: ["refusal in loading"]
    summary: "iree refuses some files that the reference takes."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: input:empty
    affects: ["refusal in decoding"]
    summary: "iree refuses some requests in decoding that the reference takes."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: added_tokens
    affects: ["ids"]
    summary: "iree gives other ids with added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: decoder:none
    affects: ["failure in decoding"]
    summary: "iree panics in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: decoder:Fuse
    affects: ["failure in decoding"]
    summary: "iree panics in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: model:Unigram
    affects: ["ids"]
    summary: "iree gives other ids with some models, such as Unigram."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: normalizer:NFC
    affects: ["failure in encoding", "ids"]
    summary: "iree panics in encoding with some normalizers, such as NFC."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: normalizer:NFD
    affects: ["failure in encoding"]
    summary: "iree panics in encoding with some normalizers, such as NFD."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: model:WordPiece
    affects: ["ids", "failure in decoding"]
    summary: "iree gives other ids with some models, such as WordPiece."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: normalizer:NFKD
    affects: ["failure in encoding"]
    summary: "iree panics in encoding with some normalizers, such as NFKD."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: decoder:Sequence
    affects: ["failure in decoding", "failure in loading"]
    summary: "iree panics in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: decoder:WordPiece
    affects: ["decoded text"]
    summary: "iree gives other decoded text with the WordPiece decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: decoder:ByteLevel
    affects: ["decoded text"]
    summary: "iree gives other decoded text with the ByteLevel decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: normalizer:Replace
    affects: ["failure in loading"]
    summary: "iree panics in loading with the Replace normalizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: "model:*.vocab=holes"
    affects: ["vocabulary entries"]
    summary: "iree gives other vocabulary entries with gaps in the ids of a vocabulary."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: decoder:ByteFallback
    affects: ["decoded text"]
    summary: "iree gives other decoded text with the ByteFallback decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: "added_tokens.id=wrong"
    affects: ["vocabulary entries"]
    summary: "iree gives other vocabulary entries with added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: pre_tokenizer:Sequence
    affects: ["failure in encoding"]
    summary: "iree crashes in encoding with the Sequence pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: "model:BPE.vocab=partial"
    affects: ["ids", "failure in decoding"]
    summary: "iree gives other ids with a BPE model that cannot spell every byte."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: pre_tokenizer:ByteLevel
    affects: ["ids"]
    summary: "iree gives other ids with the ByteLevel pre-tokenizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: "added_tokens.special=true"
    affects: ["failure in decoding"]
    summary: "iree panics in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: "added_tokens.content=empty"
    affects: ["vocabulary entries"]
    summary: "iree gives other vocabulary entries with added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: "model:BPE.byte_fallback=true"
    affects: ["ids"]
    summary: "iree gives other ids with some options of the BPE model, such as `byte_fallback=true`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: "added_tokens.normalized=true"
    affects: ["vocabulary entries"]
    summary: "iree gives other vocabulary entries with `normalized=true` in added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: "decoder:Metaspace.prepend_scheme=first"
    affects: ["decoded text"]
    summary: "iree gives other decoded text with some options of the Metaspace decoder, such as `prepend_scheme=first`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: "decoder:Metaspace.prepend_scheme=always"
    affects: ["decoded text"]
    summary: "iree gives other decoded text with some options of the Metaspace decoder, such as `prepend_scheme=always`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
  - waiver: decoder:CTC
    affects: ["decoded text"]
    summary: "iree gives other decoded text with some decoders, such as CTC."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: iree
    version: "0.3.0"
    reference: "tokenizers 0.23"
    pins: p7a5c258
