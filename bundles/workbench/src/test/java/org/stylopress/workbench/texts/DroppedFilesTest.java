package org.stylopress.workbench.texts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.corpus.ReadOptions;
import org.stylopress.corpus.internal.FolderCorpora;

class DroppedFilesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        KNOWN     | c/known/Amy/1.txt c/known/Bob/1.txt c/unknown/q.txt | known Amy 1.txt, known Bob 1.txt, unknown  q.txt
        KNOWN     | Amy/1.txt Bob/2.txt                                 | known Amy 1.txt, known Bob 2.txt
        KNOWN     | Amy/1.txt Amy/2.txt                                 | known Amy 1.txt, known Amy 2.txt
        KNOWN     | Amy/letter_1.txt Amy/letter_2.txt                   | known Amy letter_1.txt, known Amy letter_2.txt
        KNOWN     | Amy_One.txt Bob_Two.txt                             | known Amy Amy_One.txt, known Bob Bob_Two.txt
        KNOWN     | Amy_One.txt                                         | known Amy Amy_One.txt
        KNOWN     | one.txt two.txt                                     | unknown  one.txt, unknown  two.txt
        UNKNOWN   | Amy_One.txt more/two.txt                            | unknown  Amy_One.txt, unknown  two.txt
        REFERENCE | r/Amy/1.txt r/Bob/2.txt                             | reference Amy 1.txt, reference Bob 2.txt
        REFERENCE | Amy/1.txt Bob/2.txt                                 | reference Amy 1.txt, reference Bob 2.txt
        REFERENCE | letters/1.txt letters/2.txt                         | reference  1.txt, reference  2.txt
        """)
    void theUsualWaysToDropAreUnderstood(Role role, String files, String understood) throws IOException {
        Case read = drop(role, files);

        assertThat(read.texts())
                .map(text -> text.role().label() + " " + text.author() + " "
                        + text.document().name())
                .containsExactly(understood.split(", "));
        assertThat(read.texts()).map(text -> text.origin().place()).containsExactly(files.split(" "));
    }

    @ParameterizedTest
    @CsvSource({"KNOWN", "UNKNOWN", "REFERENCE"})
    void eachBadFileIsLeftOutByName(Role role) throws IOException {
        Case read = drop(role, "c/Amy/1.txt c/Amy/1.txt.png c/Bob/2.txt c/Bob/b.gif");

        assertThat(read.texts()).map(text -> text.document().name()).containsExactly("1.txt", "2.txt");
        assertThat(read.warnings())
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("Left out: c/Amy/1.txt.png is"),
                        second -> assertThat(second).startsWith("Left out: c/Bob/b.gif is"));
    }

    @Test
    void aLoneTableThatCannotBeReadSaysWhy() throws IOException {
        try (MemoryFolder folder = new MemoryFolder()) {
            folder.write("t.csv", "who,said\nAmy,Some words.\n".getBytes(StandardCharsets.UTF_8));

            assertThat(DroppedFiles.read(folder, Role.KNOWN, new FolderCorpora(), ReadOptions.defaults())
                            .warnings())
                    .singleElement()
                    .asString()
                    .contains("t.csv", "column");
        }
    }

    @Test
    void aFileThatIsDroppedTwiceCountsOnceAndANamesakeIsKept() throws IOException {
        Case first = drop(Role.UNKNOWN, "q.txt");
        Case namesake = new Case(
                List.of(new CaseText(
                        Role.UNKNOWN,
                        "",
                        new Document("q.txt", "Another."),
                        first.texts().get(0).origin())),
                List.of());

        assertThat(first.plus(namesake).plus(first).plus(namesake).corpus().documents())
                .map(Document::name)
                .containsExactly("q.txt", "q.txt (2)");
    }

    @Test
    void aTableReachesNoFileOnTheDisk(@TempDir Path disk) throws IOException {
        Path secret = Files.writeString(disk.resolve("secret.txt"), "A private note.");
        try (MemoryFolder folder = new MemoryFolder()) {
            folder.write(
                    "list.csv",
                    ("author,path\nAmy," + secret + "\nBob,../.." + secret + "\n").getBytes(StandardCharsets.UTF_8));

            assertThat(DroppedFiles.read(folder, Role.KNOWN, new FolderCorpora(), ReadOptions.defaults())
                            .texts())
                    .isEmpty();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"../up.txt", "/top.txt", "", "a/../.."})
    void aNameThatIsNoPlaceInTheFolderIsRefused(String name) throws IOException {
        try (MemoryFolder folder = new MemoryFolder()) {
            assertThatThrownBy(() -> folder.write(name, new byte[1])).isInstanceOf(InputException.class);
        }
    }

    @Test
    void aFileMayBeAsLargeAsADrop() throws IOException {
        try (MemoryFolder folder = new MemoryFolder()) {
            assertThat(folder.write("large.txt", new byte[90 << 20])).hasSize(90 << 20);
        }
    }

    private static Case drop(Role role, String files) throws IOException {
        try (MemoryFolder folder = new MemoryFolder()) {
            for (String file : files.split(" ")) {
                folder.write(file, ("The text of " + file).getBytes(StandardCharsets.UTF_8));
            }
            return DroppedFiles.read(folder, role, new FolderCorpora(), ReadOptions.defaults());
        }
    }
}
