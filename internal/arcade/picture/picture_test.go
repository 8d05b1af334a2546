package picture

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"testing"
)

// imageWithCorner returns a transparent image whose top left quarter has a colour.
func imageWithCorner(width, height int, c color.Color) image.Image {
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

func loadBytes(t *testing.T, file []byte) *Picture {
	t.Helper()
	path := filepath.Join(t.TempDir(), "picture")
	if err := os.WriteFile(path, file, 0o600); err != nil {
		t.Fatal(err)
	}
	p, err := Load(path)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestALogoStandsOutFromItsBackground(t *testing.T) {
	for _, ink := range []color.Color{color.Black, color.White} {
		pixels := loadBytes(t, asPNG(t, imageWithCorner(40, 20, ink))).Scaled(8, 8)
		if gap := Brightness(pixels.RGBAAt(0, 0)) - Brightness(pixels.RGBAAt(7, 7)); max(gap, -gap) < 150 {
			t.Errorf("%v differs from its background by %d", ink, gap)
		}
	}
}

func TestExtremeAspectRatiosAreLimited(t *testing.T) {
	for size, want := range map[image.Point]float64{{1, 1}: 1, {1280, 640}: 2, {5000, 2}: 4, {2, 5000}: 0.5} {
		if got := loadBytes(t, asPNG(t, imageWithCorner(size.X, size.Y, color.Black))).Aspect(); got != want {
			t.Errorf("%v has aspect %v, want %v", size, got, want)
		}
	}
}
