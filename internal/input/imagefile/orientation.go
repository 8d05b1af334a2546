package imagefile

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"
)

// alreadyUpright is the Exif orientation of a picture that needs no turning.
const alreadyUpright = 1

// readOrientation returns the Exif orientation of a picture, from 1 to 8. A phone stores the pixels as its sensor saw
// them, and records in this tag which way is up. The format is the name that image.Decode returned.
func readOrientation(data []byte, format string) int {
	formats := map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP}
	orientation := alreadyUpright
	// The error is ignored, because a picture with damaged metadata can still be used as it is stored.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(data), ImageFormat: formats[format], Sources: imagemeta.EXIF,
		// IFD0 describes the picture itself. The thumbnail has an orientation of its own.
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool {
			return tag.Namespace == "IFD0" && tag.Tag == "Orientation"
		},
		HandleTag: func(tag imagemeta.TagInfo) error {
			if value, ok := tag.Value.(uint16); ok && value >= 1 && value <= 8 {
				orientation = int(value)
			}
			return imagemeta.ErrStopWalking
		},
	})
	return orientation
}

// turnUpright rotates and mirrors the stored pixels as an Exif orientation says.
func turnUpright(stored *image.RGBA, orientation int) *image.RGBA {
	if orientation == alreadyUpright {
		return stored
	}
	// Orientations 1 to 4 mean: unchanged, flip left and right, flip both ways, and flip top and bottom.
	// Orientations 5 to 8 mean the same, after swapping the two axes.
	swapAxes, flips := orientation > 4, (orientation-1)%4
	flipX, flipY := flips == 1 || flips == 2, flips >= 2
	size := stored.Rect.Size()
	if swapAxes {
		size.X, size.Y = size.Y, size.X
	}
	upright := image.NewRGBA(image.Rectangle{Max: size})
	for y := range stored.Rect.Dy() {
		for x := range stored.Rect.Dx() {
			to := image.Pt(x, y)
			if swapAxes {
				to = image.Pt(y, x)
			}
			if flipX {
				to.X = size.X - 1 - to.X
			}
			if flipY {
				to.Y = size.Y - 1 - to.Y
			}
			upright.SetRGBA(to.X, to.Y, stored.RGBAAt(x, y))
		}
	}
	return upright
}
