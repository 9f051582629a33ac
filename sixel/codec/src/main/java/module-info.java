/** A small, fast Sixel encoder and decoder for any picture. */
module sixelboy.codec {
    exports sixelboy.codec;
}
