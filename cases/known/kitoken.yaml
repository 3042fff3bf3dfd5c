format: 2
differences:
  - deviation: "pre_tokenizer:UnicodeScripts=dropped"
    affects: ["encoding"]
    summary: "kitoken drops the UnicodeScripts pre-tokenizer."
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
  - waiver: truncation
    affects: ["ids"]
    summary: "kitoken gives other ids with truncation."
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
  - waiver: decoder:none
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with a file without a decoder."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: added_tokens
    affects: ["failure in loading", "ids", "refusal in decoding"]
    summary: "kitoken crashes in loading with added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: model:Unigram
    affects: ["decoded text", "ids"]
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
  - waiver: normalizer:NFD
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with some normalizers, such as NFD."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: normalizer:Nmt
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with some normalizers, such as Nmt."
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
  - waiver: model:BPE.merges
    affects: ["ids"]
    summary: "kitoken gives other ids with some models, such as BPE."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "input:unknown id"
    affects: ["refusal in decoding", "decoded text"]
    summary: "kitoken refuses some requests in decoding that the reference takes with an id that no token has."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: model:BPE.dropout
    affects: ["ids"]
    summary: "kitoken gives other ids with `dropout` in the BPE model."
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
  - waiver: normalizer:Prepend
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with the Prepend normalizer."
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
  - waiver: normalizer:Replace
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with some normalizers, such as Replace."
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
  - waiver: "model:*.vocab=holes"
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with gaps in the ids of a vocabulary."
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
  - waiver: "added_tokens.id=wrong"
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "model:BPE.vocab=partial"
    affects: ["decoded text", "ids"]
    summary: "kitoken gives other decoded text with some models, such as BPE."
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
  - waiver: "model:BPE.vocab=unmerged"
    affects: ["ids"]
    summary: "kitoken gives other ids with the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "model:BPE.vocab=raw twins"
    affects: ["ids"]
    summary: "kitoken gives other ids with the BPE model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "model:BPE.merges=repeated"
    affects: ["ids"]
    summary: "kitoken gives other ids with the BPE model."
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
  - waiver: "added_tokens.special=true"
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with `special=true` in added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "model:BPE.byte_fallback=true"
    affects: ["decoded text", "ids"]
    summary: "kitoken gives other decoded text with `byte_fallback=true` in the model."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: "added_tokens.normalized=true"
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with `normalized=true` in added tokens."
    reason: "Recorded from two default runs. The fault is the implementation's."
    target: kitoken
    version: "0.11.1"
    reference: "tokenizers 0.23"
    pins: p280a147
  - waiver: model:BPE.continuing_subword_prefix
    affects: ["ids"]
    summary: "kitoken gives other ids with `continuing_subword_prefix` in the model."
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
  - waiver: "normalizer:BertNormalizer.handle_chinese_chars=true"
    affects: ["decoded text"]
    summary: "kitoken gives other decoded text with some normalizers, such as BertNormalizer with `handle_chinese_chars=true`."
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
