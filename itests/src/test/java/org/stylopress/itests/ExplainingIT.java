package org.stylopress.itests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.text.PDFTextStripper;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.stylopress.itests.harness.Checkout;
import org.stylopress.itests.harness.Examples;
import org.stylopress.itests.harness.Scripts;
import org.stylopress.itests.harness.Tab;
import org.stylopress.itests.harness.Tab.Key;

/** What reports explain, {@code oppose} and {@code --robustness}. One session of the shell makes all the results. */
@Timeout(value = 180, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ExplainingIT {
    private static final int DESK = 1000;
    private static final int PHONE = 390;
    private static final int LEAVES = 120;
    private static final String VERDICTS = "#verdicts ~ .table:has(a[href^='#text']) ";

    @TempDir
    static Path folder;

    private static Tab tab;

    @BeforeAll
    static void run() throws Exception {
        Files.createSymbolicLink(
                folder.resolve("federalist"), Checkout.corpus("federalist").toAbsolutePath());
        Files.createSymbolicLink(folder.resolve("voices"), Examples.VOICES.toAbsolutePath());
        Path leaves = Files.createDirectory(folder.resolve("leaves"));
        String essay = Files.readString(folder.resolve("federalist/unknown/fp63.txt"));
        for (int leaf = 0; leaf < LEAVES; leaf++) {
            Files.writeString(leaves.resolve("leaf" + leaf + "x.txt"), essay.substring(100 * leaf, 100 * leaf + 1500));
        }
        Files.writeString(folder.resolve("commands"), """
        load federalist --as f
        attribute @f --report all.html --format json > all.json
        oppose @f --author Hamilton --against Madison --report oppose.html --format json > oppose.json
        attribute voices --outsider-prior 0.97 --joint --explain storm-2.txt --against Chatty --report why.html --format json > why.json
        attribute voices --closed-set --joint --format json > closed.json
        attribute voices --robustness --members --report robust.html --format json > robust.json
        attribute voices --members --format json > plain.json
        cluster leaves --keep all --report tree.html > tree.txt
        """);
        Scripts.run(folder, "\"$1\" shell < commands", Checkout.LAUNCHER);
        tab = Tab.start(folder);
    }

    @AfterAll
    static void close() throws Exception {
        if (tab != null) {
            tab.close();
        }
    }

    /** Mosteller and Wallace's best-known markers. */
    @Test
    void theFederalistIsExplainedByUponAndWhilstAgainstHamilton() throws Exception {
        open("all.html", DESK);

        assertThat(tab.texts("h3"))
                .filteredOn(heading -> heading.startsWith("Habits"))
                .hasSize(12)
                .containsOnly("Habits: Madison against Hamilton");
        List<String> forMadison = tab.texts("tr:has(mark):has(.first1) td:first-child");
        assertThat(forMadison).filteredOn(habit -> habit.startsWith("“upon”")).hasSizeGreaterThanOrEqualTo(9);
        assertThat(forMadison).filteredOn(habit -> habit.startsWith("“whilst”")).hasSizeGreaterThanOrEqualTo(4);
        assertThat(tab.texts("tr:has(mark) td:first-child"))
                .noneMatch(habit -> habit.matches(".*(representatives|senate|legislative|_).*"));
        assertThat(tab.texts("tr:has(mark)"))
                .anyMatch(row ->
                        row.startsWith("“upon”") && row.contains("3 of 14 texts") && row.contains("51 of 51 texts"));
        assertThat(tab.texts(".passage").get(0)).contains("quoted in the last paper, has subjoined");
        assertThat(tab.texts("details td:not(.code)"))
                .contains("word sequences")
                .noneMatch(cell -> cell.contains("unwrap+"));
        assertThat(tab.texts(".quotable").get(0))
                .contains(
                        "12 texts",
                        "70 known texts by 3 candidate authors",
                        "Stylopress 0.",
                        "prior probability of 0.4");
    }

    @Test
    void theVerdictsComeFirstAndSortAndFilterByTheKeyboard() throws Exception {
        open("all.html", PHONE);
        List<String> byProbability = results("all.json").stream()
                .sorted(Comparator.comparingLong(
                        result -> -Math.round(100 * result.get("probability").getAsDouble())))
                .map(result -> result.get("document").getAsString())
                .toList();

        assertThat(tab.texts("header ~ details .note"))
                .anyMatch(note -> note.startsWith("Left out of 42 of the 70 known texts"));
        assertThat(tab.texts("h2").get(0)).isEqualTo("All verdicts");
        assertThat(tab.evaluate(
                                "[...document.querySelectorAll('a[href^=\"#\"]:not([download])')].every(a => document.querySelector(a.hash))")
                        .getAsBoolean())
                .isTrue();
        tab.press(VERDICTS + "th:nth-child(3) button", Key.ENTER);
        assertThat(tab.texts(VERDICTS + "td:first-child")).isEqualTo(byProbability);
        tab.press(".filter input", Key.typing("fp6"));
        assertThat(tab.texts(VERDICTS + "tr:not([hidden]) td:first-child"))
                .containsExactlyInAnyOrder("fp62.txt", "fp63.txt");
        assertThat(tab.texts(".filter output")).containsExactly("2 of 12 rows");
    }

    @Test
    void aRefusalSaysWhyWithItsPriorAndWhatAClosedSetGives() throws Exception {
        JsonObject asRun = results("why.json").get(1);
        JsonObject closed = results("closed.json").get(1);
        open("why.html", PHONE);

        assertThat(asRun.get("author").isJsonNull()).isTrue();
        assertThat(tab.texts("h2")).filteredOn(name -> name.startsWith("storm")).containsExactly("storm-2.txt");
        assertThat(String.join(" ", tab.texts("main > p")))
                .contains(
                        "assumed to be 97%",
                        "(--closed-set), " + closed.get("author").getAsString() + " would be named, with "
                                + percent(closed).replace(">", "over "));
        assertThat(tab.texts("[data-kind=Bars] text")).contains("None of these", percent(asRun));
        assertThat(tab.texts("h3")).contains("Why nobody is named", "Habits: Plain against Chatty");
        assertThat(tab.texts("#verdicts ~ details td")).containsSequence("Plain", "0", "1");
    }

    @Test
    void hamiltonPrefersUpon() throws Exception {
        JsonObject upon = json("oppose.json").getAsJsonArray("preferred").get(0).getAsJsonObject();
        open("oppose.html", PHONE);

        assertThat(upon.get("word").getAsString()).isEqualTo("upon");
        // Cleaning leaves out a little of what a plain count has.
        assertThat(upon.getAsJsonObject("first").get("rate").getAsDouble())
                .isCloseTo(plainRateOfUpon("Hamilton"), within(0.05));
        assertThat(upon.getAsJsonObject("second").get("rate").getAsDouble())
                .isCloseTo(plainRateOfUpon("Madison"), within(0.05));
        assertThat(tab.texts(".finding strong").get(0))
                .startsWith("Hamilton prefers “upon”")
                .contains("“whilst”");
        assertThat(tab.texts("[data-kind=Bars] text")).contains("upon", "whilst");
        assertThat(tab.texts(".quotable").get(0))
                .contains("Hamilton (51 texts", "segments of 2,000 words", "Craig’s Zeta");
    }

    @Test
    void robustnessAddsItsChecksAndChangesNoVerdict() throws Exception {
        JsonObject first = json("robust.json")
                .getAsJsonObject("robustness")
                .getAsJsonArray("texts")
                .get(0)
                .getAsJsonObject();
        Map<String, Long> kinds = first.getAsJsonArray("checks").asList().stream()
                .collect(Collectors.groupingBy(
                        check -> check.getAsJsonObject().get("kind").getAsString(), Collectors.counting()));
        open("robust.html", PHONE);

        assertThat(results("robust.json")).isEqualTo(results("plain.json"));
        assertThat(json("robust.json").get("worth"))
                .isNotNull()
                .isEqualTo(json("plain.json").get("worth"));
        assertThat(kinds)
                .containsKey("members")
                .containsEntry("word-counts", 10L)
                .containsEntry("samples", 8L)
                .containsEntry("works", 9L);
        assertThat(tab.texts("main > p")).contains(first.get("summary").getAsString());
        assertThat(first.get("summary").getAsString())
                .startsWith("Ornate stays the best match")
                .contains("works left out 9 of 9");
        assertThat(tab.texts("[data-kind=Shares] text")).contains("Works left out", "9 of 9");
    }

    @Test
    void aLargeTreePrintsWholeAndTheMapNeedsNoPointer() throws Exception {
        open("tree.html", DESK);
        tab.press("[data-kind=Scatter] svg", Key.RIGHT);
        assertThat(tab.texts("[data-kind=Scatter] output")).containsExactly("leaf0x.txt");
        // The table and the map name the texts too.
        tab.evaluate(
                "document.querySelectorAll('main > :not([data-kind=Dendrogram])').forEach(part => part.hidden = true)");

        try (PDDocument printed = Loader.loadPDF(tab.print())) {
            assertThat(printed.getNumberOfPages()).isGreaterThan(1);
            assertThat(new PDFTextStripper().getText(printed))
                    .contains(IntStream.range(0, LEAVES)
                            .mapToObj(leaf -> "leaf" + leaf + "x.txt")
                            .toList());
        }
    }

    private static void open(String page, int width) throws IOException {
        tab.open(folder.resolve(page), width);
        assertThat(tab.errors()).isEmpty();
        assertThat(tab.requests()).isEmpty();
        assertThat(tab.evaluate("document.documentElement.scrollWidth").getAsInt())
                .isLessThanOrEqualTo(width);
    }

    private static double plainRateOfUpon(String author) throws Exception {
        String[] counts = Scripts.run(
                        folder.resolve("federalist/known/" + author), "cat * | grep -aoiw upon | wc -l; cat * | wc -w")
                .strip()
                .split("\\s+");
        return 1000.0 * Long.parseLong(counts[0]) / Long.parseLong(counts[1]);
    }

    private static String percent(JsonObject result) {
        long percent = Math.round(100 * result.get("probability").getAsDouble());
        return percent > 99 ? ">99%" : percent + "%";
    }

    private static JsonObject json(String file) throws IOException {
        return JsonParser.parseString(Files.readString(folder.resolve(file))).getAsJsonObject();
    }

    private static List<JsonObject> results(String file) throws IOException {
        return json(file).getAsJsonArray("results").asList().stream()
                .map(JsonElement::getAsJsonObject)
                .toList();
    }
}
