package imagefile

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"image"
	"image/draw"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"
)

// whiteCorner returns an image whose top left quarter is white.
func whiteCorner(width, height int) *image.Gray {
	m := image.NewGray(image.Rect(0, 0, width, height))
	draw.Draw(m, image.Rect(0, 0, width/2, height/2), image.White, image.Point{}, draw.Src)
	return m
}

func jpegWithExif(t *testing.T, exif string) []byte {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, whiteCorner(64, 32), nil); err != nil {
		t.Fatal(err)
	}
	segment := binary.BigEndian.AppendUint16([]byte("\xff\xe1"), uint16(8+len(exif)))
	return slices.Concat(file.Bytes()[:2], segment, []byte("Exif\x00\x00"+exif), file.Bytes()[2:])
}

func pngWithExif(t *testing.T, exif string) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, whiteCorner(64, 32)); err != nil {
		t.Fatal(err)
	}
	const endOfHeader = 33
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(exif))), "eXIf"+exif...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(chunk[4:]))
	return slices.Concat(file.Bytes()[:endOfHeader], chunk, file.Bytes()[endOfHeader:])
}

// whiteCornerWebP returns whiteCorner(64, 32) in the lossless WebP encoding, with green in place of white. Go has no
// encoder for WebP, but a picture of two colours needs only a short header and one bit for each pixel.
func whiteCornerWebP() string {
	var data []byte
	bits := 0
	write := func(value, width int) {
		for i := range width {
			if bits%8 == 0 {
				data = append(data, 0)
			}
			data[bits/8] |= byte(value>>i&1) << (bits % 8)
			bits++
		}
	}
	write(0x2f, 8)  // the signature
	write(64-1, 14) // the width
	write(32-1, 14) // the height
	write(0, 7)     // no alpha, version 0, no transforms, no colour cache, one group of codes
	// These are the values that occur for green, red, blue, alpha and the distance of a back reference.
	for _, values := range [][]int{{0, 0xff}, {0}, {0}, {0xff}, {0}} {
		write(0b101|(len(values)-1)<<1, 3)
		for _, value := range values {
			write(value, 8)
		}
	}
	for _, grey := range whiteCorner(64, 32).Pix {
		write(int(grey), 1)
	}
	return string(data)
}

func webpWithExif(_ *testing.T, exif string) []byte {
	chunk := func(name, data string) string {
		return name + string(binary.LittleEndian.AppendUint32(nil, uint32(len(data)))) + data + "\x00"[:len(data)%2]
	}
	// The header has a flag that says there is Exif data, and then the width and the height, each minus one.
	const header = "\x08\x00\x00\x00" + "\x3f\x00\x00" + "\x1f\x00\x00"
	return []byte(chunk("RIFF", "WEBP"+chunk("VP8X", header)+chunk("VP8L", whiteCornerWebP())+chunk("EXIF", exif)))
}

var encoders = map[string]func(t *testing.T, exif string) []byte{
	"JPEG": jpegWithExif, "PNG": pngWithExif, "WebP": webpWithExif,
}

// exifWith returns Exif data that holds only an orientation, in both byte orders.
func exifWith(orientation int) []string {
	value := string(rune(orientation))
	return []string{
		"MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + value + "\x00\x00",
		"II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + value + "\x00\x00\x00",
	}
}

// checkOrientation reads a whiteCorner picture, and checks that it was turned as the orientation says.
func checkOrientation(t *testing.T, name string, file []byte, orientation int) {
	t.Helper()
	picture, err := Read(bytes.NewReader(file), 16)
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	size := image.Pt(16, 8)
	if orientation > 4 {
		size = image.Pt(8, 16)
	}
	// The Exif standard says where each orientation shows the stored top left corner.
	corner := []image.Point{{0, 0}, {size.X - 1, 0}, {size.X - 1, size.Y - 1}, {0, size.Y - 1}}[(orientation-1)%4]
	if picture.Rect.Size() != size || picture.RGBAAt(corner.X, corner.Y).G < 200 {
		t.Errorf("%s is not shown in orientation %d", name, orientation)
	}
}

func TestPhotosAreTurnedUpright(t *testing.T) {
	for format, encode := range encoders {
		for orientation := 1; orientation <= 8; orientation++ {
			for _, exif := range exifWith(orientation) {
				checkOrientation(t, format, encode(t, exif), orientation)
			}
		}
	}
}

func TestDamagedExifLeavesThePictureAsItIsStored(t *testing.T) {
	const endOfValue = 20
	for format, encode := range encoders {
		checkOrientation(t, format+" with orientation 9", encode(t, exifWith(9)[0]), 1)
		for length := range endOfValue {
			checkOrientation(t, fmt.Sprintf("%s cut at %d", format, length), encode(t, exifWith(6)[0][:length]), 1)
		}
	}
}

// bmpHeader is the start of a BMP file, up to the size of its second header.
const bmpHeader = "BM\x3a\x00\x00\x00\x00\x00\x00\x00\x36\x00\x00\x00\x28\x00\x00\x00"

func TestABoardThatStartsLikeAPictureIsText(t *testing.T) {
	for head, want := range map[string]bool{
		bmpHeader: true, "GIF89a": true, "BMAT\nSERA\nNIDE\nOLEM\n": false, "GIFT\nSERA\n": false, "BM": false,
	} {
		if got := Starts([]byte(head)); got != want {
			t.Errorf("Starts(%q) = %v", head, got)
		}
	}
}

func TestBadFilesAreRefused(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, whiteCorner(40, 20)); err != nil {
		t.Fatal(err)
	}
	good := file.Bytes()
	huge := slices.Clone(good)
	binary.BigEndian.PutUint32(huge[16:], 60000)
	binary.BigEndian.PutUint32(huge[20:], 50000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for _, c := range []struct {
		file io.Reader
		want string
	}{
		{strings.NewReader(""), "not a JPEG, PNG or WebP"},
		{strings.NewReader("GIF89a"), "this is a GIF picture, which cannot be read"},
		{strings.NewReader(bmpHeader), "this is a BMP picture, which cannot be read"},
		{strings.NewReader("II*\x00"), "this is a TIFF picture, which cannot be read"},
		{bytes.NewReader(good[:12]), "damaged"},
		{bytes.NewReader(good[:len(good)-20]), "damaged"},
		{bytes.NewReader(huge), "60000x50000, which is more than 32 million pixels"},
		{strings.NewReader("\x00\x00\x00\x18ftypheic"), "HEIC"},
		{endless{}, "larger than 32 MB"},
	} {
		if _, err := Read(c.file, 100); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

type endless struct{}

func (endless) Read(buffer []byte) (int, error) { return len(buffer), nil }
