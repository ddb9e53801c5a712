#include "ui/model/lesson/lesson.h"

#include "core/base/files/fields.h"
#include "core/base/files/input.h"
#include "core/base/files/path.h"
#include "core/engine/task.h"

#include <ctype.h>
#include <stdlib.h>

enum { VERSION = 3, LOOK_BYTES = 4096, LONGEST_SECONDS = 600 };

typedef struct Reader {
    Lesson *lesson;
    const char *path;
    bool is_version_one;
    Field field;
    Page *page;           /* NULL before the first */
    LessonInput *quoting; /* the input that the next line with a bar is added to, or NULL */
    Diagnostic *error;
} Reader;

#define REFUSE(reader, ...) FAIL((reader)->error, (reader)->field.place, __VA_ARGS__)

bool lesson_resembles(Text raw)
{
    Source start;
    Field field;
    if (!source_open(&start, text_before(raw, MIN(raw.length, LOOK_BYTES)), NORMALISE_FILE,
                     IGNORED_ERROR))
        return false;
    Scanner scanner = {.rest = start.text};
    Text words[2];
    const bool found =
        fields_next(&scanner, &field) &&
        (field_is(&field, "page") || field_is(&field, "input") ||
         (text_split(field.key, words, 2) >= 2 && text_equal_any_case(words[0], TEXT("vivarium")) &&
          text_equal_any_case(words[1], TEXT("lesson"))));
    source_close(&start);
    return found;
}

/* A key that comes again adds to its text. */
static bool read_text(Reader *reader, LessonText *text)
{
    const Text value = reader->field.value;
    if (strlen(text->text.text) + value.length > MAX_TEXT_BYTES)
        return REFUSE(reader, "this text is too long for a slide: the limit is %d bytes",
                      MAX_TEXT_BYTES);
    phrase_add(&text->text, "%s%s", text->line > 0 ? " " : "", phrase_escaped(value).text);
    text->line = text->line > 0 ? text->line : reader->field.place.line;
    return true;
}

static bool read_paragraph(Reader *reader, Paragraphs *paragraphs)
{
    if (paragraphs->count == MAX_PARAGRAPHS)
        return REFUSE(reader, "over the limit of %d \"%s:\" lines on a page", MAX_PARAGRAPHS,
                      phrase_name(reader->field.key).text);
    return read_text(reader, &paragraphs->items[paragraphs->count++]);
}

const LessonInput *lesson_find_input(const Lesson *lesson, Text name)
{
    for (size_t i = 0; i < lesson->input_count; i++)
        if (text_equal(lesson->inputs[i].name, name))
            return &lesson->inputs[i];
    return NULL;
}

static LessonInput *add_input(Reader *reader, bool quoted)
{
    Lesson *lesson = reader->lesson;
    if (lesson->input_count == MAX_LESSON_INPUTS) {
        diagnostic_set(reader->error, reader->field.place, "over the limit of %d inputs",
                       MAX_LESSON_INPUTS);
        return NULL;
    }
    LessonInput *input = &lesson->inputs[lesson->input_count++];
    *input = (LessonInput){reader->field.value, .line = reader->field.place.line, .quoted = quoted};
    return input;
}

static bool read_input(Reader *reader)
{
    if (lesson_find_input(reader->lesson, reader->field.value))
        return REFUSE(reader, "there is already an input called \"%s\"",
                      phrase_name(reader->field.value).text);
    reader->quoting = add_input(reader, true);
    return reader->quoting != NULL;
}

/* No line may be skipped, so that an error in the input can be given the lesson's line. */
static bool read_quote(Reader *reader, uint32_t previous_line)
{
    if (!reader->quoting || reader->field.place.line != previous_line + 1)
        return REFUSE(reader, "a line with a bar must follow \"input:\", or another such line");
    buffer_add(&reader->quoting->text, reader->field.value);
    buffer_add_char(&reader->quoting->text, '\n');
    return !reader->quoting->text.failed || FAIL_NO_MEMORY(reader->error);
}

Path lesson_input_path(const LessonInput *input, const char *path)
{
    return path_beside(path, path_format("%.*s", (int)input->name.length, input->name.data).text);
}

