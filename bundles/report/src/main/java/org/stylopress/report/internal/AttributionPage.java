package org.stylopress.report.internal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.Document;
import org.stylopress.api.Explanation;
import org.stylopress.api.Member;
import org.stylopress.api.Omission;
import org.stylopress.api.Options;
import org.stylopress.api.Outcome;
import org.stylopress.api.Problem;
import org.stylopress.api.Verdict;
import org.stylopress.corpus.Corpus;
import org.stylopress.kernels.output.VerdictText;
import org.stylopress.report.Focus;
import org.stylopress.report.Reports;
import org.stylopress.report.internal.html.Block;
import org.stylopress.report.internal.html.Cell;
import org.stylopress.report.internal.html.Chart;
import org.stylopress.report.internal.html.Page;
import org.stylopress.report.internal.html.Tone;

/** The report of {@code attribute}: every verdict, and the evidence for the first few. */
final class AttributionPage {
    private static final int MOST_EXPLAINED = 20;

    private final Attribution result;
    private final Corpus corpus;
    private final Options options;
    private final Map<Integer, Explanation> explained = new TreeMap<>();

    private AttributionPage(Attribution result, Corpus corpus, Options options) {
        this.result = result;
        this.corpus = corpus;
        this.options = options;
    }

    static Page of(Attribution result, Corpus corpus, Options options, Focus focus, Attributor attributor) {
        AttributionPage report = new AttributionPage(result, corpus, options);
        report.explain(focus, attributor);
        return report.page();
    }

    private void explain(Focus focus, Attributor attributor) {
        int next = 0;
        for (Problem problem : corpus.problems()) {
            List<Integer> numbers = new ArrayList<>();
            List<Document> texts = new ArrayList<>();
            List<Explanation.Rivals> rivals = new ArrayList<>();
            for (Document text : problem.unknown()) {
                List<Verdict.Rank> ranking = result.verdicts().get(next).ranking();
                if (ranking.size() > 1
                        && (focus.texts().isEmpty()
                                ? explained.size() + texts.size() < MOST_EXPLAINED
                                : focus.texts().contains(next))) {
                    numbers.add(next);
                    texts.add(text);
                    rivals.add(new Explanation.Rivals(
                            ranking.get(0).author(),
                            focus.rival() == null
                                            || focus.rival()
                                                    .equals(ranking.get(0).author())
                                    ? ranking.get(1).author()
                                    : focus.rival()));
                }
                next++;
            }
            if (!texts.isEmpty()) {
                List<Explanation> explanations = attributor.explain(
                        new Problem(problem.name(), problem.candidates(), texts), rivals, result.method(), options);
                for (int i = 0; i < texts.size(); i++) {
                    explained.put(numbers.get(i), explanations.get(i));
                }
            }
        }
    }

    private Page page() {
        List<Verdict> verdicts = result.verdicts();
        boolean single = verdicts.size() == 1;
        List<String> warnings = RunRecord.all(
                corpus.warnings(),
                RunRecord.all(
                        result.warnings(),
                        single
                                ? List.of()
                                : Omission.summary(
                                        "unknown texts",
                                        verdicts.stream()
                                                .map(Verdict::omissions)
                                                .toList())));
        Page page = new Page(
                single
                        ? "Who wrote " + verdicts.get(0).document() + "?"
                        : "Who wrote these " + Numbers.count(verdicts.size(), "text") + "?");
        if (single) {
            verdict(page, verdicts.get(0));
        } else {
            page.add(summary());
        }
        RunRecord.warn(page, warnings);
        page.add(
                new Block.Note(
                        (options.closedSet() ? "This run assumes that the author is one of the candidates. " : "")
                                + "Likeness of style is evidence, not proof. It misleads most where the known texts differ from the unknown in genre, period or editing."));
        selfTests(page);
        List<Integer> all = IntStream.range(0, verdicts.size()).boxed().toList();
        boolean many = explained.size() == MOST_EXPLAINED && all.size() > MOST_EXPLAINED;
        if (many) {
            page.add(
                    new Block.Paragraph("The first " + MOST_EXPLAINED
                            + " texts that could be judged are explained in full, and a table of all "
                            + "the verdicts follows them. To have another explained, make a report on it alone."),
                    table(explained.keySet()));
        } else if (!single) {
            page.add(table(all));
        }
        explained.forEach((number, explanation) -> {
            Verdict verdict = verdicts.get(number);
            if (!single) {
                page.add(new Block.Section(name(verdict), anchor(number)));
                verdict(page, verdict);
            }
            ranking(page, verdict);
            votes(page, verdict);
            EvidenceBlocks.add(page, explanation);
        });
        if (many) {
            page.add(new Block.Section("All verdicts", "verdicts"), table(all));
        }
        RunRecord.add(
                page, RunRecord.settings(corpus.documents(), result.method(), options), result.plugins(), warnings);
        return page;
    }

