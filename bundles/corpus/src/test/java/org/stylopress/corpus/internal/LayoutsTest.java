package org.stylopress.corpus.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.api.Problem;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.Corpus;
import org.stylopress.corpus.Origin;
import org.stylopress.corpus.ReadOptions;
import org.stylopress.kernels.io.TextFile;

class LayoutsTest {
    private static final String ANN = "One; two, \"three\"\nfour";
    private static final String ZOE = "Ελένη и 中文 😀";
    private static final String UNKNOWN = "Who?";
    private static final String ANN_CELL = "\"One; two, \"\"three\"\"\nfour\"";
    private static final List<String> TEXTS = List.of("Ann:" + ANN, "Zoë:" + ZOE, UNKNOWN);
    private static final Map<String, Map<String, String>> LAYOUTS = new TreeMap<>(Map.of(
            "paired", Map.of("known/Ann/a.txt", ANN, "known/Zoë/z é.TXT", ZOE, "unknown/u.txt", UNKNOWN),
            "wrapped", Map.of("c/Ann/a.txt", ANN, "c/Zoë/z.txt", ZOE, "c/Unknown/u.txt", UNKNOWN, "__MACOSX/c", ""),
            "flat", Map.of("Ann_a.txt", ANN, "Zoë_z.txt", ZOE, "unknown_u.txt", UNKNOWN),
            "stylo", Map.of("primary_set/Ann_a", ANN, "primary_set/Zoë_z", ZOE, "secondary_set/Zoë_u", UNKNOWN),
            "jgaap", listed(",t/u.txt,Correct: Zoë\nAnn,t/a.txt,\nZoë,t/z.txt\n"),
            "sheet",
                    listed("\uFEFFMy texts;;\r\n;;\r\nFile Name; AUTHOR ;True author\r\nt\\a.txt;Ann\u00a0;\r\n\r\n"
                            + "t\\z.txt;Zoë;;\r\nt\\u.txt;;Zoë\r\n;;\r\n"),
            "csv", Map.of("c.csv", "author, text\nAnn, " + ANN_CELL + "\nZoë, " + ZOE + "\n, Who?\n"),
            "tsv", Map.of("c.tsv", "author\ttext\nAnn\t" + ANN_CELL + "\nZoë\t" + ZOE + "\n\tWho?"),
            "jsonl", Map.of("c.jsonl", """
                    {"author": "Ann", "id": 1, "text": "One; two, \\"three\\"\\nfour", "tags": []}
                    {"Author": "Zoë", "text": "%s"}

                    {"author": null, "text": "Who?", "true_author": "Zoë"}
                    """.formatted(ZOE))));

    private final Corpora corpora = new FolderCorpora();

    @TempDir
    Path root;

