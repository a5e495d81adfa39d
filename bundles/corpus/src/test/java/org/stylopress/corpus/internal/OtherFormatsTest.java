package org.stylopress.corpus.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.api.format.DocumentFormat;
import org.stylopress.api.format.TableFormat;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.Corpus;
import org.stylopress.corpus.ReadOptions;

/** With stand-ins for the formats, whose files have a line of {@code sender|id|body} for each row. */
class OtherFormatsTest {
    private static final Formats FORMATS = new Formats() {
        @Override
        public Optional<DocumentReader> document(String extension) {
            return Optional.ofNullable(Map.<String, DocumentFormat>of(
                                    "eml", (bytes, encoding) -> body(bytes),
                                    "md", (bytes, encoding) -> new String(bytes, encoding).replace("*", ""))
                            .get(extension))
                    .map(DocumentReader::of);
        }

        @Override
        public Optional<TableFormat> table(String extension) {
            return Optional.<TableFormat>of((bytes, encoding) -> rows(bytes))
                    .filter(format -> List.of("xlsx", "mbox", "eml").contains(extension));
        }
    };

    private final Corpora corpora = new FolderCorpora(FORMATS);

    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(strings = {"c.xlsx", "c.mbox"})
    void aFormatsTableServesLikeCsv(String name) throws IOException {
        Path table = Files.writeString(root.resolve(name), "Ann|1|a\nBob|2|b\n|3|u");
        Path known = Saved.as(root.resolve("known"), Map.of("Cy/1.txt", "c"));

        assertThat(Outline.of(read(table))).containsExactly("Ann:a", "Bob:b", "?:u");
        assertThat(corpora.texts(table, ReadOptions.defaults()).documents()).hasSize(3);
        assertThat(Outline.of(corpora.read(known, List.of(table), ReadOptions.defaults())))
                .containsExactlyInAnyOrder("Cy:c", "?:a", "?:b", "?:u");
    }

    @Test
    void looseMailIsItsSenders() throws IOException {
        Path folder = Saved.as(
                root.resolve("c"),
                Map.of(
                        "re_1.eml",
                        "ann@x||a",
                        "2.eml",
                        "bob@x||b",
                        "3.eml",
                        "cy@x||",
                        "old.mbox",
                        "Ann@x|1|c\nann@x|2|d",
                        "unknown/u.eml",
                        "ann@x||u"));
        Corpus corpus = read(folder);

        assertThat(Outline.of(corpus)).containsExactlyInAnyOrder("ann@x:a", "ann@x:c", "ann@x:d", "bob@x:b", "?:u");
        assertThat(corpus.warnings()).anyMatch(warning -> warning.endsWith("3.eml: it has no body."));
        assertThat(Outline.of(corpora.read(folder, List.of(folder.resolve("unknown")), ReadOptions.defaults())))
                .isEqualTo(Outline.of(corpus));
    }

    @Test
    void mailInAFolderIsThatFolders() throws IOException {
        Corpus corpus = read(Saved.as(
                root.resolve("c"),
                Map.of(
                        "Ann/1.eml",
                        "x@x||a",
                        "Ann/2.eml",
                        "x@x||",
                        "Bob/sent.mbox",
                        "y@x|1|b\ny@x|2|\ny@x|3|c",
                        "unknown/3.eml",
                        "x@x||",
                        "unknown/in.mbox",
                        "x@x||u\nx@x||v")));

        assertThat(Outline.of(corpus)).containsExactly("Ann:a", "Bob:b", "Bob:c", "?:u", "?:v");
        assertThat(corpus.problems().get(0).unknown())
                .extracting(Document::name)
                .containsExactly("in.mbox/message 1", "in.mbox/message 2");
        assertThat(String.join("\n", corpus.warnings()))
                .contains("sent.mbox, message 2: it has no body", "2.eml: it has no body");
    }

    @Test
    void markdownIsDecodedLikePlainText() throws IOException {
        Path file = Files.write(root.resolve("a.md"), "*Café*".getBytes(StandardCharsets.UTF_16));

        assertThat(corpora.texts(file, ReadOptions.defaults()).documents())
                .containsExactly(new Document("a.md", "Café"));
        assertThat(new FolderCorpora().texts(file, ReadOptions.defaults()).documents())
                .containsExactly(new Document("a.md", "*Café*"));
    }

    private Corpus read(Path corpus) {
        return corpora.read(corpus, ReadOptions.defaults());
    }

    private static List<List<String>> rows(byte[] bytes) {
        return ("author|id|text\n" + new String(bytes, StandardCharsets.UTF_8))
                .lines()
                .map(line -> List.of(line.split("\\|", -1)))
                .toList();
    }

    private static String body(byte[] bytes) {
        String body = rows(bytes).get(1).get(2);
        if (body.isEmpty()) {
            throw new InputException("holds no body text.");
        }
        return body;
    }
}
