package io.github.ytflow.internal.model.bytecode;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One way through the code: its heap, the message that it handles, and the undecided branches that it took. A route
 * stays among the run's routes until another absorbs it, so one that is alone there is certainly taken.
 */
final class Route {
    private final Set<Route> all;
    private final Heap heap;
    private Focus focus;
    private Guess guesses;

    /** The guesses made when it was first kept apart from another route for holding a different name. */
    private @Nullable Guess pickedAt;

    /** The guesses made when it first looked at the columns of a schema. */
    private @Nullable Guess sawSchemaAt;

    /** A node in the tree of undecided branches; nodes are told apart by identity. */
    private static final class Guess {
        private final Guess parent;
        private final int depth;
        private boolean byParameters;

        Guess(@Nullable Guess parent) {
            this.parent = parent == null ? this : parent;
            this.depth = parent == null ? 0 : parent.depth + 1;
            this.byParameters = parent != null && parent.byParameters;
        }

        Guess commonWith(Guess other) {
            Guess mine = this;
            Guess theirs = other;
            while (!mine.equals(theirs)) {
                if (mine.depth >= theirs.depth) {
                    mine = mine.parent;
                } else {
                    theirs = theirs.parent;
                }
            }
            return mine;
        }
    }

    Route(Heap heap, Focus focus) {
        this(new HashSet<>(), heap, focus, new Guess(null));
        all.add(this);
    }

    private Route(Set<Route> all, Heap heap, Focus focus, Guess guesses) {
        this.all = all;
        this.heap = heap;
        this.focus = focus;
        this.guesses = guesses;
    }

    Heap heap() {
        return heap;
    }

    Focus focus() {
        return focus;
    }

    void focusOn(Focus newFocus) {
        focus = newFocus;
    }

    /** A copy to compare later routes with, which is not itself a way through the code. */
    Route snapshot() {
        Route copy = new Route(all, heap.copy(), focus, guesses);
        copy.pickedAt = pickedAt;
        copy.sawSchemaAt = sawSchemaAt;
        return copy;
    }

    /** A second route, such as the one into an exception handler, that leaves this one as sure as it was. */
    Route sideRoute() {
        if (focus.equals(Focus.AFTER_BATCH)) {
            focus = Focus.ANY;
        }
        Route side = snapshot();
        side.guesses = new Guess(guesses);
        all.add(side);
        return side;
    }

    /** The routes out of an undecided branch; this one is the last of them. */
    List<Route> fork(int ways) {
        List<Route> routes = new ArrayList<>();
        for (int i = 1; i < ways; i++) {
            routes.add(sideRoute());
        }
        if (ways > 1) {
            guesses = new Guess(guesses);
        }
        routes.add(this);
        return routes;
    }

    void absorb(Route other, Join join) {
        heap.absorb(other.heap, join);
        focus = focus.equals(other.focus) ? focus : Focus.ANY;
        guesses = guesses.commonWith(other.guesses);
        if (pickedAt != null && pickedAt.depth > guesses.depth) {
            pickedAt = null;
        }
        Guess sawSchema = sawSchemaAt != null ? sawSchemaAt : other.sawSchemaAt;
        sawSchemaAt = sawSchema == null ? null : sawSchema.commonWith(guesses);
        other.end();
    }

    /** For a route that another one covers, or that throws. */
    void end() {
        all.remove(this);
    }

    boolean isPicked() {
        return pickedAt != null;
    }

    void markPicked() {
        if (pickedAt == null) {
            pickedAt = guesses;
        }
    }

    /** Whether it guessed again after a branch picked a name, so that the two guesses may contradict each other. */
    boolean isDoubtful() {
        return pickedAt != null && !pickedAt.equals(guesses);
    }

    /** For a route that has just come out of a branch. */
    void markChosenByParameters() {
        guesses.byParameters = true;
    }

    void markSchemaSeen() {
        if (sawSchemaAt == null) {
            sawSchemaAt = guesses;
        }
    }

    /** Whether it took an undecided branch after it looked at a schema. */
    boolean isBehindSchemaTest() {
        return sawSchemaAt != null && !sawSchemaAt.equals(guesses);
    }

    boolean isBehindParameterTest() {
        return guesses.byParameters;
    }

    /** Whether every message in focus comes this way. */
    boolean isCertain() {
        for (Route other : all) {
            boolean rival = !focus.isOneStream() || other.focus.equals(focus) || other.focus.equals(Focus.ANY);
            if (rival && !other.equals(this)) {
                return false;
            }
        }
        return true;
    }
}
