/** The debugger: its commands, running forwards and backwards, and its screen. */
package sixelboy.app.play.debugger;
