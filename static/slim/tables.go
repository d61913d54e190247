package slim

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
)

// This file follows Go 1.26's runtime/symtab.go, runtime/runtime2.go and
// internal/abi/symtab.go, and gives their names in brackets.

var le = binary.LittleEndian

// magic begins the runtime's tables [pcHeader]. It names their format, for
// pointers of 8 bytes.
const magic = "\xf1\xff\xff\xff\x00\x00\x01\x08"

// A header follows the magic. Its tables are offsets from the magic.
type header struct {
	Count, _, _                        uint64 // of functions
	Names, Units, Files, PCData, Funcs uint64
}

// A directory says where the tables are [moduledata].
type directory struct {
	Header                                uint64
	Names, Units, Files, PCData, Funcs, _ struct{ At, Len, _ uint64 }
	Buckets                               uint64 // [findfunctab]
	_                                     [20]uint64
	FuncData, End                         uint64 // [gofunc, epclntab]
}

// The fields of a function's record [_func], by their offsets. At its end come
// the offsets of its tables in PCData, and then of those in FuncData.
const (
	stackField     = 16 // [pcsp]
	fileField      = 20 // [pcfile]
	lineField      = 24 // [pcln]
	pcDataCount    = 28
	unitField      = 32 // [cuOffset]
	startLineField = 36
	specialField   = 40 // [funcID], a byte that is 0 for a normal function
	funcDataCount  = 43 // a byte
	recordEnd      = 44
)

// The kinds of table that can go. Only preemption by signals reads unsafePoints,
// and WebAssembly has none. The rest serve stack traces and profiles.
const (
	unsafePoints, inlineIndex                  = 0, 2       // [PCDATA_…]
	inlineTree, argInfo, argLiveInfo, wrapInfo = 3, 5, 6, 7 // [FUNCDATA_…]
)

// A function has 16 buckets of 20 bytes [findfuncbucket]. Each begins with the
// function's number, and the rest is zeros.
const bucketSize, bucketsEach = 20, 16

var errLayout = errors.New("the runtime's tables are not as expected")

// stripTables zeroes what a running program does not need of the tables in its memory.
func stripTables(memory []byte) error {
	dir, count, err := findTables(memory)
	if err != nil {
		return err
	}
	if err := thinBuckets(memory[dir.Buckets:dir.End], count); err != nil {
		return err
	}
	clear(memory[dir.Units.At:dir.PCData.At]) // the names of files, and their index

	pcData := pool{data: memory[dir.PCData.At:][:dir.PCData.Len], none: 0, align: 1}
	funcData := pool{data: memory[dir.FuncData:dir.Buckets], none: ^uint32(0), align: 8}
	funcs := memory[dir.Funcs.At:][:dir.Funcs.Len]
	for i := range count {
		record := funcs[le.Uint32(funcs[8*i+4:]):] // The records follow their index [functab].
		stripFunc(record, &pcData, &funcData)
	}
	return errors.Join(pcData.compact(), funcData.compact())
}

// findTables returns the directory and the number of functions, if the header
// and the directory agree on every table.
func findTables(memory []byte) (dir directory, count int, err error) {
	var h header
	at := bytes.Index(memory, []byte(magic))
	if at < 0 || !decode(memory[at+len(magic):], &h) {
		return dir, 0, errLayout
	}
	base := uint64(at)
	at = bytes.Index(memory, le.AppendUint64(le.AppendUint64(nil, base), base+h.Names))
	if at < 0 || !decode(memory[at:], &dir) {
		return dir, 0, errLayout
	}
	agree := dir.Units.At == base+h.Units && dir.Files.At == base+h.Files &&
		dir.PCData.At == base+h.PCData && dir.Funcs.At == base+h.Funcs
	const maxPadding = 32
	funcsEnd := dir.Funcs.At + dir.Funcs.Len
	inOrder := slices.IsSorted([]uint64{
		dir.Units.At, dir.Files.At, dir.PCData.At, dir.PCData.At + dir.PCData.Len, dir.Funcs.At,
		funcsEnd, dir.FuncData, funcsEnd + maxPadding, dir.Buckets, dir.End, uint64(len(memory)),
	})
	if !agree || !inOrder {
		return dir, 0, errLayout
	}
	return dir, int(h.Count), nil
}

func decode(data []byte, into any) bool {
	_, err := binary.Decode(data, le, into)
	return err == nil
}

// thinBuckets zeroes all but the first bucket of each function, since
// runtime.findfunc reads no other. That leaves megabytes out of the module.
func thinBuckets(buckets []byte, count int) error {
	functions := slices.Collect(slices.Chunk(buckets, bucketSize*bucketsEach))
	if len(functions) != count {
		return errLayout
	}
	for i, own := range functions {
		if !bytes.HasPrefix(own, le.AppendUint32(nil, uint32(i))) {
			return errLayout
		}
		clear(own[4:])
	}
	return nil
}

// stripFunc sorts the tables of one function into those to keep and those to drop.
func stripFunc(record []byte, pcData, funcData *pool) {
	pcData.keep(record[stackField:])
	pcData.drop(record[fileField:])
	pcData.drop(record[lineField:])
	le.PutUint32(record[unitField:], 0)
	le.PutUint32(record[startLineField:], 0)

	// To tell whether it was deferred directly, recover counts the frames that
	// are not wrappers. So a wrapper must still know what was inlined into it.
	normal := record[specialField] == 0
	field := record[recordEnd:]
	for kind := range le.Uint32(record[pcDataCount:]) {
		if kind == unsafePoints || kind == inlineIndex && normal {
			pcData.drop(field)
		} else {
			pcData.keep(field)
		}
		field = field[4:]
	}
	for kind := range record[funcDataCount] {
		onlyForTraces := kind == argInfo || kind == argLiveInfo || kind == wrapInfo
		if onlyForTraces || kind == inlineTree && normal {
			funcData.drop(field)
		} else {
			funcData.keep(field)
		}
		field = field[4:]
	}
}

// A pool holds tables end to end. Fields of the records refer to them by
// offset, and may share one.
type pool struct {
	data   []byte
	none   uint32 // what a field holds for no table
	align  int
	starts []uint32 // of every table, kept or not, since each ends where the next starts
	kept   [][]byte // fields
}

func (p *pool) keep(field []byte) {
	if start := le.Uint32(field); start != p.none {
		p.starts, p.kept = append(p.starts, start), append(p.kept, field)
	}
}

func (p *pool) drop(field []byte) {
	if start := le.Uint32(field); start != p.none {
		p.starts = append(p.starts, start)
		le.PutUint32(field, p.none)
	}
}

// compact moves the kept tables to the front, and zeroes the rest.
func (p *pool) compact() error {
	slices.Sort(p.starts)
	starts := append(slices.Compact(p.starts), uint32(len(p.data)))
	packed := slices.Clone(p.data[:starts[0]]) // In PCData, no table may start at 0.
	moved := map[uint32]uint32{}
	for _, field := range p.kept {
		start := le.Uint32(field)
		if _, ok := moved[start]; !ok {
			for len(packed)%p.align != 0 {
				packed = append(packed, 0)
			}
			moved[start] = uint32(len(packed))
			i, _ := slices.BinarySearch(starts, start)
			packed = append(packed, p.data[start:starts[i+1]]...)
		}
		le.PutUint32(field, moved[start])
	}
	if len(packed) > len(p.data) {
		return errors.New("the tables that are kept do not fit")
	}
	clear(p.data)
	copy(p.data, packed)
	return nil
}
