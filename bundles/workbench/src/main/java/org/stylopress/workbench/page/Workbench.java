package org.stylopress.workbench.page;

import jakarta.servlet.Servlet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Deactivate;
import org.osgi.service.component.annotations.Reference;
import org.stylopress.api.Attributor;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.ReadOptions;
import org.stylopress.inspection.Inspector;
import org.stylopress.kernels.io.Json;
import org.stylopress.workbench.http.HttpFailure;
import org.stylopress.workbench.http.Reply;
import org.stylopress.workbench.http.Router;
import org.stylopress.workbench.question.Answers;
import org.stylopress.workbench.question.Question;
import org.stylopress.workbench.question.Questions;
import org.stylopress.workbench.texts.Case;
import org.stylopress.workbench.texts.CaseText;
import org.stylopress.workbench.texts.DroppedFiles;
import org.stylopress.workbench.texts.MemoryFolder;
import org.stylopress.workbench.texts.Role;

/** Serves the page, and the requests that it makes. They are the page's own, and no API for other programs. */
@Component(service = Servlet.class, property = Router.PATTERN + "=/*")
@SuppressWarnings("serial")
public final class Workbench extends Router {
    /** What a drop came to. */
    record Added(int texts, int found, List<String> warnings) {}

    private final OpenCase open;

    @Activate
    public Workbench(
            @Reference Attributor attributor,
            @Reference Corpora corpora,
            @Reference Inspector inspector,
            @Reference Answers answers,
            @Reference Bundles bundles) {
        open = new OpenCase(answers);
        route("GET", "/", request -> Page.assemble());
        route(
                "GET",
                "/workbench/setup",
                request -> Reply.data(Map.of(
                        "questions",
                        Questions.ALL.stream().map(Workbench::form).toList(),
                        "methods",
                        attributor.methods().builtInNames(),
                        "mostBytes",
                        Upload.MOST_BYTES,
                        "mostFiles",
                        Upload.MOST_FILES)));
        route("GET", "/workbench/state", request -> Reply.data(open.state()));
        route("GET", "/workbench/bundles", request -> Reply.data(bundles.list()));
        route("GET", "/workbench/case", request -> Reply.data(CaseView.of(open.current())));
        route(
                "GET",
                "/workbench/case/inspection",
                request -> Reply.data(InspectionView.of(open.current(), inspector, attributor)));
        route("POST", "/workbench/case/files", request -> add(new Upload(request.body()).read(corpora)));
        route("POST", "/workbench/case/example", request -> add(example(corpora)));
        route("PATCH", "/workbench/case", request -> correct(request.body()));
        route("DELETE", "/workbench/case", request -> {
            open.clear();
            return Reply.EMPTY;
        });
        route("GET", "/workbench/texts/{id}", request -> text(request.part("id")));
        route("POST", "/workbench/runs", request -> Reply.data(open.start(request.body())));
        route("DELETE", "/workbench/runs/{id}", request -> {
            open.run(request.part("id")).cancel();
            return Reply.EMPTY;
        });
        route(
                "GET",
                "/workbench/runs/{id}/{file}",
                request -> Reply.of(
                        request.part("file").equals(Answers.REPORT) ? Reply.HTML : Reply.TEXT,
                        open.run(request.part("id")).file(request.part("file"))));
    }

    @Deactivate
    void stop() {
        open.clear();
    }

    private static Map<String, Object> form(Question question) {
        return Map.of(
                "name",
                question.name(),
                "title",
                question.title(),
                "purpose",
                question.purpose(),
                "needsUnknown",
                question.needsUnknown(),
                "leastAuthors",
                question.leastAuthors(),
                "settings",
                question.settings());
    }

    /** Files that gave no text leave no trace in the case, nor so in its reports. */
    private Reply add(Case read) {
        int gained = read.texts().isEmpty() ? 0 : open.change(texts -> texts.plus(read));
        return Reply.data(new Added(gained, read.texts().size(), read.warnings()));
    }

    private static Case example(Corpora corpora) throws IOException {
        Path examples = Path.of(System.getProperty("stylopress.home", "."), "examples");
        try (MemoryFolder folder = new MemoryFolder();
                Stream<Path> files = Files.walk(examples.resolve("voices"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                folder.write(examples.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
            }
            return DroppedFiles.read(folder, Role.KNOWN, corpora, ReadOptions.defaults());
        }
    }

    /** Gives some texts an author, a role, or both. */
    private Reply correct(Json body) {
        Set<Integer> ids =
                body.get("texts").items().stream().map(id -> (int) id.number()).collect(Collectors.toSet());
        Optional<String> author = body.find("author").map(name -> name.name().strip());
        Optional<Role> role = body.find("role").map(Role::of);
        open.change(texts -> texts.changing(
                ids,
                text -> new CaseText(
                        role.orElse(text.role()), author.orElse(text.author()), text.document(), text.origin())));
        return Reply.EMPTY;
    }

    private Reply text(String id) {
        List<CaseText> texts = open.current().texts().texts();
        if (!id.matches("\\d{1,9}") || Integer.parseInt(id) >= texts.size()) {
            throw HttpFailure.notFound("The case has no text " + id + ".");
        }
        return Reply.of(Reply.TEXT, texts.get(Integer.parseInt(id)).document().text());
    }
}
