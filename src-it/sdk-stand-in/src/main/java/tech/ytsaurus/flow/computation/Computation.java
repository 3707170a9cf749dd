package tech.ytsaurus.flow.computation;

import java.util.Objects;
import tech.ytsaurus.flow.function.ProcessFunction;

/** A process function under its id in the spec. */
public class Computation {
    private final String computationId;
    private final ProcessFunction processFunction;

    Computation(Builder<?> builder) {
        computationId = Objects.requireNonNull(builder.computationId, "computationId");
        processFunction = Objects.requireNonNull(builder.processFunction, "processFunction");
    }

    public static Builder<?> builder() {
        return new Builder<>();
    }

    public String getComputationId() {
        return computationId;
    }

    public ProcessFunction getProcessFunction() {
        return processFunction;
    }

    /** Builds a transform. */
    public static class Builder<B extends Builder<B>> {
        private String computationId;
        private ProcessFunction processFunction;

        public B setComputationId(String computationId) {
            this.computationId = computationId;
            return self();
        }

        public B setProcessFunction(ProcessFunction processFunction) {
            this.processFunction = processFunction;
            return self();
        }

        public Computation build() {
            return new Computation(this);
        }

        @SuppressWarnings("unchecked")
        private B self() {
            return (B) this;
        }
    }
}
