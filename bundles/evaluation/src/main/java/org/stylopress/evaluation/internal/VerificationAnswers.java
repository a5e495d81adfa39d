package org.stylopress.evaluation.internal;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.stylopress.api.InputException;
import org.stylopress.evaluation.Answer;
import org.stylopress.evaluation.VerificationScores;
import org.stylopress.kernels.io.Json;
import org.stylopress.kernels.io.Lines;

/** PAN's two files of verification scores. */
final class VerificationAnswers {
    private static final String TEXT = Answer.VERIFICATION_TEXT;
    private static final String JSON_LINES = Answer.VERIFICATION_JSON_LINES;

    private static final Pattern LINE = Pattern.compile("(.*\\S)\\s+((?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?)");

    private VerificationAnswers() {}

    /** The file of such answers that the path is or holds, if any. */
    static Optional<Path> find(Path path) {
        if (!Files.isDirectory(path)) {
            return Optional.of(path).filter(file -> isJsonLines(file) || endsWith(file, ".txt"));
        }
        List<Path> files = Stream.of(TEXT, JSON_LINES)
                .map(path::resolve)
                .filter(Files::exists)
                .toList();
        if (files.size() > 1) {
            throw new InputException(path + " holds both " + TEXT + " and " + JSON_LINES + ". Name one of them.");
        }
        return files.stream().findFirst();
    }

    /** The scores, by the problems' names. */
    static Map<String, Double> read(Path file) {
        Map<String, Double> scores = new LinkedHashMap<>();
        Lines.read(file, (place, line) -> {
            Map.Entry<String, Double> answer = isJsonLines(file) ? json(line, place) : plain(line, place);
            if (answer.getValue() < 0 || answer.getValue() > 1) {
                throw new InputException(place + " must have a score from 0 to 1.");
            }
            Lines.putOnce(scores, answer.getKey(), answer.getValue(), place);
        });
        return scores;
    }

    static VerificationScores evaluate(Map<String, Boolean> truth, Path file) {
        Map<String, Double> given = read(file);
        long matching = given.keySet().stream().filter(truth::containsKey).count();
        String mismatch = file + " answers " + matching + " of the " + truth.size() + " problems, and "
                + (given.size() - matching) + " that are not among them. A missing answer counts as 0.5.";
        return VerificationMeasures.of(
                truth, given, given.keySet().equals(truth.keySet()) ? List.of() : List.of(mismatch));
    }

    private static boolean isJsonLines(Path file) {
        return endsWith(file, ".jsonl");
    }

    private static boolean endsWith(Path file, String extension) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(extension);
    }

    private static Map.Entry<String, Double> json(String line, String place) {
        Json answer = Json.parse(line, place);
        Json value = answer.get("value");
        // PAN's evaluators take a list of one number too, and some systems write that.
        boolean wrapped = value.isList() && value.items().size() == 1;
        return Map.entry(answer.get("id").scalar(), (wrapped ? value.items().get(0) : value).number());
    }

    private static Map.Entry<String, Double> plain(String line, String place) {
        Matcher answer = LINE.matcher(line);
        if (!answer.matches()) {
            throw new InputException(place + " must be a problem's name and a score, like EN001 0.83.");
        }
        return Map.entry(answer.group(1), Double.valueOf(answer.group(2)));
    }
}
