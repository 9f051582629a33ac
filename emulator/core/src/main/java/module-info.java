/** A Game Boy and Game Boy Color. Start at {@link sixelboy.core.GameBoy}. */
module sixelboy.core {
    exports sixelboy.core;
}
