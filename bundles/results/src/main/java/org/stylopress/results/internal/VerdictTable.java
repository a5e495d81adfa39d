package org.stylopress.results.internal;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Attribution;
import org.stylopress.api.Method;
import org.stylopress.api.Verdict;
import org.stylopress.kernels.output.Printable;
import org.stylopress.kernels.output.VerdictText;
import org.stylopress.kernels.table.TextTable;

/** Verdicts for people. Each member's vote is one mark, so a row stays short however long the members' names are. */
final class VerdictTable implements VerdictPrinter {
    private static final int MARKS_IN_GROUP = 5;

    // With more members, the marks are shown only beside their list.
    private static final int MOST_MARKS = 15;

    private final Writer out;
    private final MemberOutput members;
    // The widths of the columns depend on all of them.
    private final List<Verdict> verdicts = new ArrayList<>();

    VerdictTable(Writer out, MemberOutput members) {
        this.members = members;
        this.out = out;
    }

    @Override
    public void accept(Verdict verdict) {
        verdicts.add(verdict);
    }

    @Override
    public void finish(Attribution result) throws IOException {
        boolean severalProblems = false;
        boolean refusals = false;
        for (Verdict verdict : verdicts) {
            severalProblems |= !verdict.problem().equals(verdicts.get(0).problem());
            refusals |= verdict.author() == null && !verdict.ranking().isEmpty();
        }
        boolean ensemble = result.method().members().size() > 1;
        TextTable table = new TextTable(
                "Problem",
                "Document",
                "Verdict",
                "Probability",
                "Best match",
                "Runner-up",
                "Votes",
                "Flags",
                "Characters left out");
        for (Verdict verdict : verdicts) {
            table.add(
                    severalProblems ? verdict.problem() : "",
                    verdict.document(),
                    VerdictText.answer(verdict),
                    VerdictText.probability(verdict),
                    refusals ? VerdictText.candidate(verdict, 0) : "",
                    VerdictText.candidate(verdict, 1),
                    ensemble ? votes(verdict) : "",
                    VerdictText.flagCodes(verdict),
                    VerdictText.amounts(verdict.omissions()));
        }
        table.write(out);
        writeFlags(verdicts, out);
        writeSelfTests(severalProblems);
        writeMethod(result.method());
    }

    private void writeSelfTests(boolean severalProblems) throws IOException {
        Set<String> lines = new LinkedHashSet<>();
        for (Verdict verdict : verdicts) {
            Verdict.SelfTest test = verdict.selfTest();
            if (test != null) {
                lines.add(Printable.of("Self-test" + (severalProblems ? " of " + verdict.problem() : "") + ": "
                        + VerdictText.selfTest(test)));
            }
        }
        out.write(lines.isEmpty() ? "" : "\n" + String.join("\n", lines) + "\n");
    }

    private String votes(Verdict verdict) {
        List<Verdict.Vote> votes = verdict.votes();
        StringBuilder marks = new StringBuilder();
        int agreeing = 0;
        for (int i = 0; i < votes.size(); i++) {
            char mark = mark(votes.get(i).author(), verdict.ranking());
            agreeing += mark == '+' ? 1 : 0;
            marks.append(i % MARKS_IN_GROUP == 0 ? " " : "").append(mark);
        }
        String count = agreeing + "/"
                + votes.stream().filter(vote -> vote.author() != null).count();
        return votes.isEmpty() ? "" : showsMarks(votes.size()) ? marks.substring(1) + "  " + count : count;
    }

    private boolean showsMarks(int count) {
        return members.isWanted() || count <= MOST_MARKS;
    }

    private static char mark(@Nullable String choice, List<Verdict.Rank> ranking) {
        if (choice == null) {
            return '=';
        }
        for (int place = 0; place < Math.min(2, ranking.size()); place++) {
            if (ranking.get(place).author().equals(choice)) {
                return place == 0 ? '+' : 'r';
            }
        }
        return '.';
    }

    /** Explains each flag once or, where its message differs from text to text, for each text. */
    static void writeFlags(List<Verdict> verdicts, Writer out) throws IOException {
        Map<String, Set<String>> messages = new HashMap<>();
        for (Verdict verdict : verdicts) {
            for (Verdict.Flag flag : verdict.flags()) {
                messages.computeIfAbsent(flag.code(), absent -> new HashSet<>()).add(flag.message());
            }
        }
        Set<String> lines = new LinkedHashSet<>();
        for (Verdict verdict : verdicts) {
            for (Verdict.Flag flag : verdict.flags()) {
                boolean varies = messages.getOrDefault(flag.code(), Set.of()).size() > 1;
                String where = varies ? " (" + verdict.problem() + ", " + verdict.document() + ")" : "";
                lines.add(Printable.of(flag.code() + where + ": " + flag.message()));
            }
        }
        if (!lines.isEmpty()) {
            out.write("\n" + String.join("\n", lines) + "\n");
        }
    }

    private void writeMethod(Method method) throws IOException {
        int count = method.members().size();
        out.write("\nMethod: " + Printable.of(method.name()));
        if (count == 1) {
            out.write(", with the one member " + Printable.of(method.labels().get(0)) + "\n");
        } else {
            out.write(", with " + count + " members" + (members.isWanted() ? ".\n" : ", which --members lists.\n"));
            out.write(
                    showsMarks(count)
                            ? "Votes, a mark for each member: + best match, r runner-up, . another, = no choice.\n"
                            : "Votes: how many members chose the best match, of those that chose anyone.\n");
        }
        if (members.isWanted()) {
            members.writeTable(method, out);
        }
    }
}
