/** Whether verdicts survive other settings. Start at {@link org.stylopress.robustness.RobustnessChecker}. */
@Export
@Version("1.0.0")
@NullMarked
package org.stylopress.robustness;

import org.jspecify.annotations.NullMarked;
import org.osgi.annotation.bundle.Export;
import org.osgi.annotation.versioning.Version;
