package org.stylopress.cluster.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Problem;
import org.stylopress.api.Progress;
import org.stylopress.api.Spec;
import org.stylopress.api.Verdict;
import org.stylopress.cluster.Distances;

/** The distance of every pair. Each text stands as a candidate of its own, so any member can measure it. */
record Pairs(Distances distances, List<String> warnings, List<PluginInfo> plugins) {
    private static final double ROUNDING = 1e-9;
    private static final double UNEVEN = 1.5;

    static Pairs measure(
            List<Document> texts, Member member, Attributor attributor, Options options, Progress progress) {
        List<Candidate> candidates = texts.stream()
                .map(text -> new Candidate(text.name(), List.of(text)))
                .toList();

        Attribution result = attributor.attribute(
                List.of(new Problem("cluster", candidates, texts)),
                alone(member),
                options.withClosedSet(true).withTop(Integer.MAX_VALUE),
                progress);
        if (result.method().members().size() > 1) {
            throw new InputException("Clustering takes one compressor, not '" + member + "'.");
        }
        double[][] directed = directed(result.verdicts());
        Distances distances = new Distances(texts.size(), (one, other) -> {
            double mean = (directed[one][other] + directed[other][one]) / 2;
            if (mean < -ROUNDING) {
                throw new InputException("'" + member + "' gives negative values, which are no distances between texts."
                        + " Use a member such as lowercase+delta or ppmd:ncd.");
            }
            return Math.max(0, mean);
        });
        return new Pairs(distances, warnings(texts, member, result.verdicts()), result.plugins());
    }

    /** Uncorrected, a lone member's scores are its distances with their signs turned. */
    static Method alone(Member member) {
        return new Method(
                "cluster",
                "",
                List.of(member.withWeight(1)),
                Spec.parse("none"),
                Spec.parse("soft"),
                Spec.parse("never"));
    }

    private static double[][] directed(List<Verdict> verdicts) {
        Map<String, Integer> numbers = new HashMap<>();
        verdicts.forEach(verdict -> numbers.put(verdict.document(), numbers.size()));
        double[][] directed = new double[verdicts.size()][verdicts.size()];
        for (int text = 0; text < directed.length; text++) {
            for (Verdict.Rank rank : verdicts.get(text).ranking()) {
                directed[text][Objects.requireNonNull(numbers.get(rank.author()))] = -rank.score();
            }
        }
        return directed;
    }

    private static List<String> warnings(List<Document> texts, Member member, List<Verdict> verdicts) {
        List<String> warnings = new ArrayList<>();
        for (Verdict verdict : verdicts) {
            if (verdict.flags().stream().anyMatch(flag -> flag.code().equals("unlike-known"))) {
                warnings.add(verdict.document() + " is unlike the other texts, as if in another language or script.");
            }
        }
        var lengths = texts.stream().mapToInt(Document::length).summaryStatistics();
        if (member.measure() != null && lengths.getMax() >= UNEVEN * lengths.getMin()) {
            warnings.add(
                    "The texts have " + lengths.getMin() + " to " + lengths.getMax()
                            + " characters, and a compressor's distances follow length more than style. Cut them to one length.");
        }
        return warnings;
    }
}
