package org.stylopress.corpus.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.api.verification.ReferenceSet;
import org.stylopress.corpus.ReadOptions;

class LooseTextsTest {
    @TempDir
    Path folder;

    @Test
    void readsAFileOrAllBelowAFolderWithoutAuthors() throws IOException {
        Path first = Files.writeString(folder.resolve("a.txt"), "First.");
        Files.writeString(Files.createDirectory(folder.resolve("more")).resolve("b.txt"), "Second.");

        assertThat(texts(folder)).containsExactly("First.", "Second.");
        assertThat(texts(first)).containsExactly("First.");
    }

    @Test
    void referenceTextsHaveTheAuthorsThatTheirFolderShows() throws IOException {
        assertThat(authors("folders", "Ann/a.txt", "Ann/more/b.txt", "Bob/a.txt", "unknown/c.txt", "d.txt"))
                .containsExactly("Ann 2", "Bob 1", "2");
        assertThat(authors(
                        "stylo",
                        "primary_set/Ann_A.txt",
                        "primary_set/Bob_A.txt",
                        "secondary_set/Ann_B.txt",
                        "secondary_set/Cy_A.txt"))
                .containsExactly("Ann 2", "Bob 1", "Cy 1", "0");
        assertThat(authors("kinds", "texts/letter_1.txt", "texts/letter_2.txt", "texts/essay_1.txt"))
                .containsExactly("3");
    }

    /** Each author with their number of texts, and then the number without one. */
    private List<String> authors(String name, String... files) throws IOException {
        for (String file : files) {
            Path path = folder.resolve(name).resolve(file);
            Files.createDirectories(path.getParent());
            Files.writeString(path, file);
        }
        ReferenceSet reference = new FolderCorpora()
                .reference(folder.resolve(name), ReadOptions.defaults())
                .asReference();
        return Stream.concat(
                        reference.authors().stream()
                                .map(author ->
                                        author.name() + " " + author.known().size()),
                        Stream.of(Integer.toString(reference.unlabelled().size())))
                .toList();
    }

    @Test
    void refusesAnEmptyFolder() {
        assertThatThrownBy(() -> texts(folder))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("There are no texts in");
    }

    private static List<String> texts(Path path) {
        return new FolderCorpora()
                .texts(path, ReadOptions.defaults()).documents().stream()
                        .map(Document::text)
                        .toList();
    }
}
