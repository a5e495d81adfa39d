/** Who may ask, and how requests reach their handlers. */
@NullMarked
package org.stylopress.workbench.http;

import org.jspecify.annotations.NullMarked;
