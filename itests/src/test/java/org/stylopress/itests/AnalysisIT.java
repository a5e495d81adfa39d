package org.stylopress.itests;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.stylopress.api.Candidate;
import org.stylopress.itests.harness.Checkout;
import org.stylopress.itests.harness.Command;
import org.stylopress.itests.harness.Examples;
import org.stylopress.itests.harness.Launches;
import org.stylopress.itests.harness.Nonsense;

/** {@code rolling} and {@code cluster} through the launcher. */
class AnalysisIT {
    private static final int PART = 3000;
    private static final Pattern WORD = Pattern.compile("\\S*\\p{Alnum}\\S*\\s+");

    @TempDir
    Path root;

    @Test
    void rollingGivesASplicedTextBackToItsAuthors() throws Exception {
        Path novels = Checkout.corpus("british-fiction");
        Path known = Files.createDirectory(root.resolve("known"));
        for (String name : List.of("Austen_Pride.txt", "Eliot_Adam.txt")) {
            Files.copy(novels.resolve("primary_set").resolve(name), known.resolve(name));
        }
        List<String> unseen = List.of("Austen_Sense.txt", "Eliot_Mill.txt");
        StringBuilder spliced = new StringBuilder();
        for (int part = 0; part < 6; part++) {
            WORD.matcher(Files.readString(novels.resolve("secondary_set").resolve(unseen.get(part % 2))))
                    .results()
                    .skip(15_000 * (part + 1))
                    .limit(PART)
                    .forEach(word -> spliced.append(word.group()));
        }
        Path text = Files.writeString(root.resolve("spliced.txt"), spliced);

        JsonObject rolled = Launches.json("rolling", "--known", known, "--unknown", text)
                .getAsJsonArray("texts")
                .get(0)
                .getAsJsonObject();

        int right = 0;
        for (JsonElement element : rolled.getAsJsonArray("segments")) {
            JsonObject segment = element.getAsJsonObject();
            String author = segment.get("author").isJsonNull()
                    ? "nobody"
                    : segment.get("author").getAsString();
            for (int word = segment.get("first-word").getAsInt();
                    word <= segment.get("last-word").getAsInt();
                    word++) {
                right += unseen.get((word - 1) / PART % 2).startsWith(author) ? 1 : 0;
            }
        }
        // Cleaning takes out a few marks of the edition.
        assertThat(rolled.get("words").getAsInt()).isBetween(6 * PART - 50, 6 * PART);
        assertThat(rolled.getAsJsonArray("windows")).hasSize(69);
        assertThat(right / (6.0 * PART)).isGreaterThanOrEqualTo(0.9);
    }

    @Test
    void novelsLieNearestToTheirAuthorsOthers() throws Exception {
        int own = 0;
        for (JsonElement element :
                Launches.json("cluster", Checkout.corpus("british-fiction")).getAsJsonArray("texts")) {
            JsonObject text = element.getAsJsonObject();
            String author = text.get("name").getAsString().split("_", -1)[0];
            own += text.get("nearest").getAsString().startsWith(author + "_") ? 1 : 0;
        }
        assertThat(own).isGreaterThanOrEqualTo(23);
    }

    @Test
    void aParsedCorpusGivesThePlainVerdictsAndItsSyntaxToThoseWhoAsk() throws Exception {
        // Some words have their voice's own tag, and in all unknown texts Ornate's.
        Map<String, String> tags = Map.of("Chatty", "INTJ", "Ornate", "ADJ", "Plain", "NOUN", "unknown", "ADJ");
        try (Stream<Path> files = Files.walk(Examples.VOICES)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".txt")).toList()) {
                String tag = tags.get(file.getParent().getFileName().toString());
                Path parsed = root.resolve("voices")
                        .resolve(Examples.VOICES.relativize(file).toString().replace(".txt", ".conllu"));
                Files.createDirectories(parsed.getParent());
                Files.write(
                        parsed,
                        Pattern.compile("(\\S+)(\\s*)")
                                .matcher(Files.readString(file))
                                .results()
                                .map(word -> String.join(
                                                "\t",
                                                "1",
                                                word.group(1),
                                                "_",
                                                word.group(1).length() % 3 == 0 ? tag : "X",
                                                "_",
                                                "_",
                                                "0",
                                                "root",
                                                "_",
                                                "SpacesAfter="
                                                        + word.group(2)
                                                                .replace(" ", "\\s")
                                                                .replace("\n", "\\n"))
                                        + "\n")
                                .toList());
            }
        }

        assertThat(Launches.json("attribute", root.resolve("voices"))
                        .get("results")
                        .toString()
                        .replace(".conllu", ".txt"))
                .isEqualTo(Launches.json("attribute", Examples.VOICES)
                        .get("results")
                        .toString());
        Command.Result byTags = Launches.run(
                "attribute",
                root.resolve("voices"),
                "--member",
                "tags+ppm(unit=token):cross-entropy",
                "--closed-set",
                "--report",
                root.resolve("tags.html"));
        assertThat(byTags.out()).as(byTags.err()).containsPattern("storm-2.conllu +Ornate");
        assertThat(root.resolve("tags.html")).isNotEmptyFile();
    }

    @Test
    void exportsKeepOddNamesAsText() throws Exception {
        List<Candidate> authors = Nonsense.problem(300).candidates();
        Path texts = Files.createDirectory(root.resolve("texts"));
        Files.writeString(texts.resolve("=a.txt"), authors.get(0).known().get(0).text());
        Files.writeString(texts.resolve("b.txt"), authors.get(1).known().get(0).text());
        Files.writeString(
                texts.resolve("it's (c).txt"), authors.get(0).known().get(1).text());
        Path out = root.resolve("out");

        Command.Result result = Launches.run("cluster", texts, "--member", "deflate:ncd", "-o", out);

        assertThat(result.code()).as(result.err()).isZero();
        assertThat(Files.readString(out.resolve("tree.nwk")).replaceAll(":[\\d.]+", ""))
                .isEqualTo("(('=a.txt','it''s (c).txt'),'b.txt');\n");
        assertThat(Files.readAllLines(out.resolve("distances.csv")))
                .hasSize(4)
                .startsWith("text,'=a.txt,b.txt,it's (c).txt");
    }
}
