package tech.ytsaurus.flow.computation;

/** A computation that reads a queue or a table. */
public class SourceComputation extends Computation {
    private SourceComputation(Builder builder) {
        super(builder);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Builds a source. */
    @SuppressWarnings("SameNameButDifferent")
    public static class Builder extends Computation.Builder<Builder> {
        @Override
        public SourceComputation build() {
            return new SourceComputation(this);
        }
    }
}
