package org.stylopress.itests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.Problem;
import org.stylopress.itests.fixtures.stranger.PhraseCounter;
import org.stylopress.itests.harness.Browser;
import org.stylopress.itests.harness.Checkout;
import org.stylopress.itests.harness.Command;
import org.stylopress.itests.harness.Examples;
import org.stylopress.itests.harness.Launches;
import org.stylopress.itests.harness.Scripts;
import org.stylopress.itests.harness.Server;
import org.stylopress.itests.harness.TestBundle;
import org.stylopress.itests.harness.WorkbenchPage;

/** From dropped files to saved reports, in one browser and one server. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "Reads /proc.")
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkbenchIT {
    private static final String AUTHOR = "<script>";
    private static final String NAME = "<img src=x onerror=console.error(1)>.txt";

    /** The same questions on the command line. The workbench calls its corpus "case". */
    private static final String COMMANDS = """
        attribute case --format json --report attribute.html > attribute.json
        verify --known federalist/known/Madison --unknown federalist/unknown/fp49.txt --reference others --format json --report verify.html > verify.json
        rolling case --window 200 --closed-set --format json --report rolling.html > rolling.json
        cluster case/known case/unknown --linkage ward --format json --report cluster.html > cluster.json
        cluster case/known case/unknown --consensus --format json --report consensus.html > consensus.json
        attribute case --robustness --format json --report robustness.html > robustness.json
        attribute case --joint --explain storm-3.txt --against "<script>" --format json --report evidence.html > evidence.json
        oppose case --author Plain --against Chatty --format json --report oppose.html > oppose.json
        validate case --format json --report validate.html > validate.json
        """;

    @TempDir
    static Path folder;

    private static Path corpus;
    private static Path federalist;
    private static Server server;
    private static Browser browser;
    private static WorkbenchPage page;

    @TempDir
    Path own;

    /** The example corpus, with markup for the names of an author and of a text. */
    @BeforeAll
    static void start() throws Exception {
        browser = new Browser(folder.resolve("profile"));
        page = new WorkbenchPage(browser);
        corpus = folder.resolve("case");
        Problem voices = Examples.voices();
        for (Candidate candidate : voices.candidates()) {
            String author = candidate.name().replace("Ornate", AUTHOR);
            for (Document known : candidate.known()) {
                String file = author + "/" + author + "_" + known.name();
                write(corpus.resolve("known").resolve(file), known.text());
            }
        }
        for (Document unknown : voices.unknown()) {
            write(corpus.resolve("unknown").resolve(unknown.name().replace("storm-1.txt", NAME)), unknown.text());
        }
        federalist = folder.resolve("federalist");
        Launches.copy(Checkout.corpus("federalist").toRealPath(), federalist);
        Scripts.run(folder, "mkdir others; cp -R federalist/known/Hamilton federalist/known/Jay others");
        server = new Server(Command.of(
                Checkout.LAUNCHER,
                "serve",
                "--no-browser",
                "--plugins",
                Files.createDirectory(folder.resolve("plugins")).toString()));
        Scripts.run(folder, "\"$1\" shell < \"$2\"", Checkout.LAUNCHER, write(folder.resolve("commands"), COMMANDS));
    }

    @BeforeEach
    void openAnEmptyCase() throws Exception {
        server.send("DELETE", "/workbench/case", null);
        page.resize(1100, 900);
        browser.open(URI.create("about:blank"));
        browser.open(server.address());
        page.awaitText("#empty", "example");
    }

    @AfterEach
    void nothingFailedOrLeftTheServer() {
        assertThat(browser.errors()).isEmpty();
        assertThat(browser.requests())
                .isNotEmpty()
                .allMatch(url -> url.startsWith(server.address().resolve("/").toString()) || url.startsWith("data:"));
    }

    @AfterAll
    static void stop() throws Exception {
        if (browser != null) {
            browser.close();
        }
        if (server != null) {
            server.close();
        }
    }

    @Test
    void eachQuestionGivesTheCommandLinesResultAndReport() throws Exception {
        page.assertFitsItsWidth("empty");
        assertThat(page.drop("known", corpus)).isEqualTo("Added 13 texts.");
        assertThat(browser.texts(".group > summary strong"))
                .containsExactly(AUTHOR, "Chatty", "Plain", "Unknown texts");
        assertThat(browser.texts(".text a")).contains(NAME);
        page.assertFitsItsWidth("texts");

        choose("attribute");
        page.assertFitsItsWidth("question");
        answerIsThatOf("attribute", "results");
        assertThat(page.report("td")).containsSequence(NAME, AUTHOR);

        choose("rolling");
        page.type("#setting-window", "200");
        page.click("#setting-closed-set");
        answerIsThatOf("rolling", "texts");

        choose("cluster");
        page.click("#setting-consensus");
        answerIsThatOf("consensus", "branches");

        choose("cluster");
        page.click("#setting-consensus");
        page.click("#settings summary");
        page.choose("#setting-linkage", "ward");
        answerIsThatOf("cluster", "merges");
        assertThat(page.save("a[download$=nwk]", own))
                .content()
                .contains("Plain_boat.txt")
                .endsWith(";\n");

        choose("oppose");
        page.choose("#setting-author", "Plain");
        page.choose("#setting-against", "Chatty");
        answerIsThatOf("oppose", "preferred");

        choose("attribute");
        page.click("#setting-robustness");
        answerIsThatOf("robustness", "robustness");

        choose("validate");
        answerIsThatOf("validate", "problems");
    }

    @Test
    void thePersonInQuestionIsWeighedAgainstAllOthers() throws Exception {
        page.drop("known", federalist.resolve("known/Madison"));
        page.drop("unknown", federalist.resolve("unknown/fp49.txt"));
        page.drop("reference", folder.resolve("others"));
        page.click(".group:last-of-type > summary");
        page.choose("select[aria-label='Use of fp01.txt']", "known");
        assertThat(browser.texts("#case h2"))
                .containsExactly("15 known texts by 2 authors, 1 unknown text, 55 reference texts");

        choose("verify");
        page.choose("#setting-suspect", "Madison");
        page.assertFitsItsWidth("question-verify");
        answerIsThatOf("verify", "results");
    }

    @Test
    void anyTextIsExplainedAgainstAnyRivalWithTheTextsOfItsRun() throws Exception {
        page.drop("known", corpus);
        choose("attribute");
        page.click("#settings summary");
        page.click("#setting-joint");
        page.assertFitsItsWidth("more-settings");
        page.click("#run-question");
        page.report("h1");
        page.click("header a[href='#texts']");
        page.choose("[id^=all-roles]", "unused");
        page.click("header a[href='#answers']");

        page.choose("#explain", "storm-3.txt");
        page.choose("#against", AUTHOR);
        page.click("#show-evidence");

        reportIsThatOf("evidence", "results");
        assertThat(page.report(".key")).singleElement().asString().contains("Chatty", AUTHOR);
        assertThat(browser.texts("#runs a")).allMatch(run -> run.contains("earlier texts"));
    }

    @Test
    void correctedAuthorsCountAndSurviveAReload() throws Exception {
        page.drop("known", corpus.resolve("known/Plain"));
        page.pick("known", corpus.resolve("known/Chatty"));
        Path loose = corpus.resolve("known").resolve(AUTHOR);
        try (Stream<Path> files = Files.list(loose)) {
            for (Path file : files.toList()) {
                write(
                        own.resolve("loose")
                                .resolve(file.getFileName().toString().replace(AUTHOR + "_", "")),
                        Files.readString(file));
            }
        }
        page.drop(
                "known",
                own.resolve("loose/garden.txt"),
                own.resolve("loose/journey.txt"),
                own.resolve("loose/kitchen.txt"));
        page.type("[id^=all-authors]", "Typo");
        page.click(".group:nth-last-of-type(1) > summary");
        page.type("[id^=all-authors]", AUTHOR);
        page.drop("unknown", corpus.resolve("unknown"), corpus.resolve("known/Plain/Plain_boat.txt"));
        assertThat(browser.texts(".caution"))
                .anyMatch(caution -> caution.contains("repeat known ones") && caution.contains("Plain_boat.txt"));
        page.assertFitsItsWidth("caution");
        page.choose("select[aria-label='Use of Plain_boat.txt']", "unused");

        page.reload();
        assertThat(browser.texts("#case h2")).containsExactly("9 known texts by 3 authors, 4 unknown texts");
        choose("attribute");
        answerIsThatOf("attribute", "results");
        page.reload();
        assertThat(page.report("td")).containsSequence(NAME, AUTHOR);
    }

    @Test
    void aBadFileIsNamedAndTheRestAreUsed() throws Exception {
        Path damaged = own.resolve("damaged");
        Launches.copy(corpus, damaged);
        write(damaged.resolve("known/Plain/broken.docx"), "This is no Word file.");

        assertThat(page.drop("unknown", write(own.resolve("photo.png"), "PNG")))
                .contains("No text was found", "photo.png is in no format");
        page.assertFitsItsWidth("nothing-found");
        assertThat(page.drop("known", damaged)).isEqualTo("Added 13 texts.");
        assertThat(browser.texts(".caution li"))
                .anyMatch(warning -> warning.startsWith("Left out: damaged/known/Plain/broken.docx"));
        page.assertFitsItsWidth("bad-file");
        choose("attribute");
        page.click("#run-question");
        assertThat(page.report(".warnings")).anyMatch(warnings -> warnings.contains("broken.docx"));
    }

    @Test
    void aTableIsReadButNoFileThatItNames() throws Exception {
        Path secret = write(own.resolve("secret.txt"), "A private note that lies on the disk.");

        assertThat(page.drop(
                        "known", write(own.resolve("list.csv"), "author,path\nAmy," + secret + "\nBob,secret.txt\n")))
                .contains("No text was found")
                .doesNotContain("private note");
        page.click("#reading summary");
        page.type("[name=author-column]", "Speaker");
        page.type("[name=encoding]", "windows-1251");
        Path rows = Files.writeString(
                own.resolve("rows.csv"),
                "Speaker,text\nВера,One text.\nBob,Another one.\n?,And a third.\n",
                Charset.forName("windows-1251"));
        assertThat(page.pick("known", rows)).isEqualTo("Added 3 texts.");
        assertThat(browser.texts(".group > summary strong")).containsExactly("Bob", "Вера", "Unknown texts");
    }

    @Test
    void aDropPastTheLimitIsRefusedUnread() throws Exception {
        try (RandomAccessFile huge =
                new RandomAccessFile(own.resolve("huge.txt").toFile(), "rw")) {
            huge.setLength(4L << 30);
        }

        assertThat(page.drop("known", own.resolve("huge.txt"))).contains("The limit is 90 MiB");
    }

    @Test
    void aCancelledRunStopsAndTheNextOneWorks() throws Exception {
        page.drop("known", federalist);
        choose("attribute");
        page.click("#settings summary");
        page.type("#setting-member", "lzma:ncd bzip2:ncd ppmd(order=12):ncd");
        page.click("#run-question");
        page.awaitText("#run", "Cancel");
        page.reload();
        page.awaitText("#run", "Cancel");
        page.assertFitsItsWidth("progress");
        assertThat(server.isRunning()).isTrue();
        page.click("[id^=cancel]");
        page.awaitText("#run", "You cancelled this run");
        page.assertFitsItsWidth("cancelled");
        for (int tries = 0; server.isRunning(); tries++) {
            assertThat(tries).as("waits for the run's threads to end").isLessThan(100);
            Thread.sleep(100);
        }

        choose("attribute");
        page.type("#setting-member", "no-such:ncd");
        page.click("#run-question");
        assertThat(page.awaitText("#run .failure", "no-such")).doesNotContain("Exception");
        page.assertFitsItsWidth("failed");

        choose("attribute");
        page.type("#setting-member", "");
        page.click("#setting-closed-set");
        page.click("#run-question");
        assertThat(page.report("td")).containsSequence("fp49.txt", "Madison");
        page.assertFitsItsWidth("federalist");
    }

    @Test
    void everyScreenFitsAPhoneAndNeedsNoMouse() throws Exception {
        page.resize(390, 1300);
        tabTo("Load the example");
        page.awaitText("#case", "9 known texts");
        page.assertFitsItsWidth("texts");
        tabTo("Choose a question");
        page.awaitText("#question-view", "Find the answer");
        page.assertFitsItsWidth("question");
        tabTo("Find the answer");
        assertThat(page.report("td")).containsSequence("storm-1.txt", "Ornate");
        page.assertFitsItsWidth("attribute");
        page.click("a[href='#bundles']");
        page.awaitText("#bundle-list", "ppmd");
        page.assertFitsItsWidth("bundles");
    }

    @Test
    void aBundleThatArrivesIsShownAndUsedUntilItLeaves() throws Exception {
        Path built = new TestBundle("stranger").containing(PhraseCounter.class).writeTo(own);
        page.drop("known", corpus);
        page.click("a[href='#bundles']");
        assertThat(page.awaitText("#bundle-list", "ppmd")).doesNotContain("lz78");

        Path jar = Files.move(built, folder.resolve("plugins/stranger.jar"));
        page.awaitText("#arrivals", "stranger has arrived, with the compressor lz78");
        page.click("#measure");
        page.awaitText("#worth", "Measure again");
        page.awaitText("#worth table", "lz78");
        page.assertFitsItsWidth("worth");
        page.resize(390, 1300);
        page.assertFitsItsWidth("worth");
        JsonArray printed = Launches.json("attribute", corpus, "--method", "ensemble", "--plugins", jar.getParent())
                .getAsJsonArray("worth");
        List<String> rows = browser.texts("#worth details tbody tr");
        assertThat(rows).hasSize(printed.size());
        for (JsonElement member : printed) {
            JsonObject worth = member.getAsJsonObject();

            assertThat(rows)
                    .anyMatch(row -> row.startsWith(
                            worth.get("member").getAsString() + worth.get("right") + " of " + worth.get("tried")));
        }

        page.reload();
        Files.delete(jar);
        page.awaitText("#arrivals", "stranger has left");
        assertThat(browser.texts("#bundle-list td")).doesNotContain("lz78");
    }

    private static void choose(String question) throws Exception {
        page.click("header a[href='#question']");
        page.click("input[name=question][value=" + question + "]");
    }

    /** Asks the question that is set, and compares the saved files with the command line's. */
    private void answerIsThatOf(String name, String key) throws Exception {
        page.click("#run-question");
        reportIsThatOf(name, key);
    }

    private void reportIsThatOf(String name, String key) throws Exception {
        assertThat(page.report("figure svg")).isNotEmpty();
        page.assertFitsItsWidth(name);
        Path saved = Files.createDirectory(own.resolve(name));
        assertThat(field(page.save("a[download$=json]", saved), key))
                .isNotNull()
                .isEqualTo(field(folder.resolve(name + ".json"), key));
        assertThat(findings(page.save("#save", saved)))
                .isNotEmpty()
                .isEqualTo(findings(folder.resolve(name + ".html")));
    }

    private static JsonElement field(Path result, String key) throws IOException {
        return JsonParser.parseString(Files.readString(result))
                .getAsJsonObject()
                .get(key);
    }

    /** Its headlines and the data of its charts. */
    private static List<String> findings(Path report) throws IOException {
        return Pattern.compile("class=\"finding.*?</div>|data-chart=\"[^\"]*")
                .matcher(Files.readString(report))
                .results()
                .map(match -> match.group())
                .toList();
    }

    private static void tabTo(String label) throws Exception {
        for (int presses = 0; !browser.texts(":focus").equals(List.of(label)); presses++) {
            assertThat(presses).as("presses of Tab to reach " + label).isLessThan(60);
            page.press("Tab");
        }
        page.press("Enter");
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }
}
