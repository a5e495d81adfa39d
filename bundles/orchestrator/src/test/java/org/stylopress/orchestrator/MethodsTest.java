package org.stylopress.orchestrator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.stylopress.api.InputException;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.Methods;
import org.stylopress.api.Spec;

class MethodsTest {
    private static final String FILE = """
            {"version": 1, "name": "mine",
             "members": [{"member": "lowercase+ppmd(order=5):cbc", "weight": -0.25}, {"member": "ridge"}],
             "correction": "cohort(known=4)", "vote": "borda", "refusal": "never"}
            """;

    private final Methods methods = new Bench().attributor.methods();

    @TempDir
    Path folder;

    @Test
    void readsAFileHoweverItWasSaved() throws IOException {
        List<Member> members =
                List.of(Member.parse("lowercase+ppmd(order=5):cbc").withWeight(-0.25), Member.parse("ridge"));
        Method expected = new Method(
                "mine", "", members, Spec.parse("cohort(known=4)"), Spec.parse("borda"), Spec.parse("never"));

        assertThat(load(FILE)).isEqualTo(expected);
        assertThat(load("\uFEFF" + FILE.replace("\n", "\r\n"))).isEqualTo(expected);
    }

    @Test
    void aFileOfTheFirstVersionKeepsTheCompressorThatItMeant() throws IOException {
        Method saved = load(FILE.replace("ppmd(order=5)", "lzma(dictionary=1m)"));
        Method fast = saved.withMembers(List.of(Member.parse("lzma:cbc")));

        assertThat(saved.members().get(0)).hasToString("lowercase+lzma(dictionary=1m,mode=exact):cbc");
        assertThat(load(methods.format(fast))).isEqualTo(fast);
    }

    @Test
    void readsBackWhatItWrites() throws IOException {
        List<Method> all = new ArrayList<>(
                methods.builtInNames().stream().map(methods::load).toList());
        assertThat(all)
                .extracting(Method::name)
                .isEqualTo(methods.builtInNames())
                .contains("default", "classic", "cobaa");
        all.add(new Method(
                "\"Мой\" \\",
                "two\nlines",
                List.of(Member.parse("ridge").withWeight(1e-7 / 3)),
                Spec.parse("a"),
                Spec.parse("b"),
                Spec.parse("c(x=1)")));

        for (Method method : all) {
            assertThat(load(methods.format(method))).isEqualTo(method);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '^', textBlock = """
            "version": 1      | "version": 3              | version 3
            "version": 1      | "version": 1, "guards": [] | need version 2
            "version": 1      | "version": 1, "preparation": {} | need version 2
            "version": 1      | "version": 2, "preparation": {"recurring": 5} | at least 11 words
            "version": 1      | "version": 2, "preparation": {"order": "date"} | name or content
            "version": 1,     | ^^                        | lacks the field "version"
            "vote": "borda",  | ^^                        | lacks the field "vote"
            "weight"          | "wieght"                  | unknown field at $.members[0].wieght
            "name": "mine"    | "name": "a", "name": "b"  | $.name twice
            -0.25             | -0,25                     | line 2
            -0.25             | NaN                       | line 2
            "never"}          | "never"                   | broken
            "never"}          | "never"} {}               | line 3
            {"member": "ridge"} | {}                      | lacks the field "member"
            (order=5)         | (order 5)                 | ppmd(order 5)
            """)
    void namesTheFileAndTheFault(String right, String wrong, String message) {
        assertThatThrownBy(() -> load(FILE.replace(right, wrong)))
                .isInstanceOf(InputException.class)
                .hasMessageContainingAll("mine.json", message);
    }

    @Test
    void refusesWhatIsNoMethodFile() throws IOException {
        Path wide = Files.writeString(folder.resolve("wide.json"), FILE, StandardCharsets.UTF_16);

        assertThatThrownBy(() -> methods.load(wide.toString())).hasMessageContainingAll("wide.json", "UTF-8");
        assertThatThrownBy(() -> methods.load("defualt")).hasMessageContainingAll("'defualt'", "default", "cobaa");
        assertThatThrownBy(() -> methods.load(folder.toString())).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> load("")).isInstanceOf(InputException.class);
        assertThatThrownBy(() -> load(FILE.replaceAll("\\[.*]", "[]"))).hasMessageContaining("no members");
        assertThatThrownBy(() -> load(" ".repeat(2 << 20) + FILE)).hasMessageContaining("larger than");
    }

    private Method load(String content) throws IOException {
        return methods.load(
                Files.writeString(folder.resolve("mine.json"), content).toString());
    }
}
