package words

import "testing"

func TestDigitsOfEveryScriptBecomeLatin(t *testing.T) {
	for _, digits := range []string{"0123456789", "٠١٢٣٤٥٦٧٨٩", "۰۱۲۳۴۵۶۷۸۹", "०१२३४५६७८९", "๐๑๒๓๔๕๖๗๘๙", "０１２３４５６７８９", "𝟘𝟙𝟚𝟛𝟜𝟝𝟞𝟟𝟠𝟡"} {
		if got := LatinDigits("ب²Ⅳ " + digits); got != "ب²Ⅳ 0123456789" {
			t.Errorf("%s gives %s", digits, got)
		}
	}
}
