/** The files that a player would hate to lose: battery saves, states, history and cheats. */
package sixelboy.app.play.storage;
