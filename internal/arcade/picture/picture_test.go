package picture

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"
)

// cornered returns a transparent image whose top left quarter has a colour.
func cornered(width, height int, c color.Color) image.Image {
	m := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height / 2 {
		for x := range width / 2 {
			m.Set(x, y, c)
		}
	}
	return m
}

func asPNG(t *testing.T, m image.Image) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := png.Encode(&file, m); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func decoded(t *testing.T, file []byte) *Picture {
	t.Helper()
	p, err := decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestALogoStandsOutFromItsCard(t *testing.T) {
	for _, ink := range []color.Color{color.Black, color.White} {
		pixels := decoded(t, asPNG(t, cornered(40, 20, ink))).Scaled(8, 8)
		if gap := Brightness(pixels.RGBAAt(0, 0)) - Brightness(pixels.RGBAAt(7, 7)); max(gap, -gap) < 150 {
			t.Errorf("%v differs from its card by %d", ink, gap)
		}
	}
}

func TestShapes(t *testing.T) {
	for size, want := range map[image.Point]float64{{1, 1}: 1, {1280, 640}: 2, {5000, 2}: 4, {2, 5000}: 0.5} {
		if got := decoded(t, asPNG(t, cornered(size.X, size.Y, color.Black))).Aspect(); got != want {
			t.Errorf("%v has aspect %v, want %v", size, got, want)
		}
	}
}

func TestPhotosAreTurnedUpright(t *testing.T) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, cornered(64, 32, color.White), nil); err != nil {
		t.Fatal(err)
	}
	// The Exif standard says where each orientation shows the stored top left corner.
	for i, corner := range []image.Point{{0, 0}, {7, 0}, {7, 7}, {0, 7}, {0, 0}, {7, 0}, {7, 7}, {0, 7}} {
		value := string(rune(i + 1))
		for _, tiff := range []string{
			"MM\x00*\x00\x00\x00\x08\x00\x01\x01\x12\x00\x03\x00\x00\x00\x01\x00" + value + "\x00\x00",
			"II*\x00\x08\x00\x00\x00\x01\x00\x12\x01\x03\x00\x01\x00\x00\x00" + value + "\x00\x00\x00",
		} {
			segment := []byte("\xff\xe1\x00\x1eExif\x00\x00" + tiff)
			p := decoded(t, slices.Concat(file.Bytes()[:2], segment, file.Bytes()[2:]))
			if Brightness(p.Scaled(8, 8).RGBAAt(corner.X, corner.Y)) < 200 || (p.Aspect() < 1) != (i >= 4) {
				t.Errorf("orientation %d is not undone", i+1)
			}
			for length := range segment {
				if got := orientation(segment[:length]); got != 1 {
					t.Errorf("a segment cut at %d gives orientation %d", length, got)
				}
			}
		}
	}
}

type endless struct{}

func (endless) Read(buffer []byte) (int, error) { return len(buffer), nil }

func TestBadFilesAreRefused(t *testing.T) {
	good := asPNG(t, cornered(40, 20, color.Black))
	vast := slices.Clone(good)
	binary.BigEndian.PutUint32(vast[16:], 60000)
	binary.BigEndian.PutUint32(vast[20:], 50000)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	for _, c := range []struct {
		file io.Reader
		want string
	}{
		{strings.NewReader(""), "not a PNG or JPEG"},
		{strings.NewReader("GIF89a"), "not a PNG or JPEG"},
		{bytes.NewReader(good[:12]), "damaged"},
		{bytes.NewReader(good[:len(good)-20]), "damaged"},
		{bytes.NewReader(vast), "60000x50000, which is more than 32 million pixels"},
		{endless{}, "larger than 32 MB"},
	} {
		if _, err := decode(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}
