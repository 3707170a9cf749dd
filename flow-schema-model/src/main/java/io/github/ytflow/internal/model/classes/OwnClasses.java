package io.github.ytflow.internal.model.classes;

import io.github.ytflow.internal.base.CannotRunException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The project's own classes, from one pass that keeps each one's name and a filter of what it mentions. */
final class OwnClasses {
    record Found(String name, ClassRoot root, ClassRoot.Entry entry, NameFilter words) {}

    private final Map<String, Found> byName = new HashMap<>();

    OwnClasses(List<ClassRoot> roots) {
        for (ClassRoot root : roots) {
            List<ClassRoot.Entry> files = new ArrayList<>();
            for (ClassRoot.Entry entry : root.classFiles("")) {
                if (isLoadable(entry)) {
                    files.add(entry);
                }
            }
            addAll(Parallel.map(files, entry -> scan(root, entry)));
        }
    }

    /** False for what only looks like a class: descriptors of modules, other releases, and macOS's side files. */
    static boolean isLoadable(ClassRoot.Entry entry) {
        String name = entry.name();
        return !name.endsWith("module-info.class")
                && !name.startsWith("META-INF/")
                && !name.startsWith("._")
                && !name.contains("/._");
    }

    int size() {
        return byName.size();
    }

    @Nullable
    Found get(String name) {
        return byName.get(name);
    }

    List<String> names() {
        return byName.keySet().stream().sorted().toList();
    }

    List<String> mentioning(List<Mention> mentions) {
        List<Found> candidates = new ArrayList<>();
        for (Found found : byName.values()) {
            if (mayMention(found, mentions)) {
                candidates.add(found);
            }
        }
        List<Boolean> confirmed =
                Parallel.map(candidates, found -> ClassFile.read(found.entry()).mentionsAny(mentions));
        List<String> names = new ArrayList<>();
        for (int i = 0; i < candidates.size(); i++) {
            if (confirmed.get(i)) {
                names.add(candidates.get(i).name());
            }
        }
        Collections.sort(names);
        return names;
    }

    private static boolean mayMention(Found found, List<Mention> mentions) {
        for (Mention mention : mentions) {
            if (found.words().mayContain(mention.words())) {
                return true;
            }
        }
        return false;
    }

    private static Found scan(ClassRoot root, ClassRoot.Entry entry) {
        ClassFile file = ClassFile.read(entry);
        return new Found(file.name(), root, entry, file.names());
    }

    // Java finds a class only at the path of its name, so a stray copy elsewhere does not count.
    private void addAll(List<Found> ofOneRoot) {
        boolean anyInPlace = false;
        for (Found found : ofOneRoot) {
            if (isInPlace(found)) {
                anyInPlace = true;
                byName.putIfAbsent(found.name(), found);
            }
        }
        if (!anyInPlace && !ofOneRoot.isEmpty()) {
            Found stray = ofOneRoot.get(0);
            throw new CannotRunException(stray.root().path() + ": is not the root of its packages: class "
                    + stray.name().replace('/', '.') + " is at " + stray.entry().name()
                    + "; name the directory that holds " + stray.name() + ".class");
        }
    }

    private static boolean isInPlace(Found found) {
        String path = found.entry().name();
        String expected = found.name().concat(".class");
        // The locale, or the file system's normal form, may change the letters that are not ASCII.
        return path.equals(expected)
                || (!StandardCharsets.US_ASCII.newEncoder().canEncode(expected)
                        && path.split("/", -1).length == expected.split("/", -1).length);
    }
}
