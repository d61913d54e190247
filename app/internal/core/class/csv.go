package class

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"crosswise/app/internal/say"
	"crosswise/solver"
)

// CSV returns the table as a file for a spreadsheet, with two columns a level.
func (t Table) CSV() string {
	head := []string{textField(say.Text("class.name")), textField(say.Text("class.won")), textField(say.Text("class.csv-helped"))}
	for _, c := range t.Columns() {
		head = append(head, textField(say.Text("class.level", "n", c.Number)), textField(say.Text("class.csv-seconds", "n", c.Number)))
	}
	lines := []string{strings.Join(head, ",")}
	for _, row := range t.Rows {
		tally := row.Tally()
		fields := []string{textField(row.Player), strconv.Itoa(tally.Won), strconv.Itoa(tally.Helped)}
		for _, a := range row.Levels {
			seconds := ""
			if a.Stage != solver.NotBegun {
				seconds = strconv.Itoa(int(a.Time.Seconds()))
			}
			fields = append(fields, textField(say.Text("class.csv-outcome", "outcome", Outcome(a))), seconds)
		}
		lines = append(lines, strings.Join(fields, ","))
	}
	// Without the byte order mark, Excel does not take the file for UTF-8.
	return "\ufeff" + strings.Join(lines, "\r\n") + "\r\n"
}

// textField returns a field that a spreadsheet keeps as text. Quotes do not stop it
// from reading =1+1 as a formula, or 007 as a number, but an apostrophe does.
func textField(field string) string {
	if first, _ := utf8.DecodeRuneInString(field); field != "" && !unicode.IsLetter(first) {
		field = "'" + field
	}
	return `"` + strings.ReplaceAll(field, `"`, `""`) + `"`
}
