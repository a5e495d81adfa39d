package org.stylopress.workbench.api;

import jakarta.servlet.Servlet;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attributor;
import org.stylopress.corpus.Corpora;
import org.stylopress.kernels.io.Json;
import org.stylopress.results.Outputs;
import org.stylopress.workbench.http.Reply;
import org.stylopress.workbench.http.Request;
import org.stylopress.workbench.http.Router;
import org.stylopress.workbench.question.Answers;
import org.stylopress.workbench.question.Keys;
import org.stylopress.workbench.question.Question;
import org.stylopress.workbench.question.Questions;
import org.stylopress.workbench.texts.Case;

/** The JSON API. It keeps nothing of a request but the candidates that it is asked to keep. */
@Component(service = Servlet.class, property = Router.PATTERN + "=/api/*")
@SuppressWarnings("serial")
public final class Api extends Router {
    private static final String OPTIONS = "options";

    private interface Work<T> {
        T run() throws IOException;
    }

    private final KeptCandidates kept;

    /** Each run takes all the cores and may take much memory, so more at once would only crowd each other. */
    private final Semaphore turns = new Semaphore(2, true);

    @Activate
    public Api(
            @Reference Attributor attributor,
            @Reference Corpora corpora,
            @Reference Outputs outputs,
            @Reference Answers answers) {
        kept = new KeptCandidates(attributor, outputs);
        for (Question question : Questions.ALL) {
            route("POST", "/api/" + question.name(), request -> {
                Json body = body(request, SentTexts.KNOWN, SentTexts.UNKNOWN, SentTexts.REFERENCE, OPTIONS);
                Case texts = new SentTexts(corpora, body).read();
                return Reply.of(Reply.JSON, inTurn(() -> answers.json(question, texts, Keys.options(body))));
            });
        }
        route("POST", "/api/candidates", request -> {
            Json body = body(request, SentTexts.KNOWN, OPTIONS);
            Case known = new SentTexts(corpora, body).known();
            return Reply.data(inTurn(() -> kept.learn(known, Keys.options(body))))
                    .withStatus(HttpServletResponse.SC_CREATED);
        });
        route("GET", "/api/candidates", request -> Reply.data(Map.of("candidates", kept.list())));
        route(
                "POST",
                "/api/candidates/{id}/attribute",
                request -> Reply.json(kept.attribute(
                        request.part("id"), new SentTexts(corpora, body(request, SentTexts.UNKNOWN)).unknown())));
        route("DELETE", "/api/candidates/{id}", request -> {
            kept.delete(request.part("id"));
            return Reply.EMPTY;
        });
        route(
                "GET",
                "/api/plugins",
                request -> Reply.json(outputs.of(attributor.plugins()).json()));
        route(
                "GET",
                "/api/openapi.json",
                request -> Reply.data(OpenApi.describe(attributor.methods().builtInNames())));
    }

    @Deactivate
    void stop() {
        kept.close();
    }

    private <T> T inTurn(Work<T> work) throws IOException, InterruptedException {
        turns.acquire();
        try {
            return work.run();
        } finally {
            turns.release();
        }
    }

    private static Json body(Request request, String... keys) throws IOException {
        Json body = request.body();
        Keys.requireAmong(body, List.of(keys));
        return body;
    }
}
