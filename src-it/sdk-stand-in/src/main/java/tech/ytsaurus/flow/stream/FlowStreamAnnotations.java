package tech.ytsaurus.flow.stream;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tech.ytsaurus.flow.row.FlowMessage;

/** Makes the typed streams that {@link FlowMessage} names. */
public final class FlowStreamAnnotations {
    private FlowStreamAnnotations() {}

    public static List<FlowStream<?>> fromAnnotatedClass(Class<?> messageClass) {
        FlowMessage message = messageClass.getAnnotation(FlowMessage.class);
        if (message == null || message.streamIds().length == 0) {
            throw new IllegalArgumentException(messageClass.getName() + " names no stream");
        }
        return Arrays.stream(message.streamIds())
                .<FlowStream<?>>map(id -> FlowStreams.typed(id, messageClass))
                .toList();
    }

    public static List<FlowStream<?>> fromAnnotatedClasses(Iterable<? extends Class<?>> messageClasses) {
        List<FlowStream<?>> streams = new ArrayList<>();
        messageClasses.forEach(messageClass -> streams.addAll(fromAnnotatedClass(messageClass)));
        return streams;
    }
}
