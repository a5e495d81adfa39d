package org.stylopress.workbench.page;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import org.stylopress.kernels.io.Json;
import org.stylopress.workbench.http.HttpFailure;
import org.stylopress.workbench.question.Answers;
import org.stylopress.workbench.question.Keys;
import org.stylopress.workbench.question.Question;
import org.stylopress.workbench.question.Questions;

/** A question that is being answered, or has been. It keeps the case as that was when it was asked. */
final class Run {
    enum Status {
        RUNNING,
        DONE,
        FAILED,
        CANCELLED
    }

    /**
     * What the page is told.
     *
     * @param request the body that asked for the run
     * @param progress from 0 to 1
     */
    record View(
            int id,
            JsonElement request,
            int caseVersion,
            Status status,
            double progress,
            long seconds,
            String error,
            List<String> files) {}

    private record Ending(Status status, String error, Map<String, byte[]> files) {}

    private final int id;
    private final Json request;
    private final OpenCase.Revision revision;
    private final Thread worker;
    private final long started = System.nanoTime();
    private final AtomicReference<Ending> ending = new AtomicReference<>(new Ending(Status.RUNNING, "", Map.of()));
    private volatile double progress;

    Run(int id, Json request, OpenCase.Revision revision, Answers answers) {
        this.id = id;
        this.request = request;
        this.revision = revision;
        Question question = Questions.named(request.get("question"));
        worker = new Thread(() -> answer(question, answers), "stylopress-run-" + id);
        worker.setDaemon(true);
    }

    void start() {
        worker.start();
    }

    void cancel() {
        end(new Ending(Status.CANCELLED, "", Map.of()));
        worker.interrupt();
    }

    OpenCase.Revision revision() {
        return revision;
    }

    byte[] file(String name) {
        byte[] file = ending().files().get(name);
        if (file == null) {
            throw HttpFailure.notFound("This run has no file " + name + ".");
        }
        return file;
    }

    View view() {
        Ending now = ending();
        long seconds = now.status() == Status.RUNNING ? TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - started) : 0;
        return new View(
                id,
                JsonParser.parseString(request.toString()),
                revision.version(),
                now.status(),
                progress,
                seconds,
                now.error(),
                List.copyOf(now.files().keySet()));
    }

    private void answer(Question question, Answers answers) {
        try {
            end(new Ending(
                    Status.DONE,
                    "",
                    answers.files(
                            question,
                            revision.texts(),
                            Keys.options(request),
                            (done, total) -> progress = (double) done / Math.max(1, total))));
        } catch (IOException | RuntimeException | Error failure) {
            end(new Ending(Status.FAILED, String.valueOf(HttpFailure.of(failure).getMessage()), Map.of()));
        }
    }

    /** The first end counts, so the failure of a run that was cancelled is not shown. */
    private void end(Ending end) {
        ending.updateAndGet(now -> now.status() == Status.RUNNING ? end : now);
    }

    private Ending ending() {
        return Objects.requireNonNull(ending.get());
    }
}
