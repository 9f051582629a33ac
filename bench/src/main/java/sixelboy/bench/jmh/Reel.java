package sixelboy.bench.jmh;

import java.io.IOException;
import java.util.List;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import sixelboy.app.shared.UserError;
import sixelboy.codec.IndexedImage;

/** The frames of one scene, over and over. */
@State(Scope.Thread)
public class Reel {
    @Param("scrolling")
    public String scene = "";

    private List<IndexedImage> frames = List.of();
    private int position;

    @Setup
    public void load() throws IOException, UserError {
        frames = Scenes.frames(scene);
    }

    IndexedImage next() {
        position = (position + 1) % frames.size();
        return frames.get(position);
    }
}
