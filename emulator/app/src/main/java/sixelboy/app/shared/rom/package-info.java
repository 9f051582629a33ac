/** ROM files: recognising them, zips and patches. */
package sixelboy.app.shared.rom;
