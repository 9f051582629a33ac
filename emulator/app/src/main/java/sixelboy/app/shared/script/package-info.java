/** Input scripts, and the input of one frame. */
package sixelboy.app.shared.script;
