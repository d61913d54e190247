package walsh

const (
	blockBits  = 12
	blockWords = 1 << blockBits
	eighth     = blockWords / 8
)

// A block is as much of a table as is transformed within the cache. Its fixed
// size spares the inner loops all bounds checks.
type block [blockWords]uint64

// step transforms over the top three bits of the index, and moves them to the
// bottom. Four steps make the whole transform, in its proper order.
func (b *block) step(to *block) {
	for i := range eighth {
		p, q, r, s := four(b[i], b[i+eighth], b[i+2*eighth], b[i+3*eighth])
		t, u, v, w := four(b[i+4*eighth], b[i+5*eighth], b[i+6*eighth], b[i+7*eighth])
		out := (*[8]uint64)(to[8*i&(blockWords-8):])
		out[0], out[4] = p+t, p-t
		out[1], out[5] = q+u, q-u
		out[2], out[6] = r+v, r-v
		out[3], out[7] = s+w, s-w
	}
}

// eight returns the words that step would write from 8·i on.
func (b *block) eight(i int) [8]uint64 {
	p, q, r, s := four(b[i], b[i+eighth], b[i+2*eighth], b[i+3*eighth])
	t, u, v, w := four(b[i+4*eighth], b[i+5*eighth], b[i+6*eighth], b[i+7*eighth])
	return [8]uint64{p + t, q + u, r + v, s + w, p - t, q - u, r - v, s - w}
}

// seek returns the first i, from some start, whose eight words have any of the
// flags set. It returns eighth if there is none.
func (b *block) seek(start int, flags uint64) int {
	for i := max(start, 0); i < eighth; i++ {
		p, q, r, s := four(b[i], b[i+eighth], b[i+2*eighth], b[i+3*eighth])
		t, u, v, w := four(b[i+4*eighth], b[i+5*eighth], b[i+6*eighth], b[i+7*eighth])
		if ((p+t)|(p-t)|(q+u)|(q-u)|(r+v)|(r-v)|(s+w)|(s-w))&flags != 0 {
			return i
		}
	}
	return eighth
}

// four returns the transform of four words.
func four(a, b, c, d uint64) (_, _, _, _ uint64) {
	a, b, c, d = a+b, a-b, c+d, c-d
	return a + c, b + d, a - c, b - d
}
