package org.stylopress.workbench.page;

import java.util.ArrayList;
import java.util.List;
import org.stylopress.corpus.Origin;
import org.stylopress.workbench.texts.CaseText;

/** A case as the page lists it. */
record CaseView(int version, List<Row> texts, List<String> warnings) {
    record Row(int id, String role, String author, String name, String place, String format) {}

    static CaseView of(OpenCase.Revision revision) {
        List<Row> rows = new ArrayList<>();
        for (CaseText text : revision.texts().texts()) {
            Origin origin = text.origin();
            String format = origin.encoding() == null ? origin.format() : origin.format() + ", " + origin.encoding();
            rows.add(new Row(
                    rows.size(),
                    text.role().label(),
                    text.author(),
                    text.document().name(),
                    origin.place(),
                    format));
        }
        return new CaseView(revision.version(), rows, revision.texts().warnings());
    }
}
