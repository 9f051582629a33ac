/** Reading and writing the files that users name. */
package sixelboy.app.shared.files;
