/* Every puzzle's tasks through the shared interface, from lines alone. */
#include "core/base/random.h"
#include "core/base/source.h"
#include "support/task_lines.h"

/* The shortest path, s a b t, blocks the two others. */
#define MAP                                                                                        \
    "10\n##start\ns 0 0\na 7 2\nb 13 6\nc 13 0\nd 20 1\ne 0 7\nf 7 8\n##end\nt 20 8\n"             \
    "s-a\na-b\nb-t\na-c\nc-d\nd-t\ns-e\ne-f\nf-b\n"
#define BLOCK_AND_BAR "##..\n##..\n....\n....\n\n####\n....\n....\n....\n"
#define FOUR_PIECES                                                                                \
    ".##.\n##..\n....\n....\n\n#...\n##..\n.#..\n....\n\n"                                         \
    "#...\n#...\n#...\n#...\n\n.#..\n##..\n.#..\n....\n"
#define HEXAGONS "init 3 1\nchange_cost 1 0 2 1\ntravel_cost 0 0 2 0\n"
#define STRIP "3 1\ntop 1 2 3\nbottom 4 5 6\nleft 7\nright 10\nc 3 10 6 9\na 1 8 4 7\nb 2 9 5 8\n"

/* Before each line stands its outcome: + right, - wrong, a dot for no step, and ? for a bad line.
 */
typedef struct Script {
    const char *puzzle;
    const char *kind;
    const char *input;
    const char *lines;
    uint32_t steps;
    uint32_t first_tries;
} Script;

static const Script scripts[] = {
    {"lem-in", "fewest turns", MAP,
     "?path s x\n?path\n?cut a\n?stop now\n?path s a b t d\n-stop\n.path s a\n-path s a t\n"
     "-path s a c d t\n+path s a b t\n.hint\n.path s e f b\n+path e f b a c d t\n+stop\n",
     3, 2},
    {"lem-in", "minimum cut", MAP,
     "+path s e f b a c d t\n+stop\n?stop\n?path s a\n?cut\n?cut a b\n?cut A\n-cut s\n+cut a\n"
     ".cut a\n-cut c\n.show\n",
     4, 2},
    {"fillit", "backtrack", BLOCK_AND_BAR,
     "?put A 0 1\n?put A 1 4\n?put A x 1\n?place B 0 0\n?place A 3 0\n?place A 0 -1\n?place A "
     "0\n?lift A\n?grow 4\n-lift\n-place A 2 "
     "2\n"
     "+place A 0 0\n?lift B\n-grow\n+lift A\n+place A 0 1\n+lift\n.show\n+lift A\n+place A 1 1\n"
     "+lift A\n+grow\n+put A 1 1\n-put B 4 1\n+put B 3 1\n",
     11, 7},
    {"fillit", "prune", FOUR_PIECES,
     "+place A 0 0\n-place B 1 2\n+lift A\n+place A 0 1\n+place B 1 0\n+lift B\n+lift A\n"
     "+place A 1 0\n+lift A\n+place A 1 1\n+lift A\n+place A 2 0\n+place B 0 2\n+lift B\n"
     "+lift A\n+place A 2 1\n+lift A\n+grow\n+place A 0 0\n+place B 0 3\n+place C 1 2\n"
     "+place D 2 0\n",
     21, 20},
    {"movhex", "dijkstra", HEXAGONS,
     "?settle 3 0\n?settle 0\n?settle a b\n?reach 1 0\n-settle 1 0\n+settle 0 0\n.reach 1 0\n"
     "?reach 1 0 x\n?reach 1 0 99999999999\n+reach 1 0 1\n+settle 1 0\n-reach 2 0 3\n+reach 2 0 4\n"
     "+settle 2 0\n",
     5, 3},
    {"movhex", "astar", HEXAGONS,
     "+  settle  0 0 \n.hint 1 0\n.show 7 7\n+settle 1 0\n+reach 2 0 4\n+settle 2 0\n", 5, 4},
    {"jigsaw", "hole", STRIP,
     "?thread x\n?thread 1 1\n?thread -1\n.thread\n.thread 3\n+thread 1\n+thread 2\n"
     "+thread 1\n+thread 1\n+thread 2\n+thread 2\n+thread 1\n+thread 1\n+thread 1\n"
     "+thread 0\n-thread 0\n+thread 1\n+thread 2\n",
     12, 11},
    {"jigsaw", "lost update", STRIP,
     "+thread 2\n+thread 1\n-thread 1\n+thread 0\n+thread 0\n+thread 0\n+thread 0\n"
     "+thread 0\n+thread 2\n+thread 2\n+thread 2\n+thread 2\n+thread 0\n+thread 2\n",
     13, 12},
    {"jigsaw", "deadlock", STRIP,
     ".thread 2\n+thread 0\n+thread 0\n+thread 0\n+thread 0\n+thread 0\n+thread 0\n"
     "+thread 0\n+thread 1\n+thread 0\n-thread 0\n+thread 1\n",
     10, 9},
};

