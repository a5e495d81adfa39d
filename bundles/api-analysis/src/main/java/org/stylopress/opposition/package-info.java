/** The words that some authors prefer and avoid against others. Start at {@link org.stylopress.opposition.Opposer}. */
@Export
@Version("1.0.0")
@NullMarked
package org.stylopress.opposition;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