    private void selfTests(Page page) {
        Map<String, Verdict.SelfTest> byProblem = new HashMap<>();
        result.verdicts()
                .forEach(verdict -> byProblem.computeIfAbsent(verdict.problem(), absent -> verdict.selfTest()));
        byProblem.values().stream()
                .reduce(Verdict.SelfTest::plus)
                .ifPresent(test -> page.add(new Block.Note(VerdictText.selfTest(test))));
    }

    private Block summary() {
        List<Verdict> verdicts = result.verdicts();
        Map<Outcome, Long> counts = verdicts.stream()
                .collect(Collectors.groupingBy(
                        Verdict::outcome, () -> new EnumMap<>(Outcome.class), Collectors.counting()));
        long named = counts.getOrDefault(Outcome.ATTRIBUTED, 0L);
        StringJoiner detail = new StringJoiner(" ");
        counts.forEach((outcome, count) -> {
            String start = Numbers.whole(count) + (count == 1 ? " is " : " are ");
            switch (outcome) {
                case NONE -> detail.add(start + "more likely by none of the candidates.");
                case UNDECIDED -> detail.add(start + "undecided.");
                case TOO_SHORT -> detail.add(start + "too short to judge.");
                case ATTRIBUTED -> {}
            }
        });
        return new Block.Finding(
                Numbers.whole(named) + " of " + Numbers.count(verdicts.size(), "text") + (named == 1 ? " is" : " are")
                        + " attributed to a candidate.",
                detail.toString(),
                named > 0 ? Tone.FIRST : Tone.NEUTRAL);
    }

    private Block table(Collection<Integer> numbers) {
        List<Verdict> verdicts = result.verdicts();
        boolean flags = verdicts.stream().anyMatch(verdict -> !verdict.flags().isEmpty());
        List<String> columns = List.of("Text", "Verdict", "Probability", "Best match", "Runner-up", "Flags");
        int width = columns.size() - (flags ? 0 : 1);
        List<List<Cell>> rows = new ArrayList<>();
        for (int number : numbers) {
            Verdict verdict = verdicts.get(number);
            Cell name = Cell.of(name(verdict));
            rows.add(List.of(
                            explained.containsKey(number) ? name.linkedTo(anchor(number)) : name,
                            Cell.of(VerdictText.answer(verdict)),
                            Cell.number(VerdictText.probability(verdict)),
                            Cell.of(VerdictText.candidate(verdict, 0)),
                            Cell.of(VerdictText.candidate(verdict, 1)),
                            Cell.of(VerdictText.flagCodes(verdict)))
                    .subList(0, width));
        }
        return new Block.Table(columns.subList(0, width), rows).sortableAndGroupedBy("Verdict");
    }

