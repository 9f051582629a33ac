/** Following a program as it runs: its calls, its writes, and the faults that it commits. */
package sixelboy.app.shared.trace;
