package org.stylopress.results;

import java.nio.file.Path;
import java.util.Optional;
import org.osgi.annotation.versioning.ProviderType;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Progress;
import org.stylopress.api.verification.Verification;
import org.stylopress.corpus.Corpus;

/** Runs a saved attribution or verification again. Interrupting the calling thread cancels the run. */
@ProviderType
public interface Replayer {
    /** Reads the JSON that {@link Outputs}, {@code attribute} or {@code verify} wrote. */
    Saved open(Path file);

    /** A result with the method, options and texts that it names. */
    @ProviderType
    interface Saved {
        Location location();

        /** Reads the texts from that location. */
        Corpus readTexts();

        /** Runs on these texts. Of the options, only the threads and the memory count. */
        Replay replay(Corpus texts, Options resources, Progress progress);

        /** Present for a verification, which is run again with {@link #method} and then given to {@link #compare}. */
        Optional<ClaimLocation> claims();

        Method method();

        Replay compare(Verification again);
    }
}
