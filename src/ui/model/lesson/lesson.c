#include "ui/model/lesson/lesson_reader.h"

#include <ctype.h>
#include <stdlib.h>

enum { VERSION = 3, LOOK_BYTES = 4096, LONGEST_KEY = 16 };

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

void lesson_add_error(Lesson *lesson, const Diagnostic *error)
{
    Diagnostic *errors = lesson->errors;
    size_t at = 0;
    while (at < lesson->error_count && errors[at].place.line < error->place.line)
        at++;
    if (at == MAX_LESSON_ERRORS ||
        (at < lesson->error_count && errors[at].place.line == error->place.line))
        return;
    lesson->error_count = MIN(lesson->error_count + 1, MAX_LESSON_ERRORS);
    memmove(&errors[at + 1], &errors[at], (lesson->error_count - at - 1) * sizeof *errors);
    errors[at] = *error;
}

static void keep_error(LessonReader *reader)
{
    lesson_add_error(reader->lesson, &reader->error);
}

static bool read_input(LessonReader *reader)
{
    reader->quote = QUOTE_AFTER_ERROR;
    if (lesson_find_input(reader->lesson, reader->field.value))
        return REFUSE(reader, "there is already an input called \"%s\"",
                      phrase_name(reader->field.value).text);
    if (!lesson_read_input_name(reader, true))
        return false;
    reader->quote = QUOTE_INPUT;
    return true;
}

/* No line may be skipped, so that an error in an input can be given the lesson's line. */
static bool read_quote(LessonReader *reader, uint32_t previous_line)
{
    const Quote quote = reader->quote;
    const Lesson *lesson = reader->lesson;
    if (quote == QUOTE_AFTER_ERROR)
        return true;
    if (quote == QUOTE_CODE)
        return lesson_read_code_line(reader);
    if (quote == QUOTE_NOTHING || reader->field.place.line != previous_line + 1) {
        reader->quote = QUOTE_AFTER_ERROR;
        if (quote == QUOTE_INPUT)
            lesson->inputs[lesson->input_count - 1].has_error = true;
        return REFUSE(reader, "a line with a bar must follow \"input:\", %sor another such line",
                      lesson_has_markup(lesson) ? "\"code:\", " : "");
    }
    Buffer *text = &lesson->inputs[lesson->input_count - 1].text;
    buffer_add(text, reader->field.value);
    buffer_add_char(text, '\n');
    return !text->failed || FAIL_NO_MEMORY(&reader->error);
}

/* Why a page's keys do not go together, or NULL. */
static const char *find_conflict(const Page *page)
{
    const bool has_task = page->task.line > 0;
    const uint32_t side_named = MAX(page->side_names[0].line, page->side_names[1].line);
    if (!page->input && page->text.count == 0)
        return "this page has nothing to show: add \"show:\"";
    if (has_task && (page->text.count > 0 || page->question.line > 0 || page->answer > 0))
        return "a page with a task has no \"text:\", \"ask:\" or \"answer:\"";
    if (page->question.line > 0 && (page->say.line > 0 || page->answer > 0))
        return "a page that asks has no \"say:\" or \"answer:\"; the next does";
    if (!page->has_picture && page->text.count == 0)
        return "a page with no picture needs \"text:\" or \"code:\"";
    if (page->marks.count > 0 && (has_task || !page->has_picture))
        return "a page with a task, or with no picture, has no \"mark:\"";
    if (page->is_homework && !has_task)
        return "a page with \"seed:\" needs \"task:\"";
    if (side_named > 0 && !page->compare)
        return "a page with \"left:\" or \"right:\" needs \"compare:\"";
    return NULL;
}

static void end_page(LessonReader *reader)
{
    Page *page = reader->page;
    const bool is_new = lesson_has_markup(reader->lesson);
    const bool has_words = page->say.line > 0 || page->question.line > 0 || page->text.count > 0;
    page->has_picture =
        is_new ? page->input && reader->picture != SWITCH_NO : page->text.count == 0;
    page->has_sentence = reader->sentence == SWITCH_NOT_GIVEN ? !is_new || !has_words
                                                              : reader->sentence == SWITCH_YES;
    const char *conflict = reader->lacks_a_line || page->cannot_run ? NULL : find_conflict(page);
    if (conflict) {
        diagnostic_set(&reader->error, (LineColumn){page->title.line, 0}, "%s", conflict);
        keep_error(reader);
    }
}

