package org.stylopress.spark;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.api.java.JavaRDD;
import org.apache.spark.broadcast.Broadcast;
import org.stylopress.api.Attribution;
import org.stylopress.api.Document;
import org.stylopress.api.Problem;
import org.stylopress.api.Progress;
import org.stylopress.api.blocks.BlockScores;
import org.stylopress.api.blocks.CandidateBlock;
import org.stylopress.api.blocks.Verdicts;
import scala.Tuple2;

/** What the executors do for {@code attribute}. */
final class ExecutorSteps {
    /** So many scores, of all blocks together, are judged in one task. */
    private static final long SCORES_AT_ONCE = 4_000_000;

    private ExecutorSteps() {}

    /**
     * A task for each block and, if there are several, a shuffle that brings each text's scores together.
     *
     * @param forFinals all the blocks, if the method has a final round
     */
    static JavaRDD<Reply<Verdicts>> judge(
            TaskSetup setup,
            JavaRDD<Broadcast<CandidateBlock>> blocks,
            List<Broadcast<CandidateBlock>> forFinals,
            Broadcast<List<Document>> slice,
            long scores) {
        if (blocks.getNumPartitions() == 1) {
            return blocks.map(block ->
                    judge(setup, List.of(examine(setup, block.value(), slice.value())), List.of(), slice.value()));
        }
        int parts = (int) (1 + scores / SCORES_AT_ONCE);
        return blocks.flatMapToPair(block -> split(examine(setup, block.value(), slice.value()), parts))
                // An Integer is its own hash, so the parts stay in order.
                .groupByKey(parts)
                .map(part -> judge(setup, part._2(), forFinals, part(slice.value(), part._1(), parts)));
    }

    /** The joint round needs all of a problem's texts, so it is one task. */
    static JavaRDD<Reply<Verdicts>> judgeJointly(TaskSetup setup, JavaRDD<Broadcast<Problem>> problem) {
        return problem.map(shared -> judgeJointly(setup, List.of(shared.value())));
    }

    private static Reply<Verdicts> judgeJointly(TaskSetup setup, List<Problem> alone) {
        return setup.run((engine, share) -> {
            Attribution result = engine.attributor().attribute(alone, setup.method(), share, Progress.NONE);
            List<String> ofProblem = new ArrayList<>(result.warnings());
            engine.blocks()
                    .sumUp(alone, List.of(List.of()), setup.method(), share)
                    .warnings()
                    .forEach(ofProblem::remove);
            return new Verdicts(result.verdicts(), ofProblem);
        });
    }

    private static Reply<BlockScores> examine(TaskSetup setup, CandidateBlock block, List<Document> texts) {
        return setup.run((engine, share) -> engine.blocks().examine(block, texts, setup.method(), share));
    }

    private static Reply<Verdicts> judge(
            TaskSetup setup,
            Iterable<Reply<BlockScores>> replies,
            List<Broadcast<CandidateBlock>> blocks,
            List<Document> texts) {
        // Fetched out here, where Spark's own classes are in reach.
        List<CandidateBlock> fetched = blocks.stream().map(Broadcast::value).toList();
        return setup.run((engine, share) -> {
            List<BlockScores> scores = new ArrayList<>();
            replies.forEach(reply -> scores.add(reply.get()));
            return engine.blocks().rule(scores, fetched, texts, setup.method(), share);
        });
    }

    private static Iterator<Tuple2<Integer, Reply<BlockScores>>> split(Reply<BlockScores> reply, int parts) {
        return IntStream.range(0, parts)
                .mapToObj(part -> new Tuple2<>(part, Reply.of(() -> part(reply.get(), part, parts))))
                .iterator();
    }

    private static <T> List<T> part(List<T> all, long part, int parts) {
        return all.subList((int) (all.size() * part / parts), (int) (all.size() * (part + 1) / parts));
    }

    private static BlockScores part(BlockScores scores, int part, int parts) {
        return new BlockScores(
                scores.problem(),
                scores.authors(),
                part(scores.documents(), part, parts),
                part(scores.texts(), part, parts),
                scores.warnings(),
                scores.selfTest());
    }
}
