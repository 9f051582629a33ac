package sixelboy.terminal.display;

/** Some of an image's cells, counted from its corner; right and bottom are exclusive. Mutable, to be reused. */
final class Box {
    int left;
    int top;
    int right;
    int bottom;

    Box set(int left, int top, int right, int bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
        return this;
    }

    boolean contains(Box other) {
        return left <= other.left && top <= other.top && right >= other.right && bottom >= other.bottom;
    }

    int area() {
        return (right - left) * (bottom - top);
    }
}
