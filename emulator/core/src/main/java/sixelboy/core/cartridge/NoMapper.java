package sixelboy.core.cartridge;

/** A ROM wired straight to the bus, perhaps with a RAM that is always enabled. */
final class NoMapper extends Mapper {
    NoMapper(CartridgeRam ram) {
        super(ram);
    }

    @Override
    void remap() {
        highBank = 1;
    }
}
