package sixelboy.terminal.session;

import java.io.IOException;

/** The operating system's side of a terminal. */
public interface Console {
    /** The window's size. Any part is 0 where the system does not know it; the pixels may include a border. */
    record Size(int columns, int rows, int pixelWidth, int pixelHeight) {}

    /** What the system tells a program, on any thread. */
    interface Listener {
        void resized();

        void askedToSuspend();
    }

    /** Makes input arrive byte by byte, with no echo and no signals, and output pass unchanged. */
    void enterRawMode() throws IOException;

    /** Puts back every setting as it was found. */
    void leaveRawMode() throws IOException;

    void listen(Listener listener);

    /** Waits for input, and returns the number of bytes, or -1 at its end. */
    int read(byte[] buffer) throws IOException;

    /** Writes whole characters of UTF-8 in one call to the system. */
    void write(byte[] bytes, int offset, int length) throws IOException;

    Size size();

    /** Stops the program as Ctrl-Z does, and returns when it runs again; at once where there is no job control. */
    void stopProgram() throws IOException, InterruptedException;
}
