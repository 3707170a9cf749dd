package io.github.ytflow.benchmark.codec;

import com.google.protobuf.ByteString;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.protobuf.Message;
import com.google.protobuf.Parser;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import tech.ytsaurus.flow.row.codec.ByteStringCodec;
import tech.ytsaurus.flow.row.codec.CodecRegistry;
import tech.ytsaurus.flow.typeinfo.TypeInfo;

/** One message for each operation, taken in turn from a pool so that lengths and nulls vary. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(
        value = 2,
        jvmArgsAppend = {"-Xms512m", "-Xmx512m", "-XX:+UseG1GC", "-XX:+AlwaysPreTouch"})
@Warmup(iterations = 5, time = 500, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(iterations = 6, time = 500, timeUnit = TimeUnit.MILLISECONDS)
public class CodecBenchmark {
    private static final int POOL = 256;

    @Param
    public RowShape row;

    private final Object[] entities = new Object[POOL];
    private final ByteString[] rows = new ByteString[POOL];
    private final Message[] protobufs = new Message[POOL];
    private final ByteString[] serialized = new ByteString[POOL];

    private ByteStringCodec<Object> baseline;
    private ByteStringCodec<Object> generated;
    private Parser<? extends Message> parser;
    private int turn;

    @Setup
    @SuppressWarnings("unchecked")
    public void prepare() {
        TypeInfo<Object> info = new TypeInfo<>((Class<Object>) row.entityClass());
        baseline = CodecRegistry.DEFAULT.getTypedPayloadCodec().codecFor(info);
        generated = CodecRegistry.getInstance().getTypedPayloadCodec().codecFor(info);
        if (generated.getClass() == baseline.getClass()) {
            throw new IllegalStateException("no codec was generated for " + row);
        }
        parser = row.prototype().getParserForType();
        Samples samples = new Samples(row, info);
        for (int i = 0; i < POOL; i++) {
            entities[i] = samples.nextEntity();
            rows[i] = ByteString.copyFrom(baseline.encode(entities[i]).toByteArray());
            protobufs[i] = samples.asProtobuf(entities[i]);
            serialized[i] = protobufs[i].toByteString();
            if (!generated.encode(generated.decode(rows[i])).equals(rows[i])) {
                throw new IllegalStateException("the codecs disagree on " + row);
            }
        }
    }

    @Benchmark
    public Object encodeBaseline() {
        return baseline.encode(entities[next()]);
    }

    @Benchmark
    public Object encodeGenerated() {
        return generated.encode(entities[next()]);
    }

    /** The message is ready-built and remembers its size, which favours protobuf. */
    @Benchmark
    public Object encodeProtobuf() {
        return protobufs[next()].toByteString();
    }

    @Benchmark
    public Object decodeBaseline() {
        return baseline.decode(rows[next()]);
    }

    @Benchmark
    public Object decodeGenerated() {
        return generated.decode(rows[next()]);
    }

    @Benchmark
    public Object decodeProtobuf() throws InvalidProtocolBufferException {
        return parser.parseFrom(serialized[next()]);
    }

    private int next() {
        return turn++ & (POOL - 1);
    }
}
