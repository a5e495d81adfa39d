package org.stylopress.workbench.question;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.stylopress.api.InputException;
import org.stylopress.api.PluginException;
import org.stylopress.api.Progress;
import org.stylopress.commands.Command;
import org.stylopress.commands.Session;
import org.stylopress.kernels.io.Json;
import org.stylopress.workbench.texts.Case;
import org.stylopress.workbench.texts.MemoryFolder;
import org.stylopress.workbench.texts.Role;

/** Answers a question by running its command, in a folder that lies in memory. */
@Component(service = Answers.class)
public final class Answers {
    /** The file that holds what the command printed. */
    public static final String RESULT = "result.json";

    public static final String REPORT = "report.html";

    @Reference(policy = ReferencePolicy.DYNAMIC)
    private volatile List<Command> commands = List.of();

    /** What the command prints with {@code --format json}. */
    public byte[] json(Question question, Case texts, Json options) throws IOException {
        try (MemoryFolder folder = new MemoryFolder()) {
            return run(question, texts, question.arguments(texts, options, folder), folder, Progress.NONE);
        }
    }

    /** That, the report and the command's other files, by name. Interrupting the calling thread cancels the run. */
    public SortedMap<String, byte[]> files(Question question, Case texts, Json options, Progress progress)
            throws IOException {
        try (MemoryFolder folder = new MemoryFolder()) {
            List<String> arguments = new ArrayList<>(question.arguments(texts, options, folder));
            arguments.add("--report=" + Questions.OUTPUT + "/" + REPORT);
            SortedMap<String, byte[]> files = new TreeMap<>();
            files.put(RESULT, run(question, texts, arguments, folder, progress));
            try (Stream<Path> written = Files.list(folder.root().resolve(Questions.OUTPUT))) {
                for (Path file : written.toList()) {
                    files.put(String.valueOf(file.getFileName()), Files.readAllBytes(file));
                }
            }
            return files;
        }
    }

    private byte[] run(Question question, Case texts, List<String> arguments, MemoryFolder folder, Progress progress) {
        if (question.needsUnknown() && texts.texts(Role.UNKNOWN).isEmpty()) {
            throw new InputException("This question needs at least one unknown text.");
        }
        Command command = commands.stream()
                .filter(present -> present.name().equals(question.name()))
                .findFirst()
                .orElseThrow(() -> new PluginException("No bundle offers the command " + question.name() + "."));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Session session = new Session(
                InputStream.nullInputStream(),
                new PrintStream(out, false, StandardCharsets.UTF_8),
                new PrintStream(err, false, StandardCharsets.UTF_8),
                folder.root(),
                false,
                Map.of(Questions.LOADED, texts.corpus()));
        int code = command.run(
                Stream.concat(arguments.stream(), Stream.of("--format=json")).toList(), session.withProgress(progress));
        if (code == Command.DONE) {
            return out.toByteArray();
        }
        String message = MemoryFolder.withoutRoot(err.toString(StandardCharsets.UTF_8)
                .replaceFirst("(?ms)\\A.*?^error: ", "")
                .replaceFirst("\nSee '.* --help'\\.", "")
                .strip());
        throw code == Command.WRONG_INPUT ? new InputException(message) : new PluginException(message);
    }
}
