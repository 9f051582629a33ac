package sixelboy.app.shared.cli;

import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.look.Palette;

/** The values of the options that several commands have, each with its own default. */
public final class Converters {
    private Converters() {}

    /** {@code --frames} and other counts. */
    public static final class Count implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return wholeNumber(text, 1, Integer.MAX_VALUE);
        }
    }

    /** {@code --head-start}. */
    public static final class Clocks implements ITypeConverter<Integer> {
        @Override
        public Integer convert(String text) {
            return wholeNumber(text, 0, Integer.MAX_VALUE);
        }
    }

    /** {@code --scale}. */
    public static final class Scale implements ITypeConverter<Integer> {
        public static final int MAX = 16;

        @Override
        public Integer convert(String text) {
            return wholeNumber(text, 1, MAX);
        }
    }

    /** {@code --palette}. */
    public static final class PaletteName implements ITypeConverter<Palette> {
        @Override
        public Palette convert(String text) {
            try {
                return Palette.parse(text);
            } catch (UserError e) {
                throw new TypeConversionException(e.getMessage());
            }
        }
    }

    private static int wholeNumber(String text, int least, int most) {
        long value = text.matches("[0-9]{1,18}") ? Long.parseLong(text) : -1;
        if (value < least || value > most) {
            throw new TypeConversionException(
                    Wording.quote(text) + " is not a whole number from " + least + " to " + most);
        }
        return (int) value;
    }
}
