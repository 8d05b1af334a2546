package phototest

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/draw"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomedium"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
)

// Tile is what a tile of a Screen shows. A tile with no Text is left out.
type Tile struct{ Text, Value, Badge string }

// Screen describes a word game on a phone.
type Screen struct {
	Cols  int
	Tiles []Tile
	// Path lists the cells of a word that is traced over the letters.
	Path []int
	// Toolbar adds a row of buttons under the board, in line with its columns.
	Toolbar bool
}

// Draw returns a picture with random fonts, colours and shapes, and with the values and badges in random corners.
func (s Screen) Draw(t testing.TB, random *rand.Rand) *image.RGBA {
	t.Helper()
	const pitch = 120.0
	between := func(low, high float64) float64 { return (low + (high-low)*random.Float64()) * pitch }
	shade := func(low, high int) color.RGBA {
		level := func() uint8 { return uint8(low + random.IntN(high-low)) }
		return color.RGBA{level(), level(), level(), 0xff}
	}
	centre := func(cell int) (x, y float64) { return float64(cell%s.Cols+1) * pitch, float64(cell/s.Cols+2) * pitch }
	ttf := [][]byte{goregular.TTF, gomedium.TTF, gobold.TTF, gomono.TTF}[random.IntN(4)]
	paper, ink := shade(200, 256), shade(0, 90)
	if random.IntN(4) == 0 {
		paper, ink = ink, paper
	}
	half, radius := between(0.42, 0.48), between(0, 0.15)
	letterSize, valueSize := between(0.45, 0.65), between(0.15, 0.2)
	badgeHeight, corners := between(0.11, 0.16), random.Perm(4)
	inCorner := func(x, y float64, corner int, reach float64) (float64, float64) {
		return x + float64(corner%2*2-1)*reach, y + float64(corner/2*2-1)*reach
	}

	picture := filled((s.Cols+1)*pitch, (len(s.Tiles)/s.Cols+4)*pitch, shade(40, 200))
	drawText(t, picture, ttf, "1:25   Score 340", 0.4*pitch, float64(s.Cols+1)*pitch/2, 0.6*pitch, color.White)
	for cell, tile := range s.Tiles {
		if x, y := centre(cell); tile.Text != "" {
			drawBox(picture, x, y, half, half, radius, paper)
			size := min(letterSize, 2.4*half/float64(len([]rune(tile.Text))))
			drawText(t, picture, ttf, tile.Text, size, x, y, ink)
			x, y = inCorner(x, y, corners[0], half-0.13*pitch)
			drawText(t, picture, ttf, tile.Value, valueSize, x, y, ink)
		}
	}
	for cell, tile := range s.Tiles {
		if x, y := centre(cell); tile.Badge != "" {
			x, y = inCorner(x, y, corners[1], half-0.08*pitch)
			drawBox(picture, x, y, 0.16*pitch, badgeHeight, badgeHeight, shade(0, 190))
			drawText(t, picture, gobold.TTF, tile.Badge, 0.14*pitch, x, y, color.White)
		}
	}
	line := image.NewRGBA(picture.Rect)
	for i := 1; i < len(s.Path); i++ {
		fromX, fromY := centre(s.Path[i-1])
		toX, toY := centre(s.Path[i])
		for part := 0.0; part < 1; part += 0.02 {
			drawBox(line, fromX+(toX-fromX)*part, fromY+(toY-fromY)*part, 6, 6, 6, color.RGBA{0xff, 0x30, 0x30, 0xff})
		}
	}
	opacity := image.NewUniform(color.Alpha{0x90})
	draw.DrawMask(picture, picture.Rect, line, image.Point{}, opacity, image.Point{}, draw.Over)
	for col := 0; s.Toolbar && col < s.Cols; col++ {
		x, y := centre(len(s.Tiles) + col)
		drawBox(picture, x, y, 0.35*pitch, 0.35*pitch, radius, paper)
		drawText(t, picture, ttf, string([]rune("♫☼←♥►")[col%5]), letterSize, x, y, ink)
	}
	return picture
}

// Degrade returns the picture scaled by a factor, with noise of the given standard deviation, as a JPEG keeps it.
func Degrade(t testing.TB, picture *image.RGBA, random *rand.Rand, scale, noise float64) *image.RGBA {
	t.Helper()
	small := filled(int(float64(picture.Rect.Dx())*scale), int(float64(picture.Rect.Dy())*scale), color.Black)
	draw.BiLinear.Scale(small, small.Rect, picture, picture.Rect, draw.Src, nil)
	for i, level := range small.Pix {
		if i%4 != 3 {
			small.Pix[i] = uint8(min(max(float64(level)+noise*random.NormFloat64(), 0), 255))
		}
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, small, &jpeg.Options{Quality: 50 + random.IntN(40)}); err != nil {
		t.Fatal(err)
	}
	saved, err := jpeg.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	draw.Draw(small, small.Rect, saved, image.Point{}, draw.Src)
	return small
}

// drawBox draws a rectangle with rounded corners around (x, y).
func drawBox(onto *image.RGBA, x, y, halfWidth, halfHeight, radius float64, c color.RGBA) {
	for row := int(y - halfHeight); row < int(y+halfHeight); row++ {
		intoCorner := min(max(math.Abs(float64(row)+0.5-y)-halfHeight+radius, 0), radius)
		reach := halfWidth - radius + math.Sqrt(radius*radius-intoCorner*intoCorner)
		line := image.Rect(int(x-reach), row, int(x+reach), row+1)
		draw.Draw(onto, line, image.NewUniform(c), image.Point{}, draw.Src)
	}
}
