package org.stylopress.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.stylopress.itests.harness.Checkout;
import org.stylopress.itests.harness.Command;
import org.stylopress.itests.harness.Scripts;

/** Types each guide's commands in order, and checks what it says of them: verdicts and shapes, but no decimals. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "Needs a POSIX shell.")
class GuideCommandsIT {
    private static final Pattern COMMAND = Pattern.compile("(?ms)^```.*?^```$|^ {4}(\\S[^\\n]*)$");

    @TempDir
    Path folder;

    private Iterator<String> commands = Collections.emptyIterator();

    @AfterEach
    void everyCommandWasChecked() {
        assertThat(commands)
                .as("A new command in a guide needs its check here.")
                .isExhausted();
    }

    @Test
    void scholar() throws Exception {
        open("scholar", Checkout.corpus("federalist"), Checkout.corpus("british-fiction"));

        assertThat(next("inspect")).contains("Uneven profiles", "recurring").containsPattern("Hamilton +51");
        assertThat(next("validate"))
                .containsPattern("Of 70 texts, (70|6[6-9]) got the true author")
                .contains("strong evidence");
        assertThat(next("attribute").lines())
                .filteredOn(line -> line.startsWith("fp"))
                .hasSize(12)
                .allMatch(line -> line.matches("\\S+ +Madison .*"));
        assertThat(written("federalist.html")).contains("fp51.txt", "Madison").containsIgnoringCase("methods");
        // The checks of robustness are a hundred runs, so they get two essays of each author.
        Scripts.run(folder, """
        mv federalist whole
        for author in Hamilton Jay Madison; do
          mkdir -p federalist/known/$author
          cp $(ls whole/known/$author/* | tail -n 2) federalist/known/$author
        done
        ln -s ../whole/unknown federalist
        """);
        assertThat(next("attribute")).containsPattern("Madison stays the best match in \\d+ of \\d+ checks");
        Scripts.run(folder, "mv federalist few; mv whole federalist");
        assertThat(next("oppose"))
                .containsPattern("prefers.*\\n.*\\n(.*\\n){0,2}upon ")
                .containsPattern("(?s)avoids.*\\nwhilst ");
        assertThat(next("cluster")).contains("300 trees");
        for (String author : List.of("Austen", "Dickens", "Eliot", "Fielding", "Sterne", "Thackeray", "Trollope")) {
            String novel = "'" + author + "_\\w+\\.txt'";
            String two = "\\(" + novel + "," + novel + "\\)\\d+";
            String three = "\\((" + novel + "," + two + "|" + two + "," + novel + "|" + novel + "," + novel + ","
                    + novel + ")\\)\\d+";
            assertThat(written("tree/tree.nwk").replaceFirst(three + "|" + two, ""))
                    .contains("Bronte")
                    .doesNotContain(author);
        }
        List<String> edges = written("tree/edges.csv").lines().toList();
        assertThat(edges).startsWith("Source,Target,Weight,Type");
        assertThat(edges.stream()
                        .skip(1)
                        .mapToInt(edge -> Integer.parseInt(edge.split(",", -1)[2]))
                        .sum())
                .isEqualTo(300 * 26 * (3 + 2 + 1));
        assertThat(written("tree.html")).contains("Consensus tree", "Dendrogram");
        assertThat(next("rolling")).containsPattern("fp18.txt: \\d+ words.*Madison 1\\d{3}|Madison 2\\d{3}");
    }

    @Test
    void forensicLinguist() throws Exception {
        open("forensic", Checkout.corpus("federalist"));

        assertThat(next("inspect")).containsPattern("questioned.eml.*as replies.*as signatures");
        assertThat(next("validate"))
                .contains("Of 9 texts", "author was left out")
                .doesNotContain("strong evidence");
        assertThat(next("attribute")).contains("Plain stays the best match");
        assertThat(written("case.html")).contains("questioned.eml", "Plain");
        assertThat(next("attribute")).containsPattern("storm-4.txt +\\((none of these|undecided)\\)");
        assertThat(next("verify")).containsPattern("fp51.txt.*support for the same author");
        assertThat(written("verify.html")).contains("fp51.txt");
        next("attribute");
        assertThat(written("case.json")).contains("sha256", "questioned.eml");
        assertThat(next("replay")).containsIgnoringCase("same");
    }

    @Test
    void panResearcher() throws Exception {
        Path corpus = Checkout.corpus("pan18-train");
        open("pan");
        // Its two smallest problems in English and French stand for the collection.
        Scripts.run(folder, """
                mkdir pan18-train
                cp -R "$1/problem00002" "$1/problem00004" pan18-train
                chmod -R u+w pan18-train
                echo '[{"problem-name": "problem00002", "language": "en"}, {"problem-name": "problem00004", "language": "fr"}]' > pan18-train/collection-info.json
                """, corpus);

        next("attribute");
        assertThat(written("answers/default/answers-problem00004.json"))
                .contains("candidate0000")
                .doesNotContain("<UNK>");
        assertThat(next("evaluate")).containsPattern("Mean macro-F1.* (0\\.[6-9]|1\\.0)");
        next("attribute");
        next("attribute");
        assertThat(next("compare"))
                .contains("95% interval", "by language", "randomisation")
                .containsPattern("cobaa +\\S+ +\\S+ +0\\.78")
                .containsPattern("(?m)^svm ");
        next("methods");
        next("attribute");
        assertThat(written("order4-result.json")).contains("ppmd(order=4", "problem00004");
        assertThat(next("experiment")).contains("language fr", "ppmd(order=5):cross-entropy");
        assertThat(written("grid/cells.csv")).hasLineCount(1 + 2 * 5);
        assertThat(next("replay")).containsIgnoringCase("same");
    }

    @Test
    void javaDeveloper() throws Exception {
        open("java");

        assertThat(next("WhoWrote"))
                .contains("storm-1.txt: Ornate", "storm-2.txt: Plain", "storm-3.txt: Chatty")
                .containsPattern("storm-4.txt: (none|undecided)");
        next("SaveAndReplay");
        assertThat(written("voices.html")).contains("storm-1.txt", "Ornate");
        assertThat(next("replay")).containsIgnoringCase("same");
        assertThat(next("attribute")).contains("zstd:cbc").containsPattern("storm-2.txt +Plain");
    }

    /** Makes the folder look like a checkout in which the guide's Maven commands have run, as they have in this build. */
    private void open(String guide, Path... corpora) throws Exception {
        Scripts.run(folder, """
                mkdir examples
                ln -s "$1/stylopress" .
                ln -s "$1/examples/voices" "$1/examples/case" "$1/examples/experiments" examples
                ln -s "$1/itests/target/examples/embed-java" "$1/itests/target/examples/zstd-compressor" examples
                """, Checkout.ROOT);
        for (Path corpus : corpora) {
            Files.createSymbolicLink(folder.resolve(corpus.getFileName()), corpus.toAbsolutePath());
        }
        commands = COMMAND.matcher(Files.readString(Checkout.ROOT.resolve("docs/guides/" + guide + ".md")))
                .results()
                .map(match -> match.group(1))
                .filter(command -> command != null && !command.startsWith("./mvnw"))
                .iterator();
    }

    /** Runs the guide's next command, which must have this word and succeed, and returns what it printed. */
    private String next(String word) throws Exception {
        String command = commands.next();
        assertThat(command).contains(word);
        Command.Result result = Command.run(Scripts.of(folder, "PATH=$JAVA_HOME/bin:$PATH; " + command));
        assertThat(result.code()).as(command + "\n" + result.err()).isZero();
        return result.out();
    }

    private String written(String name) throws IOException {
        return Files.readString(folder.resolve(name));
    }
}
