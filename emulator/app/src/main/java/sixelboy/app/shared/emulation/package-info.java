/** Running a console frame by frame, for every command. */
package sixelboy.app.shared.emulation;
