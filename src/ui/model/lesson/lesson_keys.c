/* Reads the value of each key of a lesson's page. */
#include "ui/model/lesson/lesson_reader.h"

#include "core/base/files/input.h"
#include "core/base/files/path.h"
#include "core/engine/task.h"

#include <ctype.h>

enum { LONGEST_SECONDS = 600, MAX_PRESSES = 280, MAX_LABEL_CHARACTERS = 24, MAX_INDENT = 16 };

static size_t count_characters(Text text)
{
    size_t count = 0;
    for (; text.length > 0; count++)
        text_next_character(&text);
    return count;
}

static bool add_text(LessonReader *reader, LessonText *text, Text value)
{
    const size_t count = count_characters(text_of(text->text.text)) + count_characters(value);
    bool fits = count <= MAX_TEXT_CHARACTERS &&
                long_phrase_add(&text->text, text->line > 0 ? TEXT(" ") : TEXT(""));
    while (fits && value.length > 0) {
        const Text rest = value;
        text_next_character(&value);
        const Phrase character = phrase_escaped(text_before(rest, rest.length - value.length));
        fits = long_phrase_add(&text->text, text_of(character.text));
    }
    text->line = text->line > 0 ? text->line : reader->field.place.line;
    return fits || REFUSE(reader, "this text is too long for a slide: the limit is %d characters",
                          MAX_TEXT_CHARACTERS);
}

bool lesson_read_text(LessonReader *reader, LessonText *text)
{
    return add_text(reader, text, reader->field.value);
}

static bool replace_text(LessonReader *reader, LessonText *text)
{
    *text = (LessonText){0};
    return lesson_read_text(reader, text);
}

/* What follows the line's first `sign` and one space. */
static Text indented_value(const LessonReader *reader, char sign)
{
    const Text line = reader->line;
    const Text rest = text_from(line, MIN(text_find(line, sign, 0) + 1, line.length));
    return text_from(rest, text_starts_with(rest, TEXT(" ")) ? 1 : 0);
}

static LessonText *add_paragraph(LessonReader *reader, Paragraphs *paragraphs)
{
    if (paragraphs->count < MAX_PARAGRAPHS)
        return &paragraphs->items[paragraphs->count++];
    diagnostic_set(&reader->error, (LineColumn){reader->page->title.line, 0},
                   "over the limit of %d lines of %s on a page", MAX_PARAGRAPHS,
                   paragraphs == &reader->page->text ? "text and code" : "notes");
    return NULL;
}

/* Takes "- ", "* " or "1. " off the start of a paragraph. */
static void read_list_sign(LessonText *paragraph, Text *value)
{
    const size_t space = text_find(*value, ' ', 0);
    const Text sign = text_before(*value, space);
    int64_t number = 0;
    if (space == value->length)
        return;
    if (text_equal(sign, TEXT("-")) || text_equal(sign, TEXT("*")))
        paragraph->form = FORM_BULLET;
    else if (char_is_digit(sign.data[0]) && sign.data[space - 1] == '.' &&
             text_to_integer(text_before(sign, space - 1), 0, 99, &number))
        paragraph->form = FORM_NUMBERED;
    else
        return;
    paragraph->number = (uint32_t)number;
    *value = text_trim(text_from(*value, space));
}

static bool read_paragraph(LessonReader *reader, Paragraphs *paragraphs)
{
    LessonText *paragraph = add_paragraph(reader, paragraphs);
    Text value = reader->field.value;
    if (paragraph && lesson_has_markup(reader->lesson)) {
        paragraph->indent =
            (uint32_t)MIN(indented_value(reader, ':').length - value.length, MAX_INDENT);
        read_list_sign(paragraph, &value);
    }
    return paragraph && add_text(reader, paragraph, value);
}

static bool read_text(LessonReader *reader)
{
    return read_paragraph(reader, &reader->page->text);
}

static bool read_note(LessonReader *reader)
{
    return read_paragraph(reader, &reader->page->notes);
}

static bool read_code(LessonReader *reader)
{
    reader->quote = QUOTE_CODE;
    reader->lacks_a_line |= reader->field.value.length > 0;
    return reader->field.value.length == 0 ||
           REFUSE(reader, "code goes on the lines after \"code:\", each with a bar before it");
}

bool lesson_read_code_line(LessonReader *reader)
{
    LessonText *line = add_paragraph(reader, &reader->page->text);
    if (line)
        line->form = FORM_CODE;
    return line && add_text(reader, line, indented_value(reader, '|'));
}

