#include "runner/case_list.h"

#include "core/base/array.h"
#include "core/base/files/input.h"
#include "core/base/files/path.h"

#include <dirent.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <sys/stat.h>

/* With --count, a puzzle that has threads runs each generated case this many times. */
enum { RUNS_FOR_EACH_SEED = 3 };

static const TestCase own_file = {"cases", .purpose = "One of the files of --cases."};

typedef struct Lister {
    CaseList *list;
    const CaseChoice *choice;
    bool repeats;
} Lister;

/* Running out of memory sets `strings.failed`. */
static void add_case(const Lister *lister, Case item, Text name)
{
    CaseList *list = lister->list;
    const Text only = text_of(lister->choice->only);
    if (only.length > 0 && text_search(name, only) == name.length)
        return;
    Case *cases = array_grow(list->cases, &list->capacity, list->count + 1, sizeof *cases);
    list->strings.failed |= !cases;
    if (!cases)
        return;
    item.name = arena_copy_string(&list->strings, name);
    item.runs = 1;
    if (lister->repeats)
        item.runs = item.test->seeds > 0 ? RUNS_FOR_EACH_SEED : lister->choice->count;
    list->cases = cases;
    list->cases[list->count++] = item;
}

static void add_tests(const Lister *lister, const TestCase *tests, bool for_grade)
{
    const CaseChoice *choice = lister->choice;
    for (const TestCase *test = tests; test->name; test++) {
        Case item = {.test = test, .for_grade = for_grade};
        if (test->text)
            add_case(lister, item, text_of(test->name));
        const uint32_t seeds = test->seeds > 0 && choice->count > 0 ? choice->count : test->seeds;
        for (item.seed = choice->seed; item.seed < choice->seed + seeds; item.seed++)
            add_case(lister, item, text_of(phrase("%s-%" PRIu64, test->name, item.seed).text));
    }
}

/* Folders of tests keep answers and notes beside the inputs. */
static int may_be_input(const struct dirent *entry)
{
    static const char *const others[] = {".answer", ".expected", ".out", ".result",
                                         ".stderr", ".log",      ".md",  ".tsv"};
    const char *suffix = strrchr(entry->d_name, '.');
    for (size_t i = 0; suffix && i < COUNT_OF(others); i++)
        if (strcmp(suffix, others[i]) == 0)
            return false;
    return entry->d_name[0] != '.';
}

static void add_file(const Lister *lister, const char *file_name)
{
    const Path path = path_format("%s/%s", lister->choice->folder, file_name);
    struct stat status;
    if (stat(path.text, &status) != 0 || !S_ISREG(status.st_mode))
        return;
    Arena *strings = &lister->list->strings;
    Buffer name = {0};
    buffer_add_format(&name, "%s/", own_file.name);
    buffer_add_escaped(&name, text_of(file_name));
    strings->failed |= name.failed;
    add_case(lister,
             (Case){.test = &own_file, .path = arena_copy_string(strings, text_of(path.text))},
             buffer_text(&name));
    buffer_free(&name);
}

static bool add_files(const Lister *lister, Diagnostic *error)
{
    const char *folder = lister->choice->folder;
    struct dirent **entries = NULL;
    const int count = scandir(folder, &entries, may_be_input, alphasort);
    if (count < 0)
        return FAIL(error, NOWHERE, "cannot list %s: %s", phrase_name(text_of(folder)).text,
                    strerror(errno));
    for (int i = 0; i < count; i++) {
        add_file(lister, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return true;
}

/* A generated input is valid. A user's file always counts, even if a part of it is excused. */
static Topic find_topic(const Case *item, const Puzzle *puzzle, const RuleSet *rules)
{
    Buffer input = {0};
    const bool is_known =
        (item->path || item->test->text) && case_read_input(item, puzzle, &input, IGNORED_ERROR);
    const DemandKind kind =
        is_known ? puzzle->judge->find_demand(buffer_text(&input), rules).kind : DEMAND_SOLVE;
    buffer_free(&input);
    if (kind == DEMAND_NOTHING)
        return item->path ? TOPIC_ALGORITHM : TOPIC_NONE;
    return kind == DEMAND_SOLVE && item->test->damage == DAMAGE_NONE ? TOPIC_ALGORITHM
                                                                     : TOPIC_BAD_INPUT;
}

bool case_list_make(CaseList *list, const Puzzle *puzzle, const RuleSet *rules,
                    const CaseChoice *choice, Diagnostic *error)
{
    const Judge *judge = puzzle->judge;
    const Lister lister = {list, choice, judge->has_threads && choice->count > 1};
    *list = (CaseList){0};
    add_tests(&lister, judge->cases, false);
    if (choice->grade)
        add_tests(&lister, judge_rules(judge, rules)->grade_cases, true);
    if (choice->folder && !add_files(&lister, error))
        return false;
    if (list->strings.failed)
        return FAIL_NO_MEMORY(error);
    for (uint32_t i = 0; i < list->count; i++)
        list->cases[i].topic = find_topic(&list->cases[i], puzzle, rules);
    return list->count > 0 || FAIL(error, NOWHERE, "no case has \"%s\" in its name",
                                   phrase_name(text_of(choice->only)).text);
}

void case_list_free(CaseList *list)
{
    free(list->cases);
    arena_free(&list->strings);
}

static bool names_a_test(const TestCase *tests, Text name)
{
    for (const TestCase *test = tests; test->name; test++) {
        const Text start = text_of(test->name);
        if (!text_starts_with(name, start))
            continue;
        const Text seed = text_from(name, start.length); /* with the "-" before it */
        if (test->seeds > 0 ? text_is_integer(seed) : seed.length == 0)
            return true;
    }
    return false;
}

bool case_name_is_known(const Puzzle *puzzle, Text name)
{
    bool known = text_starts_with(name, text_of(phrase("%s/", own_file.name).text)) ||
                 names_a_test(puzzle->judge->cases, name) ||
                 names_a_test(puzzle->judge->default_rules->grade_cases, name);
    for (const RuleSet *const *rules = puzzle->rules; *rules; rules++)
        known |= names_a_test((*rules)->grade_cases, name);
    return known;
}

static bool generate(const Case *item, const Puzzle *puzzle, Buffer *input, Diagnostic *error)
{
    Recipe recipe = item->test->recipe;
    recipe.seed = item->seed;
    if (!puzzle->judge->keep_within_course)
        return generator_run(puzzle->generator, recipe, input, error);
    Buffer whole = {0};
    const bool made = generator_run(puzzle->generator, recipe, &whole, error);
    puzzle->judge->keep_within_course(buffer_text(&whole), input);
    buffer_free(&whole);
    return made;
}

bool case_read_input(const Case *item, const Puzzle *puzzle, Buffer *input, Diagnostic *error)
{
    if (item->path)
        return input_read_path(item->path, input, error);
    if (item->test->text)
        buffer_add(input, text_of(item->test->text));
    else if (!generate(item, puzzle, input, error))
        return false;
    return !input->failed || FAIL_NO_MEMORY(error);
}
