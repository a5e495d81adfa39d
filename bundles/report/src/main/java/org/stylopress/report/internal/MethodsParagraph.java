package org.stylopress.report.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import org.osgi.framework.Bundle;
import org.osgi.framework.FrameworkUtil;
import org.stylopress.api.Attribution;
import org.stylopress.api.Candidate;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Preparation;
import org.stylopress.api.ShortList;
import org.stylopress.api.Verdict;
import org.stylopress.corpus.Corpus;
import org.stylopress.kernels.output.VerdictText;
import org.stylopress.opposition.Opposition;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Page;
import org.stylopress.robustness.Robustness;

/** What a run did, in sentences that can be pasted into a paper. Every figure and setting comes from the run's record. */
final class MethodsParagraph {
    private static final Map<String, String> CLEANED = Map.of(
            "markup",
            "markup",
            "characters",
            "invisible characters",
            "licences",
            "licence notices",
            "replies",
            "quoted messages",
            "signatures",
            "signatures",
            "chat-stamps",
            "chat time stamps",
            "running-heads",
            "running heads",
            "hyphenation",
            "line-end hyphens");

    private static final Map<String, String> DELTAS =
            Map.of("manhattan", "Burrows’s Delta", "eder", "Eder’s Delta", "cosine", "Cosine Delta");
    private static final Map<String, String> VIEWS =
            Map.of("mask-names", "names masked", "lowercase", "all words in lower case");
    private static final int MOST_LISTED = 12;

    private final StringJoiner sentences = new StringJoiner(" ");

    /** Begins with what was done, as in "We compared 12 texts", to which it adds the program. */
    MethodsParagraph(String deed) {
        Bundle bundle = FrameworkUtil.getBundle(MethodsParagraph.class);
        say(deed + ", using Stylopress" + (bundle == null ? "" : " " + bundle.getVersion()) + ".");
    }

    static MethodsParagraph of(
            Attribution result,
            @Nullable Robustness robustness,
            Optional<Verdict.SelfTest> selfTest,
            Corpus corpus,
            Options options) {
        MethodsParagraph paragraph = new MethodsParagraph(
                        "We compared " + Numbers.count(result.verdicts().size(), "text")
                                + " of unknown authorship with " + known(corpus))
                .method(result.method(), result.plugins(), corpus, options);
        selfTest.ifPresent(test -> paragraph.say(
                VerdictText.selfTest(test).replace(" Leaving an author out takes three candidates.", "")));
        return robustness == null ? paragraph : paragraph.checks(robustness);
    }

    static MethodsParagraph of(Opposition result) {
        return new MethodsParagraph("We contrasted the vocabulary of " + side(result.first()) + " with that of "
                        + side(result.second()))
                .cleaning(result.preparation())
                .say("Each side’s texts were put in lower case, joined and cut into segments of "
                        + Numbers.count(result.segment(), "word") + ", which gave "
                        + Numbers.whole(result.first().segments()) + " and "
                        + Numbers.whole(result.second().segments()) + " segments.")
                .say("Words that occur at least " + Opposition.FEWEST_USES + " times were ranked by "
                        + result.zeta().title() + ": "
                        + switch (result.zeta()) {
                            case CRAIG ->
                                "the share of the first side’s segments that contain a word, plus the share of the second side’s that lack it.";
                            case EDER ->
                                "the difference between the shares of each side’s segments that contain a word, divided by their sum. Words that one side never uses were left out.";
                        });
    }

    private static String side(Opposition.Side side) {
        return Numbers.list(side.authors()) + " (" + Numbers.count(side.texts(), "text") + ", "
                + Numbers.count(side.words(), "word") + ")";
    }

    /** Such as "70 known texts by 3 candidate authors". */
    static String known(Corpus corpus) {
        List<Candidate> candidates = corpus.problems().stream()
                .flatMap(problem -> problem.candidates().stream())
                .toList();
        return Numbers.count(
                        candidates.stream()
                                .mapToLong(author -> author.known().size())
                                .sum(),
                        "known text") + " by " + Numbers.count(candidates.size(), "candidate author")
                + (corpus.problems().size() > 1 ? ", in " + corpus.problems().size() + " separate problems" : "");
    }

    /** A plug-in's description, to go on a sentence. */
    static String continuing(String description) {
        return description.matches("\\p{Lu}\\p{Ll}.*")
                ? description.substring(0, 1).toLowerCase(Locale.ROOT) + description.substring(1)
                : description;
    }

    MethodsParagraph say(String sentence) {
        if (!sentence.isEmpty()) {
            sentences.add(sentence);
        }
        return this;
    }

    MethodsParagraph cleaning(Preparation preparation) {
        List<String> kinds = new ArrayList<>(preparation.cleaners().stream()
                .map(cleaner ->
                        CLEANED.getOrDefault(cleaner.name(), "text found by the cleaner ‘" + cleaner.name() + "’"))
                .toList());
        if (preparation.recurring() > 0) {
            kinds.add("passages of " + preparation.recurring() + " or more words that recur in the known texts");
        }
        return say(
                kinds.isEmpty() ? "The texts were not cleaned." : "We first removed any " + Numbers.list(kinds) + ".");
    }

