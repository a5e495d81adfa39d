package org.stylopress.results.internal;

import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.stylopress.api.Method;
import org.stylopress.api.Verdict;
import org.stylopress.api.VerdictSink;
import org.stylopress.kernels.table.TextTable;

/** What each member was worth in a run. It hears the verdicts, and keeps each problem's self-test. */
final class MemberOutput implements VerdictSink {
    private final boolean wanted;
    private final Map<String, Verdict.SelfTest> byProblem = new LinkedHashMap<>();
    private List<Duration> times = List.of();

    /** @param wanted whether the user asked. Times differ from run to run, so they are shown only then. */
    MemberOutput(boolean wanted) {
        this.wanted = wanted;
    }

    boolean isWanted() {
        return wanted;
    }

    @Override
    public void accept(Verdict verdict) {
        Verdict.SelfTest test = verdict.selfTest();
        if (test != null) {
            byProblem.putIfAbsent(verdict.problem(), test);
        }
    }

    @Override
    public void timed(List<Duration> byMember) {
        times = wanted ? byMember : List.of();
    }

    /** A row for each member, over all problems. */
    void writeTable(Method method, Writer out) throws IOException {
        List<Verdict.Worth> found = byProblem.values().stream()
                .reduce(Verdict.SelfTest::plus)
                .map(Verdict.SelfTest::members)
                .orElse(List.of());
        List<String> labels = method.labels();
        TextTable table = new TextTable("Mark", "Member", "Right", "Among", "Weight", "Seconds");
        for (int i = 0; i < labels.size(); i++) {
            Verdict.Worth worth = found.isEmpty()
                    ? new Verdict.Worth(0, 0, method.members().get(i).weight(), false)
                    : found.get(i);
            table.add(
                    Integer.toString(i + 1),
                    labels.get(i),
                    worth.tried() == 0 ? "" : worth.right() + " of " + worth.tried(),
                    worth.shortListed() ? "the best " + method.shortList().costly() : "",
                    worth.weight() == 0 ? "0" : String.format(Locale.ROOT, "%.3f", worth.weight()),
                    times.isEmpty() ? "" : String.format(Locale.ROOT, "%.2f", seconds(i)));
        }
        table.write(out);
        if (!found.isEmpty()) {
            out.write("Right: on held-out known passages. Weight: in this case"
                    + (byProblem.size() > 1 ? ", as a mean over its problems" : "")
                    + ". Seconds: shared by the members of one model.\n");
        }
    }

    JsonFields addTo(JsonFields json, Method method) {
        List<String> labels = method.labels();
        List<JsonFields> rows = new ArrayList<>();
        byProblem.forEach((problem, test) -> {
            for (int i = 0; i < labels.size(); i++) {
                Verdict.Worth worth = test.members().get(i);
                rows.add(JsonFields.line("problem", problem)
                        .put("member", labels.get(i))
                        .put("tried", worth.tried())
                        .put("right", worth.right())
                        .put("weight", worth.weight())
                        .put("short-listed", worth.shortListed()));
            }
        });
        return json.putIfPresent("worth", rows.isEmpty() ? null : rows)
                .putIfPresent(
                        "seconds",
                        times.isEmpty()
                                ? null
                                : IntStream.range(0, times.size()).mapToObj(this::seconds));
    }

    private double seconds(int member) {
        return times.get(member).toMillis() / 1000.0;
    }
}
