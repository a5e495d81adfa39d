package org.stylopress.results.internal;

import static org.stylopress.results.internal.JsonFields.line;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Attribution;
import org.stylopress.api.Omission;
import org.stylopress.api.Verdict;
import org.stylopress.corpus.Truth;
import org.stylopress.evaluation.Answer;
import org.stylopress.results.Content;

/** A run's whole result as JSON. The verdicts come first, so that none has to be kept. */
final class VerdictJson implements VerdictPrinter {
    static final int FORMAT = 1;

    private final Writer out;
    private final JsonWriter json;
    private final ProvenanceJson provenance;
    private final List<String> corpusWarnings;
    private final MemberOutput members;

    /** Rankings are cut to the length that the provenance records. */
    VerdictJson(Writer out, ProvenanceJson provenance, List<String> corpusWarnings, MemberOutput members)
            throws IOException {
        this.members = members;
        this.out = out;
        this.provenance = provenance;
        this.corpusWarnings = corpusWarnings;
        json = new JsonWriter(out);
        json.setIndent("  ");
        json.beginObject().name("format").value(FORMAT).name("results").beginArray();
    }

    @Override
    public void accept(Verdict verdict) {
        JsonFields names = line("problem", verdict.problem()).put("document", verdict.document());
        JsonFields.write(addAnswer(names, verdict.withTop(provenance.options().top())), json);
    }

    @Override
    public void finish(Attribution result) throws IOException {
        finish(result, new JsonFields());
    }

    /** With more fields after the verdicts. */
    void finish(Attribution result, JsonFields more) throws IOException {
        JsonFields rest = members.addTo(more.putWarnings(corpusWarnings, result.warnings()), result.method());
        provenance.addTo(rest, result.method(), result.plugins()).writeInto(json.endArray());
        json.endObject();
        out.write('\n');
    }

    /** All of a verdict but the names of its text. */
    static JsonFields addAnswer(JsonFields json, Verdict verdict) {
        return json.put("outcome", verdict.outcome().label())
                .put("author", verdict.author())
                .putIfPresent("probability", verdict.probability())
                .put("ranking", verdict.ranking().stream().map(VerdictJson::rank))
                .put("votes", verdict.votes().stream().map(Verdict.Vote::author))
                .put("flags", verdict.flags().stream().map(VerdictJson::flag))
                .put("omitted", verdict.omissions().stream().map(VerdictJson::omission))
                .putIfPresent("self-test", selfTest(verdict.selfTest()));
    }

    private static @Nullable JsonFields selfTest(Verdict.@Nullable SelfTest test) {
        return test == null
                ? null
                : line("passages", test.passages())
                        .put("right", test.right())
                        .put("outsiders", test.outsiders())
                        .put("named", test.named());
    }

    private static JsonFields rank(Verdict.Rank rank) {
        return line("author", rank.author()).put("score", rank.score()).putIfPresent("probability", rank.probability());
    }

    private static JsonFields flag(Verdict.Flag flag) {
        return line("code", flag.code()).put("message", flag.message());
    }

    static JsonFields omission(Omission omission) {
        JsonFields json = line("kind", omission.kind()).put("places", omission.places());
        return json.put("characters", omission.characters()).put("example", omission.example());
    }

    /** PAN's answer files, one for each problem. */
    static Map<String, Content> panAnswers(List<Verdict> verdicts) {
        Map<String, Content> files = new HashMap<>();
        verdicts.stream()
                .collect(Collectors.groupingBy(verdict -> Answer.fileName(verdict.problem())))
                .forEach((file, own) ->
                        files.put(file, out -> JsonFields.print(own.stream().map(VerdictJson::panAnswer), "  ", out)));
        return files;
    }

    private static JsonFields panAnswer(Verdict verdict) {
        String author = Objects.requireNonNullElse(verdict.author(), Truth.OUTSIDER);
        return line("unknown-text", verdict.document()).put("predicted-author", author);
    }
}
