/** What an author puts in and beside a ROM for debuggers: messages, assertions, and the expressions in them. */
package sixelboy.app.shared.debug;
