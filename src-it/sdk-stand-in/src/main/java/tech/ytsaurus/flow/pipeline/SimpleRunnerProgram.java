package tech.ytsaurus.flow.pipeline;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import tech.ytsaurus.flow.state.StateDescriptor;
import tech.ytsaurus.flow.stream.FlowStream;

/** The launcher. There is no cluster here, so it only compiles. */
@SuppressWarnings("DoNotCallSuggester")
public final class SimpleRunnerProgram {
    private SimpleRunnerProgram() {}

    public static void runPipeline(String[] args) {
        runPipeline(args, Map.of());
    }

    public static int runPipeline(String[] args, Map<String, FlowStream<?>> streams) {
        return runPipeline(args, streams, List.of());
    }

    public static int runPipeline(
            String[] args, Map<String, FlowStream<?>> streams, Collection<? extends StateDescriptor<?>> states) {
        throw new UnsupportedOperationException("the SDK stand-in cannot launch a pipeline");
    }
}
