package org.stylopress.verification;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.stylopress.api.text.Text;
import org.stylopress.kernels.text.Pieces;
import org.stylopress.kernels.work.Spread;

/** One division of the authors' works into what is learnt and what is held out for trials. The suspects come first. */
final class Fold {
    /** So many folds hold out each reference text once. */
    static final int COUNT = 3;

    /** The folds below this learn all that is known of the suspects, and so can score the questioned texts. */
    static final int WHOLE_SUSPECTS = 2;

    private static final int SUSPECT_TOKENS = 40_000;
    private static final int REFERENCE_TOKENS = 150_000;
    private static final int LEAST_AUTHOR_TOKENS = 3000;
    private static final int SHORTEST_HALVED = 20;
    private static final int TRIAL_TOKENS = 30_000;
    private static final int FEWEST_TRIALS = 60;
    private static final int MOST_TRIALS = 300;
    private static final int PIECES_OF_A_PASSAGE = 2;
    // A piece may fall so far short of the wanted length. Half a text is all that a lone short one can spare.
    private static final double SHORTEST_PIECE = 0.7;
    private static final double SHORTEST_HALF = 0.4;

    private final int number;
    private final int passage;
    private final int suspects;
    private final List<List<Text>> profiles = new ArrayList<>();
    private final List<List<Trial>> heldOut = new ArrayList<>();

    /**
     * A held-out piece of text.
     *
     * @param source equal for the pieces of one passage, which are not independent
     * @param profile the place of its author's; -1 if nothing of theirs is learnt
     * @param lone whether the rest of its work is learnt, since its author has no other
     */
    record Trial(Text text, int person, long source, int profile, boolean lone) {
        boolean suffices(int length) {
            return text.length() >= length * (lone ? SHORTEST_HALF : SHORTEST_PIECE);
        }

        Trial cutTo(Text piece) {
            return new Trial(piece, person, source, profile, lone);
        }
    }

    private record Part(Text text, long source) {}

    Fold(int number, List<Author> suspects, List<Author> reference, int passage) {
        this.number = number;
        this.passage = passage;
        this.suspects = suspects.size();
        suspects.forEach(suspect -> divide(suspect, number >= WHOLE_SUSPECTS, false, SUSPECT_TOKENS));
        int each = Math.max(LEAST_AUTHOR_TOKENS, REFERENCE_TOKENS / reference.size());
        for (int place = 0; place < reference.size(); place++) {
            Author author = reference.get(place);
            int turn = (place + number) % COUNT;
            if (author.works().size() == 1 && turn == 0 && reference.size() > Population.FEWEST_PROFILES) {
                add(author, List.of(), parts(author.works().get(0)), each);
            } else {
                divide(author, true, turn == 1, each);
            }
        }
    }

    private void divide(Author author, boolean holding, boolean halving, int tokens) {
        List<Work> works = author.works();
        List<Text> learnt = new ArrayList<>();
        List<Part> held = new ArrayList<>();
        if (holding && works.size() == 1) {
            divideLone(works.get(0), halving, learnt, held);
        } else {
            for (int work = 0; work < works.size(); work++) {
                if (holding && (work + number) % Math.min(COUNT, works.size()) == 0) {
                    held.addAll(parts(works.get(work)));
                } else {
                    learnt.addAll(examples(works.get(work)));
                }
            }
        }
        add(author, learnt, held, tokens);
    }

    /** A long work spares a third, and a short one may be halved. */
    private void divideLone(Work work, boolean halving, List<Text> learnt, List<Part> held) {
        List<Part> parts = parts(work);
        if (examples(work).size() > 1) {
            int count = Math.max(1, parts.size() / COUNT);
            int start = (parts.size() - count) * number / (COUNT - 1);
            List<Part> third = parts.subList(start, start + count);
            held.addAll(third);
            third.clear();
            parts.forEach(part -> learnt.add(part.text()));
        } else if (halving && work.text().length() > SHORTEST_HALVED) {
            List<Text> halves = Pieces.cut(work.text(), 2);
            learnt.add(halves.get(0));
            held.add(new Part(halves.get(1), work.key()));
        } else {
            learnt.add(work.text());
        }
    }

    private List<Text> examples(Work work) {
        return work.text().length() > Work.LONGEST_PASSAGE ? work.passages(passage) : List.of(work.text());
    }

    private List<Part> parts(Work work) {
        List<Part> parts = new ArrayList<>();
        work.passages(passage).forEach(text -> parts.add(new Part(text, work.key() + parts.size())));
        return parts;
    }

    private void add(Author author, List<Text> learnt, List<Part> held, int tokens) {
        int profile = learnt.isEmpty() ? -1 : profiles.size();
        if (profile >= 0) {
            profiles.add(upTo(tokens, learnt));
        }
        if (!held.isEmpty()) {
            heldOut.add(held.stream()
                    .map(part -> new Trial(
                            part.text(),
                            author.person(),
                            part.source(),
                            profile,
                            author.works().size() == 1))
                    .toList());
        }
    }

    private static List<Text> upTo(int tokens, List<Text> texts) {
        return Spread.evenly(texts, (int) Math.max(1, (long) tokens * texts.size() / length(texts)));
    }

    private static int length(List<Text> texts) {
        return texts.stream().mapToInt(Text::length).sum();
    }

    List<List<Text>> profiles() {
        return profiles;
    }

    int[] profileLengths() {
        return profiles.stream().mapToInt(Fold::length).toArray();
    }

    boolean isBySuspect(Trial trial) {
        return trial.profile() >= 0 && trial.profile() < suspects;
    }

    /** How many passages by the reference authors can be trials of this length. */
    long strangers(int length) {
        return heldOut.stream()
                .flatMap(List::stream)
                .filter(trial -> !isBySuspect(trial) && trial.suffices(length))
                .count();
    }

    /** Pieces of about this length, spread evenly over the authors. */
    List<Trial> trials(int length) {
        int most = Math.max(FEWEST_TRIALS, Math.min(MOST_TRIALS, TRIAL_TOKENS / length));
        Map<Boolean, List<List<Trial>>> bySuspect =
                heldOut.stream().collect(Collectors.partitioningBy(own -> isBySuspect(own.get(0))));
        return Stream.concat(
                        pieces(bySuspect.getOrDefault(false, List.of()), length, most),
                        pieces(bySuspect.getOrDefault(true, List.of()), length, most / 4))
                .toList();
    }

    private static Stream<Trial> pieces(List<List<Trial>> authors, int length, int most) {
        List<Trial> all = new ArrayList<>();
        for (List<Trial> own : authors) {
            int share = (most - 1) / authors.size() + 1;
            List<Trial> fitting =
                    own.stream().filter(trial -> trial.suffices(length)).toList();
            List<Trial> pieces = new ArrayList<>();
            for (Trial whole : Spread.evenly(fitting, share)) {
                int count = (int) Math.max(1, Math.round((double) whole.text().length() / length));
                Spread.evenly(Pieces.cut(whole.text(), count), PIECES_OF_A_PASSAGE)
                        .forEach(piece -> pieces.add(whole.cutTo(piece)));
            }
            all.addAll(Spread.evenly(pieces, share));
        }
        return Spread.evenly(all, most).stream();
    }
}
