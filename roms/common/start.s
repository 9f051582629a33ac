; The entry point of every ROM here: clears work RAM and calls main, with interrupts off.
; No initial values are copied, so a variable is either const or starts as zero.
        .area   _HEADER (ABS)
        .org    0x100
        nop
        jp      start
        .org    0x14C
        .db     0                       ; The version. makebin writes the rest of the header.

        .area   _CODE
start:  di
        ld      sp, #0xE000
        ld      b, a                    ; The boot ROM leaves the console's kind in A.
        ld      hl, #0xC000
1$:     xor     a
        .rept   16
        ld      (hl+), a
        .endm
        ld      a, h
        cp      #0xE0
        jr      nz, 1$
        ld      a, b
        ld      (_boot_a), a
        jp      _main

        .area   _DATA
_boot_a::
        .ds     1
