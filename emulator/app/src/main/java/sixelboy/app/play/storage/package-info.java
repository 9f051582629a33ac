/** The files that a player would hate to lose: battery saves, states, and the list of recent games. */
package sixelboy.app.play.storage;
