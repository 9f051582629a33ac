/** Where a program spends its time, and which of its code runs. */
package sixelboy.app.testing.profile;
