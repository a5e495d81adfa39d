package org.stylopress.workbench.question;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stylopress.api.InputException;
import org.stylopress.kernels.io.Json;
import org.stylopress.rolling.Windows;
import org.stylopress.workbench.question.Setting.Kind;
import org.stylopress.workbench.question.Setting.Shown;
import org.stylopress.workbench.texts.Case;
import org.stylopress.workbench.texts.CaseText;
import org.stylopress.workbench.texts.MemoryFolder;
import org.stylopress.workbench.texts.Role;

/** All the questions. One that is added here has its form in the page, its path in the API and its description. */
public final class Questions {
    /** What a command's session calls the case. */
    static final String LOADED = "case";

    /** The folder of the files that a command writes. */
    static final String OUTPUT = "out";

    private static final Setting CLOSED_SET = Setting.of(
                    "closed-set",
                    Kind.SWITCH,
                    "The author is surely one of the candidates",
                    "Otherwise “none of these” is a possible answer.")
            .shown(Shown.FIRST);
    private static final Setting JOINT = Setting.of(
            "joint",
            Kind.SWITCH,
            "Let the unknown texts inform each other",
            "This helps where there are many of the same kind.");
    private static final Setting PRIOR = Setting.of(
            "outsider-prior",
            Kind.NUMBER,
            "Chance of an outsider beforehand",
            "Between 0 and 1, such as 0.2. Not for a closed set.");
    private static final Setting METHOD = Setting.of("method", Kind.METHOD, "Method", "One of the built-in methods.");
    private static final Setting MEMBERS = Setting.of(
            "member",
            Kind.LIST,
            "Members in place of a method",
            "Such as lzma:ncd, or *:cbc for every compressor present.");
    private static final Setting KEEP = Setting.of(
            "keep", Kind.LIST, "Keep what cleaning would take out", "all, recurring, or a cleaner such as replies.");
    private static final Setting SEED = Setting.of(
                    "seed", Kind.WHOLE, "Seed", "For the methods that draw random numbers.")
            .shown(Shown.NOWHERE);
    private static final Setting TOP = Setting.of(
                    "top", Kind.WHOLE, "Candidates ranked", "How many candidates a ranking lists at most.")
            .shown(Shown.NOWHERE);
    private static final Setting SUSPECT = Setting.of(
                    "suspect",
                    Kind.AUTHOR,
                    "The person in question",
                    "The other authors’ texts join the reference texts, which show what is usual.")
            .shown(Shown.FIRST);

    /** Those that also apply to candidates who are learnt once. */
    public static final List<Setting> LEARNING = List.of(CLOSED_SET, JOINT, PRIOR, METHOD, MEMBERS, SEED, TOP);

