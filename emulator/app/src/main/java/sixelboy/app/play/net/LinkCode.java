package sixelboy.app.play.net;

import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.Locale;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;
import sixelboy.app.shared.UserError;

/** The secret that two players share. Letter case, dashes, spaces and look-alike letters make no difference. */
public final class LinkCode {
    private static final String LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

    /** Each of these letters is five bits. */
    private static final int LENGTH = 16;

    private static final int GROUP = 4;

    /** Makes each guess slow for someone who has overheard a handshake, since a code of one's own may be short. */
    private static final int ROUNDS = 100_000;

    private static final int KEY_BITS = 256;

    private final String text;

    public LinkCode(String text) throws UserError {
        this.text = text;
        if (plain().isEmpty()) {
            throw new UserError("The code is empty. It needs at least one letter or digit.");
        }
    }

    /** A code of 80 random bits. */
    public static LinkCode random() throws UserError {
        var random = new SecureRandom();
        var text = new StringBuilder();
        for (int i = 0; i < LENGTH; i++) {
            text.append(i > 0 && i % GROUP == 0 ? "-" : "").append(LETTERS.charAt(random.nextInt(LETTERS.length())));
        }
        return new LinkCode(text.toString());
    }

    private String plain() {
        return text.toUpperCase(Locale.ROOT)
                .replaceAll("[-\\s]", "")
                .replace('O', '0')
                .replaceAll("[IL]", "1");
    }

    byte[] key(byte[] salt) {
        try {
            return SecretKeyFactory.getInstance("PBKDF2WithHmacSHA256")
                    .generateSecret(new PBEKeySpec(plain().toCharArray(), salt, ROUNDS, KEY_BITS))
                    .getEncoded();
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override
    public String toString() {
        return text;
    }
}
