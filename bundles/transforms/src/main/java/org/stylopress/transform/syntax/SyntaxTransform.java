package org.stylopress.transform.syntax;

import org.stylopress.api.plugin.Transform;

/** A view that needs nothing but the text's own parse. */
abstract class SyntaxTransform implements Transform {
    private final String name;
    private final String description;

    SyntaxTransform(String name, String description) {
        this.name = name;
        this.description = description;
    }

    @Override
    public final String name() {
        return name;
    }

    @Override
    public final String description() {
        return description + " (needs CoNLL-U)";
    }

    @Override
    public final boolean readsKnown() {
        return false;
    }
}
