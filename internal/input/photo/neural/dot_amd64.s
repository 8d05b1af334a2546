//go:build !purego

#include "textflag.h"

// ADD_KERNEL multiplies eight weights by the inputs in Y8 and Y9, and adds the products to two sums.
#define ADD_KERNEL(weights, sumA, sumB) \
	VMOVUPS     weights, Y10;  \
	VFMADD231PS Y8, Y10, sumA; \
	VFMADD231PS Y9, Y10, sumB

// STORE_TOTALS adds up the eight lanes of each of four sums, and stores the four totals.
#define STORE_TOTALS(sum0, sum1, sum2, sum3, totals) \
	VHADDPS      sum1, sum0, Y8; \
	VHADDPS      sum3, sum2, Y9; \
	VHADDPS      Y9, Y8, Y8;     \
	VEXTRACTF128 $1, Y8, X9;     \
	VADDPS       X9, X8, X8;     \
	VMOVUPS      X8, totals

// func dotProductsAVX2(a, b, weights *float32, n int, sums *[8]float32)
TEXT ·dotProductsAVX2(SB), NOSPLIT, $0-40
	MOVQ a+0(FP), AX
	MOVQ b+8(FP), BX
	MOVQ weights+16(FP), SI
	MOVQ n+24(FP), CX
	MOVQ sums+32(FP), DI
	LEAQ (CX)(CX*2), DX // the fourth kernel starts 3n weights after the first
	MOVQ CX, R8
	VXORPS Y0, Y0, Y0
	VXORPS Y1, Y1, Y1
	VXORPS Y2, Y2, Y2
	VXORPS Y3, Y3, Y3
	VXORPS Y4, Y4, Y4
	VXORPS Y5, Y5, Y5
	VXORPS Y6, Y6, Y6
	VXORPS Y7, Y7, Y7

loop:
	VMOVUPS (AX), Y8
	VMOVUPS (BX), Y9
	ADD_KERNEL((SI), Y0, Y4)
	ADD_KERNEL((SI)(CX*4), Y1, Y5)
	ADD_KERNEL((SI)(CX*8), Y2, Y6)
	ADD_KERNEL((SI)(DX*4), Y3, Y7)
	ADDQ $32, AX
	ADDQ $32, BX
	ADDQ $32, SI
	SUBQ $8, R8
	JG   loop

	STORE_TOTALS(Y0, Y1, Y2, Y3, (DI))
	STORE_TOTALS(Y4, Y5, Y6, Y7, 16(DI))
	VZEROUPPER
	RET