static const LessonInput *read_file(Reader *reader)
{
    LessonInput *input = add_input(reader, false);
    if (!input)
        return NULL;
    const Path path = lesson_input_path(input, reader->path);
    Diagnostic cause = {.message = phrase("is neither an input above nor a file")};
    file_watch_start(&input->watch, path.text);
    if (file_watch_is_on(&input->watch) && input_read_path(path.text, &input->text, &cause))
        return input;
    diagnostic_set(reader->error, reader->field.place, "\"%s\" %s", phrase_name(input->name).text,
                   cause.message.text);
    return NULL;
}

static const ViewClass *page_class(const Page *page)
{
    return view_class_for(buffer_text(&page->input->text));
}

static void start_new_run(Page *page)
{
    page->presses = page->new_run ? page->presses : (Phrase){""};
    page->new_run = true;
}

static bool read_show(Reader *reader)
{
    Page *page = reader->page;
    if (page->new_run)
        return REFUSE(reader, "\"show:\" comes once on a page, and before its other settings");
    page->input = lesson_find_input(reader->lesson, reader->field.value);
    page->input = page->input ? page->input : read_file(reader);
    page->choices = (ViewChoices){0};
    page->compare = NULL;
    page->has_pseudocode = false;
    page->counters = (LessonText){0};
    start_new_run(page);
    return page->input != NULL;
}

static Phrase lower_case_value(const Reader *reader)
{
    Phrase lowered = phrase_name(reader->field.value);
    for (char *c = lowered.text; *c; c++)
        *c = (char)tolower((uint8_t)*c);
    return lowered;
}

static bool read_choice(Reader *reader, ChoiceKind kind)
{
    Page *page = reader->page;
    const ViewClass *class = page_class(page);
    const Phrase lowered = lower_case_value(reader);
    const Text name = text_of(lowered.text);
    if (!view_choices_check(class, kind, name, "", reader->error)) {
        reader->error->place = reader->field.place;
        return false;
    }
    *view_choices_slot(&page->choices, kind) =
        view_choices_name(class, kind, view_choices_find(class, kind, name));
    if (kind != CHOICE_LAYOUT)
        start_new_run(page);
    return true;
}

static bool read_compare(Reader *reader)
{
    const ViewClass *class = page_class(reader->page);
    const Phrase lowered = lower_case_value(reader);
    const Text name = text_of(lowered.text);
    const size_t strategy = view_choices_find(class, CHOICE_STRATEGY, name);
    if (text_equal(name, TEXT("no")))
        reader->page->compare = NULL;
    else if (strategy != SIZE_MAX)
        reader->page->compare = view_choices_name(class, CHOICE_STRATEGY, strategy);
    else if (view_choices_can_compare(class, name))
        reader->page->compare = class->variants[view_choices_find(class, CHOICE_RULES, name)];
    else
        return REFUSE(reader, "for %s, compare takes %s; %s%sor no", class->puzzle->name,
                      view_choices_list(class, CHOICE_STRATEGY).text,
                      class->variants[0] ? view_choices_list(class, CHOICE_RULES).text : "",
                      class->variants[0] ? "; " : "");
    return true;
}

static bool read_pseudocode(Reader *reader)
{
    const Text value = reader->field.value;
    reader->page->has_pseudocode = text_equal_any_case(value, TEXT("yes"));
    return reader->page->has_pseudocode || text_equal_any_case(value, TEXT("no")) ||
           REFUSE(reader, "pseudocode takes yes or no, not \"%s\"", phrase_name(value).text);
}

static bool read_task(Reader *reader)
{
    const ViewClass *class = page_class(reader->page);
    if (!task_kinds(class->puzzle))
        return REFUSE(reader, "%s has no task", class->puzzle->name);
    reader->page->task = (LessonText){0};
    if (task_kind_find(class->puzzle, reader->field.value) != SIZE_MAX)
        return read_text(reader, &reader->page->task);
    Phrase names = {""};
    for (const TaskKind *kind = task_kinds(class->puzzle); kind->name; kind++)
        phrase_add_choice(&names, kind->name, kind[1].name != NULL);
    return REFUSE(reader, "for %s, task takes %s, not \"%s\"", class->puzzle->name, names.text,
                  phrase_name(reader->field.value).text);
}

static bool read_number(Reader *reader, int64_t least, int64_t most, int64_t *number)
{
    return text_to_integer(reader->field.value, least, most, number) ||
           REFUSE(reader, "%s takes a number from %d to %d, not \"%s\"",
                  phrase_name(reader->field.key).text, (int)least, (int)most,
                  phrase_name(reader->field.value).text);
}

