/** The workbench's page, and what the server keeps for it. */
@NullMarked
package org.stylopress.workbench.page;

import org.jspecify.annotations.NullMarked;
