package playing

import "crosswise/app/internal/widget/paper"

// Paper is what the browser's own Print gives: the puzzle as it was set.
func (s *screen) Paper() string { return paper.Single(s.now.Link, s.title(), s.now.Best) }
