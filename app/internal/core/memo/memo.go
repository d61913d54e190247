// Package memo remembers the results of a function.
package memo

// Func returns a function that calls f only once for each argument. It keeps
// every result, and is not safe for concurrent use.
func Func[K comparable, V any](f func(K) V) func(K) V {
	results := map[K]V{}
	return func(key K) V {
		result, known := results[key]
		if !known {
			result = f(key)
			results[key] = result
		}
		return result
	}
}
