package org.stylopress.commands.internal.arguments;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Candidate;
import org.stylopress.api.Document;
import org.stylopress.api.InputException;
import org.stylopress.api.verification.Claim;
import org.stylopress.api.verification.ReferenceSet;
import org.stylopress.commands.internal.call.Call;
import org.stylopress.corpus.Corpora;
import org.stylopress.corpus.Corpus;
import org.stylopress.corpus.ReadOptions;
import org.stylopress.results.ClaimLocation;
import org.stylopress.results.Location;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that say which claims to verify, and against which reference texts. */
public final class ClaimArguments {
    @Parameters(
            arity = "0..1",
            paramLabel = "COLLECTION",
            description = "PAN 2014's folders of known01.txt and unknown.txt, or a pairs.jsonl or its folder.")
    private @Nullable String collection;

    @Option(names = "-i", paramLabel = "COLLECTION", description = "The same, as PAN calls it.")
    private @Nullable String panInput;

    @Option(
            names = "--known",
            arity = "1..*",
            paramLabel = "PATH",
            description = "The suspect's texts, or folders or tables of them.")
    private List<String> known = new ArrayList<>();

    @Option(
            names = "--suspect",
            paramLabel = "NAME",
            description = "Their author. Default: the table's, or the name of the folder.")
    private @Nullable String suspect;

    @Option(
            names = "--unknown",
            arity = "1..*",
            paramLabel = "PATH",
            description = "The texts to verify, each by itself.")
    private List<String> unknown = new ArrayList<>();

    @Option(
            names = "--reference",
            arity = "1..*",
            paramLabel = "PATH",
            description =
                    "Texts of the same kind by other people, best by author. Default for a collection: its own texts.")
    private List<String> reference = new ArrayList<>();

    @Mixin
    private ReadArguments reading = new ReadArguments();

    /** What the arguments name, and each corpus that was read for it. */
    public record Texts(List<Claim> claims, ReferenceSet reference, List<Corpus> inputs) {
        public List<String> warnings() {
            return inputs.stream()
                    .flatMap(input -> input.warnings().stream())
                    .distinct()
                    .toList();
        }
    }

    /** Those of an earlier run. */
    public static ClaimArguments of(ClaimLocation saved) {
        ClaimArguments arguments = new ClaimArguments();
        arguments.collection = saved.location().corpus();
        arguments.known = saved.known();
        arguments.suspect = saved.suspect();
        arguments.unknown = saved.location().unknown();
        arguments.reference = saved.location().reference();
        arguments.reading.fallBackOn(saved.location());
        return arguments;
    }

    /** Reads the texts, and prints their warnings. */
    public Texts read(Corpora corpora, int threads, Call call) {
        Reader reader = new Reader(corpora, reading.options(threads, call), call, new ArrayList<>());
        List<Claim> claims = claims(reader);
        ReferenceSet others = reference.stream()
                .map(path -> byPerson(reader.read(corpora::reference, path).asReference(), call.absolute(path)))
                .reduce(ReferenceSet::plus)
                .orElseGet(() -> reader.inputs().get(0).asReference());
        Texts texts = new Texts(claims, others, reader.inputs());
        call.warn(texts.warnings());
        return texts;
    }

    /** Folders that are named side by side are most likely people. Counting each text as one would overstate the bound. */
    private ReferenceSet byPerson(ReferenceSet texts, Path path) {
        return reference.size() > 1
                        && texts.authors().isEmpty()
                        && texts.unlabelled().size() > 1
                ? new ReferenceSet(
                        List.of(new Candidate(String.valueOf(path.getFileName()), texts.unlabelled())), List.of())
                : texts;
    }

