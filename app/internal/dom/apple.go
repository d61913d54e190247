package dom

import "strings"

// InAppleBrowser reports whether the page is in a browser on an iPhone or an
// iPad, and not on its Home Screen.
func InAppleBrowser() bool {
	agent := navigator().Get("userAgent").String()
	// An iPad calls itself a Macintosh, which has no touch screen.
	mobile := strings.Contains(agent, "iPhone") || strings.Contains(agent, "iPad") ||
		strings.Contains(agent, "Macintosh") && navigator().Get("maxTouchPoints").Truthy()
	return mobile && !navigator().Get("standalone").Truthy()
}
