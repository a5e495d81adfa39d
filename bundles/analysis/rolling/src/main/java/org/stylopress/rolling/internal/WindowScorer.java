package org.stylopress.rolling.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.stylopress.api.Attribution;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.KeptProfiles;
import org.stylopress.api.Method;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Problem;
import org.stylopress.api.Progress;
import org.stylopress.api.Verdict;
import org.stylopress.kernels.work.Spread;
import org.stylopress.rolling.Rolling;
import org.stylopress.rolling.Rolling.SegmentedText;
import org.stylopress.rolling.Rolling.TextPart;
import org.stylopress.rolling.Windows;

/** Takes texts through learnt profiles: first their windows, then the parts that the windows suggest. */
final class WindowScorer {
    // Overlapping windows are copies of the text, so only so much of them is held at once.
    private static final int BATCH_WORDS = 500_000;

    private final Windows windows;
    private final Progress progress;
    private final long total;
    private final Set<String> warnings = new LinkedHashSet<>();
    private List<PluginInfo> plugins = List.of();
    private Method method;
    private long done;

    WindowScorer(Method method, Windows windows, Progress progress, long totalWindows) {
        this.method = method;
        this.windows = windows;
        this.progress = progress;
        this.total = totalWindows;
    }

    /** All texts go through each step together, so that short ones too make batches that keep the threads busy. */
    List<SegmentedText> segment(Problem problem, List<Words> texts, KeptProfiles profiles) {
        List<String> candidates =
                problem.candidates().stream().map(Candidate::name).toList();
        Map<Words, List<TextPart>> judged =
                judge(texts, text -> Span.windows(windows, text.count()), profiles, this::advance);
        Map<Words, List<TextPart>> parts = judge(
                texts, text -> parts(text, judged.getOrDefault(text, List.of()), candidates), profiles, count -> {});
        return texts.stream()
                .map(text -> {
                    List<TextPart> segments = joinAgreeing(parts.getOrDefault(text, List.of()));
                    return new SegmentedText(
                            problem.name(),
                            text.name(),
                            text.count(),
                            candidates,
                            segments,
                            judged.getOrDefault(text, List.of()),
                            segments.stream()
                                    .map(part -> text.excerpt(new Span(part.firstWord() - 1, part.lastWord()))
                                            .text())
                                    .toList());
                })
                .toList();
    }

    private List<Span> parts(Words text, List<TextPart> judged, List<String> candidates) {
        if (text.count() / 2 < windows.length()) {
            warnings.add(text.name() + " has " + text.count() + " words, too few for two segments with a window of "
                    + windows.length() + ". It is judged as a whole.");
            return List.of(new Span(0, text.count()));
        }
        return new Support(judged, candidates, text.count(), windows.step()).parts(windows.length());
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    private void advance(int judgedWindows) {
        done += judgedWindows;
        progress.advanced(done, total);
    }

    Rolling result(List<SegmentedText> texts) {
        return new Rolling(method, windows, texts, List.copyOf(warnings), plugins);
    }

    private static List<TextPart> joinAgreeing(List<TextPart> parts) {
        List<TextPart> segments = new ArrayList<>();
        for (TextPart part : parts) {
            boolean continues = !segments.isEmpty()
                    && agree(segments.get(segments.size() - 1).verdict(), part.verdict());
            segments.add(continues ? join(segments.remove(segments.size() - 1), part) : part);
        }
        return segments;
    }

    /** Judged afresh, the whole would lend a sure part's evidence to a doubtful one. So the weaker verdict stands. */
    static TextPart join(TextPart first, TextPart next) {
        Verdict weaker = certainty(next) < certainty(first) ? next.verdict() : first.verdict();
        return new TextPart(first.firstWord(), next.lastWord(), first.opening(), weaker);
    }

    private static double certainty(TextPart part) {
        return Objects.requireNonNullElse(part.verdict().probability(), 0.0);
    }

    private static boolean agree(Verdict one, Verdict other) {
        return one.outcome() == other.outcome() && closest(one).equals(closest(other));
    }

    private static Optional<String> closest(Verdict verdict) {
        return verdict.ranking().stream().findFirst().map(Verdict.Rank::author);
    }

    private Map<Words, List<TextPart>> judge(
            List<Words> texts, Function<Words, List<Span>> spans, KeptProfiles profiles, IntConsumer afterBatch) {
        List<Excerpt> excerpts = texts.stream()
                .flatMap(text -> spans.apply(text).stream().map(span -> new Excerpt(text, span)))
                .toList();
        long words =
                excerpts.stream().mapToLong(excerpt -> excerpt.span().length()).sum();
        Map<Words, List<TextPart>> judged = new HashMap<>();
        for (List<Excerpt> batch : Spread.groups(excerpts, (int) (1 + words / BATCH_WORDS))) {
            Attribution result =
                    profiles.attribute(batch.stream().map(Excerpt::document).toList());
            method = result.method();
            plugins = result.plugins();
            warnings.addAll(result.warnings());
            Iterator<Verdict> verdicts = result.verdicts().iterator();
            for (Excerpt excerpt : batch) {
                judged.computeIfAbsent(excerpt.text(), absent -> new ArrayList<>())
                        .add(excerpt.with(verdicts.next()));
            }
            afterBatch.accept(batch.size());
        }
        return judged;
    }

    private record Excerpt(Words text, Span span) {
        Document document() {
            return text.excerpt(span);
        }

        TextPart with(Verdict verdict) {
            return new TextPart(span.from() + 1, span.to(), text.opening(span), verdict);
        }
    }
}
