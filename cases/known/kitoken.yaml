format: 2
differences:
  - deviation: "added_tokens.normalized=false"
    affects: ["decoding"]
    summary: "kitoken ignores `normalized` on added tokens in decoding."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - deviation: "post_processor:TemplateProcessing=dropped"
    affects: ["encoding"]
    summary: "kitoken drops the TemplateProcessing post-processor."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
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
  - waiver: decoder:CTC
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with some decoders, such as CTC."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: added_tokens
    affects: ["ids", "failure in loading"]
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
  - waiver: model:Unigram
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with some models, such as Unigram."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: decoder:Strip
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with some decoders, such as Strip."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: model:WordPiece
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with some models, such as WordPiece."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: decoder:Replace
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with some decoders, such as Replace."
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
    summary: "kitoken gives other decoded text with some decoders, such as BPEDecoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "model:*.vocab=empty"
    affects: ["failure in loading"]
    summary: "kitoken crashes in loading with an empty vocabulary."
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
    summary: "kitoken gives other decoded text with some decoders, such as ByteFallback."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: normalizer:Precompiled
    affects: ["failure in loading"]
    summary: "kitoken crashes in loading with the Precompiled normalizer."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "model:BPE.vocab=partial"
    affects: ["ids", "decoded text"]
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
    affects: ["leniency in encoding"]
    summary: "kitoken takes some requests in encoding that the reference refuses with some models, such as Unigram."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "model:BPE.byte_fallback=true"
    affects: ["ids", "decoded text"]
    summary: "kitoken gives other ids with some models, such as BPE."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "decoder:Metaspace.prepend_scheme=first"
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with some options of the Metaspace decoder, such as `prepend_scheme=first`."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "decoder:Metaspace.prepend_scheme=always"
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with some options of the Metaspace decoder, such as `prepend_scheme=always`."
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
  - waiver: model:Unigram
    affects: ["ids"]
    summary: "kitoken gives other ids with some models, such as Unigram."
    reason: "Recorded from a later default run. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: padding.pad_to_multiple_of
    affects: ["ids"]
    summary: "kitoken gives other ids with `pad_to_multiple_of` in padding."
    reason: "Recorded from a later default run. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
