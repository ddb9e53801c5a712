/* Fails each allocation in turn. The linker sends the core's calls to the allocator here. */
#include "core/jigsaw/solve/threads.h"
#include "core/lemin/judge/judge.h"
#include "support/testing.h"
#include "support/workout.h"

#include <stdatomic.h>
#include <stdio.h>

static atomic_long allocations;
static atomic_long doomed; /* the number of the one that fails, from 1; or 0 */
static atomic_long blocks_held;

#ifdef __linux__
#define WRAP(result, name, parameters)                                                             \
    result real_##name parameters __asm__("__real_" #name);                                        \
    result wrap_##name parameters __asm__("__wrap_" #name);                                        \
    result wrap_##name parameters

static bool is_granted(void)
{
    return ++allocations != doomed;
}

static void *hold(void *block)
{
    blocks_held += block != NULL;
    return block;
}

WRAP(void *, malloc, (size_t size))
{
    return is_granted() ? hold(real_malloc(size)) : NULL;
}

WRAP(void *, calloc, (size_t count, size_t size))
{
    return is_granted() ? hold(real_calloc(count, size)) : NULL;
}

WRAP(void *, aligned_alloc, (size_t alignment, size_t size))
{
    return is_granted() ? hold(real_aligned_alloc(alignment, size)) : NULL;
}

WRAP(void *, realloc, (void *block, size_t size))
{
    if (!block)
        return wrap_malloc(size);
    return is_granted() ? real_realloc(block, size) : NULL;
}

WRAP(void, free, (void *block))
{
    blocks_held -= block != NULL;
    real_free(block);
}
#endif

static bool make_inputs(Text unused, Buffer *out, Diagnostic *error)
{
    (void)unused;
    if (!generator_run(&lemin_generator, (Recipe){.style = LEMIN_FLOW_TEN}, out, error))
        return false;
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        if (!generator_run((*puzzle)->generator, (Recipe){.seed = 1}, out, error))
            return false;
    return true;
}

/* As the command does it: from a file, with threads, and with nothing recorded. */
static bool solve_large_jigsaw(Text raw, Buffer *out, Diagnostic *error)
{
    const JigsawOptions options = {.method = JIGSAW_INDEX, .threads = {.count = 2}};
    JigsawInput input = {0};
    Jigsaw jigsaw = {0};
    JigsawAttempt attempt = {0};
    FILE *file = tmpfile();
    REQUIRE(file && fwrite(raw.data, raw.length, 1, file) == 1 && fseek(file, 0, SEEK_SET) == 0);
    const bool solved =
        jigsaw_load(fileno(file), options.threads, &input, error) &&
        jigsaw_parse(&jigsaw, input.text, options.threads, error) &&
        jigsaw_attempt(&attempt, &jigsaw, options, error) &&
        jigsaw_verify(&jigsaw, attempt.grid, options.threads, error) &&
        (jigsaw_print(&jigsaw, attempt.grid, options.threads, out) || FAIL_NO_MEMORY(error));
    jigsaw_attempt_free(&attempt);
    jigsaw_free(&jigsaw);
    jigsaw_unload(&input);
    fclose(file);
    return solved;
}

/* A hash of all that came of it, or 0 if it said that it ran out of memory. */
static uint64_t attempt(Workout *workout, Text input, long failing)
{
    Buffer out = {0};
    Diagnostic error = {0};
    allocations = 0;
    doomed = failing;
    const bool fine = workout(input, &out, &error);
    doomed = 0;
    const bool out_of_memory = out.failed || (!fine && error.kind == DIAGNOSTIC_NO_MEMORY);
    const uint64_t hash = text_hash(fine ? buffer_text(&out) : text_of(error.message.text));
    buffer_free(&out);
    return out_of_memory ? 0 : hash;
}

