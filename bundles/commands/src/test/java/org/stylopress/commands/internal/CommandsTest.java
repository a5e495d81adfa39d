package org.stylopress.commands.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalDouble;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.PluginException;
import org.stylopress.commands.internal.Terminal.Result;

class CommandsTest {
    private static final int LONG_RUN = 4000;

    @TempDir
    Path folder;

    private Terminal terminal;

    @BeforeEach
    void writeCorpus() throws IOException {
        terminal = new Terminal(folder);
        for (String author : List.of("Ann", "Bob", "Cy")) {
            write("books/primary_set/" + author + "_First.txt", "known");
        }
        write("books/secondary_set/Bob_Next.txt", "Bob");
        write("books/secondary_set/Cy_Note.txt", "too-short");
        write("books/secondary_set/Zed_Other.txt", "none");
    }

    @Test
    void aDashANegativeNumberAndAFolderNamedLikeAFileStayValues() throws IOException {
        Files.createDirectory(folder.resolve("old.csv"));

        Result result = terminal.run(
                "attribute --known books/primary_set --unknown books/secondary_set - --seed -1 -o old.csv");

        assertThat(result.out()).contains("Bob_Next.txt", "stdin");
        assertThat(folder.resolve("old.csv/answers-books.json")).exists();
    }

    @Test
    void verifyRefusesATableOfSeveralAuthorsAsOneAuthorsTexts() throws IOException {
        write("known.csv", "author,text\nAnn,one\nBob,two\n");

        Result result = terminal.run("verify --known known.csv --unknown books --reference books");

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).contains("differ in their author, as Ann and Bob do");
    }

    @Test
    void betweenGivesTheBoundedRatioOfAnyTwoCandidates() {
        // The fake gives 0.998 or, for an outsider's text, 0.2 to the best match, and 0.001 to each other candidate.
        assertThat(terminal.run("attribute books --between Cy Bob --format csv")
                        .out()
                        .lines()
                        .skip(1))
                .containsExactly(
                        "books,Bob_Next.txt,-2.0,moderate support for Bob,attributed,Bob,",
                        "books,Cy_Note.txt,,cannot tell: the method gives no probability here,too-short,,",
                        "books,Zed_Other.txt,0.0,cannot tell: the evidence is about even,none,,unlike-known");
        assertThat(terminal.run("attribute books --between Cy Dan").err()).contains("'Dan', who is no candidate");
    }

    @Test
    void tableShowsVerdictRunnerUpVotesAndFlags() {
        assertThat(terminal.run("attribute books"))
                .isEqualTo(new Result(0, """
                        Document       Verdict          Probability   Best match  Runner-up  Votes    Flags
                        Bob_Next.txt   Bob              >99%          Bob >99%    Ann <1%    +r  1/2
                        Cy_Note.txt    (too short)
                        Zed_Other.txt  (none of these)  80% outsider  Ann 20%     Bob <1%    +r  1/2  unlike-known

                        unlike-known: It is unlike them.

                        Method: default, with 2 members, which --members lists.
                        Votes, a mark for each member: + best match, r runner-up, . another, = no choice.
                        """, "warning: The profiles are uneven.\n"));
    }

    @Test
    void theTableEndsWithTheMembersOnRequest() {
        assertThat(terminal.run("attribute books --members").out()).endsWith("""
                        Mark  Member    Weight
                        1     ppmd:cbc  1.000
                        2     lzma:ncd  1.000
                        """);
        assertThat(terminal.run("attribute books --members --format csv").err()).contains("CSV has only the verdicts");
    }

    @Test
    void tableStaysNarrowWithManyLongMembersAndDropsTheVotesOfOne() {
        String member = " --member lowercase+function-words(count=300)+ppmd(order=5,memory=64m):cross-entropy";
        String command = "attribute --known books/primary_set --unknown books/secondary_set/Bob_Next.txt";

        assertThat(terminal.run(command + member.repeat(15)).out().lines())
                .contains("Bob_Next.txt  Bob      >99%         Ann <1%    +r.=+ r.=+r .=+r.  4/12")
                .allMatch(line -> line.length() <= 100);
        assertThat(terminal.run(command + member).out()).doesNotContain("Votes").contains("cross-entropy");
    }

    @Test
    void jsonFollowsTheContract() {
        JsonObject json = JsonParser.parseString(
                        terminal.run("attribute -i books --format json").out())
                .getAsJsonObject();

        assertThat(json.keySet())
                .containsExactly(
                        "format",
                        "results",
                        "warnings",
                        "method",
                        "options",
                        "plugins",
                        "bundles",
                        "location",
                        "inputs");
        assertThat(json.getAsJsonArray("results").asList().subList(0, 2))
                .isEqualTo(JsonParser.parseString("""
                                [{"problem": "books", "document": "Bob_Next.txt", "outcome": "attributed",
                                  "author": "Bob", "probability": 0.998, "votes": ["Bob", "Ann"], "flags": [], "omitted": [],
                                  "ranking": [{"author": "Bob", "score": 1.5, "probability": 0.998},
                                              {"author": "Ann", "score": -0.5, "probability": 0.001},
                                              {"author": "Cy", "score": -2.5, "probability": 0.001}]},
                                 {"problem": "books", "document": "Cy_Note.txt", "outcome": "too-short",
                                  "author": null, "ranking": [], "votes": [], "flags": [], "omitted": []}]""").getAsJsonArray().asList());
    }

    @Test
    void namesStayTextInSpreadsheetsAndTerminals() throws IOException {
        write("books/secondary_set/=SUM(1,2)\u001b[2J.txt", "Ann");

        assertThat(terminal.run("attribute books --format csv").out().lines())
                .contains(
                        "books,\"'=SUM(1,2)\\u001b[2J.txt\",attributed,Ann,0.998,Ann,1.5,0.998,Bob,-0.5,0.001,,Ann,Bob,",
                        "books,Cy_Note.txt,too-short,,,,,,,,,,,,");
        assertThat(terminal.run("attribute books").out()).doesNotContain("\u001b");
    }

    @Test
    void writesUtf8WhateverTheStreamsCharset() {
        assertThat(terminal.run("attribute books --member ppmd(name=Ωμέγα):cbc").out())
                .contains("Ωμέγα");
        assertThat(terminal.run("methods Ωμέγα").err()).contains("Ωμέγα");
    }

    @Test
    void passesTheOptionsOn() {
        terminal.run("attribute books --method mine.json --vote majority --joint --outsider-prior 0.2 "
                + "--threads 3 --memory 1m --seed 7");

        assertThat(terminal.attributor.options)
                .containsExactly(new Options(false, true, OptionalDouble.of(0.2), 3, 1 << 20, 7, 2));
        Method method = terminal.attributor.methods.get(0);
        assertThat(method.name()).isEqualTo(folder.resolve("mine.json").toString());
        assertThat(method.vote().name()).isEqualTo("majority");
    }

    @Test
    void evaluatesItsOwnAnswersAndSavedResults() throws IOException {
        write(
                "saved.json",
                terminal.run("attribute books -o new/answers --format json").out());

        assertThat(folder.resolve("new/answers").toFile().list()).containsExactly("answers-books.json");
        assertThat(folder.resolve("new/answers/answers-books.json"))
                .content()
                .contains("{\"unknown-text\": \"Zed_Other.txt\", \"predicted-author\": \"<UNK>\"}");
        String scores = terminal.run("evaluate books new/answers").out();
        assertThat(scores).endsWith("Mean macro-F1: 0.500\n");
        assertThat(terminal.run("evaluate -a new/answers -i books").out()).isEqualTo(scores);
        // Both probabilities are right, short of 1 by 0.002 and 0.202.
        assertThat(terminal.run("evaluate books saved.json").out())
                .isEqualTo(scores + "Expected calibration error: 0.102\n");
    }

    @Test
    void evaluateNeverWritesOverItsInput() throws IOException {
        String saved = terminal.run("attribute books --format json").out();
        write("out.json", saved);

        assertThat(terminal.run("evaluate books out.json -o .").code()).isEqualTo(2);
        assertThat(folder.resolve("out.json")).hasContent(saved);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    attribute nowhere                                    | nowhere does not exist
                    attribute                                            | Name a corpus folder
                    attribute --known books                              | --unknown
                    attribute books -i books                             | Name the texts once
                    attribute books --unknown letter.txt                 | or as --known DIR --unknown PATH
                    attribute books --method default --member lzma:ncd   | either --method or --member
                    attribute books --member a:b:c                       | a:b:c
                    attribute books --encoding runes                     | runes
                    attribute books --threads 0                          | at least 1
                    attribute books --format xml                         | --format
                    attribute books --closed                             | Did you mean --closed-set
                    attribute books -o books/secondary_set/new           | would change the input
                    attribute books -o books/primary_set/Ann_First.txt   | would change the input
                    attribute books -o taken                             | answers-books.json is a folder
                    attribute books -o taken/answers-books.json/file     | it is a file, not a folder
                    attribute --known books --unknown a.txt --fromat csv | Did you mean --format?
                    attribute books --reference a.txt --thread 2         | Did you mean --threads?
                    attribute books disputed.txt                         | --known and --unknown
                    attribute books -o result.csv                        | --format csv > result.csv
                    evaluate books answers -o scores.JSON                | --format json > scores.JSON
                    attribute books -o page.html                         | --report page.html
                    attribute books --outsider-prior 20%                 | --outsider-prior takes a number such as 0.2, not '20%'
                    attribute books --threads 1.5                        | --threads takes a whole number, not '1.5'
                    attribute books --seed x                             | --seed takes a whole number, not 'x'
                    evaluate books verdicts.csv                          | a file saved from 'attribute --format json'
                    evaluate books answers -a others                     | once each
                    evaluate books                                       | ANSWERS
                    evaluate books taken/answers-books.json/file         | not valid JSON
                    methods best                                         | There are: default
                    attribut                                             | There are: attribute,
                    """)
    void wrongInputExitsWith2BeforeTheRun(String line, String cause) throws IOException {
        write("taken/answers-books.json/file", "{");
        write("verdicts.csv", "problem,document\n");

        Result result = terminal.run(line);

        assertThat(result.code()).isEqualTo(2);
        assertThat(result.err()).startsWith("error: ").contains(cause).doesNotContain("Exception");
        assertThat(result.out()).isEmpty();
        assertThat(terminal.attributor.methods).isEmpty();
    }

    @Test
    void aCancelledRunFailsWritesNothingAndLeavesNoBar() {
        terminal.watched = true;
        terminal.attributor.duringRun = () -> {
            throw new CancellationException();
        };

        Result result = terminal.run("attribute books -o answers");

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.err()).endsWith(" \rCancelled.\n");
        assertThat(folder.resolve("answers")).isEmptyDirectory();
    }

    @Test
    void aFailedPluginIsNamedWithoutAStackTrace() {
        terminal.attributor.duringRun = () -> {
            throw new PluginException("The compressor 'lz78' failed.", new IllegalStateException());
        };

        assertThat(terminal.run("attribute books"))
                .isEqualTo(new Result(1, "", "error: The compressor 'lz78' failed.\n"));
    }

    @Test
    void aFailedWriteIsAFailure() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();

        Result result = terminal.run(List.of("plugins"), closed);

        assertThat(result.code()).isEqualTo(1);
        assertThat(result.err()).contains("Cannot write to standard output");
    }

    @Test
    void aLongRunStopsOnceNobodyReadsItsOutput() throws IOException {
        AtomicInteger verdicts = new AtomicInteger();
        terminal.attributor.afterVerdict = verdicts::incrementAndGet;
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();

        Result result = terminal.run(List.of("attribute", writeLongCorpus(), "--format", "csv"), closed);

        assertThat(result)
                .isEqualTo(new Result(1, "", "error: Cannot write to standard output. The output is incomplete.\n"));
        assertThat(verdicts).hasValueLessThan(LONG_RUN);
    }

    @Test
    void aLongRunThatFailsLeavesWholeRows() throws IOException {
        AtomicInteger verdicts = new AtomicInteger();
        terminal.attributor.afterVerdict = () -> {
            if (verdicts.incrementAndGet() == LONG_RUN) {
                throw new CancellationException();
            }
        };

        Result result = terminal.run("attribute " + writeLongCorpus() + " --format csv");

        assertThat(result.err()).isEqualTo("Cancelled.\n");
        assertThat(result.out().substring(result.out().length() - 20)).endsWith(",Ann,Bob,\r\n");
    }

    /** A corpus whose verdicts take more than two megabytes. */
    private String writeLongCorpus() throws IOException {
        String name = "x".repeat(240);
        write(name + "/primary_set/Ann_First.txt", "known");
        write(name + "/primary_set/Bob_First.txt", "known");
        for (int text = 0; text < LONG_RUN; text++) {
            write(name + "/secondary_set/" + name + text + ".txt", "Ann");
        }
        return name;
    }

    @Test
    void listsPluginsAndMethods() {
        assertThat(terminal.run("plugins").out()).contains("compressor  ppmd  PPMd.", "ppmd(order=6)");
        assertThat(terminal.run("plugins --format csv").out()).contains("ppmd(order=6),PPMd.,a.bundle,1.0.0");
        assertThat(terminal.run("methods").out()).contains("default  2        Made up.");
        assertThat(terminal.run("methods default").out()).isEqualTo("the file of default\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"attribute", "evaluate", "plugins", "methods"})
    void everyCommandHasHelpWithExamples(String command) {
        Result help = terminal.run(command + " --help");

        assertThat(help.code()).isZero();
        assertThat(help.out()).contains("Usage: stylopress " + command, "Examples:");
        assertThat(terminal.run("help " + command)).isEqualTo(help);
        assertThat(terminal.run("--help").out()).contains(command);
    }

    private void write(String file, String text) throws IOException {
        Files.createDirectories(folder.resolve(file).getParent());
        Files.writeString(folder.resolve(file), text);
    }
}
