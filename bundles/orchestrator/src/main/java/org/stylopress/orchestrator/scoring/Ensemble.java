package org.stylopress.orchestrator.scoring;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.stylopress.api.InputException;
import org.stylopress.api.Member;
import org.stylopress.api.Method;
import org.stylopress.api.PluginInfo;
import org.stylopress.api.Spec;
import org.stylopress.api.plugin.Compressor;
import org.stylopress.api.plugin.Correction;
import org.stylopress.api.plugin.Plugin;
import org.stylopress.api.plugin.Refusal;
import org.stylopress.api.plugin.Sampling;
import org.stylopress.api.plugin.Scorer;
import org.stylopress.api.plugin.Transform;
import org.stylopress.api.plugin.Tuner;
import org.stylopress.api.plugin.VotingRule;
import org.stylopress.orchestrator.preparation.Cleaners;
import org.stylopress.orchestrator.registry.Catalogue;
import org.stylopress.orchestrator.registry.ConfiguredPlugin;
import org.stylopress.orchestrator.registry.PluginKind;

/** A method with its plug-ins in hand. Members share every view, model and measure that they have in common. */
public final class Ensemble {

    private final Catalogue catalogue;
    private final Map<String, ConfiguredPlugin<?>> parts = new LinkedHashMap<>();
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<Step> steps = new ArrayList<>();
    private final List<MemberModel> sources = new ArrayList<>();
    private final List<MemberOutput> outputs = new ArrayList<>();
    private final Method method;
    private final Cleaners cleaners;
    private final Guards guards;
    private final Optional<ConfiguredPlugin<Tuner>> tuner;
    private final ConfiguredPlugin<Correction> correction;
    private final ConfiguredPlugin<VotingRule> vote;
    private final ConfiguredPlugin<Refusal> refusal;

    public Ensemble(Method asked, Catalogue catalogue) {
        this.catalogue = catalogue;
        List<Member> members = Wildcards.expand(asked.members(), catalogue);
        method = asked.withMembers(members);
        cleaners = new Cleaners(method.preparation().cleaners().stream()
                .map(spec -> take(PluginKind.CLEANER, spec))
                .toList());
        guards = new Guards(method.guards().stream()
                .map(spec -> take(PluginKind.GUARD, spec))
                .toList());
        members.forEach(this::addMember);
        correction = take(PluginKind.CORRECTION, method.correction());
        tuner = Optional.ofNullable(method.tuner()).map(spec -> take(PluginKind.TUNER, spec));
        vote = take(PluginKind.VOTE, method.vote());
        refusal = take(PluginKind.REFUSAL, method.refusal());
        catalogue.keepOnly(
                parts.values().stream().map(ConfiguredPlugin::registration).toList());
    }

    public void requirePresent() {
        parts.values().forEach(ConfiguredPlugin::requirePresent);
    }

    /** Tells the listener, in a sentence, of each plug-in that goes away. */
    public void whenAnyLeaves(Consumer<String> listener) {
        for (ConfiguredPlugin<?> part : parts.values()) {
            String departure = part.registration().departure();
            part.registration().lease().whenRevoked(() -> listener.accept(departure));
        }
    }

    public Method method() {
        return method;
    }

    Optional<ConfiguredPlugin<Tuner>> tuner() {
        return tuner;
    }

    public Guards guards() {
        return guards;
    }

    public Cleaners cleaners() {
        return cleaners;
    }

    /** View 0 is the text itself, and step i makes view i + 1 from an earlier one. */
    public List<Step> steps() {
        return steps;
    }

    public List<MemberModel> sources() {
        return sources;
    }

    public boolean usesReference() {
        for (MemberModel source : sources) {
            if (source.usesReference()) {
                return true;
            }
        }
        return tuner.isPresent();
    }

    public Sampling sampling() {
        return correction.call(correction.plugin()::sampling);
    }

    /**
     * Whether scores from different blocks can be compared. A cohort puts them on one scale; without one, a candidate's
     * score must owe nothing to the other candidates.
     */
    public boolean scoresBlocksAlike() {
        return sampling().hasCohort()
                || (sources.stream().allMatch(MemberModel::scoresEachAlone)
                        && steps.stream().map(Step::transform).noneMatch(part -> part.call(part.plugin()::readsKnown)));
    }

    /** One for each member, in order. */
    public List<MemberOutput> outputs() {
        return outputs;
    }

    public ConfiguredPlugin<Correction> correction() {
        return correction;
    }

    public ConfiguredPlugin<VotingRule> vote() {
        return vote;
    }

    public ConfiguredPlugin<Refusal> refusal() {
        return refusal;
    }

    public List<PluginInfo> plugins() {
        return parts.values().stream().map(ConfiguredPlugin::recorded).toList();
    }

    /** Whether a source is slower than another that has a vote, and so prices a text only for its short list. */
    boolean isCostly(MemberModel source) {
        return method.shortList().costly() > 0
                && outputs.stream()
                        .filter(member -> member.weight() != 0)
                        .anyMatch(member -> sources.get(member.source()).cost().compareTo(source.cost()) < 0);
    }

    /** How long each member's source has worked. */
    public List<Duration> times() {
        return outputs.stream()
                .map(output -> sources.get(output.source()).time())
                .toList();
    }

    private void addMember(Member member) {
        int view = 0;
        for (Spec spec : member.transforms()) {
            ConfiguredPlugin<Transform> transform = take(PluginKind.TRANSFORM, spec);
            view = 1 + share(steps, view + " " + transform.key(), new Step(view, transform));
        }
        Spec measureSpec = member.measure();
        int source;
        int output = 0;
        if (measureSpec == null) {
            ConfiguredPlugin<Scorer> scorer = takeScorer(member);
            source = share(sources, view + " " + scorer.key(), new ScorerModel(view, scorer));
        } else {
            ConfiguredPlugin<Compressor> compressor = take(PluginKind.COMPRESSOR, member.model());
            source = share(sources, view + " " + compressor.key(), new CompressorModel(view, compressor));
            output = ((CompressorModel) sources.get(source)).outputFor(take(PluginKind.MEASURE, measureSpec));
        }
        outputs.add(new MemberOutput(member.toString(), member.weight(), source, output));
    }

    private ConfiguredPlugin<Scorer> takeScorer(Member member) {
        if (!catalogue.names(PluginKind.SCORER).contains(member.model().name())) {
            throw new InputException("The member '" + member + "' must end in a scorer, or in compressor:measure."
                    + " Scorers: " + String.join(", ", catalogue.names(PluginKind.SCORER))
                    + ". Compressors: " + String.join(", ", catalogue.names(PluginKind.COMPRESSOR))
                    + ". Measures: " + String.join(", ", catalogue.names(PluginKind.MEASURE)) + "."
                    + catalogue.faults(PluginKind.SCORER));
        }
        return take(PluginKind.SCORER, member.model());
    }

    private <P extends Plugin<P>> ConfiguredPlugin<P> take(PluginKind<P> kind, Spec spec) {
        ConfiguredPlugin<P> part = catalogue.find(kind, spec);
        parts.putIfAbsent(part.key(), part);
        return part;
    }

    /** The item's place in the list, to which it is added unless one with its key is there. */
    private <T> int share(List<T> list, String key, T item) {
        if (numbers.putIfAbsent(key, list.size()) == null) {
            list.add(item);
        }
        return Objects.requireNonNull(numbers.get(key));
    }

    /** A transform and the view that it reads. */
    record Step(int input, ConfiguredPlugin<Transform> transform) {}

    /** A member: which output of which source it votes with. */
    public record MemberOutput(String label, double weight, int source, int output) {}
}
