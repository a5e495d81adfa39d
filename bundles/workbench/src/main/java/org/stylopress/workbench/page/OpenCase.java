package org.stylopress.workbench.page;

import java.util.List;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import org.stylopress.kernels.io.Json;
import org.stylopress.workbench.http.HttpFailure;
import org.stylopress.workbench.question.Answers;
import org.stylopress.workbench.texts.Case;

/** The one case that is open, and the runs on it. The server holds them, so a page that is reloaded loses nothing. */
final class OpenCase {
    /** Each holds a report in memory. */
    private static final int MOST_RUNS = 30;

    /** The case after so many changes. */
    record Revision(int version, Case texts) {}

    record State(int caseVersion, List<Run.View> runs) {}

    private final Answers answers;
    private final TreeMap<Integer, Run> runs = new TreeMap<>();
    private Revision current = new Revision(0, Case.EMPTY);
    private int lastRun;

    OpenCase(Answers answers) {
        this.answers = answers;
    }

    synchronized Revision current() {
        return current;
    }

    synchronized State state() {
        return new State(
                current.version(), runs.values().stream().map(Run::view).toList());
    }

    /** Returns how many texts the case has gained. */
    synchronized int change(UnaryOperator<Case> change) {
        Case before = current.texts();
        Case after = change.apply(before);
        // A case that no question could take, such as one with an author of empty texts, is refused here.
        after.corpus();
        if (!after.equals(before)) {
            current = new Revision(current.version() + 1, after);
        }
        return after.texts().size() - before.texts().size();
    }

    synchronized void clear() {
        runs.values().forEach(Run::cancel);
        runs.clear();
        change(texts -> Case.EMPTY);
    }

    /** A request that follows up an earlier run, which it names as {@code of}, gets that run's texts. */
    synchronized Run.View start(Json request) {
        Revision revision = request.find("of")
                .map(earlier -> run(earlier.scalar()).revision())
                .orElse(current);
        Run run = new Run(++lastRun, request, revision, answers);
        runs.put(lastRun, run);
        if (runs.size() > MOST_RUNS) {
            runs.pollFirstEntry().getValue().cancel();
        }
        run.start();
        return run.view();
    }

    synchronized Run run(String id) {
        Run run = id.matches("\\d{1,9}") ? runs.get(Integer.valueOf(id)) : null;
        if (run == null) {
            throw HttpFailure.notFound("There is no run " + id + " any more.");
        }
        return run;
    }
}
