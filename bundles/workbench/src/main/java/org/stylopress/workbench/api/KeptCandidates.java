package org.stylopress.workbench.api;

import jakarta.servlet.http.HttpServletResponse;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.InputException;
import org.stylopress.api.KeptProfiles;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.Methods;
import org.stylopress.api.Options;
import org.stylopress.corpus.Columns;
import org.stylopress.kernels.io.Json;
import org.stylopress.results.Content;
import org.stylopress.results.Location;
import org.stylopress.results.Outputs;
import org.stylopress.results.Provenance;
import org.stylopress.workbench.http.HttpFailure;
import org.stylopress.workbench.question.Keys;
import org.stylopress.workbench.question.Questions;
import org.stylopress.workbench.question.Setting;
import org.stylopress.workbench.texts.Case;
import org.stylopress.workbench.texts.CaseText;

/** The sets of candidates that clients have had learnt, for many later queries. */
final class KeptCandidates implements AutoCloseable {
    /** Each holds its profiles in memory until it is deleted. */
    static final int MOST_SETS = 32;

    /** What a client is told of a set. */
    record Summary(String id, List<String> authors, String method) {}

    private record Kept(Summary summary, KeptProfiles profiles, Options options, List<String> warnings) {}

    private final Attributor attributor;
    private final Outputs outputs;
    private final Map<String, Kept> sets = new ConcurrentHashMap<>();
    private final Semaphore room = new Semaphore(MOST_SETS);

    KeptCandidates(Attributor attributor, Outputs outputs) {
        this.attributor = attributor;
        this.outputs = outputs;
    }

    Summary learn(Case known, Json settings) {
        Keys.requireAmong(
                settings, Questions.LEARNING.stream().map(Setting::name).toList());
        Method method = method(settings);
        Options options = options(settings);
        if (!room.tryAcquire()) {
            throw new HttpFailure(
                    HttpServletResponse.SC_CONFLICT,
                    "The limit is " + MOST_SETS + " sets of candidates. Delete one first.");
        }
        try {
            KeptProfiles profiles =
                    attributor.learn(known.corpus().problems().get(0).candidates(), method, options);
            Summary summary = new Summary(UUID.randomUUID().toString(), known.authors(), method.name());
            sets.put(summary.id(), new Kept(summary, profiles, options, known.warnings()));
            return summary;
        } catch (RuntimeException | Error failure) {
            room.release();
            throw failure;
        }
    }

    /** The result lists only the unknown texts as its inputs, so that a query costs the same however much was learnt. */
    Content attribute(String id, List<CaseText> unknown) {
        Kept kept = find(id);
        if (unknown.isEmpty()) {
            throw new InputException("A query needs at least one unknown text.");
        }
        Attribution result = kept.profiles()
                .attribute(unknown.stream().map(CaseText::document).toList());
        Location location = new Location("@" + id, null, List.of(), List.of(), null, Columns.USUAL);
        return outputs.of(result, new Provenance(location, new Case(unknown, kept.warnings()).corpus(), kept.options()))
                .json();
    }

    List<Summary> list() {
        return sets.values().stream()
                .map(Kept::summary)
                .sorted(Comparator.comparing(Summary::id))
                .toList();
    }

    void delete(String id) {
        Kept kept = find(id);
        if (sets.remove(id, kept)) {
            kept.profiles().close();
            room.release();
        }
    }

    @Override
    public void close() {
        sets.values().forEach(kept -> kept.profiles().close());
    }

    private Kept find(String id) {
        Kept kept = sets.get(id);
        if (kept == null) {
            throw HttpFailure.notFound("There are no candidates with the id " + id + ". Learn them again.");
        }
        return kept;
    }

    private Method method(Json settings) {
        Methods methods = attributor.methods();
        List<Member> members = settings.find("member").map(Json::items).orElse(List.of()).stream()
                .map(spec -> Member.parse(spec.text()))
                .toList();
        Json name = settings.find("method").orElse(null);
        if (name == null) {
            return members.isEmpty() ? attributor.defaultMethod() : methods.of(members);
        }
        // Any other name would be taken for a path.
        if (!members.isEmpty() || !methods.builtInNames().contains(name.text())) {
            throw name.wrong("must stand without members, and be one of " + String.join(", ", methods.builtInNames()));
        }
        return methods.load(name.text());
    }

    private Options options(Json settings) {
        Options usual = attributor.defaultOptions();
        return new Options(
                settings.find("closed-set").filter(Json::isTrue).isPresent(),
                settings.find("joint").filter(Json::isTrue).isPresent(),
                settings.find("outsider-prior").stream()
                        .mapToDouble(Json::number)
                        .findAny(),
                usual.threads(),
                usual.memoryBytes(),
                settings.find("seed").map(seed -> (long) seed.number()).orElse(usual.seed()),
                settings.find("top").map(top -> (int) top.number()).orElse(usual.top()));
    }
}
