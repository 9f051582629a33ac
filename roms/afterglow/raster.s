; The parts of the display that must be quick: both interrupt handlers, and placing objects.
LCDC = 0x40
STAT = 0x41
SCX = 0x43
LYC = 0x45
DMA = 0x46
BGP = 0x47
BCPS = 0x68
BCPD = 0x69

AUTO_INCREMENT = 0x80
COLOUR_CONSOLE = 0x11
STRIP_HEIGHT = 4
LAST_LINE = 143
OBJECTS = 0xC000
OBJECTS_END = 0xA0
HIGH_RAM = 0xFF80
MESSAGE_ROW = 0x9C00 + 5 * 32
STATUS_ROW = 0x9C00 + 17 * 32

        .area   _VECTORS (ABS)
        .org    0x40
        jp      on_vblank
        .org    0x48
        push    af
        push    bc
        push    de
        push    hl
        jp      next_strip

        .area   _DATA
band:   .ds     2                       ; The Band of the next strip,
colours:
        .ds     2                       ; and its palette.
objects_used:
        .ds     1                       ; In bytes.

        .area   _CODE
        .macro  copy_row from, to
        ld      hl, #from
        ld      de, #to
        .rept   20
        ld      a, (hl+)
        ld      (de), a
        inc     e
        .endm
        .endm

on_vblank:
        push    af
        push    bc
        push    de
        push    hl
        call    HIGH_RAM
        copy_row _message_row, MESSAGE_ROW
        copy_row _status_row, STATUS_ROW
        ld      hl, #_vblanks
        inc     (hl)
        ld      hl, #band
        ld      a, #<_bands
        ld      (hl+), a
        ld      a, #>_bands
        ld      (hl+), a
        ld      a, (_sky)
        ld      (hl+), a
        ld      a, (_sky + 1)
        ld      (hl), a
        ld      a, #-1
        ldh     (LYC), a

; Runs on the line above a strip, and sets the strip up in that line's blank. On a Game Boy Color a
; strip is four lines with a palette of their own; otherwise it is a whole band.
next_strip:
        ld      hl, #band
        ld      a, (hl+)
        ld      c, a
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      d, (hl)
        ld      e, a
        ld      h, b
        ld      l, c
        ld      a, #AUTO_INCREMENT
        ldh     (BCPS), a
        ld      c, #BCPD
1$:     ldh     a, (STAT)
        and     #2
        jr      nz, 1$
        ld      a, (hl+)
        ldh     (SCX), a
        ld      a, (hl+)
        ldh     (LCDC), a
        ld      a, (hl+)
        ldh     (BGP), a
        ld      a, (_boot_a)
        cp      #COLOUR_CONSOLE
        ld      a, (hl)
        jr      nz, 2$

        .rept   8
        ld      a, (de)
        ldh     (c), a
        inc     de
        .endm
        ld      a, e
        ld      (colours), a
        ld      a, d
        ld      (colours + 1), a
        ldh     a, (LYC)
        add     #STRIP_HEIGHT

2$:     cp      #LAST_LINE
        jr      z, 3$
        ldh     (LYC), a
        cp      (hl)
        jr      nz, 3$
        inc     hl
        ld      a, l
        ld      (band), a
        ld      a, h
        ld      (band + 1), a
3$:     pop     hl
        pop     de
        pop     bc
        pop     af
        reti

; Only high RAM can be read while objects are being copied, so this runs from there.
copy_objects:
        ld      a, #>OBJECTS
        ldh     (DMA), a
        ld      a, #40
1$:     dec     a
        jr      nz, 1$
        ret
copy_objects_end:

_install_object_copier::
        ld      hl, #HIGH_RAM
        ld      de, #copy_objects
        ld      c, #copy_objects_end - copy_objects
1$:     ld      a, (de)
        ld      (hl+), a
        inc     de
        dec     c
        jr      nz, 1$
        ret

_draw_columns::
        ld      c, a
        ld      hl, #_brush
        ld      a, (hl+)
        ld      b, a
        ld      a, (hl+)
        ld      e, a
        ld      d, (hl)
        ld      a, (objects_used)
        ld      l, a
        ld      h, #>OBJECTS
1$:     ld      a, l
        cp      #OBJECTS_END
        jr      z, 2$
        ld      a, b
        ld      (hl+), a
        ld      a, e
        ld      (hl+), a
        add     #8
        ld      e, a
        ld      a, d
        ld      (hl+), a
        inc     d
        inc     d
        ld      a, (_brush + 3)
        ld      (hl+), a
        dec     c
        jr      nz, 1$
        ld      a, l
2$:     ld      (objects_used), a
        ret

_finish_objects::
        ld      a, (objects_used)
        ld      h, #>OBJECTS
1$:     cp      #OBJECTS_END
        jr      z, 2$
        ld      l, a
        ld      (hl), #0
        add     #4
        jr      1$
2$:     xor     a
        ld      (objects_used), a
        ret
