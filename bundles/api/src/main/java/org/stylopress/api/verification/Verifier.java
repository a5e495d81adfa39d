package org.stylopress.api.verification;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.stylopress.api.Document;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Progress;

/** Tests claims of authorship against texts by other people. Interrupt the calling thread to cancel a run. */
@ProviderType
public interface Verifier {
    /** The name of the built-in method for verification. */
    String METHOD = "verification";

    /** With the built-in method, and reference texts whose authors are not known. */
    Verification verify(List<Claim> claims, List<Document> reference, int threads, Progress progress);

    /**
     * A finding for each claim. The suspects of several claims serve as reference authors for each other.
     *
     * @param method of one that was made for attribution, only the preparation and the members count
     */
    Verification verify(List<Claim> claims, ReferenceSet reference, Method method, Options options, Progress progress);
}
