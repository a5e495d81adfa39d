package org.stylopress.report.internal;

import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.Document;
import org.stylopress.api.Options;
import org.stylopress.api.verification.Verification;
import org.stylopress.cluster.Clustering;
import org.stylopress.cluster.Consensus;
import org.stylopress.corpus.Corpus;
import org.stylopress.evaluation.Evaluation;
import org.stylopress.evaluation.Validation;
import org.stylopress.evaluation.VerificationScores;
import org.stylopress.experiments.Results;
import org.stylopress.opposition.Opposition;
import org.stylopress.report.Focus;
import org.stylopress.report.Reports;
import org.stylopress.results.Content;
import org.stylopress.robustness.Robustness;
import org.stylopress.rolling.Rolling;

/** Hands each result to its page. */
@Component
public final class HtmlReports implements Reports {
    private final Attributor attributor;

    @Activate
    public HtmlReports(@Reference Attributor attributor) {
        this.attributor = attributor;
    }

    @Override
    public Content page(Attribution result, Corpus corpus, Options options, Focus focus) {
        return new AttributionPage(result, null, corpus, options, focus).make(attributor)::write;
    }

    @Override
    public Content page(Attribution result, Robustness robustness, Corpus corpus, Options options, Focus focus) {
        return new AttributionPage(result, robustness, corpus, options, focus).make(attributor)::write;
    }

    @Override
    public Content page(Opposition result, Corpus corpus) {
        return OppositionPage.of(result, corpus)::write;
    }

    @Override
    public Content page(Rolling result, Corpus corpus, Options options) {
        return RollingPage.of(result, corpus, options)::write;
    }

    @Override
    public Content page(Validation result, Validation.Plan plan, Corpus corpus, Options options) {
        return ValidationPage.of(result, plan, corpus, options)::write;
    }

    @Override
    public Content page(Clustering result, List<Document> texts, List<String> warnings) {
        return ClusterPage.of(result, texts, warnings)::write;
    }

    @Override
    public Content page(Consensus result, List<Document> texts, List<String> warnings) {
        return ConsensusPage.of(result, texts, warnings)::write;
    }

    @Override
    public Content page(Verification result, List<Corpus> inputs) {
        return VerificationPage.of(result, inputs, attributor)::write;
    }

    @Override
    public Content page(Evaluation result, String answers) {
        return EvaluationPage.of(result, answers)::write;
    }

    @Override
    public Content page(VerificationScores result, String answers) {
        return EvaluationPage.of(result, answers)::write;
    }

    @Override
    public Content page(Results experiment) {
        return ExperimentPage.of(experiment)::write;
    }
}