    public ClaimLocation location(Call call) {
        UnaryOperator<List<String>> absolute = paths ->
                paths.stream().map(path -> call.absolute(path).toString()).toList();
        List<String> own = absolute.apply(known);
        return new ClaimLocation(
                new Location(
                        absolute.apply(collections()).stream().findFirst().orElse(null),
                        own.stream().findFirst().orElse(null),
                        absolute.apply(unknown),
                        absolute.apply(reference),
                        reading.encoding(),
                        reading.columns()),
                own,
                suspect);
    }

    private List<String> collections() {
        return Stream.of(collection, panInput).filter(Objects::nonNull).toList();
    }

    private List<Claim> claims(Reader reader) {
        List<String> collections = collections();
        if (collections.size() == 1 && known.isEmpty() && unknown.isEmpty() && suspect == null) {
            return reader.read(reader.corpora()::claims, collections.get(0)).problems().stream()
                    .map(problem -> new Claim(
                            problem.name(),
                            problem.candidates().isEmpty()
                                    ? List.of(new Document(problem.name(), ""))
                                    : problem.candidates().get(0).known(),
                            problem.unknown().get(0)))
                    .toList();
        }
        if (!collections.isEmpty() || known.isEmpty() || unknown.isEmpty() || reference.isEmpty()) {
            throw new InputException(
                    "Name one COLLECTION, or else give all of --known, --unknown and --reference. The reference is texts of the same kind by other people.");
        }
        List<Document> own =
                known.stream().flatMap(path -> ownTexts(path, reader).stream()).toList();
        String name = suspect != null ? suspect : nameOfSuspect(reader);
        List<Claim> claims = new ArrayList<>();
        for (String path : unknown) {
            List<Document> texts = reader.read(reader.corpora()::texts, path).documents();
            if (texts.isEmpty()) {
                throw new InputException(path + " holds no text to verify.");
            }
            // Files of one name may lie in several of the paths.
            boolean several = Files.isDirectory(reader.call().resolve(path)) || texts.size() > 1;
            String folder = unknown.size() > 1 && several ? path.replaceFirst("/*$", "/") : "";
            boolean asTyped = unknown.size() > 1 && !several;
            texts.forEach(text -> claims.add(new Claim(asTyped ? path : folder + text.name(), name, own, text)));
        }
        return claims;
    }

    /** Several people's texts, taken for one author's, would resemble anybody's. */
    private static List<Document> ownTexts(String path, Reader reader) {
        Corpus read = reader.read(reader.corpora()::texts, path);
        List<Candidate> authors = read.problems().get(0).candidates();
        if (read.layout().equals(Corpora.TABLE) && authors.size() > 1) {
            throw new InputException("The rows of " + path + " differ in their author, as "
                    + authors.get(0).name() + " and " + authors.get(1).name()
                    + " do. Give --known one author's rows. To choose among several, use 'attribute'.");
        }
        return read.documents();
    }

    /** That which the first of the known paths gives. A folder called known gives none. */
    private String nameOfSuspect(Reader reader) {
        Path path = reader.call().absolute(known.get(0));
        Stream<String> inTable = reader.inputs().get(0).problems().get(0).candidates().stream()
                .map(Candidate::name)
                .filter(name -> !name.equals(Corpora.ANYONE));
        Stream<String> ofFolder = Stream.ofNullable(path.getFileName())
                .map(Path::toString)
                .filter(name -> Files.isDirectory(path) && !name.equalsIgnoreCase("known"));
        boolean oneFile =
                known.size() == 1 && reader.inputs().get(0).documents().size() == 1 && !Files.isDirectory(path);
        return Stream.concat(inTable, ofFolder)
                .findFirst()
                .orElse(oneFile ? "the author of " + path.getFileName() : Claim.UNNAMED);
    }

    private record Reader(Corpora corpora, ReadOptions options, Call call, List<Corpus> inputs) {
        Corpus read(BiFunction<Path, ReadOptions, Corpus> how, String path) {
            Corpus read = call.noteInput(how.apply(call.resolve(path), options));
            inputs.add(read);
            return read;
        }
    }
}
