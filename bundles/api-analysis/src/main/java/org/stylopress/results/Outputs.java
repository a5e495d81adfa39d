package org.stylopress.results;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Function;
import org.osgi.annotation.versioning.ProviderType;
import org.stylopress.api.Attribution;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.VerdictSink;
import org.stylopress.api.verification.Verification;
import org.stylopress.cluster.Clustering;
import org.stylopress.cluster.Consensus;
import org.stylopress.evaluation.Answer;
import org.stylopress.evaluation.Comparison;
import org.stylopress.evaluation.Evaluation;
import org.stylopress.evaluation.Validation;
import org.stylopress.evaluation.VerificationScores;
import org.stylopress.experiments.Results;
import org.stylopress.inspection.Inspection;
import org.stylopress.opposition.Opposition;
import org.stylopress.robustness.Robustness;
import org.stylopress.rolling.Rolling;

/** Turns results into what the commands print. A list of warnings is that of the texts, which JSON repeats. */
@ProviderType
public interface Outputs {
    /** The file of a clustering's tree, in the Newick format. */
    String TREE = "tree.nwk";

    List<String> CLUSTERING_FILES = List.of("distances.csv", "merges.csv", "map.csv", TREE);

    List<String> CONSENSUS_FILES = List.of("edges.csv", TREE);
    List<String> EVALUATION_FILES = List.of("out.json", "evaluation.prototext");

    List<String> EXPERIMENT_FILES = List.of("results.json", "cells.csv", "rankings.csv");

    /** Its files are PAN's answers, as {@link Answer#fileName} names them. */
    Output of(Attribution result, Provenance provenance);

    /** Writes verdicts as they are reached, for more than memory holds. The run feeds the sink that it is given. */
    default Attribution stream(
            Function<VerdictSink, Attribution> run, Provenance provenance, Output.Format format, Writer out)
            throws IOException {
        return stream(run, provenance, format, false, out);
    }

    /** The same, where the table may end with what each member was worth, and JSON with their times. */
    Attribution stream(
            Function<VerdictSink, Attribution> run,
            Provenance provenance,
            Output.Format format,
            boolean withMembers,
            Writer out)
            throws IOException;

    /** The verdicts with their checks. Its CSV has a row for each check of each text. With {@code members}, it also lists those. */
    Output of(Attribution result, Robustness robustness, Provenance provenance, boolean members);

    Output of(Opposition result, List<String> warnings);

    Output of(Rolling result, Provenance provenance);

    Output of(Validation result, Validation.Plan plan, Provenance provenance);

    /** Its CSV is the distances. */
    Output of(Clustering result, List<String> warnings);

    /** Its CSV is the network's edges. */
    Output of(Consensus result, List<String> warnings);

    /** With {@code all}, the table lists every text and remark, however many. */
    Output of(Inspection result, boolean all, List<String> warnings);

    /** Its files are {@link Answer#VERIFICATION_TEXT} and {@link Answer#VERIFICATION_JSON_LINES}. */
    Output of(Verification result, ClaimLocation location, List<String> warnings);

    /** For texts that came from no files. */
    default Output of(Verification result, List<String> warnings) {
        return of(result, ClaimLocation.NOWHERE, warnings);
    }

    /** The likelihood ratio of one candidate against another, for each text. The rankings must be whole. */
    Output between(Attribution result, String first, String second, List<String> warnings);

    Output of(Evaluation result);

    Output of(VerificationScores result);

    Output of(Comparison result, Comparison.Inputs inputs);

    /** Its CSV is the rankings. */
    Output of(Results experiment);

    Output of(Replay result);

    Output of(List<PluginInfo> plugins);
}
