package org.stylopress.robustness;

import org.osgi.annotation.versioning.ProviderType;
import org.stylopress.api.Attribution;
import org.stylopress.api.Options;
import org.stylopress.api.Progress;
import org.stylopress.corpus.Corpus;

/** Asks an attribution's question again in other ways. Interrupting the calling thread cancels the work. */
@ProviderType
public interface RobustnessChecker {
    /** The result is that of this corpus with these options, and has all its verdicts. */
    Robustness check(Attribution result, Corpus corpus, Options options, Progress progress);
}