static bool read_say(LessonReader *reader)
{
    return lesson_read_text(reader, &reader->page->say);
}

static bool read_question(LessonReader *reader)
{
    return lesson_read_text(reader, &reader->page->question);
}

const LessonInput *lesson_find_input(const Lesson *lesson, Text name)
{
    for (size_t i = 0; i < lesson->input_count; i++)
        if (text_equal(lesson->inputs[i].name, name))
            return &lesson->inputs[i];
    return NULL;
}

Path lesson_input_path(const LessonInput *input, const char *path)
{
    return path_beside(path, path_format("%.*s", (int)input->name.length, input->name.data).text);
}

LessonInput *lesson_read_input_name(LessonReader *reader, bool quoted)
{
    Lesson *lesson = reader->lesson;
    if (lesson->input_count == MAX_LESSON_INPUTS) {
        diagnostic_set(&reader->error, reader->field.place, "over the limit of %d inputs",
                       MAX_LESSON_INPUTS);
        return NULL;
    }
    LessonInput *input = &lesson->inputs[lesson->input_count++];
    *input = (LessonInput){reader->field.value, .line = reader->field.place.line, .quoted = quoted};
    return input;
}

/* A puzzle's name stands for the first input that is generated for its first task. */
static bool generate_input(LessonInput *input)
{
    for (size_t i = 0; view_classes[i]; i++) {
        const Puzzle *puzzle = view_classes[i]->puzzle;
        if (task_kinds(puzzle) && text_equal_any_case(input->name, text_of(puzzle->name))) {
            puzzle->task->generate(0, 1, &input->text);
            input->quoted = true;
            return !input->text.failed;
        }
    }
    return false;
}

