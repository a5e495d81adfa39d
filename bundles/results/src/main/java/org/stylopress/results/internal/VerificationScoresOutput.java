package org.stylopress.results.internal;

import java.io.IOException;
import java.io.Writer;
import java.util.List;
import java.util.Locale;
import org.stylopress.evaluation.VerificationScores;
import org.stylopress.kernels.table.TextTable;

/** The scores of verification answers in each format. */
record VerificationScoresOutput(VerificationScores scores) {
    private record Measure(String key, String title, double value) {}

    private List<Measure> measures() {
        return List.of(
                new Measure("auc", "AUC", scores.auc()),
                new Measure("c@1", "c@1", scores.cAt1()),
                new Measure("auc_x_c@1", "AUC x c@1", scores.aucTimesCAt1()),
                new Measure("f_05_u", "F0.5u", scores.f05u()),
                new Measure("F1", "F1", scores.f1()),
                new Measure("brier", "1 - Brier", scores.brier()),
                new Measure("overall", "Overall", scores.overall()),
                new Measure("overall_2020", "Overall without Brier", scores.overall2020()),
                new Measure("cllr", "Cllr", scores.ratios().cllr()),
                new Measure("cllr_min", "Minimum Cllr", scores.ratios().minimumCllr()));
    }

    void writeTable(Writer out) throws IOException {
        TextTable table = new TextTable("Measure", "Value");
        measures().forEach(measure -> table.add(measure.title(), String.format(Locale.ROOT, "%.3f", measure.value())));
        table.write(out);
        out.write("\nUnanswered: " + scores.unanswered() + " of " + scores.problems() + "\n");
    }

    void writeJson(Writer out) throws IOException {
        JsonFields json = new JsonFields();
        measures().forEach(measure -> json.put(measure.key(), measure.value()));
        JsonFields.print(json.put("problems", scores.problems()).put("unanswered", scores.unanswered()), "    ", out);
    }

    void writePrototext(Writer out) throws IOException {
        for (Measure measure : measures()) {
            out.write(EvaluationOutput.prototext(measure.key(), measure.value()));
        }
    }

    void writeCsv(Writer out) {
        Csv csv = new Csv(out, "measure value");
        measures().forEach(measure -> csv.row(measure.key(), measure.value()));
    }
}