    private static void verdict(Page page, Verdict verdict) {
        Double probability = verdict.probability();
        String headline = switch (verdict.outcome()) {
            case ATTRIBUTED ->
                probability == null
                        ? verdict.author() + " is the best match."
                        : verdict.author() + " is the likeliest author, with a probability of "
                                + Numbers.percent(probability) + ".";
            case NONE -> "The author is more likely none of the candidates.";
            case UNDECIDED -> "The evidence does not decide who wrote this text.";
            case TOO_SHORT -> "The text is too short to judge.";
        };
        StringJoiner detail = new StringJoiner(" ");
        if (!verdict.ranking().isEmpty()) {
            if (verdict.author() == null) {
                detail.add(
                        probability == null
                                ? ""
                                : "The probability of an outsider is " + Numbers.percent(probability) + ".");
                detail.add("The best match is " + standing(verdict, 0) + ", which is not enough to name anyone.");
            }
            detail.add("The runner-up is " + standing(verdict, 1) + ".");
            detail.add(
                    verdict.ranking().get(0).probability() == null ? "There is no probability for this verdict." : "");
        }
        page.add(new Block.Finding(
                headline, detail.toString().strip(), verdict.author() == null ? Tone.NEUTRAL : Tone.FIRST));
        if (!verdict.omissions().isEmpty()) {
            page.add(new Block.Note("Left out of the text, as not its author’s words: "
                    + Omission.describe(verdict.omissions()) + "."));
        }
        if (!verdict.flags().isEmpty()) {
            page.add(new Block.Warnings(
                    verdict.flags().stream().map(Verdict.Flag::message).toList()));
        }
    }

    private static String standing(Verdict verdict, int place) {
        Verdict.Rank rank = verdict.ranking().get(place);
        return rank.author() + (rank.probability() == null ? "" : " (" + Numbers.percent(rank.probability()) + ")");
    }

    private void ranking(Page page, Verdict verdict) {
        List<Verdict.Rank> ranking = verdict.ranking();
        List<Chart.Bar> bars = new ArrayList<>();
        for (Verdict.Rank rank : ranking.subList(0, Math.min(Reports.MOST_RANKED, ranking.size()))) {
            String text = Numbers.decimal(rank.score(), 2)
                    + (rank.probability() == null ? "" : " (" + Numbers.percent(rank.probability()) + ")");
            bars.add(new Chart.Bar(
                    rank.author(),
                    rank.score(),
                    text,
                    bars.isEmpty() ? Tone.FIRST : bars.size() == 1 ? Tone.SECOND : Tone.NEUTRAL));
        }
        int all = corpus.problems().stream()
                .filter(problem -> problem.name().equals(verdict.problem()))
                .mapToInt(problem -> problem.candidates().size())
                .sum();
        page.add(
                new Block.Heading("Ranking"),
                new Block.Figure(
                        (bars.size() < all ? "The best " + bars.size() + " of " + all : "The")
                                + " candidates’ scores for " + verdict.document()
                                + (ranking.get(0).probability() == null ? "." : ", with their probabilities."),
                        new Chart.Bars("Score (higher is a better match)", bars)));
    }

    private void votes(Page page, Verdict verdict) {
        List<Member> members = result.method().members();
        List<List<Cell>> rows = new ArrayList<>();
        for (Verdict.Vote vote : verdict.votes()) {
            String choice = vote.author();
            int shade = verdict.ranking().get(0).author().equals(choice)
                    ? 2
                    : verdict.ranking().get(1).author().equals(choice) ? -2 : 0;
            rows.add(List.of(
                    Cell.code(vote.member()),
                    Cell.number(Numbers.decimal(members.get(rows.size()).weight(), 2)),
                    Cell.of(choice == null ? "(a tie)" : choice).shaded(shade)));
        }
        page.add(
                new Block.Heading("How each member voted"),
                new Block.Table(List.of("Member", "Weight", "First choice"), rows));
        if (members.stream().anyMatch(member -> member.weight() < 0)) {
            page.add(new Block.Note("A member with a negative weight is subtracted from the others."));
        }
    }

    private String name(Verdict verdict) {
        return corpus.problems().size() > 1 ? verdict.problem() + " / " + verdict.document() : verdict.document();
    }

    private static String anchor(int number) {
        return "text-" + (number + 1);
    }
}
