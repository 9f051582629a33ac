/** Pictures, clips and sound as PNG, GIF and WAV files. */
package sixelboy.app.shared.capture;
