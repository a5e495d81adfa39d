package org.stylopress.orchestrator.method;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.stylopress.api.ByteSize;
import org.stylopress.api.InputException;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.Methods;
import org.stylopress.api.Spec;

/** Built-in methods are method files in this bundle, read like any other. */
public final class MethodFiles implements Methods {
    private static final List<String> BUILT_IN = List.of(
            "default",
            "literary",
            "compression",
            "ensemble",
            "classic",
            "cobaa",
            "pan18-svm",
            "pan19-svm",
            "ngram-ensemble",
            "pan19-compressor",
            "pan19-impostors",
            "van-halteren",
            "rahgouy",
            "burrows-delta",
            "cosine-delta",
            "verification");
    private static final int LARGEST_FILE = 1 << 20;

    @Override
    public List<String> builtInNames() {
        return BUILT_IN;
    }

    @Override
    public Method load(String nameOrPath) {
        if (BUILT_IN.contains(nameOrPath)) {
            return read(
                    Objects.requireNonNull(MethodFiles.class.getResourceAsStream("/methods/" + nameOrPath + ".json")),
                    nameOrPath);
        }
        try {
            return load(Path.of(nameOrPath));
        } catch (InvalidPathException impossible) {
            throw missing(nameOrPath);
        }
    }

    @Override
    public Method load(Path file) {
        try {
            return read(Files.newInputStream(file), file.toString());
        } catch (NoSuchFileException absent) {
            throw missing(file.toString());
        } catch (IOException failure) {
            throw unusable(file.toString(), failure);
        }
    }

    private static Method read(InputStream content, String name) {
        try (content) {
            byte[] bytes = content.readNBytes(LARGEST_FILE + 1);
            if (bytes.length > LARGEST_FILE) {
                throw new InputException("It is larger than " + ByteSize.format(LARGEST_FILE) + ".");
            }
            return MethodFormat.read(StandardCharsets.UTF_8
                    .newDecoder()
                    .decode(ByteBuffer.wrap(bytes))
                    .toString());
        } catch (CharacterCodingException undecodable) {
            throw new InputException("The method file " + name + " is not UTF-8. Save it as that.", undecodable);
        } catch (IOException | InputException wrong) {
            throw unusable(name, wrong);
        }
    }

    @Override
    public String format(Method method) {
        return MethodFormat.write(method);
    }

    @Override
    public Method of(List<Member> members) {
        return new Method(
                        "ad-hoc",
                        "Members chosen by hand, with equal weights.",
                        members,
                        Spec.parse("cohort"),
                        Spec.parse("soft"),
                        Spec.parse("threshold"))
                .withPreparation(load("default").preparation());
    }

    private static InputException missing(String name) {
        return new InputException("There is no method named '" + name + "', and no such file. Built in: "
                + String.join(", ", BUILT_IN) + ".");
    }

    private static InputException unusable(String name, Exception cause) {
        return new InputException("Cannot use the method file " + name + ". " + cause.getMessage(), cause);
    }
}
