// Put your implementation here. This one knows a single pipeline: WordLevel after WhitespaceSplit.
package main

import (
	"encoding/json"
	"errors"
	"strings"
)

// ErrSkip is for a file or a request that the implementation lacks. Any other error is a refusal.
var ErrSkip = errors.New("not supported")

// An Answerer gives those fields of the answer that it has.
type Answerer func(request map[string]any) (map[string]any, error)

func Load(text string) (Answerer, error) {
	var file struct {
		Normalizer, Truncation, Padding, Decoder any
		PostProcessor                            any                   `json:"post_processor"`
		AddedTokens                              []any                 `json:"added_tokens"`
		PreTokenizer                             struct{ Type string } `json:"pre_tokenizer"`
		Model                                    struct {
			Type    string
			Unknown string `json:"unk_token"`
			Vocab   map[string]uint32
		}
	}
	if json.Unmarshal([]byte(text), &file) != nil || len(file.AddedTokens) > 0 ||
		file.Model.Type != "WordLevel" || file.PreTokenizer.Type != "WhitespaceSplit" ||
		[5]any{file.Normalizer, file.Truncation, file.Padding, file.Decoder, file.PostProcessor} != [5]any{} {
		return nil, ErrSkip
	}
	return func(request map[string]any) (map[string]any, error) {
		for name := range request { // never ignore an argument
			if name != "op" && name != "text" && name != "ids" && name != "fields" {
				return nil, ErrSkip
			}
		}
		switch request["op"] {
		case "encode":
			ids, err := encode(file.Model.Vocab, file.Model.Unknown, request["text"].(string))
			return map[string]any{"ids": ids}, err
		case "decode":
			return map[string]any{"text": decode(file.Model.Vocab, request["ids"].([]any))}, nil
		}
		return nil, ErrSkip
	}, nil
}

func encode(vocab map[string]uint32, unknown, text string) ([]uint32, error) {
	ids := []uint32{}
	for _, word := range strings.Fields(text) {
		id, isKnown := vocab[word]
		if !isKnown {
			if id, isKnown = vocab[unknown]; !isKnown {
				return nil, errors.New("the unknown token is not in the vocabulary")
			}
		}
		ids = append(ids, id)
	}
	return ids, nil
}

func decode(vocab map[string]uint32, ids []any) string {
	var words []string
	for _, wanted := range ids {
		for word, id := range vocab {
			if wanted == float64(id) {
				words = append(words, word)
			}
		}
	}
	return strings.Join(words, " ")
}
