package imagefile

import (
	"bytes"
	"encoding/binary"
	"image"
)

// orientation returns the Exif orientation of a JPEG file, from 1 to 8. A phone
// stores a photo as its sensor saw it, and notes there which way is up.
func orientation(jpeg []byte) int {
	const asStored, tag, entrySize = 1, 0x0112, 12
	_, tiff, _ := bytes.Cut(jpeg[:min(len(jpeg), 1<<16)], []byte("Exif\x00\x00"))
	if len(tiff) < 8 {
		return asStored
	}
	var order binary.ByteOrder = binary.BigEndian
	if tiff[0] == 'I' {
		order = binary.LittleEndian
	}
	start := int64(order.Uint32(tiff[4:]))
	if start+2 > int64(len(tiff)) {
		return asStored
	}
	count, entries := order.Uint16(tiff[start:]), tiff[start+2:]
	for ; count > 0 && len(entries) >= entrySize; count, entries = count-1, entries[entrySize:] {
		if value := int(order.Uint16(entries[8:])); order.Uint16(entries) == tag && value >= 1 && value <= 8 {
			return value
		}
	}
	return asStored
}

// upright undoes an Exif orientation.
func upright(stored *image.RGBA, orientation int) *image.RGBA {
	size := stored.Rect.Size()
	sideways := orientation > 4
	if sideways {
		size.X, size.Y = size.Y, size.X
	}
	// After any swap of the axes, each four orientations are: as it is, mirrored, half turned, upside down.
	kind := (orientation - 1) % 4
	shown := image.NewRGBA(image.Rectangle{Max: size})
	for y := range stored.Rect.Dy() {
		for x := range stored.Rect.Dx() {
			to := image.Pt(x, y)
			if sideways {
				to = image.Pt(y, x)
			}
			if kind == 1 || kind == 2 {
				to.X = size.X - 1 - to.X
			}
			if kind >= 2 {
				to.Y = size.Y - 1 - to.Y
			}
			shown.SetRGBA(to.X, to.Y, stored.RGBAAt(x, y))
		}
	}
	return shown
}
