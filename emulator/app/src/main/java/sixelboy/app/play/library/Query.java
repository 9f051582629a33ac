package sixelboy.app.play.library;

import java.text.Normalizer;
import java.util.Locale;

/** What was typed to find a game: words in any order, whatever their case, accents and punctuation. */
public final class Query {
    private final String[] words;

    public Query(String text) {
        words = fold(text).split(" ", -1);
    }

    /** Whether {@linkplain #fold folded} text holds every word. */
    boolean matches(String folded) {
        for (String word : words) {
            if (!folded.contains(word)) {
                return false;
            }
        }
        return true;
    }

    /** Small letters without accents or apostrophes, and digits, with one space for whatever lies between. */
    static String fold(String text) {
        char[] letters = text.toCharArray();
        for (char letter : letters) {
            if (letter > '~') {
                letters = Normalizer.normalize(text.toLowerCase(Locale.ROOT), Normalizer.Form.NFD)
                        .toCharArray();
                break;
            }
        }
        int length = 0;
        for (char letter : letters) {
            if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
                letters[length++] = letter;
            } else if (letter >= 'A' && letter <= 'Z') {
                letters[length++] = (char) (letter - 'A' + 'a');
            } else if (letter > '~') {
                if (letter != '’' && Character.getType(letter) != Character.NON_SPACING_MARK) {
                    letters[length++] = letter;
                }
            } else if (letter != '\'' && length > 0 && letters[length - 1] != ' ') {
                letters[length++] = ' ';
            }
        }
        return new String(letters, 0, length);
    }

    /** Folded text in a form that sorts 2 before 10: each number has its length in front. */
    static String sortKey(String folded) {
        char[] letters = folded.toCharArray();
        char[] key = new char[2 * letters.length];
        int length = 0;
        int count = -1;
        for (char letter : letters) {
            if (letter < '0' || letter > '9') {
                count = -1;
            } else if (count < 0) {
                count = length;
                key[length++] = '1';
            } else if (key[count] < '@') {
                key[count]++;
            }
            key[length++] = letter;
        }
        return new String(key, 0, length);
    }
}
