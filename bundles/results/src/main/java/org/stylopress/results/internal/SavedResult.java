package org.stylopress.results.internal;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.Options;
import org.stylopress.api.Preparation;
import org.stylopress.api.ShortList;
import org.stylopress.api.Spec;
import org.stylopress.corpus.Columns;
import org.stylopress.kernels.io.Json;
import org.stylopress.results.ClaimLocation;
import org.stylopress.results.Location;
import org.stylopress.results.Replay.Aspect;

/** What {@code attribute} or {@code verify} printed as JSON. */
final class SavedResult {
    private final Json root;
    private final boolean verification;
    private final Map<String, Json> inputs;
    private final Map<String, Json> results;
    private final Map<String, Json> bundles;
    private final Map<String, Json> plugins;

    SavedResult(Json root) {
        if (root.isList() || root.find("results").isEmpty()) {
            throw root.wrong("is not what 'attribute --format json' or 'verify --format json' prints");
        }
        verification = root.find("bound").isPresent();
        int format = verification ? VerificationOutput.FORMAT : VerdictJson.FORMAT;
        if (root.get("format").number() != format) {
            throw root.get("format")
                    .wrong("is not " + format + ", the only one that this version "
                            + (verification ? "replays for 'verify'" : "reads"));
        }
        this.root = root;
        inputs = index("inputs", "problem", "role", "author", "name");
        // A claim is named by its path as it was typed.
        results = verification ? index("results", "document") : index("results", "problem", "document");
        bundles = index("bundles", "bundle");
        plugins = index("plugins", "kind", "name");
    }

    Location location() {
        return location(root.get("location"));
    }

    Optional<ClaimLocation> claims() {
        return verification
                ? Optional.of(new ClaimLocation(
                        location(),
                        root.get("known").items().stream().map(Json::text).toList(),
                        text(root, "suspect")))
                : Optional.empty();
    }

    private static Location location(Json json) {
        return new Location(
                text(json, "corpus"),
                text(json, "known"),
                json.get("unknown").items().stream().map(Json::text).toList(),
                json.get("reference").items().stream().map(Json::text).toList(),
                text(json, "encoding"),
                json.find("columns").map(SavedResult::columns).orElse(Columns.USUAL));
    }

    private static Columns columns(Json json) {
        return new Columns(
                text(json, "author"),
                text(json, "text"),
                text(json, "path"),
                text(json, "id"),
                text(json, "true_author"));
    }

    private static @Nullable String text(Json json, String key) {
        return json.find(key).map(Json::text).orElse(null);
    }

    Method method() {
        Json method = root.get("method");
        return new Method(
                method.get("name").text(),
                "",
                method.find("preparation").map(SavedResult::preparation).orElse(Preparation.NONE),
                method.find("guards").map(SavedResult::specs).orElse(Method.USUAL_GUARDS),
                method.get("members").items().stream()
                        .map(member -> Member.parse(member.get("member").text())
                                .withWeight(member.get("weight").number())
                                .withLabel(text(member, "label")))
                        .toList(),
                Spec.parse(method.get("correction").text()),
                Spec.parse(method.get("vote").text()),
                Spec.parse(method.get("refusal").text()),
                method.find("joint").map(joint -> Spec.parse(joint.text())).orElse(Method.USUAL_JOINT),
                method.find("tuner").map(tuner -> Spec.parse(tuner.text())).orElse(null),
                method.find("short-list")
                        .map(list -> new ShortList((int) whole(list.get("costly")), (int) whole(list.get("finalists"))))
                        .orElse(ShortList.NONE));
    }

    private static List<Spec> specs(Json list) {
        return list.items().stream().map(spec -> Spec.parse(spec.text())).toList();
    }

    private static Preparation preparation(Json saved) {
        return new Preparation(
                specs(saved.get("cleaners")),
                (int) whole(saved.get("recurring")),
                Preparation.Order.parse(saved.get("order").text()));
    }

    Options applyTo(Options resources) {
        Json saved = root.get("options");
        Options options = resources
                .withClosedSet(saved.get("closed-set").isTrue())
                .withJoint(saved.get("joint").isTrue())
                .withSeed(whole(saved.get("seed")))
                .withTop(saved.find("top")
                        .map(top -> (int) Math.min(whole(top), Integer.MAX_VALUE))
                        .orElse(resources.top()));
        return saved.find("outsider-prior")
                .map(prior -> options.withOutsiderPrior(prior.number()))
                .orElse(options);
    }

