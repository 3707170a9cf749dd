package io.github.ytflow.fuzz;

import com.code_intelligence.jazzer.Jazzer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Seeds a corpus in the working directory and runs Jazzer on it. The arguments are a target and the seconds to run. */
public final class Fuzz {
    private Fuzz() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        Path corpus = Files.createDirectories(Path.of("corpus", args[0]));
        switch (args[0]) {
            case "yson" -> run(YsonTarget.class, YsonTarget.seeds(), corpus, args[1]);
            case "type" -> run(TypeTarget.class, TypeTarget.seeds(), corpus, args[1]);
            case "expression" -> run(ExpressionTarget.class, ExpressionTarget.seeds(), corpus, args[1]);
            default ->
                throw new IllegalArgumentException("unknown target " + args[0] + "; name yson, type or expression");
        }
    }

    private static void run(Class<?> target, List<byte[]> seeds, Path corpus, String seconds)
            throws IOException, InterruptedException {
        for (int i = 0; i < seeds.size(); i++) {
            Files.write(corpus.resolve("seed-" + i), seeds.get(i));
        }
        Jazzer.main(new String[] {
            "--target_class=" + target.getName(),
            "--instrumentation_includes=io.github.ytflow.internal.**",
            "-max_total_time=" + seconds,
            "-timeout=10",
            corpus.toString()
        });
    }

    static void require(boolean holds, String property) {
        if (!holds) {
            throw new IllegalStateException("does not hold: " + property);
        }
    }
}
