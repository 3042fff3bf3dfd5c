format: 1
differences:
  - id: load-15464e
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers.js refuses a file that the reference takes, whatever the file holds."
    impact: "gap in support"
    stage: load
    component: ""
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["message:Tokenizer must contain a … property"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: bert-processing-072d44
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers.js refuses a file that the reference takes, given the BertProcessing post-processor."
    impact: "gap in support"
    stage: load
    component: BertProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:BertProcessing", "message:Unknown PostProcessor type: null"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":null,"sep":["[SEP]",92],"cls":["[CLS]",91]},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: byte-level-78ad2a
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers.js refuses a file that the reference takes, given the ByteLevel normalizer."
    impact: "gap in support"
    stage: load
    component: ByteLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:ByteLevel", "message:Unknown Normalizer type: ByteLevel"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"ByteLevel"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: char-delimiter-split-38c2be
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers.js refuses a file that the reference takes, given the CharDelimiterSplit pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: CharDelimiterSplit
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:CharDelimiterSplit",
      "message:Unknown PreTokenizer type: CharDelimiterSplit"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"CharDelimiterSplit","delimiter":"▁"},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: nmt-89ab77
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers.js refuses a file that the reference takes, given the Nmt normalizer."
    impact: "gap in support"
    stage: load
    component: Nmt
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:Nmt", "message:Unknown Normalizer type: Nmt"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Nmt"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: split-5d6b4b
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js refuses a file that the reference takes, given the Split pre-tokenizer ((?x)."
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?x",
      "message:Invalid regular expression: /(?x) a b # c/gu: Invalid group"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"(?x) a b # c"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-6c385f
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js refuses a file that the reference takes, given the Split pre-tokenizer (\R).'
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\R',
      'message:Invalid regular expression: /\R/gu: Invalid escape']
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\R"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-71c8b5
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js refuses a file that the reference takes, given the Split pre-tokenizer (\P{L}, \p{^N}).'
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\P{L}', 'pre_tokenizer:Split.pattern~\p{^N}',
      'message:Invalid regular expression: /\P…/gu: Invalid property name']
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\P{L}\\p{^N}"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-757c44
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js refuses a file that the reference takes, given the Split pre-tokenizer (\p{^N}).'
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\p{^N}',
      'message:Invalid regular expression: /a\p…/gu: Invalid property name']
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"a\\p{^N}"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-76c924
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js refuses a file that the reference takes, given the Split pre-tokenizer ((?i)."
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?i",
      "message:Invalid regular expression: /a(?i)bc/gu: Invalid group"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"a(?i)bc"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-81a583
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js refuses a file that the reference takes, given the Split pre-tokenizer ((?i)."
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?i",
      "message:Invalid regular expression: /(?i)k/gu: Invalid group"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"(?i)k"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-81b2e9
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js refuses a file that the reference takes, given the Split pre-tokenizer (\p).'
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\p',
      'message:Invalid regular expression: /\pL/gu: Invalid property name']
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\pL"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-83e5a0
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js refuses a file that the reference takes, given the Split pre-tokenizer (\U).'
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\U',
      'message:Invalid regular expression: /\U…F…/gu: Invalid escape']
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\U1F6"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-b4c139
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js refuses a file that the reference takes, given the Split pre-tokenizer ((?i, |)."
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?i", "pre_tokenizer:Split.pattern~|",
      "message:Invalid regular expression: /a(?i)b|c/gu: Invalid group"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"a(?i)b|c"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-b9f425
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js refuses a file that the reference takes, given the Split pre-tokenizer (+, ?+, ??, [^, \p{Punct}, ^, |).'
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~+", "pre_tokenizer:Split.pattern~?+",
      "pre_tokenizer:Split.pattern~??", "pre_tokenizer:Split.pattern~[^",
      'pre_tokenizer:Split.pattern~\p{Punct}', "pre_tokenizer:Split.pattern~^",
      "pre_tokenizer:Split.pattern~|",
      'message:Invalid regular expression: /(?:(?<!…)|(?<=\n))…+(?:(?!(?:(?=(?:…|…))…))…)?|中+ ??|-\p…+/gu: Invalid ']
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"^[a]+[^a[0]]?+|中+ ??|-\\p{Punct}+"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: split-d31e73
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js refuses a file that the reference takes, given the Split pre-tokenizer (\X).'
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\X',
      'message:Invalid regular expression: /\X/gu: Invalid escape']
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\X"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-d565f9
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js refuses a file that the reference takes, given the Split pre-tokenizer ((?i, \p{Lu}).'
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?i", 'pre_tokenizer:Split.pattern~\p{Lu}',
      'message:Invalid regular expression: /(?i)\p…/gu: Invalid group']
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"(?i)\\p{Lu}"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-d5a821
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js refuses a file that the reference takes, given the Split pre-tokenizer ((?m, .)."
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?m", "pre_tokenizer:Split.pattern~.",
      "message:Invalid regular expression: /(?m:a…b)/gu: Invalid group"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"(?m:a.b)"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-dd327e
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js refuses a file that the reference takes, given the Split pre-tokenizer ((?i)."
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?i",
      "message:Invalid regular expression: /(?i)a/gu: Invalid group"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"(?i)a"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: split-e8c453
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js refuses a file that the reference takes, given the Split pre-tokenizer ((?m)."
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?m",
      "message:Invalid regular expression: /(?m:aab)/gu: Invalid group"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"(?m:aab)"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: unicode-scripts-265962
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers.js refuses a file that the reference takes, given the UnicodeScripts pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: UnicodeScripts
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:UnicodeScripts", "message:Unknown PreTokenizer type: UnicodeScripts"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"UnicodeScripts"},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: word-piece-6f38de
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers.js refuses a file that the reference takes, given the WordPiece decoder."
    impact: "gap in support"
    stage: load
    component: WordPiece
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["decoder:WordPiece", "message:Unknown Decoder type: …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":0,"prefix":"##","cleanup":false},"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: decoder-dcb402
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers.js takes a file that the reference refuses, given any decoder."
    impact: lenient
    stage: load
    component: decoder
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["decoder:*",
      "message:data did not match any variant of untagged enum PyDecoderWrapper"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"use_regex":false},"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: model-0a6054
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers.js takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:Merges text file invalid at line …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"<unk>":0},"merges":["o  "]}}'
  - id: model-0cc10d
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers.js takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:Token … out of vocabulary"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"vocab":{"<unk>":0,"(+''.":1,")(+''.*":2,"6(+''.*":3,"▁)(+''.6(+''.D(+''.C(+''.)(+''.6(+''.D(+''.C":4,"▁)(+''.6(+''.D(+''.C(+''.)(+''.6(+''.D(+''.C(+''.":5},"merges":[")(+''.* 6(+''.*","▁)(+''.6(+''.D(+''.C(+''.)(+''.6(+''.D(+''.C (+''."],"ignore_merges":false}}'
  - id: model-2cacc4
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers.js takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:invalid value: integer …, expected u…"]
    request: {op: load}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"BPE\",\"dropout\":null,\"unk_token\":\"[UNK]\",\"continuing_subword_prefix\":null,\"end_of_word_suffix\":null,\"fuse_unk\":false,\"byte_fallback\":false,\"ignore_merges\":false,\"vocab\":{\"[UNK]\":4294967297,\"\U000f0004\":0,\"\U000f0007\":1,\"\U000f0005\":2,\"\U000f0008\":3,\"\U000f0006\":4,\"!\":5,\"\\\"\":6,\"#\":7,\"$\":8,\"%\":9,\"&\":10,\"'\":11,\"(\":12,\")\":13,\"*\":14,\"+\":15,\",\":16,\"-\":17,\".\":18,\"/\":19,\"0\":20,\"1\":21,\"2\":22,\"3\":23,\"4\":24,\"5\":25,\"6\":26,\"7\":27,\"8\":28,\"9\":29,\":\":30,\";\":31,\"<\":32,\"=\":33,\">\":34,\"?\":35,\"@\":36,\"A\":37,\"B\":38,\"C\":39,\"D\":40,\"E\":41,\"F\":42,\"G\":43,\"H\":44,\"I\":45,\"J\":46,\"K\":47,\"L\":48,\"M\":49,\"N\":50,\"O\":51,\"P\":52,\"Q\":53,\"R\":54,\"S\":55,\"T\":56,\"U\":57,\"V\":58,\"W\":59,\"X\":60,\"Y\":61,\"Z\":62,\"[\":63,\"\\\\\":64,\"]\":65,\"^\":66,\"_\":67,\"`\":68,\"a\":69,\"b\":70,\"c\":71,\"d\":72,\"e\":73,\"f\":74,\"g\":75,\"h\":76,\"i\":77,\"j\":78,\"k\":79,\"l\":80,\"m\":81,\"n\":82,\"o\":83,\"p\":84,\"q\":85,\"r\":86,\"s\":87,\"t\":88,\"u\":89,\"v\":90,\"w\":91,\"x\":92,\"y\":93,\"z\":94,\"{\":95,\"|\":96,\"}\":97,\"~\":98,\"¡\":99,\"¢\":100,\"£\":101,\"¤\":102,\"¥\":103,\"¦\":104,\"§\":105,\"¨\":106,\"©\":107,\"ª\":108,\"«\":109,\"¬\":110,\"®\":111,\"¯\":112,\"°\":113,\"±\":114,\"²\":115,\"³\":116,\"´\":117,\"µ\":118,\"¶\":119,\"·\":120,\"¸\":121,\"¹\":122,\"º\":123,\"»\":124,\"¼\":125,\"½\":126,\"¾\":127,\"¿\":128,\"À\":129,\"Á\":130,\"Â\":131,\"Ã\":132,\"Ä\":133,\"Å\":134,\"Æ\":135,\"Ç\":136,\"È\":137,\"É\":138,\"Ê\":139,\"Ë\":140,\"Ì\":141,\"Í\":142,\"Î\":143,\"Ï\":144,\"Ð\":145,\"Ñ\":146,\"Ò\":147,\"Ó\":148,\"Ô\":149,\"Õ\":150,\"Ö\":151,\"×\":152,\"Ø\":153,\"Ù\":154,\"Ú\":155,\"Û\":156,\"Ü\":157,\"Ý\":158,\"Þ\":159,\"ß\":160,\"à\":161,\"á\":162,\"â\":163,\"ã\":164,\"ä\":165,\"å\":166,\"æ\":167,\"ç\":168,\"è\":169,\"é\":170,\"ê\":171,\"ë\":172,\"ì\":173,\"í\":174,\"î\":175,\"ï\":176,\"ð\":177,\"ñ\":178,\"ò\":179,\"ó\":180,\"ô\":181,\"õ\":182,\"ö\":183,\"÷\":184,\"ø\":185,\"ù\":186,\"ú\":187,\"û\":188,\"ü\":189,\"ý\":190,\"þ\":191,\"ÿ\":192,\"Ā\":193,\"ā\":194,\"Ă\":195,\"ă\":196,\"Ą\":197,\"ą\":198,\"Ć\":199,\"ć\":200,\"Ĉ\":201,\"ĉ\":202,\"Ċ\":203,\"ċ\":204,\"Č\":205,\"č\":206,\"Ď\":207,\"ď\":208,\"Đ\":209,\"đ\":210,\"Ē\":211,\"ē\":212,\"Ĕ\":213,\"ĕ\":214,\"Ė\":215,\"ė\":216,\"Ę\":217,\"ę\":218,\"Ě\":219,\"ě\":220,\"Ĝ\":221,\"ĝ\":222,\"Ğ\":223,\"ğ\":224,\"Ġ\":225,\"ġ\":226,\"Ģ\":227,\"ģ\":228,\"Ĥ\":229,\"ĥ\":230,\"Ħ\":231,\"ħ\":232,\"Ĩ\":233,\"ĩ\":234,\"Ī\":235,\"ī\":236,\"Ĭ\":237,\"ĭ\":238,\"Į\":239,\"į\":240,\"İ\":241,\"ı\":242,\"Ĳ\":243,\"ĳ\":244,\"Ĵ\":245,\"ĵ\":246,\"Ķ\":247,\"ķ\":248,\"ĸ\":249,\"Ĺ\":250,\"ĺ\":251,\"Ļ\":252,\"ļ\":253,\"Ľ\":254,\"ľ\":255,\"Ŀ\":256,\"ŀ\":257,\"Ł\":258,\"ł\":259,\"Ń\":260,\"\U000f0002\":4294967296,\"\U000f000e\":262,\"\U000f000f\":263,\"\U000f0013\":264,\"\U000f0018\":265,\"\U000f0010\":266,\"\U000f000a\":267,\"\U000f000b\":268,\"\U000f0000\":269,\"\U000f0017\":270,\"\U000f000c\":271,\"\U000f0009\":272,\"\U000f0016\":273,\"\U000f000d\":274,\"\U000f0003\":275,\"\U000f0015\":276,\"\U000f0011\":277,\"\U000f0014\":278,\"\U000f0012\":279,\"\U000f0001\":280},\"merges\":[]}}"
  - id: model-346ae3
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers.js takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:invalid type: floating point …, expected u…"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"##  ":1.0},"merges":[]}}'
  - id: model-3a8889
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers.js takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:data did not match any variant of untagged enum ModelUntagged"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":1.0,"unk_id":0,"byte_fallback":false,"vocab":[["?",0.0]]}}'
  - id: model-55e9b1
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers.js takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:invalid type: string …, expected u…"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"<unk>":0,"''re''rea''reb''re''re":"1"},"merges":[]}}'
  - id: model-c817f0
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers.js takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:Unable to load vocab UnkIdNotInVocabulary"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":107,"byte_fallback":false,"vocab":[[".",-1.5]]}}'
  - id: model-ed8427
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers.js takes a file that the reference refuses, whatever the file holds."
    impact: lenient
    stage: load
    component: model
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["message:data did not match any variant of untagged enum MergeType"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":3,"l":0,"o":1,"lo":2},"merges":[["l","o"],"a"]}}'
  - id: normalizer-77f6d5
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "tokenizers.js refuses a file that the reference takes, given any normalizer."
    impact: "gap in support"
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:*", "message:Unknown Normalizer type: undefined"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"prepend":"Ab"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: pre-tokenizer-23b1aa
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers.js takes a file that the reference refuses, given any pre-tokenizer."
    impact: lenient
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["pre_tokenizer:*", "message:Oniguruma error: too short multibyte code string"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\xe9"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: pre-tokenizer-2825f6
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers.js takes a file that the reference refuses, given any pre-tokenizer."
    impact: lenient
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["pre_tokenizer:*", "message:invalid type: sequence, expected string or map"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Metaspace","replacement":"▁","prepend_scheme":[[]],"split":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: added-tokens-1aa72c
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other vocabulary answers, given an added token (normalized=true) and any normalizer."
    impact: "other fields"
    stage: added_tokens
    component: added_tokens
    field: token
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.normalized=true", "normalizer:*"]
    request: {op: id_to_token, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"X","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":false}],"normalizer":{"type":"Lowercase"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: added-tokens-31a827
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given an added token (id=wrong)."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.id=wrong"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":3,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: added-tokens-4c6bce
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other vocabulary answers, given an added token (id=wrong)."
    impact: "other fields"
    stage: added_tokens
    component: added_tokens
    field: id
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.id=wrong"]
    request: {op: token_to_id, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: added-tokens-5290e6
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other vocabulary answers, given an added token and with_added_tokens=false."
    impact: "other fields"
    stage: added_tokens
    component: added_tokens
    field: vocab
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "request:with_added_tokens=false"]
    request: {op: vocab, with_added_tokens: false}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":0,"content":"[UNK]","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: added-tokens-5cd6ed
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given an added token (rstrip=true) and whitespace."
    impact: "loses text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.rstrip=true", 'text:[\s]']
    request: {op: encode, text: "  "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":2,"content":" ","single_word":false,"lstrip":false,"rstrip":true,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"  ":1," ":2},"unk_token":"[UNK]"}}'
  - id: added-tokens-882188
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given an added token (lstrip=true) and whitespace."
    impact: "loses text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.lstrip=true", 'text:[\s]']
    request: {op: encode, text: "\t\t"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"\t","single_word":false,"lstrip":true,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"\t":1},"unk_token":"[UNK]"}}'
  - id: added-tokens-a9664c
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other decoded text, given an added token (id=wrong)."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: text
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.id=wrong"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":3,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: added-tokens-c15a34
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other tokens, given an added token (lstrip=true) and whitespace."
    impact: "other fields"
    stage: added_tokens
    component: added_tokens
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.lstrip=true", 'text:[\s]']
    request: {op: encode, text: " a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":2,"content":"a","single_word":false,"lstrip":true,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0," a":1,"a":2},"unk_token":"[UNK]"}}'
  - id: added-tokens-cfb3e1
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given an added token (normalized=true) and any normalizer."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.normalized=true", "normalizer:*"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":3,"content":"x","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":false}],"normalizer":{"type":"Replace","pattern":{"String":"x"},"content":""},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1,"aa":2},"unk_token":"[UNK]"}}'
  - id: added-tokens-fd4b55
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given an added token (single_word=true)."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.single_word=true"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":2,"content":"a","single_word":true,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"aa":1,"a":2},"unk_token":"[UNK]"}}'
  - id: added-tokens-fe9e93
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given an added token (content=part of another, normalized=true)."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.content=part of another",
      "added_tokens.normalized=true"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":2,"content":"aa","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":false},{"id":1,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1,"aa":2},"unk_token":"[UNK]"}}'
  - id: bert-normalizer-02d18c
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers.js gives other ids, given the BertNormalizer normalizer (clean_text=true) and one of 20 code points."
    impact: "loses text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.clean_text=true",
      "text:listed"]
    code_points: ["U+0890..U+0891", "U+08E2", "U+110CD", "U+13430..U+1343F"]
    unicode_note: "The reference fits Unicode 8.0, and the target 15.0 or later."
    request: {op: encode, text: "\U00013439"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":{\"type\":\"BertNormalizer\",\"clean_text\":true,\"handle_chinese_chars\":false,\"strip_accents\":false,\"lowercase\":false},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\U00013439\":1},\"unk_token\":\"[UNK]\"}}"
  - id: bert-normalizer-068471
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the BertNormalizer normalizer (handle_chinese_chars=true) and one of 53,168 code points."
    impact: "rare text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.handle_chinese_chars=true",
      "text:listed"]
    code_points: ["U+20000..U+2A6DF", "U+2A700..U+2B81F", "U+2B920..U+2CEAF", "U+2F800..U+2FA1F"]
    request: {op: encode, text: "\U0002f800"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":{\"type\":\"BertNormalizer\",\"clean_text\":false,\"handle_chinese_chars\":true,\"strip_accents\":false,\"lowercase\":false},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\" \U0002f800 \":1,\"\U0002f800\":2},\"unk_token\":\"[UNK]\"}}"
  - id: bert-normalizer-14026b
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the BertNormalizer normalizer (lowercase=true) and U+03A3."
    impact: "rare text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.lowercase=true",
      "text:listed"]
    code_points: ["U+03A3"]
    request: {op: encode, text: "aΣ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":false,"lowercase":true},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"aσ":1,"aς":2},"unk_token":"[UNK]"}}'
  - id: bert-normalizer-381fa4
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokenizers.js gives other ids, given an added token, the BertNormalizer normalizer (clean_text=true) and a character of [\x09-\x0a\x0d\u2028-\u2029\p{Zs}].'
    impact: "ordinary text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "normalizer:BertNormalizer",
      "normalizer:BertNormalizer.clean_text=true", 'text:[\x09-\x0a\x0d\u2028-\u2029\p{Zs}]']
    request: {op: encode, text: "\u2008"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":" ","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":{"type":"BertNormalizer","clean_text":true,"handle_chinese_chars":false,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: bert-normalizer-a163b8
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers.js gives other ids, given the BertNormalizer normalizer (strip_accents=true) and one of 509 code points."
    impact: "loses text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.strip_accents=true",
      "text:listed"]
    code_points: ["U+07FD", "U+0897..U+089F", "U+08CA..U+08E1", "U+09FE", "U+0AFA..U+0AFF",
      "U+0B55", "U+0C04", "U+0C3C", "U+0D00", "U+0D3B..U+0D3C", "U+0D81", "U+0EBA", "U+0ECE",
      "U+1734", "U+180F", "U+1885..U+1886", "U+1ABF..U+1ADD", "U+1AE0..U+1AEB", "U+1DF6..U+1DFB",
      "U+A82C", "U+A8C5", "U+A8FF", "U+A9BD", "U+105C9", "U+105E4", "U+10D24..U+10D27",
      "U+10D69..U+10D6D", "U+10EAB..U+10EAC", "U+10EFA..U+10EFF", "U+10F46..U+10F50",
      "U+10F82..U+10F85", "U+11070", "U+11073..U+11074", "U+110C2", "U+111C9", "U+111CF", "U+1123E",
      "U+11241", "U+1133B", "U+11383", "U+11385", "U+1138E", "U+11391", "U+113BB..U+113C0",
      "U+113C5", "U+113C7..U+113C8", "U+113CE", "U+113D0", "U+113D2", "U+113E1..U+113E2",
      "U+11438..U+1143F", "U+11442..U+11444", "U+11446", "U+1145E", "U+1171E", "U+1182F..U+11837",
      "U+11839..U+1183A", "U+11938", "U+1193B..U+1193C", "U+1193E", "U+11943", "U+119D4..U+119D7",
      "U+119DA..U+119DB", "U+119E0", "U+11A01..U+11A0A", "U+11A33..U+11A38", "U+11A3B..U+11A3E",
      "U+11A47", "U+11A51..U+11A56", "U+11A59..U+11A5B", "U+11A8A..U+11A96", "U+11A98..U+11A99",
      "U+11B60", "U+11B62..U+11B64", "U+11B66", "U+11C30..U+11C36", "U+11C38..U+11C3D", "U+11C3F",
      "U+11C92..U+11CA7", "U+11CAA..U+11CB0", "U+11CB2..U+11CB3", "U+11CB5..U+11CB6",
      "U+11D31..U+11D36", "U+11D3A", "U+11D3C..U+11D3D", "U+11D3F..U+11D45", "U+11D47",
      "U+11D90..U+11D91", "U+11D95", "U+11D97", "U+11EF3..U+11EF4", "U+11F00..U+11F01",
      "U+11F36..U+11F3A", "U+11F40", "U+11F42", "U+11F5A", "U+13440", "U+13447..U+13455",
      "U+1611E..U+16129", "U+1612D..U+1612F", "U+16D68..U+16D6A", "U+16F4F", "U+16FE4",
      "U+1CF00..U+1CF2D", "U+1CF30..U+1CF46", "U+1E000..U+1E006", "U+1E008..U+1E018",
      "U+1E01B..U+1E021", "U+1E023..U+1E024", "U+1E026..U+1E02A", "U+1E08F", "U+1E130..U+1E136",
      "U+1E2AE", "U+1E2EC..U+1E2EF", "U+1E4EC..U+1E4EF", "U+1E5EE..U+1E5EF", "U+1E6E3", "U+1E6E6",
      "U+1E6EE..U+1E6EF", "U+1E6F5", "U+1E944..U+1E94A"]
    unicode_note: "The reference fits Unicode 8.0, and the target 17.0 or later."
    request: {op: encode, text: "\u1dfb"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":{\"type\":\"BertNormalizer\",\"clean_text\":false,\"handle_chinese_chars\":false,\"strip_accents\":true,\"lowercase\":false},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\u1dfb\":1},\"unk_token\":\"[UNK]\"}}"
  - id: bert-normalizer-a9528c
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers.js gives other ids, given the BertNormalizer normalizer (lowercase=true, strip_accents=null) and one of 510 code points."
    impact: "loses text"
    stage: normalizer
    component: BertNormalizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:BertNormalizer", "normalizer:BertNormalizer.lowercase=true",
      "normalizer:BertNormalizer.strip_accents=null", "text:listed"]
    code_points: ["U+03A3", "U+07FD", "U+0897..U+089F", "U+08CA..U+08E1", "U+09FE",
      "U+0AFA..U+0AFF", "U+0B55", "U+0C04", "U+0C3C", "U+0D00", "U+0D3B..U+0D3C", "U+0D81",
      "U+0EBA", "U+0ECE", "U+1734", "U+180F", "U+1885..U+1886", "U+1ABF..U+1ADD", "U+1AE0..U+1AEB",
      "U+1DF6..U+1DFB", "U+A82C", "U+A8C5", "U+A8FF", "U+A9BD", "U+105C9", "U+105E4",
      "U+10D24..U+10D27", "U+10D69..U+10D6D", "U+10EAB..U+10EAC", "U+10EFA..U+10EFF",
      "U+10F46..U+10F50", "U+10F82..U+10F85", "U+11070", "U+11073..U+11074", "U+110C2", "U+111C9",
      "U+111CF", "U+1123E", "U+11241", "U+1133B", "U+11383", "U+11385", "U+1138E", "U+11391",
      "U+113BB..U+113C0", "U+113C5", "U+113C7..U+113C8", "U+113CE", "U+113D0", "U+113D2",
      "U+113E1..U+113E2", "U+11438..U+1143F", "U+11442..U+11444", "U+11446", "U+1145E", "U+1171E",
      "U+1182F..U+11837", "U+11839..U+1183A", "U+11938", "U+1193B..U+1193C", "U+1193E", "U+11943",
      "U+119D4..U+119D7", "U+119DA..U+119DB", "U+119E0", "U+11A01..U+11A0A", "U+11A33..U+11A38",
      "U+11A3B..U+11A3E", "U+11A47", "U+11A51..U+11A56", "U+11A59..U+11A5B", "U+11A8A..U+11A96",
      "U+11A98..U+11A99", "U+11B60", "U+11B62..U+11B64", "U+11B66", "U+11C30..U+11C36",
      "U+11C38..U+11C3D", "U+11C3F", "U+11C92..U+11CA7", "U+11CAA..U+11CB0", "U+11CB2..U+11CB3",
      "U+11CB5..U+11CB6", "U+11D31..U+11D36", "U+11D3A", "U+11D3C..U+11D3D", "U+11D3F..U+11D45",
      "U+11D47", "U+11D90..U+11D91", "U+11D95", "U+11D97", "U+11EF3..U+11EF4", "U+11F00..U+11F01",
      "U+11F36..U+11F3A", "U+11F40", "U+11F42", "U+11F5A", "U+13440", "U+13447..U+13455",
      "U+1611E..U+16129", "U+1612D..U+1612F", "U+16D68..U+16D6A", "U+16F4F", "U+16FE4",
      "U+1CF00..U+1CF2D", "U+1CF30..U+1CF46", "U+1E000..U+1E006", "U+1E008..U+1E018",
      "U+1E01B..U+1E021", "U+1E023..U+1E024", "U+1E026..U+1E02A", "U+1E08F", "U+1E130..U+1E136",
      "U+1E2AE", "U+1E2EC..U+1E2EF", "U+1E4EC..U+1E4EF", "U+1E5EE..U+1E5EF", "U+1E6E3", "U+1E6E6",
      "U+1E6EE..U+1E6EF", "U+1E6F5", "U+1E944..U+1E94A"]
    unicode_note: "The reference fits Unicode 8.0, and the target 17.0 or later."
    request: {op: encode, text: "\U000111c9"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":{\"type\":\"BertNormalizer\",\"clean_text\":false,\"handle_chinese_chars\":false,\"strip_accents\":null,\"lowercase\":true},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\U000111c9\":1},\"unk_token\":\"[UNK]\"}}"
  - id: lowercase-4b650f
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Lowercase normalizer and U+03A3."
    impact: "rare text"
    stage: normalizer
    component: Lowercase
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Lowercase", "text:listed"]
    code_points: ["U+03A3"]
    request: {op: encode, text: "aΣ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Lowercase"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"aσ":1,"aς":2},"unk_token":"[UNK]"}}'
  - id: nfc-cd215b
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the NFC normalizer and one of 155 code points."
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
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":{\"type\":\"NFC\"},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\U00011935\U00011930\":1,\"\U00011938\":2},\"unk_token\":\"[UNK]\"}}"
  - id: nfd-3eb0d8
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers.js gives other ids, given the NFD normalizer and one of 175 code points."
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
    request: {op: encode, text: "𑤸"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":{\"type\":\"NFD\"},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\U00011938\":1,\"\U00011935\U00011930\":2},\"unk_token\":\"[UNK]\"}}"
  - id: nfkc-647c1d
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers.js gives other ids, given the NFKC normalizer and one of 325 code points."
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
    request: {op: encode, text: "🅬"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFKC"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"🅬":1,"MR":2},"unk_token":"[UNK]"}}'
  - id: nfkd-22f0c1
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers.js gives other ids, given the NFKD normalizer and one of 346 code points."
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
    request: {op: encode, text: "ꟲ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFKD"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"ꟲ":1,"C":2},"unk_token":"[UNK]"}}'
  - id: precompiled-1ef880
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Precompiled normalizer."
    impact: "ordinary text"
    stage: normalizer
    component: Precompiled
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAYYEBAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAeAA="},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"x":1,"a":2},"unk_token":"[UNK]"}}'
  - id: precompiled-bb8af6
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokenizers.js gives other ids, given the Precompiled normalizer and a character of [\x02-\x1f\x7f\xb4\u01c5\u02b0\u2026\u2028-\u2029\u2167\ufb01\uff71\p{Cf}\p{Lu}\p{Nd}\p{No}\p{So}\p{Zs}].'
    impact: "ordinary text"
    stage: normalizer
    component: Precompiled
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled",
      'text:[\x02-\x1f\x7f\xb4\u01c5\u02b0\u2026\u2028-\u2029\u2167\ufb01\uff71\p{Cf}\p{Lu}\p{Nd}\p{No}\p{So}\p{Zs}]']
    request: {op: encode, text: "\tA"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Precompiled","precompiled_charsmap":"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQ0AAAAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"\tA":1," A":2},"unk_token":"[UNK]"}}'
  - id: precompiled-f68601
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Precompiled normalizer and one of 4,253 code points."
    impact: "rare text"
    stage: normalizer
    component: Precompiled
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Precompiled", "text:listed"]
    code_points: ["U+008F", "U+009F", "U+00A8", "U+00AA", "U+00AF", "U+00B5", "U+00B8", "U+00BA",
      "U+0133", "U+0140", "U+0149", "U+017F", "U+01C6", "U+01C8..U+01C9", "U+01CB..U+01CC",
      "U+01F2..U+01F3", "U+02B1..U+02B8", "U+02D8..U+02DD", "U+02E0..U+02E4", "U+0300..U+034E",
      "U+0350..U+036F", "U+0374", "U+037A", "U+037E", "U+0384..U+0385", "U+0387", "U+03D0..U+03D1",
      "U+03D5..U+03D6", "U+03F0..U+03F2", "U+03F5", "U+0483..U+0487", "U+0587", "U+0591..U+05BD",
      "U+05BF", "U+05C1..U+05C2", "U+05C4..U+05C5", "U+05C7", "U+0610..U+061A", "U+064B..U+065F",
      "U+0670", "U+0675..U+0678", "U+06D6..U+06DC", "U+06DF..U+06E4", "U+06E7..U+06E8",
      "U+06EA..U+06ED", "U+0711", "U+0730..U+074A", "U+07EB..U+07F3", "U+07FD", "U+0816..U+0819",
      "U+081B..U+0823", "U+0825..U+0827", "U+0829..U+082D", "U+0859..U+085B", "U+0897..U+089F",
      "U+08CA..U+08E1", "U+08E3..U+08FF", "U+093C", "U+094D", "U+0951..U+0954", "U+0958..U+095F",
      "U+09BC", "U+09C7", "U+09CD", "U+09DC..U+09DD", "U+09DF", "U+09FE", "U+0A33", "U+0A36",
      "U+0A3C", "U+0A4D", "U+0A59..U+0A5B", "U+0A5E", "U+0ABC", "U+0ACD", "U+0B3C", "U+0B3E",
      "U+0B4D", "U+0B56..U+0B57", "U+0B5C..U+0B5D", "U+0BCD", "U+0C3C", "U+0C4D", "U+0C55..U+0C56",
      "U+0CBC", "U+0CCD", "U+0D3B..U+0D3C", "U+0D46..U+0D47", "U+0D4D", "U+0DCA", "U+0DD9",
      "U+0E33", "U+0E38..U+0E3A", "U+0E48..U+0E4B", "U+0EB3", "U+0EB8..U+0EBA", "U+0EC8..U+0ECB",
      "U+0EDC..U+0EDD", "U+0F0C", "U+0F18..U+0F19", "U+0F35", "U+0F37", "U+0F39", "U+0F43",
      "U+0F4D", "U+0F52", "U+0F57", "U+0F5C", "U+0F69", "U+0F71..U+0F7D", "U+0F80..U+0F84",
      "U+0F86..U+0F87", "U+0F93", "U+0F9D", "U+0FA2", "U+0FA7", "U+0FAC", "U+0FB9", "U+0FC6",
      "U+1037", "U+1039..U+103A", "U+108D", "U+10FC", "U+1161..U+1175", "U+135D..U+135F",
      "U+1714..U+1715", "U+1734", "U+17D2", "U+17DD", "U+18A9", "U+1939..U+193B", "U+1A17..U+1A18",
      "U+1A60", "U+1A75..U+1A7C", "U+1A7F", "U+1AB0..U+1ABD", "U+1ABF..U+1ADD", "U+1AE0..U+1AEB",
      "U+1B05", "U+1B07", "U+1B09", "U+1B0B", "U+1B0D", "U+1B11", "U+1B34", "U+1B3A", "U+1B3C",
      "U+1B3E..U+1B3F", "U+1B42", "U+1B44", "U+1B6B..U+1B73", "U+1BAA..U+1BAB", "U+1BE6",
      "U+1BF2..U+1BF3", "U+1C37", "U+1CD0..U+1CD2", "U+1CD4..U+1CE0", "U+1CE2..U+1CE8", "U+1CED",
      "U+1CF4", "U+1CF8..U+1CF9", "U+1D2C..U+1D2E", "U+1D30..U+1D3A", "U+1D3C..U+1D4D",
      "U+1D4F..U+1D6A", "U+1D78", "U+1D9B..U+1DFF", "U+1E9A..U+1E9B", "U+1F71", "U+1F73", "U+1F75",
      "U+1F77", "U+1F79", "U+1F7B", "U+1F7D", "U+1FBD..U+1FC1", "U+1FCD..U+1FCF", "U+1FD3",
      "U+1FDD..U+1FDF", "U+1FE3", "U+1FED..U+1FEF", "U+1FFD..U+1FFE", "U+2011", "U+2017",
      "U+2024..U+2025", "U+2033..U+2034", "U+2036..U+2037", "U+203C", "U+203E", "U+2047..U+2049",
      "U+2057", "U+2071", "U+207A..U+207F", "U+208A..U+208E", "U+2090..U+209C", "U+20A8",
      "U+20D0..U+20DC", "U+20E1", "U+20E5..U+20F0", "U+210A", "U+210E..U+210F", "U+2113", "U+212F",
      "U+2134..U+2139", "U+213C..U+213D", "U+2140", "U+2146..U+2149", "U+2160..U+2166",
      "U+2168..U+217F", "U+222C..U+222D", "U+222F..U+2230", "U+2329..U+232A", "U+2A0C",
      "U+2A74..U+2A76", "U+2ADC", "U+2C7C..U+2C7D", "U+2CEF..U+2CF1", "U+2D6F", "U+2D7F",
      "U+2DE0..U+2DFF", "U+302A..U+302F", "U+3038..U+303A", "U+3099..U+309C", "U+309F", "U+30FF",
      "U+3131..U+318E", "U+A66F", "U+A674..U+A67D", "U+A69C..U+A69F", "U+A6F0..U+A6F1", "U+A770",
      "U+A7F1..U+A7F4", "U+A7F8..U+A7F9", "U+A806", "U+A82C", "U+A8C4", "U+A8E0..U+A8F1",
      "U+A92B..U+A92D", "U+A953", "U+A9B3", "U+A9C0", "U+AAB0", "U+AAB2..U+AAB4", "U+AAB7..U+AAB8",
      "U+AABE..U+AABF", "U+AAC1", "U+AAF6", "U+AB5C..U+AB5F", "U+AB69", "U+ABED", "U+F900..U+FA0D",
      "U+FA10", "U+FA12", "U+FA15..U+FA1E", "U+FA20", "U+FA22", "U+FA25..U+FA26", "U+FA2A..U+FA6D",
      "U+FA70..U+FAD9", "U+FB00", "U+FB02..U+FB06", "U+FB13..U+FB17", "U+FB1D..U+FB36",
      "U+FB38..U+FB3C", "U+FB3E", "U+FB40..U+FB41", "U+FB43..U+FB44", "U+FB46..U+FBB1",
      "U+FBD3..U+FD3D", "U+FD50..U+FD8F", "U+FD92..U+FDC7", "U+FDF0..U+FDFC", "U+FE10..U+FE19",
      "U+FE20..U+FE44", "U+FE47..U+FE52", "U+FE54..U+FE66", "U+FE68..U+FE6B", "U+FE70..U+FE72",
      "U+FE74", "U+FE76..U+FEFC", "U+FF01..U+FF0F", "U+FF1A..U+FF20", "U+FF3B..U+FF5D",
      "U+FF5F..U+FF70", "U+FF72..U+FFBE", "U+FFC2..U+FFC7", "U+FFCA..U+FFCF", "U+FFD2..U+FFD7",
      "U+FFDA..U+FFDC", "U+FFE0..U+FFE3", "U+FFE5..U+FFE6", "U+FFE9..U+FFEC", "U+101FD", "U+102E0",
      "U+10376..U+1037A", "U+10781..U+10785", "U+10787..U+107B0", "U+107B2..U+107BA", "U+10A0D",
      "U+10A0F", "U+10A38..U+10A3A", "U+10A3F", "U+10AE5..U+10AE6", "U+10D24..U+10D27",
      "U+10D69..U+10D6D", "U+10EAB..U+10EAC", "U+10EFA..U+10EFB", "U+10EFD..U+10EFF",
      "U+10F46..U+10F50", "U+10F82..U+10F85", "U+11046", "U+11070", "U+1107F", "U+110B9..U+110BA",
      "U+11100..U+11102", "U+11133..U+11134", "U+11173", "U+111C0", "U+111CA", "U+11235..U+11236",
      "U+112E9..U+112EA", "U+1133B..U+1133C", "U+11347", "U+1134D", "U+11366..U+1136C",
      "U+11370..U+11374", "U+113CE..U+113D0", "U+11442", "U+11446", "U+1145E", "U+114C2..U+114C3",
      "U+115B8..U+115B9", "U+115BF..U+115C0", "U+1163F", "U+116B6..U+116B7", "U+1172B",
      "U+11839..U+1183A", "U+1193D..U+1193E", "U+11943", "U+119E0", "U+11A34", "U+11A47", "U+11A99",
      "U+11C3F", "U+11D42", "U+11D44..U+11D45", "U+11D97", "U+11F41..U+11F42", "U+1612F",
      "U+16AF0..U+16AF4", "U+16B30..U+16B36", "U+16FF0..U+16FF1", "U+1BC9E", "U+1D165..U+1D169",
      "U+1D16D..U+1D172", "U+1D17B..U+1D182", "U+1D185..U+1D18B", "U+1D1AA..U+1D1AD",
      "U+1D242..U+1D244", "U+1D41A..U+1D433", "U+1D44E..U+1D454", "U+1D456..U+1D467",
      "U+1D482..U+1D49B", "U+1D4B6..U+1D4B9", "U+1D4BB", "U+1D4BD..U+1D4C3", "U+1D4C5..U+1D4CF",
      "U+1D4EA..U+1D503", "U+1D51E..U+1D537", "U+1D552..U+1D56B", "U+1D586..U+1D59F",
      "U+1D5BA..U+1D5D3", "U+1D5EE..U+1D607", "U+1D622..U+1D63B", "U+1D656..U+1D66F",
      "U+1D68A..U+1D6A5", "U+1D6C1..U+1D6E1", "U+1D6FB..U+1D71B", "U+1D735..U+1D755",
      "U+1D76F..U+1D78F", "U+1D7A9..U+1D7C9", "U+1D7CB", "U+1E000..U+1E006", "U+1E008..U+1E018",
      "U+1E01B..U+1E021", "U+1E023..U+1E024", "U+1E026..U+1E02A", "U+1E030..U+1E06D", "U+1E08F",
      "U+1E130..U+1E136", "U+1E2AE", "U+1E2EC..U+1E2EF", "U+1E4EC..U+1E4EF", "U+1E5EE..U+1E5EF",
      "U+1E6E3", "U+1E6E6", "U+1E6EE..U+1E6EF", "U+1E6F5", "U+1E8D0..U+1E8D6", "U+1E944..U+1E94A",
      "U+1EE00..U+1EE03", "U+1EE05..U+1EE1F", "U+1EE21..U+1EE22", "U+1EE24", "U+1EE27",
      "U+1EE29..U+1EE32", "U+1EE34..U+1EE37", "U+1EE39", "U+1EE3B", "U+1EE42", "U+1EE47", "U+1EE49",
      "U+1EE4B", "U+1EE4D..U+1EE4F", "U+1EE51..U+1EE52", "U+1EE54", "U+1EE57", "U+1EE59", "U+1EE5B",
      "U+1EE5D", "U+1EE5F", "U+1EE61..U+1EE62", "U+1EE64", "U+1EE67..U+1EE6A", "U+1EE6C..U+1EE72",
      "U+1EE74..U+1EE77", "U+1EE79..U+1EE7C", "U+1EE7E", "U+1EE80..U+1EE89", "U+1EE8B..U+1EE9B",
      "U+1EEA1..U+1EEA3", "U+1EEA5..U+1EEA9", "U+1EEAB..U+1EEBB", "U+2F800..U+2FA1D"]
    request: {op: encode, text: "\u0d46\u0d3e"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":{\"type\":\"Precompiled\",\"precompiled_charsmap\":\"AAgAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQ0AAAAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==\"},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\u0d46\u0d3e\":1,\"\u0d4a\":2},\"unk_token\":\"[UNK]\"}}"
  - id: replace-28d171
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Replace normalizer (pattern=Regex) and empty input."
    impact: "rare text"
    stage: normalizer
    component: Replace
    field: normalized
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex", "text:empty"]
    request: {op: normalize, text: ""}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Replace","pattern":{"Regex":""},"content":"_"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-eb190d
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Replace normalizer (pattern=Regex)."
    impact: "ordinary text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=Regex"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Replace","pattern":{"Regex":"()"},"content":"$1\\1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"$1\\1a$1\\1":1,"\\1a\\1":2},"unk_token":"[UNK]"}}'
  - id: strip-0edfeb
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Prepend normalizer, the Strip normalizer (strip_left=true) and whitespace."
    impact: "ordinary text"
    stage: normalizer
    component: Strip
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Prepend", "normalizer:Strip", "normalizer:Strip.strip_left=true",
      'text:[\s]']
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Sequence","normalizers":[{"type":"Strip","strip_left":true,"strip_right":false},{"type":"Prepend","prepend":"▁"}]},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"▁":1},"unk_token":"[UNK]"}}'
  - id: strip-ada94a
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Prepend normalizer, the Strip normalizer (strip_right=true) and whitespace."
    impact: "ordinary text"
    stage: normalizer
    component: Strip
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Prepend", "normalizer:Strip", "normalizer:Strip.strip_right=true",
      'text:[\s]']
    request: {op: encode, text: " "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Sequence","normalizers":[{"type":"Strip","strip_left":false,"strip_right":true},{"type":"Prepend","prepend":"▁"}]},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"▁":1},"unk_token":"[UNK]"}}'
  - id: strip-bb7bea
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Strip normalizer (strip_left=true) and one of 2 code points."
    impact: "rare text"
    stage: normalizer
    component: Strip
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Strip", "normalizer:Strip.strip_left=true", "text:listed"]
    code_points: ["U+0085", "U+FEFF"]
    request: {op: encode, text: "\u0085"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":{\"type\":\"Strip\",\"strip_left\":true,\"strip_right\":false},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\u0085\":1},\"unk_token\":\"[UNK]\"}}"
  - id: strip-c6afd1
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Strip normalizer (strip_right=true) and one of 2 code points."
    impact: "rare text"
    stage: normalizer
    component: Strip
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Strip", "normalizer:Strip.strip_right=true", "text:listed"]
    code_points: ["U+0085", "U+FEFF"]
    request: {op: encode, text: "\u0085"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":{\"type\":\"Strip\",\"strip_left\":false,\"strip_right\":true},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\u0085\":1},\"unk_token\":\"[UNK]\"}}"
  - id: strip-accents-0ce510
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers.js gives other ids, given the StripAccents normalizer and one of 450 code points."
    impact: "loses text"
    stage: normalizer
    component: StripAccents
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:StripAccents", "text:listed"]
    code_points: ["U+07FD", "U+0897..U+089F", "U+08CA..U+08D3", "U+09FE", "U+0AFA..U+0AFF",
      "U+0B55", "U+0C04", "U+0C3C", "U+0CF3", "U+0D00", "U+0D3B..U+0D3C", "U+0D81", "U+0EBA",
      "U+0ECE", "U+1715", "U+180F", "U+1ABF..U+1ADD", "U+1AE0..U+1AEB", "U+1CF2..U+1CF3", "U+1CF7",
      "U+1DF6..U+1DFA", "U+A82C", "U+A8FF", "U+10D24..U+10D27", "U+10D69..U+10D6D",
      "U+10EAB..U+10EAC", "U+10EFA..U+10EFF", "U+10F46..U+10F50", "U+10F82..U+10F85", "U+11070",
      "U+11073..U+11074", "U+110C2", "U+11145..U+11146", "U+111C9", "U+111CE..U+111CF", "U+11241",
      "U+1133B", "U+113B8..U+113C0", "U+113C2", "U+113C5", "U+113C7..U+113CA", "U+113CC..U+113D0",
      "U+113D2", "U+113E1..U+113E2", "U+1145E", "U+1182C..U+1183A", "U+11930..U+11935",
      "U+11937..U+11938", "U+1193B..U+1193E", "U+11940", "U+11942..U+11943", "U+119D1..U+119D7",
      "U+119DA..U+119E0", "U+119E4", "U+11A01..U+11A0A", "U+11A33..U+11A39", "U+11A3B..U+11A3E",
      "U+11A47", "U+11A51..U+11A5B", "U+11A8A..U+11A99", "U+11B60..U+11B67", "U+11D31..U+11D36",
      "U+11D3A", "U+11D3C..U+11D3D", "U+11D3F..U+11D45", "U+11D47", "U+11D8A..U+11D8E",
      "U+11D90..U+11D91", "U+11D93..U+11D97", "U+11EF3..U+11EF6", "U+11F00..U+11F01", "U+11F03",
      "U+11F34..U+11F3A", "U+11F3E..U+11F42", "U+11F5A", "U+13440", "U+13447..U+13455",
      "U+1611E..U+1612F", "U+16F4F", "U+16F7F..U+16F87", "U+16FE4", "U+16FF0..U+16FF1",
      "U+1CF00..U+1CF2D", "U+1CF30..U+1CF46", "U+1E08F", "U+1E130..U+1E136", "U+1E2AE",
      "U+1E2EC..U+1E2EF", "U+1E4EC..U+1E4EF", "U+1E5EE..U+1E5EF", "U+1E6E3", "U+1E6E6",
      "U+1E6EE..U+1E6EF", "U+1E6F5"]
    unicode_note: "The reference fits Unicode 9.0, and the target 17.0 or later."
    request: {op: encode, text: "\u1df9"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":{\"type\":\"StripAccents\"},\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\u1df9\":1},\"unk_token\":\"[UNK]\"}}"
  - id: bert-pre-tokenizer-a11833
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers.js gives other ids, given the BertPreTokenizer pre-tokenizer and one of 145 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: BertPreTokenizer
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:BertPreTokenizer", "text:listed"]
    code_points: ["U+0085", "U+061D", "U+09FD", "U+0A76", "U+0C77", "U+0C84", "U+166D",
      "U+1B4E..U+1B4F", "U+1B7D..U+1B7F", "U+2E43..U+2E4F", "U+2E52..U+2E5D", "U+FEFF", "U+10D6E",
      "U+10EAD", "U+10ED0", "U+10F55..U+10F59", "U+10F86..U+10F89", "U+111C9", "U+113D4..U+113D5",
      "U+113D7..U+113D8", "U+1144B..U+1144F", "U+1145A..U+1145B", "U+1145D", "U+11660..U+1166C",
      "U+116B9", "U+1183B", "U+11944..U+11946", "U+119E2", "U+11A3F..U+11A46", "U+11A9A..U+11A9C",
      "U+11A9E..U+11AA2", "U+11B00..U+11B09", "U+11BE1", "U+11C41..U+11C45", "U+11C70..U+11C71",
      "U+11EF7..U+11EF8", "U+11F43..U+11F4F", "U+11FFF", "U+12FF1..U+12FF2", "U+16D6D..U+16D6F",
      "U+16E97..U+16E9A", "U+16FE2", "U+1E5FF", "U+1E95E..U+1E95F"]
    unicode_note: "The reference fits Unicode 15.1, and the target 16.0 or later."
    request: {op: encode, text: "a\U00016d6e"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"BertPreTokenizer\"},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\U00016d6e\":1},\"unk_token\":\"[UNK]\"}}"
  - id: byte-level-6e9319
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the ByteLevel pre-tokenizer (use_regex=absent) and one of 4,644 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", "pre_tokenizer:ByteLevel.use_regex=absent", "text:listed"]
    code_points: ["U+088F", "U+0C5C", "U+0CDC", "U+A7CE..U+A7CF", "U+A7D2", "U+A7D4", "U+A7F1",
      "U+FEFF", "U+10940..U+10959", "U+10EC5..U+10EC7", "U+11DB0..U+11DDB", "U+11DE0..U+11DE9",
      "U+16EA0..U+16EB8", "U+16EBB..U+16ED3", "U+16FF2..U+16FF6", "U+18D09..U+18D1E",
      "U+18D80..U+18DF2", "U+1E6C0..U+1E6DE", "U+1E6E0..U+1E6E2", "U+1E6E4..U+1E6E5",
      "U+1E6E7..U+1E6ED", "U+1E6F0..U+1E6F4", "U+1E6FE..U+1E6FF", "U+2CEA2..U+2CEAD",
      "U+323B0..U+33479"]
    request: {op: encode, text: "\u088fa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: byte-level-af2f83
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers.js gives other ids, given the ByteLevel pre-tokenizer (use_regex=true) and one of 4,645 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", "pre_tokenizer:ByteLevel.use_regex=true", "text:listed"]
    code_points: ["U+0085", "U+088F", "U+0C5C", "U+0CDC", "U+A7CE..U+A7CF", "U+A7D2", "U+A7D4",
      "U+A7F1", "U+FEFF", "U+10940..U+10959", "U+10EC5..U+10EC7", "U+11DB0..U+11DDB",
      "U+11DE0..U+11DE9", "U+16EA0..U+16EB8", "U+16EBB..U+16ED3", "U+16FF2..U+16FF6",
      "U+18D09..U+18D1E", "U+18D80..U+18DF2", "U+1E6C0..U+1E6DE", "U+1E6E0..U+1E6E2",
      "U+1E6E4..U+1E6E5", "U+1E6E7..U+1E6ED", "U+1E6F0..U+1E6F4", "U+1E6FE..U+1E6FF",
      "U+2CEA2..U+2CEAD", "U+323B0..U+33479"]
    unicode_note: "The reference fits Unicode 16.0, and the target 17.0 or later."
    request: {op: encode, text: "1\U00016ff4"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":true},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"1":1,"ðĸ¿´":2,"1ðĸ¿´":3},"unk_token":"[UNK]"}}'
  - id: digits-16e326
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Digits pre-tokenizer and a numeral beyond ASCII."
    impact: "rare text"
    stage: pre_tokenizer
    component: Digits
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Digits", 'text:[^\P{N}\x00-\x7f]']
    request: {op: encode, text: "a٩"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Digits","individual_digits":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1,"٩":2,"a٩":3},"unk_token":"[UNK]"}}'
  - id: fixed-length-17f238
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the FixedLength pre-tokenizer and an astral character."
    impact: "rare text"
    stage: pre_tokenizer
    component: FixedLength
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:FixedLength", 'text:[^\x00-\uffff]']
    request: {op: encode, text: "🙂"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"FixedLength","length":1},"post_processor":null,"decoder":null,"model":{"type":"WordPiece","vocab":{"[UNK]":0},"unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100}}'
  - id: fixed-length-2fd358
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "tokenizers.js panics while encoding, given the FixedLength pre-tokenizer and an astral character."
    impact: dies
    stage: pre_tokenizer
    component: FixedLength
    field: outcome
    outcomes: ["value", "panic"]
    trigger: ["pre_tokenizer:FixedLength", 'text:[^\x00-\uffff]',
      "message:gave text with half of a surrogate pair"]
    request: {op: encode, text: "😀"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"FixedLength","length":1},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"?":0},"unk_token":"?"}}'
  - id: fixed-length-44a3f4
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the FixedLength pre-tokenizer."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: FixedLength
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:FixedLength"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"FixedLength"},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: metaspace-258f7b
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Metaspace pre-tokenizer (prepend_scheme=first) and any normalizer."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:Metaspace.prepend_scheme=first",
      "normalizer:*"]
    request: {op: encode, text: " a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"Strip","strip_left":true,"strip_right":false},"pre_tokenizer":{"type":"Metaspace","replacement":"▁","prepend_scheme":"first","split":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1,"▁a":2},"unk_token":"[UNK]"}}'
  - id: metaspace-693348
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokenizers.js gives other ids, given the Metaspace pre-tokenizer (split=true) and a character of [ \u2581].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:Metaspace.split=true", 'text:[ \u2581]']
    request: {op: encode, text: "a "}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Metaspace","replacement":"▁","prepend_scheme":"never","split":true},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1,"▁":2,"a▁":3},"unk_token":"[UNK]"}}'
  - id: metaspace-946666
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given an added token and the Metaspace pre-tokenizer (prepend_scheme=always, replacement)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "pre_tokenizer:Metaspace",
      "pre_tokenizer:Metaspace.prepend_scheme=always", "pre_tokenizer:Metaspace.replacement"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"_","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":{"type":"Metaspace","replacement":"_","prepend_scheme":"always","split":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: metaspace-d1862b
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Metaspace pre-tokenizer (replacement, split=true)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:Metaspace.replacement",
      "pre_tokenizer:Metaspace.split=true"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Metaspace","replacement":"a","prepend_scheme":"never","split":true},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1,"aa":2},"unk_token":"[UNK]"}}'
  - id: metaspace-f3bd96
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Metaspace pre-tokenizer (prepend_scheme=first), the WhitespaceSplit pre-tokenizer and whitespace."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Metaspace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Metaspace", "pre_tokenizer:Metaspace.prepend_scheme=first",
      "pre_tokenizer:WhitespaceSplit", 'text:[\s]']
    request: {op: encode, text: " a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Sequence","pretokenizers":[{"type":"WhitespaceSplit"},{"type":"Metaspace","replacement":"▁","prepend_scheme":"first","split":false}]},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1,"▁a":2},"unk_token":"[UNK]"}}'
  - id: punctuation-537f1b
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js gives other ids, given the Punctuation pre-tokenizer and punctuation or an ASCII symbol."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Punctuation
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Punctuation", 'text:[\p{P}!-/:-@\[-`{-~]']
    request: {op: encode, text: "!?"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Punctuation","behavior":"Isolated"},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"!":1,"?":2,"!?":3},"unk_token":"[UNK]"}}'
  - id: punctuation-b05797
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Punctuation pre-tokenizer and one of 2 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: Punctuation
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Punctuation", "text:listed"]
    code_points: ["U+166D", "U+111C9"]
    request: {op: encode, text: "a\U000111c9"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Punctuation\",\"behavior\":\"Isolated\"},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\":1,\"\U000111c9\":2,\"a\U000111c9\":3},\"unk_token\":\"[UNK]\"}}"
  - id: split-0317d5
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (\p{S}) and one of 97 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\p{S}', "text:listed"]
    code_points: ["U+FBC3..U+FBD2", "U+FD90..U+FD91", "U+FDC8..U+FDCE", "U+10ED1..U+10ED8",
      "U+1CEBA..U+1CED0", "U+1CEE0..U+1CEF0", "U+1F777..U+1F77A", "U+1F8D0..U+1F8D8",
      "U+1FA54..U+1FA57", "U+1FA8A", "U+1FA8E", "U+1FAC8", "U+1FACD", "U+1FAEA", "U+1FAEF",
      "U+1FBFA"]
    unicode_note: "The reference fits Unicode 16.0, and the target 17.0 or later."
    request: {op: encode, text: "a\ufbc3"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"\\\\p{S}\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\ufbc3\":1},\"unk_token\":\"[UNK]\"}}"
  - id: split-0317d5-more
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (\p{S}) and one of 5 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\p{S}', "text:listed"]
    code_points: ["U+20C1", "U+2B96", "U+1CCFA..U+1CCFC"]
    request: {op: encode, text: "a\U0001ccfa"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"\\\\p{S}\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\U0001ccfa\":1},\"unk_token\":\"[UNK]\"}}"
  - id: split-1b1607
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js gives other ids, given the Split pre-tokenizer ({n}?)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~{n}?"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"x{2}?"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1,"aa":2},"unk_token":"[UNK]"}}'
  - id: split-1d2928
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (\p{M}) and one of 42 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\p{M}', "text:listed"]
    code_points: ["U+1ACF..U+1ADD", "U+1AE0..U+1AEB", "U+10EFA..U+10EFB", "U+11B60..U+11B67",
      "U+1E6E3", "U+1E6E6", "U+1E6EE..U+1E6EF", "U+1E6F5"]
    unicode_note: "The reference fits Unicode 16.0, and the target 17.0 or later."
    request: {op: encode, text: "a\U0001e6e3"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"\\\\p{M}\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\U0001e6e3\":1},\"unk_token\":\"[UNK]\"}}"
  - id: split-287c7d
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (\x) and one of 2 code points.'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\x', "text:listed"]
    code_points: ["U+00C3", "U+00E9"]
    request: {op: encode, text: "aÃ©"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\xC3\\xA9"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"aÃ©":1},"unk_token":"[UNK]"}}'
  - id: split-3700ea
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (\G).'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\G']
    request: {op: encode, text: "ba"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\G[a]"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"ba":1},"unk_token":"[UNK]"}}'
  - id: split-3f8036
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Split pre-tokenizer (behavior=Contiguous)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.behavior=Contiguous"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"String":"a"},"behavior":"Contiguous","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"aa":1},"unk_token":"[UNK]"}}'
  - id: split-41c7a3
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js gives other ids, given the Split pre-tokenizer (++)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~++"]
    request: {op: encode, text: "aab"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"a++a"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"aab":1},"unk_token":"[UNK]"}}'
  - id: split-44bddd
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (?, \p{L}) and one of 53 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~?", 'pre_tokenizer:Split.pattern~\p{L}', "text:listed"]
    code_points: ["U+088F", "U+0C5C", "U+0CDC", "U+1E6C0..U+1E6DE", "U+1E6E0..U+1E6E2",
      "U+1E6E4..U+1E6E5", "U+1E6E7..U+1E6ED", "U+1E6F0..U+1E6F4", "U+1E6FE..U+1E6FF"]
    request: {op: encode, text: "a\U0001e6c0"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"[a]?\\\\p{L}\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\":1,\"\U0001e6c0\":2,\"a\U0001e6c0\":3},\"unk_token\":\"[UNK]\"}}"
  - id: split-44bddd-more
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (?, \p{L}) and one of 4,577 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~?", 'pre_tokenizer:Split.pattern~\p{L}', "text:listed"]
    code_points: ["U+A7CE..U+A7CF", "U+A7D2", "U+A7D4", "U+A7F1", "U+10940..U+10959",
      "U+10EC5..U+10EC7", "U+11DB0..U+11DDB", "U+16EA0..U+16EB8", "U+16EBB..U+16ED3",
      "U+16FF2..U+16FF3", "U+18D09..U+18D1E", "U+18D80..U+18DF2", "U+2CEA2..U+2CEAD",
      "U+323B0..U+33479"]
    unicode_note: "The reference fits Unicode 16.0, and the target 17.0 or later."
    request: {op: encode, text: "a\U0002cead"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"[a]?\\\\p{L}\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\":1,\"\U0002cead\":2,\"a\U0002cead\":3},\"unk_token\":\"[UNK]\"}}"
  - id: split-49d218
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (\p{Lu}) and one of 28 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\p{Lu}', "text:listed"]
    code_points: ["U+A7CE", "U+A7D2", "U+A7D4", "U+16EA0..U+16EB8"]
    request: {op: encode, text: "a\U00016ea0"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"\\\\p{Lu}\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\U00016ea0\":1},\"unk_token\":\"[UNK]\"}}"
  - id: split-598d5d
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (+, \p{Ll}) and one of 26 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~+", 'pre_tokenizer:Split.pattern~\p{Ll}', "text:listed"]
    code_points: ["U+A7CF", "U+16EBB..U+16ED3"]
    request: {op: encode, text: "a\U00016ebb"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"\\\\p{Ll}+\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\":1,\"\U00016ebb\":2,\"a\U00016ebb\":3},\"unk_token\":\"[UNK]\"}}"
  - id: split-60c583
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (\W) and one of 375 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\W', "text:listed"]
    code_points: ["U+088F", "U+0C5C", "U+0CDC", "U+1ACF..U+1ADD", "U+1AE0..U+1AEB",
      "U+A7CE..U+A7CF", "U+A7D2", "U+A7D4", "U+A7F1", "U+10940..U+10959", "U+10EC5..U+10EC7",
      "U+10EFA..U+10EFB", "U+11B60..U+11B67", "U+11DB0..U+11DDB", "U+11DE0..U+11DE9",
      "U+16EA0..U+16EB8", "U+16EBB..U+16ED3", "U+16FF2..U+16FF6", "U+18D09..U+18D1E",
      "U+18D80..U+18DF2", "U+1E6C0..U+1E6DE", "U+1E6E0..U+1E6F5", "U+1E6FE..U+1E6FF"]
    request: {op: encode, text: "a\U0001e6c0"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"\\\\W\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\":1,\"\U0001e6c0\":2,\"a\U0001e6c0\":3},\"unk_token\":\"[UNK]\"}}"
  - id: split-60c583-more
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (\W) and one of 4,310 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\W', "text:listed"]
    code_points: ["U+2CEA2..U+2CEAD", "U+323B0..U+33479"]
    unicode_note: "The reference fits Unicode 16.0, and the target 17.0 or later."
    request: {op: encode, text: "a\U0002cead"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"\\\\W\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\":1,\"\U0002cead\":2,\"a\U0002cead\":3},\"unk_token\":\"[UNK]\"}}"
  - id: split-6cd4d5
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js gives other ids, given the Split pre-tokenizer ((?i, |) and U+00DF."
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?i", "pre_tokenizer:Split.pattern~|", "text:listed"]
    code_points: ["U+00DF"]
    request: {op: encode, text: "aß"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"(?i:ss|t)"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1,"ß":2,"aß":3},"unk_token":"[UNK]"}}'
  - id: split-6cfa2a
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (\n, ^) and a character of [\x0a].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\n', "pre_tokenizer:Split.pattern~^", 'text:[\x0a]']
    request: {op: encode, text: "a\n"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"\\n^"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a\n":1},"unk_token":"[UNK]"}}'
  - id: split-704363
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Split pre-tokenizer (behavior=MergedWithPrevious)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.behavior=MergedWithPrevious"]
    request: {op: encode, text: "ab"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"String":"b"},"behavior":"MergedWithPrevious","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"ab":1},"unk_token":"[UNK]"}}'
  - id: split-70aa77
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (\p{L}) and one of 270 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\p{L}', "text:listed"]
    code_points: ["U+088F", "U+0C5C", "U+0CDC", "U+A7CE..U+A7CF", "U+A7D2", "U+A7D4", "U+A7F1",
      "U+10940..U+10959", "U+10EC5..U+10EC7", "U+11DB0..U+11DDB", "U+16EA0..U+16EB8",
      "U+16EBB..U+16ED3", "U+16FF2..U+16FF3", "U+18D09..U+18D1E", "U+18D80..U+18DF2"]
    request: {op: encode, text: "a\u088fa"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"a\\\\p{L}\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\u088fa\":1},\"unk_token\":\"[UNK]\"}}"
  - id: split-7f6434
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js gives other ids, given the Split pre-tokenizer (+, [:…:]) and one of 94 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~+", "pre_tokenizer:Split.pattern~[:…:]", "text:listed"]
    code_points: ["U+088F", "U+0C5C", "U+0CDC", "U+A7CE..U+A7CF", "U+A7D2", "U+A7D4", "U+A7F1",
      "U+10940..U+10959", "U+10EC5..U+10EC7", "U+10EFA..U+10EFB", "U+1E6C0..U+1E6DE",
      "U+1E6E0..U+1E6F5", "U+1E6FE..U+1E6FF"]
    request: {op: encode, text: "a\U0001e6c0"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"[[:alpha:]]+\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\":1,\"\U0001e6c0\":2,\"a\U0001e6c0\":3},\"unk_token\":\"[UNK]\"}}"
  - id: split-831feb
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (\p{N}) and one of 13 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\p{N}', "text:listed"]
    code_points: ["U+11DE0..U+11DE9", "U+16FF4..U+16FF6"]
    unicode_note: "The reference fits Unicode 16.0, and the target 17.0 or later."
    request: {op: encode, text: "a\U00016ff4"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"\\\\p{N}\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\U00016ff4\":1},\"unk_token\":\"[UNK]\"}}"
  - id: split-8b884d
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js gives other ids, given the Split pre-tokenizer ((?>, |)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?>", "pre_tokenizer:Split.pattern~|"]
    request: {op: encode, text: "abc"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"(?>|ab)c"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"ab":1,"c":2,"abc":3},"unk_token":"[UNK]"}}'
  - id: split-8e6720
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js gives other ids, given the Split pre-tokenizer ((?i) and one of 95 code points."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?i", "text:listed"]
    code_points: ["U+00E1..U+00F6", "U+00F8..U+00FE", "U+0178", "U+017F", "U+03BC",
      "U+0410..U+042F", "U+1C80..U+1C86", "U+1E9E", "U+2126", "U+212A..U+212B", "U+2C62", "U+2C64",
      "U+2C6D..U+2C70", "U+2C7E..U+2C7F", "U+A78D", "U+A7AA..U+A7AE", "U+A7B0..U+A7B2", "U+A7C5",
      "U+FB05..U+FB06"]
    request: {op: encode, text: "1\u212a"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"(?i:[a-\u044f])\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"1\":1,\"\u212a\":2,\"1\u212a\":3},\"unk_token\":\"[UNK]\"}}"
  - id: split-9149a9
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (+, \p{L}) and one of 37 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~+", 'pre_tokenizer:Split.pattern~\p{L}', "text:listed"]
    code_points: ["U+088F", "U+0C5C", "U+0CDC", "U+A7CE..U+A7CF", "U+A7D2", "U+A7D4", "U+A7F1",
      "U+10940..U+10959", "U+10EC5..U+10EC7"]
    request: {op: encode, text: "\u088fa"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"\\\\p{L}+\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\u088f\":1,\"a\":2,\"\u088fa\":3},\"unk_token\":\"[UNK]\"}}"
  - id: split-9149a9-more
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (+, \p{L}) and one of 4,360 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~+", 'pre_tokenizer:Split.pattern~\p{L}', "text:listed"]
    code_points: ["U+1E6C0..U+1E6DE", "U+1E6E0..U+1E6E2", "U+1E6E4..U+1E6E5", "U+1E6E7..U+1E6ED",
      "U+1E6F0..U+1E6F4", "U+1E6FE..U+1E6FF", "U+2CEA2..U+2CEAD", "U+323B0..U+33479"]
    unicode_note: "The reference fits Unicode 16.0, and the target 17.0 or later."
    request: {op: encode, text: "a\U0001e6c0"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"\\\\p{L}+\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\":1,\"\U0001e6c0\":2,\"a\U0001e6c0\":3},\"unk_token\":\"[UNK]\"}}"
  - id: split-9419ee
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Split pre-tokenizer (behavior=MergedWithNext)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.behavior=MergedWithNext"]
    request: {op: encode, text: "ab"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"String":"a"},"behavior":"MergedWithNext","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"ab":1},"unk_token":"[UNK]"}}'
  - id: split-96468f
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (\p{Ll}) and one of 26 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\p{Ll}', "text:listed"]
    code_points: ["U+0295", "U+16EBB..U+16ED3"]
    request: {op: encode, text: "\U00016ebbA"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"\\\\p{Ll}\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\U00016ebbA\":1},\"unk_token\":\"[UNK]\"}}"
  - id: split-a1d5de
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (\d) and one of 10 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\d', "text:listed"]
    code_points: ["U+11DE0..U+11DE9"]
    unicode_note: "The reference fits Unicode 16.0, and the target 17.0 or later."
    request: {op: encode, text: "a\U00011de0"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"\\\\d\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\U00011de0\":1},\"unk_token\":\"[UNK]\"}}"
  - id: split-b99834
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "tokenizers.js gives other ids, given the Split pre-tokenizer ([:…:]) and one of 443 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~[:…:]", "text:listed"]
    code_points: ["U+A7CE..U+A7CF", "U+A7D2", "U+A7D4", "U+A7F1", "U+FBC3..U+FBD2",
      "U+FD90..U+FD91", "U+FDC8..U+FDCE", "U+10940..U+10959", "U+10EC5..U+10EC7",
      "U+10ED0..U+10ED8", "U+10EFA..U+10EFB", "U+11B60..U+11B67", "U+11DB0..U+11DDB",
      "U+11DE0..U+11DE9", "U+16EA0..U+16EB8", "U+16EBB..U+16ED3", "U+16FF2..U+16FF6",
      "U+18D09..U+18D1E", "U+18D80..U+18DF2", "U+1CEBA..U+1CED0", "U+1CEE0..U+1CEF0",
      "U+1E6C0..U+1E6DE", "U+1E6E0..U+1E6F5", "U+1E6FE..U+1E6FF", "U+1F777..U+1F77A",
      "U+1F8D0..U+1F8D8", "U+1FA54..U+1FA57", "U+1FA8A", "U+1FA8E", "U+1FAC8", "U+1FACD", "U+1FAEA",
      "U+1FAEF", "U+1FBFA"]
    unicode_note: "The reference fits Unicode 16.0, and the target 17.0 or later."
    request: {op: encode, text: "a\U00011de0"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"[[:digit:]]\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\U00011de0\":1},\"unk_token\":\"[UNK]\"}}"
  - id: split-b99834-more
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js gives other ids, given the Split pre-tokenizer ([:…:]) and one of 4,318 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~[:…:]", "text:listed"]
    code_points: ["U+088F", "U+0C5C", "U+0CDC", "U+20C1", "U+2B96", "U+1CCFA..U+1CCFC",
      "U+2CEA2..U+2CEAD", "U+323B0..U+33479"]
    request: {op: encode, text: "a\U0001ccfa"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"[[:punct:]]\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\U0001ccfa\":1},\"unk_token\":\"[UNK]\"}}"
  - id: split-bd152f
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Split pre-tokenizer (behavior=Removed)."
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.behavior=Removed"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"String":"a"},"behavior":"Removed","invert":false},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: split-bdb578
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (\p{P}) and U+10ED0.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\p{P}', "text:listed"]
    code_points: ["U+10ED0"]
    request: {op: encode, text: "a\U00010ed0"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"\\\\p{P}\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\U00010ed0\":1},\"unk_token\":\"[UNK]\"}}"
  - id: split-caecae
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: 'tokenizers.js gives other ids, given the Split pre-tokenizer (\p{Han}) and one of 5 code points.'
    impact: "rare text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      'pre_tokenizer:Split.pattern~\p{Han}', "text:listed"]
    code_points: ["U+16FF2..U+16FF6"]
    unicode_note: "The reference fits Unicode 16.0, and the target 17.0 or later."
    request: {op: encode, text: "a\U00016ff4"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Split\",\"pattern\":{\"Regex\":\"\\\\p{Han}\"},\"behavior\":\"Isolated\",\"invert\":false},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\U00016ff4\":1},\"unk_token\":\"[UNK]\"}}"
  - id: split-d4ca5c
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Split pre-tokenizer (invert=true)."
    impact: "loses text"
    stage: pre_tokenizer
    component: Split
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.invert=true"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"String":"-"},"behavior":"Isolated","invert":true},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: whitespace-1120b8
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokenizers.js gives other ids, given the Whitespace pre-tokenizer and a character of [\x85\u01c5\u203f\u20dd\u2167\p{Cf}\p{Ll}\p{Lm}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Whitespace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Whitespace",
      'text:[\x85\u01c5\u203f\u20dd\u2167\p{Cf}\p{Ll}\p{Lm}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}]']
    request: {op: encode, text: "aʱ"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Whitespace"},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"aʱ":1},"unk_token":"[UNK]"}}'
  - id: whitespace-18ab74
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokenizers.js gives other ids, given the Whitespace pre-tokenizer and a character of [\x85\u01c5\u02b0\u203f\u2167\p{Cf}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Me}\p{Mn}\p{Nd}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Whitespace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Whitespace",
      'text:[\x85\u01c5\u02b0\u203f\u2167\p{Cf}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Me}\p{Mn}\p{Nd}]']
    request: {op: encode, text: "a\u0488"}
    tokenizer: "{\"version\":\"1.0\",\"added_tokens\":[],\"truncation\":null,\"padding\":null,\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"Whitespace\"},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"a\u0488\":1},\"unk_token\":\"[UNK]\"}}"
  - id: whitespace-3c33bb
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokenizers.js gives other ids, given the Whitespace pre-tokenizer and a character of [\x85\u01c5\u02b0\u20dd\u2167\p{Cf}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{Pc}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Whitespace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Whitespace",
      'text:[\x85\u01c5\u02b0\u20dd\u2167\p{Cf}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{Pc}]']
    request: {op: encode, text: "＿a"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Whitespace"},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"＿a":1},"unk_token":"[UNK]"}}'
  - id: whitespace-475127
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokenizers.js gives other ids, given the Whitespace pre-tokenizer and a character of [\x85\u02b0\u203f\u20dd\u2167\p{Cf}\p{Ll}\p{Lo}\p{Lt}\p{Lu}\p{Mc}\p{Mn}\p{Nd}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Whitespace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Whitespace",
      'text:[\x85\u02b0\u203f\u20dd\u2167\p{Cf}\p{Ll}\p{Lo}\p{Lt}\p{Lu}\p{Mc}\p{Mn}\p{Nd}]']
    request: {op: encode, text: "aǈ"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Whitespace"},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"aǈ":1},"unk_token":"[UNK]"}}'
  - id: whitespace-74f639
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokenizers.js gives other ids, given the Whitespace pre-tokenizer and a character of [\x85\u01c5\u02b0\u203f\u20dd\u2167\p{Cf}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{So}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Whitespace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Whitespace",
      'text:[\x85\u01c5\u02b0\u203f\u20dd\u2167\p{Cf}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{So}]']
    request: {op: encode, text: "aⒶ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Whitespace"},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"aⒶ":1},"unk_token":"[UNK]"}}'
  - id: whitespace-8745d3
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokenizers.js gives other ids, given the Whitespace pre-tokenizer and a character of [\x85\u01c5\u02b0\u203f\u20dd\p{Cf}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{Nl}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: Whitespace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:Whitespace",
      'text:[\x85\u01c5\u02b0\u203f\u20dd\p{Cf}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{Nl}]']
    request: {op: encode, text: "Ⅳa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Whitespace"},"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"Ⅳa":1},"unk_token":"[UNK]"}}'
  - id: whitespace-split-19b534
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the WhitespaceSplit pre-tokenizer and one of 2 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: WhitespaceSplit
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:WhitespaceSplit", "text:listed"]
    code_points: ["U+0085", "U+FEFF"]
    request: {op: encode, text: "\u0085"}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":null,\"pre_tokenizer\":{\"type\":\"WhitespaceSplit\"},\"post_processor\":null,\"decoder\":null,\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\u0085\":1},\"unk_token\":\"[UNK]\"}}"
  - id: bpe-084815
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given an added token, the BPE model (byte_fallback=true) and any pre-tokenizer."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "model:BPE", "model:BPE.byte_fallback=true", "pre_tokenizer:*"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":3,"content":"_","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":{"type":"Metaspace","replacement":"_","prepend_scheme":"always","split":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":0,"<0x61>":1,"<0x5F>":2},"merges":[]}}'
  - id: bpe-17f2cb
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the BPE model (merges, unk_token=null)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.merges", "model:BPE.unk_token=null"]
    request: {op: encode, text: "aba"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"a":0,"aa":1},"merges":["a a"]}}'
  - id: bpe-7a5de2
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the BPE model (fuse_unk=true), any pre-tokenizer and the unknown token."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.fuse_unk=true", "pre_tokenizer:*", "answer:unknown"]
    request: {op: encode, text: "a a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"WhitespaceSplit"},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":true,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0},"merges":[]}}'
  - id: bpe-8627d5
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the BPE model (continuing_subword_prefix)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.continuing_subword_prefix"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":"##","end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0,"a":1,"##a":2},"merges":[]}}'
  - id: bpe-bd42f9
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers.js takes a request that the reference refuses, given the BPE model (unk_token=undefined)."
    impact: lenient
    stage: model
    component: BPE
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=undefined",
      "message:Unk token … not found in the vocabulary"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{},"merges":[]}}'
  - id: bpe-c6ce94
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the BPE model (byte_fallback=true) and the unknown token."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.byte_fallback=true", "answer:unknown"]
    request: {op: encode, text: "ba"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"?":0,"<0x61>":1},"merges":[]}}'
  - id: bpe-d88e28
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the BPE model (merges)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.merges"]
    request: {op: encode, text: "ba"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"?":0,"a":1,"?a":2},"merges":[["?","a"]]}}'
  - id: bpe-f0be53
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the BPE model (type=absent, unk_token=null)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.type=absent", "model:BPE.unk_token=null"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"fuse_unk":false,"vocab":{},"merges":[],"dropout":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false}}'
  - id: bpe-f92bdb
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the BPE model (continuing_subword_prefix=absent, type=absent)."
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.continuing_subword_prefix=absent", "model:BPE.type=absent"]
    request: {op: encode, text: "aa"}
    tokenizer: '{"version":"1.0","added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"fuse_unk":false,"vocab":{"[UNK]":1,"a":0},"merges":[],"unk_token":"[UNK]","dropout":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false}}'
  - id: unigram-20fdf3
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Unigram model."
    impact: "ordinary text"
    stage: model
    component: Unigram
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:Unigram"]
    request: {op: encode, text: "bbaaa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"Unigram","unk_id":0,"byte_fallback":false,"vocab":[["?",0.0],["a",-1.0000000007314227],["b",-1.0000000006215481],["aa",-2.0000000003288343]]}}'
  - id: unigram-dfd19b
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Unigram model and the unknown token."
    impact: "ordinary text"
    stage: model
    component: Unigram
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:Unigram", "answer:unknown"]
    request: {op: encode, text: "aaaaaaaaaaaaa"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"unk_id":0,"vocab":[["<unk>",0.0],["aaa",-12.130167007446289]],"type":"Unigram","byte_fallback":false}}'
  - id: word-level-790b03
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokenizers.js gives other ids, given an added token, the WordLevel model (vocab=holes), a character of [K], a character of [N], a character of [U], a character of [\[], a character of [\]] and the unknown token.'
    impact: "rare text"
    stage: model
    component: WordLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "model:WordLevel", "model:WordLevel.vocab=holes", "text:[K]",
      "text:[N]", "text:[U]", 'text:[\[]', 'text:[\]]', "answer:unknown"]
    request: {op: encode, text: "[UNK]a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":6,"content":"[UNK]","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false},{"id":6,"content":"b","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":6,"1":1,"2":2,"3":3,"4":4,"5":5},"unk_token":"[UNK]"}}'
  - id: word-level-a78adb
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other vocabulary answers, given the WordLevel model (vocab=holes)."
    impact: "other fields"
    stage: model
    component: WordLevel
    field: vocab
    outcomes: ["value", "value"]
    trigger: ["model:WordLevel", "model:WordLevel.vocab=holes"]
    request: {op: vocab}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":6,"1":1,"2":2,"3":3,"4":4,"5":5},"unk_token":"[UNK]"}}'
  - id: word-level-dadef2
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other tokens, given the WordLevel model and the unknown token."
    impact: "other fields"
    stage: model
    component: WordLevel
    field: tokens
    outcomes: ["value", "value"]
    trigger: ["model:WordLevel", "answer:unknown"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"<unk>":0},"unk_token":"<unk>"}}'
  - id: word-level-fa9618
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers.js takes a request that the reference refuses, given the WordLevel model (unk_token=undefined)."
    impact: lenient
    stage: model
    component: WordLevel
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["model:WordLevel", "model:WordLevel.unk_token=undefined",
      "message:WordLevel error: Missing … token from the vocabulary"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{},"unk_token":"<unk>"}}'
  - id: word-piece-9ea30a
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "tokenizers.js takes a request that the reference refuses, given the WordPiece model (unk_token=undefined)."
    impact: lenient
    stage: model
    component: WordPiece
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["model:WordPiece", "model:WordPiece.unk_token=undefined",
      "message:WordPiece error: Missing … token from the vocabulary"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordPiece","unk_token":"[UNK]","continuing_subword_prefix":"##","max_input_chars_per_word":100,"vocab":{}}}'
  - id: bert-processing-78066f
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the BertProcessing post-processor."
    impact: "ordinary text"
    stage: post_processor
    component: BertProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:BertProcessing"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"BertProcessing","sep":["[SEP]",8],"cls":["[CLS]",7]},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: byte-level-c59dfe
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the ByteLevel post-processor and a pair."
    impact: "ordinary text"
    stage: post_processor
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:ByteLevel", "request:pair"]
    request: {op: encode, text: "a", pair: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: roberta-processing-aed4a1
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the RobertaProcessing post-processor."
    impact: "ordinary text"
    stage: post_processor
    component: RobertaProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:RobertaProcessing"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"RobertaProcessing","sep":["</s>",8],"cls":["<s>",7],"trim_offsets":false,"add_prefix_space":false},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: sequence-15adf6
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the Sequence post-processor and a pair."
    impact: "ordinary text"
    stage: post_processor
    component: Sequence
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:Sequence", "request:pair"]
    request: {op: encode, text: "a", pair: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"Sequence","processors":[]},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: template-processing-f0c17a
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other ids, given the TemplateProcessing post-processor."
    impact: "ordinary text"
    stage: post_processor
    component: TemplateProcessing
    field: ids
    outcomes: ["value", "value"]
    trigger: ["post_processor:TemplateProcessing"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"TemplateProcessing","single":[{"Sequence":{"id":"A","type_id":0}},{"SpecialToken":{"id":"[SEP]","type_id":0}}],"pair":[{"Sequence":{"id":"A","type_id":0}},{"Sequence":{"id":"B","type_id":1}}],"special_tokens":{"[SEP]":{"id":"[SEP]","ids":[102],"tokens":["[SEP]"]}}},"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a":1},"unk_token":"[UNK]"}}'
  - id: decoder-2da2c9
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other decoded text, given an id that no token has."
    impact: "ordinary text"
    stage: decoder
    component: ""
    field: text
    outcomes: ["value", "value"]
    trigger: ["ids:unknown"]
    request: {op: decode, ids: [4294967295]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: decoder-395b85
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other decoded text, given an added token (normalized=true) and any normalizer."
    impact: "loses text"
    stage: decoder
    component: ""
    field: text
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.normalized=true", "normalizer:*"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":true,"special":false}],"normalizer":{"type":"Prepend","prepend":"▁"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: decoder-aac72c
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js refuses a request that the reference takes, given empty input."
    impact: "rare text"
    stage: decoder
    component: ""
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["message:token_ids must be a non-empty array of integers.", "text:empty"]
    request: {op: decode, ids: []}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: bpedecoder-c7eb27
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "tokenizers.js panics while decoding, given the BPEDecoder decoder and an astral character."
    impact: dies
    stage: decoder
    component: BPEDecoder
    field: outcome
    outcomes: ["value", "panic"]
    trigger: ["decoder:BPEDecoder", 'text:[^\x00-\uffff]',
      "message:gave text with half of a surrogate pair"]
    request: {op: decode, ids: [1, 2]}
    tokenizer: "{\"version\":\"1.0\",\"truncation\":null,\"padding\":null,\"added_tokens\":[],\"normalizer\":null,\"pre_tokenizer\":null,\"post_processor\":null,\"decoder\":{\"type\":\"BPEDecoder\",\"suffix\":\"\"},\"model\":{\"type\":\"WordLevel\",\"vocab\":{\"[UNK]\":0,\"\U000f0008\":1,\"a\":2},\"unk_token\":\"[UNK]\"}}"
  - id: byte-fallback-131e42
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other decoded text, given the ByteFallback decoder."
    impact: "loses text"
    stage: decoder
    component: ByteFallback
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteFallback"]
    request: {op: decode, ids: [1, 2]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteFallback"},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"<0xE4>":1,"<0xB8>":2},"merges":[]}}'
  - id: byte-level-5abe3a
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokenizers.js gives other decoded text, given the ByteLevel decoder and a character of [\x09-\x0a\x0d \x7f\u0301\u0663\u093e\u200b\u20ac\u3002\p{Ll}\p{Lo}\p{Lu}\p{So}\p{Zs}].'
    impact: "ordinary text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel",
      'text:[\x09-\x0a\x0d \x7f\u0301\u0663\u093e\u200b\u20ac\u3002\p{Ll}\p{Lo}\p{Lu}\p{So}\p{Zs}]']
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"中":1},"merges":[]}}'
  - id: byte-level-a2c788
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokenizers.js gives other decoded text, given the ByteLevel decoder and a character of [\p{Nd}].'
    impact: "ordinary text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:ByteLevel", 'text:[\p{Nd}]']
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordLevel","vocab":{"[UNK]":0,"０":1},"unk_token":"[UNK]"}}'
  - id: byte-level-b88579
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokenizers.js gives other decoded text, given an added token, the ByteLevel decoder and a character of [\xab\xb2].'
    impact: "rare text"
    stage: decoder
    component: ByteLevel
    field: text
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "decoder:ByteLevel", 'text:[\xab\xb2]']
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":1,"content":"«","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: ctc-aa18ed
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other decoded text, given the CTC decoder."
    impact: "ordinary text"
    stage: decoder
    component: CTC
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:CTC"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"CTC","pad_token":"aaaaa","word_delimiter_token":"|","cleanup":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"aaaaaa":1},"merges":[]}}'
  - id: fuse-e9cd92
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other decoded text, given the Fuse decoder."
    impact: "loses text"
    stage: decoder
    component: Fuse
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Fuse"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Fuse"},"model":{"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":"a","byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"a":1},"merges":[],"type":"BPE","dropout":null,"fuse_unk":false}}'
  - id: metaspace-be4ebd
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other decoded text, given the Metaspace decoder (replacement)."
    impact: "loses text"
    stage: decoder
    component: Metaspace
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Metaspace", "decoder:Metaspace.replacement"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Metaspace","replacement":"a","prepend_scheme":"never","split":false},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"a":1},"merges":[]}}'
  - id: metaspace-f06264
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'tokenizers.js gives other decoded text, given the Metaspace decoder and a character of [ \u2581].'
    impact: "loses text"
    stage: decoder
    component: Metaspace
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Metaspace", 'text:[ \u2581]']
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Metaspace","replacement":"▁","prepend_scheme":"never","split":false},"model":{"type":"WordLevel","vocab":{"[UNK]":0," ":1},"unk_token":"[UNK]"}}'
  - id: replace-581f49
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js gives other decoded text, given the Replace decoder (*)."
    impact: "ordinary text"
    stage: decoder
    component: Replace
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Replace", "decoder:Replace.pattern=Regex", "decoder:Replace.pattern~*"]
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Replace","pattern":{"Regex":"K*"},"content":"$1"},"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-9a3cda
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js gives other decoded text, given the Replace decoder ([:…:])."
    impact: "ordinary text"
    stage: decoder
    component: Replace
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Replace", "decoder:Replace.pattern=Regex", "decoder:Replace.pattern~[:…:]"]
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Replace","pattern":{"Regex":"([[:punct:]])"},"content":"$1"},"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: replace-bf4c01
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: "tokenizers.js panics while decoding, given the Replace decoder (^) and an astral character."
    impact: dies
    stage: decoder
    component: Replace
    field: outcome
    outcomes: ["value", "panic"]
    trigger: ["decoder:Replace", "decoder:Replace.pattern=Regex", "decoder:Replace.pattern~^",
      'text:[^\x00-\uffff]', "message:gave text with half of a surrogate pair"]
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Replace","pattern":{"Regex":"^"},"content":"é"},"model":{"type":"WordLevel","vocab":{"[UNK]":0,"a𠮷":1},"unk_token":"[UNK]"}}'
  - id: sequence-482dd3
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other decoded text, given the Sequence decoder."
    impact: "loses text"
    stage: decoder
    component: Sequence
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Sequence"]
    request: {op: decode, ids: [3]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Sequence","decoders":[]},"model":{"type":"BPE","dropout":null,"unk_token":"?","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":"aaaa","byte_fallback":false,"ignore_merges":false,"vocab":{"?":0,"a":1,"aaaaa":2,"aaaaaa":3},"merges":[["a","aaaaa"]]}}'
  - id: strip-912b09
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other decoded text, given the Strip decoder."
    impact: "loses text"
    stage: decoder
    component: Strip
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:Strip"]
    request: {op: decode, ids: [0]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Strip","content":"é","start":0,"stop":0},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":"a","byte_fallback":false,"ignore_merges":false,"vocab":{"a":0,"[UNK]":1},"merges":[]}}'
  - id: word-piece-efe4c0
    target: tokenizers.js
    version: "0.2.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "tokenizers.js gives other decoded text, given the WordPiece decoder (cleanup=true) and a character of [ ]."
    impact: "ordinary text"
    stage: decoder
    component: WordPiece
    field: text
    outcomes: ["value", "value"]
    trigger: ["decoder:WordPiece", "decoder:WordPiece.cleanup=true", "text:[ ]"]
    request: {op: decode, ids: [1, 1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"WordPiece","prefix":"##","cleanup":true},"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0,"do not":1},"merges":[]}}'
