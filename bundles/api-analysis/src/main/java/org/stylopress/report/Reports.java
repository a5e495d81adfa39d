package org.stylopress.report;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.stylopress.api.Attribution;
import org.stylopress.api.Document;
import org.stylopress.api.Options;
import org.stylopress.api.verification.Verification;
import org.stylopress.cluster.Clustering;
import org.stylopress.cluster.Consensus;
import org.stylopress.corpus.Corpus;
import org.stylopress.evaluation.Evaluation;
import org.stylopress.evaluation.Validation;
import org.stylopress.evaluation.VerificationScores;
import org.stylopress.experiments.Results;
import org.stylopress.opposition.Opposition;
import org.stylopress.results.Content;
import org.stylopress.robustness.Robustness;
import org.stylopress.rolling.Rolling;

/** Makes the pages of {@code --report}. Each holds its styles and scripts, and is to be written in UTF-8. */
@ProviderType
public interface Reports {
    /** How many candidates of each ranking an attribution's page shows. */
    int MOST_RANKED = 12;

    /** How many texts it explains, unless they are chosen. */
    int MOST_EXPLAINED = 20;

    /** Explains the verdicts on the first few texts. */
    default Content page(Attribution result, Corpus corpus, Options options) {
        return page(result, corpus, options, Focus.FIRST_TEXTS);
    }

    /** Explains the chosen texts, each with the verdict that it has in the result. The options are those of that run. */
    Content page(Attribution result, Corpus corpus, Options options, Focus focus);

    /** The same, with the checks of each verdict. */
    Content page(Attribution result, Robustness robustness, Corpus corpus, Options options, Focus focus);

    Content page(Opposition result, Corpus corpus);

    Content page(Rolling result, Corpus corpus, Options options);

    Content page(Validation result, Validation.Plan plan, Corpus corpus, Options options);

    /** The warnings are those of the texts. */
    Content page(Clustering result, List<Document> texts, List<String> warnings);

    Content page(Consensus result, List<Document> texts, List<String> warnings);

    /** The inputs are all that was read: known, unknown and reference texts. */
    Content page(Verification result, List<Corpus> inputs);

    /** The answers are named for the title. */
    Content page(Evaluation result, String answers);

    Content page(VerificationScores result, String answers);

    Content page(Results experiment);
}
