/** The JSON API. */
@NullMarked
package org.stylopress.workbench.api;

import org.jspecify.annotations.NullMarked;
