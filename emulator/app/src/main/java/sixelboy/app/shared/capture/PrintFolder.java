package sixelboy.app.shared.capture;

import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import sixelboy.app.shared.UserError;
import sixelboy.app.shared.files.UserFiles;
import sixelboy.codec.IndexedImage;

/** Keeps a printer's sheets as numbered PNGs. It never replaces a file. */
public final class PrintFolder {
    /** A program that prints without end must not fill the disk. */
    private static final int MOST_SHEETS = 1000;

    private final Path folder;
    private final String name;
    private int number;
    private int sheets;

    /** Makes the folder at once, so that a mistake shows before anything is printed. */
    public PrintFolder(Path folder, Path rom) throws UserError {
        this.folder = folder;
        name = UserFiles.withoutExtension(String.valueOf(rom.getFileName())) + "-print-";
        if (Files.exists(folder) && !Files.isDirectory(folder)) {
            throw new UserError(folder + " is a file. The printer needs a folder for its pictures.");
        }
        try {
            UserFiles.createParent(folder.resolve(name));
        } catch (IOException e) {
            throw UserFiles.cannot("create", folder, e);
        }
    }

    /** Returns the new file. */
    public Path write(IndexedImage sheet) throws UserError {
        if (sheets == MOST_SHEETS) {
            throw new UserError("The printer is out of paper: one run may print " + MOST_SHEETS + " sheets.");
        }
        sheets++;
        try {
            var png = new ByteArrayOutputStream();
            Png.write(sheet, 1, png);
            UserFiles.createParent(folder.resolve(name));
            return writeUnderNextName(png.toByteArray());
        } catch (IOException e) {
            throw UserFiles.cannot("write a print to", folder, e);
        }
    }

    private Path writeUnderNextName(byte[] png) throws IOException {
        while (true) {
            try {
                return Files.write(folder.resolve(name + ++number + ".png"), png, CREATE_NEW);
            } catch (FileAlreadyExistsException taken) {
                // Only creating the file tells for sure, since another run may be printing here too.
            }
        }
    }
}
