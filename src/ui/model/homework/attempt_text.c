/* Reads and writes the text of an attempt. */
#include "ui/model/homework/attempt.h"

#include "core/base/array.h"

#include <inttypes.h>

#define FIRST_WORDS "vivarium attempt"
#define LAST_LINE "end"

enum { VERSION = 1, LOOK_BYTES = 4096 };

#define REFUSE(field, error, ...) FAIL(error, (field)->place, __VA_ARGS__)

static bool is_first_line(Text line)
{
    const Text words = TEXT(FIRST_WORDS);
    return text_equal_any_case(text_before(line, MIN(line.length, words.length)), words);
}

bool attempt_resembles(Text raw)
{
    Source start;
    Field field;
    if (!source_open(&start, text_before(raw, MIN(raw.length, LOOK_BYTES)), NORMALISE_FILE,
                     IGNORED_ERROR))
        return false;
    const bool found =
        fields_next(&(Scanner){.rest = start.text}, &field) && is_first_line(field.key);
    source_close(&start);
    return found;
}

Text attempt_cut_text(Text *rest)
{
    const Text all = *rest;
    for (Scanner scanner = {.rest = all};
         scanner_next(&scanner) && (scanner.number == 1 || !is_first_line(scanner.line));) {
        *rest = scanner.rest;
        if (text_equal(text_trim(scanner.line), TEXT(LAST_LINE)))
            break;
    }
    return text_before(all, all.length - rest->length);
}

static bool read_number(const Field *field, int64_t most, int64_t *number, Diagnostic *error)
{
    return text_to_integer(field->value, 1, most, number) ||
           REFUSE(field, error, "\"%s\" is no number for \"%s:\"", phrase_name(field->value).text,
                  phrase_name(field->key).text);
}

static bool read_page(Attempt *attempt, const Field *field, Diagnostic *error)
{
    if (attempt->count == MAX_PAGES)
        return REFUSE(field, error, "over the limit of %d pages", MAX_PAGES);
    AttemptPage *pages =
        array_grow(attempt->pages, &attempt->capacity, attempt->count + 1, sizeof *pages);
    if (!pages)
        return FAIL_NO_MEMORY(error);
    attempt->pages = pages;
    pages[attempt->count++] = (AttemptPage){.title = student_name(field->value)};
    return true;
}

/* "movhex dijkstra" */
static bool read_task(TaskChoice *task, const Field *field, Diagnostic *error)
{
    Text kind = field->value;
    Text name = {0};
    text_next_word(&kind, &name);
    for (const Puzzle *const *puzzle = puzzles; *puzzle; puzzle++) {
        if (!task_kinds(*puzzle) || !text_equal_any_case(name, text_of((*puzzle)->name)))
            continue;
        *task = (TaskChoice){*puzzle, task_kind_find(*puzzle, text_trim(kind)), NULL, 0};
        if (task->kind != SIZE_MAX)
            return true;
    }
    *task = (TaskChoice){0};
    return REFUSE(field, error, "there is no task \"%s\"", phrase_name(field->value).text);
}

static bool add_line(Buffer *lines, Text line, Diagnostic *error)
{
    buffer_add(lines, line);
    buffer_add_char(lines, '\n');
    return !lines->failed || FAIL_NO_MEMORY(error);
}

static bool read_part_of_task(AttemptPage *page, const Field *field, Diagnostic *error)
{
    int64_t seed = 0;
    if (!page || !page->task.puzzle)
        return REFUSE(field, error, "this line must follow \"task:\"");
    if (field_is(field, "rules")) {
        page->task.rules = puzzle_rules(page->task.puzzle, phrase_name(field->value).text);
        return page->task.rules ||
               REFUSE(field, error, "there are no rules \"%s\"", phrase_name(field->value).text);
    }
    if (!field_is(field, "seed"))
        return add_line(field_is(field, "|") ? &page->input : &page->steps, field->value, error);
    const bool valid = read_number(field, INT64_MAX, &seed, error);
    page->task.seed = (uint64_t)seed;
    return valid;
}

