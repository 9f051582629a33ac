/** Names for places in a ROM and its memory, from the files that RGBDS and SDCC write. */
package sixelboy.app.shared.symbols;
