/**
 * A Game Boy, Game Boy Color or Super Game Boy to run from Java. Start at {@link sixelboy.core.GameBoy}.
 *
 * <pre>{@code
 * var gameBoy = new GameBoy(Files.readAllBytes(Path.of("game.gb")), Model.CGB);
 * var screen = new byte[Frame.PIXELS];
 * gameBoy.press(Button.START, 8);
 * gameBoy.runFrames(24);
 * gameBoy.frame().readGrey(screen);
 * int lives = gameBoy.peek(0xC000);
 * }</pre>
 *
 * <p>Arrays that go in are copied or only read, and arrays that come out are copies. Consoles share nothing, so each may
 * run on a thread of its own.
 */
package sixelboy.core;
