package org.stylopress.verification;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.stylopress.api.Attributor;
import org.stylopress.api.Candidate;
import org.stylopress.api.CleanProblem;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Preparation;
import org.stylopress.api.Problem;
import org.stylopress.api.plugin.Evidence;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.work.Workers;

/** The orchestrator with the method, options and threads of one run. */
record Engine(Attributor attributor, Method method, Options options, Workers workers) {

    List<CleanProblem> clean(List<Problem> problems) {
        return attributor.clean(problems, method.preparation(), options);
    }

    /** The evidence on each clean text, with a score for each profile; empty where a guard rejects the text. */
    List<Optional<Evidence>> examine(List<List<Text>> profiles, List<Text> texts) {
        List<Candidate> candidates = workers.map(
                Workers.numbers(profiles.size()),
                profile -> new Candidate(name(profile), documents(profiles.get(profile))));
        List<Optional<Evidence>> found = attributor.examine(
                new Problem("The case", candidates, documents(texts)),
                method.withPreparation(Preparation.NONE).withTuner(null),
                options);
        if (found.stream().flatMap(Optional::stream).anyMatch(evidence -> evidence.candidates() != profiles.size())) {
            throw new InputException(
                    "The method '" + method.name()
                            + "' leaves out authors with little text. For verification, give it the guard length(known=1) and the correction none.");
        }
        return found;
    }

    /** Names sort as their numbers do, so that the orchestrator keeps the order. */
    static String name(int number) {
        return Long.toString((1L << Integer.SIZE) + number);
    }

    private static List<Document> documents(List<Text> texts) {
        return IntStream.range(0, texts.size())
                .mapToObj(number -> new Document(name(number), texts.get(number).toString()))
                .toList();
    }
}