    private static Map<String, String> listed(String table) {
        return Map.of("c.csv", table, "t/a.txt", ANN, "t/z.txt", ZOE, "t/u.txt", UNKNOWN);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ".zip", ".tar", ".tar.gz"})
    void everyLayoutGivesTheSameTexts(String container) throws IOException {
        for (String layout : LAYOUTS.keySet()) {
            Path saved = Saved.as(root.resolve(layout + container), LAYOUTS.get(layout));
            Corpus corpus = read(saved);

            assertThat(texts(corpus)).as(layout).isEqualTo(TEXTS);
            assertThat(corpus.warnings()).as(layout).hasSize(layout.equals("sheet") ? 1 : 0);
            assertThat(corpus.sources()).isNotEmpty().allMatch(Files::exists);
            Document unknown = corpus.problems().get(0).unknown().get(0);
            assertThat(corpus.origin(unknown).place()).startsWith(saved.toString());
            if (Set.of("stylo", "jgaap", "sheet", "jsonl").contains(layout)) {
                assertThat(corpora.truth(saved).get(0).authors()).isEqualTo(Map.of(unknown.name(), "Zoë"));
                assertThat(corpora.truth(saved).get(0).problem())
                        .isEqualTo(corpus.problems().get(0).name());
            } else {
                assertThatThrownBy(() -> corpora.truth(saved)).hasMessageContaining("does not say who wrote");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"c", "c.zip"})
    void readsKnownTextsAloneOrWithStandardInput(String name) throws IOException {
        Path known = Saved.as(root.resolve(name), Map.of("Ann_a.txt", ANN, "Zoë_z.txt", ZOE));
        InputStream in = new ByteArrayInputStream(UNKNOWN.getBytes(StandardCharsets.UTF_16));

        assertThat(texts(read(known))).isEqualTo(TEXTS.subList(0, 2));
        assertThat(texts(corpora.read(known, List.of(Corpora.STANDARD_INPUT), new ReadOptions(null, 1, in))))
                .isEqualTo(TEXTS);
    }

    @Test
    void saysThatAnEncodingIsAGuess() throws IOException {
        String encoding = "windows-1252";
        String sentence = "She said “the café is closed” and went on to the end of the street.";
        Path corpus = Saved.as(root.resolve("c"), LAYOUTS.get("flat"));
        Files.write(corpus.resolve("unknown_u.txt"), sentence.getBytes(encoding));

        assertThat(texts(read(corpus))).endsWith(sentence);
        assertThat(read(corpus).warnings()).singleElement().asString().contains("unknown_u.txt", encoding);
    }

    @Test
    void asksAFormatForItsFilesAndNamesThoseItRefuses() throws IOException {
        Corpora withFormat = new FolderCorpora(extension -> Optional.of((name, bytes, encoding) -> {
            if (bytes.length == 0) {
                throw new InputException("is empty.");
            }
            return new Document(name, "read as " + extension);
        }));
        Path folder = Saved.as(root.resolve("c"), Map.of("Ann_a.txt", ANN, "unknown_u.PDF", "%"));

        Corpus corpus = withFormat.read(folder, ReadOptions.defaults());
        assertThat(texts(corpus)).containsExactly("Ann:" + ANN, "read as pdf");
        assertThat(corpus.origin(corpus.problems().get(0).unknown().get(0)))
                .isEqualTo(new Origin(folder.resolve("unknown_u.PDF").toString(), "pdf", null));

        Saved.as(folder, Map.of("Ann_b.pdf", ""));
        assertThatThrownBy(() -> withFormat.read(folder, ReadOptions.defaults()))
                .hasMessageEndingWith("Ann_b.pdf is empty.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            author,text/Ann,one, two      | row 2 has more than 2 cells
            author,text/Ann,"one/Bob,two  | row 2 has a quote out of place
            author,text/Ann,one/two       | row 3 ends before its text
            author,text,Text/Ann,one,two  | two columns called
            Correct: Ann,c.csv,           | has a title where the author belongs
            who,what/Ann,one              | Cannot tell the columns
            author,path/Ann,gone.txt      | gone.txt: there is no such file
            author,text                   | has no text with an author
            """)
    void namesWhatIsWrongWithATable(String rows, String cause) throws IOException {
        assertRefused(Files.writeString(root.resolve("c.csv"), rows.replace('/', '\n')), cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"c.zip", "c.tgz"})
    void anArchiveReachesNothingOutsideItself(String name) throws IOException {
        Path outside = Files.writeString(root.resolve("outside.txt"), "private");
        Path archive = Saved.as(
                root.resolve(name),
                Map.of(
                        "../escaped.txt",
                        "x",
                        "in.zip",
                        "x",
                        "c.csv",
                        "author,path\nA,../outside.txt\nB," + outside + "\nC,in.zip"));

        assertRefused(archive, "4 faults", "leads out of the archive", "no such file", "an archive among the texts");
        try (Stream<Path> files = Files.list(root)) {
            assertThat(files).containsExactlyInAnyOrder(outside, archive);
        }
    }

    @Test
    void refusesWhatIsOverALimit() throws IOException {
        Map<String, String> bomb = Map.of("Ann_a.txt", "a".repeat(17 << 20));
        assertRefused(Saved.as(root.resolve("c.zip"), bomb), "limit of 16 MiB");
        assertRefused(Saved.as(root.resolve("c.tgz"), bomb), "limit of 16 MiB");

        Path folder = Saved.as(root.resolve("c"), Map.of("Ann/" + "d/".repeat(40) + "a.txt", ANN, "Bob/b.txt", ""));
        try (RandomAccessFile file =
                new RandomAccessFile(folder.resolve("Bob/b.txt").toFile(), "rw")) {
            file.setLength(TextFile.MAX_BYTES + 1L);
        }
        assertRefused(folder, "32 folders deep", "256 MiB");
    }

    @ParameterizedTest
    @CsvSource({
        "jgaap, c, c.csv",
        "sheet, c, c.csv",
        "csv, c, c.csv",
        "tsv, c, c.tsv",
        "jsonl, c, c.jsonl",
        "flat, c, Zoë_z.txt",
        "jgaap, c.zip, ''",
        "paired, c.tar, ''",
        "paired, c.tgz, ''"
    })
    void damageGivesACorpusOrAnInputException(String layout, String name, String victim) throws IOException {
        Path corpus = Saved.as(root.resolve(name), LAYOUTS.get(layout));
        Path file = corpus.resolve(victim);
        byte[] whole = Files.readAllBytes(file);
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 200; round++) {
            byte[] bytes = Arrays.copyOf(whole, round % 4 == 0 ? 1 + random.nextInt(whole.length) : whole.length);
            for (int hits = random.nextInt(4); hits >= 0; hits--) {
                bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
            }
            Files.write(file, bytes);
            try {
                assertThat(read(corpus).problems().get(0).candidates()).isNotEmpty();
                corpora.truth(corpus);
            } catch (InputException e) {
                assertThat(e.getMessage()).doesNotContain("Exception");
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }

    private Corpus read(Path path) {
        return corpora.read(path, ReadOptions.defaults());
    }

    private void assertRefused(Path path, String... causes) {
        assertThatThrownBy(() -> read(path)).isInstanceOf(InputException.class).hasMessageContainingAll(causes);
    }

    private static List<String> texts(Corpus corpus) {
        Problem problem = corpus.problems().get(0);
        return Stream.concat(
                        problem.candidates().stream()
                                .flatMap(author ->
                                        author.known().stream().map(text -> author.name() + ":" + text.text())),
                        problem.unknown().stream().map(Document::text))
                .toList();
    }
}
