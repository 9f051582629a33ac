/** Test cases: reading suites, running them and reporting on them. */
package sixelboy.app.testing.suite;
