package daily

import "time"

// Week returns the week of a day, Monday first.
func Week(day time.Time) (week [7]time.Time) {
	sinceMonday := int(day.Weekday()+6) % 7
	for i := range week {
		week[i] = day.AddDate(0, 0, i-sinceMonday)
	}
	return week
}

// Weeks returns the weeks that have a day in the month of a day.
func Weeks(day time.Time) (weeks [][7]time.Time) {
	for d := day.AddDate(0, 0, 1-day.Day()); d.Month() == day.Month(); d = Week(d)[6].AddDate(0, 0, 1) {
		weeks = append(weeks, Week(d))
	}
	return weeks
}

// MonthsOn returns the same day of the month some months later, or the nearest
// that there is.
func MonthsOn(day time.Time, months int) time.Time {
	last := time.Date(day.Year(), day.Month()+time.Month(months)+1, 0, 0, 0, 0, 0, time.UTC)
	return last.AddDate(0, 0, min(0, day.Day()-last.Day()))
}
