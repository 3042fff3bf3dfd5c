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
  - id: decoder-b02ba0
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "It takes what the reference refuses."
    summary: "gigatoken takes a file that the reference refuses, given any decoder."
    impact: lenient
    stage: load
    component: decoder
    field: outcome
    outcomes: ["refusal", "value"]
    trigger: ["decoder:*",
      "message:data did not match any variant of untagged enum PyDecoderWrapper"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":{"type":"Strip","content":" ","start":null,"stop":0},"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"<unk>":0,"<0xFF>":1},"merges":[]}}'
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
  - id: pre-tokenizer-753032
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
      "message:Unsupported pre_tokenizer type for SentencePiece tokenizers: Sequence"]
    request: {op: load}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"Sequence","pretokenizers":[]},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"?","fuse_unk":false,"continuing_subword_prefix":null,"end_of_word_suffix":null,"byte_fallback":true,"ignore_merges":false,"vocab":{"?":0,"<0xFF>":1},"merges":[]}}'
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
  - id: added-tokens-08d7b1
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "gigatoken gives other ids, given an added token (id=wrong)."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.id=wrong"]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":257,"content":"a","single_word":false,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":256,"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"À":124,"Á":125,"Â":126,"Ã":127,"Ä":128,"Å":129,"Æ":130,"Ç":131,"È":132,"É":133,"Ê":134,"Ë":135,"Ì":136,"Í":137,"Î":138,"Ï":139,"Ð":140,"Ñ":141,"Ò":142,"Ó":143,"Ô":144,"Õ":145,"Ö":146,"×":147,"Ø":148,"Ù":149,"Ú":150,"Û":151,"Ü":152,"Ý":153,"Þ":154,"ß":155,"à":156,"á":157,"â":158,"ã":159,"ä":160,"å":161,"æ":162,"ç":163,"è":164,"é":165,"ê":166,"ë":167,"ì":168,"í":169,"î":170,"ï":171,"ð":172,"ñ":173,"ò":174,"ó":175,"ô":176,"õ":177,"ö":178,"÷":179,"ø":180,"ù":181,"ú":182,"û":183,"ü":184,"ý":185,"þ":186,"ÿ":187,"Ā":188,"ā":189,"Ă":190,"ă":191,"Ą":192,"ą":193,"Ć":194,"ć":195,"Ĉ":196,"ĉ":197,"Ċ":198,"ċ":199,"Č":200,"č":201,"Ď":202,"ď":203,"Đ":204,"đ":205,"Ē":206,"ē":207,"Ĕ":208,"ĕ":209,"Ė":210,"ė":211,"Ę":212,"ę":213,"Ě":214,"ě":215,"Ĝ":216,"ĝ":217,"Ğ":218,"ğ":219,"Ġ":220,"ġ":221,"Ģ":222,"ģ":223,"Ĥ":224,"ĥ":225,"Ħ":226,"ħ":227,"Ĩ":228,"ĩ":229,"Ī":230,"ī":231,"Ĭ":232,"ĭ":233,"Į":234,"į":235,"İ":236,"ı":237,"Ĳ":238,"ĳ":239,"Ĵ":240,"ĵ":241,"Ķ":242,"ķ":243,"ĸ":244,"Ĺ":245,"ĺ":246,"Ļ":247,"ļ":248,"Ľ":249,"ľ":250,"Ŀ":251,"ŀ":252,"Ł":253,"ł":254,"Ń":255},"merges":[]}}'
  - id: added-tokens-a05c23
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "gigatoken gives other ids, given an added token (single_word=true) and any pre-tokenizer."
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.single_word=true", "pre_tokenizer:*"]
    request: {op: encode, text: "a\n"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":257,"content":"\n","single_word":true,"lstrip":false,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":256,"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"À":124,"Á":125,"Â":126,"Ã":127,"Ä":128,"Å":129,"Æ":130,"Ç":131,"È":132,"É":133,"Ê":134,"Ë":135,"Ì":136,"Í":137,"Î":138,"Ï":139,"Ð":140,"Ñ":141,"Ò":142,"Ó":143,"Ô":144,"Õ":145,"Ö":146,"×":147,"Ø":148,"Ù":149,"Ú":150,"Û":151,"Ü":152,"Ý":153,"Þ":154,"ß":155,"à":156,"á":157,"â":158,"ã":159,"ä":160,"å":161,"æ":162,"ç":163,"è":164,"é":165,"ê":166,"ë":167,"ì":168,"í":169,"î":170,"ï":171,"ð":172,"ñ":173,"ò":174,"ó":175,"ô":176,"õ":177,"ö":178,"÷":179,"ø":180,"ù":181,"ú":182,"û":183,"ü":184,"ý":185,"þ":186,"ÿ":187,"Ā":188,"ā":189,"Ă":190,"ă":191,"Ą":192,"ą":193,"Ć":194,"ć":195,"Ĉ":196,"ĉ":197,"Ċ":198,"ċ":199,"Č":200,"č":201,"Ď":202,"ď":203,"Đ":204,"đ":205,"Ē":206,"ē":207,"Ĕ":208,"ĕ":209,"Ė":210,"ė":211,"Ę":212,"ę":213,"Ě":214,"ě":215,"Ĝ":216,"ĝ":217,"Ğ":218,"ğ":219,"Ġ":220,"ġ":221,"Ģ":222,"ģ":223,"Ĥ":224,"ĥ":225,"Ħ":226,"ħ":227,"Ĩ":228,"ĩ":229,"Ī":230,"ī":231,"Ĭ":232,"ĭ":233,"Į":234,"į":235,"İ":236,"ı":237,"Ĳ":238,"ĳ":239,"Ĵ":240,"ĵ":241,"Ķ":242,"ķ":243,"ĸ":244,"Ĺ":245,"ĺ":246,"Ļ":247,"ļ":248,"Ľ":249,"ľ":250,"Ŀ":251,"ŀ":252,"Ł":253,"ł":254,"Ń":255},"merges":[]}}'
  - id: added-tokens-c4ee7b
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'gigatoken gives other ids, given an added token (lstrip=true, single_word=true) and a character of [\x0a\xab\xb4\xbf\p{Ll}\p{Lu}\p{No}\p{So}].'
    impact: "ordinary text"
    stage: added_tokens
    component: added_tokens
    field: ids
    outcomes: ["value", "value"]
    trigger: ["added_tokens", "added_tokens.lstrip=true", "added_tokens.single_word=true",
      'text:[\x0a\xab\xb4\xbf\p{Ll}\p{Lu}\p{No}\p{So}]']
    request: {op: encode, text: "a\n\n"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[{"id":257,"content":"\n","single_word":true,"lstrip":true,"rstrip":false,"normalized":false,"special":false}],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":256,"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"À":124,"Á":125,"Â":126,"Ã":127,"Ä":128,"Å":129,"Æ":130,"Ç":131,"È":132,"É":133,"Ê":134,"Ë":135,"Ì":136,"Í":137,"Î":138,"Ï":139,"Ð":140,"Ñ":141,"Ò":142,"Ó":143,"Ô":144,"Õ":145,"Ö":146,"×":147,"Ø":148,"Ù":149,"Ú":150,"Û":151,"Ü":152,"Ý":153,"Þ":154,"ß":155,"à":156,"á":157,"â":158,"ã":159,"ä":160,"å":161,"æ":162,"ç":163,"è":164,"é":165,"ê":166,"ë":167,"ì":168,"í":169,"î":170,"ï":171,"ð":172,"ñ":173,"ò":174,"ó":175,"ô":176,"õ":177,"ö":178,"÷":179,"ø":180,"ù":181,"ú":182,"û":183,"ü":184,"ý":185,"þ":186,"ÿ":187,"Ā":188,"ā":189,"Ă":190,"ă":191,"Ą":192,"ą":193,"Ć":194,"ć":195,"Ĉ":196,"ĉ":197,"Ċ":198,"ċ":199,"Č":200,"č":201,"Ď":202,"ď":203,"Đ":204,"đ":205,"Ē":206,"ē":207,"Ĕ":208,"ĕ":209,"Ė":210,"ė":211,"Ę":212,"ę":213,"Ě":214,"ě":215,"Ĝ":216,"ĝ":217,"Ğ":218,"ğ":219,"Ġ":220,"ġ":221,"Ģ":222,"ģ":223,"Ĥ":224,"ĥ":225,"Ħ":226,"ħ":227,"Ĩ":228,"ĩ":229,"Ī":230,"ī":231,"Ĭ":232,"ĭ":233,"Į":234,"į":235,"İ":236,"ı":237,"Ĳ":238,"ĳ":239,"Ĵ":240,"ĵ":241,"Ķ":242,"ķ":243,"ĸ":244,"Ĺ":245,"ĺ":246,"Ļ":247,"ļ":248,"Ľ":249,"ľ":250,"Ŀ":251,"ŀ":252,"Ł":253,"ł":254,"Ń":255},"merges":[]}}'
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
  - id: byte-level-c4a46a
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'gigatoken gives other ids, given the ByteLevel pre-tokenizer, a character of [''] and a character of [\x00-\x08\x0e-/:-@\[-`{-\x7f\xab\xb4\u2014\u2019\u203f\u20ac\u20dd\u300c-\u300d\p{Cf}\p{Cn}\p{Co}\p{Mc}\p{Mn}\p{Po}\p{Sm}\p{So}].'
    impact: "ordinary text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", "text:[']",
      'text:[\x00-\x08\x0e-/:-@\[-`{-\x7f\xab\xb4\u2014\u2019\u203f\u20ac\u20dd\u300c-\u300d\p{Cf}\p{Cn}\p{Co}\p{Mc}\p{Mn}\p{Po}\p{Sm}\p{So}]']
    request: {op: encode, text: "\U0001dfd3's"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"[UNK]":257,"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"À":124,"Á":125,"Â":126,"Ã":127,"Ä":128,"Å":129,"Æ":130,"Ç":131,"È":132,"É":133,"Ê":134,"Ë":135,"Ì":136,"Í":137,"Î":138,"Ï":139,"Ð":140,"Ñ":141,"Ò":142,"Ó":143,"Ô":144,"Õ":145,"Ö":146,"×":147,"Ø":148,"Ù":149,"Ú":150,"Û":151,"Ü":152,"Ý":153,"Þ":154,"ß":155,"à":156,"á":157,"â":158,"ã":159,"ä":160,"å":161,"æ":162,"ç":163,"è":164,"é":165,"ê":166,"ë":167,"ì":168,"í":169,"î":170,"ï":171,"ð":172,"ñ":173,"ò":174,"ó":175,"ô":176,"õ":177,"ö":178,"÷":179,"ø":180,"ù":181,"ú":182,"û":183,"ü":184,"ý":185,"þ":186,"ÿ":187,"Ā":188,"ā":189,"Ă":190,"ă":191,"Ą":192,"ą":193,"Ć":194,"ć":195,"Ĉ":196,"ĉ":197,"Ċ":198,"ċ":199,"Č":200,"č":201,"Ď":202,"ď":203,"Đ":204,"đ":205,"Ē":206,"ē":207,"Ĕ":208,"ĕ":209,"Ė":210,"ė":211,"Ę":212,"ę":213,"Ě":214,"ě":215,"Ĝ":216,"ĝ":217,"Ğ":218,"ğ":219,"Ġ":220,"ġ":221,"Ģ":222,"ģ":223,"Ĥ":224,"ĥ":225,"Ħ":226,"ħ":227,"Ĩ":228,"ĩ":229,"Ī":230,"ī":231,"Ĭ":232,"ĭ":233,"Į":234,"į":235,"İ":236,"ı":237,"Ĳ":238,"ĳ":239,"Ĵ":240,"ĵ":241,"Ķ":242,"ķ":243,"ĸ":244,"Ĺ":245,"ĺ":246,"Ļ":247,"ļ":248,"Ľ":249,"ľ":250,"Ŀ":251,"ŀ":252,"Ł":253,"ł":254,"Ń":255,"''s":256},"merges":["'' s"],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: byte-level-e4f0f1
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "gigatoken gives other ids, given the ByteLevel pre-tokenizer (use_regex=true) and one of 4,643 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["pre_tokenizer:ByteLevel", "pre_tokenizer:ByteLevel.use_regex=true", "text:listed"]
    code_points: ["U+088F", "U+0C5C", "U+0CDC", "U+A7CE..U+A7CF", "U+A7D2", "U+A7D4", "U+A7F1",
      "U+10940..U+10959", "U+10EC5..U+10EC7", "U+11DB0..U+11DDB", "U+11DE0..U+11DE9",
      "U+16EA0..U+16EB8", "U+16EBB..U+16ED3", "U+16FF2..U+16FF6", "U+18D09..U+18D1E",
      "U+18D80..U+18DF2", "U+1E6C0..U+1E6DE", "U+1E6E0..U+1E6E2", "U+1E6E4..U+1E6E5",
      "U+1E6E7..U+1E6ED", "U+1E6F0..U+1E6F4", "U+1E6FE..U+1E6FF", "U+2CEA2..U+2CEAD",
      "U+323B0..U+33479"]
    unicode_note: "The reference fits Unicode 16.0, and the target 17.0 or later."
    request: {op: encode, text: "\U00011de7's"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":true},"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"[UNK]":257,"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"À":124,"Á":125,"Â":126,"Ã":127,"Ä":128,"Å":129,"Æ":130,"Ç":131,"È":132,"É":133,"Ê":134,"Ë":135,"Ì":136,"Í":137,"Î":138,"Ï":139,"Ð":140,"Ñ":141,"Ò":142,"Ó":143,"Ô":144,"Õ":145,"Ö":146,"×":147,"Ø":148,"Ù":149,"Ú":150,"Û":151,"Ü":152,"Ý":153,"Þ":154,"ß":155,"à":156,"á":157,"â":158,"ã":159,"ä":160,"å":161,"æ":162,"ç":163,"è":164,"é":165,"ê":166,"ë":167,"ì":168,"í":169,"î":170,"ï":171,"ð":172,"ñ":173,"ò":174,"ó":175,"ô":176,"õ":177,"ö":178,"÷":179,"ø":180,"ù":181,"ú":182,"û":183,"ü":184,"ý":185,"þ":186,"ÿ":187,"Ā":188,"ā":189,"Ă":190,"ă":191,"Ą":192,"ą":193,"Ć":194,"ć":195,"Ĉ":196,"ĉ":197,"Ċ":198,"ċ":199,"Č":200,"č":201,"Ď":202,"ď":203,"Đ":204,"đ":205,"Ē":206,"ē":207,"Ĕ":208,"ĕ":209,"Ė":210,"ė":211,"Ę":212,"ę":213,"Ě":214,"ě":215,"Ĝ":216,"ĝ":217,"Ğ":218,"ğ":219,"Ġ":220,"ġ":221,"Ģ":222,"ģ":223,"Ĥ":224,"ĥ":225,"Ħ":226,"ħ":227,"Ĩ":228,"ĩ":229,"Ī":230,"ī":231,"Ĭ":232,"ĭ":233,"Į":234,"į":235,"İ":236,"ı":237,"Ĳ":238,"ĳ":239,"Ĵ":240,"ĵ":241,"Ķ":242,"ķ":243,"ĸ":244,"Ĺ":245,"ĺ":246,"Ļ":247,"ļ":248,"Ľ":249,"ľ":250,"Ŀ":251,"ŀ":252,"Ł":253,"ł":254,"Ń":255,"''s":256},"merges":["'' s"],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: byte-level-f6a2a8
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "Its Unicode tables are of another version than the reference's."
    summary: "gigatoken gives other ids, given the NFC normalizer, the ByteLevel pre-tokenizer and one of 154 code points."
    impact: "rare text"
    stage: pre_tokenizer
    component: ByteLevel
    field: ids
    outcomes: ["value", "value"]
    trigger: ["normalizer:NFC", "pre_tokenizer:ByteLevel", "text:listed"]
    code_points: ["U+07FD", "U+0897..U+089F", "U+08CA..U+08D3", "U+09FE", "U+0C3C",
      "U+0D3B..U+0D3C", "U+0EBA", "U+1715", "U+1ABF..U+1ADD", "U+1AE0..U+1AEB", "U+1DF6..U+1DFA",
      "U+A82C", "U+10D24..U+10D27", "U+10D69..U+10D6D", "U+10EAB..U+10EAC", "U+10EFA..U+10EFB",
      "U+10EFD..U+10EFF", "U+10F46..U+10F50", "U+10F82..U+10F85", "U+11070", "U+1133B",
      "U+113CE..U+113D0", "U+1145E", "U+11839..U+1183A", "U+1193D..U+1193E", "U+11943", "U+119E0",
      "U+11A34", "U+11A47", "U+11A99", "U+11D42", "U+11D44..U+11D45", "U+11D97", "U+11F41..U+11F42",
      "U+1612F", "U+16FF0..U+16FF1", "U+1E08F", "U+1E130..U+1E136", "U+1E2AE", "U+1E2EC..U+1E2EF",
      "U+1E4EC..U+1E4EF", "U+1E5EE..U+1E5EF", "U+1E6E3", "U+1E6E6", "U+1E6EE..U+1E6EF", "U+1E6F5"]
    unicode_note: "The reference fits Unicode 9.0, and the target 17.0 or later."
    request: {op: encode, text: "\u0898\u0323"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":{"type":"NFC"},"pre_tokenizer":{"type":"ByteLevel","add_prefix_space":false,"trim_offsets":false,"use_regex":false},"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":243,"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"Â":124,"Ã":125,"Ä":126,"Å":127,"Æ":128,"Ç":129,"È":130,"É":131,"Ê":132,"Ë":133,"Ì":134,"Í":135,"Î":136,"Ï":137,"Ð":138,"Ñ":139,"Ò":140,"Ó":141,"Ô":142,"Õ":143,"Ö":144,"×":145,"Ø":146,"Ù":147,"Ú":148,"Û":149,"Ü":150,"Ý":151,"Þ":152,"ß":153,"à":154,"á":155,"â":156,"ã":157,"ä":158,"å":159,"æ":160,"ç":161,"è":162,"é":163,"ê":164,"ë":165,"ì":166,"í":167,"î":168,"ï":169,"ð":170,"ñ":171,"ò":172,"ó":173,"ô":174,"Ā":175,"ā":176,"Ă":177,"ă":178,"Ą":179,"ą":180,"Ć":181,"ć":182,"Ĉ":183,"ĉ":184,"Ċ":185,"ċ":186,"Č":187,"č":188,"Ď":189,"ď":190,"Đ":191,"đ":192,"Ē":193,"ē":194,"Ĕ":195,"ĕ":196,"Ė":197,"ė":198,"Ę":199,"ę":200,"Ě":201,"ě":202,"Ĝ":203,"ĝ":204,"Ğ":205,"ğ":206,"Ġ":207,"ġ":208,"Ģ":209,"ģ":210,"Ĥ":211,"ĥ":212,"Ħ":213,"ħ":214,"Ĩ":215,"ĩ":216,"Ī":217,"ī":218,"Ĭ":219,"ĭ":220,"Į":221,"į":222,"İ":223,"ı":224,"Ĳ":225,"ĳ":226,"Ĵ":227,"ĵ":228,"Ķ":229,"ķ":230,"ĸ":231,"Ĺ":232,"ĺ":233,"Ļ":234,"ļ":235,"Ľ":236,"ľ":237,"Ŀ":238,"ŀ":239,"Ł":240,"ł":241,"Ń":242},"merges":[]}}'
  - id: bpe-16332c
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'gigatoken gives other ids, given the BPE model, a character of [\xab\xb4\xbf\p{Ll}\p{Lu}\p{No}\p{So}] and a file that is no whole byte-level BPE.'
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", 'text:[\xab\xb4\xbf\p{Ll}\p{Lu}\p{No}\p{So}]', "file:not byte-level"]
    request: {op: encode, text: "ı"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"[UNK]":256,"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"À":124,"Á":125,"Â":126,"Ã":127,"Ä":128,"Å":129,"Æ":130,"Ç":131,"È":132,"É":133,"Ê":134,"Ë":135,"Ì":136,"Í":137,"Î":138,"Ï":139,"Ð":140,"Ñ":141,"Ò":142,"Ó":143,"Ô":144,"Õ":145,"Ö":146,"×":147,"Ø":148,"Ù":149,"Ú":150,"Û":151,"Ü":152,"Ý":153,"Þ":154,"ß":155,"à":156,"á":157,"â":158,"ã":159,"ä":160,"å":161,"æ":162,"ç":163,"è":164,"é":165,"ê":166,"ë":167,"ì":168,"í":169,"î":170,"ï":171,"ð":172,"ñ":173,"ò":174,"ó":175,"ô":176,"õ":177,"ö":178,"÷":179,"ø":180,"ù":181,"ú":182,"û":183,"ü":184,"ý":185,"þ":186,"ÿ":187,"Ā":188,"ā":189,"Ă":190,"ă":191,"Ą":192,"ą":193,"Ć":194,"ć":195,"Ĉ":196,"ĉ":197,"Ċ":198,"ċ":199,"Č":200,"č":201,"Ď":202,"ď":203,"Đ":204,"đ":205,"Ē":206,"ē":207,"Ĕ":208,"ĕ":209,"Ė":210,"ė":211,"Ę":212,"ę":213,"Ě":214,"ě":215,"Ĝ":216,"ĝ":217,"Ğ":218,"ğ":219,"Ġ":220,"ġ":221,"Ģ":222,"ģ":223,"Ĥ":224,"ĥ":225,"Ħ":226,"ħ":227,"Ĩ":228,"ĩ":229,"Ī":230,"ī":231,"Ĭ":232,"ĭ":233,"Į":234,"į":235,"İ":236,"ı":237,"Ĳ":238,"ĳ":239,"Ĵ":240,"ĵ":241,"Ķ":242,"ķ":243,"ĸ":244,"Ĺ":245,"ĺ":246,"Ļ":247,"ļ":248,"Ľ":249,"ľ":250,"Ŀ":251,"ŀ":252,"Ł":253,"ł":254,"Ń":255},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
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
  - id: bpe-39079c
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'gigatoken gives other ids, given the BPE model (unk_token=null), a character of [\x00- \x7f\x85\xab\xb4\u01c5\u0378\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2167\u300c-\u300d\p{Cf}\p{Co}\p{Ll}\p{Lm}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{No}\p{Po}\p{Sm}\p{So}\p{Zs}] and a file that is no whole byte-level BPE.'
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null",
      'text:[\x00- \x7f\x85\xab\xb4\u01c5\u0378\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2167\u300c-\u300d\p{Cf}\p{Co}\p{Ll}\p{Lm}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{No}\p{Po}\p{Sm}\p{So}\p{Zs}]',
      "file:not byte-level"]
    request: {op: encode, text: "ᶡ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"À":124,"Á":125,"Â":126,"Ã":127,"Ä":128,"Å":129,"Æ":130,"Ç":131,"È":132,"É":133,"Ê":134,"Ë":135,"Ì":136,"Í":137,"Î":138,"Ï":139,"Ð":140,"Ñ":141,"Ò":142,"Ó":143,"Ô":144,"Õ":145,"Ö":146,"×":147,"Ø":148,"Ù":149,"Ú":150,"Û":151,"Ü":152,"Ý":153,"Þ":154,"ß":155,"à":156,"á":157,"â":158,"ã":159,"ä":160,"å":161,"æ":162,"ç":163,"è":164,"é":165,"ê":166,"ë":167,"ì":168,"í":169,"î":170,"ï":171,"ð":172,"ñ":173,"ò":174,"ó":175,"ô":176,"õ":177,"ö":178,"÷":179,"ø":180,"ù":181,"ú":182,"û":183,"ü":184,"ý":185,"þ":186,"ÿ":187,"Ā":188,"ā":189,"Ă":190,"ă":191,"Ą":192,"ą":193,"Ć":194,"ć":195,"Ĉ":196,"ĉ":197,"Ċ":198,"ċ":199,"Č":200,"č":201,"Ď":202,"ď":203,"Đ":204,"đ":205,"Ē":206,"ē":207,"Ĕ":208,"ĕ":209,"Ė":210,"ė":211,"Ę":212,"ę":213,"Ě":214,"ě":215,"Ĝ":216,"ĝ":217,"Ğ":218,"ğ":219,"Ġ":220,"ġ":221,"Ģ":222,"ģ":223,"Ĥ":224,"ĥ":225,"Ħ":226,"ħ":227,"Ĩ":228,"ĩ":229,"Ī":230,"ī":231,"Ĭ":232,"ĭ":233,"Į":234,"į":235,"İ":236,"ı":237,"Ĳ":238,"ĳ":239,"Ĵ":240,"ĵ":241,"Ķ":242,"ķ":243,"ĸ":244,"Ĺ":245,"ĺ":246,"Ļ":247,"ļ":248,"Ľ":249,"ľ":250,"Ŀ":251,"ŀ":252,"Ł":253,"ł":254,"Ń":255},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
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
  - id: bpe-b3b04d
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'gigatoken gives other ids, given the BPE model (unk_token=null), a character of [\x00- \x7f\x85\xab\xb4\u01c5\u02b0\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2167\u300c-\u300d\p{Cf}\p{Cn}\p{Co}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{No}\p{Po}\p{Sm}\p{So}\p{Zs}] and a file that is no whole byte-level BPE.'
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null",
      'text:[\x00- \x7f\x85\xab\xb4\u01c5\u02b0\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2167\u300c-\u300d\p{Cf}\p{Cn}\p{Co}\p{Ll}\p{Lo}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{No}\p{Po}\p{Sm}\p{So}\p{Zs}]',
      "file:not byte-level"]
    request: {op: encode, text: "\u088f"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"À":124,"Á":125,"Â":126,"Ã":127,"Ä":128,"Å":129,"Æ":130,"Ç":131,"È":132,"É":133,"Ê":134,"Ë":135,"Ì":136,"Í":137,"Î":138,"Ï":139,"Ð":140,"Ñ":141,"Ò":142,"Ó":143,"Ô":144,"Õ":145,"Ö":146,"×":147,"Ø":148,"Ù":149,"Ú":150,"Û":151,"Ü":152,"Ý":153,"Þ":154,"ß":155,"à":156,"á":157,"â":158,"ã":159,"ä":160,"å":161,"æ":162,"ç":163,"è":164,"é":165,"ê":166,"ë":167,"ì":168,"í":169,"î":170,"ï":171,"ð":172,"ñ":173,"ò":174,"ó":175,"ô":176,"õ":177,"ö":178,"÷":179,"ø":180,"ù":181,"ú":182,"û":183,"ü":184,"ý":185,"þ":186,"ÿ":187,"Ā":188,"ā":189,"Ă":190,"ă":191,"Ą":192,"ą":193,"Ć":194,"ć":195,"Ĉ":196,"ĉ":197,"Ċ":198,"ċ":199,"Č":200,"č":201,"Ď":202,"ď":203,"Đ":204,"đ":205,"Ē":206,"ē":207,"Ĕ":208,"ĕ":209,"Ė":210,"ė":211,"Ę":212,"ę":213,"Ě":214,"ě":215,"Ĝ":216,"ĝ":217,"Ğ":218,"ğ":219,"Ġ":220,"ġ":221,"Ģ":222,"ģ":223,"Ĥ":224,"ĥ":225,"Ħ":226,"ħ":227,"Ĩ":228,"ĩ":229,"Ī":230,"ī":231,"Ĭ":232,"ĭ":233,"Į":234,"į":235,"İ":236,"ı":237,"Ĳ":238,"ĳ":239,"Ĵ":240,"ĵ":241,"Ķ":242,"ķ":243,"ĸ":244,"Ĺ":245,"ĺ":246,"Ļ":247,"ļ":248,"Ľ":249,"ľ":250,"Ŀ":251,"ŀ":252,"Ł":253,"ł":254,"Ń":255},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: bpe-b7daed
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'gigatoken gives other ids, given the BPE model (merges) and a character of [0\xab\xb4\xbf\p{Ll}\p{Lu}\p{No}\p{So}].'
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.merges", 'text:[0\xab\xb4\xbf\p{Ll}\p{Lu}\p{No}\p{So}]']
    request: {op: encode, text: "0a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"[UNK]","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":false,"ignore_merges":false,"vocab":{"[UNK]":262,"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"À":124,"Á":125,"Â":126,"Ã":127,"Ä":128,"Å":129,"Æ":130,"Ç":131,"È":132,"É":133,"Ê":134,"Ë":135,"Ì":136,"Í":137,"Î":138,"Ï":139,"Ð":140,"Ñ":141,"Ò":142,"Ó":143,"Ô":144,"Õ":145,"Ö":146,"×":147,"Ø":148,"Ù":149,"Ú":150,"Û":151,"Ü":152,"Ý":153,"Þ":154,"ß":155,"à":156,"á":157,"â":158,"ã":159,"ä":160,"å":161,"æ":162,"ç":163,"è":164,"é":165,"ê":166,"ë":167,"ì":168,"í":169,"î":170,"ï":171,"ð":172,"ñ":173,"ò":174,"ó":175,"ô":176,"õ":177,"ö":178,"÷":179,"ø":180,"ù":181,"ú":182,"û":183,"ü":184,"ý":185,"þ":186,"ÿ":187,"Ā":188,"ā":189,"Ă":190,"ă":191,"Ą":192,"ą":193,"Ć":194,"ć":195,"Ĉ":196,"ĉ":197,"Ċ":198,"ċ":199,"Č":200,"č":201,"Ď":202,"ď":203,"Đ":204,"đ":205,"Ē":206,"ē":207,"Ĕ":208,"ĕ":209,"Ė":210,"ė":211,"Ę":212,"ę":213,"Ě":214,"ě":215,"Ĝ":216,"ĝ":217,"Ğ":218,"ğ":219,"Ġ":220,"ġ":221,"Ģ":222,"ģ":223,"Ĥ":224,"ĥ":225,"Ħ":226,"ħ":227,"Ĩ":228,"ĩ":229,"Ī":230,"ī":231,"Ĭ":232,"ĭ":233,"Į":234,"į":235,"İ":236,"ı":237,"Ĳ":238,"ĳ":239,"Ĵ":240,"ĵ":241,"Ķ":242,"ķ":243,"ĸ":244,"Ĺ":245,"ĺ":246,"Ļ":247,"ļ":248,"Ľ":249,"ľ":250,"Ŀ":251,"ŀ":252,"Ł":253,"ł":254,"Ń":255,"á¹©":256,"ð¯":257,"Ł¿è±Ī":258,"á¹©Ġ":259,"0a":260,"ð¯Ł¿è±Ī":261},"merges":[["á¹©","Ġ"],["0","a"],["ð¯","Ł¿è±Ī"]]}}'
  - id: bpe-cf46e9
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: 'gigatoken gives other ids, given the BPE model (unk_token=null), a character of [\x00- \x7f\x85\xab\xb4\u02b0\u0378\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2167\u300c-\u300d\p{Cf}\p{Co}\p{Ll}\p{Lo}\p{Lt}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{No}\p{Po}\p{Sm}\p{So}\p{Zs}] and a file that is no whole byte-level BPE.'
    impact: "ordinary text"
    stage: model
    component: BPE
    field: ids
    outcomes: ["value", "value"]
    trigger: ["model:BPE", "model:BPE.unk_token=null",
      'text:[\x00- \x7f\x85\xab\xb4\u02b0\u0378\u2014\u2019\u2028-\u2029\u203f\u20ac\u20dd\u2167\u300c-\u300d\p{Cf}\p{Co}\p{Ll}\p{Lo}\p{Lt}\p{Lu}\p{Mc}\p{Mn}\p{Nd}\p{No}\p{Po}\p{Sm}\p{So}\p{Zs}]',
      "file:not byte-level"]
    request: {op: encode, text: "ᾯ"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":null,"decoder":null,"model":{"dropout":null,"unk_token":null,"continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"vocab":{"!":0,"\"":1,"#":2,"$":3,"%":4,"&":5,"''":6,"(":7,")":8,"*":9,"+":10,",":11,"-":12,".":13,"/":14,"0":15,"1":16,"2":17,"3":18,"4":19,"5":20,"6":21,"7":22,"8":23,"9":24,":":25,";":26,"<":27,"=":28,">":29,"?":30,"@":31,"A":32,"B":33,"C":34,"D":35,"E":36,"F":37,"G":38,"H":39,"I":40,"J":41,"K":42,"L":43,"M":44,"N":45,"O":46,"P":47,"Q":48,"R":49,"S":50,"T":51,"U":52,"V":53,"W":54,"X":55,"Y":56,"Z":57,"[":58,"\\":59,"]":60,"^":61,"_":62,"`":63,"a":64,"b":65,"c":66,"d":67,"e":68,"f":69,"g":70,"h":71,"i":72,"j":73,"k":74,"l":75,"m":76,"n":77,"o":78,"p":79,"q":80,"r":81,"s":82,"t":83,"u":84,"v":85,"w":86,"x":87,"y":88,"z":89,"{":90,"|":91,"}":92,"~":93,"¡":94,"¢":95,"£":96,"¤":97,"¥":98,"¦":99,"§":100,"¨":101,"©":102,"ª":103,"«":104,"¬":105,"®":106,"¯":107,"°":108,"±":109,"²":110,"³":111,"´":112,"µ":113,"¶":114,"·":115,"¸":116,"¹":117,"º":118,"»":119,"¼":120,"½":121,"¾":122,"¿":123,"À":124,"Á":125,"Â":126,"Ã":127,"Ä":128,"Å":129,"Æ":130,"Ç":131,"È":132,"É":133,"Ê":134,"Ë":135,"Ì":136,"Í":137,"Î":138,"Ï":139,"Ð":140,"Ñ":141,"Ò":142,"Ó":143,"Ô":144,"Õ":145,"Ö":146,"×":147,"Ø":148,"Ù":149,"Ú":150,"Û":151,"Ü":152,"Ý":153,"Þ":154,"ß":155,"à":156,"á":157,"â":158,"ã":159,"ä":160,"å":161,"æ":162,"ç":163,"è":164,"é":165,"ê":166,"ë":167,"ì":168,"í":169,"î":170,"ï":171,"ð":172,"ñ":173,"ò":174,"ó":175,"ô":176,"õ":177,"ö":178,"÷":179,"ø":180,"ù":181,"ú":182,"û":183,"ü":184,"ý":185,"þ":186,"ÿ":187,"Ā":188,"ā":189,"Ă":190,"ă":191,"Ą":192,"ą":193,"Ć":194,"ć":195,"Ĉ":196,"ĉ":197,"Ċ":198,"ċ":199,"Č":200,"č":201,"Ď":202,"ď":203,"Đ":204,"đ":205,"Ē":206,"ē":207,"Ĕ":208,"ĕ":209,"Ė":210,"ė":211,"Ę":212,"ę":213,"Ě":214,"ě":215,"Ĝ":216,"ĝ":217,"Ğ":218,"ğ":219,"Ġ":220,"ġ":221,"Ģ":222,"ģ":223,"Ĥ":224,"ĥ":225,"Ħ":226,"ħ":227,"Ĩ":228,"ĩ":229,"Ī":230,"ī":231,"Ĭ":232,"ĭ":233,"Į":234,"į":235,"İ":236,"ı":237,"Ĳ":238,"ĳ":239,"Ĵ":240,"ĵ":241,"Ķ":242,"ķ":243,"ĸ":244,"Ĺ":245,"ĺ":246,"Ļ":247,"ļ":248,"Ľ":249,"ľ":250,"Ŀ":251,"ŀ":252,"Ł":253,"ł":254,"Ń":255},"merges":[],"byte_fallback":false,"type":"BPE","ignore_merges":false}}'
  - id: bert-processing-cd8202
    target: gigatoken
    version: "0.10.0"
    reference: "tokenizers 0.23"
    reason: "A fault of this release: it does not answer as the reference does."
    summary: "gigatoken refuses a request that the reference takes, given the BertProcessing post-processor."
    impact: "ordinary text"
    stage: post_processor
    component: BertProcessing
    field: outcome
    outcomes: ["value", "refusal"]
    trigger: ["post_processor:BertProcessing",
      "message:cannot add special tokens: unsupported post_processor type: BertProcessing; pass add_special_tokens="]
    request: {op: encode, text: "a"}
    tokenizer: '{"version":"1.0","truncation":null,"padding":null,"added_tokens":[],"normalizer":null,"pre_tokenizer":null,"post_processor":{"type":"BertProcessing","sep":["</s>",2],"cls":["<s>",1]},"decoder":null,"model":{"type":"BPE","dropout":null,"unk_token":"<unk>","continuing_subword_prefix":null,"end_of_word_suffix":null,"fuse_unk":false,"byte_fallback":true,"ignore_merges":false,"vocab":{"<unk>":0,"<0xFF>":1,"a":2},"merges":[]}}'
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
