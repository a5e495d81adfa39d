package org.stylopress.orchestrator.scoring;

import java.time.Duration;
import java.util.List;
import java.util.function.IntPredicate;
import org.stylopress.api.plugin.Background;
import org.stylopress.api.plugin.HeldOut;
import org.stylopress.api.plugin.Sampling;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.work.Workers;

/** A model on one view of the texts. It is learnt once and gives one or more outputs, each a distance per candidate. */
sealed interface MemberModel permits CompressorModel, ScorerModel {
    int view();

    default boolean usesReference() {
        return false;
    }

    /** Whether the distance to one candidate is the same whoever the others are. */
    default boolean scoresEachAlone() {
        return false;
    }

    Cost cost();

    /** How long its compressor or scorer has worked. */
    Duration time();

    /**
     * Learns each candidate's known passages, already in this source's view.
     *
     * @param outputs the numbers of those that are wanted, which the result gives in this order
     */
    Learnt learn(
            List<List<Text>> known, List<Integer> outputs, Background background, Sampling sampling, Workers workers);

    /** What it takes to score a text. It is declared and not timed, so that a result does not depend on the machine. */
    enum Cost {
        ONE_PASS,
        TEXT_FOR_EACH_CANDIDATE,
        PROFILE_AND_TEXT_FOR_EACH
    }

    /** A source that has learnt one problem. Safe to share between threads. */
    interface Learnt {
        /**
         * Distances by text, output and candidate.
         *
         * @param wanted for each text, the candidates whose distances will be read. The others may be NaN.
         */
        List<double[][]> distances(List<Text> texts, List<IntPredicate> wanted, Workers workers);

        /** The cohort of each output, of at most so many passages where each costs time. */
        List<List<HeldOut>> cohorts(int perCandidate, int most, Workers workers);
    }
}
