/** Running a console with no terminal, and judging it. The test command and the conformance runner share this. */
package sixelboy.app.testing.check;
