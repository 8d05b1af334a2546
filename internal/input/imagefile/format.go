package imagefile

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

// The formats that can be recognised by their first bytes. Only the first three can be decoded.
const (
	formatJPEG = "JPEG"
	formatPNG  = "PNG"
	formatWebP = "WebP"
	formatHEIC = "HEIC or AVIF"
	formatGIF  = "GIF"
	formatBMP  = "BMP"
	formatTIFF = "TIFF"
)

// Starts reports whether head is the beginning of a picture file, even one in a format that Read refuses.
func Starts(head []byte) bool { return detectFormat(head) != "" }

// detectFormat names the format of a file that begins with head. It returns "" if the file is not a known picture.
func detectFormat(head []byte) string {
	has := func(at int, text string) bool { return len(head) > at && bytes.HasPrefix(head[at:], []byte(text)) }
	isBrand := func(brand string) bool { return has(8, brand) }
	heicBrands := []string{"heic", "heix", "hevc", "mif1", "msf1", "avif"}
	switch {
	case has(0, "\xff\xd8\xff"):
		return formatJPEG
	case has(0, "\x89PNG"):
		return formatPNG
	case has(0, "RIFF") && has(8, "WEBP"):
		return formatWebP
	case has(0, "\x00") && has(4, "ftyp") && slices.ContainsFunc(heicBrands, isBrand):
		return formatHEIC
	case has(0, "GIF87a"), has(0, "GIF89a"):
		return formatGIF
	// A row of a board may begin with BM too, so this also checks the high bytes of the size of the BMP header.
	case has(0, "BM") && has(15, "\x00\x00\x00"):
		return formatBMP
	case has(0, "II*\x00"), has(0, "MM\x00*"):
		return formatTIFF
	}
	return ""
}

// checkFormat returns an error that says what to do if data is not in a format that can be decoded.
func checkFormat(data []byte) error {
	switch format := detectFormat(data); format {
	case formatJPEG, formatPNG, formatWebP:
		return nil
	case formatHEIC:
		return errors.New("this is a HEIC or AVIF picture, which cannot be read; export it as a JPEG, " +
			"or convert it as with: magick IN.heic OUT.jpg. " +
			"An iPhone takes JPEGs under Settings > Camera > Formats > Most Compatible")
	case "":
		return errors.New("this is not a JPEG, PNG or WebP picture; save it as one of those")
	default:
		return fmt.Errorf("this is a %s picture, which cannot be read; save it as a JPEG, PNG or WebP", format)
	}
}
