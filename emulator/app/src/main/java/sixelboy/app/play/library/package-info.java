/** The player's games: finding them, their names, and a picture of each. */
package sixelboy.app.play.library;
