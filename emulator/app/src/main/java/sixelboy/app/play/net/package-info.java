/** The link cable across a network. */
package sixelboy.app.play.net;