static const Puzzle *puzzle_named(const char *name)
{
    const Puzzle *const *puzzle = puzzles;
    while (*puzzle && strcmp((*puzzle)->name, name) != 0)
        puzzle++;
    REQUIRE(*puzzle);
    return *puzzle;
}

static void each_kind_is_finished_by_written_lines(void **state)
{
    (void)state;
    static const char signs[] = {
        [TASK_NO_STEP] = '.', [TASK_RIGHT] = '+', [TASK_WRONG] = '-', [TASK_BAD_LINE] = '?'};
    for (const Script *script = scripts; script < scripts + COUNT_OF(scripts); script++) {
        const Puzzle *puzzle = puzzle_named(script->puzzle);
        const size_t kind = task_kind_find(puzzle, text_of(script->kind));
        REQUIRE(kind != SIZE_MAX);
        Task *task = open_task_on(puzzle->task, kind, text_of(script->input));
        for (Scanner scanner = {.rest = text_of(script->lines)}; scanner_next(&scanner);) {
            assert_false(task->done);
            const TaskReply reply = task_play(task, text_from(scanner.line, 1));
            if (signs[reply.outcome] != scanner.line.data[0])
                fail_msg("%s, line %u: %s", script->kind, scanner.number, reply.sentence.text);
        }
        assert_true(task->done);
        assert_int_equal(task->steps, script->steps);
        assert_int_equal(task->first_tries, script->first_tries);
        close_task(task);
    }
}

typedef void Check(const TaskRules *rules, size_t kind, uint64_t seed);

static void check_every_kind(Check *check, uint64_t seeds)
{
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++)
        for (size_t kind = 0; task_kinds(*puzzle)[kind].name; kind++)
            for (uint64_t seed = 1; seed <= seeds; seed++)
                check((*puzzle)->task, kind, seed);
}

static void check_right_lines(const TaskRules *rules, size_t kind, uint64_t seed)
{
    Buffer input = {0};
    Task *task = open_task_by_seed(rules, kind, seed, &input);
    Task *shown = open_task_on(rules, kind, buffer_text(&input));
    uint32_t steps = 0;
    for (; !task->done; steps++) {
        REQUIRE(steps < 30);
        assert_true(task_play(task, TEXT("hint")).sentence.text[0]);
        const TaskReply reply = play_line(task, right_line_of(task));
        assert_int_equal(reply.outcome, TASK_RIGHT);
        assert_string_equal(task_play(shown, TEXT("show")).sentence.text, reply.sentence.text);
    }
    assert_true(shown->done && shown->steps == steps && shown->first_tries == 0);
    assert_true(task->steps == steps && task->first_tries == steps);
    close_task(shown);
    close_task(task);
    buffer_free(&input);
}

