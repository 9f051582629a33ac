/** What playing and testing share. This package itself has the wording of messages. */
package sixelboy.app.shared;
