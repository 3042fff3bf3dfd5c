// go run . [--published] [--format 2.0] ../suite.json
package main

import (
	"cmp"
	"flag"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
)

func main() {
	published := flag.Bool("published", false, "only what published models use")
	format := flag.String("format", "1.0", "the version of tokenizer.json")
	flag.Parse()
	suite := readSuite(cmp.Or(flag.Arg(0), "../suite.json"))
	failures := map[string][]string{}
	var passed, failed, xfailed, skipped int
	for _, group := range suite.Groups {
		answer, loadErr := Answerer(nil), ErrSkip
		if group.Format == *format && group.fetch() {
			answer, loadErr = Load(*group.Tokenizer)
		}
		for _, test := range group.Cases {
			wrong, compared := test.judge(answer, loadErr)
			unexpected := func(way string) bool { return !slices.Contains(test.Xfail.In, way) }
			switch {
			case !compared || *published && test.Profile != "published":
				skipped++
			case len(wrong) == 0 && test.Xfail.In == nil:
				passed++
			case len(wrong) > 0 && !slices.ContainsFunc(wrong, unexpected):
				xfailed++
			default:
				rule := "(no rule)"
				if slices.Contains(wrong, test.Shows) {
					rule = cmp.Or(test.Rule, rule)
				}
				how := cmp.Or(strings.Join(wrong, ", "), "passes; remove its xfail")
				failures[rule] = append(failures[rule], test.ID+": "+how)
				failed++
			}
		}
	}
	for _, rule := range slices.Sorted(maps.Keys(failures)) {
		fmt.Printf("%s %s\n  %s\n", rule, suite.Rules[rule].Text, strings.Join(failures[rule], "\n  "))
	}
	fmt.Printf("%d passed, %d failed, %d xfailed, %d skipped\n", passed, failed, xfailed, skipped)
	if failed > 0 {
		os.Exit(1)
	} else if passed == 0 {
		os.Exit(2)
	}
}
