package org.stylopress.evaluation;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.osgi.annotation.versioning.ProviderType;
import org.stylopress.api.Attribution;
import org.stylopress.api.Document;
import org.stylopress.api.Problem;
import org.stylopress.corpus.Corpus;
import org.stylopress.corpus.Truth;

/** Scores answers by the rules of the official evaluator of PAN 2018 and 2019. */
@ProviderType
public interface Evaluator {
    /** Scores a folder of PAN's {@code answers-<problem>.json}, or a file saved from {@code attribute --format json}. */
    Evaluation evaluate(List<Truth> truth, Path answers);

    Evaluation evaluate(List<Truth> truth, List<Answer> answers);

    /** A paired approximate randomisation test, two-sided, of 10,000 rounds. The same seed gives the same result. */
    Difference test(List<Truth> truth, List<Answer> first, List<Answer> second, long seed);

    /** Reads the answers that {@link #evaluate(List, Path)} scores. */
    List<Answer> read(List<Truth> truth, Path answers);

    /** Ranks the systems, given by name, and tests each pair. The same seed gives the same result. */
    Comparison compare(List<Truth> truth, Map<String, List<Answer>> systems, long seed);

    /** The file of verification answers that the path is or holds, if any. */
    Optional<Path> findVerificationAnswers(Path path);

    /** Scores such a file against whether one author wrote both sides of each problem. */
    VerificationScores evaluateVerification(Map<String, Boolean> truth, Path answers);

    /** A problem's known texts, grouped into the works that {@link #validate} keeps together. */
    List<List<Document>> works(Problem problem, Corpus corpus);

    /** Cross-validates on the known texts. {@code attribute} is called once, with a problem for each fold. */
    Validation validate(Corpus corpus, Validation.Plan plan, Function<List<Problem>, Attribution> attribute);
}
