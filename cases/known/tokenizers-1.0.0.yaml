format: 1
differences:
  - id: bpe-3fe0fb
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the BPE model (unk_token=undefined)."
    impact: "gap in support"
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE", "model:BPE.unk_token=undefined",
      "message:Unk token … not found in the vocabulary"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<missing>","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{},"merges":[]}}'
  - id: bpe-8c9f9a
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the BPE model (byte_fallback=true)."
    impact: "gap in support"
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE", "model:BPE.byte_fallback=true",
      "message:The vocabulary has no byte fallback token for bytes …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x74>":1},"merges":[],"type":"BPE"}}'
  - id: bpe-a5b27e
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the BPE model (dropout)."
    impact: "gap in support"
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE", "model:BPE.dropout", "message:BPE models with dropout not supported yet"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":1.0,"unk_token":"<|endoftext|>","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"<|endoftext|>":0},"merges":[]}}'
  - id: bpe-bc0712
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the BPE model (merges, type=absent)."
    impact: "gap in support"
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE", "model:BPE.merges", "model:BPE.type=absent",
      "message:Token … out of vocabulary"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"vocab":{"?":0,"a":1},"unk_token":"?","merges":["a x"],"dropout":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false}}'
  - id: bert-normalizer-7c167e
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the BertNormalizer normalizer (strip_accents=absent)."
    impact: "gap in support"
    stage: load
    component: BertNormalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.strip_accents=absent",
      "message:BertNormalizer has no … (spell it … for the default)"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: bert-normalizer-b3359a
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the BertNormalizer normalizer (type=absent)."
    impact: "gap in support"
    stage: load
    component: BertNormalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.type=absent",
      "message:the slim JSON reader does not support a normalizer with no …. Convert the config offline (tk-convert"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"clean_text":false,"handle_chinese_chars":false,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: byte-level-50ec0e
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the ByteLevel pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: ByteLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:ByteLevel",
      "message:a … pre-tokenizer needs a BPE model, found WordPiece"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"WordPiece","unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0}}}'
  - id: byte-level-d80133
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the ByteLevel pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: ByteLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:ByteLevel",
      "message:a … pre-tokenizer needs a BPE model, found Unigram"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"byte_fallback":false,"vocab":[["[UNK]",0.0]]}}'
  - id: byte-level-f50000
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the ByteLevel pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: ByteLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:ByteLevel",
      "message:a … pre-tokenizer needs a BPE model, found WordLevel"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"<unk>":0},"unk_token":"<unk>"}}'
  - id: fixed-length-2a8a0d
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the FixedLength pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: FixedLength
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:FixedLength", "message:FixedLength has no …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"FixedLength"},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: metaspace-2ed0f6
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the Metaspace pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: Metaspace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Metaspace",
      "message:the slim JSON reader does not support a … pre-tokenizer. Convert the config offline (tk-convert), or"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Sequence","pretokenizers":[{"type":"Metaspace","replacement":"▁","prepend_scheme":"never","split":false},{"type":"Metaspace","replacement":"▁","prepend_scheme":"never","split":false}]},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: prepend-9271ae
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the Prepend normalizer (type=absent)."
    impact: "gap in support"
    stage: load
    component: Prepend
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Prepend", "normalizer:Prepend.type=absent",
      "message:the slim JSON reader does not support a normalizer with no …. Convert the config offline (tk-convert"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"prepend":"Ab"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-2a9a3e
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 refuses a file that the reference takes, given the Replace normalizer (\X).'
    impact: "gap in support"
    stage: load
    component: Replace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      'normalizer:Replace.pattern~\X', 'message:Parsing error at position …: Invalid escape: \X']
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"\\X"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: sequence-41f13c
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the Sequence normalizer (type=absent)."
    impact: "gap in support"
    stage: load
    component: Sequence
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Sequence", "normalizer:Sequence.type=absent",
      "message:the slim JSON reader does not support a normalizer with no …. Convert the config offline (tk-convert"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"normalizers":[]},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: sequence-49cea4
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the Sequence post-processor."
    impact: "gap in support"
    stage: load
    component: Sequence
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:Sequence",
      "message:a … post-processor with no members is not supported"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"Sequence","processors":[]},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: split-37016d
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the Split pre-tokenizer (pattern=empty)."
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=empty",
      "message:an empty pattern matches everywhere"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"String":""},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: split-b46133
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 refuses a file that the reference takes, given the Split pre-tokenizer (\X).'
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\X', 'message:Parsing error at position …: Invalid escape: \X']
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\X"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: template-processing-00ecce
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the TemplateProcessing post-processor."
    impact: "gap in support"
    stage: load
    component: TemplateProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:TemplateProcessing",
      "message:not supported: template references sequence A out of order or more than once"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":0}}],"pair":[{"Sequence":{"id":"A","type_id":0}},{"Sequence":{"id":"B","type_id":1}},{"Sequence":{"id":"A","type_id":0}}],"special_tokens":{}},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: template-processing-16fc4a
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the TemplateProcessing post-processor."
    impact: "gap in support"
    stage: load
    component: TemplateProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:TemplateProcessing",
      "message:the template names the special token …, which its … does not"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":0}}],"pair":[{"Sequence":{"id":"B","type_id":1}},{"Sequence":{"id":"A","type_id":0}},{"SpecialToken":{"id":"[SEP]","type_id":0}}],"special_tokens":{}},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: template-processing-17bcad
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the TemplateProcessing post-processor."
    impact: "gap in support"
    stage: load
    component: TemplateProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:TemplateProcessing",
      "message:not supported: template references sequence B out of order or more than once"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":0}}],"pair":[{"Sequence":{"id":"B","type_id":1}},{"Sequence":{"id":"A","type_id":0}}],"special_tokens":{}},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: template-processing-2939e6
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the TemplateProcessing post-processor."
    impact: "gap in support"
    stage: load
    component: TemplateProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:TemplateProcessing",
      "message:a … post-processor with more than one member that adds tokens is not supported"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"Sequence","processors":[{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":0}}],"pair":[{"Sequence":{"id":"A","type_id":0}},{"Sequence":{"id":"B","type_id":0}}],"special_tokens":{}},{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":1}}],"pair":[{"Sequence":{"id":"A","type_id":0}},{"Sequence":{"id":"B","type_id":1}},{"Sequence":{"id":"A","type_id":0}}],"special_tokens":{}}]},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: template-processing-776cac
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the TemplateProcessing post-processor."
    impact: "gap in support"
    stage: load
    component: TemplateProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:TemplateProcessing",
      "message:not supported: template does not reference sequence A"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":0}}],"pair":[],"special_tokens":{}},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: template-processing-ac8b14
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the TemplateProcessing post-processor."
    impact: "gap in support"
    stage: load
    component: TemplateProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:TemplateProcessing",
      "message:the … template does not reference sequence B"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":0}}],"pair":[{"Sequence":{"id":"A","type_id":0}}],"special_tokens":{}},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: word-level-6f51de
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the WordLevel model (continuing_subword_prefix, type=absent)."
    impact: "gap in support"
    stage: load
    component: WordLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:WordLevel", "model:WordLevel.continuing_subword_prefix",
      "model:WordLevel.type=absent", "message:WordPiece model has no … (spell it … for no limit)"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"vocab":{"?":0},"unk_token":"?","continuing_subword_prefix":"##"}}'
  - id: word-piece-1acc35
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the WordPiece model (unk_token=undefined)."
    impact: "gap in support"
    stage: load
    component: WordPiece
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:WordPiece", "model:WordPiece.unk_token=undefined",
      "message:WordPiece error: The vocabulary has no non-empty token"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","unk_token":"?","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{}}}'
  - id: decoder-9f5a2a
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, given any decoder."
    impact: lenient
    stage: load
    component: decoder
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["decoder:*",
      "message:data did not match any variant of untagged enum PyDecoderWrapper"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":[],"use_regex":false},"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: decoder-f5a8ed
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given any decoder."
    impact: "gap in support"
    stage: load
    component: decoder
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:*",
      "message:the slim JSON reader does not support a decoder with no …. Convert the config offline (tk-convert), "]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"pad_token":"","word_delimiter_token":"b","cleanup":false},"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: file-0d738c
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the file's exact spelling."
    impact: "ordinary text"
    stage: load
    component: file
    field: ids
    outcomes: ["value", "value"]
    trigger: ["file:spelling"]
    request: {op: encode, text: "ab"}
    tokenizer: '{"model": {"type": "Unigram", "unk_id": 0, "vocab": [["?", 0], ["a", -11.909558296203613], ["b", 0], ["ab", -11.9095582962036133]]}}'
  - id: file-786aed
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, given the file's exact spelling."
    impact: lenient
    stage: load
    component: file
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["file:spelling",
      "message:data did not match any variant of untagged enum PostProcessorWrapper"]
    request: {op: load}
    tokenizer: '{"version":"1.0","pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":true,"use_regex":true},"post_processor":{"type":"RobertaProcessing","sep":["</s>",2],"cls":["<s>",1],"trim_offsets":false,"add_prefix_space":false,"sep":["</s>",2]},"decoder":{"type":"ByteLevel","add_prefix_space":true,"trim_offsets":true,"use_regex":true},"model":{"type":"BPE","continuing_subword_prefix":"","end_of_word_suffix":"","fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"<unk>":0,"<s>":1,"</s>":2,"<pad>":3,"<mask>":4,"!":5,"\"":6,"#":7,"$":8,"%":9,"&":10,"''":11,"(":12,")":13,"*":14,"+":15,",":16,"-":17,".":18,"/":19,"0":20,"1":21,"2":22,"3":23,"4":24,"5":25,"6":26,"7":27,"8":28,"9":29,":":30,";":31,"<":32,"=":33,">":34,"?":35,"@":36,"A":37,"B":38,"C":39,"D":40,"E":41,"F":42,"G":43,"H":44,"I":45,"J":46,"K":47,"L":48,"M":49,"N":50,"O":51,"P":52,"Q":53,"R":54,"S":55,"T":56,"U":57,"V":58,"W":59,"X":60,"Y":61,"Z":62,"[":63,"\\":64,"]":65,"^":66,"_":67,"`":68,"a":69,"b":70,"c":71,"d":72,"e":73,"f":74,"g":75,"h":76,"i":77,"j":78,"k":79,"l":80,"m":81,"n":82,"o":83,"p":84,"q":85,"r":86,"s":87,"t":88,"u":89,"v":90,"w":91,"x":92,"y":93,"z":94,"{":95,"|":96,"}":97,"~":98,"¡":99,"¢":100,"£":101,"¤":102,"¥":103,"¦":104,"§":105,"¨":106,"©":107,"ª":108,"«":109,"¬":110,"®":111,"¯":112,"°":113,"±":114,"²":115,"³":116,"´":117,"µ":118,"¶":119,"·":120,"¸":121,"¹":122,"º":123,"»":124,"¼":125,"½":126,"¾":127,"¿":128,"À":129,"Á":130,"Â":131,"Ã":132,"Ä":133,"Å":134,"Æ":135,"Ç":136,"È":137,"É":138,"Ê":139,"Ë":140,"Ì":141,"Í":142,"Î":143,"Ï":144,"Ð":145,"Ñ":146,"Ò":147,"Ó":148,"Ô":149,"Õ":150,"Ö":151,"×":152,"Ø":153,"Ù":154,"Ú":155,"Û":156,"Ü":157,"Ý":158,"Þ":159,"ß":160,"à":161,"á":162,"â":163,"ã":164,"ä":165,"å":166,"æ":167,"ç":168,"è":169,"é":170,"ê":171,"ë":172,"ì":173,"í":174,"î":175,"ï":176,"ð":177,"ñ":178,"ò":179,"ó":180,"ô":181,"õ":182,"ö":183,"÷":184,"ø":185,"ù":186,"ú":187,"û":188,"ü":189,"ý":190,"þ":191,"ÿ":192,"Ā":193,"ā":194,"Ă":195,"ă":196,"Ą":197,"ą":198,"Ć":199,"ć":200,"Ĉ":201,"ĉ":202,"Ċ":203,"ċ":204,"Č":205,"č":206,"Ď":207,"ď":208,"Đ":209,"đ":210,"Ē":211,"ē":212,"Ĕ":213,"ĕ":214,"Ė":215,"ė":216,"Ę":217,"ę":218,"Ě":219,"ě":220,"Ĝ":221,"ĝ":222,"Ğ":223,"ğ":224,"Ġ":225,"ġ":226,"Ģ":227,"ģ":228,"Ĥ":229,"ĥ":230,"Ħ":231,"ħ":232,"Ĩ":233,"ĩ":234,"Ī":235,"ī":236,"Ĭ":237,"ĭ":238,"Į":239,"į":240,"İ":241,"ı":242,"Ĳ":243,"ĳ":244,"Ĵ":245,"ĵ":246,"Ķ":247,"ķ":248,"ĸ":249,"Ĺ":250,"ĺ":251,"Ļ":252,"ļ":253,"Ľ":254,"ľ":255,"Ŀ":256,"ŀ":257,"Ł":258,"ł":259,"Ń":260,"/w":261,"ÎĲ":262,"a<":263,"/w>":264,"''L":265,"ba":266,"īĊ":267,"a''L":268,"7a<":269,"a7":270,"aba":271,"ĊĊ":272,"ĊÎĲ":273,"a</w>":274,"a</w>s":275,"Ġ;":276,"abab":277,"a</w>Ġ":278,"a''LL":279,"Ġ|":280,"ĊĊĊĊ":281,"Ġ''L":282,"īĊĊ":283,"ĢīĊ":284,"ababa":285,"Ģī":286,"ba</w>":287,"Ġ|s":288,"7a</w>":289,"a</w>ĠÎĲ":290,"a</w>â":291,"a''LLĠ":292,"ĢīĊĊ":293},"merges":[["/","w"],["Î","Ĳ"],["a","<"],["/w",">"],["''","L"],["b","a"],["ī","Ċ"],["a","''L"],["7","a<"],["a","7"],["a","ba"],["Ċ","Ċ"],["Ċ","ÎĲ"],["a<","/w>"],["a</w>","s"],["Ġ",";"],["aba","b"],["a</w>","Ġ"],["a''L","L"],["Ġ","|"],["ĊĊ","ĊĊ"],["Ġ","''L"],["īĊ","Ċ"],["Ģ","īĊ"],["aba","ba"],["Ģ","ī"],["b","a</w>"],["Ġ|","s"],["7a<","/w>"],["a</w>Ġ","ÎĲ"],["a</w>","â"],["a''LL","Ġ"],["Ģ","īĊĊ"]]}}'
  - id: file-e6a5a4
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, given the file's exact spelling."
    impact: lenient
    stage: load
    component: file
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["file:spelling", "message:invalid type: null, expected a string"]
    request: {op: load}
    tokenizer: "{\"version\":null,\"truncation\":null,\"padding\":null,\"added_tokens\":[{\"id\":153,\"content\":\"<|endoftext|>\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":true,\"special\":false},{\"id\":154,\"content\":\"<|im_start|>\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":true,\"special\":false},{\"id\":155,\"content\":\"<|im_end|>\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":true,\"special\":false},{\"id\":156,\"content\":\"<|pad|>\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":true,\"special\":false},{\"id\":157,\"content\":\"<|im_sep|>\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":true,\"special\":false},{\"id\":158,\"content\":\"é\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false},{\"id\":159,\"content\":\"cat\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":true,\"special\":true},{\"id\":160,\"content\":\" a\",\"single_word\":true,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":true},{\"id\":160,\"content\":\" a\",\"single_word\":false,\"lstrip\":true,\"rstrip\":false,\"normalized\":true,\"special\":false}],\"normalizer\":{\"type\":\"Sequence\",\"normalizers\":[{\"type\":\"Precompiled\",\"precompiled_charsmap\":\"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQ0AAAAAAIABAACAAgAAgAMAAIAAAAAAAAAAAAgtAAAEAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAf+0BAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAjy0CAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAv8UCAAAAAAAAAAAAAAAAAAAAAAC76AIAAAAAAAAAAAAAAAAAAAAAAMIMAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAO+kAwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=\"},{\"type\":\"ByteLevel\"}]},\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"(?<=[]a])\\\\H|a(\\\\w\\\\p{C}|\\\\-)|(?>a|a){2}[!-/:-@]*?\"},\"behavior\":\"Isolated\",\"invert\":true},\"post_processor\":{\"type\":\"Sequence\",\"processors\":[{\"type\":\"ByteLevel\",\"add_prefix_space\":true,\"trim_offsets\":true,\"use_regex\":false},{\"type\":\"BertProcessing\",\"sep\":[\"<|im_end|>\",155],\"cls\":[\"<|im_start|>\",154]}]},\"decoder\":{\"type\":\"Sequence\",\"decoders\":[{\"type\":\"CTC\",\"pad_token\":\"<pad>\",\"word_delimiter_token\":\"|\",\"cleanup\":true},{\"type\":\"Strip\",\"content\":\" \",\"start\":0,\"stop\":2},{\"type\":\"Metaspace\",\"replacement\":\" \",\"prepend_scheme\":\"always\",\"split\":true},{\"type\":\"Metaspace\",\"replacement\":\"▁\",\"prepend_scheme\":\"first\",\"split\":true}]},\"model\":{\"type\":\"WordPiece\",\"unk_token\":\"<|endoftext|>\",\"continuing_subword_prefix\":\"a\",\"max_input_chars_per_word\":4,\"vocab\":{\"a\":0,\"b\":1,\"c\":2,\"'\":3,\"s\":4,\"â\":5,\"Ĥ\":6,\"¬\":7,\"Ö\":8,\"°\":9,\"Â\":10,\"t\":11,\"e\":12,\"l\":13,\"o\":14,\"Ġ\":15,\"-\":16,\">\":17,\"0\":18,\"[\":19,\"Ğ\":20,\"]\":21,\"1\":22,\"2\":23,\"}\":24,\"ĸ\":25,\"ģ\":26,\"Ã\":27,\"¡\":28,\"ä\":29,\"¸\":30,\"Ń\":31,\"ſ\":32,\"€\":33,\"\u05b0\":34,\" \":35,\"\\u001e\":36,\"\u200a\":37,\"\u2006\":38,\"▁\":39,\"\u0301\":40,\"中\":41,\"Ġa\":42,\"  \":43,\"Ġ0\":44,\"ĠĞ\":45,\"a]\":46,\"¡ä¸Ń\":47,\"Ö°\":48,\"ĠĠĠ\":49,\"llo\":50,\"'ſ\":51,\"\u0301中\":52,\"Ĥ¬\":53,\"He\":54,\"{2}\":55,\"lo\":56,\"Ġ'\":57,\"âĸ\":58,\"loĠ\":59,\"    \":60,\"Ġâĸģ\":61,\"ĠĠ\":62,\"Ġt\":63,\"Ġ's\":64,\"[]a]1aÖ°\":65,\"Hello[a\":66,\"âĤ¬Ġa\":67,\"Â¬ĠÖ°\":68,\"Â¬Ã¡ä¸ŃHello\":69,\"Ğâĸģa\":70,\"->Ġt\":71,\"Ã¡ä¸Ń\":72,\"a{2}\":73,\"[]a]1\":74,\"ĠĠĠĠ\":75,\"'s\":76,\"aa\":77,\"ac\":78,\"a'\":79,\"aâ\":80,\"aĤ\":81,\"a¬\":82,\"aÖ\":83,\"a°\":84,\"aÂ\":85,\"at\":86,\"aH\":87,\"ae\":88,\"al\":89,\"ao\":90,\"aĠ\":91,\"a-\":92,\"a>\":93,\"a0\":94,\"a[\":95,\"aĞ\":96,\"a2\":97,\"aĸ\":98,\"aģ\":99,\"aÃ\":100,\"a¡\":101,\"aä\":102,\"a\u05b0\":103,\"a\\u001e\":104,\"a\u200a\":105,\"a▁\":106,\"a1\":107,\"aĠa\":108,\"alo\":109,\"aâĸ\":110,\"aŃ\":111,\"all\":112,\"a€\":113,\"a[]\":114,\"aÖ°\":115,\"aä¸Ń\":116,\"aHel\":117,\"aloĠ\":118,\"a    \":119,\"a'ſ\":120,\"aĠĠ\":121,\"aĠt\":122,\"a[]a]1aÖ°\":123,\"aâĤ¬Ġa\":124,\"aÂ¬Ã¡ä¸ŃHello\":125,\"a->Ġt\":126,\"aa{2}\":127,\"aĠĠĠĠ\":128,\"<pad>\":129,\"<pad>t\":130,\"t<pad>\":131,\"<pad><pad>a<pad>b<pad><pad>\":132,\"|\":133,\"|\u200a\":134,\"\u200a|\":135,\"||a|b||\":136,\"?\":137,\";\":138,\".\":139,\"'re\":140,\"a ?\":141,\" ; ;\":142,\"do\":143,\"not\":144,\" Â¬ĠÖ°\":145,\"Â¬ĠÖ° \":146,\"  a b  \":147,\" Ğ\":148,\"Ğ \":149,\"▁->Ġt\":150,\"->Ġt▁\":151,\"▁▁a▁b▁▁\":152,\"<|endoftext|>\":153}},\"version\":\"1.0\"}"
  - id: model-1b7155
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:data did not match any variant of untagged enum ModelUntagged"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":-1,"dropout":null,"unk_token":"<|endoftext|>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"<|endoftext|>":0},"merges":[]}}'
  - id: model-265aa6
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:invalid type: sequence, expected a string"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":[[]],"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{},"merges":[]}}'
  - id: model-2e7899
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:invalid type: integer …, expected a string"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":-1,"fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{},"merges":[]}}'
  - id: model-59c80b
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:invalid type: string …, expected a boolean"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":"true","vocab":{"[UNK]":0},"merges":[]}}'
  - id: model-637228
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:invalid type: floating point …, expected a boolean"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":1.0,"ignore_merges":false,"vocab":{"<unk>":0},"merges":[]}}'
  - id: model-682a8f
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:invalid type: floating point …, expected u…"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","unk_token":"<|endoftext|>","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"a>":1.0,"<|endoftext|>":0}}}'
  - id: model-69bdab
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:invalid type: integer …, expected a boolean"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":0,"ignore_merges":false,"vocab":{"?":0},"merges":[]}}'
  - id: model-e209da
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:data did not match any variant of untagged enum MergeType"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"BPE","vocab":{"[UNK]":3,"a":0,"b":1,"ab":2},"merges":["a b",["a","b"]],"dropout":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"unk_token":"[UNK]"}}'
  - id: model-fb69db
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:invalid type: sequence, expected a boolean"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"byte_fallback":[[]],"vocab":[["<unk>",0.0]]}}'
  - id: normalizer-44eee9
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, given any normalizer."
    impact: lenient
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["normalizer:*", "message:Oniguruma error: too short multibyte code string"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"\\xe9"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: normalizer-6d1f27
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, given any normalizer."
    impact: lenient
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["normalizer:*", "message:Oniguruma error: undefined group option"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"(?s:)"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: normalizer-b95b53
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, given any normalizer."
    impact: lenient
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["normalizer:*", "message:invalid type: floating point …, expected a sequence"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Sequence","normalizers":1.0},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: normalizer-c6f829
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, given any normalizer."
    impact: lenient
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["normalizer:*", "message:missing field …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Sequence"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: normalizer-cf51c4
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given any normalizer."
    impact: "gap in support"
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:*",
      "message:the slim JSON reader does not support a normalizer with no …. Convert the config offline (tk-convert"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"clean_text":false,"handle_chinese_chars":false,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: normalizer-d5b97f
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, given any normalizer."
    impact: lenient
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["normalizer:*", "message:invalid type: map, expected a string"]
    request: {op: load}
    tokenizer: '{"version":"1.0","normalizer":{"type":"Replace","pattern":{"Regex":{"pattern":"","syntax":"oniguruma"}},"content":"b"},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: post-processor-10f230
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given any post-processor."
    impact: "gap in support"
    stage: load
    component: post_processor
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:*",
      "message:a … post-processor with more than one member that adds tokens is not supported"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"Sequence","processors":[{"type":"BertProcessing","sep":["</s>",266],"cls":["<s>",265]},{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":0}}],"pair":[],"special_tokens":{}}]},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: post-processor-75ed5e
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, given any post-processor."
    impact: lenient
    stage: load
    component: post_processor
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["post_processor:*",
      "message:data did not match any variant of untagged enum PostProcessorWrapper"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"Sequence","processors":[{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":0}}],"pair":[{"Sequence":{"id":"A","type_id":0}},{"Sequence":{"id":"B","type_id":1}}],"special_tokens":{}},{"add_prefix_space":false,"trim_offsets":false,"use_regex":false}]},"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: post-processor-f7df92
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given any post-processor."
    impact: "gap in support"
    stage: load
    component: post_processor
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:*",
      "message:the slim JSON reader does not support a post-processor with no …. Convert the config offline (tk-con"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"sep":["[SEP]",73],"cls":["[CLS]",72]},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: pre-tokenizer-080b81
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given any pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:*", "message:a … with … is not supported"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Sequence","pretokenizers":[{"type":"WhitespaceSplit"},{"type":"Metaspace","replacement":"▁","prepend_scheme":"never","split":false}]},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: pre-tokenizer-133678
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, given any pre-tokenizer."
    impact: lenient
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["pre_tokenizer:*",
      "message:data did not match any variant of untagged enum PreTokenizerUntagged"]
    request: {op: load}
    tokenizer: '{"version":"1.0","pre_tokenizer":{"type":"CharDelimiterSplit","delimiter":"ab"},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: pre-tokenizer-24d597
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, given any pre-tokenizer."
    impact: lenient
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["pre_tokenizer:*", "message:Oniguruma error: undefined group option"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"(?s:)"},"behavior":"Isolated","invert":false},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: pre-tokenizer-59c141
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given any pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:*",
      "message:the slim JSON reader does not support a … pre-tokenizer. Convert the config offline (tk-convert), or"]
    request: {op: load}
    tokenizer: '{"added_tokens":[],"pre_tokenizer":{"type":"Sequence","pretokenizers":[{"type":"Sequence","pretokenizers":[{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false}]}]},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: pre-tokenizer-ac3bf5
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given any pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:*",
      "message:tokenizers v… cannot load this tokenizer: its pre-tokenizer sequence has a … after a …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Sequence","pretokenizers":[{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},{"type":"BertPreTokenizer"}]},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: pre-tokenizer-b93fd1
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, given any pre-tokenizer."
    impact: lenient
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["pre_tokenizer:*", "message:Oniguruma error: too short multibyte code string"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\xe9"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: pre-tokenizer-c18f26
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers==1.0.0 takes a file that the reference refuses, given any pre-tokenizer."
    impact: lenient
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["pre_tokenizer:*", "message:missing field …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: pre-tokenizer-ce5f71
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given any pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:*",
      "message:tokenizers v… cannot load this tokenizer: its pre-tokenizer sequence has a … with … combined with ot"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Sequence","pretokenizers":[{"type":"ByteLevel","add_prefix_space":true,"trim_offsets":false,"use_regex":false},{"type":"Split","pattern":{"Regex":""},"behavior":"Isolated","invert":false}]},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: unknown-3e7544
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the unknown normalizer."
    impact: "gap in support"
    stage: load
    component: unknown
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:unknown",
      "message:the slim JSON reader does not support the … normalizer. Convert the config offline (tk-convert), or "]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"sEQUENCE","normalizers":[]},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: unknown-bdac1a
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers==1.0.0 refuses a file that the reference takes, given the unknown decoder."
    impact: "gap in support"
    stage: load
    component: unknown
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:unknown",
      "message:the slim JSON reader does not support the … decoder. Convert the config offline (tk-convert), or bui"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"wORDpIECE","prefix":"","cleanup":false},"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: added-tokens-06373e
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given an added token (rstrip=true) and whitespace."
    impact: "loses text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.rstrip=true", 'text:[\s]']
    request: {op: encode, text: "  "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":2,"content":" ","single_word":false,"lstrip":false,"rstrip":true,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"  ":1," ":2},"unk_token":"[UNK]"}}'
  - id: added-tokens-16bb3d
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other vocabulary answers, given an added token (normalized=true) and any normalizer."
    impact: "other fields"
    stage: added_tokens
    component: added_tokens
    field: id
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.normalized=true", "normalizer:*"]
    request: {op: token_to_id, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":false}],"normalizer":{"type":"Prepend","prepend":"▁"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: added-tokens-430c14
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other tokens, given an added token (normalized=true) and any normalizer."
    impact: "other fields"
    stage: added_tokens
    component: added_tokens
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.normalized=true", "normalizer:*"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":false}],"normalizer":{"type":"Prepend","prepend":"Ab"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: added-tokens-596adc
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given an added token (normalized=true) and any normalizer."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.normalized=true", "normalizer:*"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":2,"content":"\n","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":false}],"normalizer":{"type":"Strip","strip_left":false,"strip_right":true},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: added-tokens-6922f1
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given an added token (content=repeated, special=true) and encode_special_tokens=true."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.content=repeated", "added_tokens.special=true",
      "request:encode_special_tokens=true"]
    request: {op: encode, text: "a", encode_special_tokens: true}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":true},{"id":1,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: added-tokens-8eed86
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other tokens, given an added token (lstrip=true) and whitespace."
    impact: "other fields"
    stage: added_tokens
    component: added_tokens
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.lstrip=true", 'text:[\s]']
    request: {op: encode, text: " a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":2,"content":"a","single_word":false,"lstrip":true,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0," a":1,"a":2},"unk_token":"[UNK]"}}'
  - id: added-tokens-9941c5
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers==1.0.0 gives other ids, given an added token (single_word=true) and one of 17,907 code points."
    impact: "rare text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.single_word=true", "text:listed"]
    code_points: ["U+0558", "U+058B..U+058C", "U+05C8..U+05C9", "U+07FD", "U+088F",
      "U+0898..U+089F", "U+08CA..U+08D3", "U+08E0..U+08E1", "U+09FE", "U+0AFD..U+0AFF", "U+0B55",
      "U+0C3C", "U+0C5C", "U+0CDC", "U+0D3B..U+0D3C", "U+0EBA", "U+0ECE", "U+1715", "U+180F",
      "U+1AC1..U+1ACB", "U+1CF7", "U+1DF6..U+1DFB", "U+208F", "U+209D..U+209F", "U+A7CE..U+A7CF",
      "U+A7D2", "U+A7D4", "U+A7DD", "U+A7E2", "U+A7F1", "U+A82C", "U+AB6C..U+AB6D",
      "U+107BB..U+107BF", "U+10940..U+10959", "U+10D30..U+10D39", "U+10D40..U+10D49",
      "U+10D6A..U+10D6D", "U+10EC5..U+10EC7", "U+10ECB..U+10ECD", "U+10ED9..U+10EEE", "U+10EF3",
      "U+10EF5", "U+10EF7..U+10EF8", "U+10EFA..U+10EFB", "U+10EFD..U+10EFF", "U+10F46..U+10F50",
      "U+10F82..U+10F85", "U+11070", "U+111C9", "U+1133B", "U+113CE..U+113D0", "U+113D2",
      "U+113E1..U+113E2", "U+11442", "U+11446", "U+11450..U+11459", "U+1145E", "U+116D0..U+116E3",
      "U+11839..U+1183A", "U+1193D..U+1193E", "U+11943", "U+11950..U+11959", "U+119E0",
      "U+11A33..U+11A34", "U+11A47", "U+11A98..U+11A99", "U+11B0A", "U+11B60..U+11B67",
      "U+11BF0..U+11BF9", "U+11C3F", "U+11C50..U+11C59", "U+11D42", "U+11D44..U+11D45",
      "U+11D50..U+11D59", "U+11D97", "U+11DA0..U+11DA9", "U+11DB0..U+11DDB", "U+11DF0..U+11DF1",
      "U+11F41..U+11F42", "U+11F50..U+11F5A", "U+1246F", "U+12475..U+1247F", "U+12550..U+12686",
      "U+13440", "U+13447..U+13455", "U+1612F..U+16139", "U+16AC0..U+16AC9", "U+16D70..U+16D79",
      "U+16EA0..U+16EB8", "U+16EBB..U+16ED3", "U+16FE4", "U+16FF2..U+16FF6", "U+18CD6..U+18CDA",
      "U+18D09..U+18D20", "U+18D80..U+18DF2", "U+18E00..U+19191", "U+191A0..U+191D2",
      "U+1B123..U+1B128", "U+1B168", "U+1CCF0..U+1CCF9", "U+1CF00..U+1CF2D", "U+1CF30..U+1CF46",
      "U+1D6A6", "U+1DF1F..U+1DF24", "U+1DF2B..U+1DF81", "U+1DF90..U+1DF96", "U+1DFCD..U+1DFFF",
      "U+1E130..U+1E136", "U+1E140..U+1E149", "U+1E2AE", "U+1E2EC..U+1E2F9", "U+1E4EC..U+1E4F9",
      "U+1E5EE..U+1E5EF", "U+1E5F1..U+1E5FA", "U+1E6C0..U+1E6DE", "U+1E6E0..U+1E6F5",
      "U+1E6FE..U+1E6FF", "U+1E944..U+1E946", "U+1E948..U+1E94A", "U+1E950..U+1E959",
      "U+1FBF0..U+1FBF9", "U+2B81E", "U+2CEA2..U+2CEAD", "U+323B0..U+33479", "U+3D000..U+3FC3F"]
    unicode_note: "The target fits Unicode 16.0, and the reference 18.0 or later."
    request: {op: encode, text: "\U0001cf0aa"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[{\"id\":2,\"content\":\"a\",\"single_word\":true,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false}],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\U0001cf0aa\":1,\"a\":2},\"unk_token\":\"[UNK]\"}}"
  - id: added-tokens-9e1c8b
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given an added token (content=part of another, single_word=true)."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.content=part of another",
      "added_tokens.single_word=true"]
    request: {op: encode, text: "baa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":2,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false},{"id":3,"content":"aa","single_word":true,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"baa":1,"a":2},"unk_token":"[UNK]"}}'
  - id: added-tokens-d1360a
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given an added token (single_word=true) and a character that is not part of a word."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.single_word=true", 'text:[\W]']
    request: {op: encode, text: "a\n\n\n"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":2,"content":"\n\n","single_word":true,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a\n\n\n":1,"\n\n":2},"unk_token":"[UNK]"}}'
  - id: bert-normalizer-156448
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the BertNormalizer normalizer (lowercase=true) and one of 20 code points."
    impact: "rare text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.lowercase=true",
      "text:listed"]
    code_points: ["U+A7DD", "U+A7E2", "U+AB6C..U+AB6D", "U+1DF40", "U+1DF48", "U+1DF4A", "U+1DF4D",
      "U+1DF51", "U+1DF68", "U+1DF6A", "U+1DF6C", "U+1DF6E", "U+1DF72", "U+1DF74", "U+1DF76",
      "U+1DF78", "U+1DF7A", "U+1DF7C", "U+1DF7E"]
    request: {op: encode, text: "\ua7e2"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":{\"type\":\"BertNormalizer\",\"clean_text\":false,\"handle_chinese_chars\":false,\"strip_accents\":false,\"lowercase\":true},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\ua7e2\":1},\"unk_token\":\"[UNK]\"}}"
  - id: bert-normalizer-54d9d7
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers==1.0.0 gives other ids, given the BertNormalizer normalizer (strip_accents=true) and one of 254 code points."
    impact: "rare text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.strip_accents=true",
      "text:listed"]
    code_points: ["U+07FD", "U+0897..U+089F", "U+08CA..U+08E1", "U+09FE", "U+0C3C",
      "U+0D3B..U+0D3C", "U+0EBA", "U+1715", "U+1ABF..U+1ADD", "U+1AE0..U+1AEA", "U+1B44", "U+1BAA",
      "U+1BF2..U+1BF3", "U+1DF7..U+1DFB", "U+302E..U+302F", "U+A82C", "U+A953", "U+A9C0", "U+105C9",
      "U+105E4", "U+10D24..U+10D27", "U+10D69..U+10D6D", "U+10EAB..U+10EAC", "U+10EFA..U+10EFB",
      "U+10EFD..U+10EFF", "U+10F46..U+10F50", "U+10F82..U+10F85", "U+11070", "U+111C0", "U+11235",
      "U+1133B", "U+1134D", "U+11383", "U+11385", "U+1138E", "U+11391", "U+113C5",
      "U+113C7..U+113C8", "U+113CE..U+113D0", "U+11442", "U+11446", "U+1145E", "U+116B6",
      "U+11839..U+1183A", "U+11938", "U+1193D..U+1193E", "U+11943", "U+119E0", "U+11A34", "U+11A47",
      "U+11A99", "U+11C3F", "U+11D42", "U+11D44..U+11D45", "U+11D97", "U+11F41..U+11F42",
      "U+16121..U+16128", "U+1612F", "U+16D68..U+16D6A", "U+16FF0..U+16FF1", "U+1D165..U+1D166",
      "U+1D16D..U+1D172", "U+1E000..U+1E006", "U+1E008..U+1E018", "U+1E01B..U+1E021",
      "U+1E023..U+1E024", "U+1E026..U+1E02A", "U+1E08F", "U+1E130..U+1E136", "U+1E2AE",
      "U+1E2EC..U+1E2EF", "U+1E4EE..U+1E4EF", "U+1E5EE..U+1E5EF", "U+1E6E3", "U+1E6E6",
      "U+1E6EE..U+1E6EF", "U+1E6F5", "U+1E944..U+1E94A"]
    unicode_note: "The reference fits Unicode 8.0, and the target 17.0 or later."
    request: {op: encode, text: "\U0001e4ed\U0001e6e3"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":{\"type\":\"BertNormalizer\",\"clean_text\":false,\"handle_chinese_chars\":false,\"strip_accents\":true,\"lowercase\":false},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\U0001e4ed\U0001e6e3\":1},\"unk_token\":\"[UNK]\"}}"
  - id: lowercase-7acdce
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the Lowercase normalizer and one of 20 code points."
    impact: "rare text"
    stage: normalizer
    component: Lowercase
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Lowercase", "text:listed"]
    code_points: ["U+A7DD", "U+A7E2", "U+AB6C..U+AB6D", "U+1DF40", "U+1DF48", "U+1DF4A", "U+1DF4D",
      "U+1DF51", "U+1DF68", "U+1DF6A", "U+1DF6C", "U+1DF6E", "U+1DF72", "U+1DF74", "U+1DF76",
      "U+1DF78", "U+1DF7A", "U+1DF7C", "U+1DF7E"]
    request: {op: encode, text: "\ua7e2"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":{\"type\":\"Lowercase\"},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\ua7e2\":1},\"unk_token\":\"[UNK]\"}}"
  - id: nfc-b0879a
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the NFC normalizer and one of 155 code points."
    impact: "rare text"
    stage: normalizer
    component: NFC
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFC", "text:listed"]
    code_points: ["U+07FD", "U+0897..U+089F", "U+08CA..U+08D3", "U+09FE", "U+0C3C",
      "U+0D3B..U+0D3C", "U+0EBA", "U+1715", "U+1ABF..U+1ADD", "U+1AE0..U+1AEB", "U+1DF6..U+1DFA",
      "U+A82C", "U+10D24..U+10D27", "U+10D69..U+10D6D", "U+10EAB..U+10EAC", "U+10EFA..U+10EFB",
      "U+10EFD..U+10EFF", "U+10F46..U+10F50", "U+10F82..U+10F85", "U+11070", "U+1133B",
      "U+113CE..U+113D0", "U+1145E", "U+11839..U+1183A", "U+11935", "U+1193D..U+1193E", "U+11943",
      "U+119E0", "U+11A34", "U+11A47", "U+11A99", "U+11D42", "U+11D44..U+11D45", "U+11D97",
      "U+11F41..U+11F42", "U+1612F", "U+16FF0..U+16FF1", "U+1E08F", "U+1E130..U+1E136", "U+1E2AE",
      "U+1E2EC..U+1E2EF", "U+1E4EC..U+1E4EF", "U+1E5EE..U+1E5EF", "U+1E6E3", "U+1E6E6",
      "U+1E6EE..U+1E6EF", "U+1E6F5"]
    request: {op: encode, text: "\U00011935\U00011930"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":{\"type\":\"NFC\"},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\U00011935\U00011930\":1},\"unk_token\":\"[UNK]\"}}"
  - id: nfd-b58d8c
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers==1.0.0 gives other ids, given the NFD normalizer and one of 175 code points."
    impact: "rare text"
    stage: normalizer
    component: NFD
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFD", "text:listed"]
    code_points: ["U+07FD", "U+0897..U+089F", "U+08CA..U+08D3", "U+09FE", "U+0C3C",
      "U+0D3B..U+0D3C", "U+0EBA", "U+1715", "U+1ABF..U+1ADD", "U+1AE0..U+1AEB", "U+1DF6..U+1DFA",
      "U+A82C", "U+105C9", "U+105E4", "U+10D24..U+10D27", "U+10D69..U+10D6D", "U+10EAB..U+10EAC",
      "U+10EFA..U+10EFB", "U+10EFD..U+10EFF", "U+10F46..U+10F50", "U+10F82..U+10F85", "U+11070",
      "U+1133B", "U+11383", "U+11385", "U+1138E", "U+11391", "U+113C5", "U+113C7..U+113C8",
      "U+113CE..U+113D0", "U+1145E", "U+11839..U+1183A", "U+11938", "U+1193D..U+1193E", "U+11943",
      "U+119E0", "U+11A34", "U+11A47", "U+11A99", "U+11D42", "U+11D44..U+11D45", "U+11D97",
      "U+11F41..U+11F42", "U+16121..U+16128", "U+1612F", "U+16D68..U+16D6A", "U+16FF0..U+16FF1",
      "U+1E08F", "U+1E130..U+1E136", "U+1E2AE", "U+1E2EC..U+1E2EF", "U+1E4EC..U+1E4EF",
      "U+1E5EE..U+1E5EF", "U+1E6E3", "U+1E6E6", "U+1E6EE..U+1E6EF", "U+1E6F5"]
    unicode_note: "The reference fits Unicode 9.0, and the target 17.0 or later."
    request: {op: encode, text: "\u08cb\u0323"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":{\"type\":\"NFD\"},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\u08cb\u0323\":1},\"unk_token\":\"[UNK]\"}}"
  - id: nfkc-96a2e4
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers==1.0.0 gives other ids, given the NFKC normalizer and one of 325 code points."
    impact: "rare text"
    stage: normalizer
    component: NFKC
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFKC", "text:listed"]
    code_points: ["U+07FD", "U+0897..U+089F", "U+08CA..U+08D3", "U+09FE", "U+0C3C",
      "U+0D3B..U+0D3C", "U+0EBA", "U+1715", "U+1ABF..U+1ADD", "U+1AE0..U+1AEB", "U+1DF6..U+1DFA",
      "U+32FF", "U+A7F1..U+A7F4", "U+A82C", "U+AB69", "U+10781..U+10785", "U+10787..U+107B0",
      "U+107B2..U+107BA", "U+10D24..U+10D27", "U+10D69..U+10D6D", "U+10EAB..U+10EAC",
      "U+10EFA..U+10EFB", "U+10EFD..U+10EFF", "U+10F46..U+10F50", "U+10F82..U+10F85", "U+11070",
      "U+1133B", "U+113CE..U+113D0", "U+1145E", "U+11839..U+1183A", "U+1193D..U+1193E", "U+11943",
      "U+119E0", "U+11A34", "U+11A47", "U+11A99", "U+11D42", "U+11D44..U+11D45", "U+11D97",
      "U+11F41..U+11F42", "U+1612F", "U+16FF0..U+16FF1", "U+1CCD6..U+1CCF9", "U+1E030..U+1E06D",
      "U+1E08F", "U+1E130..U+1E136", "U+1E2AE", "U+1E2EC..U+1E2EF", "U+1E4EC..U+1E4EF",
      "U+1E5EE..U+1E5EF", "U+1E6E3", "U+1E6E6", "U+1E6EE..U+1E6EF", "U+1E6F5", "U+1F16C",
      "U+1FBF0..U+1FBF9"]
    unicode_note: "The reference fits Unicode 9.0, and the target 17.0 or later."
    request: {op: encode, text: "\u08cb\u0323"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":{\"type\":\"NFKC\"},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\u08cb\u0323\":1},\"unk_token\":\"[UNK]\"}}"
  - id: nfkd-362721
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers==1.0.0 gives other ids, given the NFKD normalizer and one of 346 code points."
    impact: "rare text"
    stage: normalizer
    component: NFKD
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFKD", "text:listed"]
    code_points: ["U+07FD", "U+0897..U+089F", "U+08CA..U+08D3", "U+09FE", "U+0C3C",
      "U+0D3B..U+0D3C", "U+0EBA", "U+1715", "U+1ABF..U+1ADD", "U+1AE0..U+1AEB", "U+1DF6..U+1DFA",
      "U+32FF", "U+A7F1..U+A7F4", "U+A82C", "U+AB69", "U+105C9", "U+105E4", "U+10781..U+10785",
      "U+10787..U+107B0", "U+107B2..U+107BA", "U+10D24..U+10D27", "U+10D69..U+10D6D",
      "U+10EAB..U+10EAC", "U+10EFA..U+10EFB", "U+10EFD..U+10EFF", "U+10F46..U+10F50",
      "U+10F82..U+10F85", "U+11070", "U+1133B", "U+11383", "U+11385", "U+1138E", "U+11391",
      "U+113C5", "U+113C7..U+113C8", "U+113CE..U+113D0", "U+1145E", "U+11839..U+1183A", "U+11938",
      "U+1193D..U+1193E", "U+11943", "U+119E0", "U+11A34", "U+11A47", "U+11A99", "U+11D42",
      "U+11D44..U+11D45", "U+11D97", "U+11F41..U+11F42", "U+16121..U+16128", "U+1612F",
      "U+16D68..U+16D6A", "U+16FF0..U+16FF1", "U+1CCD6..U+1CCF9", "U+1E030..U+1E06D", "U+1E08F",
      "U+1E130..U+1E136", "U+1E2AE", "U+1E2EC..U+1E2EF", "U+1E4EC..U+1E4EF", "U+1E5EE..U+1E5EF",
      "U+1E6E3", "U+1E6E6", "U+1E6EE..U+1E6EF", "U+1E6F5", "U+1F16C", "U+1FBF0..U+1FBF9"]
    unicode_note: "The reference fits Unicode 9.0, and the target 17.0 or later."
    request: {op: encode, text: "\u08cb\u0323"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":{\"type\":\"NFKD\"},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\u08cb\u0323\":1},\"unk_token\":\"[UNK]\"}}"
  - id: replace-15c928
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Replace normalizer ({n}?)."
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~{n}?"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"a{2}?"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"$1a$1":1},"unk_token":"[UNK]"}}'
  - id: replace-1d0335
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Replace normalizer ([:…:]) and a letter beyond ASCII."
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~[:…:]", 'text:[^\P{L}\x00-\x7f]']
    request: {op: encode, text: "中"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"[[:alpha:]]"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"$1":1},"unk_token":"[UNK]"}}'
  - id: replace-297440
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Replace normalizer (--)."
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~--"]
    request: {op: encode, text: "b"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"[a-c--b]"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"$1":1},"unk_token":"[UNK]"}}'
  - id: replace-46d7b6
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Replace normalizer ([:…:]) and whitespace beyond ASCII."
    impact: "rare text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~[:…:]", 'text:[^\S\x00-\x7f]']
    request: {op: encode, text: "\u2028"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"[[:space:]]"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"$1":1},"unk_token":"[UNK]"}}'
  - id: replace-482fcc
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Replace normalizer (\x) and one of 2 code points.'
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      'normalizer:Replace.pattern~\x', "text:listed"]
    code_points: ["U+00C3", "U+00E9"]
    request: {op: encode, text: "Ã©"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"\\xc3\\xa9"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"Ã©":1},"unk_token":"[UNK]"}}'
  - id: replace-565099
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the Replace normalizer (pattern=Regex), the Strip normalizer (strip_left=true) and whitespace."
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex", "normalizer:Strip",
      "normalizer:Strip.strip_left=true", 'text:[\s]']
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Sequence","normalizers":[{"type":"Strip","strip_left":true,"strip_right":false},{"type":"Replace","pattern":{"Regex":""},"content":"_"}]},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-6f0dde
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Replace normalizer ({n})."
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~{n}"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"a{,}"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: replace-768e58
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the Replace normalizer (pattern=empty)."
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=empty"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"String":""},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"$1a$1":1},"unk_token":"[UNK]"}}'
  - id: replace-799ad1
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Replace normalizer (\U), a character of [0\U0001f600], a character of [1\U0001f600], a character of [6\U0001f600], a character of [F\U0001f600] and a character of [U\U0001f600].'
    impact: "rare text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      'normalizer:Replace.pattern~\U', 'text:[0\U0001f600]', 'text:[1\U0001f600]',
      'text:[6\U0001f600]', 'text:[F\U0001f600]', 'text:[U\U0001f600]']
    request: {op: encode, text: "U0001F600"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"\\U0001F600"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"$1":1},"unk_token":"[UNK]"}}'
  - id: replace-7b8e8d
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the Replace normalizer (pattern=Regex), the StripAccents normalizer and a combining mark."
    impact: "rare text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex", "normalizer:StripAccents",
      'text:[\p{M}]']
    request: {op: encode, text: "\u0f73"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Sequence","normalizers":[{"type":"StripAccents"},{"type":"Replace","pattern":{"Regex":""},"content":"b"}]},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-83ce15
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Replace normalizer ((?i) and one of 4 code points."
    impact: "rare text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~(?i", "text:listed"]
    code_points: ["U+00DF", "U+1E9E", "U+FB05..U+FB06"]
    request: {op: encode, text: "ﬆ"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"(?i:st)"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"$1":1},"unk_token":"[UNK]"}}'
  - id: replace-a21ca0
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the Replace normalizer (pattern=Regex), the Strip normalizer (strip_right=true) and whitespace."
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex", "normalizer:Strip",
      "normalizer:Strip.strip_right=true", 'text:[\s]']
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Sequence","normalizers":[{"type":"Strip","strip_left":false,"strip_right":true},{"type":"Replace","pattern":{"Regex":""},"content":"_"}]},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-a27c2d
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Replace normalizer ([:…:]) and one of 3,625 code points."
    impact: "rare text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~[:…:]", "text:listed"]
    code_points: ["U+0300..U+036F", "U+0483..U+0489", "U+0591..U+05BD", "U+05BF", "U+05C1..U+05C2",
      "U+05C4..U+05C5", "U+05C7", "U+0610..U+061A", "U+064B..U+0669", "U+0670", "U+06D6..U+06DC",
      "U+06DF..U+06E4", "U+06E7..U+06E8", "U+06EA..U+06ED", "U+06F0..U+06F9", "U+0711",
      "U+0730..U+074A", "U+07A6..U+07B0", "U+07C0..U+07C9", "U+07EB..U+07F3", "U+07FD",
      "U+0816..U+0819", "U+081B..U+0823", "U+0825..U+0827", "U+0829..U+082D", "U+0859..U+085B",
      "U+0897..U+089F", "U+08CA..U+08E1", "U+08E3..U+0903", "U+093A..U+093C", "U+093E..U+094F",
      "U+0951..U+0957", "U+0962..U+0963", "U+0966..U+096F", "U+0981..U+0983", "U+09BC",
      "U+09BE..U+09C4", "U+09C7..U+09C8", "U+09CB..U+09CD", "U+09D7", "U+09E2..U+09E3",
      "U+09E6..U+09EF", "U+09FE", "U+0A01..U+0A03", "U+0A3C", "U+0A3E..U+0A42", "U+0A47..U+0A48",
      "U+0A4B..U+0A4D", "U+0A51", "U+0A66..U+0A71", "U+0A75", "U+0A81..U+0A83", "U+0ABC",
      "U+0ABE..U+0AC5", "U+0AC7..U+0AC9", "U+0ACB..U+0ACD", "U+0AE2..U+0AE3", "U+0AE6..U+0AEF",
      "U+0AFA..U+0AFF", "U+0B01..U+0B03", "U+0B3C", "U+0B3E..U+0B44", "U+0B47..U+0B48",
      "U+0B4B..U+0B4D", "U+0B55..U+0B57", "U+0B62..U+0B63", "U+0B66..U+0B6F", "U+0B82",
      "U+0BBE..U+0BC2", "U+0BC6..U+0BC8", "U+0BCA..U+0BCD", "U+0BD7", "U+0BE6..U+0BEF",
      "U+0C00..U+0C04", "U+0C3C", "U+0C3E..U+0C44", "U+0C46..U+0C48", "U+0C4A..U+0C4D",
      "U+0C55..U+0C56", "U+0C62..U+0C63", "U+0C66..U+0C6F", "U+0C81..U+0C83", "U+0CBC",
      "U+0CBE..U+0CC4", "U+0CC6..U+0CC8", "U+0CCA..U+0CCD", "U+0CD5..U+0CD6", "U+0CE2..U+0CE3",
      "U+0CE6..U+0CEF", "U+0CF3", "U+0D00..U+0D03", "U+0D3B..U+0D3C", "U+0D3E..U+0D44",
      "U+0D46..U+0D48", "U+0D4A..U+0D4D", "U+0D57", "U+0D62..U+0D63", "U+0D66..U+0D6F",
      "U+0D81..U+0D83", "U+0DCA", "U+0DCF..U+0DD4", "U+0DD6", "U+0DD8..U+0DDF", "U+0DE6..U+0DEF",
      "U+0DF2..U+0DF3", "U+0E31", "U+0E34..U+0E3A", "U+0E47..U+0E4E", "U+0E50..U+0E59", "U+0EB1",
      "U+0EB4..U+0EBC", "U+0EC8..U+0ECE", "U+0ED0..U+0ED9", "U+0F18..U+0F19", "U+0F20..U+0F29",
      "U+0F35", "U+0F37", "U+0F39", "U+0F3E..U+0F3F", "U+0F71..U+0F84", "U+0F86..U+0F87",
      "U+0F8D..U+0F97", "U+0F99..U+0FBC", "U+0FC6", "U+102B..U+103E", "U+1040..U+1049",
      "U+1056..U+1059", "U+105E..U+1060", "U+1062..U+1064", "U+1067..U+106D", "U+1071..U+1074",
      "U+1082..U+108D", "U+108F..U+109D", "U+135D..U+135F", "U+16EE..U+16F0", "U+1712..U+1715",
      "U+1732..U+1734", "U+1752..U+1753", "U+1772..U+1773", "U+17B4..U+17D3", "U+17DD",
      "U+17E0..U+17E9", "U+180B..U+180D", "U+180F..U+1819", "U+1885..U+1886", "U+18A9",
      "U+1920..U+192B", "U+1930..U+193B", "U+1946..U+194F", "U+19D0..U+19D9", "U+1A17..U+1A1B",
      "U+1A55..U+1A5E", "U+1A60..U+1A7C", "U+1A7F..U+1A89", "U+1A90..U+1A99", "U+1AB0..U+1ACE",
      "U+1B00..U+1B04", "U+1B34..U+1B44", "U+1B50..U+1B59", "U+1B6B..U+1B73", "U+1B80..U+1B82",
      "U+1BA1..U+1BAD", "U+1BB0..U+1BB9", "U+1BE6..U+1BF3", "U+1C24..U+1C37", "U+1C40..U+1C49",
      "U+1C50..U+1C59", "U+1CD0..U+1CD2", "U+1CD4..U+1CE8", "U+1CED", "U+1CF4", "U+1CF7..U+1CF9",
      "U+1DC0..U+1DFF", "U+2040", "U+2054", "U+20D0..U+20F0", "U+2160..U+2182", "U+2185..U+2188",
      "U+24B6..U+24E9", "U+2CEF..U+2CF1", "U+2D7F", "U+2DE0..U+2DFF", "U+3007", "U+3021..U+302F",
      "U+3038..U+303A", "U+3099..U+309A", "U+A620..U+A629", "U+A66F..U+A672", "U+A674..U+A67D",
      "U+A69E..U+A69F", "U+A6E6..U+A6F1", "U+A802", "U+A806", "U+A80B", "U+A823..U+A827", "U+A82C",
      "U+A880..U+A881", "U+A8B4..U+A8C5", "U+A8D0..U+A8D9", "U+A8E0..U+A8F1", "U+A8FF..U+A909",
      "U+A926..U+A92D", "U+A947..U+A953", "U+A980..U+A983", "U+A9B3..U+A9C0", "U+A9D0..U+A9D9",
      "U+A9E5", "U+A9F0..U+A9F9", "U+AA29..U+AA36", "U+AA43", "U+AA4C..U+AA4D", "U+AA50..U+AA59",
      "U+AA7B..U+AA7D", "U+AAB0", "U+AAB2..U+AAB4", "U+AAB7..U+AAB8", "U+AABE..U+AABF", "U+AAC1",
      "U+AAEB..U+AAEF", "U+AAF5..U+AAF6", "U+ABE3..U+ABEA", "U+ABEC..U+ABED", "U+ABF0..U+ABF9",
      "U+FB1E", "U+FE00..U+FE0F", "U+FE20..U+FE2F", "U+FE33..U+FE34", "U+FE4D..U+FE4F",
      "U+FF10..U+FF19", "U+FF3F", "U+10140..U+10174", "U+101FD", "U+102E0", "U+10341", "U+1034A",
      "U+10376..U+1037A", "U+103D1..U+103D5", "U+104A0..U+104A9", "U+10A01..U+10A03",
      "U+10A05..U+10A06", "U+10A0C..U+10A0F", "U+10A38..U+10A3A", "U+10A3F", "U+10AE5..U+10AE6",
      "U+10D24..U+10D27", "U+10D30..U+10D39", "U+10D40..U+10D49", "U+10D69..U+10D6D",
      "U+10EAB..U+10EAC", "U+10EFC..U+10EFF", "U+10F46..U+10F50", "U+10F82..U+10F85",
      "U+11000..U+11002", "U+11038..U+11046", "U+11066..U+11070", "U+11073..U+11074",
      "U+1107F..U+11082", "U+110B0..U+110BA", "U+110C2", "U+110F0..U+110F9", "U+11100..U+11102",
      "U+11127..U+11134", "U+11136..U+1113F", "U+11145..U+11146", "U+11173", "U+11180..U+11182",
      "U+111B3..U+111C0", "U+111C9..U+111CC", "U+111CE..U+111D9", "U+1122C..U+11237", "U+1123E",
      "U+11241", "U+112DF..U+112EA", "U+112F0..U+112F9", "U+11300..U+11303", "U+1133B..U+1133C",
      "U+1133E..U+11344", "U+11347..U+11348", "U+1134B..U+1134D", "U+11357", "U+11362..U+11363",
      "U+11366..U+1136C", "U+11370..U+11374", "U+113B8..U+113C0", "U+113C2", "U+113C5",
      "U+113C7..U+113CA", "U+113CC..U+113D0", "U+113D2", "U+113E1..U+113E2", "U+11435..U+11446",
      "U+11450..U+11459", "U+1145E", "U+114B0..U+114C3", "U+114D0..U+114D9", "U+115AF..U+115B5",
      "U+115B8..U+115C0", "U+115DC..U+115DD", "U+11630..U+11640", "U+11650..U+11659",
      "U+116AB..U+116B7", "U+116C0..U+116C9", "U+116D0..U+116E3", "U+1171D..U+1172B",
      "U+11730..U+11739", "U+1182C..U+1183A", "U+118E0..U+118E9", "U+11930..U+11935",
      "U+11937..U+11938", "U+1193B..U+1193E", "U+11940", "U+11942..U+11943", "U+11950..U+11959",
      "U+119D1..U+119D7", "U+119DA..U+119E0", "U+119E4", "U+11A01..U+11A0A", "U+11A33..U+11A39",
      "U+11A3B..U+11A3E", "U+11A47", "U+11A51..U+11A5B", "U+11A8A..U+11A99", "U+11BF0..U+11BF9",
      "U+11C2F..U+11C36", "U+11C38..U+11C3F", "U+11C50..U+11C59", "U+11C92..U+11CA7",
      "U+11CA9..U+11CB6", "U+11D31..U+11D36", "U+11D3A", "U+11D3C..U+11D3D", "U+11D3F..U+11D45",
      "U+11D47", "U+11D50..U+11D59", "U+11D8A..U+11D8E", "U+11D90..U+11D91", "U+11D93..U+11D97",
      "U+11DA0..U+11DA9", "U+11EF3..U+11EF6", "U+11F00..U+11F01", "U+11F03", "U+11F34..U+11F3A",
      "U+11F3E..U+11F42", "U+11F50..U+11F5A", "U+12400..U+1246E", "U+13440", "U+13447..U+13455",
      "U+1611E..U+16139", "U+16A60..U+16A69", "U+16AC0..U+16AC9", "U+16AF0..U+16AF4",
      "U+16B30..U+16B36", "U+16B50..U+16B59", "U+16D70..U+16D79", "U+16F4F", "U+16F51..U+16F87",
      "U+16F8F..U+16F92", "U+16FE4", "U+16FF0..U+16FF1", "U+1BC9D..U+1BC9E", "U+1CCF0..U+1CCF9",
      "U+1CF00..U+1CF2D", "U+1CF30..U+1CF46", "U+1D165..U+1D169", "U+1D16D..U+1D172",
      "U+1D17B..U+1D182", "U+1D185..U+1D18B", "U+1D1AA..U+1D1AD", "U+1D242..U+1D244",
      "U+1D7CE..U+1D7FF", "U+1DA00..U+1DA36", "U+1DA3B..U+1DA6C", "U+1DA75", "U+1DA84",
      "U+1DA9B..U+1DA9F", "U+1DAA1..U+1DAAF", "U+1E000..U+1E006", "U+1E008..U+1E018",
      "U+1E01B..U+1E021", "U+1E023..U+1E024", "U+1E026..U+1E02A", "U+1E08F", "U+1E130..U+1E136",
      "U+1E140..U+1E149", "U+1E2AE", "U+1E2EC..U+1E2F9", "U+1E4EC..U+1E4F9", "U+1E5EE..U+1E5EF",
      "U+1E5F1..U+1E5FA", "U+1E8D0..U+1E8D6", "U+1E944..U+1E94A", "U+1E950..U+1E959",
      "U+1F130..U+1F149", "U+1F150..U+1F169", "U+1F170..U+1F189", "U+1FBF0..U+1FBF9",
      "U+E0100..U+E01EF"]
    request: {op: encode, text: "\u0301"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":{\"type\":\"Replace\",\"pattern\":{\"Regex\":\"[[:^word:]]\"},\"content\":\"$1\"},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\u0301\":1},\"unk_token\":\"[UNK]\"}}"
  - id: replace-a27c2d-more
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Replace normalizer ([:…:]) and one of 376 code points."
    impact: "rare text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~[:…:]", "text:listed"]
    code_points: ["U+00A2..U+00A5", "U+00A8", "U+00AF", "U+00B8", "U+00BB", "U+02C2..U+02C5",
      "U+02D2..U+02DF", "U+02E5..U+02EB", "U+02ED", "U+02EF..U+02FF", "U+0375", "U+0384..U+0385",
      "U+058A", "U+058F", "U+05BE", "U+060B", "U+07FE..U+07FF", "U+0888", "U+09F2..U+09F3",
      "U+09FB", "U+0AF1", "U+0BF9", "U+0E3F", "U+0F3A..U+0F3D", "U+1400", "U+169B..U+169C",
      "U+17DB", "U+1806", "U+1FBD", "U+1FBF..U+1FC1", "U+1FCD..U+1FCF", "U+1FDD..U+1FDF",
      "U+1FED..U+1FEF", "U+1FFD..U+1FFE", "U+2010..U+2013", "U+2015", "U+2018", "U+201A..U+201F",
      "U+2039..U+203A", "U+2045..U+2046", "U+207D..U+207E", "U+208D..U+208E", "U+20A0..U+20AB",
      "U+20AD..U+20C0", "U+2308..U+230B", "U+2329..U+232A", "U+2768..U+2775", "U+27C5..U+27C6",
      "U+27E6..U+27EF", "U+2983..U+2998", "U+29D8..U+29DB", "U+29FC..U+29FD", "U+2E02..U+2E05",
      "U+2E09..U+2E0A", "U+2E0C..U+2E0D", "U+2E17", "U+2E1A", "U+2E1C..U+2E1D", "U+2E20..U+2E29",
      "U+2E3A..U+2E3B", "U+2E40", "U+2E42", "U+2E55..U+2E5D", "U+3008..U+300B", "U+300E..U+3011",
      "U+3014..U+301F", "U+3030", "U+309B..U+309C", "U+30A0", "U+A700..U+A716", "U+A720..U+A721",
      "U+A789..U+A78A", "U+A838", "U+AB5B", "U+AB6A..U+AB6B", "U+FBB2..U+FBC2", "U+FD3E..U+FD3F",
      "U+FDFC", "U+FE17..U+FE18", "U+FE31..U+FE32", "U+FE35..U+FE44", "U+FE47..U+FE48",
      "U+FE58..U+FE5E", "U+FE63", "U+FE69", "U+FF04", "U+FF08..U+FF09", "U+FF0D", "U+FF3B",
      "U+FF3D..U+FF3E", "U+FF40", "U+FF5B", "U+FF5D", "U+FF5F..U+FF60", "U+FF62..U+FF63",
      "U+FFE0..U+FFE1", "U+FFE3", "U+FFE5..U+FFE6", "U+10D6E", "U+10EAD", "U+11FDD..U+11FE0",
      "U+1E2FF", "U+1ECB0", "U+1F3FB..U+1F3FF"]
    request: {op: encode, text: "🏽"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Replace","pattern":{"Regex":"[[:punct:]]"},"content":"é"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"é":1},"unk_token":"[UNK]"}}'
  - id: replace-a2b966
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Replace normalizer ((?i, \p{Lu}).'
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~(?i", 'normalizer:Replace.pattern~\p{Lu}']
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"(?i)\\p{Lu}"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: replace-a94931
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Replace normalizer ([:…:]) and a character of [\xab\xb4\u2014\u2019\u203f\u20ac\u300c-\u300d\p{Po}\p{Sm}\p{So}].'
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~[:…:]",
      'text:[\xab\xb4\u2014\u2019\u203f\u20ac\u300c-\u300d\p{Po}\p{Sm}\p{So}]']
    request: {op: encode, text: "😀"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"[[:punct:]]"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"$1":1},"unk_token":"[UNK]"}}'
  - id: replace-b66ca7
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Replace normalizer ((?m, .) and a character of [\x0a].'
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~(?m", "normalizer:Replace.pattern~.", 'text:[\x0a]']
    request: {op: encode, text: "\n"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"(?m:.)"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"$1":1},"unk_token":"[UNK]"}}'
  - id: replace-c239a5
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Replace normalizer ((?i, |)."
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      "normalizer:Replace.pattern~(?i", "normalizer:Replace.pattern~|"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"a(?i)b|"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"$1":1},"unk_token":"[UNK]"}}'
  - id: replace-d9dc36
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Replace normalizer (\p).'
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex",
      'normalizer:Replace.pattern~\p']
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"\\pL"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: bert-pre-tokenizer-b00cb0
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers==1.0.0 gives other ids, given the BertPreTokenizer pre-tokenizer and one of 142 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: BertPreTokenizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:BertPreTokenizer", "text:listed"]
    code_points: ["U+061D", "U+09FD", "U+0A76", "U+0C77", "U+0C84", "U+166D", "U+1B4E..U+1B4F",
      "U+1B7D..U+1B7F", "U+2E43..U+2E4F", "U+2E52..U+2E5D", "U+10D6E", "U+10EAD",
      "U+10F55..U+10F59", "U+10F86..U+10F89", "U+111C9", "U+113D4..U+113D5", "U+113D7..U+113D8",
      "U+1144B..U+1144F", "U+1145A..U+1145B", "U+1145D", "U+11660..U+1166C", "U+116B9", "U+1183B",
      "U+11944..U+11946", "U+119E2", "U+11A3F..U+11A46", "U+11A9A..U+11A9C", "U+11A9E..U+11AA2",
      "U+11B00..U+11B09", "U+11BE1", "U+11C41..U+11C45", "U+11C70..U+11C71", "U+11EF7..U+11EF8",
      "U+11F43..U+11F4F", "U+11FFF", "U+12FF1..U+12FF2", "U+16D6D..U+16D6F", "U+16E97..U+16E9A",
      "U+16FE2", "U+1E5FF", "U+1E95E..U+1E95F"]
    unicode_note: "The reference fits Unicode 8.0, and the target 16.0 or later."
    request: {op: encode, text: "a𐺭"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"BertPreTokenizer"},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a𐺭":1},"unk_token":"[UNK]"}}'
  - id: byte-level-200b49
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other decoded text, given the ByteLevel pre-tokenizer and a character of [\xac].'
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\xac]']
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"¬":0},"merges":[]}}'
  - id: byte-level-28636f
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other decoded text, given the ByteLevel pre-tokenizer and a character of [\p{Po}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\p{Po}]']
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"·":0},"merges":[]}}'
  - id: byte-level-2eaa5a
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other decoded text, given the ByteLevel pre-tokenizer and a character of [\xbb].'
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\xbb]']
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"»":0},"merges":[]}}'
  - id: byte-level-3cc75f
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other decoded text, given the ByteLevel pre-tokenizer and a character of [\xab\xb2\xc9\p{Ll}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\xab\xb2\xc9\p{Ll}]']
    request: {op: decode, ids: [2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":3,"a":0,"aī":1,"aaī":2},"merges":[["a","aī"]]}}'
  - id: byte-level-5a8100
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other decoded text, given the ByteLevel pre-tokenizer."
    impact: "loses text"
    stage: pre_tokenizer
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel"]
    request: {op: decode, ids: [0, 0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: byte-level-5dca44
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other decoded text, given the ByteLevel pre-tokenizer and a character of [\xb1].'
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\xb1]']
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"±":0},"merges":[]}}'
  - id: byte-level-5e6884
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other decoded text, given the ByteLevel pre-tokenizer and a character of [\xa6].'
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\xa6]']
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"¦":0},"merges":[]}}'
  - id: byte-level-6fa710
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other vocabulary answers, given the ByteLevel pre-tokenizer and a character of [\x00\x09-\x0a\x0d\x7f\u0301\u0663\u093e\u200b\u20ac\u3002\p{Ll}\p{Lo}\p{Lu}\p{So}\p{Zs}].'
    impact: "other fields"
    stage: pre_tokenizer
    component: ByteLevel
    field: token
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel",
      'text:[\x00\x09-\x0a\x0d\x7f\u0301\u0663\u093e\u200b\u20ac\u3002\p{Ll}\p{Lo}\p{Lu}\p{So}\p{Zs}]']
    request: {op: id_to_token, ids: [2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":3,"a":0,"ъ":1,"aъ":2},"merges":["a ъ"]}}'
  - id: byte-level-771138
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other decoded text, given the ByteLevel pre-tokenizer and a character of [\p{No}].'
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\p{No}]']
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"¼":0,"[UNK]":1},"merges":[]}}'
  - id: byte-level-825be3
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other decoded text, given the ByteLevel pre-tokenizer and a capital letter."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\p{Lu}]']
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0,"Î":1},"merges":[]}}'
  - id: byte-level-9af6df
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other vocabulary answers, given the ByteLevel pre-tokenizer."
    impact: "other fields"
    stage: pre_tokenizer
    component: ByteLevel
    field: vocab
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel"]
    request: {op: vocab}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<|endoftext|>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"и":0,"<|endoftext|>":1},"merges":[]}}'
  - id: byte-level-a9f657
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other decoded text, given the ByteLevel pre-tokenizer and a character of [~]."
    impact: "loses text"
    stage: pre_tokenizer
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", "text:[~]"]
    request: {op: decode, ids: [0, 0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"~":0},"merges":[]}}'
  - id: byte-level-c0aac8
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other decoded text, given the ByteLevel pre-tokenizer and a character of [\xb8].'
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\xb8]']
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"¸":0},"merges":[]}}'
  - id: byte-level-d355ea
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other decoded text, given the ByteLevel pre-tokenizer and a character of [\p{Sc}].'
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\p{Sc}]']
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"¤":0},"merges":[]}}'
  - id: byte-level-d4af8e
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other decoded text, given the ByteLevel pre-tokenizer and a character of [\x00\x09-\x0a\x0d +17<_|\x7f\u0301\u0663\u093e\u200b\p{Lo}\p{So}\p{Zs}].'
    impact: "loses text"
    stage: pre_tokenizer
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel",
      'text:[\x00\x09-\x0a\x0d +17<_|\x7f\u0301\u0663\u093e\u200b\p{Lo}\p{So}\p{Zs}]']
    request: {op: decode, ids: [0, 0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"|":0},"merges":[]}}'
  - id: byte-level-d82b12
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other ids, given the ByteLevel pre-tokenizer and a character of [\p{Cc} ].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\p{Cc} ]']
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0," ":1},"merges":[]}}'
  - id: byte-level-ed68b3
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other decoded text, given the ByteLevel pre-tokenizer and a character of [\xa9].'
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\xa9]']
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"©":0},"merges":[]}}'
  - id: byte-level-f7a5bb
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other decoded text, given the ByteLevel pre-tokenizer and a character of [\xf7].'
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", 'text:[\xf7]']
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"÷":0},"merges":[]}}'
  - id: digits-603bc1
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers==1.0.0 gives other ids, given the Digits pre-tokenizer and one of 323 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: Digits
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Digits", "text:listed"]
    code_points: ["U+1246F", "U+12475..U+1247F", "U+12550..U+12686"]
    unicode_note: "The reference fits Unicode 17.0, and the target 18.0 or later."
    request: {op: encode, text: "a\U00012658"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Digits\",\"individual_digits\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\U00012658\":1},\"unk_token\":\"[UNK]\"}}"
  - id: metaspace-2d8a3c
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the Metaspace pre-tokenizer (prepend_scheme=first, replacement) and any normalizer."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:Metaspace.prepend_scheme=first",
      "pre_tokenizer:Metaspace.replacement", "normalizer:*"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Replace","pattern":{"Regex":"a*"},"content":"▁"},"pre_tokenizer":{"type":"Metaspace","replacement":" ","prepend_scheme":"first","split":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"▁":1},"unk_token":"[UNK]"}}'
  - id: metaspace-814e54
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the Metaspace pre-tokenizer (prepend_scheme=first) and any normalizer."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:Metaspace.prepend_scheme=first",
      "normalizer:*"]
    request: {op: encode, text: "\u064ea"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":true,"lowercase":false},"pre_tokenizer":{"type":"Metaspace","replacement":"▁","prepend_scheme":"first","split":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: punctuation-722e45
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers==1.0.0 gives other ids, given the Punctuation pre-tokenizer and one of 142 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: Punctuation
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Punctuation", "text:listed"]
    code_points: ["U+061D", "U+09FD", "U+0A76", "U+0C77", "U+0C84", "U+166D", "U+1B4E..U+1B4F",
      "U+1B7D..U+1B7F", "U+2E43..U+2E4F", "U+2E52..U+2E5D", "U+10D6E", "U+10EAD",
      "U+10F55..U+10F59", "U+10F86..U+10F89", "U+111C9", "U+113D4..U+113D5", "U+113D7..U+113D8",
      "U+1144B..U+1144F", "U+1145A..U+1145B", "U+1145D", "U+11660..U+1166C", "U+116B9", "U+1183B",
      "U+11944..U+11946", "U+119E2", "U+11A3F..U+11A46", "U+11A9A..U+11A9C", "U+11A9E..U+11AA2",
      "U+11B00..U+11B09", "U+11BE1", "U+11C41..U+11C45", "U+11C70..U+11C71", "U+11EF7..U+11EF8",
      "U+11F43..U+11F4F", "U+11FFF", "U+12FF1..U+12FF2", "U+16D6D..U+16D6F", "U+16E97..U+16E9A",
      "U+16FE2", "U+1E5FF", "U+1E95E..U+1E95F"]
    unicode_note: "The reference fits Unicode 8.0, and the target 16.0 or later."
    request: {op: encode, text: "a𐺭"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Punctuation","behavior":"Isolated"},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a𐺭":1},"unk_token":"[UNK]"}}'
  - id: split-0d2f85
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer (--)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~--"]
    request: {op: encode, text: "b "}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"[a-c--b]"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"b":1," ":2},"unk_token":"[UNK]"}}'
  - id: split-19d7fc
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer (\G).'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\G']
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\G"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: split-1c1dda
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer ([:…:]) and a letter beyond ASCII."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~[:…:]", 'text:[^\P{L}\x00-\x7f]']
    request: {op: encode, text: "1é"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"[[:alpha:]]"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"1":1,"é":2},"unk_token":"[UNK]"}}'
  - id: split-25c0a9
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer ([:…:]) and a character of [\x00-@\[-`{-\x7f\u01c5\u0378\u20dd\u2167\p{Cf}\p{Co}\p{Ll}\p{Lm}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{No}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~[:…:]",
      'text:[\x00-@\[-`{-\x7f\u01c5\u0378\u20dd\u2167\p{Cf}\p{Co}\p{Ll}\p{Lm}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{No}]']
    request: {op: encode, text: "ʽʾ"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"[[:alpha:]]"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"ʽ":1,"ʾ":2},"unk_token":"[UNK]"}}'
  - id: split-2ee708
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer (\x) and U+00E9.'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\x', "text:listed"]
    code_points: ["U+00E9"]
    request: {op: encode, text: "aé"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\xc3\\xa9"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1,"é":2},"unk_token":"[UNK]"}}'
  - id: split-2ee708-more
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer (\x) and U+00C3.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\x', "text:listed"]
    code_points: ["U+00C3"]
    request: {op: encode, text: "aÃ©"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\xC3\\xA9"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"aÃ©":1},"unk_token":"[UNK]"}}'
  - id: split-2fec46
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer ((?i) and one of 4 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?i", "text:listed"]
    code_points: ["U+00DF", "U+1E9E", "U+FB05..U+FB06"]
    request: {op: encode, text: "aﬆ"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"(?i:st)"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1,"ﬆ":2},"unk_token":"[UNK]"}}'
  - id: split-445760
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer ([:…:]) and whitespace beyond ASCII."
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~[:…:]", 'text:[^\S\x00-\x7f]']
    request: {op: encode, text: "a\u2028"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"[[:space:]]\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\":1,\"\u2028\":2},\"unk_token\":\"[UNK]\"}}"
  - id: split-4f1d0d
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer ({n}?)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~{n}?"]
    request: {op: encode, text: "ab"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"a{2}?"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1,"b":2},"unk_token":"[UNK]"}}'
  - id: split-53bdac
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer ({n})."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~{n}"]
    request: {op: encode, text: "ba"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"a{,}"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"ba":1},"unk_token":"[UNK]"}}'
  - id: split-738191
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer ((?m, .) and a character of [\x0a].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?m", "pre_tokenizer:Split.pattern~.", 'text:[\x0a]']
    request: {op: encode, text: "a\nb"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"(?m:.b)"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1,"\nb":2},"unk_token":"[UNK]"}}'
  - id: split-824a02
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer ((?i, \p{Lu}).'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?i", 'pre_tokenizer:Split.pattern~\p{Lu}']
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"(?i)\\p{Lu}"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"aa":1},"unk_token":"[UNK]"}}'
  - id: split-8bdeb1
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer ([:…:]) and one of 3,993 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~[:…:]", "text:listed"]
    code_points: ["U+00A2..U+00A5", "U+00A8", "U+00AF", "U+00B8", "U+00BB", "U+02C2..U+02C5",
      "U+02D2..U+02DF", "U+02E5..U+02EB", "U+02ED", "U+02EF..U+036F", "U+0375", "U+0384..U+0385",
      "U+0483..U+0489", "U+058A", "U+058F", "U+0591..U+05BF", "U+05C1..U+05C2", "U+05C4..U+05C5",
      "U+05C7", "U+060B", "U+0610..U+061A", "U+064B..U+0669", "U+0670", "U+06D6..U+06DC",
      "U+06DF..U+06E4", "U+06E7..U+06E8", "U+06EA..U+06ED", "U+06F0..U+06F9", "U+0711",
      "U+0730..U+074A", "U+07A6..U+07B0", "U+07C0..U+07C9", "U+07EB..U+07F3", "U+07FD..U+07FF",
      "U+0816..U+0819", "U+081B..U+0823", "U+0825..U+0827", "U+0829..U+082D", "U+0859..U+085B",
      "U+0888", "U+0897..U+089F", "U+08CA..U+08E1", "U+08E3..U+0903", "U+093A..U+093C",
      "U+093E..U+094F", "U+0951..U+0957", "U+0962..U+0963", "U+0966..U+096F", "U+0981..U+0983",
      "U+09BC", "U+09BE..U+09C4", "U+09C7..U+09C8", "U+09CB..U+09CD", "U+09D7", "U+09E2..U+09E3",
      "U+09E6..U+09EF", "U+09F2..U+09F3", "U+09FB", "U+09FE", "U+0A01..U+0A03", "U+0A3C",
      "U+0A3E..U+0A42", "U+0A47..U+0A48", "U+0A4B..U+0A4D", "U+0A51", "U+0A66..U+0A71", "U+0A75",
      "U+0A81..U+0A83", "U+0ABC", "U+0ABE..U+0AC5", "U+0AC7..U+0AC9", "U+0ACB..U+0ACD",
      "U+0AE2..U+0AE3", "U+0AE6..U+0AEF", "U+0AF1", "U+0AFA..U+0AFF", "U+0B01..U+0B03", "U+0B3C",
      "U+0B3E..U+0B44", "U+0B47..U+0B48", "U+0B4B..U+0B4D", "U+0B55..U+0B57", "U+0B62..U+0B63",
      "U+0B66..U+0B6F", "U+0B82", "U+0BBE..U+0BC2", "U+0BC6..U+0BC8", "U+0BCA..U+0BCD", "U+0BD7",
      "U+0BE6..U+0BEF", "U+0BF9", "U+0C00..U+0C04", "U+0C3C", "U+0C3E..U+0C44", "U+0C46..U+0C48",
      "U+0C4A..U+0C4D", "U+0C55..U+0C56", "U+0C62..U+0C63", "U+0C66..U+0C6F", "U+0C81..U+0C83",
      "U+0CBC", "U+0CBE..U+0CC4", "U+0CC6..U+0CC8", "U+0CCA..U+0CCD", "U+0CD5..U+0CD6",
      "U+0CE2..U+0CE3", "U+0CE6..U+0CEF", "U+0CF3", "U+0D00..U+0D03", "U+0D3B..U+0D3C",
      "U+0D3E..U+0D44", "U+0D46..U+0D48", "U+0D4A..U+0D4D", "U+0D57", "U+0D62..U+0D63",
      "U+0D66..U+0D6F", "U+0D81..U+0D83", "U+0DCA", "U+0DCF..U+0DD4", "U+0DD6", "U+0DD8..U+0DDF",
      "U+0DE6..U+0DEF", "U+0DF2..U+0DF3", "U+0E31", "U+0E34..U+0E3A", "U+0E3F", "U+0E47..U+0E4E",
      "U+0E50..U+0E59", "U+0EB1", "U+0EB4..U+0EBC", "U+0EC8..U+0ECE", "U+0ED0..U+0ED9",
      "U+0F18..U+0F19", "U+0F20..U+0F29", "U+0F35", "U+0F37", "U+0F39..U+0F3F", "U+0F71..U+0F84",
      "U+0F86..U+0F87", "U+0F8D..U+0F97", "U+0F99..U+0FBC", "U+0FC6", "U+102B..U+103E",
      "U+1040..U+1049", "U+1056..U+1059", "U+105E..U+1060", "U+1062..U+1064", "U+1067..U+106D",
      "U+1071..U+1074", "U+1082..U+108D", "U+108F..U+109D", "U+135D..U+135F", "U+1400",
      "U+169B..U+169C", "U+16EE..U+16F0", "U+1712..U+1715", "U+1732..U+1734", "U+1752..U+1753",
      "U+1772..U+1773", "U+17B4..U+17D3", "U+17DB", "U+17DD", "U+17E0..U+17E9", "U+1806",
      "U+180B..U+180D", "U+180F..U+1819", "U+1885..U+1886", "U+18A9", "U+1920..U+192B",
      "U+1930..U+193B", "U+1946..U+194F", "U+19D0..U+19D9", "U+1A17..U+1A1B", "U+1A55..U+1A5E",
      "U+1A60..U+1A7C", "U+1A7F..U+1A89", "U+1A90..U+1A99", "U+1AB0..U+1ACE", "U+1B00..U+1B04",
      "U+1B34..U+1B44", "U+1B50..U+1B59", "U+1B6B..U+1B73", "U+1B80..U+1B82", "U+1BA1..U+1BAD",
      "U+1BB0..U+1BB9", "U+1BE6..U+1BF3", "U+1C24..U+1C37", "U+1C40..U+1C49", "U+1C50..U+1C59",
      "U+1CD0..U+1CD2", "U+1CD4..U+1CE8", "U+1CED", "U+1CF4", "U+1CF7..U+1CF9", "U+1DC0..U+1DFF",
      "U+1FBD", "U+1FBF..U+1FC1", "U+1FCD..U+1FCF", "U+1FDD..U+1FDF", "U+1FED..U+1FEF",
      "U+1FFD..U+1FFE", "U+2010..U+2013", "U+2015", "U+2018", "U+201A..U+201F", "U+2039..U+203A",
      "U+2045..U+2046", "U+207D..U+207E", "U+208D..U+208E", "U+20A0..U+20AB", "U+20AD..U+20C0",
      "U+20D0..U+20F0", "U+2160..U+2182", "U+2185..U+2188", "U+2308..U+230B", "U+2329..U+232A",
      "U+24B6..U+24E9", "U+2768..U+2775", "U+27C5..U+27C6", "U+27E6..U+27EF", "U+2983..U+2998",
      "U+29D8..U+29DB", "U+29FC..U+29FD", "U+2CEF..U+2CF1", "U+2D7F", "U+2DE0..U+2DFF",
      "U+2E02..U+2E05", "U+2E09..U+2E0A", "U+2E0C..U+2E0D", "U+2E17", "U+2E1A", "U+2E1C..U+2E1D",
      "U+2E20..U+2E29", "U+2E3A..U+2E3B", "U+2E40", "U+2E42", "U+2E55..U+2E5D", "U+3007..U+300B",
      "U+300E..U+3011", "U+3014..U+301F", "U+3021..U+3030", "U+3038..U+303A", "U+3099..U+309C",
      "U+30A0", "U+A620..U+A629", "U+A66F..U+A672", "U+A674..U+A67D", "U+A69E..U+A69F",
      "U+A6E6..U+A6F1", "U+A700..U+A716", "U+A720..U+A721", "U+A789..U+A78A", "U+A802", "U+A806",
      "U+A80B", "U+A823..U+A827", "U+A82C", "U+A838", "U+A880..U+A881", "U+A8B4..U+A8C5",
      "U+A8D0..U+A8D9", "U+A8E0..U+A8F1", "U+A8FF..U+A909", "U+A926..U+A92D", "U+A947..U+A953",
      "U+A980..U+A983", "U+A9B3..U+A9C0", "U+A9D0..U+A9D9", "U+A9E5", "U+A9F0..U+A9F9",
      "U+AA29..U+AA36", "U+AA43", "U+AA4C..U+AA4D", "U+AA50..U+AA59", "U+AA7B..U+AA7D", "U+AAB0",
      "U+AAB2..U+AAB4", "U+AAB7..U+AAB8", "U+AABE..U+AABF", "U+AAC1", "U+AAEB..U+AAEF",
      "U+AAF5..U+AAF6", "U+AB5B", "U+AB6A..U+AB6B", "U+ABE3..U+ABEA", "U+ABEC..U+ABED",
      "U+ABF0..U+ABF9", "U+FB1E", "U+FBB2..U+FBC2", "U+FD3E..U+FD3F", "U+FDFC", "U+FE00..U+FE0F",
      "U+FE17..U+FE18", "U+FE20..U+FE2F", "U+FE31..U+FE32", "U+FE35..U+FE44", "U+FE47..U+FE48",
      "U+FE58..U+FE5E", "U+FE63", "U+FE69", "U+FF04", "U+FF08..U+FF09", "U+FF0D", "U+FF10..U+FF19",
      "U+FF3B", "U+FF3D..U+FF3E", "U+FF40", "U+FF5B", "U+FF5D", "U+FF5F..U+FF60", "U+FF62..U+FF63",
      "U+FFE0..U+FFE1", "U+FFE3", "U+FFE5..U+FFE6", "U+10140..U+10174", "U+101FD", "U+102E0",
      "U+10341", "U+1034A", "U+10376..U+1037A", "U+103D1..U+103D5", "U+104A0..U+104A9",
      "U+10A01..U+10A03", "U+10A05..U+10A06", "U+10A0C..U+10A0F", "U+10A38..U+10A3A", "U+10A3F",
      "U+10AE5..U+10AE6", "U+10D24..U+10D27", "U+10D30..U+10D39", "U+10D40..U+10D49",
      "U+10D69..U+10D6E", "U+10EAB..U+10EAD", "U+10EFC..U+10EFF", "U+10F46..U+10F50",
      "U+10F82..U+10F85", "U+11000..U+11002", "U+11038..U+11046", "U+11066..U+11070",
      "U+11073..U+11074", "U+1107F..U+11082", "U+110B0..U+110BA", "U+110C2", "U+110F0..U+110F9",
      "U+11100..U+11102", "U+11127..U+11134", "U+11136..U+1113F", "U+11145..U+11146", "U+11173",
      "U+11180..U+11182", "U+111B3..U+111C0", "U+111C9..U+111CC", "U+111CE..U+111D9",
      "U+1122C..U+11237", "U+1123E", "U+11241", "U+112DF..U+112EA", "U+112F0..U+112F9",
      "U+11300..U+11303", "U+1133B..U+1133C", "U+1133E..U+11344", "U+11347..U+11348",
      "U+1134B..U+1134D", "U+11357", "U+11362..U+11363", "U+11366..U+1136C", "U+11370..U+11374",
      "U+113B8..U+113C0", "U+113C2", "U+113C5", "U+113C7..U+113CA", "U+113CC..U+113D0", "U+113D2",
      "U+113E1..U+113E2", "U+11435..U+11446", "U+11450..U+11459", "U+1145E", "U+114B0..U+114C3",
      "U+114D0..U+114D9", "U+115AF..U+115B5", "U+115B8..U+115C0", "U+115DC..U+115DD",
      "U+11630..U+11640", "U+11650..U+11659", "U+116AB..U+116B7", "U+116C0..U+116C9",
      "U+116D0..U+116E3", "U+1171D..U+1172B", "U+11730..U+11739", "U+1182C..U+1183A",
      "U+118E0..U+118E9", "U+11930..U+11935", "U+11937..U+11938", "U+1193B..U+1193E", "U+11940",
      "U+11942..U+11943", "U+11950..U+11959", "U+119D1..U+119D7", "U+119DA..U+119E0", "U+119E4",
      "U+11A01..U+11A0A", "U+11A33..U+11A39", "U+11A3B..U+11A3E", "U+11A47", "U+11A51..U+11A5B",
      "U+11A8A..U+11A99", "U+11BF0..U+11BF9", "U+11C2F..U+11C36", "U+11C38..U+11C3F",
      "U+11C50..U+11C59", "U+11C92..U+11CA7", "U+11CA9..U+11CB6", "U+11D31..U+11D36", "U+11D3A",
      "U+11D3C..U+11D3D", "U+11D3F..U+11D45", "U+11D47", "U+11D50..U+11D59", "U+11D8A..U+11D8E",
      "U+11D90..U+11D91", "U+11D93..U+11D97", "U+11DA0..U+11DA9", "U+11EF3..U+11EF6",
      "U+11F00..U+11F01", "U+11F03", "U+11F34..U+11F3A", "U+11F3E..U+11F42", "U+11F50..U+11F5A",
      "U+11FDD..U+11FE0", "U+12400..U+1246E", "U+13440", "U+13447..U+13455", "U+1611E..U+16139",
      "U+16A60..U+16A69", "U+16AC0..U+16AC9", "U+16AF0..U+16AF4", "U+16B30..U+16B36",
      "U+16B50..U+16B59", "U+16D70..U+16D79", "U+16F4F", "U+16F51..U+16F87", "U+16F8F..U+16F92",
      "U+16FE4", "U+16FF0..U+16FF1", "U+1BC9D..U+1BC9E", "U+1CCF0..U+1CCF9", "U+1CF00..U+1CF2D",
      "U+1CF30..U+1CF46", "U+1D165..U+1D169", "U+1D16D..U+1D172", "U+1D17B..U+1D182",
      "U+1D185..U+1D18B", "U+1D1AA..U+1D1AD", "U+1D242..U+1D244", "U+1D7CE..U+1D7FF",
      "U+1DA00..U+1DA36", "U+1DA3B..U+1DA6C", "U+1DA75", "U+1DA84", "U+1DA9B..U+1DA9F",
      "U+1DAA1..U+1DAAF", "U+1E000..U+1E006", "U+1E008..U+1E018", "U+1E01B..U+1E021",
      "U+1E023..U+1E024", "U+1E026..U+1E02A", "U+1E08F", "U+1E130..U+1E136", "U+1E140..U+1E149",
      "U+1E2AE", "U+1E2EC..U+1E2F9", "U+1E2FF", "U+1E4EC..U+1E4F9", "U+1E5EE..U+1E5EF",
      "U+1E5F1..U+1E5FA", "U+1E8D0..U+1E8D6", "U+1E944..U+1E94A", "U+1E950..U+1E959", "U+1ECB0",
      "U+1F130..U+1F149", "U+1F150..U+1F169", "U+1F170..U+1F189", "U+1F3FB..U+1F3FF",
      "U+1FBF0..U+1FBF9", "U+E0100..U+E01EF"]
    request: {op: encode, text: "\u0301a"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"[[:^word:]]\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\u0301a\":1},\"unk_token\":\"[UNK]\"}}"
  - id: split-8df450
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer (\p).'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\p']
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\pL"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"aa":1},"unk_token":"[UNK]"}}'
  - id: split-b46cc6
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer ([:…:]) and a character of [\xab\xb4\u2014\u2019\u20ac\u300c-\u300d\p{Pc}\p{Po}\p{Sm}\p{So}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~[:…:]",
      'text:[\xab\xb4\u2014\u2019\u20ac\u300c-\u300d\p{Pc}\p{Po}\p{Sm}\p{So}]']
    request: {op: encode, text: "a‿"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"[[:punct:]]"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1,"‿":2},"unk_token":"[UNK]"}}'
  - id: split-b80f11
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer ((?i, |)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?i", "pre_tokenizer:Split.pattern~|"]
    request: {op: encode, text: " c"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"a(?i)|"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0," c":1},"unk_token":"[UNK]"}}'
  - id: split-cf035f
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer ([:…:]) and a character of [\x00-@\[-`{-\x7f\u02b0\u0378\u20dd\u2167\p{Cf}\p{Co}\p{Ll}\p{Lo}\p{Lt}\p{Lu}\p{Mc}\p{Mn}\p{No}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~[:…:]",
      'text:[\x00-@\[-`{-\x7f\u02b0\u0378\u20dd\u2167\p{Cf}\p{Co}\p{Ll}\p{Lo}\p{Lt}\p{Lu}\p{Mc}\p{Mn}\p{No}]']
    request: {op: encode, text: "ᾞᾟ"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"[[:alpha:]]"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"ᾞ":1,"ᾟ":2},"unk_token":"[UNK]"}}'
  - id: split-d34976
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer (\U) and U+1F600.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\U', "text:listed"]
    code_points: ["U+1F600"]
    request: {op: encode, text: "a😀"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\U0001F600"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a😀":1},"unk_token":"[UNK]"}}'
  - id: split-df7bc7
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other ids, given the Split pre-tokenizer ([:…:]) and a character of [\x00-@\[-`{-\x7f\u01c5\u02b0\u0378\u20dd\p{Cf}\p{Co}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nl}\p{No}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~[:…:]",
      'text:[\x00-@\[-`{-\x7f\u01c5\u02b0\u0378\u20dd\p{Cf}\p{Co}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nl}\p{No}]']
    request: {op: encode, text: "ⅪⅫ"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"[[:alpha:]]"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"Ⅺ":1,"Ⅻ":2},"unk_token":"[UNK]"}}'
  - id: bpe-04c96a
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other tokens, given an added token, the BPE model (vocab=holes), a character of [\x00- "$''*-+68LNT-W}\x7f\x85\u01c5\u02b0\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2167\u2460\u300c-\u300d\ue000\p{Cf}\p{Cn}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{Po}\p{Sm}\p{So}\p{Zs}] and the unknown token.'
    impact: "other fields"
    stage: model
    component: BPE
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "model:BPE", "model:BPE.vocab=holes",
      'text:[\x00- "$''*-+68LNT-W}\x7f\x85\u01c5\u02b0\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2167\u2460\u300c-\u300d\ue000\p{Cf}\p{Cn}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{Po}\p{Sm}\p{So}\p{Zs}]',
      "answer:unknown"]
    request: {op: encode, text: "\U00011d39"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[{\"id\":467,\"content\":\"]\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false},{\"id\":468,\"content\":\"S\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false}],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"dropout\":null,\"unk_token\":\"[UNK]\",\"fuse_unk\":false,\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null,\"byte_fallback\":false,\"ignore_merges\":false,\"vocab\":{\"!\":0,\"#\":1,\"%\":2,\"&\":3,\"(\":4,\")\":5,\",\":6,\"-\":7,\".\":8,\"/\":9,\"0\":10,\"1\":11,\"2\":12,\"3\":13,\"4\":14,\"5\":15,\"7\":16,\"9\":17,\":\":18,\";\":19,\"<\":20,\"=\":21,\">\":22,\"?\":23,\"@\":24,\"A\":25,\"B\":26,\"C\":27,\"D\":28,\"E\":29,\"F\":30,\"G\":31,\"H\":32,\"I\":33,\"J\":34,\"K\":35,\"M\":36,\"O\":37,\"P\":38,\"Q\":39,\"R\":40,\"X\":41,\"Y\":42,\"Z\":43,\"[\":44,\"\\\\\":45,\"^\":46,\"_\":47,\"`\":48,\"a\":49,\"b\":50,\"c\":51,\"e\":52,\"f\":53,\"g\":54,\"h\":55,\"i\":56,\"j\":57,\"k\":58,\"m\":59,\"n\":60,\"o\":61,\"q\":62,\"r\":63,\"s\":64,\"t\":65,\"u\":66,\"v\":67,\"w\":68,\"x\":69,\"y\":70,\"z\":71,\"{\":72,\"|\":73,\"~\":74,\"¡\":75,\"¤\":76,\"¥\":77,\"¦\":78,\"§\":79,\"¨\":80,\"©\":81,\"ª\":82,\"«\":83,\"®\":84,\"°\":85,\"±\":86,\"²\":87,\"³\":88,\"´\":89,\"µ\":90,\"·\":91,\"¸\":92,\"¹\":93,\"º\":94,\"»\":95,\"¼\":96,\"½\":97,\"¾\":98,\"¿\":99,\"À\":100,\"Á\":101,\"Â\":102,\"Ã\":103,\"Å\":104,\"Æ\":105,\"Ç\":106,\"Ë\":107,\"Ì\":108,\"Í\":109,\"Î\":110,\"Ï\":111,\"Ð\":112,\"Ñ\":113,\"Ò\":114,\"Ó\":115,\"Õ\":116,\"Ö\":117,\"×\":118,\"Ù\":119,\"Ú\":120,\"Û\":121,\"Ü\":122,\"ß\":123,\"à\":124,\"á\":125,\"â\":126,\"å\":127,\"ç\":128,\"è\":129,\"é\":130,\"ê\":131,\"ë\":132,\"ì\":133,\"í\":134,\"î\":135,\"ï\":136,\"ð\":137,\"ñ\":138,\"ô\":139,\"õ\":140,\"ö\":141,\"÷\":142,\"ø\":143,\"ù\":144,\"û\":145,\"ü\":146,\"ý\":147,\"þ\":148,\"ÿ\":149,\"ā\":150,\"Ă\":151,\"ă\":152,\"Ą\":153,\"ą\":154,\"Ć\":155,\"Ĉ\":156,\"ĉ\":157,\"Ċ\":158,\"ċ\":159,\"č\":160,\"Ď\":161,\"ď\":162,\"Đ\":163,\"Ē\":164,\"Ĕ\":165,\"ĕ\":166,\"Ė\":167,\"ė\":168,\"Ę\":169,\"ę\":170,\"ě\":171,\"ĝ\":172,\"Ġ\":173,\"ġ\":174,\"Ģ\":175,\"ģ\":176,\"Ĥ\":177,\"ĥ\":178,\"Ħ\":179,\"ħ\":180,\"Ĩ\":181,\"ĩ\":182,\"Ĭ\":183,\"į\":184,\"İ\":185,\"ı\":186,\"Ĳ\":187,\"Ĵ\":188,\"ĵ\":189,\"Ķ\":190,\"ķ\":191,\"ĸ\":192,\"Ĺ\":193,\"ĺ\":194,\"Ļ\":195,\"ļ\":196,\"Ľ\":197,\"ľ\":198,\"Ŀ\":199,\"Ł\":200,\"ł\":201,\"Ń\":202,\"\U000f0000\":203,\"\U000f0001\":204,\"\U000f0002\":205,\"\U000f0003\":206,\"\U000f0004\":207,\"\U000f0005\":208,\"\U000f0006\":209,\"\U000f0007\":210,\"\U000f0008\":211,\"\U000f0009\":212,\"\U000f000e\":213,\"\U000f000f\":214,\"\U000f0010\":215,\"\U000f0016\":216,\"\U000f001d\":217,\"\U000f001f\":218,\"\U000f0021\":219,\"\U000f0022\":220,\"\U000f0023\":221,\"\U000f0024\":222,\"\U000f0025\":223,\"\U000f0026\":224,\"\U000f0027\":225,\"\U000f0028\":226,\"\U000f0029\":227,\"\U000f002a\":228,\"\U000f002b\":229,\"\U000f002c\":230,\"\U000f002d\":231,\"\U000f002e\":232,\"\U000f002f\":233,\"\U000f0030\":234,\"\U000f0031\":235,\"\U000f0032\":236,\"\U000f0033\":237,\"\U000f0034\":238,\"\U000f0035\":239,\"\U000f0036\":240,\"\U000f0037\":241,\"\U000f0038\":242,\"\U000f0039\":243,\"\U000f003a\":244,\"\U000f003b\":245,\"\U000f003c\":246,\"\U000f003d\":247,\"\U000f003e\":248,\"\U000f003f\":249,\"\U000f0040\":250,\"\U000f0041\":251,\"\U000f0042\":252,\"\U000f0043\":253,\"\U000f0049\":254,\"\U000f004a\":255,\"\U000f004b\":256,\"\U000f004c\":257,\"\U000f004d\":258,\"\U000f004e\":259,\"\U000f004f\":260,\"\U000f0050\":261,\"\U000f0051\":262,\"\U000f0052\":263,\"\U000f0053\":264,\"\U000f0054\":265,\"\U000f0055\":266,\"\U000f0056\":267,\"\U000f0057\":268,\"\U000f0058\":269,\"\U000f0059\":270,\"\U000f005a\":271,\"\U000f005b\":272,\"\U000f005c\":273,\"\U000f005d\":274,\"\U000f005e\":275,\"\U000f005f\":276,\"\U000f0060\":277,\"\U000f0061\":278,\"\U000f0062\":279,\"\U000f0063\":280,\"\U000f0064\":281,\"\U000f0065\":282,\"\U000f0066\":283,\"\U000f0067\":284,\"\U000f0068\":285,\"\U000f0069\":286,\"\U000f006a\":287,\"\U000f006b\":288,\"\U000f006c\":289,\"\U000f006d\":290,\"\U000f006e\":291,\"\U000f006f\":292,\"\U000f0070\":293,\"\U000f0071\":294,\"\U000f0072\":295,\"\U000f0075\":296,\"\U000f0076\":297,\"\U000f0077\":298,\"\U000f0078\":299,\"\U000f0079\":300,\"\U000f007a\":301,\"\U000f007b\":302,\"\U000f007c\":303,\"\U000f007d\":304,\"\U000f007e\":305,\"\U000f007f\":306,\"\U000f0080\":307,\"\U000f0082\":308,\"\U000f0083\":309,\"\U000f0084\":310,\"\U000f0085\":311,\"\U000f0086\":312,\"\U000f0087\":313,\"\U000f0088\":314,\"\U000f0089\":315,\"\U000f008a\":316,\"\U000f008b\":317,\"\U000f008c\":318,\"\U000f008d\":319,\"\U000f008e\":320,\"\U000f008f\":321,\"\U000f0090\":322,\"\U000f0091\":323,\"\U000f0092\":324,\"\U000f0093\":325,\"\U000f0094\":326,\"\U000f0095\":327,\"\U000f0096\":328,\"\U000f0097\":329,\"\U000f009a\":330,\"\U000f00a0\":331,\"\U000f00a1\":332,\"\U000f00a2\":333,\"\U000f00a3\":334,\"\U000f00a4\":335,\"\U000f00a5\":336,\"\U000f00a8\":337,\"\U000f00a9\":338,\"\U000f00aa\":339,\"\U000f00ab\":340,\"\U000f00b0\":341,\"\U000f00b1\":342,\"\U000f00b2\":343,\"\U000f00b5\":344,\"\U000f00b6\":345,\"\U000f00b7\":346,\"\U000f00b8\":347,\"\U000f00b9\":348,\"\U000f00ba\":349,\"\U000f00bb\":350,\"\U000f00bc\":351,\"\U000f00bd\":352,\"\U000f00be\":353,\"\U000f00bf\":354,\"\U000f00c0\":355,\"\U000f00c1\":356,\"\U000f00c2\":357,\"\U000f00c3\":358,\"\U000f00c4\":359,\"\U000f00c5\":360,\"\U000f00c6\":361,\"\U000f00c7\":362,\"\U000f00c8\":363,\"\U000f00c9\":364,\"\U000f00ca\":365,\"\U000f00cb\":366,\"\U000f00cd\":367,\"\U000f00ce\":368,\"\U000f00cf\":369,\"\U000f00d0\":370,\"\U000f00d1\":371,\"\U000f00d2\":372,\"\U000f00d3\":373,\"\U000f00d4\":374,\"\U000f00d5\":375,\"\U000f00d6\":376,\"\U000f00d7\":377,\"\U000f00d8\":378,\"\U000f00d9\":379,\"\U000f00da\":380,\"\U000f00db\":381,\"\U000f00dc\":382,\"\U000f00dd\":383,\"\U000f00e7\":384,\"\U000f00e8\":385,\"\U000f00e9\":386,\"\U000f00ea\":387,\"\U000f00eb\":388,\"\U000f00ec\":389,\"\U000f00ed\":390,\"\U000f00ee\":391,\"\U000f00ef\":392,\"\U000f00f0\":393,\"\U000f00f1\":394,\"\U000f00f2\":397,\"\U000f00f3\":398,\"\U000f00f4\":399,\"\U000f00f5\":400,\"\U000f00f6\":401,\"\U000f00f7\":402,\"\U000f00f8\":403,\"\U000f00f9\":404,\"\U000f00fa\":405,\"\U000f00fb\":406,\"\U000f00fd\":407,\"\U000f00fe\":408,\"\U000f00ff\":409,\"\U000f0100\":410,\"\U000f0101\":411,\"\U000f0102\":412,\"\U000f0103\":413,\"\U000f0105\":414,\"\U000f0106\":415,\"\U000f0104\":416,\"\U000f00e1\":417,\"\U000f009b\":418,\"\U000f00b3\":419,\"\U000f00ac\":420,\"\U000f0015\":421,\"\U000f0019\":422,\"\U000f001a\":423,\"\U000f0098\":424,\"\U000f00cc\":425,\"\U000f00e2\":426,\"\U000f009f\":427,\"\U000f00e5\":428,\"\U000f00ad\":429,\"\U000f000a\":430,\"\U000f0074\":431,\"\U000f0044\":432,\"\U000f009c\":433,\"\U000f0045\":434,\"\U000f00ae\":435,\"\U000f0011\":436,\"\U000f00b4\":437,\"\U000f0012\":438,\"\U000f000b\":439,\"\U000f000c\":440,\"\U000f00e3\":441,\"\U000f00e6\":442,\"\U000f00de\":443,\"\U000f009e\":444,\"\U000f0014\":445,\"\U000f00e4\":446,\"\U000f00e0\":447,\"\U000f0013\":448,\"\U000f009d\":449,\"\U000f001c\":450,\"\U000f0048\":451,\"\U000f0081\":452,\"\U000f001b\":453,\"\U000f00af\":454,\"\U000f0073\":455,\"\U000f0046\":456,\"\U000f00fc\":457,\"\U000f0020\":458,\"\U000f0099\":459,\"\U000f0047\":460,\"\U000f0017\":461,\"\U000f0018\":462,\"\U000f001e\":463,\"\U000f00df\":464,\"\U000f00a6\":465,\"\U000f000d\":466,\"\U000f00a7\":467,\"[UNK]\":468},\"merges\":[]}}"
  - id: bpe-8e6689
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the BPE model (ignore_merges=true), any pre-tokenizer and text that the vocabulary lacks."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE.ignore_merges=true", "pre_tokenizer:*", "answer:unknown"]
    request: {op: encode, text: "в"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":true,"vocab":{"[UNK]":0,"в":1},"merges":[]}}'
  - id: bpe-93394f
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the BPE model (fuse_unk=true), any pre-tokenizer and the unknown token."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE.fuse_unk=true", "pre_tokenizer:*", "answer:unknown"]
    request: {op: encode, text: "･"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Sequence","pretokenizers":[{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},{"type":"Digits","individual_digits":false}]},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","fuse_unk":true,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0},"merges":[]}}'
  - id: bpe-9362b8
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other tokens, given an added token and the BPE model (merges, vocab=holes)."
    impact: "other fields"
    stage: model
    component: BPE
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "model:BPE", "model:BPE.merges", "model:BPE.vocab=holes"]
    request: {op: encode, text: "ba"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[{\"id\":56,\"content\":\"\\t\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false},{\"id\":57,\"content\":\">\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false}],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"dropout\":null,\"unk_token\":\"[UNK]\",\"fuse_unk\":false,\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null,\"byte_fallback\":false,\"ignore_merges\":false,\"vocab\":{\"[UNK]\":63,\"\U000f0000\":0,\"\U000f0003\":1,\"\U000f0001\":2,\"\U000f0004\":3,\"\U000f0002\":4,\"a\":7,\"b\":6,\"¡\":8,\"t\":9,\" \":10,\"~\":11,\"1\":12,\"\u2002\":13,\"\u1680\":14,\"\\r\":15,\"▁\":16,\"\\\\\":17,\"0\":18,\"$\":19,\"&\":20,\"\u064e\":21,\"-\":22,\"ab\":23,\"  \":24,\" t\":25,\"\u2002~\":26,\"$&\":27,\"a1\":28,\"at\":29,\"aa\":30,\"¡\u1680\":31,\"\u1680a\":32,\"▁¡\":33,\"\\\\0\":34,\"▁¡\\\\0\":35,\"~t\":36,\"\\\\0$&\":37,\"aaaa\":38,\" \\\\0$&\":39,\" \u1680\":40,\" \u1680a\":41,\"\u2002~¡\":42,\"\U000f0005\":43,\"▁¡\\\\0$&\":44,\"\U000f0006\":45,\"ata1\":46,\"\U000f0007\":54,\" ~t\":55,\"aba\":56,\"ba\":57,\"0$\":58,\" ▁\":59,\" ¡\":60,\" a\":61,\" ~\":62},\"merges\":[[\" \",\" \"],[\" \",\"t\"],[\"¡\",\"\u1680\"],[\"\\\\0\",\"$&\"],[\"aa\",\"aa\"],[\" \",\"\\\\0$&\"],[\" \",\"\u1680a\"],[\" \u1680\",\"a\"],[\"\u2002~\",\"¡\"],[\"▁¡\",\"\\\\0$&\"],[\"▁¡\\\\0\",\"$&\"],[\"at\",\"a1\"],[\" \",\"~t\"],[\" ~\",\"t\"],[\"ab\",\"a\"],[\"b\",\"a\"],[\"0\",\"$\"],[\" \",\"▁\"],[\" \",\"¡\"],[\" \",\"a\"]]}}"
  - id: bpe-a6a108
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other tokens, given an added token and the BPE model (ignore_merges=true, vocab=holes, vocab=unmerged)."
    impact: "other fields"
    stage: model
    component: BPE
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "model:BPE", "model:BPE.ignore_merges=true", "model:BPE.vocab=holes",
      "model:BPE.vocab=unmerged"]
    request: {op: encode, text: "aa"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[{\"id\":321,\"content\":\"s\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false},{\"id\":322,\"content\":\"a>\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false},{\"id\":323,\"content\":\"k\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false},{\"id\":324,\"content\":\"中\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false},{\"id\":325,\"content\":\"<b\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false},{\"id\":326,\"content\":\"_>\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false}],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"dropout\":null,\"unk_token\":\"<unk>\",\"fuse_unk\":false,\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null,\"byte_fallback\":false,\"ignore_merges\":true,\"vocab\":{\"<unk>\":0,\"\U000f0000\":1,\"\U000f0001\":2,\"\U000f0002\":3,\"\U000f0003\":4,\"\U000f0004\":5,\"\U000f0005\":6,\"\U000f0006\":7,\"\U000f0007\":8,\"\U000f0008\":9,\"\U000f0009\":10,\"\U000f000a\":11,\"\U000f000b\":12,\"\U000f000c\":13,\"\U000f000d\":14,\"\U000f000e\":15,\"\U000f000f\":16,\"\U000f0010\":17,\"\U000f0011\":18,\"\U000f0012\":19,\"\U000f0013\":20,\"\U000f0014\":21,\"\U000f0015\":22,\"\U000f0016\":23,\"\U000f0017\":24,\"\U000f0018\":25,\"\U000f0019\":26,\"\U000f001a\":27,\"\U000f001b\":28,\"\U000f001c\":29,\"\U000f001d\":30,\"\U000f001e\":31,\"\U000f001f\":32,\"\U000f0020\":33,\"\U000f0021\":34,\"\U000f0022\":35,\"\U000f0023\":36,\"\U000f0024\":37,\"\U000f0025\":38,\"\U000f0026\":39,\"\U000f0027\":40,\"\U000f0028\":41,\"\U000f0029\":42,\"\U000f002a\":43,\"\U000f002b\":44,\"\U000f002c\":45,\"\U000f002d\":46,\"\U000f002e\":47,\"\U000f002f\":48,\"\U000f0030\":49,\"\U000f0031\":50,\"\U000f0032\":51,\"\U000f0033\":52,\"\U000f0034\":53,\"\U000f0035\":54,\"\U000f0036\":55,\"\U000f0037\":56,\"\U000f0038\":57,\"\U000f0039\":58,\"\U000f003a\":59,\"\U000f003b\":60,\"\U000f003c\":61,\"\U000f003d\":62,\"\U000f003e\":63,\"\U000f003f\":64,\"\U000f0040\":65,\"\U000f0041\":66,\"\U000f0042\":67,\"\U000f0043\":68,\"\U000f0044\":69,\"\U000f0045\":70,\"\U000f0046\":71,\"\U000f0047\":72,\"\U000f0048\":73,\"\U000f0049\":74,\"\U000f004a\":75,\"\U000f004b\":76,\"\U000f004c\":77,\"\U000f004d\":78,\"\U000f004e\":79,\"\U000f004f\":80,\"\U000f0050\":81,\"\U000f0051\":82,\"\U000f0052\":83,\"\U000f0053\":84,\"\U000f0054\":85,\"\U000f0055\":86,\"\U000f0056\":87,\"\U000f0057\":88,\"\U000f0058\":89,\"\U000f0059\":90,\"\U000f005a\":91,\"\U000f005b\":92,\"\U000f005c\":93,\"\U000f005d\":94,\"\U000f005e\":95,\"\U000f005f\":96,\"\U000f0060\":97,\"\U000f0061\":98,\"\U000f0062\":99,\"\U000f0063\":100,\"\U000f0064\":101,\"\U000f0065\":102,\"\U000f0066\":103,\"\U000f0067\":104,\"\U000f0068\":105,\"\U000f0069\":106,\"\U000f006a\":107,\"\U000f006b\":108,\"\U000f006c\":109,\"\U000f006d\":110,\"\U000f006e\":111,\"\U000f006f\":112,\"\U000f0070\":113,\"\U000f0071\":114,\"\U000f0072\":115,\"\U000f0073\":116,\"\U000f0074\":117,\"\U000f0075\":118,\"\U000f0076\":119,\"\U000f0077\":120,\"\U000f0078\":121,\"\U000f0079\":122,\"\U000f007a\":123,\"\U000f007b\":124,\"\U000f007c\":125,\"\U000f007d\":126,\"\U000f007e\":127,\"\U000f007f\":128,\"\U000f0080\":129,\"\U000f0081\":130,\"\U000f0082\":131,\"\U000f0083\":132,\"\U000f0084\":133,\"\U000f0085\":134,\"\U000f0086\":135,\"\U000f0087\":136,\"\U000f0088\":137,\"\U000f0089\":138,\"\U000f008a\":139,\"\U000f008b\":140,\"\U000f008c\":141,\"\U000f008d\":142,\"\U000f008e\":143,\"\U000f008f\":144,\"\U000f0090\":145,\"\U000f0091\":146,\"\U000f0092\":147,\"\U000f0093\":148,\"\U000f0094\":149,\"\U000f0095\":150,\"\U000f0096\":151,\"\U000f0097\":152,\"\U000f0098\":153,\"\U000f0099\":154,\"\U000f009a\":155,\"\U000f009b\":156,\"\U000f009c\":157,\"\U000f009d\":158,\"\U000f009e\":159,\"\U000f009f\":160,\"\U000f00a0\":161,\"\U000f00a1\":162,\"\U000f00a2\":163,\"\U000f00a3\":164,\"\U000f00a4\":165,\"\U000f00a5\":166,\"\U000f00a6\":167,\"\U000f00a7\":168,\"\U000f00a8\":169,\"\U000f00a9\":170,\"\U000f00aa\":171,\"\U000f00ab\":172,\"\U000f00ac\":173,\"\U000f00ad\":174,\"\U000f00ae\":175,\"\U000f00af\":183,\"\U000f00b0\":184,\"\U000f00b1\":185,\"\U000f00b2\":186,\"\U000f00b3\":187,\"\U000f00b4\":188,\"\U000f00b5\":189,\"\U000f00b6\":190,\"\U000f00b7\":191,\"\U000f00b8\":192,\"\U000f00b9\":193,\"\U000f00ba\":194,\"\U000f00bb\":195,\"\U000f00bc\":196,\"\U000f00bd\":197,\"\U000f00be\":198,\"\U000f00bf\":199,\"\U000f00c0\":200,\"\U000f00c1\":201,\"\U000f00c2\":202,\"\U000f00c3\":203,\"\U000f00c4\":204,\"\U000f00c5\":205,\"\U000f00c6\":206,\"\U000f00c7\":207,\"\U000f00c8\":208,\"\U000f00c9\":209,\"\U000f00ca\":210,\"\U000f00cb\":211,\"\U000f00cc\":212,\"\U000f00cd\":213,\"\U000f00ce\":214,\"\U000f00cf\":215,\"\U000f00d0\":216,\"\U000f00d1\":217,\"\U000f00d2\":218,\"\U000f00d3\":219,\"\U000f00d4\":220,\"\U000f00d5\":221,\"\U000f00d6\":222,\"\U000f00d7\":223,\"\U000f00d8\":224,\"\U000f00d9\":225,\"\U000f00da\":226,\"\U000f00db\":227,\"\U000f00dc\":228,\"\U000f00dd\":229,\"\U000f00de\":230,\"\U000f00df\":231,\"\U000f00e0\":232,\"\U000f00e1\":233,\"\U000f00e2\":234,\"\U000f00e3\":235,\"\U000f00e4\":236,\"\U000f00e5\":237,\"\U000f00e6\":238,\"\U000f00e7\":239,\"\U000f00e8\":240,\"\U000f00e9\":241,\"\U000f00ea\":242,\"\U000f00eb\":243,\"\U000f00ec\":244,\"\U000f00ed\":245,\"\U000f00ee\":246,\"\U000f00ef\":247,\"\U000f00f0\":248,\"\U000f00f1\":249,\"\U000f00f2\":250,\"\U000f00f3\":251,\"\U000f00f4\":252,\"\U000f00f5\":253,\"\U000f00f6\":254,\"\U000f00f7\":255,\"\U000f00f8\":256,\"\U000f00f9\":257,\"\U000f00fa\":258,\"\U000f00fb\":259,\"\U000f00fc\":260,\"\U000f00fd\":261,\"\U000f00fe\":262,\"\U000f00ff\":263,\"a\":264,\"b\":265,\"c\":266,\"𐐀\":267,\"Z\":268,\"z\":269,\"\\r\":270,\"\\n\":271,\">\":272,\"<\":273,\"9\":274,\"Ⅷ\":275,\"\U0001fabf\":276,\"ⅷ\":277,\"/\":278,\"_\":279,\"-\":280,\"!\":281,\".\":282,\" \":283,\"\U0001fabf\\r\":284,\" 𐐀\":285,\" z\":286,\" ⅷ\":287,\"  \":288,\" a\":289,\"><\":290,\"><_\":291,\"_><_\":292,\"\U0001fabfa\":293,\"><><><><\":294,\" .\":295,\" _\":296,\" Ⅷ\":297,\">< ⅷ\":298,\" a9\":299,\".Z\\r\\n\":300,\" ⅷⅧ\":301,\"\U0001fabfaⅷ\":302,\"><a \":303,\"𐐀\U0001fabf\\r\\n\":304,\" Ⅷ \":305,\"//\":306,\"a \":307,\"Ⅷ \":308,\"𐐀a\U0001fabf\":309,\".Z\":310,\"\\r\\n\":311,\"<a \":312,\"a𐐀\U0001fabf\\r\\n\":313,\"𐐀\U0001fabf\\r\\na\":314,\"aaaabaa\":315,\"|\":316,\"|9\":317,\"9|\":318,\"||a|b||\":319,\"n't\":320,\",\":321,\"'ve\":322,\";\":323,\"a n't\":324,\" . .\":325,\"aa\":326,\"nat\":327},\"merges\":[]}}"
  - id: bpe-bfdc46
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other tokens, given an added token, the BPE model (vocab=holes), a character of [\x00- "$''*-+68LNT-W\]}\x7f\x85\u01c5\u02b0\u0378\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2167\u2460\u300c-\u300d\ue000\p{Cf}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{Po}\p{Sm}\p{So}\p{Zs}] and the unknown token.'
    impact: "other fields"
    stage: model
    component: BPE
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "model:BPE", "model:BPE.vocab=holes",
      'text:[\x00- "$''*-+68LNT-W\]}\x7f\x85\u01c5\u02b0\u0378\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2167\u2460\u300c-\u300d\ue000\p{Cf}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{Po}\p{Sm}\p{So}\p{Zs}]',
      "answer:unknown"]
    request: {op: encode, text: "]"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[{\"id\":467,\"content\":\"D]\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false},{\"id\":468,\"content\":\"S\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false}],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"dropout\":null,\"unk_token\":\"[UNK]\",\"fuse_unk\":false,\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null,\"byte_fallback\":false,\"ignore_merges\":false,\"vocab\":{\"!\":0,\"#\":1,\"%\":2,\"&\":3,\"(\":4,\")\":5,\",\":6,\"-\":7,\".\":8,\"/\":9,\"0\":10,\"1\":11,\"2\":12,\"3\":13,\"4\":14,\"5\":15,\"7\":16,\"9\":17,\":\":18,\";\":19,\"<\":20,\"=\":21,\">\":22,\"?\":23,\"@\":24,\"A\":25,\"B\":26,\"C\":27,\"D\":28,\"E\":29,\"F\":30,\"G\":31,\"H\":32,\"I\":33,\"J\":34,\"K\":35,\"M\":36,\"O\":37,\"P\":38,\"Q\":39,\"R\":40,\"X\":41,\"Y\":42,\"Z\":43,\"[\":44,\"\\\\\":45,\"^\":46,\"_\":47,\"`\":48,\"a\":49,\"b\":50,\"c\":51,\"e\":52,\"f\":53,\"g\":54,\"h\":55,\"i\":56,\"j\":57,\"k\":58,\"m\":59,\"n\":60,\"o\":61,\"q\":62,\"r\":63,\"s\":64,\"t\":65,\"u\":66,\"v\":67,\"w\":68,\"x\":69,\"y\":70,\"z\":71,\"{\":72,\"|\":73,\"~\":74,\"¡\":75,\"¤\":76,\"¥\":77,\"¦\":78,\"§\":79,\"¨\":80,\"©\":81,\"ª\":82,\"«\":83,\"®\":84,\"°\":85,\"±\":86,\"²\":87,\"³\":88,\"´\":89,\"µ\":90,\"·\":91,\"¸\":92,\"¹\":93,\"º\":94,\"»\":95,\"¼\":96,\"½\":97,\"¾\":98,\"¿\":99,\"À\":100,\"Á\":101,\"Â\":102,\"Ã\":103,\"Å\":104,\"Æ\":105,\"Ç\":106,\"Ë\":107,\"Ì\":108,\"Í\":109,\"Î\":110,\"Ï\":111,\"Ð\":112,\"Ñ\":113,\"Ò\":114,\"Ó\":115,\"Õ\":116,\"Ö\":117,\"×\":118,\"Ù\":119,\"Ú\":120,\"Û\":121,\"Ü\":122,\"ß\":123,\"à\":124,\"á\":125,\"â\":126,\"å\":127,\"ç\":128,\"è\":129,\"é\":130,\"ê\":131,\"ë\":132,\"ì\":133,\"í\":134,\"î\":135,\"ï\":136,\"ð\":137,\"ñ\":138,\"ô\":139,\"õ\":140,\"ö\":141,\"÷\":142,\"ø\":143,\"ù\":144,\"û\":145,\"ü\":146,\"ý\":147,\"þ\":148,\"ÿ\":149,\"ā\":150,\"Ă\":151,\"ă\":152,\"Ą\":153,\"ą\":154,\"Ć\":155,\"Ĉ\":156,\"ĉ\":157,\"Ċ\":158,\"ċ\":159,\"č\":160,\"Ď\":161,\"ď\":162,\"Đ\":163,\"Ē\":164,\"Ĕ\":165,\"ĕ\":166,\"Ė\":167,\"ė\":168,\"Ę\":169,\"ę\":170,\"ě\":171,\"ĝ\":172,\"Ġ\":173,\"ġ\":174,\"Ģ\":175,\"ģ\":176,\"Ĥ\":177,\"ĥ\":178,\"Ħ\":179,\"ħ\":180,\"Ĩ\":181,\"ĩ\":182,\"Ĭ\":183,\"į\":184,\"İ\":185,\"ı\":186,\"Ĳ\":187,\"Ĵ\":188,\"ĵ\":189,\"Ķ\":190,\"ķ\":191,\"ĸ\":192,\"Ĺ\":193,\"ĺ\":194,\"Ļ\":195,\"ļ\":196,\"Ľ\":197,\"ľ\":198,\"Ŀ\":199,\"Ł\":200,\"ł\":201,\"Ń\":202,\"\U000f0000\":203,\"\U000f0001\":204,\"\U000f0002\":205,\"\U000f0003\":206,\"\U000f0004\":207,\"\U000f0005\":208,\"\U000f0006\":209,\"\U000f0007\":210,\"\U000f0008\":211,\"\U000f0009\":212,\"\U000f000e\":213,\"\U000f000f\":214,\"\U000f0010\":215,\"\U000f0016\":216,\"\U000f001d\":217,\"\U000f001f\":218,\"\U000f0021\":219,\"\U000f0022\":220,\"\U000f0023\":221,\"\U000f0024\":222,\"\U000f0025\":223,\"\U000f0026\":224,\"\U000f0027\":225,\"\U000f0028\":226,\"\U000f0029\":227,\"\U000f002a\":228,\"\U000f002b\":229,\"\U000f002c\":230,\"\U000f002d\":231,\"\U000f002e\":232,\"\U000f002f\":233,\"\U000f0030\":234,\"\U000f0031\":235,\"\U000f0032\":236,\"\U000f0033\":237,\"\U000f0034\":238,\"\U000f0035\":239,\"\U000f0036\":240,\"\U000f0037\":241,\"\U000f0038\":242,\"\U000f0039\":243,\"\U000f003a\":244,\"\U000f003b\":245,\"\U000f003c\":246,\"\U000f003d\":247,\"\U000f003e\":248,\"\U000f003f\":249,\"\U000f0040\":250,\"\U000f0041\":251,\"\U000f0042\":252,\"\U000f0043\":253,\"\U000f0049\":254,\"\U000f004a\":255,\"\U000f004b\":256,\"\U000f004c\":257,\"\U000f004d\":258,\"\U000f004e\":259,\"\U000f004f\":260,\"\U000f0050\":261,\"\U000f0051\":262,\"\U000f0052\":263,\"\U000f0053\":264,\"\U000f0054\":265,\"\U000f0055\":266,\"\U000f0056\":267,\"\U000f0057\":268,\"\U000f0058\":269,\"\U000f0059\":270,\"\U000f005a\":271,\"\U000f005b\":272,\"\U000f005c\":273,\"\U000f005d\":274,\"\U000f005e\":275,\"\U000f005f\":276,\"\U000f0060\":277,\"\U000f0061\":278,\"\U000f0062\":279,\"\U000f0063\":280,\"\U000f0064\":281,\"\U000f0065\":282,\"\U000f0066\":283,\"\U000f0067\":284,\"\U000f0068\":285,\"\U000f0069\":286,\"\U000f006a\":287,\"\U000f006b\":288,\"\U000f006c\":289,\"\U000f006d\":290,\"\U000f006e\":291,\"\U000f006f\":292,\"\U000f0070\":293,\"\U000f0071\":294,\"\U000f0072\":295,\"\U000f0075\":296,\"\U000f0076\":297,\"\U000f0077\":298,\"\U000f0078\":299,\"\U000f0079\":300,\"\U000f007a\":301,\"\U000f007b\":302,\"\U000f007c\":303,\"\U000f007d\":304,\"\U000f007e\":305,\"\U000f007f\":306,\"\U000f0080\":307,\"\U000f0082\":308,\"\U000f0083\":309,\"\U000f0084\":310,\"\U000f0085\":311,\"\U000f0086\":312,\"\U000f0087\":313,\"\U000f0088\":314,\"\U000f0089\":315,\"\U000f008a\":316,\"\U000f008b\":317,\"\U000f008c\":318,\"\U000f008d\":319,\"\U000f008e\":320,\"\U000f008f\":321,\"\U000f0090\":322,\"\U000f0091\":323,\"\U000f0092\":324,\"\U000f0093\":325,\"\U000f0094\":326,\"\U000f0095\":327,\"\U000f0096\":328,\"\U000f0097\":329,\"\U000f009a\":330,\"\U000f00a0\":331,\"\U000f00a1\":332,\"\U000f00a2\":333,\"\U000f00a3\":334,\"\U000f00a4\":335,\"\U000f00a5\":336,\"\U000f00a8\":337,\"\U000f00a9\":338,\"\U000f00aa\":339,\"\U000f00ab\":340,\"\U000f00b0\":341,\"\U000f00b1\":342,\"\U000f00b2\":343,\"\U000f00b5\":344,\"\U000f00b6\":345,\"\U000f00b7\":346,\"\U000f00b8\":347,\"\U000f00b9\":348,\"\U000f00ba\":349,\"\U000f00bb\":350,\"\U000f00bc\":351,\"\U000f00bd\":352,\"\U000f00be\":353,\"\U000f00bf\":354,\"\U000f00c0\":355,\"\U000f00c1\":356,\"\U000f00c2\":357,\"\U000f00c3\":358,\"\U000f00c4\":359,\"\U000f00c5\":360,\"\U000f00c6\":361,\"\U000f00c7\":362,\"\U000f00c8\":363,\"\U000f00c9\":364,\"\U000f00ca\":365,\"\U000f00cb\":366,\"\U000f00cd\":367,\"\U000f00ce\":368,\"\U000f00cf\":369,\"\U000f00d0\":370,\"\U000f00d1\":371,\"\U000f00d2\":372,\"\U000f00d3\":373,\"\U000f00d4\":374,\"\U000f00d5\":375,\"\U000f00d6\":376,\"\U000f00d7\":377,\"\U000f00d8\":378,\"\U000f00d9\":379,\"\U000f00da\":380,\"\U000f00db\":381,\"\U000f00dc\":382,\"\U000f00dd\":383,\"\U000f00e7\":384,\"\U000f00e8\":385,\"\U000f00e9\":386,\"\U000f00ea\":387,\"\U000f00eb\":388,\"\U000f00ec\":389,\"\U000f00ed\":390,\"\U000f00ee\":391,\"\U000f00ef\":392,\"\U000f00f0\":393,\"\U000f00f1\":394,\"\U000f00f2\":397,\"\U000f00f3\":398,\"\U000f00f4\":399,\"\U000f00f5\":400,\"\U000f00f6\":401,\"\U000f00f7\":402,\"\U000f00f8\":403,\"\U000f00f9\":404,\"\U000f00fa\":405,\"\U000f00fb\":406,\"\U000f00fd\":407,\"\U000f00fe\":408,\"\U000f00ff\":409,\"\U000f0100\":410,\"\U000f0101\":411,\"\U000f0102\":412,\"\U000f0103\":413,\"\U000f0105\":414,\"\U000f0106\":415,\"\U000f0104\":416,\"\U000f00e1\":417,\"\U000f009b\":418,\"\U000f00b3\":419,\"\U000f00ac\":420,\"\U000f0015\":421,\"\U000f0019\":422,\"\U000f001a\":423,\"\U000f0098\":424,\"\U000f00cc\":425,\"\U000f00e2\":426,\"\U000f009f\":427,\"\U000f00e5\":428,\"\U000f00ad\":429,\"\U000f000a\":430,\"\U000f0074\":431,\"\U000f0044\":432,\"\U000f009c\":433,\"\U000f0045\":434,\"\U000f00ae\":435,\"\U000f0011\":436,\"\U000f00b4\":437,\"\U000f0012\":438,\"\U000f000b\":439,\"\U000f000c\":440,\"\U000f00e3\":441,\"\U000f00e6\":442,\"\U000f00de\":443,\"\U000f009e\":444,\"\U000f0014\":445,\"\U000f00e4\":446,\"\U000f00e0\":447,\"\U000f0013\":448,\"\U000f009d\":449,\"\U000f001c\":450,\"\U000f0048\":451,\"\U000f0081\":452,\"\U000f001b\":453,\"\U000f00af\":454,\"\U000f0073\":455,\"\U000f0046\":456,\"\U000f00fc\":457,\"\U000f0020\":458,\"\U000f0099\":459,\"\U000f0047\":460,\"\U000f0017\":461,\"\U000f0018\":462,\"\U000f001e\":463,\"\U000f00df\":464,\"\U000f00a6\":465,\"\U000f000d\":466,\"\U000f00a7\":467,\"[UNK]\":468},\"merges\":[]}}"
  - id: bpe-c678a8
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the BPE model (byte_fallback=true) and any pre-tokenizer."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE.byte_fallback=true", "pre_tokenizer:*"]
    request: {op: encode, text: "\t"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":2,"<0xC4>":0,"<0x89>":1},"merges":[]}}'
  - id: bpe-d941ff
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: 'tokenizers==1.0.0 gives other tokens, given an added token, the BPE model (vocab=holes), a character of [\x00- "$''*-+68LNT-W}\x7f\x85\u01c5\u02b0\u0378\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2460\u300c-\u300d\ue000\p{Cf}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{Nl}\p{Po}\p{Sm}\p{So}\p{Zs}] and the unknown token.'
    impact: "other fields"
    stage: model
    component: BPE
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "model:BPE", "model:BPE.vocab=holes",
      'text:[\x00- "$''*-+68LNT-W}\x7f\x85\u01c5\u02b0\u0378\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2460\u300c-\u300d\ue000\p{Cf}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{Nl}\p{Po}\p{Sm}\p{So}\p{Zs}]',
      "answer:unknown"]
    request: {op: encode, text: "ⅷ"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[{\"id\":467,\"content\":\"]\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false},{\"id\":468,\"content\":\"S\",\"single_word\":false,\"lstrip\":false,\"rstrip\":false,\"normalized\":false,\"special\":false}],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"dropout\":null,\"unk_token\":\"[UNK]\",\"fuse_unk\":false,\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null,\"byte_fallback\":false,\"ignore_merges\":false,\"vocab\":{\"!\":0,\"#\":1,\"%\":2,\"&\":3,\"(\":4,\")\":5,\",\":6,\"-\":7,\".\":8,\"/\":9,\"0\":10,\"1\":11,\"2\":12,\"3\":13,\"4\":14,\"5\":15,\"7\":16,\"9\":17,\":\":18,\";\":19,\"<\":20,\"=\":21,\">\":22,\"?\":23,\"@\":24,\"A\":25,\"B\":26,\"C\":27,\"D\":28,\"E\":29,\"F\":30,\"G\":31,\"H\":32,\"I\":33,\"J\":34,\"K\":35,\"M\":36,\"O\":37,\"P\":38,\"Q\":39,\"R\":40,\"X\":41,\"Y\":42,\"Z\":43,\"[\":44,\"\\\\\":45,\"^\":46,\"_\":47,\"`\":48,\"a\":49,\"b\":50,\"c\":51,\"e\":52,\"f\":53,\"g\":54,\"h\":55,\"i\":56,\"j\":57,\"k\":58,\"m\":59,\"n\":60,\"o\":61,\"q\":62,\"r\":63,\"s\":64,\"t\":65,\"u\":66,\"v\":67,\"w\":68,\"x\":69,\"y\":70,\"z\":71,\"{\":72,\"|\":73,\"~\":74,\"¡\":75,\"¤\":76,\"¥\":77,\"¦\":78,\"§\":79,\"¨\":80,\"©\":81,\"ª\":82,\"«\":83,\"®\":84,\"°\":85,\"±\":86,\"²\":87,\"³\":88,\"´\":89,\"µ\":90,\"·\":91,\"¸\":92,\"¹\":93,\"º\":94,\"»\":95,\"¼\":96,\"½\":97,\"¾\":98,\"¿\":99,\"À\":100,\"Á\":101,\"Â\":102,\"Ã\":103,\"Å\":104,\"Æ\":105,\"Ç\":106,\"Ë\":107,\"Ì\":108,\"Í\":109,\"Î\":110,\"Ï\":111,\"Ð\":112,\"Ñ\":113,\"Ò\":114,\"Ó\":115,\"Õ\":116,\"Ö\":117,\"×\":118,\"Ù\":119,\"Ú\":120,\"Û\":121,\"Ü\":122,\"ß\":123,\"à\":124,\"á\":125,\"â\":126,\"å\":127,\"ç\":128,\"è\":129,\"é\":130,\"ê\":131,\"ë\":132,\"ì\":133,\"í\":134,\"î\":135,\"ï\":136,\"ð\":137,\"ñ\":138,\"ô\":139,\"õ\":140,\"ö\":141,\"÷\":142,\"ø\":143,\"ù\":144,\"û\":145,\"ü\":146,\"ý\":147,\"þ\":148,\"ÿ\":149,\"ā\":150,\"Ă\":151,\"ă\":152,\"Ą\":153,\"ą\":154,\"Ć\":155,\"Ĉ\":156,\"ĉ\":157,\"Ċ\":158,\"ċ\":159,\"č\":160,\"Ď\":161,\"ď\":162,\"Đ\":163,\"Ē\":164,\"Ĕ\":165,\"ĕ\":166,\"Ė\":167,\"ė\":168,\"Ę\":169,\"ę\":170,\"ě\":171,\"ĝ\":172,\"Ġ\":173,\"ġ\":174,\"Ģ\":175,\"ģ\":176,\"Ĥ\":177,\"ĥ\":178,\"Ħ\":179,\"ħ\":180,\"Ĩ\":181,\"ĩ\":182,\"Ĭ\":183,\"į\":184,\"İ\":185,\"ı\":186,\"Ĳ\":187,\"Ĵ\":188,\"ĵ\":189,\"Ķ\":190,\"ķ\":191,\"ĸ\":192,\"Ĺ\":193,\"ĺ\":194,\"Ļ\":195,\"ļ\":196,\"Ľ\":197,\"ľ\":198,\"Ŀ\":199,\"Ł\":200,\"ł\":201,\"Ń\":202,\"\U000f0000\":203,\"\U000f0001\":204,\"\U000f0002\":205,\"\U000f0003\":206,\"\U000f0004\":207,\"\U000f0005\":208,\"\U000f0006\":209,\"\U000f0007\":210,\"\U000f0008\":211,\"\U000f0009\":212,\"\U000f000e\":213,\"\U000f000f\":214,\"\U000f0010\":215,\"\U000f0016\":216,\"\U000f001d\":217,\"\U000f001f\":218,\"\U000f0021\":219,\"\U000f0022\":220,\"\U000f0023\":221,\"\U000f0024\":222,\"\U000f0025\":223,\"\U000f0026\":224,\"\U000f0027\":225,\"\U000f0028\":226,\"\U000f0029\":227,\"\U000f002a\":228,\"\U000f002b\":229,\"\U000f002c\":230,\"\U000f002d\":231,\"\U000f002e\":232,\"\U000f002f\":233,\"\U000f0030\":234,\"\U000f0031\":235,\"\U000f0032\":236,\"\U000f0033\":237,\"\U000f0034\":238,\"\U000f0035\":239,\"\U000f0036\":240,\"\U000f0037\":241,\"\U000f0038\":242,\"\U000f0039\":243,\"\U000f003a\":244,\"\U000f003b\":245,\"\U000f003c\":246,\"\U000f003d\":247,\"\U000f003e\":248,\"\U000f003f\":249,\"\U000f0040\":250,\"\U000f0041\":251,\"\U000f0042\":252,\"\U000f0043\":253,\"\U000f0049\":254,\"\U000f004a\":255,\"\U000f004b\":256,\"\U000f004c\":257,\"\U000f004d\":258,\"\U000f004e\":259,\"\U000f004f\":260,\"\U000f0050\":261,\"\U000f0051\":262,\"\U000f0052\":263,\"\U000f0053\":264,\"\U000f0054\":265,\"\U000f0055\":266,\"\U000f0056\":267,\"\U000f0057\":268,\"\U000f0058\":269,\"\U000f0059\":270,\"\U000f005a\":271,\"\U000f005b\":272,\"\U000f005c\":273,\"\U000f005d\":274,\"\U000f005e\":275,\"\U000f005f\":276,\"\U000f0060\":277,\"\U000f0061\":278,\"\U000f0062\":279,\"\U000f0063\":280,\"\U000f0064\":281,\"\U000f0065\":282,\"\U000f0066\":283,\"\U000f0067\":284,\"\U000f0068\":285,\"\U000f0069\":286,\"\U000f006a\":287,\"\U000f006b\":288,\"\U000f006c\":289,\"\U000f006d\":290,\"\U000f006e\":291,\"\U000f006f\":292,\"\U000f0070\":293,\"\U000f0071\":294,\"\U000f0072\":295,\"\U000f0075\":296,\"\U000f0076\":297,\"\U000f0077\":298,\"\U000f0078\":299,\"\U000f0079\":300,\"\U000f007a\":301,\"\U000f007b\":302,\"\U000f007c\":303,\"\U000f007d\":304,\"\U000f007e\":305,\"\U000f007f\":306,\"\U000f0080\":307,\"\U000f0082\":308,\"\U000f0083\":309,\"\U000f0084\":310,\"\U000f0085\":311,\"\U000f0086\":312,\"\U000f0087\":313,\"\U000f0088\":314,\"\U000f0089\":315,\"\U000f008a\":316,\"\U000f008b\":317,\"\U000f008c\":318,\"\U000f008d\":319,\"\U000f008e\":320,\"\U000f008f\":321,\"\U000f0090\":322,\"\U000f0091\":323,\"\U000f0092\":324,\"\U000f0093\":325,\"\U000f0094\":326,\"\U000f0095\":327,\"\U000f0096\":328,\"\U000f0097\":329,\"\U000f009a\":330,\"\U000f00a0\":331,\"\U000f00a1\":332,\"\U000f00a2\":333,\"\U000f00a3\":334,\"\U000f00a4\":335,\"\U000f00a5\":336,\"\U000f00a8\":337,\"\U000f00a9\":338,\"\U000f00aa\":339,\"\U000f00ab\":340,\"\U000f00b0\":341,\"\U000f00b1\":342,\"\U000f00b2\":343,\"\U000f00b5\":344,\"\U000f00b6\":345,\"\U000f00b7\":346,\"\U000f00b8\":347,\"\U000f00b9\":348,\"\U000f00ba\":349,\"\U000f00bb\":350,\"\U000f00bc\":351,\"\U000f00bd\":352,\"\U000f00be\":353,\"\U000f00bf\":354,\"\U000f00c0\":355,\"\U000f00c1\":356,\"\U000f00c2\":357,\"\U000f00c3\":358,\"\U000f00c4\":359,\"\U000f00c5\":360,\"\U000f00c6\":361,\"\U000f00c7\":362,\"\U000f00c8\":363,\"\U000f00c9\":364,\"\U000f00ca\":365,\"\U000f00cb\":366,\"\U000f00cd\":367,\"\U000f00ce\":368,\"\U000f00cf\":369,\"\U000f00d0\":370,\"\U000f00d1\":371,\"\U000f00d2\":372,\"\U000f00d3\":373,\"\U000f00d4\":374,\"\U000f00d5\":375,\"\U000f00d6\":376,\"\U000f00d7\":377,\"\U000f00d8\":378,\"\U000f00d9\":379,\"\U000f00da\":380,\"\U000f00db\":381,\"\U000f00dc\":382,\"\U000f00dd\":383,\"\U000f00e7\":384,\"\U000f00e8\":385,\"\U000f00e9\":386,\"\U000f00ea\":387,\"\U000f00eb\":388,\"\U000f00ec\":389,\"\U000f00ed\":390,\"\U000f00ee\":391,\"\U000f00ef\":392,\"\U000f00f0\":393,\"\U000f00f1\":394,\"\U000f00f2\":397,\"\U000f00f3\":398,\"\U000f00f4\":399,\"\U000f00f5\":400,\"\U000f00f6\":401,\"\U000f00f7\":402,\"\U000f00f8\":403,\"\U000f00f9\":404,\"\U000f00fa\":405,\"\U000f00fb\":406,\"\U000f00fd\":407,\"\U000f00fe\":408,\"\U000f00ff\":409,\"\U000f0100\":410,\"\U000f0101\":411,\"\U000f0102\":412,\"\U000f0103\":413,\"\U000f0105\":414,\"\U000f0106\":415,\"\U000f0104\":416,\"\U000f00e1\":417,\"\U000f009b\":418,\"\U000f00b3\":419,\"\U000f00ac\":420,\"\U000f0015\":421,\"\U000f0019\":422,\"\U000f001a\":423,\"\U000f0098\":424,\"\U000f00cc\":425,\"\U000f00e2\":426,\"\U000f009f\":427,\"\U000f00e5\":428,\"\U000f00ad\":429,\"\U000f000a\":430,\"\U000f0074\":431,\"\U000f0044\":432,\"\U000f009c\":433,\"\U000f0045\":434,\"\U000f00ae\":435,\"\U000f0011\":436,\"\U000f00b4\":437,\"\U000f0012\":438,\"\U000f000b\":439,\"\U000f000c\":440,\"\U000f00e3\":441,\"\U000f00e6\":442,\"\U000f00de\":443,\"\U000f009e\":444,\"\U000f0014\":445,\"\U000f00e4\":446,\"\U000f00e0\":447,\"\U000f0013\":448,\"\U000f009d\":449,\"\U000f001c\":450,\"\U000f0048\":451,\"\U000f0081\":452,\"\U000f001b\":453,\"\U000f00af\":454,\"\U000f0073\":455,\"\U000f0046\":456,\"\U000f00fc\":457,\"\U000f0020\":458,\"\U000f0099\":459,\"\U000f0047\":460,\"\U000f0017\":461,\"\U000f0018\":462,\"\U000f001e\":463,\"\U000f00df\":464,\"\U000f00a6\":465,\"\U000f000d\":466,\"\U000f00a7\":467,\"[UNK]\":468},\"merges\":[]}}"
  - id: bpe-fa40ef
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the BPE model (ignore_merges=true) and any pre-tokenizer."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE.ignore_merges=true", "pre_tokenizer:*"]
    request: {op: encode, text: "a▁"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":true,"vocab":{"[UNK]":5,"a":0,"â":1,"ģ":2,"ĸ":3,"a▁":4},"merges":[]}}'
  - id: unigram-62c9c5
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other tokens, given the Unigram model and the unknown token."
    impact: "other fields"
    stage: model
    component: Unigram
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["model:Unigram", "answer:unknown"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"byte_fallback":false,"vocab":[["?",0.0]]}}'
  - id: word-level-4c2aba
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other tokens, given an added token and the WordLevel model (unk_token=undefined, vocab=holes)."
    impact: "other fields"
    stage: model
    component: WordLevel
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "model:WordLevel", "model:WordLevel.unk_token=undefined",
      "model:WordLevel.vocab=holes"]
    request: {op: encode, text: "5"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":5,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"1":1,"2":2,"3":3,"4":4,"5":5},"unk_token":"<unk>"}}'
  - id: word-level-7b568a
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other tokens, given an added token, the WordLevel model (vocab=holes) and the unknown token."
    impact: "other fields"
    stage: model
    component: WordLevel
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "model:WordLevel", "model:WordLevel.vocab=holes", "answer:unknown"]
    request: {op: encode, text: "]"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":6,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":6,"1":1,"2":2,"3":3,"4":4,"5":5},"unk_token":"[UNK]"}}'
  - id: word-level-e95c1d
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other tokens, given an added token and the WordLevel model (vocab=holes)."
    impact: "other fields"
    stage: model
    component: WordLevel
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "model:WordLevel", "model:WordLevel.vocab=holes"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":2,"content":"x","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"?":0,"a":2},"unk_token":"?"}}'
  - id: truncation-d48fc9
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given truncation and any post-processor."
    impact: "loses text"
    stage: truncation
    component: truncation
    field: ids
    outcomes: ["value", "value"]
    trigger: ["truncation", "post_processor:*"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":{"direction":"Right","max_length":0,"strategy":"LongestFirst","stride":0},"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"RobertaProcessing","sep":["«é»",47],"cls":["<｜begin▁of▁text｜>",46],"trim_offsets":false,"add_prefix_space":false},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: bert-processing-70322d
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the BertProcessing post-processor (add_prefix_space=true, trim_offsets=true) and a pair."
    impact: "ordinary text"
    stage: post_processor
    component: BertProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:BertProcessing",
      "post_processor:BertProcessing.add_prefix_space=true",
      "post_processor:BertProcessing.trim_offsets=true", "request:pair"]
    request: {op: encode, text: "a", pair: "a"}
    tokenizer: '{"version":"1.0","post_processor":{"type":"BertProcessing","sep":["[SEP]",8],"cls":["[CLS]",7],"trim_offsets":true,"add_prefix_space":true},"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"},"pre_tokenizer":null}'
  - id: bert-processing-a1138e
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other tokens, given the BertProcessing post-processor."
    impact: "other fields"
    stage: post_processor
    component: BertProcessing
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["post_processor:BertProcessing"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"BertProcessing","sep":["<|im_end|>",72],"cls":["<|im_start|>",71]},"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x00>":1,"<0x01>":2,"<0x02>":3,"<0x03>":4,"<0x04>":5,"<0x05>":6,"<0x06>":7,"<0x07>":8,"<0x08>":9,"<0x09>":10,"<0x0A>":11,"<0x0B>":12,"<0x0C>":13,"<0x0D>":14,"<0x0E>":15,"<0x0F>":16,"<0x10>":17,"<0x11>":18,"<0x12>":19,"<0x13>":20,"<0x14>":21,"<0x15>":22,"<0x16>":23,"<0x17>":24,"<0x18>":25,"<0x19>":26,"<0x1A>":27,"<0x1B>":28,"<0x1C>":29,"<0x1D>":30,"<0x1E>":31,"<0x1F>":32,"<0x20>":33,"<0x21>":34,"<0x22>":35,"<0x23>":36,"<0x24>":37,"<0x25>":38,"<0x26>":39,"<0x27>":40,"<0x28>":41,"<0x29>":42,"<0x2A>":43,"<0x2B>":44,"<0x2C>":45,"<0x2D>":46,"<0x2E>":47,"<0x2F>":48,"<0x30>":49,"<0x31>":50,"<0x32>":51,"<0x33>":52,"<0x34>":53,"<0x35>":54,"<0x36>":55,"<0x37>":56,"<0x38>":57,"<0x39>":58,"<0x3A>":59,"<0x3B>":60,"<0x3C>":61,"<0x3D>":62,"<0x3E>":63,"<0x3F>":64,"<0x40>":65,"<0x41>":66,"<0x42>":67,"<0x43>":68,"<0x44>":69,"<0x45>":70,"<0x46>":71,"<0x47>":72,"<0x48>":73,"<0x49>":74,"<0x4A>":75,"<0x4B>":76,"<0x4C>":77,"<0x4D>":78,"<0x4E>":79,"<0x4F>":80,"<0x50>":81,"<0x51>":82,"<0x52>":83,"<0x53>":84,"<0x54>":85,"<0x55>":86,"<0x56>":87,"<0x57>":88,"<0x58>":89,"<0x59>":90,"<0x5A>":91,"<0x5B>":92,"<0x5C>":93,"<0x5D>":94,"<0x5E>":95,"<0x5F>":96,"<0x60>":97,"<0x61>":98,"<0x62>":99,"<0x63>":100,"<0x64>":101,"<0x65>":102,"<0x66>":103,"<0x67>":104,"<0x68>":105,"<0x69>":106,"<0x6A>":107,"<0x6B>":108,"<0x6C>":109,"<0x6D>":110,"<0x6E>":111,"<0x6F>":112,"<0x70>":113,"<0x71>":114,"<0x72>":115,"<0x73>":116,"<0x74>":117,"<0x75>":118,"<0x76>":119,"<0x77>":120,"<0x78>":121,"<0x79>":122,"<0x7A>":123,"<0x7B>":124,"<0x7C>":125,"<0x7D>":126,"<0x7E>":127,"<0x7F>":128,"<0x80>":129,"<0x81>":130,"<0x82>":131,"<0x83>":132,"<0x84>":133,"<0x85>":134,"<0x86>":135,"<0x87>":136,"<0x88>":137,"<0x89>":138,"<0x8A>":139,"<0x8B>":140,"<0x8C>":141,"<0x8D>":142,"<0x8E>":143,"<0x8F>":144,"<0x90>":145,"<0x91>":146,"<0x92>":147,"<0x93>":148,"<0x94>":149,"<0x95>":150,"<0x96>":151,"<0x97>":152,"<0x98>":153,"<0x99>":154,"<0x9A>":155,"<0x9B>":156,"<0x9C>":157,"<0x9D>":158,"<0x9E>":159,"<0x9F>":160,"<0xA0>":161,"<0xA1>":162,"<0xA2>":163,"<0xA3>":164,"<0xA4>":165,"<0xA5>":166,"<0xA6>":167,"<0xA7>":168,"<0xA8>":169,"<0xA9>":170,"<0xAA>":171,"<0xAB>":172,"<0xAC>":173,"<0xAD>":174,"<0xAE>":175,"<0xAF>":176,"<0xB0>":177,"<0xB1>":178,"<0xB2>":179,"<0xB3>":180,"<0xB4>":181,"<0xB5>":182,"<0xB6>":183,"<0xB7>":184,"<0xB8>":185,"<0xB9>":186,"<0xBA>":187,"<0xBB>":188,"<0xBC>":189,"<0xBD>":190,"<0xBE>":191,"<0xBF>":192,"<0xC0>":193,"<0xC1>":194,"<0xC2>":195,"<0xC3>":196,"<0xC4>":197,"<0xC5>":198,"<0xC6>":199,"<0xC7>":200,"<0xC8>":201,"<0xC9>":202,"<0xCA>":203,"<0xCB>":204,"<0xCC>":205,"<0xCD>":206,"<0xCE>":207,"<0xCF>":208,"<0xD0>":209,"<0xD1>":210,"<0xD2>":211,"<0xD3>":212,"<0xD4>":213,"<0xD5>":214,"<0xD6>":215,"<0xD7>":216,"<0xD8>":217,"<0xD9>":218,"<0xDA>":219,"<0xDB>":220,"<0xDC>":221,"<0xDD>":222,"<0xDE>":223,"<0xDF>":224,"<0xE0>":225,"<0xE1>":226,"<0xE2>":227,"<0xE3>":228,"<0xE4>":229,"<0xE5>":230,"<0xE6>":231,"<0xE7>":232,"<0xE8>":233,"<0xE9>":234,"<0xEA>":235,"<0xEB>":236,"<0xEC>":237,"<0xED>":238,"<0xEE>":239,"<0xEF>":240,"<0xF0>":241,"<0xF1>":242,"<0xF2>":243,"<0xF3>":244,"<0xF4>":245,"<0xF5>":246,"<0xF6>":247,"<0xF7>":248,"<0xF8>":249,"<0xF9>":250,"<0xFA>":251,"<0xFB>":252,"<0xFC>":253,"<0xFD>":254,"<0xFE>":255,"<0xFF>":256},"merges":[]}}'
  - id: bert-processing-c7b9ff
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the BertProcessing post-processor (type=absent)."
    impact: "ordinary text"
    stage: post_processor
    component: BertProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:BertProcessing", "post_processor:BertProcessing.type=absent"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"Sequence","processors":[{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},{"sep":["«é»",89],"cls":["<｜begin▁of▁text｜>",88]}]},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: roberta-processing-2aa99f
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other tokens, given the RobertaProcessing post-processor."
    impact: "other fields"
    stage: post_processor
    component: RobertaProcessing
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["post_processor:RobertaProcessing"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"RobertaProcessing","sep":["«é»",47],"cls":["<｜begin▁of▁text｜>",46],"trim_offsets":false,"add_prefix_space":false},"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x00>":1,"<0x01>":2,"<0x02>":3,"<0x03>":4,"<0x04>":5,"<0x05>":6,"<0x06>":7,"<0x07>":8,"<0x08>":9,"<0x09>":10,"<0x0A>":11,"<0x0B>":12,"<0x0C>":13,"<0x0D>":14,"<0x0E>":15,"<0x0F>":16,"<0x10>":17,"<0x11>":18,"<0x12>":19,"<0x13>":20,"<0x14>":21,"<0x15>":22,"<0x16>":23,"<0x17>":24,"<0x18>":25,"<0x19>":26,"<0x1A>":27,"<0x1B>":28,"<0x1C>":29,"<0x1D>":30,"<0x1E>":31,"<0x1F>":32,"<0x20>":33,"<0x21>":34,"<0x22>":35,"<0x23>":36,"<0x24>":37,"<0x25>":38,"<0x26>":39,"<0x27>":40,"<0x28>":41,"<0x29>":42,"<0x2A>":43,"<0x2B>":44,"<0x2C>":45,"<0x2D>":46,"<0x2E>":47,"<0x2F>":48,"<0x30>":49,"<0x31>":50,"<0x32>":51,"<0x33>":52,"<0x34>":53,"<0x35>":54,"<0x36>":55,"<0x37>":56,"<0x38>":57,"<0x39>":58,"<0x3A>":59,"<0x3B>":60,"<0x3C>":61,"<0x3D>":62,"<0x3E>":63,"<0x3F>":64,"<0x40>":65,"<0x41>":66,"<0x42>":67,"<0x43>":68,"<0x44>":69,"<0x45>":70,"<0x46>":71,"<0x47>":72,"<0x48>":73,"<0x49>":74,"<0x4A>":75,"<0x4B>":76,"<0x4C>":77,"<0x4D>":78,"<0x4E>":79,"<0x4F>":80,"<0x50>":81,"<0x51>":82,"<0x52>":83,"<0x53>":84,"<0x54>":85,"<0x55>":86,"<0x56>":87,"<0x57>":88,"<0x58>":89,"<0x59>":90,"<0x5A>":91,"<0x5B>":92,"<0x5C>":93,"<0x5D>":94,"<0x5E>":95,"<0x5F>":96,"<0x60>":97,"<0x61>":98,"<0x62>":99,"<0x63>":100,"<0x64>":101,"<0x65>":102,"<0x66>":103,"<0x67>":104,"<0x68>":105,"<0x69>":106,"<0x6A>":107,"<0x6B>":108,"<0x6C>":109,"<0x6D>":110,"<0x6E>":111,"<0x6F>":112,"<0x70>":113,"<0x71>":114,"<0x72>":115,"<0x73>":116,"<0x74>":117,"<0x75>":118,"<0x76>":119,"<0x77>":120,"<0x78>":121,"<0x79>":122,"<0x7A>":123,"<0x7B>":124,"<0x7C>":125,"<0x7D>":126,"<0x7E>":127,"<0x7F>":128,"<0x80>":129,"<0x81>":130,"<0x82>":131,"<0x83>":132,"<0x84>":133,"<0x85>":134,"<0x86>":135,"<0x87>":136,"<0x88>":137,"<0x89>":138,"<0x8A>":139,"<0x8B>":140,"<0x8C>":141,"<0x8D>":142,"<0x8E>":143,"<0x8F>":144,"<0x90>":145,"<0x91>":146,"<0x92>":147,"<0x93>":148,"<0x94>":149,"<0x95>":150,"<0x96>":151,"<0x97>":152,"<0x98>":153,"<0x99>":154,"<0x9A>":155,"<0x9B>":156,"<0x9C>":157,"<0x9D>":158,"<0x9E>":159,"<0x9F>":160,"<0xA0>":161,"<0xA1>":162,"<0xA2>":163,"<0xA3>":164,"<0xA4>":165,"<0xA5>":166,"<0xA6>":167,"<0xA7>":168,"<0xA8>":169,"<0xA9>":170,"<0xAA>":171,"<0xAB>":172,"<0xAC>":173,"<0xAD>":174,"<0xAE>":175,"<0xAF>":176,"<0xB0>":177,"<0xB1>":178,"<0xB2>":179,"<0xB3>":180,"<0xB4>":181,"<0xB5>":182,"<0xB6>":183,"<0xB7>":184,"<0xB8>":185,"<0xB9>":186,"<0xBA>":187,"<0xBB>":188,"<0xBC>":189,"<0xBD>":190,"<0xBE>":191,"<0xBF>":192,"<0xC0>":193,"<0xC1>":194,"<0xC2>":195,"<0xC3>":196,"<0xC4>":197,"<0xC5>":198,"<0xC6>":199,"<0xC7>":200,"<0xC8>":201,"<0xC9>":202,"<0xCA>":203,"<0xCB>":204,"<0xCC>":205,"<0xCD>":206,"<0xCE>":207,"<0xCF>":208,"<0xD0>":209,"<0xD1>":210,"<0xD2>":211,"<0xD3>":212,"<0xD4>":213,"<0xD5>":214,"<0xD6>":215,"<0xD7>":216,"<0xD8>":217,"<0xD9>":218,"<0xDA>":219,"<0xDB>":220,"<0xDC>":221,"<0xDD>":222,"<0xDE>":223,"<0xDF>":224,"<0xE0>":225,"<0xE1>":226,"<0xE2>":227,"<0xE3>":228,"<0xE4>":229,"<0xE5>":230,"<0xE6>":231,"<0xE7>":232,"<0xE8>":233,"<0xE9>":234,"<0xEA>":235,"<0xEB>":236,"<0xEC>":237,"<0xED>":238,"<0xEE>":239,"<0xEF>":240,"<0xF0>":241,"<0xF1>":242,"<0xF2>":243,"<0xF3>":244,"<0xF4>":245,"<0xF5>":246,"<0xF6>":247,"<0xF7>":248,"<0xF8>":249,"<0xF9>":250,"<0xFA>":251,"<0xFB>":252,"<0xFC>":253,"<0xFD>":254,"<0xFE>":255,"<0xFF>":256},"merges":[]}}'
  - id: roberta-processing-5a4acc
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the RobertaProcessing post-processor (add_prefix_space=absent) and a pair."
    impact: "ordinary text"
    stage: post_processor
    component: RobertaProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:RobertaProcessing",
      "post_processor:RobertaProcessing.add_prefix_space=absent", "request:pair"]
    request: {op: encode, text: "a", pair: "a"}
    tokenizer: '{"version":"1.0","post_processor":{"type":"RobertaProcessing","sep":["[SEP]",8],"cls":["[CLS]",7],"trim_offsets":false},"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"},"pre_tokenizer":null}'
  - id: roberta-processing-8e5596
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the RobertaProcessing post-processor (trim_offsets=absent) and a pair."
    impact: "ordinary text"
    stage: post_processor
    component: RobertaProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:RobertaProcessing",
      "post_processor:RobertaProcessing.trim_offsets=absent", "request:pair"]
    request: {op: encode, text: "a", pair: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"RobertaProcessing","sep":["<|im_end|>",26],"cls":["<|im_start|>",265],"add_prefix_space":false},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: template-processing-1201ed
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other type_ids, given the TemplateProcessing post-processor (type_id=above 1)."
    impact: "other fields"
    stage: post_processor
    component: TemplateProcessing
    field: type_ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:TemplateProcessing",
      "post_processor:TemplateProcessing.type_id=above 1"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":300}}],"pair":[{"Sequence":{"id":"A","type_id":0}},{"Sequence":{"id":"B","type_id":1}}],"special_tokens":{}},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: template-processing-58d6d0
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other tokens, given the TemplateProcessing post-processor."
    impact: "other fields"
    stage: post_processor
    component: TemplateProcessing
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["post_processor:TemplateProcessing"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":0}},{"SpecialToken":{"id":"</s>","type_id":0}}],"pair":[{"Sequence":{"id":"A","type_id":0}},{"Sequence":{"id":"B","type_id":0}}],"special_tokens":{"</s>":{"id":"</s>","ids":[57],"tokens":["</s>"]}}},"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x00>":1,"<0x01>":2,"<0x02>":3,"<0x03>":4,"<0x04>":5,"<0x05>":6,"<0x06>":7,"<0x07>":8,"<0x08>":9,"<0x09>":10,"<0x0A>":11,"<0x0B>":12,"<0x0C>":13,"<0x0D>":14,"<0x0E>":15,"<0x0F>":16,"<0x10>":17,"<0x11>":18,"<0x12>":19,"<0x13>":20,"<0x14>":21,"<0x15>":22,"<0x16>":23,"<0x17>":24,"<0x18>":25,"<0x19>":26,"<0x1A>":27,"<0x1B>":28,"<0x1C>":29,"<0x1D>":30,"<0x1E>":31,"<0x1F>":32,"<0x20>":33,"<0x21>":34,"<0x22>":35,"<0x23>":36,"<0x24>":37,"<0x25>":38,"<0x26>":39,"<0x27>":40,"<0x28>":41,"<0x29>":42,"<0x2A>":43,"<0x2B>":44,"<0x2C>":45,"<0x2D>":46,"<0x2E>":47,"<0x2F>":48,"<0x30>":49,"<0x31>":50,"<0x32>":51,"<0x33>":52,"<0x34>":53,"<0x35>":54,"<0x36>":55,"<0x37>":56,"<0x38>":57,"<0x39>":58,"<0x3A>":59,"<0x3B>":60,"<0x3C>":61,"<0x3D>":62,"<0x3E>":63,"<0x3F>":64,"<0x40>":65,"<0x41>":66,"<0x42>":67,"<0x43>":68,"<0x44>":69,"<0x45>":70,"<0x46>":71,"<0x47>":72,"<0x48>":73,"<0x49>":74,"<0x4A>":75,"<0x4B>":76,"<0x4C>":77,"<0x4D>":78,"<0x4E>":79,"<0x4F>":80,"<0x50>":81,"<0x51>":82,"<0x52>":83,"<0x53>":84,"<0x54>":85,"<0x55>":86,"<0x56>":87,"<0x57>":88,"<0x58>":89,"<0x59>":90,"<0x5A>":91,"<0x5B>":92,"<0x5C>":93,"<0x5D>":94,"<0x5E>":95,"<0x5F>":96,"<0x60>":97,"<0x61>":98,"<0x62>":99,"<0x63>":100,"<0x64>":101,"<0x65>":102,"<0x66>":103,"<0x67>":104,"<0x68>":105,"<0x69>":106,"<0x6A>":107,"<0x6B>":108,"<0x6C>":109,"<0x6D>":110,"<0x6E>":111,"<0x6F>":112,"<0x70>":113,"<0x71>":114,"<0x72>":115,"<0x73>":116,"<0x74>":117,"<0x75>":118,"<0x76>":119,"<0x77>":120,"<0x78>":121,"<0x79>":122,"<0x7A>":123,"<0x7B>":124,"<0x7C>":125,"<0x7D>":126,"<0x7E>":127,"<0x7F>":128,"<0x80>":129,"<0x81>":130,"<0x82>":131,"<0x83>":132,"<0x84>":133,"<0x85>":134,"<0x86>":135,"<0x87>":136,"<0x88>":137,"<0x89>":138,"<0x8A>":139,"<0x8B>":140,"<0x8C>":141,"<0x8D>":142,"<0x8E>":143,"<0x8F>":144,"<0x90>":145,"<0x91>":146,"<0x92>":147,"<0x93>":148,"<0x94>":149,"<0x95>":150,"<0x96>":151,"<0x97>":152,"<0x98>":153,"<0x99>":154,"<0x9A>":155,"<0x9B>":156,"<0x9C>":157,"<0x9D>":158,"<0x9E>":159,"<0x9F>":160,"<0xA0>":161,"<0xA1>":162,"<0xA2>":163,"<0xA3>":164,"<0xA4>":165,"<0xA5>":166,"<0xA6>":167,"<0xA7>":168,"<0xA8>":169,"<0xA9>":170,"<0xAA>":171,"<0xAB>":172,"<0xAC>":173,"<0xAD>":174,"<0xAE>":175,"<0xAF>":176,"<0xB0>":177,"<0xB1>":178,"<0xB2>":179,"<0xB3>":180,"<0xB4>":181,"<0xB5>":182,"<0xB6>":183,"<0xB7>":184,"<0xB8>":185,"<0xB9>":186,"<0xBA>":187,"<0xBB>":188,"<0xBC>":189,"<0xBD>":190,"<0xBE>":191,"<0xBF>":192,"<0xC0>":193,"<0xC1>":194,"<0xC2>":195,"<0xC3>":196,"<0xC4>":197,"<0xC5>":198,"<0xC6>":199,"<0xC7>":200,"<0xC8>":201,"<0xC9>":202,"<0xCA>":203,"<0xCB>":204,"<0xCC>":205,"<0xCD>":206,"<0xCE>":207,"<0xCF>":208,"<0xD0>":209,"<0xD1>":210,"<0xD2>":211,"<0xD3>":212,"<0xD4>":213,"<0xD5>":214,"<0xD6>":215,"<0xD7>":216,"<0xD8>":217,"<0xD9>":218,"<0xDA>":219,"<0xDB>":220,"<0xDC>":221,"<0xDD>":222,"<0xDE>":223,"<0xDF>":224,"<0xE0>":225,"<0xE1>":226,"<0xE2>":227,"<0xE3>":228,"<0xE4>":229,"<0xE5>":230,"<0xE6>":231,"<0xE7>":232,"<0xE8>":233,"<0xE9>":234,"<0xEA>":235,"<0xEB>":236,"<0xEC>":237,"<0xED>":238,"<0xEE>":239,"<0xEF>":240,"<0xF0>":241,"<0xF1>":242,"<0xF2>":243,"<0xF3>":244,"<0xF4>":245,"<0xF5>":246,"<0xF6>":247,"<0xF7>":248,"<0xF8>":249,"<0xF9>":250,"<0xFA>":251,"<0xFB>":252,"<0xFC>":253,"<0xFD>":254,"<0xFE>":255,"<0xFF>":256},"merges":[]}}'
  - id: template-processing-d90513
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other ids, given the TemplateProcessing post-processor (type=absent)."
    impact: "ordinary text"
    stage: post_processor
    component: TemplateProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:TemplateProcessing", "post_processor:TemplateProcessing.type=absent"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"Sequence","processors":[{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},{"single":[{"SpecialToken":{"id":"<|im_start|>","type_id":0}},{"Sequence":{"id":"A","type_id":0}}],"pair":[{"Sequence":{"id":"A","type_id":0}},{"Sequence":{"id":"B","type_id":1}}],"special_tokens":{"<|im_start|>":{"id":"<|im_start|>","ids":[1],"tokens":["<|im_start|>"]}}}]},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: decoder-6ec209
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other decoded text, given an added token (content=repeated, normalized=true) and any normalizer."
    impact: "ordinary text"
    stage: decoder
    component: ""
    field: text
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.content=repeated", "added_tokens.normalized=true",
      "normalizer:*"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"▁","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":false},{"id":1,"content":"▁","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":{"type":"ByteLevel"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: decoder-c4ff27
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other decoded text, given an added token (content=repeated, special=true)."
    impact: "ordinary text"
    stage: decoder
    component: ""
    field: text
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.content=repeated", "added_tokens.special=true"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":true},{"id":1,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: decoder-ca6da1
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other decoded text, given an added token (normalized=true, special=true) and any normalizer."
    impact: "loses text"
    stage: decoder
    component: ""
    field: text
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.normalized=true", "added_tokens.special=true",
      "normalizer:*"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"¨","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":true}],"normalizer":{"type":"NFKD"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-057415
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other decoded text, given the Replace decoder (pattern=empty)."
    impact: "loses text"
    stage: decoder
    component: Replace
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Replace", "decoder:Replace.pattern=empty"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","added_tokens":[],"normalizer":null,"post_processor":null,"decoder":{"type":"Replace","pattern":{"String":""},"content":"X"},"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: replace-16eaae
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other decoded text, given the Replace decoder ([:…:]) and a letter beyond ASCII."
    impact: "ordinary text"
    stage: decoder
    component: Replace
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Replace", "decoder:Replace.pattern=Regex", "decoder:Replace.pattern~[:…:]",
      'text:[^\P{L}\x00-\x7f]']
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Replace","pattern":{"Regex":"[[:alnum:]]"},"content":"Unknown"},"model":{"type":"WordLevel","vocab":{"[UNK]":0,"か":1},"unk_token":"[UNK]"}}'
  - id: replace-3fe1a9
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other decoded text, given the Replace decoder ([:…:]) and a character of [\xbf].'
    impact: "rare text"
    stage: decoder
    component: Replace
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Replace", "decoder:Replace.pattern=Regex", "decoder:Replace.pattern~[:…:]",
      'text:[\xbf]']
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Replace","pattern":{"Regex":"[[:punct:]]"},"content":"X"},"model":{"type":"WordLevel","vocab":{"[UNK]":0,"¿":1},"unk_token":"[UNK]"}}'
  - id: replace-747894
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other decoded text, given the Replace decoder ({n}?)."
    impact: "loses text"
    stage: decoder
    component: Replace
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Replace", "decoder:Replace.pattern=Regex", "decoder:Replace.pattern~{n}?"]
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Replace","pattern":{"Regex":"a{2}?"},"content":"a"},"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-837686
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers==1.0.0 gives other decoded text, given the Replace decoder ([:…:]) and a character of [\xab\u20ac\u3002\p{So}].'
    impact: "rare text"
    stage: decoder
    component: Replace
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Replace", "decoder:Replace.pattern=Regex", "decoder:Replace.pattern~[:…:]",
      'text:[\xab\u20ac\u3002\p{So}]']
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Replace","pattern":{"Regex":"[[:punct:]]"},"content":"X"},"model":{"type":"WordLevel","vocab":{"[UNK]":0,"😀":1},"unk_token":"[UNK]"}}'
  - id: replace-9628de
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other decoded text, given the ByteFallback decoder and the Replace decoder ([:…:])."
    impact: "ordinary text"
    stage: decoder
    component: Replace
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteFallback", "decoder:Replace", "decoder:Replace.pattern=Regex",
      "decoder:Replace.pattern~[:…:]"]
    request: {op: decode, ids: [2, 1, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Sequence","decoders":[{"type":"ByteFallback"},{"type":"Replace","pattern":{"Regex":"[[:alnum:]]"},"content":"Unknown"}]},"model":{"type":"WordLevel","vocab":{"[UNK]":0,"<0xB8>":1,"<0xE4>":2},"unk_token":"[UNK]"}}'
  - id: replace-9821dc
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other decoded text, given the Replace decoder (pattern=Regex) and any pre-tokenizer."
    impact: "loses text"
    stage: decoder
    component: Replace
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Replace", "decoder:Replace.pattern=Regex", "pre_tokenizer:*"]
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":{"type":"Replace","pattern":{"Regex":""},"content":"▁"},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"|":0},"merges":[]}}'
  - id: replace-c956fa
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers==1.0.0 gives other decoded text, given the Replace decoder ((?i, |)."
    impact: "ordinary text"
    stage: decoder
    component: Replace
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Replace", "decoder:Replace.pattern=Regex", "decoder:Replace.pattern~(?i",
      "decoder:Replace.pattern~|"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Replace","pattern":{"Regex":"a(?i)b|"},"content":"\\0$&"},"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: unknown-b841da
    target: tokenizers
    version: "1.0.0"
    reference: "tokenizers 0.23"
    reason: "1.0.0 is a rewrite, and does this another way than 0.23."
    summary: "tokenizers==1.0.0 gives other tokens, given the BPE model (end_of_word_suffix) and the ByteLevel pre-tokenizer."
    impact: "other fields"
    stage: unknown
    component: ""
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["model:BPE.end_of_word_suffix", "pre_tokenizer:ByteLevel"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":"▁","byte_fallback":false,"ignore_merges":false,"vocab":{"a▁":0,"[UNK]":1},"merges":[]}}'
