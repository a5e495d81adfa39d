/**
 * Runs methods. {@code Orchestrator} is the service; it resolves a method into an {@code Ensemble}, which learns
 * the known texts as a {@code TrainedEnsemble}, and a {@code VerdictMaker} turns the scores into verdicts.
 */
@NullMarked
package org.stylopress.orchestrator;

import org.jspecify.annotations.NullMarked;
