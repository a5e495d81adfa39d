package org.stylopress.workbench.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stylopress.api.Attributor;
import org.stylopress.api.Document;
import org.stylopress.api.Omission;
import org.stylopress.api.Problem;
import org.stylopress.corpus.Corpus;
import org.stylopress.corpus.Origin;
import org.stylopress.inspection.Inspection;
import org.stylopress.inspection.Inspector;
import org.stylopress.workbench.texts.Case;
import org.stylopress.workbench.texts.CaseText;
import org.stylopress.workbench.texts.Role;

/** A case as the page shows it: each text as it was understood, and what could mislead a verdict. */
record CaseView(int version, List<Row> texts, List<String> warnings, List<Caution> cautions) {
    record Row(
            int id,
            String role,
            String author,
            String name,
            String place,
            String format,
            int words,
            String start,
            String omitted) {}

    record Caution(String title, String advice, List<String> messages) {}

    static CaseView of(int version, Case texts, Inspector inspector, Attributor attributor) {
        Inspection inspection = inspector.inspect(
                withIdleTexts(texts), attributor.defaultMethod().preparation(), attributor.defaultOptions());
        Map<String, Inspection.Entry> entries = new HashMap<>();
        inspection.texts().forEach(entry -> entries.put(entry.origin().place(), entry));
        List<Row> rows = new ArrayList<>();
        for (CaseText text : texts.texts()) {
            Origin origin = text.origin();
            Inspection.Entry entry = Objects.requireNonNull(entries.get(origin.place()));
            String format = origin.encoding() == null ? origin.format() : origin.format() + ", " + origin.encoding();
            rows.add(new Row(
                    rows.size(),
                    text.role().label(),
                    text.author(),
                    text.document().name(),
                    origin.place(),
                    format,
                    entry.words(),
                    entry.start(),
                    Omission.describe(entry.omissions())));
        }
        List<Caution> cautions = new ArrayList<>();
        inspection.remarks().stream()
                .filter(remark -> remark.problem().equals(Case.NAME))
                .collect(Collectors.groupingBy(
                        Inspection.Remark::concern,
                        TreeMap::new,
                        Collectors.mapping(Inspection.Remark::message, Collectors.toList())))
                .forEach((concern, messages) -> cautions.add(new Caution(concern.title(), concern.advice(), messages)));
        return new CaseView(version, rows, texts.warnings(), cautions);
    }

    /** Reference and unused texts are a problem apart, so that they are described but compared with no others. */
    private static Corpus withIdleTexts(Case texts) {
        Corpus corpus = texts.corpus();
        List<CaseText> idle = Stream.concat(texts.texts(Role.REFERENCE).stream(), texts.texts(Role.UNUSED).stream())
                .toList();
        Map<Document, Origin> origins = new IdentityHashMap<>(corpus.origins());
        idle.forEach(text -> origins.put(text.document(), text.origin()));
        Problem apart = new Problem(
                "idle", List.of(), idle.stream().map(CaseText::document).toList());
        return new Corpus(corpus.layout(), List.of(corpus.problems().get(0), apart), origins, List.of(), List.of());
    }
}