    private static long whole(Json number) {
        try {
            return new BigDecimal(number.scalar()).longValueExact();
        } catch (NumberFormatException | ArithmeticException e) {
            throw number.wrong("must be a whole number");
        }
    }

    Map<Aspect, List<String>> against(SavedResult now) {
        Map<Aspect, List<String>> found = new EnumMap<>(Aspect.class);
        found.put(Aspect.INPUTS, differences(inputs, now.inputs, (was, is) -> was.equals(is) ? "" : "changed"));
        found.put(
                Aspect.BUNDLES,
                Stream.concat(
                                differences(bundles, now.bundles, SavedResult::bundleChange).stream(),
                                differences(plugins, now.plugins, SavedResult::bundleChange).stream())
                        .toList());
        found.put(Aspect.VERDICTS, differences(results, now.results, (was, is) -> change(verdict(was), verdict(is))));
        Map<String, Json> kept = new LinkedHashMap<>(results);
        kept.keySet().retainAll(now.results.keySet());
        Map<String, Json> rerun = new LinkedHashMap<>(now.results);
        rerun.keySet().retainAll(kept.keySet());
        found.put(
                Aspect.SCORES,
                differences(kept, rerun, verification ? SavedResult::ratioChange : SavedResult::scoreChange));
        return found;
    }

    /** The items of a list by the fields that name them. Those of one name are numbered. */
    private Map<String, Json> index(String list, String... naming) {
        Map<String, Json> items = new LinkedHashMap<>();
        Map<String, Integer> uses = new HashMap<>();
        for (Json item : root.get(list).items()) {
            String name = Stream.of(naming)
                    .flatMap(field -> item.find(field).stream())
                    .map(Json::name)
                    .collect(Collectors.joining(" "));
            int use = uses.merge(name, 1, Integer::sum);
            items.put(use == 1 ? name : name + " #" + use, item);
        }
        return items;
    }

    /** {@code change} describes how an item differs, and is empty if it does not. */
    private static List<String> differences(
            Map<String, Json> before, Map<String, Json> after, BiFunction<Json, Json, String> change) {
        List<String> found = new ArrayList<>();
        before.forEach((name, was) -> {
            Json is = after.get(name);
            String how = is == null ? "gone" : change.apply(was, is);
            if (!how.isEmpty()) {
                found.add(name + ": " + how);
            }
        });
        after.keySet().stream().filter(name -> !before.containsKey(name)).forEach(name -> found.add(name + ": new"));
        return found;
    }

    private static String bundleChange(Json was, Json is) {
        String change = change(bundle(was), bundle(is));
        return !change.isEmpty() || was.find("sha256").equals(is.find("sha256"))
                ? change
                : "another build of " + bundle(is);
    }

    private static String bundle(Json item) {
        return item.get("bundle").text() + " " + item.get("version").text();
    }

    private static String verdict(Json result) {
        String verdict = result.find("author")
                .map(Json::name)
                .orElse("(" + result.get("outcome").text() + ")");
        return verdict
                + result.find("flags").map(Json::items).orElse(List.of()).stream()
                        .map(flag -> " [" + flag.get("code").text() + "]")
                        .collect(Collectors.joining());
    }

    private static String ratioChange(Json was, Json is) {
        Function<Json, String> ratio =
                result -> result.find("log10_lr").map(Json::scalar).orElse("none");
        String change = change(ratio.apply(was), ratio.apply(is));
        return change.isEmpty() && !was.find("score").equals(is.find("score"))
                ? "another score, with the same ratio"
                : change;
    }

    private static String scoreChange(Json was, Json is) {
        if (Stream.of("probability", "ranking", "votes")
                .allMatch(field -> was.find(field).equals(is.find(field)))) {
            return "";
        }
        Map<String, Double> before = scores(was);
        double most = scores(is).entrySet().stream()
                .mapToDouble(now -> Math.abs(now.getValue() - before.getOrDefault(now.getKey(), now.getValue())))
                .max()
                .orElse(0);
        return most > 0
                ? String.format(Locale.ROOT, "by up to %.3g", most)
                : "other candidates, probabilities or votes";
    }

    private static Map<String, Double> scores(Json result) {
        Map<String, Double> scores = new HashMap<>();
        result.get("ranking")
                .items()
                .forEach(rank ->
                        scores.put(rank.get("author").name(), rank.get("score").number()));
        return scores;
    }

    private static String change(String was, String is) {
        return was.equals(is) ? "" : "was " + was + ", is " + is;
    }
}
