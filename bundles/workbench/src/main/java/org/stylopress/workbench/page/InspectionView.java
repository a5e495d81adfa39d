package org.stylopress.workbench.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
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

/**
 * What {@code inspect} finds in a case. The page asks for it apart from the list of texts, since it can take seconds.
 *
 * @param texts by their places
 */
record InspectionView(int version, Map<String, Details> texts, List<Caution> cautions) {
    record Details(int words, String start, String omitted) {}

    record Caution(String title, String advice, List<String> messages) {}

    static InspectionView of(OpenCase.Revision revision, Inspector inspector, Attributor attributor) {
        Inspection inspection = inspector.inspect(
                withIdleTexts(revision.texts()), attributor.defaultMethod().preparation(), attributor.defaultOptions());
        Map<String, Details> texts = new HashMap<>();
        inspection
                .texts()
                .forEach(entry -> texts.put(
                        entry.origin().place(),
                        new Details(entry.words(), entry.start(), Omission.describe(entry.omissions()))));
        List<Caution> cautions = new ArrayList<>();
        inspection.remarks().stream()
                .filter(remark -> remark.problem().equals(Case.NAME))
                .collect(Collectors.groupingBy(
                        Inspection.Remark::concern,
                        TreeMap::new,
                        Collectors.mapping(Inspection.Remark::message, Collectors.toList())))
                .forEach((concern, messages) -> cautions.add(new Caution(concern.title(), concern.advice(), messages)));
        return new InspectionView(revision.version(), texts, cautions);
    }

    /** Reference and unused texts are a problem apart, so that they are described but compared with no others. */
    private static Corpus withIdleTexts(Case texts) {
        Corpus corpus = texts.corpus();
        List<CaseText> idle = Stream.concat(texts.texts(Role.REFERENCE).stream(), texts.texts(Role.UNUSED).stream())
                .toList();
        IdentityHashMap<Document, Origin> origins = new IdentityHashMap<>();
        corpus.origins().forEach(origins::put);
        idle.forEach(text -> origins.put(text.document(), text.origin()));
        Problem apart = new Problem(
                "idle", List.of(), idle.stream().map(CaseText::document).toList());
        return new Corpus(corpus.layout(), List.of(corpus.problems().get(0), apart), origins, List.of(), List.of());
    }
}
