/** The player's choices, kept in one optional TOML file that both the player and the menus edit. */
package sixelboy.app.play.settings;
