#include "ui/model/homework/attempt.h"

#include "core/base/random.h"

#include <stdlib.h>

enum { MOST_TYPO_BYTES = 4, PAGES_PER_CHANGE = 4 };

bool lesson_has_homework(const Lesson *lesson)
{
    for (size_t i = 0; i < lesson->page_count; i++)
        if (lesson->pages[i].is_homework)
            return true;
    return false;
}

void attempt_free(Attempt *attempt)
{
    for (uint32_t i = 0; i < attempt->count; i++) {
        buffer_free(&attempt->pages[i].input);
        buffer_free(&attempt->pages[i].steps);
    }
    free(attempt->pages);
    *attempt = (Attempt){0};
}

/* "week1" for "Week1 (2).lesson". */
static Phrase plain_name(const char *file_name)
{
    Phrase name = phrase("%s", path_stem(file_name).text);
    char *bracket = strrchr(name.text, '(');
    if (bracket && strcmp(bracket + 1 + strspn(bracket + 1, "0123456789"), ")") == 0)
        *bracket = '\0';
    return student_folded_name(name.text);
}

/*
 * Attempts that students have stored name this seed, so it must never change. A page counts only
 * among the homework of its own kind, so that a new title or a new slide changes no input.
 */
static uint64_t homework_seed(const Attempt *attempt, uint32_t index)
{
    const TaskChoice task = attempt->pages[index].task;
    uint32_t number = 1;
    for (uint32_t i = 0; i < index; i++) {
        const TaskChoice earlier = attempt->pages[i].task;
        number += earlier.seed > 0 && earlier.puzzle == task.puzzle && earlier.kind == task.kind;
    }
    const Phrase page = phrase("%s %s %u", plain_name(attempt->lesson.text).text,
                               task_kinds(task.puzzle)[task.kind].name, number);
    const uint64_t mixed =
        random_mix(student_key(attempt->student.text) ^ random_mix(text_hash(text_of(page.text))));
    return mixed >> 1 | 1;
}

/* A shared page has lost the input's comments, so they are left out here too. */
static void add_plain_input(Buffer *out, const Puzzle *puzzle, Text raw)
{
    Source source;
    out->failed |= !source_open(&source, raw, NORMALISE_FILE, IGNORED_ERROR);
    for (Scanner scanner = {.rest = source.text}; scanner_next(&scanner);) {
        buffer_add(out, text_trim(puzzle->without_comment ? puzzle->without_comment(scanner.line)
                                                          : scanner.line));
        buffer_add_char(out, '\n');
    }
    source_close(&source);
}

static void start_task(Attempt *attempt, uint32_t index, const Page *page)
{
    AttemptPage *own = &attempt->pages[index];
    const Text input = buffer_text(&page->input->text);
    const Puzzle *puzzle = view_class_for(input)->puzzle;
    own->task =
        (TaskChoice){puzzle, task_kind_find(puzzle, text_of(page->task.text.text)), NULL, 0};
    if (page->is_homework) {
        own->task.seed = homework_seed(attempt, index);
        return;
    }
    own->task.rules = page->choices.rules ? puzzle_rules(puzzle, page->choices.rules) : NULL;
    add_plain_input(&own->input, puzzle, input);
}

bool attempt_start(Attempt *attempt, const Lesson *lesson, const char *lesson_name,
                   const char *student)
{
    *attempt = (Attempt){.lesson = student_name(text_of(lesson_name)),
                         .student = phrase("%s", student),
                         .pages = calloc(lesson->page_count, sizeof(AttemptPage))};
    bool started = attempt->pages != NULL;
    for (uint32_t i = 0; started && i < lesson->page_count; i++) {
        attempt->capacity = attempt->count = i + 1;
        attempt->pages[i].title = student_name(text_of(lesson->pages[i].title.text.text));
        if (lesson->pages[i].task.line > 0)
            start_task(attempt, i, &lesson->pages[i]);
        started = !attempt->pages[i].input.failed;
    }
    return started;
}

static bool has_digit(Text text)
{
    for (size_t i = 0; i < text.length; i++)
        if (char_is_digit(text.data[i]))
            return true;
    return false;
}

/* Whether a part of a title is a whole word, or several. */
static bool is_whole_word(const Phrase *title, Text part)
{
    return part.length > 0 && (part.data == title->text || part.data[-1] == ' ') &&
           strchr(" :,.", part.data[part.length]);
}

/* Whether two titles differ by a typo at most. Another number, or another word, is more. */
static bool are_alike(const AttemptPage *first, const AttemptPage *second)
{
    Text a = text_of(first->title.text);
    Text b = text_of(second->title.text);
    for (; a.length > 0 && b.length > 0 && a.data[0] == b.data[0]; b = text_from(b, 1))
        a = text_from(a, 1);
    for (; a.length > 0 && b.length > 0 && a.data[a.length - 1] == b.data[b.length - 1]; b.length--)
        a.length--;
    return MAX(a.length, b.length) <= MOST_TYPO_BYTES && !has_digit(a) && !has_digit(b) &&
           !(is_whole_word(&first->title, a) && is_whole_word(&second->title, b));
}

bool lesson_names_match(const char *a, const char *b)
{
    return strcmp(plain_name(a).text, plain_name(b).text) == 0;
}

/* How many of the first attempt's titles the second has too. */
static uint32_t count_shared_titles(const Attempt *a, const Attempt *b)
{
    uint32_t shared = 0;
    for (uint32_t i = 0; i < a->count; i++) {
        uint32_t other = 0;
        while (other < b->count && !are_alike(&a->pages[i], &b->pages[other]))
            other++;
        shared += other < b->count;
    }
    return shared;
}

