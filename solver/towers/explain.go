package towers

import (
	"context"

	"crosswise/solver/puzzle"
)

func (s *siege) Explain(_ context.Context, r puzzle.Result) puzzle.Result { return r }
