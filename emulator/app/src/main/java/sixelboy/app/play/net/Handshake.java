package sixelboy.app.play.net;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.Arrays;

/**
 * Has each side prove that it knows the code, without sending it. The joiner proves it first, so a stranger who connects
 * is sent nothing that depends on the code.
 *
 * <pre>
 * host:   greeting, salt, nonce
 * joiner: greeting, nonce, proof
 * host:   proof, or zeros for a wrong code
 * </pre>
 */
final class Handshake {
    /** The other side has another code. */
    static final class WrongCode extends IOException {
        private static final long serialVersionUID = 1L;
    }

    private static final byte[] GREETING = "SIXELBOY LINK 1\n".getBytes(US_ASCII);
    private static final int NONCE_BYTES = 16;
    private static final int PROOF_BYTES = 32;
    private static final String HOST = "host";
    private static final String JOINER = "joiner";

    private final DataInputStream in;
    private final OutputStream out;
    private byte[] nonces = {};

    Handshake(InputStream in, OutputStream out) {
        this.in = new DataInputStream(new BufferedInputStream(in));
        this.out = out;
    }

    static byte[] nonce() {
        var nonce = new byte[NONCE_BYTES];
        new SecureRandom().nextBytes(nonce);
        return nonce;
    }

    /** {@code key} is that of the code and this salt. */
    SignedStream asHost(byte[] salt, byte[] key) throws IOException {
        byte[] own = nonce();
        out.write(join(GREETING, salt, own));
        readGreeting();
        nonces = join(own, read(NONCE_BYTES));
        boolean proved = MessageDigest.isEqual(read(PROOF_BYTES), proof(key, JOINER));
        out.write(proved ? proof(key, HOST) : new byte[PROOF_BYTES]);
        return streamIf(proved, key, HOST, JOINER);
    }

    SignedStream asJoiner(LinkCode code) throws IOException {
        readGreeting();
        byte[] key = code.key(read(NONCE_BYTES));
        byte[] own = nonce();
        nonces = join(read(NONCE_BYTES), own);
        out.write(join(GREETING, own, proof(key, JOINER)));
        return streamIf(MessageDigest.isEqual(read(PROOF_BYTES), proof(key, HOST)), key, JOINER, HOST);
    }

    private SignedStream streamIf(boolean proved, byte[] key, String self, String other) throws WrongCode {
        if (!proved) {
            throw new WrongCode();
        }
        return new SignedStream(in, out, derive(key, other + " signs"), derive(key, self + " signs"));
    }

    private byte[] proof(byte[] key, String side) {
        return derive(key, side + " proves");
    }

    private byte[] derive(byte[] key, String purpose) {
        return SignedStream.mac(key).doFinal(join(nonces, purpose.getBytes(US_ASCII)));
    }

    private void readGreeting() throws IOException {
        if (!Arrays.equals(read(GREETING.length), GREETING)) {
            throw new ProtocolException("it is not Sixelboy, or not this version");
        }
    }

    private byte[] read(int length) throws IOException {
        var bytes = new byte[length];
        in.readFully(bytes);
        return bytes;
    }

    private static byte[] join(byte[]... parts) {
        var all = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(all::writeBytes);
        return all.toByteArray();
    }
}
