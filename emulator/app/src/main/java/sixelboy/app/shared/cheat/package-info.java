/** Game Genie and GameShark codes: reading them, putting them in force, and keeping them for each game. */
package sixelboy.app.shared.cheat;
