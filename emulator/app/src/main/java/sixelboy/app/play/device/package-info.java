/** Sound and gamepads, through SDL 3. Each has a thread of its own, and the game plays on without either. */
package sixelboy.app.play.device;
