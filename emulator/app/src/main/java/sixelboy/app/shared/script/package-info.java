/** Input scripts: reading, playing and recording them. */
package sixelboy.app.shared.script;
