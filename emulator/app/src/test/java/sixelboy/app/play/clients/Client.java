package sixelboy.app.play.clients;

import java.util.ArrayList;
import java.util.List;
import sixelboy.testkit.terminal.Screenshot;

/**
 * A real terminal, perhaps with a multiplexer in it, and how closely it must show a frame.
 *
 * @param command what comes before the program that it is to run
 * @param keys pressed before the game starts, in xdotool's words
 * @param options for the game
 * @param seconds how long the moving picture is watched
 * @param blur how many screen pixels an edge may be off or soft
 * @param tolerance how far a colour's channels may be off
 * @param meanError the most that they may be off on average, edges included
 */
record Client(
        String name,
        List<String> command,
        List<String> keys,
        List<String> options,
        int seconds,
        int blur,
        int tolerance,
        double meanError) {

    /** One that shows every pixel exactly. */
    static Client of(String name, String command) {
        return of(name, words(command));
    }

    static Client of(String name, List<String> command) {
        int tolerance = Screenshot.SIXEL_TOLERANCE;
        return new Client(name, command, List.of(), List.of(), 4, 0, tolerance, tolerance);
    }

    Client running(String inner, String innerCommand) {
        List<String> both = new ArrayList<>(command);
        both.addAll(words(innerCommand));
        return new Client(inner + " in " + name, both, keys, options, seconds, blur, tolerance, meanError);
    }

    Client after(String pressed) {
        return new Client(
                name + " after " + pressed, command, words(pressed), options, seconds, blur, tolerance, meanError);
    }

    Client with(String option) {
        return new Client(name + " " + option, command, keys, List.of(option), seconds, blur, tolerance, meanError);
    }

    Client watchedFor(int time) {
        return new Client(name, command, keys, options, time, blur, tolerance, meanError);
    }

    Client within(int pixels, int levels, double mean) {
        return new Client(name, command, keys, options, seconds, pixels, levels, mean);
    }

    private static List<String> words(String text) {
        return List.of(text.split(" ", -1));
    }

    @Override
    public String toString() {
        return name;
    }
}
