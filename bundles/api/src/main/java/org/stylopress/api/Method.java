package org.stylopress.api;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A way to attribute, as data: the texts are prepared, guards screen them, members score, a correction makes their scores
 * comparable, a vote joins them, and a refusal rule decides whether to name anyone.
 *
 * @param tuner what adapts it to each case; null for nothing
 * @param joint how the unknown texts inform each other under {@link Options#joint}
 */
public record Method(
        String name,
        String description,
        Preparation preparation,
        List<Spec> guards,
        List<Member> members,
        Spec correction,
        Spec vote,
        Spec refusal,
        Spec joint,
        @Nullable Spec tuner,
        ShortList shortList)
        implements Serializable {
    /** The guards of a method that names none, such as a method file of version 1. */
    public static final List<Spec> USUAL_GUARDS = List.of(Spec.parse("length"), Spec.parse("familiarity"));

    /** The joint round of a method that names none. */
    public static final Spec USUAL_JOINT = Spec.parse("self-training");

    public Method {
        if (members.isEmpty()) {
            throw new InputException("The method '" + name + "' has no members.");
        }
        guards = List.copyOf(guards);
        members = List.copyOf(members);
    }

    /** A method that takes the texts as they are. {@link Methods#of} gives one that cleans them. */
    public Method(String name, String description, List<Member> members, Spec correction, Spec vote, Spec refusal) {
        this(
                name,
                description,
                Preparation.NONE,
                USUAL_GUARDS,
                members,
                correction,
                vote,
                refusal,
                USUAL_JOINT,
                null,
                ShortList.NONE);
    }

    /** This method under another name and description. */
    public Method named(String otherName, String otherDescription) {
        return new Method(
                otherName,
                otherDescription,
                preparation,
                guards,
                members,
                correction,
                vote,
                refusal,
                joint,
                tuner,
                shortList);
    }

    public Method withPreparation(Preparation other) {
        return new Method(
                name, description, other, guards, members, correction, vote, refusal, joint, tuner, shortList);
    }

    public Method withGuards(List<Spec> others) {
        return new Method(
                name, description, preparation, others, members, correction, vote, refusal, joint, tuner, shortList);
    }

    public Method withMembers(List<Member> others) {
        return new Method(
                name, description, preparation, guards, others, correction, vote, refusal, joint, tuner, shortList);
    }

    public Method withVote(Spec rule) {
        return new Method(
                name, description, preparation, guards, members, correction, rule, refusal, joint, tuner, shortList);
    }

    public Method withRefusal(Spec rule) {
        return new Method(
                name, description, preparation, guards, members, correction, vote, rule, joint, tuner, shortList);
    }

    public Method withShortList(ShortList other) {
        return new Method(
                name, description, preparation, guards, members, correction, vote, refusal, joint, tuner, other);
    }

    /** A short name for each member: its label, or else its spec without the transforms that all such members have. */
    public List<String> labels() {
        List<Member> plain =
                members.stream().filter(member -> member.label() == null).toList();
        List<Spec> shared = new ArrayList<>(plain.size() > 1 ? plain.get(0).transforms() : List.of());
        plain.forEach(member -> shared.retainAll(member.transforms()));
        return members.stream()
                .map(member -> {
                    List<Spec> own = member.transforms().stream()
                            .filter(transform -> !shared.contains(transform))
                            .toList();
                    return Objects.requireNonNullElse(
                            member.label(), new Member(own, member.model(), member.measure(), 1).toString());
                })
                .toList();
    }

    public Method withTuner(@Nullable Spec other) {
        return new Method(
                name, description, preparation, guards, members, correction, vote, refusal, joint, other, shortList);
    }
}
