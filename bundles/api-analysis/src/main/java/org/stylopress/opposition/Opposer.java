package org.stylopress.opposition;

import org.osgi.annotation.versioning.ProviderType;
import org.stylopress.api.Options;
import org.stylopress.api.Preparation;
import org.stylopress.corpus.Corpus;

/** Finds the words that one author or group prefers and avoids against another. */
@ProviderType
public interface Opposer {
    /** Compares the known texts of a corpus that has one problem. */
    Opposition oppose(Corpus corpus, Opposition.Plan plan, Preparation preparation, Options options);
}
