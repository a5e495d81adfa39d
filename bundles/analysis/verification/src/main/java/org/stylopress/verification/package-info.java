/** Verification against reference texts, on the scores of the orchestrator. Start at {@code ReferenceVerifier}. */
@NullMarked
package org.stylopress.verification;

import org.jspecify.annotations.NullMarked;
