/** What all commands share: options, error messages and exit statuses. */
package sixelboy.app.shared.cli;
