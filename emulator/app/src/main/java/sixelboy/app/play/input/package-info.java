/** What keys and pad buttons do. */
package sixelboy.app.play.input;
