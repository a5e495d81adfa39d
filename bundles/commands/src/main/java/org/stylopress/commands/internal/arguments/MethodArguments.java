package org.stylopress.commands.internal.arguments;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Attributor;
import org.stylopress.api.InputException;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.Methods;
import org.stylopress.commands.internal.call.Call;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The arguments that say which method to run. */
public final class MethodArguments {
    @Option(
            names = "--method",
            paramLabel = "NAME|FILE",
            description = "A built-in method (see 'stylopress methods') or a method file. Default: default "
                    + "(for rolling, literary; for verify, verification).")
    private @Nullable String method;

    @Option(
            names = "--member",
            paramLabel = "SPEC",
            description =
                    "A member to run in place of a method, such as lzma:ncd or the longer lowercase+ppmd(order=5):cbc. "
                            + "Repeat it for an ensemble. 'stylopress plugins' lists the parts.")
    private List<String> members = new ArrayList<>();

    @Mixin
    private KeepArguments keep = new KeepArguments();

    public Method methodOr(Supplier<Method> fallback, Attributor attributor, Call call) {
        Method chosen = method == null && members.isEmpty() ? fallback.get() : chosen(attributor.methods(), call);
        return chosen.withPreparation(keep.applyTo(chosen.preparation()));
    }

    private Method chosen(Methods methods, Call call) {
        if (method == null) {
            return methods.of(members.stream().map(Member::parse).toList());
        }
        if (!members.isEmpty()) {
            throw new InputException("Give either --method or --member. To add a member to a method, "
                    + "save it with 'stylopress methods NAME' and edit the file.");
        }
        if (methods.builtInNames().contains(method)) {
            return methods.load(method);
        }
        Path file = call.resolve(method);
        call.noteInput(file);
        return methods.load(file);
    }
}
