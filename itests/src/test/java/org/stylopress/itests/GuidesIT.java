package org.stylopress.itests;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.stylopress.itests.harness.Checkout;

class GuidesIT {
    private static final Pattern SNIPPET =
            Pattern.compile("^```(?:java|xml|properties)\n(.*?)^```$", Pattern.DOTALL | Pattern.MULTILINE);
    private static final Pattern LINK = Pattern.compile("]\\(([^#:)\\s]*)(?:#([^)]*))?\\)");
    private static final Pattern SOURCE = Pattern.compile(".*\\.(java|xml|bnd)");

    @ParameterizedTest
    @ValueSource(strings = {"write-a-compressor.md", "embed.md", "extend.md", "guides/java.md"})
    void everySnippetStandsInAnExample(String guide) throws IOException {
        List<String> sources = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Checkout.ROOT.resolve("examples"))) {
            for (Path file : files.filter(
                            path -> SOURCE.matcher(path.toString()).matches())
                    .toList()) {
                sources.add(unindented(Files.readString(file)));
            }
        }
        List<String> snippets = SNIPPET.matcher(
                        Files.readString(Checkout.ROOT.resolve("docs").resolve(guide)))
                .results()
                .map(match -> unindented(match.group(1)))
                .toList();

        assertThat(snippets).isNotEmpty();
        assertThat(snippets)
                .filteredOn(snippet -> sources.stream().noneMatch(source -> source.contains(snippet)))
                .as("snippets that no example has")
                .isEmpty();
    }

    @Test
    void everyLinkLeadsToAFileAndItsHeading() throws IOException {
        List<String> broken = new ArrayList<>();
        List<Path> pages =
                new ArrayList<>(List.of(Checkout.ROOT.resolve("README.md"), Checkout.ROOT.resolve("CHANGELOG.md")));
        try (Stream<Path> files = Files.walk(Checkout.ROOT.resolve("docs"))) {
            files.filter(file -> file.toString().endsWith(".md")).forEach(pages::add);
        }
        for (Path page : pages) {
            for (MatchResult link :
                    LINK.matcher(Files.readString(page)).results().toList()) {
                Path target = link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1));
                if (!Files.exists(target)
                        || (link.group(2) != null && !anchors(target).contains(link.group(2)))) {
                    broken.add(page.getFileName() + ": " + link.group());
                }
            }
        }

        assertThat(pages).hasSizeGreaterThan(20);
        assertThat(broken).isEmpty();
    }

    /** As GitHub makes them of headings. */
    private static List<String> anchors(Path page) throws IOException {
        return Files.readAllLines(page).stream()
                .filter(line -> line.startsWith("#"))
                .map(heading -> heading.toLowerCase(Locale.ROOT)
                        .replaceAll("[^\\w -]", "")
                        .strip()
                        .replace(' ', '-'))
                .toList();
    }

    private static String unindented(String code) {
        return code.lines().map(String::strip).collect(Collectors.joining("\n", "\n", "\n"));
    }
}
