package imagefile

import (
	"bytes"
	"encoding/binary"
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

// cornered returns an image whose top left quarter is white.
func cornered(width, height int) image.Image {
	m := image.NewGray(image.Rect(0, 0, width, height))
	draw.Draw(m, image.Rect(0, 0, width/2, height/2), image.White, image.Point{}, draw.Src)
	return m
}

func TestPhotosAreTurnedUpright(t *testing.T) {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, cornered(64, 32), nil); err != nil {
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
			p, err := Read(bytes.NewReader(slices.Concat(file.Bytes()[:2], segment, file.Bytes()[2:])), 16)
			if err != nil || p.RGBAAt(corner.X*(p.Rect.Dx()-1)/7, corner.Y*(p.Rect.Dy()-1)/7).G < 200 || (p.Rect.Dx() == 8) != (i >= 4) {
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

func TestBadFilesAreRefused(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, cornered(40, 20)); err != nil {
		t.Fatal(err)
	}
	good := file.Bytes()
	vast := slices.Clone(good)
	binary.BigEndian.PutUint32(vast[16:], 60000)
	binary.BigEndian.PutUint32(vast[20:], 50000)
	binary.BigEndian.PutUint32(vast[29:], crc32.ChecksumIEEE(vast[12:29]))
	for _, c := range []struct {
		file io.Reader
		want string
	}{
		{strings.NewReader(""), "not a JPEG, PNG or WebP"},
		{strings.NewReader("GIF89a"), "not a JPEG, PNG or WebP"},
		{bytes.NewReader(good[:12]), "damaged"},
		{bytes.NewReader(good[:len(good)-20]), "damaged"},
		{bytes.NewReader(vast), "60000x50000, which is more than 32 million pixels"},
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