static bool read_page(LessonReader *reader)
{
    Lesson *lesson = reader->lesson;
    const Page *last = reader->page;
    reader->is_full = lesson->page_count == MAX_PAGES;
    if (reader->is_full)
        return REFUSE(reader, "over the limit of %d pages", MAX_PAGES);
    if (last)
        end_page(reader);
    Page *page = reader->page = &lesson->pages[lesson->page_count++];
    reader->last_lacks_a_line = reader->lacks_a_line;
    reader->lacks_a_line = false;
    reader->picture = reader->sentence = SWITCH_NOT_GIVEN;
    if (last)
        *page = (Page){.input = last->input,
                       .choices = last->choices,
                       .compare = last->compare,
                       .has_pseudocode = last->has_pseudocode,
                       .presses = last->presses,
                       .counters = last->counters,
                       .cannot_run = last->cannot_run};
    if (last && last->compare)
        memcpy(page->side_names, last->side_names, sizeof page->side_names);
    page->magnification = last ? last->magnification : 1;
    return lesson_read_text(reader, &page->title);
}

/* The fewest letters to add, drop, change or swap with the next, to make `typed` into `key`. */
static size_t edit_distance(Text typed, Text key)
{
    size_t cost[LONGEST_KEY + 1][LONGEST_KEY + 1];
    if (typed.length > LONGEST_KEY)
        return typed.length;
    for (size_t i = 0; i <= typed.length; i++) {
        for (size_t j = 0; j <= key.length; j++) {
            cost[i][j] = i + j;
            if (i == 0 || j == 0)
                continue;
            const int letter = tolower((uint8_t)typed.data[i - 1]);
            cost[i][j] = MIN(MIN(cost[i - 1][j], cost[i][j - 1]) + 1,
                             cost[i - 1][j - 1] + (letter != key.data[j - 1]));
            if (i > 1 && j > 1 && letter == key.data[j - 2] &&
                tolower((uint8_t)typed.data[i - 2]) == key.data[j - 1])
                cost[i][j] = MIN(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    }
    return cost[typed.length][key.length];
}

static const LessonKey outer_keys[] = {
    {"page", read_page, .kind = KEY_WORDS}, {"input", read_input, .kind = KEY_WORDS}, {0}};

/* NULL if no key is near enough to have been meant. */
static const LessonKey *nearest_key(Text typed)
{
    const LessonKey *const tables[] = {outer_keys, page_keys};
    const LessonKey *nearest = NULL;
    size_t least = typed.length > 5 ? 3 : 2;
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const LessonKey *key = tables[i]; key->name; key++) {
            const size_t distance = edit_distance(typed, text_of(key->name));
            nearest = distance < least ? key : nearest;
            least = MIN(distance, least);
        }
    }
    return nearest;
}

/* A misspelt key is reported, and then read as the key that was meant, so that no error follows. */
static const LessonKey *find_key(LessonReader *reader)
{
    Field *field = &reader->field;
    const bool has_colon = text_find(reader->line, ':', 0) < reader->line.length;
    const size_t space = text_find(field->key, ' ', 0);
    const LessonKey *key = nearest_key(has_colon ? field->key : text_before(field->key, space));
    if (key && field_is(field, key->name))
        return key;
    const Phrase typed = phrase_name(field->key);
    if (!has_colon)
        diagnostic_set(&reader->error, field->place,
                       "expected a key and a colon, such as \"%s:\", found \"%s\"",
                       key            ? key->name
                       : reader->page ? "say"
                                      : "page",
                       typed.text);
    else if (key)
        diagnostic_set(&reader->error, field->place,
                       "there is no key called \"%s\": the nearest is \"%s\"", typed.text,
                       key->name);
    else
        diagnostic_set(&reader->error, field->place, "there is no key called \"%s\"", typed.text);
    keep_error(reader);
    if (!has_colon)
        field->value = text_trim(text_from(field->key, space));
    if (key)
        field->key = text_of(key->name);
    return key;
}

static bool read_setting(LessonReader *reader, const LessonKey *key)
{
    Page *page = reader->page;
    if (key->kind != KEY_WORDS && !page->input) {
        const bool is_reported = page->cannot_run;
        page->cannot_run = true;
        return is_reported || REFUSE(reader, "the first page must begin with \"show:\"");
    }
    const bool valid = key->read(reader);
    page->cannot_run |= !valid && key->kind == KEY_RUN;
    page->has_bad_step |= !valid && key->kind == KEY_STEP;
    return valid;
}