static const LessonInput *read_file(LessonReader *reader)
{
    LessonInput *input = lesson_read_input_name(reader, false);
    if (!input)
        return NULL;
    const Path path = lesson_input_path(input, reader->path);
    Diagnostic cause = {.message = phrase("is neither an input above nor a file")};
    file_watch_start(&input->watch, path.text);
    if (file_watch_is_on(&input->watch) && input_read_path(path.text, &input->text, &cause))
        return input;
    if (lesson_has_markup(reader->lesson) && generate_input(input))
        return input;
    buffer_free(&input->text);
    reader->lesson->input_count--;
    diagnostic_set(&reader->error, reader->field.place, "\"%s\" %s", phrase_name(input->name).text,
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

static bool read_show(LessonReader *reader)
{
    Page *page = reader->page;
    page->cannot_run = true;
    if (page->new_run)
        return REFUSE(reader, "\"show:\" comes once on a page, and before its other settings");
    page->input = lesson_find_input(reader->lesson, reader->field.value);
    page->input = page->input ? page->input : read_file(reader);
    page->choices = (ViewChoices){0};
    page->compare = NULL;
    page->has_pseudocode = false;
    page->counters = page->side_names[0] = page->side_names[1] = (LessonText){0};
    page->cannot_run = !page->input;
    start_new_run(page);
    return page->input != NULL;
}

static Phrase lower_case_value(const LessonReader *reader)
{
    Phrase lowered = phrase_name(reader->field.value);
    for (char *c = lowered.text; *c; c++)
        *c = (char)tolower((uint8_t)*c);
    return lowered;
}

static bool read_choice(LessonReader *reader, ChoiceKind kind)
{
    Page *page = reader->page;
    const ViewClass *class = page_class(page);
    const Phrase lowered = lower_case_value(reader);
    const Text name = text_of(lowered.text);
    if (!view_choices_check(class, kind, name, "", &reader->error)) {
        reader->error.place = reader->field.place;
        return false;
    }
    *view_choices_slot(&page->choices, kind) =
        view_choices_name(class, kind, view_choices_find(class, kind, name));
    if (kind != CHOICE_LAYOUT)
        start_new_run(page);
    return true;
}

static bool read_strategy(LessonReader *reader)
{
    return read_choice(reader, CHOICE_STRATEGY);
}

static bool read_tab(LessonReader *reader)
{
    return read_choice(reader, CHOICE_TAB);
}

static bool read_rules(LessonReader *reader)
{
    return read_choice(reader, CHOICE_RULES);
}

static bool read_layout(LessonReader *reader)
{
    return read_choice(reader, CHOICE_LAYOUT);
}

static bool read_compare(LessonReader *reader)
{
    const ViewClass *class = page_class(reader->page);
    const Phrase lowered = lower_case_value(reader);
    const Text name = text_of(lowered.text);
    const size_t strategy = view_choices_find(class, CHOICE_STRATEGY, name);
    for (LessonText *side = reader->page->side_names; side < reader->page->side_names + 2; side++)
        if (side->line < reader->page->title.line)
            *side = (LessonText){0};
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

static bool read_switch(LessonReader *reader, Switch *setting)
{
    const Text value = reader->field.value;
    *setting = text_equal_any_case(value, TEXT("yes"))  ? SWITCH_YES
               : text_equal_any_case(value, TEXT("no")) ? SWITCH_NO
                                                        : SWITCH_NOT_GIVEN;
    return *setting != SWITCH_NOT_GIVEN ||
           REFUSE(reader, "%s takes yes or no, not \"%s\"", phrase_name(reader->field.key).text,
                  phrase_name(value).text);
}

static bool read_pseudocode(LessonReader *reader)
{
    Switch setting = SWITCH_NO;
    const bool valid = read_switch(reader, &setting);
    reader->page->has_pseudocode = setting == SWITCH_YES;
    return valid;
}

static bool read_picture(LessonReader *reader)
{
    return read_switch(reader, &reader->picture);
}

static bool read_sentence(LessonReader *reader)
{
    return read_switch(reader, &reader->sentence);
}

static bool read_side_name(LessonReader *reader)
{
    return replace_text(reader, &reader->page->side_names[field_is(&reader->field, "right")]);
}

static bool read_counters(LessonReader *reader)
{
    return replace_text(reader, &reader->page->counters);
}

/* "a = a label, b, c = another". The names are checked when the page is run. */
static bool read_marks(LessonReader *reader)
{
    Page *page = reader->page;
    Text rest = reader->field.value;
    do {
        const size_t comma = text_find(rest, ',', 0);
        const Text item = text_before(rest, comma);
        const size_t sign = text_search(item, TEXT(" = "));
        const Text label = text_trim(text_from(item, MIN(sign + 3, item.length)));
        if (count_characters(label) > MAX_LABEL_CHARACTERS)
            return REFUSE(reader, "this label is too long: the limit is %d characters",
                          MAX_LABEL_CHARACTERS);
        if (page->marks.count == MAX_MARKS)
            return REFUSE(reader, "over the limit of %d marks on a page", MAX_MARKS);
        page->mark_lines[page->marks.count] = reader->field.place.line;
        page->marks.items[page->marks.count++] = (Mark){text_trim(text_before(item, sign)), label};
        rest = text_from(rest, MIN(comma + 1, rest.length));
    } while (rest.length > 0);
    return true;
}

static bool read_seed(LessonReader *reader)
{
    const Text value = reader->field.value;
    reader->page->is_homework = text_equal_any_case(value, TEXT("student"));
    return reader->page->is_homework ||
           REFUSE(reader, "seed takes student, not \"%s\"", phrase_name(value).text);
}

static bool read_task(LessonReader *reader)
{
    const ViewClass *class = page_class(reader->page);
    if (!task_kinds(class->puzzle))
        return REFUSE(reader, "%s has no task", class->puzzle->name);
    reader->page->task = (LessonText){0};
    if (task_kind_find(class->puzzle, reader->field.value) != SIZE_MAX)
        return lesson_read_text(reader, &reader->page->task);
    reader->lacks_a_line = true;
    Phrase names = {""};
    for (const TaskKind *kind = task_kinds(class->puzzle); kind->name; kind++)
        phrase_add_choice(&names, kind->name, kind[1].name != NULL);
    return REFUSE(reader, "for %s, task takes %s, not \"%s\"", class->puzzle->name, names.text,
                  phrase_name(reader->field.value).text);
}

static bool read_number(LessonReader *reader, int64_t least, int64_t most, int64_t *number)
{
    return text_to_integer(reader->field.value, least, most, number) ||
           REFUSE(reader, "%s takes a number from %d to %d, not \"%s\"",
                  phrase_name(reader->field.key).text, (int)least, (int)most,
                  phrase_name(reader->field.value).text);
}

static bool read_amount(LessonReader *reader, int64_t least, int64_t most, double unit,
                        double *amount)
{
    int64_t number = 0;
    const bool valid = read_number(reader, least, most, &number);
    *amount = (double)number * unit;
    return valid;
}

static bool read_seconds(LessonReader *reader)
{
    return read_amount(reader, 1, LONGEST_SECONDS, 1, &reader->page->seconds);
}

static bool read_magnification(LessonReader *reader)
{
    return read_amount(reader, 50, 200, 0.01, &reader->page->magnification);
}

static bool read_threads(LessonReader *reader)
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

static bool read_presses(LessonReader *reader)
{
    Page *page = reader->page;
    const Text value = reader->field.value;
    for (size_t i = 0; i < value.length; i++) {
        const char key = value.data[i];
        if (key == ' ')
            continue;
        if (!char_is_digit(key) && (reader->lesson->version == 1 || key < '!' || key > '~'))
            return REFUSE(reader, "press takes digits%s, not \"%s\"",
                          reader->lesson->version == 1 ? "" : ", letters and signs",
                          phrase_name(value).text);
        if (strlen(page->presses.text) == MAX_PRESSES)
            return REFUSE(reader, "over the limit of %d presses", MAX_PRESSES);
        phrase_add(&page->presses, "%c", toupper(key));
        page->has_digits |= char_is_digit(key);
    }
    page->has_digits |= reader->lesson->version == 1;
    page->has_presses = true;
    return true;
}

static bool read_step_ref(LessonReader *reader, StepRef *step_ref)
{
    const Text value = reader->field.value;
    if (step_ref_read(step_ref, value, reader->field.place.line))
        return true;
    return REFUSE(reader,
                  "expected a place such as 12, 12:40, row 3, first cancel, mistake or end, "
                  "not \"%s\"",
                  phrase_name(value).text);
}

static bool read_from(LessonReader *reader)
{
    return read_step_ref(reader, &reader->page->from);
}

static bool read_to(LessonReader *reader)
{
    return read_step_ref(reader, &reader->page->to);
}

static bool read_option(LessonReader *reader)
{
    Page *page = reader->page;
    if (page->option_count == MAX_OPTIONS)
        return REFUSE(reader, "over the limit of %d choices", MAX_OPTIONS);
    return lesson_read_text(reader, &page->options[page->option_count++]) &&
           (page->question.line > 0 || page->option_count > 1 || reader->lacks_a_line ||
            REFUSE(reader, "a choice must follow \"ask:\""));
}

static bool read_answer(LessonReader *reader)
{
    Page *page = reader->page;
    int64_t answer = 0;
    if (reader->last_lacks_a_line)
        return read_number(reader, 1, MAX_OPTIONS, &answer);
    if (page == reader->lesson->pages || page[-1].option_count == 0)
        return REFUSE(reader, "an answer must be on the page after a question with choices");
    const bool valid = read_number(reader, 1, (int64_t)page[-1].option_count, &answer);
    page->answer = (size_t)answer;
    return valid;
}

const LessonKey page_keys[] = {
    {"show", read_show, .kind = KEY_WORDS},
    {"say", read_say, .kind = KEY_WORDS},
    {"ask", read_question, .kind = KEY_WORDS},
    {"choice", read_option, .kind = KEY_WORDS},
    {"answer", read_answer, .kind = KEY_WORDS},
    {"text", read_text, .kind = KEY_WORDS},
    {"note", read_note, .kind = KEY_WORDS},
    {"code", read_code, KEY_WORDS, .since = 3},
    {"picture", read_picture, KEY_WORDS, .since = 3},
    {"sentence", read_sentence, KEY_PICTURE, .since = 3},
    {"mark", read_marks, KEY_PICTURE, .since = 3},
    {"left", read_side_name, KEY_PICTURE, .since = 3},
    {"right", read_side_name, KEY_PICTURE, .since = 3},
    {"seed", read_seed, KEY_PICTURE, .since = 3},
    {"task", read_task, .kind = KEY_PICTURE},
    {"pseudocode", read_pseudocode, .kind = KEY_PICTURE},
    {"layout", read_layout, .kind = KEY_PICTURE},
    {"count", read_counters, .kind = KEY_PICTURE},
    {"seconds", read_seconds, .kind = KEY_PICTURE},
    {"magnify", read_magnification, .kind = KEY_PICTURE},
    {"from", read_from, .kind = KEY_STEP},
    {"to", read_to, .kind = KEY_STEP},
    {"strategy", read_strategy, .kind = KEY_RUN},
    {"view", read_tab, .kind = KEY_RUN},
    {"rules", read_rules, .kind = KEY_RUN},
    {"threads", read_threads, .kind = KEY_RUN},
    {"compare", read_compare, .kind = KEY_RUN},
    {"press", read_presses, .kind = KEY_RUN},
    {0},
};
