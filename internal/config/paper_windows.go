package config

import (
	"sync"
	"unsafe"

	"golang.org/x/sys/windows"
)

// regionUsesLetter reads the regional settings, because Windows does not set LANG.
var regionUsesLetter = sync.OnceValue(func() bool {
	const userLocale, paperSize, letter = 0, 0x100A, "1"
	var answer [8]uint16
	// A failure leaves the answer empty.
	_, _, _ = windows.NewLazySystemDLL("kernel32.dll").NewProc("GetLocaleInfoEx").Call(
		userLocale, paperSize, uintptr(unsafe.Pointer(&answer[0])), uintptr(len(answer)))
	return windows.UTF16ToString(answer[:]) == letter
})