static bool read_field(LessonReader *reader, uint32_t previous_line)
{
    Lesson *lesson = reader->lesson;
    if (field_is(&reader->field, "|"))
        return read_quote(reader, previous_line);
    const LessonKey *key = find_key(reader);
    if (!key && reader->quote == QUOTE_INPUT)
        lesson->inputs[lesson->input_count - 1].has_error = true;
    reader->quote = key ? QUOTE_NOTHING : QUOTE_AFTER_ERROR;
    reader->lacks_a_line |= !key;
    if (!key)
        return true;
    if (key->read == read_page || key->read == read_input)
        return key->read(reader);
    if (key->since > lesson->version) {
        lesson->version = key->since;
        diagnostic_set(&reader->error, reader->field.place,
                       "\"%s:\" needs the first line \"vivarium lesson %d\"", key->name,
                       (int)key->since);
        keep_error(reader);
    }
    if (reader->page)
        return read_setting(reader, key);
    /* The lines that follow are read as if "page:" had come. */
    diagnostic_set(&reader->error, reader->field.place,
                   "expected \"input:\" or \"page:\", found \"%s\"", key->name);
    reader->page = &lesson->pages[lesson->page_count++];
    keep_error(reader);
    return read_setting(reader, key);
}

/* Pages of text that come before any input still belong to a puzzle: that of the first input. */
static void give_first_pages_an_input(Lesson *lesson)
{
    Page *pages = lesson->pages;
    for (size_t i = lesson->page_count; i-- > 0;) {
        const Page *next = &pages[MIN(i + 1, lesson->page_count - 1)];
        pages[i].new_run |= !pages[i].input;
        pages[i].input = pages[i].input ? pages[i].input : next->input;
        pages[i].cannot_run |= !pages[i].input || pages[i].input->has_error;
    }
}

static void read_fields(LessonReader *reader, Scanner *scanner)
{
    Lesson *lesson = reader->lesson;
    for (uint32_t previous = 0; !reader->is_full && fields_next(scanner, &reader->field);
         previous = scanner->number) {
        reader->line = scanner->line;
        if (!read_field(reader, previous))
            keep_error(reader);
    }
    if (reader->page)
        end_page(reader);
    give_first_pages_an_input(lesson);
    if (lesson->error_count == 0 && !(reader->page && reader->page->input)) {
        diagnostic_set(&reader->error, NOWHERE, "%s",
                       reader->page ? "no page of the lesson shows an input: add \"show:\" to one"
                                    : "the lesson has no pages");
        keep_error(reader);
    }
}

/* A lesson with no first line is read on, as one of the latest version. */
static bool read_version(LessonReader *reader, Scanner *scanner)
{
    const Scanner start = *scanner;
    Text words[3] = {0};
    const bool valid = fields_read_version(scanner, "lesson", VERSION, &reader->error);
    text_split(text_before(scanner->line, text_find(scanner->line, ':', 0)), words,
               COUNT_OF(words));
    if (valid)
        return text_to_integer(words[2], 1, VERSION, &reader->lesson->version);
    keep_error(reader);
    reader->lesson->version = VERSION;
    *scanner = start;
    return text_equal_any_case(words[0], TEXT("page")) ||
           text_equal_any_case(words[0], TEXT("input"));
}

bool lesson_parse(Lesson *lesson, Text raw, const char *path, Diagnostic *error)
{
    *lesson = (Lesson){
        .pages = calloc(MAX_PAGES, sizeof(Page)),
        .inputs = calloc(MAX_LESSON_INPUTS, sizeof(LessonInput)),
        .errors = calloc(MAX_LESSON_ERRORS, sizeof(Diagnostic)),
    };
    if (!lesson->pages || !lesson->inputs || !lesson->errors ||
        !source_open(&lesson->source, raw, NORMALISE_FILE, error))
        return FAIL_NO_MEMORY(error);
    Scanner scanner = {.rest = lesson->source.text};
    LessonReader reader = {.lesson = lesson, .path = path};
    if (read_version(&reader, &scanner))
        read_fields(&reader, &scanner);
    if (lesson->error_count > 0)
        *error = lesson->errors[0];
    return lesson->error_count == 0;
}

void lesson_free(Lesson *lesson)
{
    for (size_t i = 0; i < lesson->input_count; i++)
        buffer_free(&lesson->inputs[i].text);
    free(lesson->inputs);
    free(lesson->pages);
    free(lesson->errors);
    source_close(&lesson->source);
    *lesson = (Lesson){0};
}
