package org.stylopress.workbench.api;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.CorpusException;
import org.stylopress.corpus.Origin;
import org.stylopress.corpus.ReadOptions;
import org.stylopress.kernels.io.Json;
import org.stylopress.workbench.texts.Case;
import org.stylopress.workbench.texts.CaseText;
import org.stylopress.workbench.texts.MemoryFolder;
import org.stylopress.workbench.texts.Role;

/** The texts in a request's body. */
record SentTexts(Corpora corpora, Json body) {
    static final String KNOWN = "known";
    static final String UNKNOWN = "unknown";
    static final String REFERENCE = "reference";

    Case read() throws IOException {
        return known().plus(new Case(unknown(), List.of()))
                .plus(new Case(listed(REFERENCE, Role.REFERENCE), List.of()));
    }

    /** They are read as a table is, so that the same rules hold for their authors' names and for empty texts. */
    Case known() throws IOException {
        List<CaseText> rows = listed(KNOWN, Role.KNOWN);
        if (rows.isEmpty()) {
            return Case.EMPTY;
        }
        try (MemoryFolder folder = new MemoryFolder()) {
            return Case.of(corpora.read(folder.writeTable(KNOWN, rows), List.of(), ReadOptions.defaults()));
        } catch (CorpusException wrong) {
            throw new InputException(MemoryFolder.withoutRoot(String.valueOf(wrong.getMessage())), wrong);
        }
    }

    /** Results are matched to their texts by the ids, so none may occur twice. */
    List<CaseText> unknown() {
        List<CaseText> texts = listed(UNKNOWN, Role.UNKNOWN);
        Set<String> ids = new HashSet<>();
        for (CaseText text : texts) {
            if (!ids.add(text.document().name())) {
                throw body.get(UNKNOWN).wrong("has the id \"" + text.document().name() + "\" twice");
            }
        }
        return texts;
    }

    private List<CaseText> listed(String key, Role role) {
        List<Json> items = body.find(key).map(Json::items).orElse(List.of());

        List<CaseText> texts = new ArrayList<>();
        for (Json item : items) {
            String id = item.find("id").map(Json::scalar).orElseGet(() -> "row " + (texts.size() + 1));
            Optional<Json> author = role == Role.KNOWN ? Optional.of(item.get("author")) : item.find("author");
            Origin origin = new Origin(key + "[" + texts.size() + "]", Origin.PLAIN_TEXT, null);
            texts.add(new CaseText(
                    role,
                    author.map(Json::scalar).orElse(""),
                    new Document(id, item.get("text").text()),
                    origin));
        }
        return texts;
    }
}
