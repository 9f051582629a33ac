package sixelboy.terminal.input;

/** Something that the user or the terminal did. */
public sealed interface Event
        permits KeyEvent, MouseEvent, Reply, Event.Focus, Event.Resize, Event.Suspend, Event.Close, Event.Wake {
    /** The window gained or lost the keyboard. Every held key is released before a loss is reported. */
    record Focus(boolean gained) implements Event {}

    /** The window or its font has another size, or the screen must be laid out again for another reason. */
    record Resize() implements Event {}

    /** Ctrl-Z or SIGTSTP: the program should suspend its session. */
    record Suspend() implements Event {}

    /** Ctrl-C, SIGINT, SIGTERM, SIGHUP or a terminal that has gone: the program should save and close its session. */
    record Close() implements Event {}

    /** Posted by another thread of the program, to end a blocking read. */
    record Wake() implements Event {}
}
