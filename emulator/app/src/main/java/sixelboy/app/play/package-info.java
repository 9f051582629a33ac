/** The play command: the thread that runs the game, the thread that takes the keys, and what joins them. */
package sixelboy.app.play;
