/** A small, fast Sixel encoder and decoder for indexed images. */
module sixelboy.codec {
    exports sixelboy.codec;
}
