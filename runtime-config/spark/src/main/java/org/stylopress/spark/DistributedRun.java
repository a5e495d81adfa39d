package org.stylopress.spark;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.stylopress.api.Attribution;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Problem;
import org.stylopress.api.Progress;
import org.stylopress.api.VerdictSink;
import org.stylopress.api.blocks.BlockAttributor;
import org.stylopress.api.blocks.CandidateBlock;
import org.stylopress.api.blocks.Verdicts;

/** One run of {@code attribute} on the cluster: a job for each slice of each problem's unknown texts. */
final class DistributedRun {
    private final BlockAttributor blocks;
    private final Cluster cluster;
    private final Method method;
    private final Options options;
    private final List<Problem> problems;
    private final TaskSetup setup;
    private final int members;

    /** The blocks of the problem whose slices are being sent out. */
    private List<Broadcast<CandidateBlock>> shared = List.of();

    /** Some of the texts of the problem of this number. */
    private record Slice(int problem, List<CandidateBlock> blocks, List<Document> texts, boolean first, boolean last) {}

    DistributedRun(BlockAttributor blocks, Cluster cluster, List<Problem> problems, Method method, Options options) {
        this.blocks = blocks;
        this.cluster = cluster;
        this.problems = problems;
        this.method = method;
        this.options = options;
        setup = cluster.setup(method, options);
        members = methodAsRun().members().size();
    }

    Attribution attribute(Progress progress, VerdictSink sink) {
        List<Slice> slices = slices();
        long total =
                problems.stream().mapToLong(problem -> problem.unknown().size()).sum();
        AtomicLong done = new AtomicLong();
        List<List<String>> warnings = new ArrayList<>(Collections.nCopies(problems.size(), List.of()));
        sink.begin(methodAsRun());
        cluster.runInOrder(new Mapped<>(
                slices.iterator(),
                slice -> job(slice, reply -> {
                    Verdicts verdicts = reply.get();
                    verdicts.verdicts().forEach(sink::accept);
                    warnings.set(slice.problem(), verdicts.warnings());
                    progress.advanced(done.addAndGet(verdicts.verdicts().size()), total);
                })));
        return blocks.sumUp(problems, warnings, method, options);
    }

    private Method methodAsRun() {
        return blocks.sumUp(List.of(), List.of(), method, options).method();
    }

    /** Splitting checks the problems, so all are split before any is scored. */
    private List<Slice> slices() {
        List<List<CandidateBlock>> splits = problems.stream()
                .map(problem -> blocks.draw(problem, method, options))
                .toList();
        int wanted = cluster.cores()
                / Math.max(1, splits.stream().mapToInt(List::size).sum());
        List<Slice> slices = new ArrayList<>();
        for (int number = 0; number < problems.size(); number++) {
            List<List<Document>> cut =
                    cut(problems.get(number), splits.get(number).get(0), wanted);
            for (int i = 0; i < cut.size(); i++) {
                slices.add(new Slice(number, splits.get(number), cut.get(i), i == 0, i == cut.size() - 1));
            }
        }
        return slices;
    }

    private List<List<Document>> cut(Problem problem, CandidateBlock typical, int wanted) {
        if (options.joint()) {
            return List.of(problem.unknown());
        }
        long known = Candidate.totalLength(typical.candidates());
        long ranks = Math.min(options.top(), problem.candidates().size());
        return Slices.of(
                problem.unknown(),
                known,
                members * Math.max(ranks, typical.candidates().size()),
                wanted);
    }

    private Cluster.Job<Verdicts> job(Slice slice, Consumer<Reply<Verdicts>> receiver) {
        Problem problem = problems.get(slice.problem());
        if (options.joint()) {
            Broadcast<Problem> whole = cluster.share(problem);
            JavaRDD<Reply<Verdicts>> verdicts = ExecutorSteps.judgeJointly(setup, cluster.tasks(List.of(whole)));
            return new Cluster.Job<>(problem.name(), 1, verdicts, List.of(whole), receiver);
        }
        if (slice.first()) {
            shared = slice.blocks().stream().map(cluster::share).toList();
        }
        Broadcast<List<Document>> texts = cluster.share(List.copyOf(slice.texts()));
        List<Broadcast<?>> spent = new ArrayList<>(slice.last() ? shared : List.of());
        spent.add(texts);
        long scores = (long) slice.texts().size() * problem.candidates().size() * members;
        return new Cluster.Job<>(
                slice.texts().size() + " texts of " + problem.name(),
                shared.size(),
                ExecutorSteps.judge(
                        setup,
                        cluster.tasks(shared),
                        method.shortList().finalists() > 0 ? shared : List.of(),
                        texts,
                        scores),
                spent,
                receiver);
    }
}
