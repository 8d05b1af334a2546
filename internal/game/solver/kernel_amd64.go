//go:build !purego

package solver

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"gobble/internal/game/lexicon"
)

//go:generate go run -C ../../tools/asmgen . -out ../../game/solver/kernel_amd64.s -pkg solver

// These are variables so that tests can try the slower kernels too.
var (
	hasAVX2   = cpu.X86.HasAVX2 && cpu.X86.HasBMI1 && cpu.X86.HasBMI2 && cpu.X86.HasPOPCNT
	hasAVX512 = hasAVX2 && cpu.X86.HasAVX512F && cpu.X86.HasAVX512CD && cpu.X86.HasAVX512BW
)

// The assembly has these sizes built in; a change stops the build here.
var (
	_ [8]byte = [unsafe.Sizeof(cell[uint32]{})]byte{}
	_ [8]byte = [unsafe.Sizeof(lexicon.Node{})]byte{}

	_ [8 * 4 * 4240]byte = [unsafe.Sizeof(columns{})]byte{}
)

// The kernels check no bounds. They rely on a count above 0, on the room in
// the queues, and on a lexicon whose links stay inside it.

func address[T any](items []T) *byte { return (*byte)(unsafe.Pointer(unsafe.SliceData(items))) }

//go:noescape
func visitAVX2(nodes, queue, letters *byte, count int, tails uint64) (forks, found int)

//go:noescape
func expandAVX2(queue, cells *byte, count int) (steps int)

//go:noescape
func visitAVX512(nodes, queue, cellsOf *byte, count int, tails uint64) (forks, found int)

//go:noescape
func expandAVX512(queue, cells *byte, count int) (steps int)
