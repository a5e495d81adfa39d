/** Whether one author wrote a text. Start at {@link org.stylopress.api.verification.Verifier}. */
@Export
@Version("2.0.0")
@NullMarked
package org.stylopress.api.verification;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
