package org.stylopress.contract;

import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;
import org.opentest4j.TestAbortedException;

/** Puts the promise that a test holds a plug-in to, which is its display name, in front of the reason why it failed. */
final class BrokenPromise implements TestExecutionExceptionHandler {
    @Override
    public void handleTestExecutionException(ExtensionContext context, Throwable failure) throws Throwable {
        if (failure instanceof TestAbortedException
                || !context.getRequiredTestMethod().isAnnotationPresent(DisplayName.class)) {
            throw failure;
        }
        throw new AssertionError(
                "The plug-in broke this promise: " + context.getDisplayName() + "\n" + failure, failure);
    }
}
