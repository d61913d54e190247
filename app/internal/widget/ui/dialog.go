package ui

import "github.com/maxence-charriere/go-app/v9/pkg/app"

// NewDialog returns a Dialog that is no more than a title and a view.
func NewDialog(title string, view func() app.UI) Dialog { return dialog{title, view} }

type dialog struct {
	title string
	view  func() app.UI
}

func (d dialog) Title() string { return d.title }
func (d dialog) View() app.UI  { return d.view() }
