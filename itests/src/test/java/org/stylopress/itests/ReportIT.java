package org.stylopress.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.Problem;
import org.stylopress.itests.harness.Command;
import org.stylopress.itests.harness.Examples;
import org.stylopress.itests.harness.Launches;
import org.stylopress.itests.harness.Tab;
import org.w3c.dom.Element;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ReportIT {
    private static final int DESK = 1000;
    private static final int PHONE = 390;
    private static final String AUTHOR = "<script>";
    private static final String NAME = "<img src=x>\"'&amp;{{title}}.txt";
    private static final String MARKUP = "</span></script><script>console.error(1)</script><!--";

    @TempDir
    static Path folder;

    private static Path corpus;
    private static Tab browser;

    /** The example corpus, with markup for a name of an author, in the names of texts, and in a text. */
    @BeforeAll
    static void writeCorpus() throws IOException {
        corpus = folder.resolve("corpus");
        Problem voices = Examples.voices();
        for (Candidate candidate : voices.candidates()) {
            Path author = Files.createDirectories(
                    corpus.resolve("known").resolve(candidate.name().replace("Ornate", AUTHOR)));
            for (Document known : candidate.known()) {
                Files.writeString(author.resolve("<b>" + known.name()), known.text());
            }
        }
        Path unknown = Files.createDirectories(corpus.resolve("unknown"));
        Files.writeString(unknown.resolve(NAME), voices.unknown().get(0).text() + MARKUP);
        Files.writeString(unknown.resolve("short.txt"), "Short.");
    }

    @AfterAll
    static void closeBrowser() throws Exception {
        if (browser != null) {
            browser.close();
        }
    }

    @Test
    void attributeShowsTheVerdictAndItsEvidence() throws Exception {
        open(2, "attribute", corpus.toString(), "--keep", "markup");

        assertThat(browser.texts(".finding strong").get(1)).startsWith(AUTHOR + " is the likeliest author, with a");
        assertThat(browser.texts("td")).contains(NAME, "(too short)");
        assertThat(browser.texts("svg text")).contains(AUTHOR, "Chatty", "Plain");
        assertThat(browser.texts(".passage"))
                .containsExactly(Files.readString(corpus.resolve("unknown").resolve(NAME)));
        assertThat(browser.texts(".passage [class^=first]").size())
                .isGreaterThan(2 * browser.texts(".passage [class^=second]").size());
        assertThat(browser.texts("td:has(mark) small")).isNotEmpty().allMatch(name -> name.contains(", <b>"));

        Element saved = DocumentBuilderFactory.newDefaultNSInstance()
                .newDocumentBuilder()
                .parse(browser.download("a[download]").toFile())
                .getDocumentElement();
        assertThat(saved.getNamespaceURI()).isEqualTo("http://www.w3.org/2000/svg");
        assertThat(saved.getTextContent()).contains(AUTHOR, "Probability");
        assertThat(((Element) saved.getElementsByTagName("path").item(0)).getAttribute("fill"))
                .isEqualTo("#fff");
    }

    @Test
    void theJsonAndThePageEachRankAsManyAsTheyWouldAlone() throws Exception {
        Path page = folder.resolve("top.html");

        assertThat(Launches.json("attribute", corpus, "--top", 1, "--report", page))
                .isEqualTo(Launches.json("attribute", corpus, "--top", 1));
        assertThat(page).content().contains("The candidates’ probabilities");
    }

    @Test
    void aMethodWithoutSymbolCostsSaysWhoseTheColoursAre() throws Exception {
        open(2, "attribute", corpus.toString(), "--member", "deflate:ncd");

        assertThat(browser.texts(".note")).anyMatch(note -> note.contains("had no part in the verdict"));
        assertThat(browser.texts("td.code")).anyMatch(spec -> spec.contains("ppm(unit=token"));
    }

    @Test
    void validateShowsWhoWasNamed() throws Exception {
        open(1, "validate", corpus.toString(), "--closed-set");

        assertThat(browser.texts(".finding strong"))
                .containsExactly("Of 9 texts, 9 got the true author, 0 a wrong one and 0 none.");
        assertThat(browser.texts(".finding p").get(0)).contains("the best match was right for 9 of the 9");
        assertThat(browser.texts("svg text")).contains(AUTHOR, "3 of 3");
        assertThat(browser.texts("td")).containsSequence("1. " + AUTHOR, "3", "·", "·", "·");
    }

    @Test
    void rollingDrawsALaneForEachAuthor() throws Exception {
        List<Document> storms = Examples.voices().unknown();
        Path spliced = Files.writeString(
                folder.resolve(NAME),
                MARKUP + storms.get(0).text() + storms.get(1).text());

        open(
                1,
                "rolling",
                "--known",
                corpus + "/known",
                "--unknown",
                spliced.toString(),
                "--window",
                "200",
                "--closed-set");

        assertThat(browser.texts("h1")).containsExactly("Who wrote which part of " + NAME + "?");
        assertThat(browser.texts("td:nth-child(2)")).startsWith(AUTHOR, "Plain");
        assertThat(browser.texts("svg rect")).hasSize(2);
        assertThat(browser.texts("details .passage")).hasSize(2);
        assertThat(String.join("", browser.texts("details .passage")).replaceAll("\\s", ""))
                .endsWith(storms.get(1).text().replaceAll("\\s", ""))
                .contains(storms.get(0).text().replaceAll("\\s", ""));
        assertThat(browser.texts("svg text")).contains(AUTHOR, "Plain");
    }

    @Test
    void clusterDrawsEachTextInTheDendrogramAndOnTheMap() throws Exception {
        open(2, "cluster", corpus + "/known", corpus + "/unknown/" + NAME);

        assertThat(browser.texts("[data-kind=Dendrogram] text"))
                .contains(NAME)
                .filteredOn(label -> label.endsWith(".txt"))
                .hasSize(10);
        assertThat(browser.texts("[data-kind=Scatter] path title"))
                .contains(NAME)
                .hasSize(10);
    }

    @Test
    void verifyNamesTheSuspectAndShowsItsValidation() throws Exception {
        // Each known text in three, to have the twenty reference texts that a claim needs.
        Path reference = Files.createDirectories(folder.resolve("reference"));
        List<Document> texts = new ArrayList<>(Examples.voices().unknown().subList(1, 4));
        Examples.voices().candidates().stream()
                .filter(one -> !one.name().equals("Ornate"))
                .forEach(one -> texts.addAll(one.known()));
        for (Document text : texts) {
            int third = text.text().length() / 3;
            for (int part = 0; part < 3; part++) {
                Files.writeString(
                        reference.resolve(part + text.name()), text.text().substring(part * third, (part + 1) * third));
            }
        }

        open(
                2,
                "verify",
                "--known",
                corpus + "/known/" + AUTHOR,
                "--unknown",
                corpus + "/unknown",
                "--reference",
                reference.toString());

        assertThat(browser.texts("h2")).contains(NAME);
        assertThat(browser.texts(".finding.FIRST"))
                .singleElement()
                .asString()
                .contains("support for the same author", "likelihood ratio");
        assertThat(browser.texts("h1")).singleElement().asString().startsWith("Did " + AUTHOR + " write");
        assertThat(browser.texts("td"))
                .contains("cannot tell: there is too little text", "Minimum Cllr, after the best recalibration");
        assertThat(browser.texts("figure[data-kind=Tippett] svg text")).contains("Same author", "Different author");
        assertThat(browser.texts(".passage span")).isNotEmpty();
    }

    @Test
    void experimentRanksItsCells() throws Exception {
        Path pan = folder.resolve("pan");
        List<Document> storms = Examples.voices().unknown();
        for (Map.Entry<String, String> file : Map.of(
                        "collection-info.json", "[{'problem-name':'<script>','language':'en'}]".replace('\'', '"'),
                        "<script>/problem-info.json",
                                "{'unknown-folder':'unknown','candidate-authors':[{'author-name':'a'},{'author-name':'b'}]}"
                                        .replace('\'', '"'),
                        "<script>/ground-truth.json",
                                "{'ground_truth':[{'unknown-text':'1.txt','true-author':'a'}]}".replace('\'', '"'),
                        "<script>/a/known.txt", storms.get(0).text(),
                        "<script>/b/known.txt", storms.get(1).text(),
                        "<script>/unknown/1.txt", storms.get(0).text().substring(500))
                .entrySet()) {
            Files.createDirectories(pan.resolve(file.getKey()).getParent());
            Files.writeString(pan.resolve(file.getKey()), file.getValue());
        }
        Path grid = Files.writeString(folder.resolve("grid.json"), """
                {"version": 1, "description": "<script>", "set": "closed", "baseline": "cobaa", "methods": ["compression"]}
                """);

        open(1, "experiment", grid.toString(), pan.toString(), "-o", folder + "/study");

        assertThat(browser.texts("h1")).containsExactly("<script>");
        assertThat(browser.texts("svg text")).contains("1. cobaa", "1.000 (baseline)");
        assertThat(browser.texts("td")).contains("pan / <script>");
    }

    @Test
    void anUnusablePathIsRefusedBeforeTheRun() throws Exception {
        Path input = Files.writeString(folder.resolve("letter.html"), "<p>Dear all</p>");
        for (Path path : List.of(input, input.resolve("below.html"), folder.resolve("notes.txt"))) {
            Command.Result result = Command.stylopress(
                    "attribute",
                    "--known",
                    corpus + "/known",
                    "--unknown",
                    input.toString(),
                    "--report",
                    path.toString());

            assertThat(result.code()).as(result.err()).isEqualTo(2);
            assertThat(result.out()).isEmpty();
            assertThat(result.err()).containsAnyOf("Cannot write to", "ends in .html");
        }
        assertThat(input).hasContent("<p>Dear all</p>");
    }

    @Test
    void anErrorOrARequestWouldBeNoticed() throws Exception {
        browser()
                .open(
                        Files.writeString(folder.resolve("bad.html"), "<img src=absent.png><script>nowhere()</script>"),
                        PHONE);

        assertThat(browser.errors()).anyMatch(error -> error.contains("nowhere is not defined"));
        assertThat(browser.requests()).anyMatch(url -> url.endsWith("absent.png"));
    }

    /** Makes a report, and checks what must hold for every one. */
    private static void open(int charts, String... line) throws Exception {
        Path report = Files.createTempFile(folder, line[0], ".html");
        Command.Result result =
                Command.stylopress(Stream.concat(Stream.of(line), Stream.of("--report", report.toString()))
                        .toArray(String[]::new));
        assertThat(result.code()).as(result.err()).isZero();
        browser().open(report, PHONE);
        assertThat(browser.evaluate("document.documentElement.scrollWidth").getAsInt())
                .isLessThanOrEqualTo(PHONE);
        assertThat(browser.evaluate("new Set([...document.querySelectorAll('a[download]')].map(a => a.download)).size")
                        .getAsInt())
                .isEqualTo(charts);
        browser.open(report, DESK);

        assertThat(browser.texts("figure svg")).hasSize(charts);
        assertThat(browser.texts("figure a[download$='.svg']")).hasSize(charts);
        assertThat(browser.texts("script")).hasSize(1);
        assertThat(browser.texts(".quotable"))
                .singleElement()
                .asString()
                .startsWith("We ")
                .contains("using Stylopress");
        assertThat(browser.texts("img, b")).isEmpty();
        assertThat(browser.errors()).isEmpty();
        assertThat(browser.requests()).isEmpty();
    }

    private static Tab browser() throws IOException {
        if (browser == null) {
            browser = Tab.start(folder);
        }
        return browser;
    }
}
