package org.stylopress.api;

import java.time.Duration;
import java.util.List;

/**
 * Takes a run's verdicts as they are reached. Calls come one at a time, from any thread. An exception from
 * the sink ends the run, and reaches its caller.
 */
@FunctionalInterface
public interface VerdictSink {
    /** Comes before the first verdict, with the method as it runs: a {@code *} has become the plug-ins present. */
    default void begin(Method method) {}

    /** Verdicts come in the order of the problems and their unknown texts. */
    void accept(Verdict verdict);

    /**
     * Comes after the last verdict, unless the run was spread over machines. Times differ from run to run, so results lack them.
     *
     * @param byMember how long each member's compressor or scorer worked, summed over the threads. Members may share one.
     */
    default void timed(List<Duration> byMember) {}

    /** A sink that feeds this one and then the other. */
    default VerdictSink and(VerdictSink other) {
        VerdictSink first = this;
        return new VerdictSink() {
            @Override
            public void begin(Method method) {
                first.begin(method);
                other.begin(method);
            }

            @Override
            public void accept(Verdict verdict) {
                first.accept(verdict);
                other.accept(verdict);
            }

            @Override
            public void timed(List<Duration> byMember) {
                first.timed(byMember);
                other.timed(byMember);
            }
        };
    }
}
