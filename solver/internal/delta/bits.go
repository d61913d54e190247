package delta

import "math/bits"

// Bits are written six to a digit, most significant first, in the digits of
// URL-safe Base64.
const (
	digits    = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	digitBits = 6
)

var digitValue = indexes(digits)

// A queue holds the bits on their way to or from a digit.
type queue struct {
	bits   uint64 // the low ones count
	length int
}

func (q *queue) push(value, width int) {
	q.bits = q.bits<<width | uint64(value)
	q.length += width
}

func (q *queue) pop(width int) int {
	q.length -= width
	return int(q.bits >> q.length & (1<<width - 1))
}

type writer struct {
	queue
	digits []byte
}

func (w *writer) write(value, width int) {
	w.push(value, width)
	for w.length >= digitBits {
		w.digits = append(w.digits, digits[w.pop(digitBits)])
	}
}

// writeGamma writes a positive number in Elias's gamma code: a zero for each
// binary digit after the first, then the digits.
func (w *writer) writeGamma(n int) { w.write(n, 2*bits.Len(uint(n))-1) }

// finish pads the last digit with zeros.
func (w *writer) finish() string {
	w.write(0, (digitBits-w.length)%digitBits)
	return string(w.digits)
}

type reader struct {
	queue
	digits  string
	overrun bool // a read went past the end, and gave 0
}

func (r *reader) read(width int) int {
	for r.length < width {
		if r.digits == "" {
			r.overrun = true
			return 0
		}
		r.push(digitValue[r.digits[0]], digitBits)
		r.digits = r.digits[1:]
	}
	return r.pop(width)
}

// readGamma returns 0 if no number of a sensible size comes next.
func (r *reader) readGamma() int {
	for zeros := range 28 {
		if r.read(1) == 1 {
			return 1<<zeros | r.read(zeros)
		}
	}
	return 0
}
