package org.stylopress.corpus.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stylopress.api.Document;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.Corpus;
import org.stylopress.corpus.ReadOptions;

class ProjectFoldersTest {
    private final Corpora corpora = new FolderCorpora();

    @TempDir
    Path root;

    @ParameterizedTest
    @CsvSource({"corpus/, .txt", "texts/, ''", "'', .txt"})
    void metadataGivesTheAuthors(String texts, String extension) throws IOException {
        String metadata = "filename,author\nt_0" + extension + ",Ann\nt_1" + extension + ",Bob";
        Path project = save(Map.of("metadata.csv", metadata, texts + "t_0.txt", "a", texts + "t_1.txt", "b"));

        assertThat(Outline.of(read(project))).containsExactly("Ann:a", "Bob:b");
        assertThat(read(project).warnings()).isEmpty();
        assertThat(Outline.of(
                        corpora.read(project, List.of(project.resolve(texts + "t_1.txt")), ReadOptions.defaults())))
                .containsExactly("Ann:a", "?:b");
        assertThat(corpora.texts(project, ReadOptions.defaults()).documents()).hasSize(2);
    }

    @Test
    void metadataNeverLabelsTextsThatAreSetApartAsUnknown() throws IOException {
        Path project =
                save(Map.of("metadata.csv", "file,author\nunknown_1.txt,Ann", "Ann_1.txt", "a", "unknown_1.txt", "u"));

        assertThat(Outline.of(read(project))).containsExactly("Ann:a", "?:u");
    }

    @Test
    void eltecNamesTheAuthorAfterTheId() throws IOException {
        assertThat(Outline.of(read(
                        save(Map.of("ENG18410_Ann.txt", "a", "ENG18520_Ann_Title.txt", "b", "ENG18600_Bob.txt", "c")))))
                .containsExactly("Ann:a", "Ann:b", "Bob:c");
        assertThat(Outline.of(read(save(Map.of("USR001_post.txt", "a", "USR002_post.txt", "b")))))
                .containsExactly("USR001:a", "USR002:b");
    }

    @Test
    void stylosOutputIsNoText() throws IOException {
        Path project = save(Map.of(
                "corpus/Ann_1.txt",
                "a",
                "corpus/Bob_1.txt",
                "b",
                "wordlist.txt",
                "the",
                "x_CA_100_MFWs_EDGES.csv",
                "Source,Target",
                "run.R",
                "stylo()"));
        Corpus loose = corpora.texts(project, ReadOptions.defaults());

        assertThat(Outline.of(read(project))).containsExactly("Ann:a", "Bob:b");
        assertThat(loose.documents()).extracting(Document::text).containsExactly("a", "b");
        assertThat(loose.warnings()).singleElement().asString().contains("run.R");
    }

    @Test
    void theEncodingAppliesToAnOldZipsNames() throws IOException {
        Charset dos = Charset.forName("IBM866");
        Path archive = root.resolve("c.zip");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive), dos)) {
            zip.putNextEntry(new ZipEntry("Вера_1.txt"));
            zip.write('a');
        }

        assertThat(Outline.of(corpora.read(archive, new ReadOptions(dos, 1)))).containsExactly("Вера:a");
        assertThat(read(archive).warnings()).singleElement().asString().contains("the names in", "--encoding");
    }

    @Test
    void aLargeFileInAnArchiveIsReadWhole() throws IOException {
        String text = new Random(1).ints(2_000_000).mapToObj(Integer::toString).collect(Collectors.joining(" "));
        Path archive = Saved.as(root.resolve("c.tar"), Map.of("Amy_1.txt", text));

        assertThat(read(archive).documents().get(0).length())
                .isEqualTo(text.length())
                .isGreaterThan(20 << 20);
    }

    private Path save(Map<String, String> files) throws IOException {
        return Saved.as(Files.createTempDirectory(root, "c"), files);
    }

    private Corpus read(Path corpus) {
        return corpora.read(corpus, ReadOptions.defaults());
    }
}