    public static final List<Question> ALL = List.of(
            new Question(
                    "attribute",
                    "Who wrote it?",
                    "Names the likeliest author of each unknown text, or none of them.",
                    true,
                    2,
                    Questions::wholeCase,
                    List.of(
                            CLOSED_SET,
                            Setting.of(
                                            "robustness",
                                            Kind.SWITCH,
                                            "Check that the answer survives other settings",
                                            "Asks again with other members, word counts and samples, and without each known work. It takes up to a hundred times as long.")
                                    .shown(Shown.FIRST),
                            JOINT,
                            PRIOR,
                            METHOD,
                            MEMBERS,
                            KEEP,
                            SEED,
                            TOP,
                            Setting.of(
                                            "members",
                                            Kind.SWITCH,
                                            "Time the members",
                                            "Adds the seconds that each member took.")
                                    .shown(Shown.NOWHERE),
                            Setting.of("explain", Kind.TEXT, "Show the evidence for", "One of the unknown texts.")
                                    .shown(Shown.BESIDE_REPORT),
                            Setting.of("against", Kind.RIVAL, "against", "Whom its best match is compared with.")
                                    .shown(Shown.BESIDE_REPORT))),
            new Question(
                    "verify",
                    "Did this person write it?",
                    "Weighs one author against people in general, as a likelihood ratio.",
                    true,
                    1,
                    Questions::suspectAndOthers,
                    List.of(SUSPECT, METHOD, MEMBERS, KEEP)),
            new Question(
                    "rolling",
                    "Who wrote which part?",
                    "Follows a long text from start to end, and finds where the author changes.",
                    true,
                    2,
                    Questions::wholeCase,
                    List.of(
                            Setting.of(
                                            "window",
                                            Kind.WHOLE,
                                            "Shortest part, in words",
                                            "Shorter parts are found less surely. Leave it empty for "
                                                    + Windows.DEFAULT_LENGTH + ".")
                                    .shown(Shown.FIRST),
                            CLOSED_SET,
                            Setting.of(
                                    "step",
                                    Kind.WHOLE,
                                    "Step, in words",
                                    "Leave it empty for a quarter of the shortest part."),
                            PRIOR,
                            METHOD,
                            MEMBERS,
                            KEEP)),
            new Question(
                    "cluster",
                    "How do the texts group?",
                    "Draws a tree and a map of all the texts, without looking at their authors.",
                    false,
                    0,
                    Questions::allTexts,
                    List.of(
                            Setting.of(
                                            "consensus",
                                            Kind.SWITCH,
                                            "Keep only the branches that survive other settings",
                                            "Grows many trees from other word counts and samples, and shows how many have each branch.")
                                    .shown(Shown.FIRST),
                            Setting.of(
                                    "linkage",
                                    Kind.CHOICE,
                                    "Linkage",
                                    "How the distance between two groups is taken.",
                                    "average",
                                    "complete",
                                    "ward"),
                            Setting.of(
                                    "member",
                                    Kind.TEXT,
                                    "What measures the distances",
                                    "Such as lowercase+ppmd:ncd. Leave it empty for Cosine Delta."),
                            KEEP)),
            new Question(
                    "oppose",
                    "Which words set them apart?",
                    "Lists the words that one author prefers and avoids, against another.",
                    false,
                    2,
                    Questions::wholeCase,
                    List.of(
                            Setting.of("author", Kind.AUTHOR, "Author", "Whose words to list.")
                                    .shown(Shown.FIRST),
                            Setting.of("against", Kind.RIVAL, "Against", "Whom to compare with.")
                                    .shown(Shown.FIRST),
                            Setting.of(
                                    "zeta",
                                    Kind.CHOICE,
                                    "Zeta",
                                    "Eder’s favours rarer words than Craig’s.",
                                    "craig",
                                    "eder"),
                            Setting.of(
                                    "segment",
                                    Kind.WHOLE,
                                    "Length of a segment, in words",
                                    "Leave it empty to have it fit the texts."),
                            Setting.of("top", Kind.WHOLE, "Words in each list", "Leave it empty for the usual number."),
                            KEEP)),
            new Question(
                    "validate",
                    "How far can I trust it?",
                    "Hides each known work in turn, and counts how often its author is found.",
                    false,
                    2,
                    Questions::wholeCase,
                    List.of(
                            CLOSED_SET,
                            Setting.of(
                                    "words",
                                    Kind.WHOLE,
                                    "Cut each tested text to so many words",
                                    "To test at the length of your unknown text."),
                            Setting.of(
                                    "each-file",
                                    Kind.SWITCH,
                                    "Each file is a work of its own",
                                    "Otherwise files named as parts of one work are hidden together."),
                            METHOD,
                            MEMBERS,
                            KEEP)));

    private Questions() {}

    public static Question named(Json name) {
        return ALL.stream()
                .filter(question -> question.name().equals(name.text()))
                .findFirst()
                .orElseThrow(() -> name.wrong("is no question"));
    }

    private static List<String> wholeCase(Case texts, Map<String, Json> options, MemoryFolder folder) {
        return List.of("@" + LOADED);
    }

    private static List<String> suspectAndOthers(Case texts, Map<String, Json> options, MemoryFolder folder) {
        List<String> authors = texts.authors();
        Json named = options.remove(SUSPECT.name());
        if (named == null ? authors.size() != 1 : !authors.contains(named.name())) {
            throw new InputException(
                    "The suspect must be one of the known authors: " + String.join(", ", authors) + ".");
        }
        String suspect = named == null ? authors.get(0) : named.name();
        Map<Boolean, List<CaseText>> known = texts.texts(Role.KNOWN).stream()
                .collect(Collectors.partitioningBy(text -> text.author().equals(suspect)));
        // A reference text that is filed under the suspect is no stranger's.
        List<CaseText> others = Stream.concat(
                        known.getOrDefault(false, List.of()).stream(),
                        texts.texts(Role.REFERENCE).stream()
                                .filter(text -> !text.author().equals(suspect)))
                .toList();
        if (others.isEmpty()) {
            throw new InputException(
                    "This question needs texts by other people, to show what is usual. Add some as reference texts.");
        }
        return List.of(
                "--known=" + folder.writeTable("known", Case.namedApart(known.getOrDefault(true, List.of()))),
                "--unknown="
                        + folder.writeTable(
                                "unknown",
                                Case.namedApart(texts.texts(Role.UNKNOWN).stream()
                                        .map(text -> text.withAuthor(""))
                                        .toList())),
                "--reference=" + folder.writeTable("reference", Case.namedApart(others)));
    }

    /** A tree is read by its labels, so a known text's label has its author. */
    private static List<String> allTexts(Case texts, Map<String, Json> options, MemoryFolder folder) {
        Stream<CaseText> known = texts.texts(Role.KNOWN).stream()
                .map(text -> text.document().name().startsWith(text.author() + "_")
                        ? text
                        : text.withName(text.author() + "/" + text.document().name()));
        List<CaseText> all = Stream.concat(known, texts.texts(Role.UNKNOWN).stream())
                .map(text -> text.withAuthor(""))
                .toList();
        return List.of(folder.writeTable("texts", Case.namedApart(all)).toString(), "-o", OUTPUT);
    }
}
