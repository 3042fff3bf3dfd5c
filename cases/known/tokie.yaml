format: 2
differences:
  - deviation: "decoder:Strip.type=ByteLevel"
    affects: ["decoding"]
    summary: "tokie treats the Strip decoder as `ByteLevel` in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - deviation: "decoder:BPEDecoder.type=ByteLevel"
    affects: ["decoding"]
    summary: "tokie treats the BPEDecoder decoder as `ByteLevel` in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - deviation: "decoder:Sequence.type=ByteLevel"
    affects: ["decoding"]
    summary: "tokie treats the Sequence decoder as `ByteLevel` in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - deviation: "decoder:Replace.type=ByteLevel"
    affects: ["decoding"]
    summary: "tokie treats the Replace decoder as `ByteLevel` in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - deviation: tokens-named-by-id
    summary: "tokie gives a token the text that its id has."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - deviation: "added_tokens=dropped"
    affects: ["look-ups"]
    summary: "tokie drops added tokens in look-ups."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - deviation: "decoder:CTC.type=ByteLevel"
    affects: ["decoding"]
    summary: "tokie treats the CTC decoder as `ByteLevel` in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: any
    affects: ["leniency in loading"]
    summary: "tokie takes some files that the reference refuses."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "model:*"
    affects: ["refusal in loading"]
    summary: "tokie refuses some files that the reference takes."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: decoder:none
    affects: ["decoded text"]
    summary: "tokie gives other decoded text with a file without a decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: added_tokens
    affects: ["failure in decoding"]
    summary: "tokie panics in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: model:Unigram
    affects: ["ids", "decoded text", "vocabulary entries"]
    summary: "tokie gives other ids with some models, such as Unigram."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: model:WordPiece
    affects: ["ids", "decoded text"]
    summary: "tokie gives other ids with some models, such as WordPiece."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: model:WordLevel
    affects: ["ids", "decoded text"]
    summary: "tokie gives other ids with some models, such as WordLevel."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: decoder:unknown
    affects: ["decoded text"]
    summary: "tokie gives other decoded text with some decoders, such as unknown."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "input:unknown id"
    affects: ["failure in decoding"]
    summary: "tokie panics in decoding with an id that no token has."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: decoder:WordPiece
    affects: ["decoded text"]
    summary: "tokie gives other decoded text with some decoders, such as WordPiece."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: decoder:Metaspace
    affects: ["decoded text"]
    summary: "tokie gives other decoded text with the Metaspace decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: decoder:ByteLevel
    affects: ["failure in encoding"]
    summary: "tokie panics in encoding with the ByteLevel decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "model:*.vocab=holes"
    affects: ["failure in decoding", "failure in encoding", "failure in loading"]
    summary: "tokie panics in decoding with gaps in the ids of a vocabulary."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "model:*.vocab=empty"
    affects: ["failure in encoding"]
    summary: "tokie panics in encoding with an empty vocabulary."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: decoder:ByteFallback
    affects: ["decoded text"]
    summary: "tokie gives other decoded text with the ByteFallback decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: normalizer:ByteLevel
    affects: ["ids", "decoded text"]
    summary: "tokie gives other ids with some normalizers, such as ByteLevel."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "model:BPE.vocab=partial"
    affects: ["ids", "failure in encoding", "decoded text", "vocabulary entries"]
    summary: "tokie gives other ids with a BPE model that cannot spell every byte."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: pre_tokenizer:ByteLevel
    affects: ["ids", "decoded text"]
    summary: "tokie gives other ids with some pre-tokenizers, such as ByteLevel."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "model:BPE.byte_fallback=true"
    affects: ["ids", "vocabulary entries", "decoded text"]
    summary: "tokie gives other ids with some options of the BPE model, such as `byte_fallback=true`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "decoder:Replace.pattern=Regex"
    affects: ["decoded text"]
    summary: "tokie gives other decoded text with some decoders, such as Replace with `pattern=Regex`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: post_processor:TemplateProcessing
    affects: ["ids"]
    summary: "tokie gives other ids with the TemplateProcessing post-processor."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "pre_tokenizer:Split.pattern=Regex"
    affects: ["ids", "failure in encoding"]
    summary: "tokie gives other ids with some pre-tokenizers, such as Split with `pattern=Regex`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "model:*.vocab=holes"
    affects: ["vocabulary entries"]
    summary: "tokie gives other vocabulary entries with gaps in the ids of a vocabulary."
    reason: "Recorded from a later default run. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
  - waiver: "model:BPE.byte_fallback=true"
    affects: ["failure in encoding"]
    summary: "tokie panics in encoding with some models, such as BPE."
    reason: "Recorded from a later default run. The fault is the implementation's."
    target: tokie
    version: "0.1.4"
    reference: "tokenizers 0.23"
    pins: p7967a4e
