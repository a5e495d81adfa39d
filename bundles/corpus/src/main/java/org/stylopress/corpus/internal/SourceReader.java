package org.stylopress.corpus.internal;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.corpus.Origin;
import org.stylopress.corpus.ReadOptions;
import org.stylopress.kernels.io.TextFile;

/** Turns one source into a document. */
record SourceReader(ReadOptions options, Tables tables) {
    private static final Set<String> PLAIN_EXTENSIONS = Set.of("", "txt", "text");
    private static final Set<String> MARKDOWN_EXTENSIONS = Set.of("md", "markdown");

    /** A document, and whether its encoding is a guess. */
    record Text(Document document, Origin origin, boolean guessed) {}

    Text read(TextSource source, @Nullable Charset declared) {
        Charset encoding = options.encoding() == null ? declared : options.encoding();
        if (source instanceof TextSource.Cell cell) {
            return new Text(new Document(cell.name(), cell.text()), cell.origin(), false);
        } else if (source instanceof TextSource.File file) {
            String extension = Names.extension(file.path());
            if (PLAIN_EXTENSIONS.contains(extension)) {
                return plain(source, Decoded.of(TextFile.read(file.path()), encoding));
            }
            return MARKDOWN_EXTENSIONS.contains(extension)
                    ? markdown(file, extension, encoding)
                    : formatted(file, extension);
        }
        try {
            return plain(source, Decoded.of(TextFile.read(source.place(), options.standardInput()), encoding));
        } catch (IOException e) {
            throw new InputException("Cannot read " + source.place() + ": " + e.getMessage() + ".", e);
        }
    }

    private static Text plain(TextSource source, Decoded decoded) {
        Origin origin = new Origin(source.place(), Origin.PLAIN_TEXT, decoded.encoding());
        return new Text(new Document(source.name(), decoded.text()), origin, decoded.guessed());
    }

    private String whyNoText(Path file) {
        if (tables.isTable(file)) {
            return " is a table among the texts. For a text from each row, name the table itself and not its folder. "
                    + "Otherwise move it out.";
        }
        return Names.isArchive(file)
                ? " is an archive among the texts. Unpack it."
                : " is in no format that can be read. Save it as .txt, or move it out of the corpus.";
    }

    /** Markdown declares no encoding, so it is decoded like plain text. Without its format, that is all. */
    private Text markdown(TextSource.File file, String extension, @Nullable Charset encoding) {
        Decoded decoded = Decoded.of(TextFile.read(file.path()), encoding);
        Text plain = plain(file, decoded);
        Optional<DocumentReader> format = tables.formats().document(extension);
        if (format.isEmpty() || plain.document().text().isBlank()) {
            return plain;
        }
        byte[] bytes = plain.document().text().getBytes(StandardCharsets.UTF_8);
        Document document = read(file, format.get(), bytes, StandardCharsets.UTF_8);
        return new Text(document, new Origin(file.place(), extension, decoded.encoding()), decoded.guessed());
    }

    private Text formatted(TextSource.File file, String extension) {
        DocumentReader format = tables.formats()
                .document(extension)
                .orElseThrow(() -> new InputException(file.place() + whyNoText(file.path())));
        byte[] bytes = TextFile.read(file.path()).bytes();
        Origin origin = new Origin(file.place(), extension, null);
        try {
            return new Text(read(file, format, bytes, options.encoding()), origin, false);
        } catch (InputException e) {
            if (extension.equals(Mail.MESSAGE) && Mail.lacksBody(file.path(), tables)) {
                return new Text(new Document(file.name(), ""), origin, false);
            }
            throw e;
        }
    }

    private static Document read(
            TextSource.File file, DocumentReader format, byte[] bytes, @Nullable Charset encoding) {
        try {
            return format.read(file.name(), bytes, encoding);
        } catch (InputException e) {
            throw new InputException(file.place() + " " + e.getMessage(), e);
        }
    }
}
