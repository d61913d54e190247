package main

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	_ "image/gif" // these three register their formats with image.Decode
	_ "image/jpeg"
	_ "image/png"
	"io"

	"crosswise/solver/vision"
	"crosswise/solver/words"
)

// decodePicture returns a picture the way up that a viewer shows it.
func decodePicture(r io.Reader) (image.Image, error) {
	file, err := io.ReadAll(io.LimitReader(r, vision.MaxBytes+1))
	if err != nil {
		return nil, err
	}
	if len(file) > vision.MaxBytes {
		return nil, words.Error("scan.too-many-bytes", "most", vision.MaxBytes/1_000_000)
	}
	config, _, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil {
		return nil, words.Error("scan.not-a-picture")
	}
	if int64(config.Width)*int64(config.Height) > vision.MaxPixels {
		return nil, words.Error("scan.too-many-pixels", "most", vision.MaxPixels/1_000_000)
	}
	img, _, err := image.Decode(bytes.NewReader(file))
	if err != nil {
		return nil, words.Error("scan.not-a-picture")
	}
	if o := orientation(file); 2 <= o && o <= 8 {
		return turned{img, o}, nil
	}
	return img, nil
}

// orientation returns the EXIF orientation of a JPEG file, or 0 if it has none.
func orientation(file []byte) int {
	const app1, startOfScan = 0xe1, 0xda
	rest, isJPEG := bytes.CutPrefix(file, []byte{0xff, 0xd8})
	for isJPEG && len(rest) >= 4 && rest[0] == 0xff && rest[1] != startOfScan {
		end := min(len(rest), max(4, 2+int(binary.BigEndian.Uint16(rest[2:]))))
		if tiff, ok := bytes.CutPrefix(rest[4:end], []byte("Exif\x00\x00")); ok && rest[1] == app1 {
			return tiffOrientation(tiff)
		}
		rest = rest[end:]
	}
	return 0
}

// tiffOrientation looks through the first directory of a TIFF structure.
func tiffOrientation(tiff []byte) int {
	const headerSize, entrySize, orientationTag = 8, 12, 0x112
	if len(tiff) < headerSize {
		return 0
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	directory := tiff[min(order.Uint32(tiff[4:]), uint32(len(tiff)-2)):]
	for n, entry := order.Uint16(directory), directory[2:]; n > 0 && len(entry) >= entrySize; n, entry = n-1, entry[entrySize:] {
		if order.Uint16(entry) == orientationTag {
			return int(order.Uint16(entry[8:]))
		}
	}
	return 0
}

// turned shows a stored picture as an EXIF orientation from 2 to 8 says to.
type turned struct {
	image.Image
	orientation int
}

func (t turned) sideways() bool { return t.orientation >= 5 }

func (t turned) Bounds() image.Rectangle {
	if size := t.Image.Bounds().Size(); t.sideways() {
		return image.Rect(0, 0, size.Y, size.X)
	}
	return t.Image.Bounds()
}

func (t turned) At(x, y int) color.Color {
	if t.sideways() {
		x, y = y, x
	}
	last := t.Image.Bounds().Max.Sub(image.Pt(1, 1))
	switch t.orientation {
	case 2, 8:
		x = last.X - x
	case 3, 7:
		x, y = last.X-x, last.Y-y
	case 4, 6:
		y = last.Y - y
	}
	return t.Image.At(x, y)
}
