format: 1
tokenizer: {normalizer: {type: NFC}, model: {type: BPE, vocab: ["e", "\u0301", "é"]}}
cases: [{id: composed, text: "e\u0301"}, {id: plain, text: "e"}]
