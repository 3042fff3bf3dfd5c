// The file's layout, and how an answer is judged.
package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"reflect"
	"slices"
)

type Suite struct {
	Rules  map[string]struct{ Text string }
	Groups []Group
}

type Group struct {
	Format, Sha256, URL string
	Tokenizer           *string
	Cases               []Case
}

type Case struct {
	ID, Rule, Shows, Main, Profile string
	Request                        map[string]any
	After                          []map[string]any
	Xfail                          struct{ In []string }
	Expected                       *struct {
		Kind  string
		Value map[string]any
	}
}

func readSuite(path string) (suite Suite) {
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, &suite)
	}
	if err != nil {
		log.Fatal(err)
	}
	return suite
}

// fetch tells whether the group has its tokenizer. A Hub file is looked for in models/.
func (group *Group) fetch() bool {
	if group.Tokenizer == nil {
		path := "models/" + group.Sha256 + ".json"
		data, _ := os.ReadFile(path)
		if fmt.Sprintf("%x", sha256.Sum256(data)) != group.Sha256 {
			fmt.Println("skipped until you run: curl -L --create-dirs -o", path, group.URL)
			return false
		}
		text := string(data)
		group.Tokenizer = &text
	}
	return true
}

// same compares one field. Overflow windows too are compared on the fields that both sides have.
func same(field string, actual, expected any) bool {
	if list, isList := expected.([]any); isList && field == "overflowing" {
		given, _ := actual.([]any)
		return slices.EqualFunc(given, list, func(a, e any) bool { return same(field, a, e) })
	} else if window, isWindow := actual.(map[string]any); isWindow && field == "overflowing" {
		recorded, _ := expected.(map[string]any)
		for name, it := range recorded {
			if given, isGiven := window[name]; isGiven && !same(name, given, it) {
				return false
			}
		}
		return recorded != nil
	}
	return reflect.DeepEqual(actual, expected)
}

// judge gives the ways in which the answer is wrong, and whether anything was compared.
func (test Case) judge(answer Answerer, err error) (wrong []string, compared bool) {
	isLoad := func(request map[string]any) bool { return request["op"] == "load" }
	if err == ErrSkip || test.Expected == nil || slices.ContainsFunc(test.After, isLoad) {
		return nil, false
	}
	var value, plain map[string]any
	if !isLoad(test.Request) {
		if err != nil {
			return []string{"load"}, true
		}
		for _, request := range append(test.After, test.Request) {
			value, err = answer(request)
		}
	}
	if (err != nil) != (test.Expected.Kind == "refusal") {
		return []string{test.Main}, err != ErrSkip
	} else if err != nil || isLoad(test.Request) {
		return nil, err != ErrSkip
	}
	data, _ := json.Marshal(value) // so that both sides have JSON's types
	json.Unmarshal(data, &plain)
	for field, actual := range plain {
		expected, isRecorded := test.Expected.Value[field]
		compared = compared || isRecorded
		if isRecorded && !same(field, actual, expected) {
			wrong = append(wrong, field)
		}
	}
	if slices.Contains(wrong, test.Main) {
		return []string{test.Main}, true
	}
	return slices.Sorted(slices.Values(wrong)), compared
}
