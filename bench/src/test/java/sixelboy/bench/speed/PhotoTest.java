package sixelboy.bench.speed;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sixelboy.app.shared.UserError;
import sixelboy.testkit.Corpus;
import sixelboy.testkit.Tools;

class PhotoTest {
    @ParameterizedTest
    @CsvSource({"snake, none", "snake, auto", "mascot, none", "mascot, auto"})
    void img2sixelWritesMoreBytesForAWorsePicture(String name, String diffusion)
            throws IOException, InterruptedException, UserError {
        Tools.require("img2sixel");
        Path file = Corpus.require("photos/" + name + ".png");
        Photo photo = Photo.read(file);
        String theirs = Subprocess.run(List.of("img2sixel", "-d", diffusion, file.toString()), new byte[0]);

        ByteBuffer ours = photo.encode(diffusion.equals("auto"));

        assertThat(ours.limit()).isLessThan(theirs.length());
        assertThat(photo.psnr(ours)).isGreaterThan(photo.psnr(US_ASCII.encode(theirs)) + 2);
    }
}