/* The name is not enough, since each week's lesson may be called homework.lesson. */
bool attempt_has_same_lesson(const Attempt *a, const Attempt *b)
{
    return a->count > 0 && b->count > 0 && lesson_names_match(a->lesson.text, b->lesson.text) &&
           are_alike(a->pages, b->pages) &&
           2 * count_shared_titles(a, b) >= MIN(a->count, b->count);
}

/* Takes the next number off a text. False if it has none. */
static bool take_number(const char **text, unsigned long long *number)
{
    const char *start = strpbrk(*text, "0123456789");
    if (!start)
        return false;
    *number = strtoull(start, NULL, 10);
    *text = start + strspn(start, "0123456789");
    return true;
}

static bool has_numbers_of(const char *text, const char *other)
{
    bool has_all = true;
    for (unsigned long long wanted; has_all && take_number(&other, &wanted);) {
        const char *rest = text;
        has_all = false;
        for (unsigned long long number; !has_all && take_number(&rest, &number);)
            has_all = number == wanted;
    }
    return has_all;
}

/* As "week1" and "week2" are; but not "week1" and "week01-v2". */
static bool are_numbered_apart(const char *a, const char *b)
{
    return !has_numbers_of(a, b) && !has_numbers_of(b, a);
}

static bool has_tasks_of(const Attempt *attempt, const Attempt *other)
{
    bool has_all = true;
    for (uint32_t i = 0; has_all && i < other->count; i++) {
        const TaskChoice task = other->pages[i].task;
        has_all = !task.puzzle;
        for (uint32_t own = 0; !has_all && own < attempt->count; own++)
            has_all = attempt->pages[own].task.puzzle == task.puzzle &&
                      attempt->pages[own].task.kind == task.kind;
    }
    return has_all;
}

bool attempt_fits_lesson(const Attempt *given, const Attempt *blank, const char *lesson_name)
{
    const bool is_renamed = !lesson_names_match(given->lesson.text, lesson_name);
    if (!is_renamed && attempt_has_same_lesson(blank, given))
        return true;
    const uint32_t pages = MAX(given->count, blank->count);
    const uint32_t changes = is_renamed + pages - count_shared_titles(given, blank);
    return changes <= MAX(pages / PAGES_PER_CHANGE, 1U) && has_tasks_of(blank, given) &&
           !are_numbered_apart(plain_name(given->lesson.text).text, plain_name(lesson_name).text) &&
           !are_numbered_apart(given->pages[0].title.text, blank->pages[0].title.text);
}

/* The ways to find a page again, in the order in which they are tried. */
typedef enum Match { MATCH_TITLE, MATCH_ALIKE_TITLE, MATCH_NUMBER, MATCHES } Match;

/* Pages with one title are paired in their order. A page that has gone gets NONE. */
static void pair_pages(const Attempt *attempt, const Attempt *from, uint32_t places[MAX_PAGES])
{
    bool is_taken[MAX_PAGES] = {false};
    for (uint32_t old = 0; old < from->count; old++)
        places[old] = NONE;
    for (Match match = 0; match < MATCHES; match++)
        for (uint32_t old = 0; old < from->count; old++)
            for (uint32_t now = 0; places[old] == NONE && now < attempt->count; now++) {
                const AttemptPage *a = &from->pages[old];
                const AttemptPage *b = &attempt->pages[now];
                if (is_taken[now] || !(match == MATCH_TITLE ? !strcmp(a->title.text, b->title.text)
                                       : match == MATCH_NUMBER ? old == now
                                                               : are_alike(a, b)))
                    continue;
                places[old] = now;
                is_taken[now] = true;
            }
}

static bool has_same_task(const AttemptPage *a, const AttemptPage *b)
{
    return a->task.puzzle && a->task.puzzle == b->task.puzzle && a->task.kind == b->task.kind &&
           a->task.seed == b->task.seed && a->task.rules == b->task.rules &&
           text_equal(buffer_text(&a->input), buffer_text(&b->input));
}

void attempt_take_work(Attempt *attempt, const Lesson *lesson, Attempt *from)
{
    uint32_t places[MAX_PAGES];
    pair_pages(attempt, from, places);
    for (uint32_t old = 0; old < from->count; old++) {
        if (places[old] == NONE)
            continue;
        AttemptPage *source = &from->pages[old];
        AttemptPage *target = &attempt->pages[places[old]];
        if (old == from->place)
            attempt->place = places[old];
        if (source->answer <= lesson->pages[places[old]].option_count) {
            target->answer = source->answer;
            source->answer = 0;
        }
        if (has_same_task(source, target)) {
            target->steps = source->steps;
            source->steps = (Buffer){0};
        }
    }
    attempt->finished = from->finished;
}

Text attempt_current_steps(const AttemptPage *page)
{
    Text current = buffer_text(&page->steps);
    for (Scanner scanner = {.rest = current}; scanner_next(&scanner);)
        if (text_equal(scanner.line, TEXT(RESTART_LINE)))
            current = scanner.rest;
    return current;
}

/* If another window has made other steps meanwhile, they stay, as an earlier start. */
void attempt_follow_steps(AttemptPage *page, Text lines)
{
    const Text current = attempt_current_steps(page);
    const bool goes_on = text_starts_with(lines, current);
    if (!goes_on)
        buffer_add(&page->steps, TEXT(RESTART_LINE "\n"));
    buffer_add(&page->steps, text_from(lines, goes_on ? current.length : 0));
}
