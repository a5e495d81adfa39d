package org.stylopress.corpus;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.osgi.annotation.versioning.ProviderType;
import org.stylopress.api.InputException;

/**
 * Reads corpora, recognising their layout. Wrong input throws one {@link InputException} that names every bad file,
 * and is a {@link CorpusException} once reading has begun. Interrupting the calling thread cancels the reading.
 */
@ProviderType
public interface Corpora {
    /** Among the unknown texts, the one that {@link ReadOptions#standardInput} holds. */
    Path STANDARD_INPUT = Path.of("-");

    /** The {@link Corpus#layout} of a {@code pairs.jsonl}. */
    String PAIRS = "PAN pairs";

    /** The {@link Corpus#layout} of a table. */
    String TABLE = "table";

    /** The candidate under whom {@link #texts} files those without an author. */
    String ANYONE = "(anyone)";

    /** The texts of a folder, table or archive. They may all be known ones. Opens no truth file. */
    Corpus read(Path corpus, ReadOptions options);

    /** One problem: a folder, table or archive of candidates, and any unknown texts, or folders or tables of them. */
    Corpus read(Path known, List<Path> unknown, ReadOptions options);

    /**
     * A file, a folder, table or archive of them, or a PAN corpus, for {@link Corpus#documents()}. They need no authors.
     * A table's rows are filed under those that it gives.
     */
    Corpus texts(Path path, ReadOptions options);

    /** As {@link #texts}, for {@link Corpus#asReference()}: the texts of a folder are filed under any authors that it shows. */
    Corpus reference(Path path, ReadOptions options);

    /** Verification problems, each with one unknown text and, unless its known ones are empty, one candidate. */
    Corpus claims(Path collection, ReadOptions options);

    /** Whether one author wrote both sides of each verification problem, by its name. */
    Map<String, Boolean> truthOfClaims(Path collection);

    /** The true authors of a corpus's unknown texts, problem by problem. */
    List<Truth> truth(Path corpus, ReadOptions options);

    default List<Truth> truth(Path corpus) {
        return truth(corpus, ReadOptions.defaults());
    }

    /** By problem, the language that the corpus declares, in its own spelling. Only PAN collections declare any. */
    Map<String, String> languages(Path corpus, ReadOptions options);

    default Map<String, String> languages(Path corpus) {
        return languages(corpus, ReadOptions.defaults());
    }
}
