package org.stylopress.commands.internal.arguments;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.InputException;
import org.stylopress.api.Member;
import org.stylopress.api.Options;
import org.stylopress.cluster.Clustering.Linkage;
import org.stylopress.cluster.Consensus.Plan;
import picocli.CommandLine.Option;

/** The option {@code --consensus}, and those that say which trees it grows. */
public final class ConsensusArguments {
    @Option(
            names = "--consensus",
            description = "Grow many trees under other settings, and keep the branches that most of them have.")
    private boolean wanted;

    @Option(
            names = "--words",
            paramLabel = "N",
            split = ",",
            description = "For --consensus, the counts of most frequent words. Default: 100,200,...,1000.")
    private @Nullable List<Integer> words;

    @Option(
            names = "--culling",
            paramLabel = "PERCENT",
            split = ",",
            description = "For --consensus, the shares of the texts that must have a word. Default: 0,25,50.")
    private @Nullable List<Integer> culling;

    @Option(
            names = "--samples",
            paramLabel = "N",
            description =
                    "For --consensus, how often the texts are drawn anew from their passages; 0 takes them whole. Default: 10.")
    private @Nullable Integer samples;

    @Option(
            names = "--sample-words",
            paramLabel = "N",
            description = "For --consensus, the most words in a sample. Default: as many as its text has.")
    private @Nullable Integer sampleWords;

    @Option(
            names = "--strength",
            paramLabel = "SHARE",
            description = "For --consensus, the least support of a branch, from 0.5 (the default) to 1.")
    private @Nullable Double strength;

    @Option(names = "--seed", paramLabel = "N", description = "For --consensus, draws the samples. Default: 0.")
    private @Nullable Long seed;

    /** Empty without {@code --consensus}. */
    public Optional<Plan> plan(@Nullable String member, Linkage linkage) {
        if (!wanted) {
            if (Stream.of(words, culling, samples, sampleWords, strength, seed).anyMatch(Objects::nonNull)) {
                throw new InputException(
                        "--words, --culling, --samples, --sample-words, --strength and --seed need --consensus."
                                + " For one tree, write --member 'lowercase+delta(words=300,culling=20)'.");
            }
            return Optional.empty();
        }
        Plan usual = Plan.defaults();
        return Optional.of(new Plan(
                member == null ? usual.member() : Member.parse(member),
                linkage,
                Objects.requireNonNullElse(words, usual.words()),
                Objects.requireNonNullElse(culling, usual.culling()),
                Objects.requireNonNullElse(samples, usual.samples()),
                Objects.requireNonNullElse(sampleWords, usual.sampleWords()),
                Objects.requireNonNullElse(strength, usual.strength())));
    }

    public Options seeded(Options options) {
        return seed == null ? options : options.withSeed(seed);
    }
}
