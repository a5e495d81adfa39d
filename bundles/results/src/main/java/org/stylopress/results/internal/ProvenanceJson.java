package org.stylopress.results.internal;

import static org.stylopress.results.internal.JsonFields.block;
import static org.stylopress.results.internal.JsonFields.line;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.stylopress.api.Document;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Preparation;
import org.stylopress.api.Problem;
import org.stylopress.api.ShortList;
import org.stylopress.corpus.Columns;
import org.stylopress.kernels.output.Sha256;
import org.stylopress.results.Location;

/** What a JSON result records of its making. Texts are hashed only as it is written. */
record ProvenanceJson(Location location, List<Problem> problems, Options options, List<Object> services) {
    JsonFields addTo(JsonFields json, Method method, List<PluginInfo> plugins) {
        return addTo(json, method, plugins, inputs());
    }

    JsonFields addTo(JsonFields json, Method method, List<PluginInfo> plugins, Stream<JsonFields> inputs) {
        json.put("method", method(method)).put("options", settings()).put("plugins", PluginOutput.json(plugins));
        return json.put("bundles", bundles(services)).put("location", paths()).put("inputs", inputs);
    }

    static Stream<JsonFields> bundles(List<Object> services) {
        return services.stream()
                .map(service -> FrameworkUtil.getBundle(service.getClass()))
                .filter(Objects::nonNull)
                .distinct()
                .sorted(Comparator.comparing(Bundle::getSymbolicName))
                .map(bundle -> line("bundle", bundle.getSymbolicName()).put("version", bundle.getVersion()));
    }

    private JsonFields paths() {
        JsonFields json = line("corpus", location.corpus()).put("known", location.known());
        json.put("unknown", location.unknown()).put("reference", location.reference());
        json.put("encoding", location.encoding());
        Columns columns = location.columns();
        JsonFields names = line("author", columns.author()).put("text", columns.text());
        names.put("path", columns.path()).put("id", columns.id()).put("true_author", columns.trueAuthor());
        return columns.equals(Columns.USUAL) ? json : json.put("columns", names);
    }

    private Stream<JsonFields> inputs() {
        // All the problems of a corpus share their reference texts.
        List<Document> reference =
                problems.isEmpty() ? List.of() : problems.get(0).reference();
        return Stream.concat(
                problems.stream().flatMap(ProvenanceJson::inputs), texts(reference, "reference", null, null));
    }

    private static Stream<JsonFields> inputs(Problem problem) {
        Stream<JsonFields> known = problem.candidates().stream()
                .flatMap(author -> texts(author.known(), "known", problem.name(), author.name()));
        return Stream.concat(known, texts(problem.unknown(), "unknown", problem.name(), null));
    }

    static Stream<JsonFields> texts(
            List<Document> texts, String role, @Nullable String problem, @Nullable String author) {
        return texts.stream().map(text -> {
            JsonFields json = line("problem", problem).put("role", role).put("author", author);
            return json.put("name", text.name()).put("sha256", Sha256.hex(text.text()));
        });
    }

    private static JsonFields method(Method method) {
        Preparation cleaning = method.preparation();
        ShortList list = method.shortList();
        JsonFields preparation = line("cleaners", cleaning.cleaners()).put("recurring", cleaning.recurring());
        return block("name", method.name())
                .put("preparation", preparation.put("order", cleaning.order().label()))
                .put("guards", method.guards())
                .put(
                        "members",
                        method.members().stream()
                                .map(one -> line("member", one)
                                        .put("weight", one.weight())
                                        .putIfPresent("label", one.label())))
                .put("correction", method.correction())
                .put("vote", method.vote())
                .put("refusal", method.refusal())
                .put("joint", method.joint())
                .putIfPresent("tuner", method.tuner())
                .putIfPresent(
                        "short-list",
                        list.equals(ShortList.NONE)
                                ? null
                                : line("costly", list.costly()).put("finalists", list.finalists()));
    }

    /** Only the options that bear on the verdicts, so that the output is the same at any thread count. */
    private JsonFields settings() {
        JsonFields json = line("closed-set", options.closedSet()).put("joint", options.joint());
        json.put("seed", options.seed()).putIfPresent("top", options.top() < Integer.MAX_VALUE ? options.top() : null);
        options.outsiderPrior().ifPresent(prior -> json.put("outsider-prior", prior));
        return json;
    }
}
