package dom

import "testing"

func TestBrowsersAreToldApart(t *testing.T) {
	const mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) "
	const safari = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.4 Safari/605.1.15"
	for _, c := range []struct {
		agent string
		touch bool
		want  Browser
	}{
		{mac + safari, false, MacSafari},
		{mac + safari, true, MobileSafari},
		{mac + "AppleWebKit/537.36 (KHTML, like Gecko) Chrome/124.0.0.0 Safari/537.36", false, Other},
		{mac + "Gecko/20100101 Firefox/125.0", false, Firefox},
		{"Mozilla/5.0 (Android 14; Mobile; rv:125.0) Gecko/125.0 Firefox/125.0", true, Firefox},
		{"Mozilla/5.0 (iPhone; CPU iPhone OS 17_4 like Mac OS X) AppleWebKit/605.1.15 FxiOS/125.0 Safari/605.1.15", true, MobileSafari},
		{"Mozilla/5.0 (X11; Linux x86_64) " + safari, false, Other},
	} {
		if got := identify(c.agent, c.touch); got != c.want {
			t.Errorf("%s with touch %v is browser %d, want %d", c.agent, c.touch, got, c.want)
		}
	}
}
