package org.stylopress.api.blocks;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.Document;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Problem;

/**
 * The steps of {@link Attributor#attribute}, one by one. What passes between them is serialisable, and the verdicts are
 * the same wherever each step runs and however the unknown texts are sliced. All steps need the same method, options
 * and bundles. {@link Options#joint} has no effect here, since it needs all the texts at once.
 */
@ProviderType
public interface BlockAttributor {
    /** Checks a problem, and deals its candidates into blocks. Few candidates make one block. */
    List<CandidateBlock> draw(Problem problem, Method method, Options options);

    /** Learns a block, which takes as long as scoring some hundred texts, and scores these. */
    BlockScores examine(CandidateBlock block, List<Document> unknown, Method method, Options options);

    /**
     * Holds any final round, votes and decides.
     *
     * @param scores those from all a problem's blocks on the same texts, in any order
     * @param blocks all of them, in any order; read only if there are several and the method has finalists
     */
    Verdicts rule(
            List<BlockScores> scores,
            List<CandidateBlock> blocks,
            List<Document> unknown,
            Method method,
            Options options);

    /**
     * The result of the run, without its verdicts.
     *
     * @param warnings for each problem, those of any one of its rulings
     */
    Attribution sumUp(List<Problem> problems, List<List<String>> warnings, Method method, Options options);
}
