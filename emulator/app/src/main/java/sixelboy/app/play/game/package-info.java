/** The game that is being played: the one thread that owns its console, and what that thread keeps of its past. */
package sixelboy.app.play.game;
