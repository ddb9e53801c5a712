/* Each bug of the planted Movhex, and the case that is there to catch it. */
#include "core/movhex/movhex.h"
#include "planted/harness.h"

/* clang-format off */
static const PlantedBug bugs[] = {
    {"same-place-is-paid", .blamed = "one-hexagon"},
    {"debug-lines", .blamed = "one-hexagon"},
    {"rows-then-columns", .blamed = "columns-then-rows", .also = "one-column two-rows"},
    {"distances-are-kept", .blamed = "second-trip"},
    {"cache-ignores-collisions", .blamed = "similar-trips"},
    {"even-rows-shifted", .blamed = "odd-and-even-rows"},
    {"paid-on-entering", .blamed = "paid-on-leaving"},
    {"cache-ignores-direction", .blamed = "ask-the-way-back"},
    {"change-keeps-cache", .blamed = "ask-again-after-a-change"},
    {"no-way-is-int-max", .blamed = "cost-zero"},
    {"zero-is-not-entered", .blamed = "enter-cost-zero"},
    {"zero-before-same-place", .blamed = "stay-at-cost-zero"},
    {"only-start-is-checked", .blamed = "wall"},
    {"zero-is-for-ever", .blamed = "cost-rises-from-0"},
    {"cost-below-0", .blamed = "cost-stops-at-0"},
    {"cost-above-100", .blamed = "cost-stops-at-100"},
    {"change-does-not-fade", .blamed = "change-fades"},
    {"distance-on-squares", .blamed = "change-is-a-hexagon"},
    {"distance-shifts-even-rows", .blamed = "change-is-a-hexagon", .also = "terrain"},
    {"rounds-toward-zero", .blamed = "floor-below-zero"},
    {"one-minus-float", .blamed = "whole-gain"},
    {"one-minus-double", .blamed = "whole-gain"},
    {"radius-within-the-map", .blamed = "radius-past-the-edge"},
    {"radius-0-is-ok", .blamed = "radius-zero"},
    {"routes-go-both-ways", .blamed = "one-way-route"},
    {"flies-only-from-the-start", .blamed = "walk-then-fly-then-walk"},
    {"only-first-route", .blamed = "two-routes"},
    {"route-keeps-its-cost", .blamed = "route-follows-the-cost"},
    {"old-route-is-free", .blamed = "no-flight-from-cost-zero"},
    {"new-route-is-free", .blamed = "no-new-flight-from-cost-zero"},
    {"zero-drops-routes", .blamed = "route-survives-cost-zero"},
    {"never-removes", .blamed = "route-is-removed"},
    {"removes-the-last-route", .blamed = "first-route-is-removed", .also = "tricky-tiny"},
    {"no-removal-at-zero", .blamed = "removal-at-cost-zero"},
    {"route-to-itself-costs-more", .blamed = "route-to-itself"},
    {"six-routes", .blamed = "sixth-route"},
    {"full-before-removal", .blamed = "removal-of-five"},
    {"route-keeps-cache", .blamed = "ask-again-after-a-route"},
    {"removal-keeps-cache", .blamed = "ask-again-after-a-removal", .also = "tricky"},
    {"init-keeps-size", .blamed = "new-size-after-init"},
    {"init-keeps-costs", .blamed = "no-costs-after-init"},
    {"init-keeps-routes", .blamed = "no-routes-after-init"},
    {"init-keeps-cache", .blamed = "ask-again-after-init"},
    {"ok-before-init", .blamed = "bad-before-init", .is_excused = true},
    {"column-past-the-edge", .blamed = "bad-places"},
    {"any-change", .blamed = "bad-changes", .is_excused = true},
    {"stops-at-first-sight", .blamed = "dear-flight"},
    {"heap-parent-from-1", .blamed = "heap-order"},
    {"heap-skips-last-child", .blamed = "heap-order", .also = "many-trips"},
    {"heap-sinks-too-far", .blamed = "heap-order"},
    {"short-queue", .blamed = "wide-radius"},
    {"a-million-is-infinite", .blamed = "cost-over-a-million"},
    {"at-most-512-rows", .blamed = "big-terrain"},
};
/* clang-format on */

int main(void)
{
    return planted_run_tests(&(Planted){&movhex_puzzle, "movhex", bugs, COUNT_OF(bugs)});
}