    /** What measured the distances between texts. A part that has no words here goes by its spec. */
    MethodsParagraph distance(Member member) {
        Map<String, String> settings = member.model().arguments();
        String delta = member.model().name().equals("delta") && !settings.containsKey("culling")
                ? DELTAS.get(settings.getOrDefault("distance", "manhattan"))
                : null;
        String measure = delta == null
                ? "‘" + new Member(List.of(), member.model(), member.measure(), 1) + "’"
                : delta
                        + (settings.containsKey("words")
                                ? " on the " + settings.get("words") + " most frequent words"
                                : "");
        List<String> views = member.transforms().stream()
                .map(step -> VIEWS.getOrDefault(step.toString(), "the transform ‘" + step + "’"))
                .toList();
        return say("Distances were measured by " + measure + (views.isEmpty() ? "" : ", with " + Numbers.list(views))
                + ".");
    }

    /** The cleaning, the members, and how their scores became verdicts. */
    MethodsParagraph method(Method method, List<PluginInfo> plugins, Corpus corpus, Options options) {
        List<String> members = method.labels();
        cleaning(method.preparation())
                .say("The method ‘" + method.name() + "’ scored each candidate with "
                        + Numbers.count(members.size(), "model")
                        + (members.size() > MOST_LISTED ? "." : " (" + String.join("; ", members) + ")."));
        step(
                plugins,
                "correction",
                Map.of(
                        "none",
                        "",
                        "cohort",
                        "Scores were standardised against those of the other candidates’ known texts, so that the amount of known text does not favour an author."));
        step(
                plugins,
                "tuner",
                Map.of("self-test", "The models’ weights were adjusted on held-out passages of the known texts."));
        if (members.size() > 1) {
            step(plugins, "vote", Map.of("soft", "Candidates were ranked by the weighted sum of their scores."));
        }
        ShortList list = method.shortList();
        say(
                list.costly() == 0
                        ? ""
                        : "The slower models scored only the best " + list.costly() + " candidates for each text.");
        int reference = corpus.problems().stream()
                .mapToInt(problem -> problem.reference().size())
                .max()
                .orElse(0);
        return say(reference == 0
                        ? ""
                        : "The method was given " + Numbers.count(reference, "reference text") + " by other people.")
                .naming(NamingRule.of(plugins, options), plugins)
                .say(
                        options.joint()
                                ? "In a second round, texts that had been attributed with confidence were added to their authors’ known texts, and the others were judged again."
                                : "")
                .say("The seed for any random choices was " + options.seed() + ".");
    }

    private MethodsParagraph naming(NamingRule rule, List<PluginInfo> plugins) {
        Double prior = rule.prior();
        if (rule.closedSet()) {
            return say("The author was assumed to be one of the candidates.");
        }
        if (prior == null) {
            return step(
                    plugins,
                    "refusal",
                    Map.of(
                            "never",
                            "The best match was always named, which assumes that the author is one of the candidates."));
        }
        Double least = rule.least();
        return say("An author outside the candidates was given a prior probability of " + prior
                + (least == null ? "" : ", and nobody was named without a probability above " + least) + ".");
    }

    /** The sentence for the plug-in of this kind that ran. One that has none describes itself. */
    private MethodsParagraph step(List<PluginInfo> plugins, String kind, Map<String, String> byName) {
        plugins.stream()
                .filter(plugin -> plugin.kind().equals(kind))
                .findFirst()
                .ifPresent(plugin -> say(byName.getOrDefault(
                        plugin.name(),
                        "The " + kind + " rule was ‘" + plugin.name() + "’: " + continuing(plugin.description())
                                + ".")));
        return this;
    }

    private MethodsParagraph checks(Robustness robustness) {
        List<String> kinds = new ArrayList<>();
        for (Robustness.Kind kind : Robustness.Kind.values()) {
            int most = robustness.texts().stream()
                    .mapToInt(text -> text.only(kind).checks().size())
                    .max()
                    .orElse(0);
            if (most > 0) {
                kinds.add(switch (kind) {
                            case MEMBERS -> "single models and other methods";
                            case WORD_COUNTS -> "Burrows’s and Cosine Delta on different numbers of frequent words";
                            case SAMPLES -> "halves of the unknown and of the known texts";
                            case WORKS -> "known works left out in turn";
                        }
                        + " (up to " + Numbers.count(most, "check") + ")");
            }
        }
        return say(
                kinds.isEmpty()
                        ? ""
                        : "To test robustness, we repeated the comparison with " + Numbers.list(kinds) + ". "
                                + robustness.sentence());
    }

    void addTo(Page page) {
        page.add(
                new Block.Section("Methods", "methods"),
                new Block.Note("This paragraph is written from the run’s record, for you to paste into a paper."),
                new Block.Quotable(sentences.toString()));
    }
}