static void the_right_lines_finish_every_generated_input_and_show_earns_nothing(void **state)
{
    (void)state;
    check_every_kind(check_right_lines, 30);
}

/* The right line with a few bytes changed or cut off; or words of any task's lines. */
static void add_hostile_line(Random *random, const Task *task, Buffer *out)
{
    static const char *const words[] = {
        "path",   "stop",  "cut",    "place",      "lift",       "grow",
        "settle", "reach", "thread", "",           "0",          "1",
        "2",      "-1",    "255",    "2147483647", "4294967295", "99999999999999999999",
        "A",      "B",     "@",      "nest",       "food",       "a",
        "%s%n",   "\xff\n"};
    if (task->done || random_below(random, 2) == 0) {
        buffer_add(out, text_of(words[random_below(random, 10)]));
        for (uint32_t count = random_below(random, 7); count > 0; count--)
            buffer_add_format(out, " %s", words[random_below(random, COUNT_OF(words))]);
        return;
    }
    buffer_add(out, text_of(right_line_of(task).text));
    REQUIRE(out->length > 0);
    out->data[random_below(random, (uint32_t)out->length)] = (char)random_below(random, 256);
    out->length -= random_below(random, 3);
}

static void check_hostile_lines(const TaskRules *rules, size_t kind, uint64_t seed)
{
    Random random = {seed};
    Buffer input = {0};
    Task *task = open_task_by_seed(rules, kind, seed, &input);
    char *before = malloc(rules->size);
    REQUIRE(before);
    uint32_t bad = 0;
    for (bool was_done = false; !was_done; task_play(task, TEXT("show"))) {
        was_done = task->done;
        for (int i = 0; i < 40; i++) {
            Buffer line = {0};
            add_hostile_line(&random, task, &line);
            memcpy(before, task, rules->size);
            const TaskReply reply = task_play(task, buffer_text(&line));
            assert_true(!was_done || reply.outcome == TASK_BAD_LINE);
            if (reply.outcome == TASK_BAD_LINE) {
                assert_true(reply.sentence.text[0] && text_is_utf8(text_of(reply.sentence.text)));
                assert_memory_equal(before, task, rules->size);
                bad++;
            }
            buffer_free(&line);
        }
    }
    assert_true(bad > 80);
    free(before);
    close_task(task);
    buffer_free(&input);
}

static void any_bytes_are_safe_and_a_bad_line_changes_nothing(void **state)
{
    (void)state;
    check_every_kind(check_hostile_lines, 8);
}

static void a_room_may_have_a_long_name_or_that_of_a_verb(void **state)
{
    (void)state;
    enum { LENGTH = NAME_MAX_BYTES - 3 };
    Buffer map = {0};
    Buffer line = {0};
    buffer_add_format(&map, "1\n##start\nstop 0 0\n%0*d%%é 1 0\nshow 2 0\n##end\n7 3 0\n", LENGTH,
                      1);
    buffer_add_format(&map, "stop-%0*d%%é\n%0*d%%é-show\nshow-7\n", LENGTH, 1, LENGTH, 1);
    buffer_add_format(&line, "path stop %0*d%%é show 7", LENGTH, 1);
    for (int shows = 0; shows < 2; shows++) {
        Task *task = open_task_on(puzzle_named("lem-in")->task, 0, buffer_text(&map));
        assert_contains(task_play(task, text_before(buffer_text(&line), LENGTH)).sentence.text,
                        "There is no room 000");
        task_play(task, shows ? TEXT("show") : buffer_text(&line));
        assert_int_equal(task->steps, 1);
        close_task(task);
    }
    buffer_free(&line);
    buffer_free(&map);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_kind_is_finished_by_written_lines),
        cmocka_unit_test(the_right_lines_finish_every_generated_input_and_show_earns_nothing),
        cmocka_unit_test(any_bytes_are_safe_and_a_bad_line_changes_nothing),
        cmocka_unit_test(a_room_may_have_a_long_name_or_that_of_a_verb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
