format: 1
differences:
  - id: load-fc7bfd
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, whatever the file holds."
    impact: "gap in support"
    stage: load
    component: ""
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["message:Unsupported model type …: gigatoken supports BPE tokenizers (byte-level, or SentencePiece-style with"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"WordLevel","vocab":{"[UNK]":0},"unk_token":"[UNK]"}}'
  - id: bpe-9fc453
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given the BPE model."
    impact: "gap in support"
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE", "message:Byte remapping failed: no single-byte vocab entry for byte …x…"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: bpe-cb6085
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given the BPE model (byte_fallback=true)."
    impact: "gap in support"
    stage: load
    component: BPE
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:BPE", "model:BPE.byte_fallback=true",
      "message:byte_fallback is set but the vocab has no <…xHH> byte tokens"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"<unk>":0},"merges":[]}}'
  - id: nfkc-c91ceb
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given the NFKC normalizer."
    impact: "gap in support"
    stage: load
    component: NFKC
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:NFKC", "message:Unsupported normalizer type: NFKC"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFKC"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":256,"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"À":124,"Á":125,"Â":126,"Ã":127,"Ä":128,"Å":129,"Æ":130,"Ç":131,"È":132,"É":133,"Ê":134,"Ë":135,"Ì":136,"Í":137,"Î":138,"Ï":139,"Ð":140,"Ñ":141,"Ò":142,"Ó":143,"Ô":144,"Õ":145,"Ö":146,"×":147,"Ø":148,"Ù":149,"Ú":150,"Û":151,"Ü":152,"Ý":153,"Þ":154,"ß":155,"à":156,"á":157,"â":158,"ã":159,"ä":160,"å":161,"æ":162,"ç":163,"è":164,"é":165,"ê":166,"ë":167,"ì":168,"í":169,"î":170,"ï":171,"ð":172,"ñ":173,"ò":174,"ó":175,"ô":176,"õ":177,"ö":178,"÷":179,"ø":180,"ù":181,"ú":182,"û":183,"ü":184,"ý":185,"þ":186,"ÿ":187,"Ā":188,"ā":189,"Ă":190,"ă":191,"Ą":192,"ą":193,"Ć":194,"ć":195,"Ĉ":196,"ĉ":197,"Ċ":198,"ċ":199,"Č":200,"č":201,"Ď":202,"ď":203,"Đ":204,"đ":205,"Ē":206,"ē":207,"Ĕ":208,"ĕ":209,"Ė":210,"ė":211,"Ę":212,"ę":213,"Ě":214,"ě":215,"Ĝ":216,"ĝ":217,"Ğ":218,"ğ":219,"Ġ":220,"ġ":221,"Ģ":222,"ģ":223,"Ĥ":224,"ĥ":225,"Ħ":226,"ħ":227,"Ĩ":228,"ĩ":229,"Ī":230,"ī":231,"Ĭ":232,"ĭ":233,"Į":234,"į":235,"İ":236,"ı":237,"Ĳ":238,"ĳ":239,"Ĵ":240,"ĵ":241,"Ķ":242,"ķ":243,"ĸ":244,"Ĺ":245,"ĺ":246,"Ļ":247,"ļ":248,"Ľ":249,"ľ":250,"Ŀ":251,"ŀ":252,"Ł":253,"ł":254,"Ń":255},"merges":[]}}'
  - id: sequence-342213
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given the Sequence pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: Sequence
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Sequence",
      "message:Unsupported pre_tokenizer type: Sequence (no Split regex found)"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Sequence","pretokenizers":[]},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":256,"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"À":124,"Á":125,"Â":126,"Ã":127,"Ä":128,"Å":129,"Æ":130,"Ç":131,"È":132,"É":133,"Ê":134,"Ë":135,"Ì":136,"Í":137,"Î":138,"Ï":139,"Ð":140,"Ñ":141,"Ò":142,"Ó":143,"Ô":144,"Õ":145,"Ö":146,"×":147,"Ø":148,"Ù":149,"Ú":150,"Û":151,"Ü":152,"Ý":153,"Þ":154,"ß":155,"à":156,"á":157,"â":158,"ã":159,"ä":160,"å":161,"æ":162,"ç":163,"è":164,"é":165,"ê":166,"ë":167,"ì":168,"í":169,"î":170,"ï":171,"ð":172,"ñ":173,"ò":174,"ó":175,"ô":176,"õ":177,"ö":178,"÷":179,"ø":180,"ù":181,"ú":182,"û":183,"ü":184,"ý":185,"þ":186,"ÿ":187,"Ā":188,"ā":189,"Ă":190,"ă":191,"Ą":192,"ą":193,"Ć":194,"ć":195,"Ĉ":196,"ĉ":197,"Ċ":198,"ċ":199,"Č":200,"č":201,"Ď":202,"ď":203,"Đ":204,"đ":205,"Ē":206,"ē":207,"Ĕ":208,"ĕ":209,"Ė":210,"ė":211,"Ę":212,"ę":213,"Ě":214,"ě":215,"Ĝ":216,"ĝ":217,"Ğ":218,"ğ":219,"Ġ":220,"ġ":221,"Ģ":222,"ģ":223,"Ĥ":224,"ĥ":225,"Ħ":226,"ħ":227,"Ĩ":228,"ĩ":229,"Ī":230,"ī":231,"Ĭ":232,"ĭ":233,"Į":234,"į":235,"İ":236,"ı":237,"Ĳ":238,"ĳ":239,"Ĵ":240,"ĵ":241,"Ķ":242,"ķ":243,"ĸ":244,"Ĺ":245,"ĺ":246,"Ļ":247,"ļ":248,"Ľ":249,"ľ":250,"Ŀ":251,"ŀ":252,"Ł":253,"ł":254,"Ń":255},"merges":[]}}'
  - id: split-ef1e16
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "Its regex engine has another dialect than Oniguruma."
    summary: 'gigatoken refuses a file that the reference takes, given the Split pre-tokenizer ((?!, (?i, *, +, ++, ?+, \p{N}, \s, |).'
    impact: "gap in support"
    stage: load
    component: Split
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:Split", "pre_tokenizer:Split.pattern=Regex",
      "pre_tokenizer:Split.pattern~(?!", "pre_tokenizer:Split.pattern~(?i",
      "pre_tokenizer:Split.pattern~*", "pre_tokenizer:Split.pattern~+",
      "pre_tokenizer:Split.pattern~++", "pre_tokenizer:Split.pattern~?+",
      'pre_tokenizer:Split.pattern~\p{N}', 'pre_tokenizer:Split.pattern~\s',
      "pre_tokenizer:Split.pattern~|",
      'message:Unknown pre_tokenizer Split regexes, no fast pretokenizer for: …|ll|ve|re)|…?+\\p…]++…*|\\s*…|\\s+(?']
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"Regex":"(?i:]|ll|ve|re)|[]?+\\p{N}]++[a]*|\\s*[a]|\\s+(?!)"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":256,"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"À":124,"Á":125,"Â":126,"Ã":127,"Ä":128,"Å":129,"Æ":130,"Ç":131,"È":132,"É":133,"Ê":134,"Ë":135,"Ì":136,"Í":137,"Î":138,"Ï":139,"Ð":140,"Ñ":141,"Ò":142,"Ó":143,"Ô":144,"Õ":145,"Ö":146,"×":147,"Ø":148,"Ù":149,"Ú":150,"Û":151,"Ü":152,"Ý":153,"Þ":154,"ß":155,"à":156,"á":157,"â":158,"ã":159,"ä":160,"å":161,"æ":162,"ç":163,"è":164,"é":165,"ê":166,"ë":167,"ì":168,"í":169,"î":170,"ï":171,"ð":172,"ñ":173,"ò":174,"ó":175,"ô":176,"õ":177,"ö":178,"÷":179,"ø":180,"ù":181,"ú":182,"û":183,"ü":184,"ý":185,"þ":186,"ÿ":187,"Ā":188,"ā":189,"Ă":190,"ă":191,"Ą":192,"ą":193,"Ć":194,"ć":195,"Ĉ":196,"ĉ":197,"Ċ":198,"ċ":199,"Č":200,"č":201,"Ď":202,"ď":203,"Đ":204,"đ":205,"Ē":206,"ē":207,"Ĕ":208,"ĕ":209,"Ė":210,"ė":211,"Ę":212,"ę":213,"Ě":214,"ě":215,"Ĝ":216,"ĝ":217,"Ğ":218,"ğ":219,"Ġ":220,"ġ":221,"Ģ":222,"ģ":223,"Ĥ":224,"ĥ":225,"Ħ":226,"ħ":227,"Ĩ":228,"ĩ":229,"Ī":230,"ī":231,"Ĭ":232,"ĭ":233,"Į":234,"į":235,"İ":236,"ı":237,"Ĳ":238,"ĳ":239,"Ĵ":240,"ĵ":241,"Ķ":242,"ķ":243,"ĸ":244,"Ĺ":245,"ĺ":246,"Ļ":247,"ļ":248,"Ľ":249,"ľ":250,"Ŀ":251,"ŀ":252,"Ł":253,"ł":254,"Ń":255},"merges":[]}}'
  - id: word-level-ca71c9
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given the WordLevel model (type=absent)."
    impact: "gap in support"
    stage: load
    component: WordLevel
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["model:WordLevel", "model:WordLevel.type=absent",
      "message:Failed to parse tokenizer JSON: missing field …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","model":{"unk_token":"?","vocab":{"?":0}}}'
  - id: normalizer-43652a
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any normalizer."
    impact: "gap in support"
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:*",
      "message:Unsupported normalizer type for SentencePiece tokenizers: BertNormalizer"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"BertNormalizer","clean_text":false,"handle_chinese_chars":false,"strip_accents":false,"lowercase":false},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[],"continuing_subword_prefix":null,"end_of_word_suffix":null,"ignore_merges":false}}'
  - id: normalizer-553fbe
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any normalizer."
    impact: "gap in support"
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:*",
      "message:Unsupported normalizer type for SentencePiece tokenizers: NFD"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"NFD"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[],"continuing_subword_prefix":null,"end_of_word_suffix":null,"ignore_merges":false}}'
  - id: normalizer-576c2c
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any normalizer."
    impact: "gap in support"
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:*",
      "message:Unsupported normalizer type for SentencePiece tokenizers: Lowercase"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Lowercase"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[],"continuing_subword_prefix":null,"end_of_word_suffix":null,"ignore_merges":false}}'
  - id: normalizer-68dba0
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any normalizer."
    impact: "gap in support"
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:*",
      "message:Unsupported normalizer type for SentencePiece tokenizers: NFKC"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"NFKC"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[],"continuing_subword_prefix":null,"end_of_word_suffix":null,"ignore_merges":false}}'
  - id: normalizer-9a5370
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any normalizer."
    impact: "gap in support"
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:*",
      "message:Unsupported normalizer type for SentencePiece tokenizers: NFC"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"NFC"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[],"continuing_subword_prefix":null,"end_of_word_suffix":null,"ignore_merges":false}}'
  - id: normalizer-9b072f
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any normalizer."
    impact: "gap in support"
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:*",
      "message:Unsupported normalizer type for SentencePiece tokenizers: Nmt"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Nmt"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[],"continuing_subword_prefix":null,"end_of_word_suffix":null,"ignore_merges":false}}'
  - id: normalizer-bf7e06
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any normalizer."
    impact: "gap in support"
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:*",
      "message:Unsupported Replace normalizer regex: … (only … is supported)"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"Regex":""},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[],"end_of_word_suffix":null,"continuing_subword_prefix":null,"ignore_merges":false}}'
  - id: normalizer-de27aa
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any normalizer."
    impact: "gap in support"
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:*",
      "message:Unsupported normalizer type for SentencePiece tokenizers: StripAccents"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"StripAccents"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[],"continuing_subword_prefix":null,"end_of_word_suffix":null,"ignore_merges":false}}'
  - id: normalizer-de587f
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any normalizer."
    impact: "gap in support"
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:*",
      "message:Unsupported normalizer type for SentencePiece tokenizers: NFKD"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"NFKD"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[],"continuing_subword_prefix":null,"end_of_word_suffix":null,"ignore_merges":false}}'
  - id: normalizer-f43bf8
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any normalizer."
    impact: "gap in support"
    stage: load
    component: normalizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["normalizer:*", "message:Failed to parse tokenizer JSON: missing field …"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"prepend":"Ab"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":0},"merges":[]}}'
  - id: pre-tokenizer-06d8f6
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:*",
      "message:Unsupported pre_tokenizer type for SentencePiece tokenizers: FixedLength"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"FixedLength","length":1},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[],"end_of_word_suffix":null,"continuing_subword_prefix":null,"ignore_merges":false}}'
  - id: pre-tokenizer-50e93f
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:*",
      "message:Unsupported pre_tokenizer type for SentencePiece tokenizers: Digits"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Digits","individual_digits":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[],"end_of_word_suffix":null,"continuing_subword_prefix":null,"ignore_merges":false}}'
  - id: pre-tokenizer-824f32
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:*",
      "message:Unsupported pre_tokenizer type for SentencePiece tokenizers: CharDelimiterSplit"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"CharDelimiterSplit","delimiter":" "},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[],"end_of_word_suffix":null,"continuing_subword_prefix":null,"ignore_merges":false}}'
  - id: pre-tokenizer-8c9af6
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:*",
      "message:Unsupported pre_tokenizer type for SentencePiece tokenizers: Punctuation"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Punctuation","behavior":"Isolated"},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[],"end_of_word_suffix":null,"continuing_subword_prefix":null,"ignore_merges":false}}'
  - id: pre-tokenizer-afad0a
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:*",
      "message:Unsupported pre_tokenizer type for SentencePiece tokenizers: ByteLevel"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"[UNK]":1,"<0xA0>":0},"merges":[]}}'
  - id: pre-tokenizer-dd8261
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:*",
      "message:Unsupported pre_tokenizer type for SentencePiece tokenizers: Split"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Split","pattern":{"String":"a"},"behavior":"Isolated","invert":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[],"end_of_word_suffix":null,"continuing_subword_prefix":null,"ignore_merges":false}}'
  - id: pre-tokenizer-eeb3cf
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It does not support such files."
    summary: "gigatoken refuses a file that the reference takes, given any pre-tokenizer."
    impact: "gap in support"
    stage: load
    component: pre_tokenizer
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["pre_tokenizer:*", "message:Unsupported Metaspace replacement: Some(…) (expected …)"]
    request: {op: load}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":{"type":"Metaspace","replacement":"a","prepend_scheme":"never","split":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[],"end_of_word_suffix":null,"continuing_subword_prefix":null,"ignore_merges":false}}'
  - id: replace-a556d5
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "gigatoken gives other ids, given the Replace normalizer (pattern=empty) and empty input."
    impact: "rare text"
    stage: normalizer
    component: Replace
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:Replace", "normalizer:Replace.pattern=empty", "text:empty"]
    request: {op: encode, text: ""}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":{"type":"Replace","pattern":{"String":""},"content":"$1"},"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0x24>":1},"merges":[],"end_of_word_suffix":null,"continuing_subword_prefix":null,"ignore_merges":false}}'
  - id: bpe-2e548f
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "gigatoken gives other ids, given the BPE model (byte_fallback=true, end_of_word_suffix)."
    impact: "loses text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.byte_fallback=true", "model:BPE.end_of_word_suffix"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","added_tokens":[],"truncation":null,"padding":null,"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","fuse_unk":false,"byte_fallback":true,"vocab":{"<unk>":0,"<0x61>":1,"<0x7C>":2},"merges":[],"end_of_word_suffix":"|","continuing_subword_prefix":null,"ignore_merges":false}}'
  - id: bpe-8a5ab6
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "gigatoken gives other ids, given the BPE model and the unknown token."
    impact: "loses text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "answer:unknown"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"<unk>":0,"<0xA5>":1},"merges":[]}}'
  - id: roberta-processing-287512
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "gigatoken refuses a request that the reference takes, given the RobertaProcessing post-processor."
    impact: "ordinary text"
    stage: post_processor
    component: RobertaProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:RobertaProcessing",
      "message:cannot add special tokens: unsupported post_processor type: RobertaProcessing; pass add_special_toke"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"RobertaProcessing","sep":["</s>",283],"cls":["<s>",282],"trim_offsets":false,"add_prefix_space":false},"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":256,"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"À":124,"Á":125,"Â":126,"Ã":127,"Ä":128,"Å":129,"Æ":130,"Ç":131,"È":132,"É":133,"Ê":134,"Ë":135,"Ì":136,"Í":137,"Î":138,"Ï":139,"Ð":140,"Ñ":141,"Ò":142,"Ó":143,"Ô":144,"Õ":145,"Ö":146,"×":147,"Ø":148,"Ù":149,"Ú":150,"Û":151,"Ü":152,"Ý":153,"Þ":154,"ß":155,"à":156,"á":157,"â":158,"ã":159,"ä":160,"å":161,"æ":162,"ç":163,"è":164,"é":165,"ê":166,"ë":167,"ì":168,"í":169,"î":170,"ï":171,"ð":172,"ñ":173,"ò":174,"ó":175,"ô":176,"õ":177,"ö":178,"÷":179,"ø":180,"ù":181,"ú":182,"û":183,"ü":184,"ý":185,"þ":186,"ÿ":187,"Ā":188,"ā":189,"Ă":190,"ă":191,"Ą":192,"ą":193,"Ć":194,"ć":195,"Ĉ":196,"ĉ":197,"Ċ":198,"ċ":199,"Č":200,"č":201,"Ď":202,"ď":203,"Đ":204,"đ":205,"Ē":206,"ē":207,"Ĕ":208,"ĕ":209,"Ė":210,"ė":211,"Ę":212,"ę":213,"Ě":214,"ě":215,"Ĝ":216,"ĝ":217,"Ğ":218,"ğ":219,"Ġ":220,"ġ":221,"Ģ":222,"ģ":223,"Ĥ":224,"ĥ":225,"Ħ":226,"ħ":227,"Ĩ":228,"ĩ":229,"Ī":230,"ī":231,"Ĭ":232,"ĭ":233,"Į":234,"į":235,"İ":236,"ı":237,"Ĳ":238,"ĳ":239,"Ĵ":240,"ĵ":241,"Ķ":242,"ķ":243,"ĸ":244,"Ĺ":245,"ĺ":246,"Ļ":247,"ļ":248,"Ľ":249,"ľ":250,"Ŀ":251,"ŀ":252,"Ł":253,"ł":254,"Ń":255},"merges":[]}}'
  - id: decoder-04d5ea
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it fails where the reference answers."
    summary: "gigatoken panics while decoding, given an id that no token has."
    impact: dies
    stage: decoder
    component: ""
    field: outcome
    outcomes: ["value", "panic"]
    trigger: ["ids:unknown", "message:index out of bounds: the len is … but the index is …"]
    request: {op: decode, ids: [86199]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"[UNK]":256,"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"À":124,"Á":125,"Â":126,"Ã":127,"Ä":128,"Å":129,"Æ":130,"Ç":131,"È":132,"É":133,"Ê":134,"Ë":135,"Ì":136,"Í":137,"Î":138,"Ï":139,"Ð":140,"Ñ":141,"Ò":142,"Ó":143,"Ô":144,"Õ":145,"Ö":146,"×":147,"Ø":148,"Ù":149,"Ú":150,"Û":151,"Ü":152,"Ý":153,"Þ":154,"ß":155,"à":156,"á":157,"â":158,"ã":159,"ä":160,"å":161,"æ":162,"ç":163,"è":164,"é":165,"ê":166,"ë":167,"ì":168,"í":169,"î":170,"ï":171,"ð":172,"ñ":173,"ò":174,"ó":175,"ô":176,"õ":177,"ö":178,"÷":179,"ø":180,"ù":181,"ú":182,"û":183,"ü":184,"ý":185,"þ":186,"ÿ":187,"Ā":188,"ā":189,"Ă":190,"ă":191,"Ą":192,"ą":193,"Ć":194,"ć":195,"Ĉ":196,"ĉ":197,"Ċ":198,"ċ":199,"Č":200,"č":201,"Ď":202,"ď":203,"Đ":204,"đ":205,"Ē":206,"ē":207,"Ĕ":208,"ĕ":209,"Ė":210,"ė":211,"Ę":212,"ę":213,"Ě":214,"ě":215,"Ĝ":216,"ĝ":217,"Ğ":218,"ğ":219,"Ġ":220,"ġ":221,"Ģ":222,"ģ":223,"Ĥ":224,"ĥ":225,"Ħ":226,"ħ":227,"Ĩ":228,"ĩ":229,"Ī":230,"ī":231,"Ĭ":232,"ĭ":233,"Į":234,"į":235,"İ":236,"ı":237,"Ĳ":238,"ĳ":239,"Ĵ":240,"ĵ":241,"Ķ":242,"ķ":243,"ĸ":244,"Ĺ":245,"ĺ":246,"Ļ":247,"ļ":248,"Ľ":249,"ľ":250,"Ŀ":251,"ŀ":252,"Ł":253,"ł":254,"Ń":255},"merges":[],"type":"BPE","byte_fallback":false,"ignore_merges":false}}'
  - id: decoder-083f8d
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "gigatoken gives other decoded text, whatever the file holds."
    impact: "ordinary text"
    stage: decoder
    component: ""
    field: text
    outcomes: ["value", "value"]
    trigger: []
    request: {op: decode, ids: [1]}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"<unk>":0,"<0xAA>":1},"merges":[]}}'
