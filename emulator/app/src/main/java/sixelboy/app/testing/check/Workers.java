package sixelboy.app.testing.check;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs independent cases on several cores. */
public final class Workers {
    private Workers() {}

    /** Hands each result to {@code report} on the calling thread, in the cases' order, as soon as it can. */
    public static <C, R> void run(List<C> cases, int threads, Function<C, R> work, Consumer<R> report) {
        if (threads == 1 || cases.size() <= 1) {
            cases.forEach(one -> report.accept(work.apply(one)));
            return;
        }
        ExecutorService pool = Executors.newFixedThreadPool(Math.min(threads, cases.size()));
        try {
            Queue<CompletableFuture<R>> results = new ArrayDeque<>();
            for (C one : cases) {
                results.add(CompletableFuture.supplyAsync(() -> work.apply(one), pool));
            }
            while (!results.isEmpty()) {
                report.accept(results.remove().join());
            }
        } catch (CompletionException e) {
            // So that running out of memory is told as such, on whichever thread it happens.
            if (e.getCause() instanceof Error error) {
                throw error;
            }
            throw e;
        } finally {
            pool.shutdownNow();
        }
    }
}
