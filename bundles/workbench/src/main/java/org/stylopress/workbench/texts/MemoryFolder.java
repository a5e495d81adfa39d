package org.stylopress.workbench.texts;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.stylopress.api.InputException;

/** A folder on a file system of its own, in memory. No path that starts from it leads to the disk, whoever names it. */
public final class MemoryFolder implements AutoCloseable {
    private static final String ROOT = "/(upload)";
    private static final int MOST_DEPTH = 32;

    private final FileSystem memory;
    private final Path root;

    public MemoryFolder() throws IOException {
        memory = Jimfs.newFileSystem(
                Configuration.unix().toBuilder().setWorkingDirectory("/").build());
        root = Files.createDirectory(memory.getPath(ROOT));
    }

    public Path root() {
        return root;
    }

    /** The name may begin with folders. */
    public Path write(String name, byte[] content) {
        try {
            Path file = root.resolve(name).normalize();
            if (!file.startsWith(root) || file.equals(root) || file.getNameCount() > MOST_DEPTH || Files.exists(file)) {
                throw new InputException("Cannot take the file '" + name
                        + "': its name occurs twice, is too deep, or leads out of its folder.");
            }
            Files.createDirectories(Objects.requireNonNull(file.getParent()));
            return Files.write(file, content);
        } catch (IOException | IllegalArgumentException failure) {
            throw new InputException("Cannot take a file called '" + name + "'. Rename it.", failure);
        }
    }

    /** Writes texts as JSON Lines, so that a command reads them with their names and authors. */
    public Path writeTable(String name, List<CaseText> texts) {
        StringBuilder lines = new StringBuilder();
        for (CaseText text : texts) {
            JsonObject row = new JsonObject();
            row.addProperty("author", text.author());
            row.addProperty("id", text.document().name());
            row.addProperty("text", text.document().text());
            lines.append(row).append('\n');
        }
        return write(name + ".jsonl", lines.toString().getBytes(StandardCharsets.UTF_8));
    }

    /** A message or a place, with its paths as the user knows them. */
    public static String withoutRoot(String message) {
        return message.replace(ROOT + "/", "").replace(ROOT, "these files");
    }

    @Override
    public void close() throws IOException {
        memory.close();
    }
}
