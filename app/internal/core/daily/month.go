package daily

import "time"

// Week returns the week of a day, where weeks begin on first.
func Week(day time.Time, first time.Weekday) (week [7]time.Time) {
	sinceFirst := int(day.Weekday()-first+7) % 7
	for i := range week {
		week[i] = day.AddDate(0, 0, i-sinceFirst)
	}
	return week
}

// Weeks returns the weeks that have a day in the month of a day.
func Weeks(day time.Time, first time.Weekday) (weeks [][7]time.Time) {
	for d := day.AddDate(0, 0, 1-day.Day()); d.Month() == day.Month(); d = Week(d, first)[6].AddDate(0, 0, 1) {
		weeks = append(weeks, Week(d, first))
	}
	return weeks
}

// MonthsOn returns the same day of the month some months later, or the nearest
// that there is.
func MonthsOn(day time.Time, months int) time.Time {
	last := time.Date(day.Year(), day.Month()+time.Month(months)+1, 0, 0, 0, 0, 0, time.UTC)
	return last.AddDate(0, 0, min(0, day.Day()-last.Day()))
}
