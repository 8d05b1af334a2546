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

// The assembly code assumes these sizes. If one of them changes, these lines do not compile.
var (
	_ [8]byte = [unsafe.Sizeof(cell[uint32]{})]byte{}
	_ [8]byte = [unsafe.Sizeof(lexicon.Node{})]byte{}

	_ [8 * 4 * 4240]byte = [unsafe.Sizeof(columns{})]byte{}
)

// The kernels do no bounds checks. They require that count is above 0, that the queues have room, and that every link
// in the lexicon points to one of its nodes.

func address[T any](items []T) *byte { return (*byte)(unsafe.Pointer(unsafe.SliceData(items))) }

//go:noescape
func visitAVX2(nodes, queue, letters *byte, count int, tails uint64) (forks, found int)

//go:noescape
func expandAVX2(queue, cells *byte, count int) (steps int)

//go:noescape
func visitAVX512(nodes, queue, cellsOf *byte, count int, tails uint64) (forks, found int)

//go:noescape
func expandAVX512(queue, cells *byte, count int) (steps int)