static bool read_amount(Reader *reader, int64_t least, int64_t most, double unit, double *amount)
{
    int64_t number = 0;
    const bool valid = read_number(reader, least, most, &number);
    *amount = (double)number * unit;
    return valid;
}

static bool read_threads(Reader *reader)
{
    const ViewClass *class = page_class(reader->page);
    int64_t threads = 0;
    if (class->max_threads == 0)
        return REFUSE(reader, "%s has no threads", class->puzzle->name);
    if (!read_number(reader, 1, class->max_threads, &threads))
        return false;
    reader->page->choices.threads = (uint32_t)threads;
    start_new_run(reader->page);
    return true;
}

static bool read_presses(Reader *reader)
{
    Page *page = reader->page;
    const Text value = reader->field.value;
    for (size_t i = 0; i < value.length; i++) {
        const char key = value.data[i];
        if (key == ' ')
            continue;
        if (!char_is_digit(key) && (reader->is_version_one || key < '!' || key > '~'))
            return REFUSE(reader, "press takes digits%s, not \"%s\"",
                          reader->is_version_one ? "" : ", letters and signs",
                          phrase_name(value).text);
        if (strlen(page->presses.text) == MAX_TEXT_BYTES)
            return REFUSE(reader, "over the limit of %d presses", MAX_TEXT_BYTES);
        phrase_add(&page->presses, "%c", toupper(key));
        page->has_digits |= char_is_digit(key);
    }
    page->has_digits |= reader->is_version_one;
    page->has_presses = true;
    return true;
}

static bool read_step_ref(Reader *reader, StepRef *step_ref)
{
    const Text value = reader->field.value;
    if (!step_ref_read(step_ref, value, reader->field.place.line))
        return REFUSE(reader,
                      "expected a place such as 12, 12:40, row 3, first cancel, mistake or end, "
                      "not \"%s\"",
                      phrase_name(value).text);
    return true;
}

static bool read_option(Reader *reader)
{
    Page *page = reader->page;
    if (page->question.line == 0)
        return REFUSE(reader, "a choice must follow \"ask:\"");
    if (page->option_count == MAX_OPTIONS)
        return REFUSE(reader, "over the limit of %d choices", MAX_OPTIONS);
    return read_text(reader, &page->options[page->option_count++]);
}

static bool read_answer(Reader *reader)
{
    Page *page = reader->page;
    int64_t answer = 0;
    if (page == reader->lesson->pages || page[-1].option_count == 0)
        return REFUSE(reader, "an answer must be on the page after a question with choices");
    const bool valid = read_number(reader, 1, (int64_t)page[-1].option_count, &answer);
    page->answer = (size_t)answer;
    return valid;
}

static bool read_picture_setting(Reader *reader)
{
    const Field *field = &reader->field;
    Page *page = reader->page;
    if (field_is(field, "compare"))
        return read_compare(reader);
    if (field_is(field, "pseudocode"))
        return read_pseudocode(reader);
    if (field_is(field, "task"))
        return read_task(reader);
    for (ChoiceKind kind = CHOICE_STRATEGY; kind <= CHOICE_LAYOUT; kind++)
        if (field_is(field, choice_words[kind]))
            return read_choice(reader, kind);
    if (field_is(field, "seed"))
        return (page->is_homework = text_equal_any_case(field->value, TEXT("student"))) ||
               REFUSE(reader, "seed takes student, not \"%s\"", phrase_name(field->value).text);
    if (field_is(field, "threads"))
        return read_threads(reader);
    if (field_is(field, "press"))
        return read_presses(reader);
    if (field_is(field, "from") || field_is(field, "to"))
        return read_step_ref(reader, field_is(field, "to") ? &page->to : &page->from);
    if (field_is(field, "count")) {
        page->counters = (LessonText){0};
        return read_text(reader, &page->counters);
    }
    if (field_is(field, "seconds"))
        return read_amount(reader, 1, LONGEST_SECONDS, 1, &page->seconds);
    if (field_is(field, "magnify"))
        return read_amount(reader, 50, 200, 0.01, &page->magnification);
    return REFUSE(reader, "a page has no setting called \"%s\"", phrase_name(field->key).text);
}

