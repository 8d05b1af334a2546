package report

import (
	"cmp"
	_ "embed"
	"fmt"
	"html"
	"slices"
	"strings"

	"gobble/internal/base/phrase"
	"gobble/internal/game/board"
	"gobble/internal/game/rules"
	"gobble/internal/game/tournament"
	"gobble/internal/system/styling"
	"gobble/internal/words/langpack"
)

// This file makes standings into a web page that needs no other file and runs no script.

//go:embed page.css
var pageStyle string

// markup is HTML. Users' text must be converted with the function escaped.
type markup string

func escaped(text string) markup { return markup(html.EscapeString(phrase.Clean(text))) }

// tag wraps content in an element. start is the element's name and attributes. It is not escaped, so it
// must not contain users' text.
func tag(start string, content ...markup) markup {
	name, _, _ := strings.Cut(start, " ")
	inner := strings.Join(each(content, func(m markup) string { return string(m) }), "")
	return markup("<" + start + ">" + inner + "</" + name + ">")
}

func webPage(languageCode, title string, body ...markup) string {
	const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">` +
		`<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">`
	return "<!DOCTYPE html>\n" + string(tag(`html lang="`+string(escaped(languageCode))+`"`,
		tag("head", head, tag("title", escaped(title)), "\n", tag("style", markup(pageStyle))), "\n",
		tag("body", tag("main", body...)))) + "\n"
}

// webTable returns a table whose first row is the header. A narrow screen hides the columns from firstDetail on.
func webTable(class string, rows [][]string, align string, firstDetail int) markup {
	lines := make([]markup, len(rows))
	for i, row := range rows {
		cells := make([]markup, len(row))
		for k, text := range row {
			name, classes := "td", align[k:k+1]
			if i == 0 {
				name = `th scope="col"`
			}
			if k >= firstDetail {
				classes += " detail"
			}
			cells[k] = tag(name+` class="`+classes+`"`, escaped(text))
		}
		start := "tr"
		if row[0] == "1" {
			start = `tr class="first"`
		}
		lines[i] = tag(start, cells...) + "\n"
	}
	return tag(`div class="scroll"`, tag(`table class="`+class+`"`, tag("thead", lines[0]), tag("tbody", lines[1:]...)))
}

func (s Standings) wording() *langpack.Wording { return s.Ruleset.List.Wording() }

func (s Standings) page() string {
	return webPage(s.Ruleset.List.Language.Code, s.Title, tag("h1", escaped(s.Title)), s.section())
}

func (s Season) page() string {
	first := s.Events[0]
	say := first.wording().Standings
	title, subtitle := s.heading(say)
	rows, align := s.rows(say, styling.Style{})
	ranking := webTable("ranking", rows, align, len(align)-2-len(s.Events))
	body := []markup{tag("h1", escaped(title)), tag(`p class="lead"`, escaped(subtitle)), ranking}
	body = append(body, s.handicapsIn(say).webTable(say))
	for _, event := range s.Events {
		body = append(body, tag("details", tag("summary", escaped(event.Title)), event.section()))
	}
	return webPage(first.Ruleset.List.Language.Code, title, body...)
}

// section returns the ranking, the bots' results if there are any, the rounds that have begun, and the seating of
// the next round.
func (s Standings) section() markup {
	say, begun := s.wording(), s.RoundsBegun()
	rows, align := s.Rows(say.Standings, styling.Style{})
	parts := []markup{
		tag(`p class="lead"`, escaped(fmt.Sprintf(say.Event.StandingsAfter, begun, len(s.Rounds)))),
		webTable("ranking", rows, align, len(align)-2-begun),
		s.HandicapsIn(say.Standings).webTable(say.Standings),
	}
	if programs := s.programs(); len(programs) > 0 {
		header := []string{say.Standings.Program, say.Standings.Wrong, say.Standings.Missed, say.Standings.Seconds}
		programRows := append([][]string{header}, each(programs, program.cells)...)
		parts = append(parts, webTable("programs", programRows, "lrrr", len(header)))
	}
	for _, warning := range s.ChangedFiles() {
		parts = append(parts, tag(`p lang="en"`, tag("strong", "Warning: "), escaped(warning+".")))
	}
	for _, round := range s.Event.Rounds[:min(begun+1, len(s.Rounds))] {
		if round.Number <= begun || (s.Event.Pairing.HeadToHead() && s.Event.IsPaired(round)) {
			heading := tag("h2", escaped(fmt.Sprintf(say.Event.Round, round.Number)))
			parts = append(parts, heading, s.roundCards(round), "\n")
		}
	}
	return tag("section", append(parts, tag("footer", escaped(s.Ruleset.DescribeForPage())))...)
}

// roundCards returns a card for each table. A board is shown only once its round has begun.
func (s Standings) roundCards(round tournament.Round) markup {
	say, outcomes := s.wording(), s.Rounds[round.Number-1]
	tables, byes := s.Event.Seating(round)
	boards, shared := make([]markup, len(tables)), s.Event.Pairing.HeadToHead()
	for i, players := range tables {
		if place := outcomes[players[0]].Place; place != nil {
			boards[i] = webBoard(place.Board, s.Ruleset.Rules)
		}
		shared = shared && boards[i] == boards[0]
	}
	var cards []markup
	if shared && len(tables) > 0 && boards[0] != "" {
		cards, boards = append(cards, tag(`div class="card alone"`, boards[0])), make([]markup, len(tables))
	}
	for i, players := range tables {
		var lines []markup
		byPoints := func(a, b string) int { return outcomes[b].Points - outcomes[a].Points }
		for _, name := range slices.SortedStableFunc(slices.Values(players), byPoints) {
			outcome := outcomes[name]
			lines = append(lines, tag(`li class="`+cmp.Or(string(outcome.Result), string(outcome.Status))+`"`,
				tag("span", escaped(name)), tag("b", escaped(outcomeCell(say.Standings, outcome, styling.Style{})))))
		}
		var heading markup
		if s.Event.Pairing.HeadToHead() {
			heading = tag("h3", escaped(fmt.Sprintf("%s %d", say.Event.Table, i+1)))
		}
		seatList := tag(`div class="seats"`, heading, tag("ul", lines...))
		cards = append(cards, tag(`div class="card"`, seatList, boards[i]))
	}
	for _, name := range byes {
		seats := tag(`div class="seats"`, tag("h3", escaped(say.Standings.Bye)), escaped(name))
		cards = append(cards, tag(`div class="card"`, seats))
	}
	return tag(`div class="cards"`, cards...)
}

// webBoard draws a board, or gives the board's code if it is too wide for a phone.
func webBoard(b board.Board, scoring rules.Rules) markup {
	const widest = 10
	if b.IsBlank() {
		return ""
	}
	if b.Cols > widest {
		return tag("code", escaped(b.Code()))
	}
	rows := make([]markup, b.Rows)
	for i := range rows {
		cells := make([]markup, b.Cols)
		for col := range cells {
			face := scoring.Face(b, i*b.Cols+col)
			content := escaped(cmp.Or(face.Text, BlockedFace))
			if face.Value != "" {
				content += tag("small", tag("b", escaped(face.Bonus)), escaped(face.Value))
			}
			cells[col] = tag("td", content)
		}
		rows[i] = tag("tr", cells...)
	}
	return tag(`table class="board" title="`+string(escaped(b.Code()))+`"`, rows...)
}
