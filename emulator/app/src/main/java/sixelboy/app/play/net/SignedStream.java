package sixelboy.app.play.net;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.ProtocolException;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * Messages that nobody else can forge, change, repeat or reorder: a length, the bytes, and an HMAC of those and of the
 * message's number. They are not encrypted. One thread may read while another writes.
 */
final class SignedStream {
    private static final String HMAC = "HmacSHA256";

    private final DataInputStream in;
    private final OutputStream out;
    private final Mac checker;
    private final Mac signer;
    private long received;
    private long sent;

    SignedStream(DataInputStream in, OutputStream out, byte[] theirKey, byte[] ownKey) {
        this.in = in;
        this.out = out;
        checker = mac(theirKey);
        signer = mac(ownKey);
    }

    static Mac mac(byte[] key) {
        try {
            Mac mac = Mac.getInstance(HMAC);
            mac.init(new SecretKeySpec(key, HMAC));
            return mac;
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException(e);
        }
    }

    void write(byte[] message) throws IOException {
        out.write(ByteBuffer.allocate(Integer.BYTES + message.length + signer.getMacLength())
                .putInt(message.length)
                .put(message)
                .put(signature(signer, sent++, message))
                .array());
    }

    byte[] read(int mostBytes) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > mostBytes) {
            throw damaged();
        }
        var message = new byte[length];
        var signature = new byte[checker.getMacLength()];
        in.readFully(message);
        in.readFully(signature);
        if (!MessageDigest.isEqual(signature, signature(checker, received++, message))) {
            throw damaged();
        }
        return message;
    }

    static ProtocolException damaged() {
        return new ProtocolException("A message from the other player was damaged");
    }

    private static byte[] signature(Mac mac, long number, byte[] message) {
        mac.update(ByteBuffer.allocate(Long.BYTES).putLong(number).array());
        return mac.doFinal(message);
    }
}
