package org.stylopress.api;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One voice in a method: {@code transform+transform+compressor:measure}, or {@code transform+scorer}.
 *
 * @param model a compressor if there is a measure, else a scorer. As either, {@code *} stands for all that are present.
 * @param label what it is called for people; null to have {@link Method#labels} make one
 */
public record Member(
        List<Spec> transforms,
        Spec model,
        @Nullable Spec measure,
        double weight,
        @Nullable String label) implements Serializable {
    public Member {
        if (!Double.isFinite(weight)) {
            throw new InputException("The weight of the member '" + model + "' must be a finite number.");
        }
        transforms = List.copyOf(transforms);
    }

    /** A member without a label. */
    public Member(List<Spec> transforms, Spec model, @Nullable Spec measure, double weight) {
        this(transforms, model, measure, weight, null);
    }

    /** Reads a member of weight 1, such as {@code lzma:ncd} or {@code lowercase+ppmd(order=5):cbc}. */
    public static Member parse(String text) {
        String[] halves = text.split(":(?![^(]*\\))", -1);
        if (halves.length > 2) {
            throw new InputException(
                    "The member '" + text + "' has more than one ':'. Write it like lowercase+ppmd(order=5):cbc.");
        }
        List<Spec> chain = Arrays.stream(halves[0].split("\\+(?![^(]*\\))", -1))
                .map(Spec::parse)
                .toList();
        int last = chain.size() - 1;
        return new Member(
                chain.subList(0, last), chain.get(last), halves.length == 2 ? Spec.parse(halves[1]) : null, 1);
    }

    public Member withWeight(double value) {
        return new Member(transforms, model, measure, value, label);
    }

    public Member withLabel(@Nullable String other) {
        return new Member(transforms, model, measure, weight, other);
    }

    /** The form that {@link #parse} reads. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        transforms.forEach(transform -> text.append(transform).append('+'));
        text.append(model);
        return measure == null ? text.toString() : text + ":" + measure;
    }
}
