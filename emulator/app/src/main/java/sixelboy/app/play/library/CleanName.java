package sixelboy.app.play.library;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sixelboy.app.shared.Wording;
import sixelboy.app.shared.files.UserFiles;

/**
 * A file's name as a game's.
 *
 * @param tags what stood in brackets, such as the region, and any patches
 */
public record CleanName(String title, String tags) {
    private static final Pattern TAG = Pattern.compile("[(\\[]([^()\\[\\]]*)[)\\]]");
    private static final Pattern CATALOGUE_NUMBER = Pattern.compile("^\\d{4} - (?=.)");
    private static final Pattern ARTICLE = Pattern.compile("^(.+?), (The|An?)(?= - |$)");
    private static final Pattern SPACES = Pattern.compile(" {2,}");
    private static final Set<String> MINOR_WORDS = Set.of("a", "an", "and", "in", "of", "on", "the", "to");
    private static final Set<String> CAPITALS = Set.of("dx", "gb", "gbc", "ii", "iii", "iv");

    /** The title in a file's name that has lost its extension already. */
    public static String titleOf(String stem) {
        return of(stem + ".gb", List.of()).title;
    }

    static CleanName of(String fileName, List<Path> patches) {
        String stem = UserFiles.withoutExtension(fileName).replace('_', ' ');
        var tags = new StringJoiner(", ");
        for (Path patch : patches) {
            tags.add("+" + UserFiles.withoutExtension(String.valueOf(patch.getFileName())));
        }
        Matcher tag = TAG.matcher(stem);
        while (tag.find()) {
            tags.add(tag.group(1));
        }
        String title = SPACES.matcher(tag.replaceAll(" ")).replaceAll(" ").strip();
        title = CATALOGUE_NUMBER.matcher(title).replaceFirst("");
        title = ARTICLE.matcher(title).replaceFirst("$2 $1");
        if (title.equals(title.toLowerCase(Locale.ROOT))) {
            title = capitalised(
                    title.contains(" ") ? title : title.replace('-', ' ').strip());
        }
        return new CleanName(Wording.harmless(title.isEmpty() ? fileName : title), Wording.harmless(tags.toString()));
    }

    private static String capitalised(String title) {
        var words = new StringJoiner(" ");
        for (String word : title.split(" ", -1)) {
            if (word.isEmpty() || (words.length() > 0 && MINOR_WORDS.contains(word))) {
                words.add(word);
            } else {
                int end = CAPITALS.contains(word) ? word.length() : word.offsetByCodePoints(0, 1);
                words.add(word.substring(0, end).toUpperCase(Locale.ROOT) + word.substring(end));
            }
        }
        return words.toString();
    }
}
