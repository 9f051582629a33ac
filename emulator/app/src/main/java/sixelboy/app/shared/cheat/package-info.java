/** Game Genie and GameShark codes: reading them, and putting them in force. */
package sixelboy.app.shared.cheat;
