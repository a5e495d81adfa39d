package org.stylopress.cluster;

import java.util.List;
import org.osgi.annotation.versioning.ProviderType;
import org.stylopress.api.Document;
import org.stylopress.api.Member;
import org.stylopress.api.Options;
import org.stylopress.api.Preparation;
import org.stylopress.api.Progress;

/** Groups unlabelled texts by style. Interrupting the calling thread cancels the work. */
@ProviderType
public interface Clusterer {
    /** Cosine Delta. Rates do not grow with length, and frequent words say little of a topic. */
    String DEFAULT_MEMBER = "mask-names+lowercase+delta(words=1000,distance=cosine)";

    /** Cleans, measures, joins and maps the texts. Their names, which must differ, serve only to tell them apart. */
    Clustering cluster(
            List<Document> texts,
            Preparation preparation,
            Member member,
            Clustering.Linkage linkage,
            Options options,
            Progress progress);

    /** Clusters the texts under each of the plan's settings, and keeps what most trees agree on. The seed draws the samples. */
    Consensus consensus(
            List<Document> texts, Preparation preparation, Consensus.Plan plan, Options options, Progress progress);
}
