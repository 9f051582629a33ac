/** The commands that need no terminal: dump, test and info. */
package sixelboy.app.testing;
