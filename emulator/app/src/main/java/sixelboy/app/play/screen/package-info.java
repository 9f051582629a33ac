/** All that the player reads: the status, the side panel, the menus and their widgets. It draws only in cells. */
package sixelboy.app.play.screen;