static void a_failed_allocation_gives_an_error_or_the_same_result(void **state)
{
    (void)state;
    static const struct {
        Workout *workout;
        const char *line; /* that prints the input */
    } cases[] = {
        {workout_lemin, "cat maps/diamond"},
        {workout_lemin, "cat maps/lem-in/corridors"},
        {workout_lemin, "grep -v H$ maps/diamond"},
        {workout_moves, "cat maps/lem-in/one-ant-too-many"},
        {workout_moves, "lem-in maps/lem-in/three-ways | iconv -t UTF-16"},
        {workout_moves, "printf '3\\n##start\\na 0 0\\n##end\\nb 1 1\\na-b\\n'"},
        {workout_fillit, "tr '\\n' '\\r' < maps/fillit/eleven"},
        {workout_fillit, "cat maps/fillit/alphabet"},
        {workout_movhex, "cat maps/movhex/first-steps.txt"},
        {workout_movhex, "cat maps/movhex/two-hills.txt"},
        {workout_movhex, "cat maps/movhex/the-wall.txt"},
        {workout_movhex, "head -n 30 maps/movhex/long-road.txt"},
        {workout_movhex,
         "echo init 99 99; seq -f 'change_cost 50 %g 9 60' 9; seq -f 'travel_cost 0 %g 98 7' 70"},
        {workout_movhex, "echo init 2 99; echo change_cost 0 50 5 9; echo travel_cost 0 0 1 98"},
        {workout_movhex,
         "echo init 9 9; seq -f 'toggle_air_route %g 1 0 0' 8; yes init 0 0 | head -n 60"},
        {workout_jigsaw, "tr ' ' '\\t' < maps/jigsaw/3x5"},
        {workout_jigsaw, "cat maps/jigsaw/24x16"},
        {workout_jigsaw, "sed '$s/ [0-9]*$/ 999/' maps/jigsaw/3x5"},
        {make_inputs, "true"},
        {solve_large_jigsaw, "generate 120 120 1 --shuffle"},
        {workout_answer, "cat maps/diamond; printf '\\f'; lem-in maps/diamond | sed '$d'"},
        {workout_answer, "cat maps/fillit/four; printf '\\f'; fillit maps/fillit/four | tr AB BA"},
        {workout_answer, "cat maps/diamond; printf '\\f'; lem-in --strategy greedy maps/diamond; "
                         "printf '\\f@paths \\n@path A B G H\\n'"},
        {workout_answer, "cat maps/fillit/four; printf '\\f'; fillit maps/fillit/four | tr AB BA; "
                         "printf '\\f@place A 0 0 4\\n'"},
        {workout_answer,
         "printf 'init 9 9\\nchange_cost 1 1 5 2\\ntravel_cost 0 0 8 8\\n\\fOK\\nOK\\n3\\n"
         "\\f@cost 1 1 6\\n@settle 0 0 0\\n'"},
        {workout_answer,
         "sed 's/ $//' maps/jigsaw/2x2; printf '\\f\\f@create 0 1\\n@fill 0 0 x\\nplain\\n'"},
        {workout_answer, "head -n 3 maps/fillit/four; printf '\\ferror\\r\\n'"},
        {workout_answer, "cat maps/diamond; printf '\\f'; lem-in maps/diamond"},
        {workout_answer, "printf 'init 9 9\\ntravel_cost 0 0 8 8\\n\\fOK\\r\\n3\\r\\n'"},
        {workout_answer,
         "sed 's/ $//' maps/jigsaw/3x5; printf '\\f'; puzzle 1 maps/jigsaw/3x5 | sort -r"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        ShellResult input = shell(TEXT(""), cases[i].line);
        assert_int_equal(input.status, 0);
        const uint64_t expected = attempt(cases[i].workout, buffer_text(&input.out), 0);
        const long count = allocations;
        long errors = 0;
        for (long failing = 1; failing <= count; failing++) {
            const long held = blocks_held;
            const uint64_t result = attempt(cases[i].workout, buffer_text(&input.out), failing);
            if (blocks_held != held)
                fail_msg("%s: allocation %ld leads to a leak", cases[i].line, failing);
            if (result != 0 && result != expected)
                fail_msg("%s: allocation %ld changes the result", cases[i].line, failing);
            errors += result == 0;
        }
        shell_result_free(&input);
        if (count == 0)
            skip();
        assert_true(expected != 0 && errors > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_allocation_gives_an_error_or_the_same_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
