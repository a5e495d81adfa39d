package org.stylopress.verification;

import java.util.List;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attribution;
import org.stylopress.api.Attributor;
import org.stylopress.api.Document;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Progress;
import org.stylopress.api.verification.Claim;
import org.stylopress.api.verification.Finding;
import org.stylopress.api.verification.ReferenceSet;
import org.stylopress.api.verification.Verification;
import org.stylopress.api.verification.Verifier;
import org.stylopress.kernels.work.Workers;

/** The verification service. */
@Component
public final class ReferenceVerifier implements Verifier {
    private final Attributor attributor;

    @Activate
    public ReferenceVerifier(@Reference Attributor attributor) {
        this.attributor = attributor;
    }

    @Override
    public Verification verify(List<Claim> claims, List<Document> reference, int threads, Progress progress) {
        return verify(
                claims,
                new ReferenceSet(List.of(), reference),
                attributor.methods().load(METHOD),
                Options.defaults().withThreads(threads),
                progress);
    }

    @Override
    public Verification verify(
            List<Claim> claims, ReferenceSet reference, Method method, Options options, Progress progress) {
        Attribution checked = attributor.judge(List.of(), forVerification(method), options);
        try (Workers workers = new Workers(options.threads())) {
            Engine engine = new Engine(attributor, checked.method(), options, workers);
            return workers.await(() -> {
                VerificationRun run = new VerificationRun(claims, reference, engine);
                List<Finding> findings = run.findings(progress);
                return new Verification(
                        checked.method(),
                        reference,
                        findings,
                        LikelihoodRatio.CEILING,
                        run.warnings(),
                        checked.plugins());
            });
        }
    }

    /** Scores are standardised by the trials, so the built-in rule suits other members too. */
    private Method forVerification(Method method) {
        return method.refusal().name().equals(LikelihoodRatio.NAME)
                ? method
                : attributor
                        .methods()
                        .load(METHOD)
                        .named(method.name(), method.description())
                        .withPreparation(method.preparation())
                        .withMembers(method.members());
    }
}
