format: 1
differences:
  - id: bpe-500108
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the BPE model (vocab=holes)."
    impact: "gap in support"
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE", "model:BPE.vocab=holes",
      "message:model error: unsupported model type: Other"]
    request: {op: load}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"pre_tokenizer\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"unk_token\":\"<|endoftext|>\",\"fuse_unk\":false,\"byte_fallback\":false,\"ignore_merges\":false,\"vocab\":{\"a\":0,\"b\":1,\"c\":2,\"ʰ\":3,\">\":4,\"\u200a\":5,\"i\":6,\"n\":7,\"g\":8,\"▁\":9,\"\\n\":10,\"-\":11,\"1\":312,\"7\":313,\"\u1680\":314,\";\":315,\"'\":316,\"L\":317,\"\U000f0007\":318,\"\U000f0039\":319,\"\U000f0024\":320,\"\U000f003f\":321,\"\U000f002e\":322,\"\U000f001e\":323,\"\U000f001f\":324,\"\U000f0000\":325,\"\U000f0021\":326,\"\U000f000d\":327,\"\U000f0002\":328,\"\U000f0025\":329,\"\U000f001a\":330,\"\U000f0008\":331,\"\U000f0034\":332,\"\U000f003d\":333,\"\U000f0009\":334,\"\U000f000e\":335,\"\U000f0035\":336,\"\U000f001c\":337,\"\U000f000c\":338,\"\U000f0017\":339,\"\U000f003a\":340,\"\U000f0018\":341,\"\U000f0043\":342,\"\U000f0020\":343,\"\U000f002d\":344,\"\U000f0032\":345,\"\U000f0045\":346,\"\U000f0031\":347,\"\U000f0036\":348,\"\U000f003b\":349,\"\U000f0037\":350,\"\U000f000a\":351,\"\U000f001b\":352,\"\U000f0041\":353,\"\U000f003c\":354,\"\U000f002c\":355,\"\U000f0003\":356,\"\U000f001d\":357,\"\U000f002f\":358,\"\U000f0038\":359,\"\U000f0033\":360,\"\U000f000b\":361,\"\U000f0044\":362,\"\U000f0040\":363,\"\U000f0019\":364,\"\U000f0030\":365,\"\U000f0026\":366,\"\U000f000f\":367,\"\U000f003e\":368,\"\U000f0014\":369,\"Ġ\":370,\"Ã\":371,\"©\":372,\"\U000f002a\":373,\"\U000f0029\":374,\"\U000f002b\":375,\"Ċ\":376,\"Ń\":377,\"\U000f0028\":378,\"\U000f0016\":379,\"\U000f0047\":380,\"\U000f0042\":381,\"\U000f0046\":382,\"\U000f0005\":383,\"\U000f0023\":384,\"\U000f0004\":385,\",\":386,\"\U000f0006\":387,\"\U000f0015\":388,\"\U000f0001\":389,\"\U000f0022\":390,\"\U000f0027\":391,\"<|endoftext|>\":392,\"\U000f0012\":393,\"\U000f0010\":394,\"\U000f0013\":395,\"\U000f0011\":396},\"merges\":[],\"dropout\":null,\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null}}"
  - id: bpe-c9971b
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the BPE model (merges, type=absent)."
    impact: "gap in support"
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE", "model:BPE.merges", "model:BPE.type=absent",
      "message:model error: BPE model: merge token not in vocab: …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"vocab":{"?":0,"a":1},"unk_token":"?","merges":["a x"],"dropout":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false}}'
  - id: bpe-d02699
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the BPE model (unk_token=null)."
    impact: "gap in support"
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE", "model:BPE.unk_token=null",
      "message:model error: unsupported model type: Other"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{},"merges":[]}}'
  - id: bpe-e21f31
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the BPE model (merges)."
    impact: "gap in support"
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE", "model:BPE.merges", "message:model error: unsupported model type: Other"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"BPE","vocab":{"[UNK]":0},"merges":["#version: 0.2"],"unk_token":"[UNK]","dropout":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false}}'
  - id: bpedecoder-c29201
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the BPEDecoder decoder."
    impact: "gap in support"
    stage: load
    component: BPEDecoder
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:BPEDecoder", "message:decoder error: unsupported decoder type: BPEDecoder"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"BPEDecoder","suffix":"@"},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: bert-normalizer-226b1d
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the BertNormalizer normalizer."
    impact: "gap in support"
    stage: load
    component: BertNormalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:BertNormalizer",
      "message:normalizer error: unsupported normalizer type: BertNormalizer"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: bert-pre-tokenizer-304288
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the BertPreTokenizer pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: BertPreTokenizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:BertPreTokenizer",
      "message:pre-tokenizer error: unsupported pre-tokenizer type: BertPreTokenizer"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"BertPreTokenizer"},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: bert-processing-e4c83e
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the BertProcessing post-processor."
    impact: "gap in support"
    stage: load
    component: BertProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:BertProcessing",
      "message:post-processor error: unsupported post-processor type: BertProcessing"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"BertProcessing","sep":["[SEP]",8],"cls":["[CLS]",7]},"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0},"merges":[]}}'
  - id: byte-level-44535f
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the ByteLevel normalizer."
    impact: "gap in support"
    stage: load
    component: ByteLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:ByteLevel",
      "message:normalizer error: unsupported normalizer type: ByteLevel"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"ByteLevel"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: ctc-2b7bf6
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the CTC decoder."
    impact: "gap in support"
    stage: load
    component: CTC
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:CTC", "message:decoder error: unsupported decoder type: CTC"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"CTC","pad_token":"_","word_delimiter_token":"/","cleanup":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: char-delimiter-split-da4c2e
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the CharDelimiterSplit pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: CharDelimiterSplit
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:CharDelimiterSplit",
      "message:pre-tokenizer error: unsupported pre-tokenizer type: CharDelimiterSplit"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"CharDelimiterSplit","delimiter":"▁"},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: fixed-length-bcfdfd
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the FixedLength pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: FixedLength
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:FixedLength",
      "message:pre-tokenizer error: unsupported pre-tokenizer type: FixedLength"]
    request: {op: load}
    tokenizer: '{"version":"1.0","pre_tokenizer":{"type":"FixedLength"},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: metaspace-03997d
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the Metaspace decoder."
    impact: "gap in support"
    stage: load
    component: Metaspace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:Metaspace", "message:decoder error: unsupported decoder type: Metaspace"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Metaspace","replacement":"▁","prepend_scheme":"never","split":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: metaspace-23fde2
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the Metaspace pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: Metaspace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Metaspace",
      "message:pre-tokenizer error: unsupported pre-tokenizer type: Metaspace"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Metaspace","replacement":"▁","prepend_scheme":"never","split":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: nfd-2f2b07
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the NFD normalizer."
    impact: "gap in support"
    stage: load
    component: NFD
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:NFD", "message:normalizer error: unsupported normalizer type: NFD"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFD"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: nfkc-644f7c
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the NFKC normalizer."
    impact: "gap in support"
    stage: load
    component: NFKC
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:NFKC", "message:normalizer error: unsupported normalizer type: NFKC"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFKC"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: nfkd-c29659
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the NFKD normalizer."
    impact: "gap in support"
    stage: load
    component: NFKD
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:NFKD", "message:normalizer error: unsupported normalizer type: NFKD"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFKD"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: nmt-dc39e9
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the Nmt normalizer."
    impact: "gap in support"
    stage: load
    component: Nmt
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Nmt", "message:normalizer error: unsupported normalizer type: Nmt"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Nmt"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: precompiled-a1b1c3
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the Precompiled normalizer."
    impact: "gap in support"
    stage: load
    component: Precompiled
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Precompiled",
      "message:normalizer error: unsupported normalizer type: Precompiled"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQ0AAAAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: punctuation-967bac
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the Punctuation pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: Punctuation
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Punctuation",
      "message:pre-tokenizer error: unsupported pre-tokenizer type: Punctuation"]
    request: {op: load}
    tokenizer: '{"version":"1.0","pre_tokenizer":{"type":"Punctuation","behavior":"Isolated"},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: roberta-processing-4d0300
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the RobertaProcessing post-processor."
    impact: "gap in support"
    stage: load
    component: RobertaProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:RobertaProcessing",
      "message:post-processor error: unsupported post-processor type: RobertaProcessing"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"RobertaProcessing","sep":["</s>",8],"cls":["<s>",7],"trim_offsets":false,"add_prefix_space":false},"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0},"merges":[]}}'
  - id: split-22bec3
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'fastokens refuses a file that the reference takes, given the Split pre-tokenizer (\X).'
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\X',
      'message:pre-tokenizer error: regex error: Parsing error at position …: Invalid escape: \X']
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\X"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-2e42d6
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'fastokens refuses a file that the reference takes, given the Split pre-tokenizer (\R).'
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\R',
      'message:pre-tokenizer error: regex error: Parsing error at position …: Invalid escape: \R']
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\R"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-43c779
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'fastokens refuses a file that the reference takes, given the Split pre-tokenizer (\p{^N}).'
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\p{^N}',
      "message:pre-tokenizer error: regex error: Error compiling regex: Regex error: error parsing pattern …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\p{^N}"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: strip-9b449d
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the Strip normalizer."
    impact: "gap in support"
    stage: load
    component: Strip
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Strip", "message:normalizer error: unsupported normalizer type: Strip"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Strip","strip_left":false,"strip_right":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: strip-accents-88e5ba
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the StripAccents normalizer."
    impact: "gap in support"
    stage: load
    component: StripAccents
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:StripAccents",
      "message:normalizer error: unsupported normalizer type: StripAccents"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"StripAccents"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: unicode-scripts-e0926a
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the UnicodeScripts pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: UnicodeScripts
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:UnicodeScripts",
      "message:pre-tokenizer error: unsupported pre-tokenizer type: UnicodeScripts"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"UnicodeScripts"},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: unigram-0058d6
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the Unigram model."
    impact: "gap in support"
    stage: load
    component: Unigram
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:Unigram", "message:model error: unsupported model type: Unigram"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_id":0,"vocab":[["<unk>",0.0]],"type":"Unigram","byte_fallback":false}}'
  - id: unigram-666862
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the Unigram model (type=absent)."
    impact: "gap in support"
    stage: load
    component: Unigram
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:Unigram", "model:Unigram.type=absent",
      "message:model error: unsupported model type: Other"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_id":0,"vocab":[["<unk>",0.0]],"byte_fallback":false}}'
  - id: whitespace-b8c5df
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the Whitespace pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: Whitespace
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Whitespace",
      "message:pre-tokenizer error: unsupported pre-tokenizer type: Whitespace"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Whitespace"},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: whitespace-split-8621de
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the WhitespaceSplit pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: WhitespaceSplit
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:WhitespaceSplit",
      "message:pre-tokenizer error: unsupported pre-tokenizer type: WhitespaceSplit"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"WhitespaceSplit"},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: word-level-5ae658
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the WordLevel model."
    impact: "gap in support"
    stage: load
    component: WordLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:WordLevel", "message:model error: unsupported model type: WordLevel"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"<unk>":0},"unk_token":"<unk>"}}'
  - id: word-level-8958a3
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the WordLevel model (type=absent)."
    impact: "gap in support"
    stage: load
    component: WordLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:WordLevel", "model:WordLevel.type=absent",
      "message:model error: unsupported model type: Other"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"unk_token":"?","vocab":{"?":0}}}'
  - id: word-piece-01f31d
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the WordPiece decoder."
    impact: "gap in support"
    stage: load
    component: WordPiece
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:WordPiece", "message:decoder error: unsupported decoder type: WordPiece"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"WordPiece","prefix":"##","cleanup":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: word-piece-636b7e
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the WordPiece model (type=absent)."
    impact: "gap in support"
    stage: load
    component: WordPiece
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:WordPiece", "model:WordPiece.type=absent",
      "message:model error: unsupported model type: Other"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0}}}'
  - id: word-piece-d37ca3
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the WordPiece model."
    impact: "gap in support"
    stage: load
    component: WordPiece
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:WordPiece", "message:model error: unsupported model type: WordPiece"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{"[UNK]":0}}}'
  - id: added-tokens-3f7f30
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given an added token (content=repeated)."
    impact: "gap in support"
    stage: load
    component: added_tokens
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["added_tokens", "added_tokens.content=repeated",
      "message:model error: error building added-tokens DAAC: DuplicatePatternError: …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"x","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false},{"id":1,"content":"x","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: added-tokens-5e8918
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given an added token (content=empty)."
    impact: "gap in support"
    stage: load
    component: added_tokens
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["added_tokens", "added_tokens.content=empty",
      "message:model error: error building added-tokens DAAC: InvalidArgumentError: pattern.len() must be >= …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":2,"content":"","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: decoder-28b302
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "fastokens takes a file that the reference refuses, given any decoder."
    impact: lenient
    stage: load
    component: decoder
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["decoder:*",
      "message:data did not match any variant of untagged enum PyDecoderWrapper"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"use_regex":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: decoder-3dd675
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given any decoder."
    impact: "gap in support"
    stage: load
    component: decoder
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:*", "message:decoder error: unsupported decoder type: unknown"]
    request: {op: load}
    tokenizer: '{"version":"1.0","decoder":{"suffix":"a"},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: model-927d35
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "fastokens takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:data did not match any variant of untagged enum MergeType"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"BPE","vocab":{"[UNK]":3,"a":0,"b":1,"ab":2},"merges":["a b",["a","b"]],"dropout":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"unk_token":"[UNK]"}}'
  - id: model-97d324
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "fastokens takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:Merges text file invalid at line …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"<unk>":0,"o":1," ":2,"o ":3},"merges":["o  "]}}'
  - id: model-f94796
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "fastokens takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:Missing vocab/merges"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"BPE","vocab":{"[UNK]":0},"dropout":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"unk_token":"[UNK]"}}'
  - id: normalizer-86bf0e
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given any normalizer."
    impact: "gap in support"
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:*", "message:normalizer error: unsupported normalizer type: unknown"]
    request: {op: load}
    tokenizer: '{"version":"1.0","normalizer":{"strip_left":false,"strip_right":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: post-processor-1253d9
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given any post-processor."
    impact: "gap in support"
    stage: load
    component: post_processor
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:*",
      "message:post-processor error: unsupported post-processor type: unknown"]
    request: {op: load}
    tokenizer: '{"version":"1.0","post_processor":{"sep":["[SEP]",8],"cls":["[CLS]",7]},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: unknown-ad9200
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "fastokens refuses a file that the reference takes, given the unknown normalizer."
    impact: "gap in support"
    stage: load
    component: unknown
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:unknown", "message:normalizer error: unsupported normalizer type: Nope"]
    request: {op: load}
    tokenizer: '{"version":"1.0","normalizer":{"type":"Nope","strip_left":true,"strip_right":true},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: added-tokens-0307d6
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other ids, given an added token (content=part of another, normalized=true)."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.content=part of another",
      "added_tokens.normalized=true"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"aa","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":false},{"id":2,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0},"merges":[]}}'
  - id: added-tokens-6a9ed1
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other vocabulary answers, given an added token (normalized=true) and any normalizer."
    impact: "other fields"
    stage: added_tokens
    component: added_tokens
    field: token
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.normalized=true", "normalizer:*"]
    request: {op: id_to_token, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"X","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":false}],"normalizer":{"type":"Lowercase"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0},"merges":[]}}'
  - id: added-tokens-7ef60a
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other vocabulary answers, given an added token (id=wrong)."
    impact: "other fields"
    stage: added_tokens
    component: added_tokens
    field: id
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.id=wrong"]
    request: {op: token_to_id, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":65,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: added-tokens-887be4
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other ids, given an added token (lstrip=true, rstrip=true) and whitespace."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.lstrip=true", "added_tokens.rstrip=true", 'text:[\s]']
    request: {op: encode, text: "  "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":" ","single_word":false,"lstrip":true,"rstrip":true,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: added-tokens-a94425
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other ids, given an added token (id=wrong)."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.id=wrong"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":2,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0},"merges":[]}}'
  - id: byte-level-3a1da5
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens refuses a request that the reference takes, given the ByteLevel pre-tokenizer (use_regex=true)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: ByteLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:ByteLevel", "pre_tokenizer:ByteLevel.use_regex=true",
      "message:model error: byte …x… has no token in vocabulary"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":true},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-61697b
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'fastokens gives other ids, given the Split pre-tokenizer (behavior=Removed, ^), a character of [#] and a character of [\x0a].'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.behavior=Removed",
      "pre_tokenizer:Split.pattern=Regex", "pre_tokenizer:Split.pattern~^", "text:[#]",
      'text:[\x0a]']
    request: {op: encode, text: "\n#"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"^#"},"behavior":"Removed","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"<unk>":0},"merges":[]}}'
  - id: bpe-7dbc67
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'fastokens gives other ids, given the BPE model (byte_fallback=true), a character of [K], a character of [N], a character of [U], a character of [\[] and a character of [\]].'
    impact: "rare text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.byte_fallback=true", "text:[K]", "text:[N]", "text:[U]",
      'text:[\[]', 'text:[\]]']
    request: {op: encode, text: "[UNK]"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x4B>":1,"<0x4E>":2,"<0x55>":3,"<0x5B>":4,"<0x5D>":5},"merges":[]}}'
  - id: bpe-8b40cf
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other ids, given the BPE model (fuse_unk=true), any pre-tokenizer and the unknown token."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE.fuse_unk=true", "pre_tokenizer:*", "answer:unknown"]
    request: {op: encode, text: "\na"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"^"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":true,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: bpe-a8f477
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other ids, given the BPE model (merges)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.merges"]
    request: {op: encode, text: "ba"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0,"a":1,"?a":2},"merges":[["?","a"]]}}'
  - id: bpe-ab55cc
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other ids, given the BPE model (byte_fallback=true) and the unknown token."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.byte_fallback=true", "answer:unknown"]
    request: {op: encode, text: "ba"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"?":0,"<0x61>":1},"merges":[]}}'
  - id: bpe-bdb7f3
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other ids, given the BPE model (byte_fallback=true), a character of [<] and a character of [>]."
    impact: "rare text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.byte_fallback=true", "text:[<]", "text:[>]"]
    request: {op: encode, text: "<unk>"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0x3C>":1,"<0x3E>":2,"<0x6B>":3,"<0x6E>":4,"<0x75>":5},"merges":[],"continuing_subword_prefix":null,"end_of_word_suffix":null,"ignore_merges":false}}'
  - id: bpe-ca5015
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other ids, given the BPE model (byte_fallback=true, end_of_word_suffix) and any pre-tokenizer."
    impact: "loses text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE.byte_fallback=true", "model:BPE.end_of_word_suffix", "pre_tokenizer:*"]
    request: {op: encode, text: "\na"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"^"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0x0A>":1,"<0x61>":2,"<0x7C>":3},"merges":[],"end_of_word_suffix":"|","continuing_subword_prefix":null,"ignore_merges":false}}'
  - id: bpe-d8e3b5
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other ids, given the BPE model (merges, unk_token=null)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.merges", "model:BPE.unk_token=null"]
    request: {op: encode, text: "acb"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"a":0,"b":1,"ab":2},"merges":[["a","b"]]}}'
  - id: bpe-e51b0c
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other ids, given the BPE model (vocab=unmerged) and the unknown token."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.vocab=unmerged", "answer:unknown"]
    request: {op: encode, text: "aaaaa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"aaaaa":0},"merges":[]}}'
  - id: bpe-e98801
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other ids, given the BPE model (vocab=unused bytes) and the unknown token."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.vocab=unused bytes", "answer:unknown"]
    request: {op: encode, text: "<0x61>"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0,"<0x61>":1},"merges":[]}}'
  - id: bpe-ee3062
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other ids, given the BPE model (unk_token=null, vocab=unmerged)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null", "model:BPE.vocab=unmerged"]
    request: {op: encode, text: "aaaaa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"aaaaa":0},"merges":[]}}'
  - id: bpe-efeba0
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other ids, given the BPE model (byte_fallback=true) and any normalizer."
    impact: "loses text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE.byte_fallback=true", "normalizer:*"]
    request: {op: encode, text: "\na"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":"^"},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0x0A>":1,"<0x24>":2,"<0x31>":3,"<0x61>":4},"merges":[],"end_of_word_suffix":null,"continuing_subword_prefix":null,"ignore_merges":false}}'
  - id: truncation-5f85c0
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "fastokens takes a request that the reference refuses, given truncation (stride) and enable_truncation."
    impact: lenient
    stage: truncation
    component: truncation
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["request:truncation", "truncation", "truncation.stride",
      "message:tokenizer stride set to …, which is greater than or equal to its effective max length of … (= … orig"]
    request: {op: encode, text: "a", truncation: {max_length: 1, stride: 2}}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0},"merges":[]}}'
  - id: truncation-e65304
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "fastokens takes a request that the reference refuses, given truncation (strategy=OnlySecond)."
    impact: lenient
    stage: truncation
    component: truncation
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["truncation", "truncation.strategy=OnlySecond",
      "message:Truncation error: Second sequence not provided"]
    request: {op: encode, text: "aaaaa"}
    tokenizer: '{"version":"1.0","truncation":{"direction":"Right","max_length":1,"strategy":"OnlySecond","stride":0},"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":1,"aaaaa":0},"merges":[]}}'
  - id: template-processing-468a1b
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other ids, given the TemplateProcessing post-processor and add_special_tokens=false."
    impact: "ordinary text"
    stage: post_processor
    component: TemplateProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:TemplateProcessing", "request:add_special_tokens=false"]
    request: {op: encode, text: "a", add_special_tokens: false}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"TemplateProcessing","single":[],"pair":[{"Sequence":{"id":"A","type_id":0}},{"Sequence":{"id":"B","type_id":1}},{"Sequence":{"id":"A","type_id":0}}],"special_tokens":{}},"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: template-processing-69fca7
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other type_ids, given the TemplateProcessing post-processor and add_special_tokens=false."
    impact: "other fields"
    stage: post_processor
    component: TemplateProcessing
    field: type_ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:TemplateProcessing", "request:add_special_tokens=false"]
    request: {op: encode, text: "a", add_special_tokens: false}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":1}}],"pair":[{"Sequence":{"id":"A","type_id":0}},{"Sequence":{"id":"B","type_id":1}}],"special_tokens":{}},"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1},"merges":[]}}'
  - id: decoder-798c19
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other decoded text, given an added token (normalized=true) and any normalizer."
    impact: "loses text"
    stage: decoder
    component: ""
    field: text
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.normalized=true", "normalizer:*"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"<s>","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":false}],"normalizer":{"type":"Prepend","prepend":"▁"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0},"merges":[]}}'
  - id: decoder-9707c1
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other decoded text, given an added token (id=wrong)."
    impact: "ordinary text"
    stage: decoder
    component: ""
    field: text
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.id=wrong"]
    request: {op: decode, ids: [65]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":65,"content":"@","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x00>":1,"<0x01>":2,"<0x02>":3,"<0x03>":4,"<0x04>":5,"<0x05>":6,"<0x06>":7,"<0x07>":8,"<0x08>":9,"<0x09>":10,"<0x0A>":11,"<0x0B>":12,"<0x0C>":13,"<0x0D>":14,"<0x0E>":15,"<0x0F>":16,"<0x10>":17,"<0x11>":18,"<0x12>":19,"<0x13>":20,"<0x14>":21,"<0x15>":22,"<0x16>":23,"<0x17>":24,"<0x18>":25,"<0x19>":26,"<0x1A>":27,"<0x1B>":28,"<0x1C>":29,"<0x1D>":30,"<0x1E>":31,"<0x1F>":32,"<0x20>":33,"<0x21>":34,"<0x22>":35,"<0x23>":36,"<0x24>":37,"<0x25>":38,"<0x26>":39,"<0x27>":40,"<0x28>":41,"<0x29>":42,"<0x2A>":43,"<0x2B>":44,"<0x2C>":45,"<0x2D>":46,"<0x2E>":47,"<0x2F>":48,"<0x30>":49,"<0x31>":50,"<0x32>":51,"<0x33>":52,"<0x34>":53,"<0x35>":54,"<0x36>":55,"<0x37>":56,"<0x38>":57,"<0x39>":58,"<0x3A>":59,"<0x3B>":60,"<0x3C>":61,"<0x3D>":62,"<0x3E>":63,"<0x3F>":64,"<0x40>":65},"merges":[]}}'
  - id: decoder-e7a524
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other decoded text, given a file without a decoder."
    impact: "loses text"
    stage: decoder
    component: ""
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:none"]
    request: {op: decode, ids: [0, 0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: byte-fallback-82d2d6
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens gives other decoded text, given the ByteFallback decoder."
    impact: "ordinary text"
    stage: decoder
    component: ByteFallback
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteFallback"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteFallback"},"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":true,"ignore_merges":false,"vocab":{"<unk>":0,"<0x+A>":1},"merges":[]}}'
  - id: unknown-6d08d2
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens refuses a request that the reference takes, given the BPE model (byte_fallback=true), the ByteLevel pre-tokenizer (use_regex=true) and one of 13 code points."
    impact: "rare text"
    stage: unknown
    component: ""
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE.byte_fallback=true", "pre_tokenizer:ByteLevel",
      "pre_tokenizer:ByteLevel.use_regex=true", "text:listed",
      "message:model error: byte …xea has no token in vocabulary"]
    code_points: ["U+AA81", "U+AA88", "U+AA8E", "U+AAA3", "U+AAAA", "U+AC01..U+AC08"]
    request: {op: encode, text: "각"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":true},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0xA3>":1,"<0xAA>":2,"<0xB0>":3,"<0xC2>":4,"<0xC3>":5,"<0xC4>":6},"merges":[]}}'
  - id: unknown-f64da2
    target: fastokens
    version: "0.3.5"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "fastokens refuses a request that the reference takes, given the BPE model (byte_fallback=true), the ByteLevel pre-tokenizer (use_regex=true) and one of 12 code points."
    impact: "rare text"
    stage: unknown
    component: ""
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE.byte_fallback=true", "pre_tokenizer:ByteLevel",
      "pre_tokenizer:ByteLevel.use_regex=true", "text:listed",
      "message:model error: byte …xf… has no token in vocabulary"]
    code_points: ["U+1F000", "U+1F00E", "U+1F018", "U+1F01F", "U+1F380", "U+1F38E", "U+1F398",
      "U+1F39F", "U+1F600", "U+1F7C0", "U+1F7CE", "U+1F7D8"]
    request: {op: encode, text: "😀"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":true},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x81>":1,"<0xA2>":2,"<0xB0>":3,"<0xBA>":4,"<0xC3>":5,"<0xC4>":6,"<0xC5>":7},"merges":[]}}'