static bool read_setting(Reader *reader)
{
    const Field *field = &reader->field;
    Page *page = reader->page;
    if (field_is(field, "text") || lesson_field_is_note(field))
        return read_paragraph(reader, field_is(field, "text") ? &page->text : &page->notes);
    if (field_is(field, "say"))
        return read_text(reader, &page->say);
    if (field_is(field, "ask"))
        return read_text(reader, &page->question);
    if (field_is(field, "choice"))
        return read_option(reader);
    if (field_is(field, "answer"))
        return read_answer(reader);
    if (field_is(field, "show"))
        return read_show(reader);
    return page->input ? read_picture_setting(reader)
                       : REFUSE(reader, "the first page must begin with \"show:\"");
}

static bool check_page(const Page *page, Diagnostic *error)
{
    const LineColumn place = {page->title.line, 0};
    if (!page->input && page->text.count == 0)
        return FAIL(error, place, "this page has nothing to show: add \"show:\"");
    if (page->task.line > 0 &&
        (page->text.count > 0 || page->question.line > 0 || page->answer > 0))
        return FAIL(error, place, "a page with a task has no \"text:\", \"ask:\" or \"answer:\"");
    if (page->question.line > 0 && (page->say.line > 0 || page->answer > 0))
        return FAIL(error, place, "a page that asks has no \"say:\" or \"answer:\"; the next does");
    return true;
}

static bool read_page(Reader *reader)
{
    Lesson *lesson = reader->lesson;
    const Page *last = reader->page;
    if (last && !check_page(last, reader->error))
        return false;
    if (lesson->page_count == MAX_PAGES)
        return REFUSE(reader, "over the limit of %d pages", MAX_PAGES);
    reader->page = &lesson->pages[lesson->page_count++];
    if (last)
        *reader->page = (Page){.input = last->input,
                               .choices = last->choices,
                               .compare = last->compare,
                               .has_pseudocode = last->has_pseudocode,
                               .presses = last->presses,
                               .counters = last->counters};
    reader->page->magnification = last ? last->magnification : 1;
    return read_text(reader, &reader->page->title);
}

static bool read_field(Reader *reader, uint32_t previous_line)
{
    if (field_is(&reader->field, "|"))
        return read_quote(reader, previous_line);
    reader->quoting = NULL;
    if (field_is(&reader->field, "input"))
        return read_input(reader);
    if (field_is(&reader->field, "page"))
        return read_page(reader);
    return reader->page ? read_setting(reader)
                        : REFUSE(reader, "expected \"input:\" or \"page:\", found \"%s\"",
                                 phrase_name(reader->field.key).text);
}

/* Pages of text that come before any input still belong to a puzzle: that of the first input. */
static bool give_first_pages_an_input(Lesson *lesson, Diagnostic *error)
{
    Page *pages = lesson->pages;
    if (!pages[lesson->page_count - 1].input)
        return FAIL(error, NOWHERE, "no page of the lesson shows an input: add \"show:\" to one");
    for (size_t i = lesson->page_count - 1; i-- > 0;) {
        pages[i].new_run |= !pages[i].input;
        pages[i].input = pages[i].input ? pages[i].input : pages[i + 1].input;
    }
    return true;
}

bool lesson_parse(Lesson *lesson, Text raw, const char *path, Diagnostic *error)
{
    *lesson = (Lesson){
        .pages = calloc(MAX_PAGES, sizeof(Page)),
        .inputs = calloc(MAX_LESSON_INPUTS, sizeof(LessonInput)),
    };
    if (!lesson->pages || !lesson->inputs ||
        !source_open(&lesson->source, raw, NORMALISE_FILE, error))
        return FAIL_NO_MEMORY(error);
    Scanner scanner = {.rest = lesson->source.text};
    Reader reader = {.lesson = lesson, .path = path, .error = error};
    if (!fields_read_version(&scanner, "lesson", VERSION, error))
        return false;
    Text words[3];
    int64_t version = 0;
    text_split(text_before(scanner.line, text_find(scanner.line, ':', 0)), words, COUNT_OF(words));
    reader.is_version_one = text_to_integer(words[2], 1, 1, &version);
    for (uint32_t previous = 0; fields_next(&scanner, &reader.field); previous = scanner.number)
        if (!read_field(&reader, previous))
            return false;
    return reader.page ? check_page(reader.page, error) && give_first_pages_an_input(lesson, error)
                       : FAIL(error, NOWHERE, "the lesson has no pages");
}

void lesson_free(Lesson *lesson)
{
    for (size_t i = 0; i < lesson->input_count; i++)
        buffer_free(&lesson->inputs[i].text);
    free(lesson->inputs);
    free(lesson->pages);
    source_close(&lesson->source);
    *lesson = (Lesson){0};
}
