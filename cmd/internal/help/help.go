// Package help takes the text of the programs' --help from the catalogue.
package help

import (
	"github.com/alecthomas/kong"

	"crosswise/solver/words"
)

// Parser is kong.Must for a grammar whose help tags name messages: the tag
// help:"json" stands for cli.help-json.
func Parser(grammar any, options ...kong.Option) *kong.Kong {
	parser := kong.Must(grammar, options...)
	parser.Model.HelpFlag.Help = "help"
	fill(parser.Model.Node)
	return parser
}

// fill replaces the tags of a command, and of those below it, by their messages.
func fill(command *kong.Node) {
	for _, argument := range command.Positional {
		argument.Help = describe(argument).String()
	}
	for _, flag := range command.Flags {
		text := describe(flag.Value)
		// kong shows the default only where there is no placeholder.
		if flag.HasDefault && flag.PlaceHolder != "" {
			text = words.Join(text, words.New("cli.default", "value", flag.Default))
		}
		flag.Help = text.String()
	}
	for _, child := range command.Children {
		child.Help = named(child.Help).String()
		fill(child)
	}
}

func describe(value *kong.Value) words.Message {
	if value.Enum == "" {
		return named(value.Help)
	}
	return words.Join(named(value.Help), words.New("cli.one-of", "choices", words.Either(value.EnumSlice()...)))
}

func named(tag string) words.Message { return words.New("cli.help-" + tag) }

// Examples puts a heading above some commands. They follow a line break, one on
// a line, each indented so that kong does not wrap it.
func Examples(commands string) string { return words.New("cli.examples").String() + "\n" + commands }