static bool read_field(Attempt *attempt, const Field *field, Diagnostic *error)
{
    AttemptPage *page = attempt->count > 0 ? &attempt->pages[attempt->count - 1] : NULL;
    const Text value = field->value;
    int64_t number = 1;
    bool valid = true;
    if (field_is(field, "step") || field_is(field, "|") || field_is(field, "seed") ||
        field_is(field, "rules")) {
        valid = read_part_of_task(page, field, error);
    } else if (field_is(field, "page")) {
        valid = read_page(attempt, field, error);
    } else if (page && field_is(field, "task")) {
        valid = read_task(&page->task, field, error);
    } else if (page && field_is(field, "answer") && page->answer == 0) {
        valid = read_number(field, MAX_OPTIONS, &number, error);
        page->answer = (size_t)number;
    } else if (!page && field_is(field, "lesson")) {
        attempt->lesson = student_name(value);
    } else if (!page && field_is(field, "student")) {
        attempt->student = student_name(value);
    } else if (!page && field_is(field, "path")) {
        attempt->path = path_format("%.*s", (int)value.length, value.data);
    } else if (!page && field_is(field, "place")) {
        valid = read_number(field, MAX_PAGES, &number, error);
        attempt->place = (size_t)number - 1;
    } else if (!page && field_is(field, "finished")) {
        attempt->finished = text_equal_any_case(value, TEXT("yes"));
    } else if (attempt->unknown_line == 0) {
        attempt->unknown_line = field->place.line;
    }
    return valid;
}

static bool read_fields(Attempt *attempt, Text text, Diagnostic *error)
{
    Scanner scanner = {.rest = text};
    if (!fields_read_version(&scanner, "attempt", VERSION, error))
        return false;
    for (Field field; fields_next(&scanner, &field);) {
        if (field_is(&field, LAST_LINE))
            return (attempt->lesson.text[0] && attempt->count > 0) ||
                   REFUSE(&field, error, "the attempt needs \"lesson:\" and \"page:\" before this");
        if (!read_field(attempt, &field, error))
            return false;
    }
    return FAIL(error, ((LineColumn){scanner.number, 0}),
                "the attempt is cut short: its last line must be \"" LAST_LINE "\"");
}

bool attempt_read(Attempt *attempt, Text raw, Diagnostic *error)
{
    Source source;
    *attempt = (Attempt){0};
    if (raw.length > MAX_ATTEMPT_BYTES)
        return FAIL(error, NOWHERE, "is over the limit of %d MiB for an attempt", MAX_ATTEMPT_MIB);
    if (!source_open(&source, raw, NORMALISE_FILE, error))
        return false;
    const bool read = read_fields(attempt, source.text, error);
    source_close(&source);
    return read;
}

static void write_lines(Buffer *out, const char *start, const Buffer *lines)
{
    for (Scanner scanner = {.rest = buffer_text(lines)}; scanner_next(&scanner);) {
        buffer_add_format(out, "%s%s", start, scanner.line.length > 0 ? " " : "");
        add_line(out, scanner.line, IGNORED_ERROR);
    }
    out->failed |= lines->failed;
}

static void write_page(Buffer *out, const AttemptPage *page)
{
    const TaskChoice task = page->task;
    buffer_add_format(out, "page: %s\n", page->title.text);
    if (page->answer > 0)
        buffer_add_format(out, "answer: %zu\n", page->answer);
    if (page->steps.length == 0)
        return;
    buffer_add_format(out, "task: %s %s\n", task.puzzle->name,
                      task_kinds(task.puzzle)[task.kind].name);
    if (task.rules)
        buffer_add_format(out, "rules: %s\n", task.rules->name);
    if (task.seed > 0)
        buffer_add_format(out, "seed: %" PRIu64 "\n", task.seed);
    write_lines(out, "|", &page->input);
    write_lines(out, "step:", &page->steps);
}

void attempt_write(const Attempt *attempt, bool with_path, Buffer *out)
{
    buffer_add_format(out, FIRST_WORDS " %d\nlesson: %s\n", VERSION, attempt->lesson.text);
    if (attempt->student.text[0])
        buffer_add_format(out, "student: %s\n", attempt->student.text);
    if (with_path && attempt->path.text[0] && !strpbrk(attempt->path.text, "\r\n"))
        buffer_add_format(out, "path: %s\n", attempt->path.text);
    buffer_add_format(out, "place: %zu\nfinished: %s\n", attempt->place + 1,
                      attempt->finished ? "yes" : "no");
    for (uint32_t i = 0; i < attempt->count; i++)
        write_page(out, &attempt->pages[i]);
    buffer_add(out, TEXT(LAST_LINE "\n"));
}
