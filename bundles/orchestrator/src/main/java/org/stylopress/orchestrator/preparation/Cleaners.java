package org.stylopress.orchestrator.preparation;

import java.util.ArrayList;
import java.util.List;
import org.stylopress.api.CleanProblem;
import org.stylopress.api.Document;
import org.stylopress.api.Omission;
import org.stylopress.api.Problem;
import org.stylopress.api.plugin.Cleaner;
import org.stylopress.api.text.Text;
import org.stylopress.api.text.Tokenizer;
import org.stylopress.kernels.text.ParseAlignment;
import org.stylopress.kernels.work.Spread;
import org.stylopress.kernels.work.Workers;
import org.stylopress.orchestrator.registry.ConfiguredPlugin;

/** A method's cleaners, which need nothing but the text in hand. */
public record Cleaners(List<ConfiguredPlugin<Cleaner>> parts) {
    // Enough text to pay for a batch's set-up, and little enough to keep every thread busy.
    private static final int BATCH_CHARACTERS = 150_000;

    public static int batchesFor(List<Document> texts) {
        return (int) (1 + Document.totalLength(texts) / BATCH_CHARACTERS);
    }

    public CleanText clean(Document document, Tokenizer tokenizer) {
        String text = document.text();
        List<Omission> omissions = List.of();
        for (ConfiguredPlugin<Cleaner> cleaner : parts) {
            String before = text;
            Omissions pieces = new Omissions(cleaner.name());
            text = cleaner.call(() -> cleaner.plugin().clean(before, pieces));
            omissions = pieces.after(omissions);
        }
        Text tokens = tokenizer.split(parts.isEmpty() ? text : text.strip());
        return new CleanText(
                document.name(), ParseAlignment.attach(tokens, document.parse(), tokenizer), omissions, List.of());
    }

    public List<CleanText> clean(List<Document> documents, Tokenizer tokenizer) {
        List<CleanText> texts = new ArrayList<>();
        for (Document document : documents) {
            texts.add(clean(document, tokenizer));
        }
        return texts;
    }

    /** A problem's known and unknown texts, also without the passages of so many words that recur. */
    public CleanProblem clean(Problem problem, int recurring, Workers workers) {
        Tokenizer tokenizer = new Tokenizer();
        List<List<CleanText>> known =
                workers.map(problem.candidates(), candidate -> clean(candidate.known(), tokenizer));
        KnownWordings wordings = new KnownWordings(problem.candidates(), known, recurring, workers);
        return new CleanProblem(
                workers.map(
                        wordings.trim(known),
                        own -> own.stream().map(CleanText::toDocument).toList()),
                workers.flatMap(
                        Spread.groups(problem.unknown(), batchesFor(problem.unknown())),
                        batch -> clean(batch, tokenizer).stream()
                                .map(wordings::trim)
                                .map(CleanText::toDocument)
                                .toList()));
    }
}
