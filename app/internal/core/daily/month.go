package daily

import "time"

// Weeks lays out the month of a day, Monday first. Where a week has a day of
// another month, it has the zero Time.
func Weeks(day time.Time) [][7]time.Time {
	first := day.AddDate(0, 0, 1-day.Day())
	var weeks [][7]time.Time
	for d := first; d.Month() == first.Month(); d = d.AddDate(0, 0, 1) {
		column := (d.Weekday() + 7 - time.Monday) % 7
		if column == 0 || weeks == nil {
			weeks = append(weeks, [7]time.Time{})
		}
		weeks[len(weeks)-1][column] = d
	}
	return weeks
}

// MonthsOn returns the same day of the month some months later, or the nearest
// that there is.
func MonthsOn(day time.Time, months int) time.Time {
	last := time.Date(day.Year(), day.Month()+time.Month(months)+1, 0, 0, 0, 0, 0, time.UTC)
	return last.AddDate(0, 0, min(0, day.Day()-last.Day()))
}
