/** The texts of a case, read from files that lie in memory alone. */
@NullMarked
package org.stylopress.workbench.texts;

import org.jspecify.annotations.NullMarked;
