/** Users' files and messages. */
package sixelboy.app.common;
