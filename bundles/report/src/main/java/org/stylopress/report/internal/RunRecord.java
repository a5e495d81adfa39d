package org.stylopress.report.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stylopress.api.Document;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Preparation;
import org.stylopress.api.Spec;
import org.stylopress.kernels.output.Sha256;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Page;

/** The parts that every page has: the warnings at its top, and at its end what is needed to repeat the run. */
final class RunRecord {
    private static final int MOST_WARNINGS = 12;
    // How Omission.summary words it.
    private static final String CLEANING = ", as not their authors' words: ";

    private RunRecord() {}

    static List<String> all(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }

    /** The first few. The page then ends with {@link #add}, which lists them all. Routine cleaning is folded, lest it bury the others. */
    static void warn(Page page, List<String> warnings) {
        Map<Boolean, List<String>> routine =
                warnings.stream().collect(Collectors.partitioningBy(warning -> warning.contains(CLEANING)));
        List<String> cautions = Objects.requireNonNull(routine.get(false));
        List<String> cleaning = Objects.requireNonNull(routine.get(true));
        if (!cautions.isEmpty()) {
            page.add(new Block.Warnings(firstFew(cautions, warnings.size())));
        }
        if (!cleaning.isEmpty()) {
            page.add(new Block.Fold(
                    "Cleaning left out some text",
                    false,
                    firstFew(cleaning, warnings.size()).stream()
                            .<Block>map(Block.Note::new)
                            .toList()));
        }
    }

    private static List<String> firstFew(List<String> some, int all) {
        return some.size() <= MOST_WARNINGS
                ? some
                : all(
                        some.subList(0, MOST_WARNINGS),
                        List.of("The record at the end has all " + Numbers.count(all, "warning") + "."));
    }

    static void add(Page page, List<List<Cell>> settings, List<PluginInfo> plugins, List<String> warnings) {
        page.add(
                new Block.Section("Record of the run", "record"),
                new Block.Fold("Settings", false, List.of(new Block.Table(List.of("Setting", "Value"), settings))));
        if (!plugins.isEmpty()) {
            Map<String, List<PluginInfo>> bundles = plugins.stream()
                    .collect(Collectors.groupingBy(PluginInfo::bundle, TreeMap::new, Collectors.toList()));
            page.add(new Block.Fold(
                    "Software",
                    false,
                    List.of(new Block.Table(
                            List.of("Bundle and SHA-256", "Plug-ins as they ran"),
                            bundles.values().stream().map(RunRecord::bundle).toList()))));
        }
        if (warnings.size() > MOST_WARNINGS) {
            page.add(new Block.Fold("All warnings", false, List.of(new Block.Warnings(warnings))));
        }
    }

    private static List<Cell> bundle(List<PluginInfo> plugins) {
        PluginInfo any = plugins.get(0);
        return List.of(
                Cell.code(any.bundle() + " " + any.version() + " " + any.sha256()),
                Cell.code(plugins.stream()
                        .map(plugin -> new Spec(plugin.name(), plugin.parameters()).toString())
                        .collect(Collectors.joining(" "))));
    }

    static List<Cell> setting(String name, String value) {
        return List.of(Cell.of(name), Cell.code(value));
    }

    static List<Cell> cleaning(Preparation preparation) {
        return setting("Cleaning", preparation.kinds().isEmpty() ? "none" : String.join(", ", preparation.kinds()));
    }

    static List<List<Cell>> settings(List<Document> texts, Method method, Options options) {
        List<List<Cell>> rows = new ArrayList<>(settings(texts));
        rows.add(setting("Method", method.name()));
        rows.add(cleaning(method.preparation()));
        method.members()
                .forEach(member -> rows.add(setting(
                        member.label() == null ? "Member" : "Member: " + member.label(),
                        member.weight() + " × " + member)));
        rows.add(setting("Correction", method.correction().toString()));
        rows.add(setting(
                "Guards",
                method.guards().isEmpty()
                        ? "none"
                        : method.guards().stream().map(Spec::toString).collect(Collectors.joining(", "))));
        rows.add(setting("Tuner", Objects.toString(method.tuner(), "none")));
        rows.add(setting(
                "Short lists",
                "costly " + method.shortList().costly() + ", finalists "
                        + method.shortList().finalists()));
        rows.add(setting("Vote", method.vote().toString()));
        rows.add(setting("Refusal", method.refusal().toString()));
        rows.add(setting(
                "Options",
                (options.closedSet() ? "closed set" : "open set") + (options.joint() ? ", joint" : "")
                        + (options.outsiderPrior().isPresent()
                                ? ", outsider prior " + options.outsiderPrior().getAsDouble()
                                : "")
                        + ", seed " + options.seed()));
        return rows;
    }

    /** One fingerprint stands for all the texts, whatever their names and order. */
    static List<List<Cell>> settings(List<Document> texts) {
        long characters = Document.totalLength(texts);
        String hashes = texts.stream()
                .map(text -> Sha256.hex(text.text()) + "\n")
                .sorted()
                .collect(Collectors.joining());
        return List.of(
                setting("Texts", Numbers.whole(texts.size()) + ", with " + Numbers.count(characters, "character")),
                setting("Fingerprint", Sha256.hex(hashes)));
    }
}
