// Trial leans on everything that reads the runtime's tables, prints what it
// saw, and ends in a panic.
package main

import (
	"fmt"
	"iter"
	"reflect"
	"runtime"
	"slices"
	"syscall/js"
)

type node struct {
	value int
	next  *node
}

// grow needs a larger stack many times over. Each frame holds pointers into the
// stack, which must be moved, and into the heap, which the collector must find.
func grow(depth int, outer *node) int {
	if depth == 0 {
		runtime.GC()
		for i := range 100_000 {
			garbage = &node{value: -i}
		}
		sum := 0
		for n := outer; n != nil; n = n.next {
			sum += n.value
		}
		return sum
	}
	onHeap := fresh(depth)
	return grow(depth-1, &node{1, outer}) + onHeap.value
}

var (
	garbage *node
	nobody  deferred = (*catcher)(nil)
)

//go:noinline
func fresh(value int) *node { return &node{value: value} }

type catcher struct{ caught *any }

func (c catcher) catch() { *c.caught = recover() }

// relay is inlined into wrappers. It is one call too far for catch to recover.
func (c catcher) relay() { c.catch() }

type deferred interface {
	catch()
	relay()
}

func recovers(name string, f func(deferred)) {
	var inner any
	defer func() { fmt.Println(name, inner, recover()) }()
	f(&catcher{&inner})
}

func main() {
	fmt.Println("grown", grow(20_000, nil))

	recovers("wrapper", func(d deferred) { defer d.catch(); panic(1) })
	recovers("too far", func(d deferred) { defer d.relay(); panic(2) })
	recovers("loop", func(d deferred) {
		for range slices.Values([]int{1}) {
			defer d.catch()
		}
		panic(3)
	})
	recovers("bounds", func(deferred) { _ = make([]int, 2)[garbage.value] })
	recovers("nil", func(deferred) { _ = garbage.next.value })
	recovers("nil receiver", func(deferred) { nobody.catch() })
	recovers("JavaScript", func(deferred) { js.Global().Call("eval", "throw new Error('thrown')") })

	next, stop := iter.Pull(slices.Values([]int{grow(1000, nil)}))
	fmt.Println(next())
	stop()

	made := reflect.MakeFunc(reflect.TypeFor[func(*node) int](), func(in []reflect.Value) []reflect.Value {
		return []reflect.Value{reflect.ValueOf(grow(5000, in[0].Interface().(*node)))}
	})
	done := make(chan int)
	go func() {
		defer func() { done <- made.Interface().(func(*node) int)(fresh(7)) }()
		runtime.Goexit()
	}()
	fmt.Println("made", <-done)

	crash()
}

//go:noinline
func crash() { panic("the end") }
