/*
 * Shares what is on show as a web page: chooses the files that the page is to carry.
 *     shared/NAME              the input or the lesson
 *     attached/answer          an answer
 *     attached/compare/NAME    a second answer
 *     attached/log             the program's stderr
 *     attached/N/NAME          a file that the lesson shows
 *     attached/bookmark        the version line, and then the Destination as text
 */
#include "ui/app/export/export.h"

#include "core/base/files/fields.h"
#include "ui/app/modes.h"

#include <stdlib.h>

enum { VERSION = 2, MOST_BESIDES_INPUTS = 5 };

typedef struct Share {
    SharedFile *files;
    size_t count;
    Buffer inputs[MAX_LESSON_INPUTS]; /* a lesson's, without their comments */
    Buffer lesson;
    bool in_code; /* lines with a bar are now those of "code:", and not those of an input */
    Buffer bookmark;
} Share;

static const char *add_file(Share *share, Phrase path, Text content)
{
    share->files[share->count] = (SharedFile){path, content};
    return share->files[share->count++].path.text;
}

/* A page keeps a file's name, which its title shows, but not the folder that it came from. */
static Phrase path_in(const char *folder, Text old_path)
{
    const Path copy = path_format("%.*s", (int)old_path.length, old_path.data);
    const Phrase name = phrase_name(text_trim(text_of(path_name(copy.text))));
    return phrase("%s/%s", folder, name.text[0] ? name.text : "input");
}

/* Each has a folder of its own, since two may have the same name. */
static Phrase path_of_input(const Lesson *lesson, const LessonInput *input)
{
    return path_in(phrase(ATTACHED_FOLDER "/%td", input - lesson->inputs + 1).text, input->name);
}

static bool is_shown(const Lesson *lesson, const LessonInput *input)
{
    for (size_t i = 0; i < lesson->page_count; i++)
        if (lesson->pages[i].input == input)
            return true;
    return false;
}

static void add_quoted_input(Buffer *out, const LessonInput *input, Text text)
{
    buffer_add_format(out, "input: %.*s\n", (int)input->name.length, input->name.data);
    for (Scanner scanner = {.rest = text}; scanner_next(&scanner);)
        buffer_add_format(out, "| %.*s\n", (int)scanner.line.length, scanner.line.data);
}

static void add_lesson_field(Share *share, const Lesson *lesson, const Field *field, Text line)
{
    const bool names_input = field_is(field, "show") || field_is(field, "input");
    const LessonInput *input = names_input ? lesson_find_input(lesson, field->value) : NULL;
    share->in_code = field_is(field, "code") || (share->in_code && field_is(field, "|"));
    if (input && field_is(field, "input")) {
        if (is_shown(lesson, input))
            add_quoted_input(&share->lesson, input,
                             buffer_text(&share->inputs[input - lesson->inputs]));
    } else if (input && !input->quoted) {
        buffer_add_format(&share->lesson, "show: /%s\n", path_of_input(lesson, input).text);
    } else if (share->in_code || !field_is(field, "|")) {
        buffer_add_format(&share->lesson, "%.*s\n", (int)line.length, line.data);
    }
}

/*
 * The lesson is written again, with the new places of its files. It loses what students are not
 * shown: all comments, the inputs that no page has, and the notes.
 */
static const char *add_lesson(Share *share, const App *app)
{
    const Lesson *lesson = &app->lesson_player.lesson;
    for (size_t i = 0; i < lesson->input_count; i++) {
        const LessonInput *input = &lesson->inputs[i];
        const Text text = buffer_text(&input->text);
        puzzle_add_without_comments(view_class_for(text)->puzzle, text, &share->inputs[i]);
        if (!input->quoted)
            add_file(share, path_of_input(lesson, input), buffer_text(&share->inputs[i]));
    }
    Scanner scanner = {.rest = lesson->source.text};
    for (Field field; fields_next(&scanner, &field);)
        if (app->options.with_notes || !lesson_field_is_note(&field))
            add_lesson_field(share, lesson, &field, scanner.line);
    const Phrase path = path_in(SHARED_FOLDER, text_of(app->lesson_player.file.name.text));
    return add_file(share, path, buffer_text(&share->lesson));
}

/* An input is carried whole, unless it is on show as a page of a lesson that is being tried. */
static Text input_to_share(Share *share, const App *app)
{
    const Session *session = &app->session;
    const Text input = buffer_text(&session->loaded.input);
    if (!lesson_player_is_open(&app->lesson_player))
        return input;
    puzzle_add_without_comments(session->view->class->puzzle, input, &share->inputs[0]);
    return buffer_text(&share->inputs[0]);
}

static const char *add_input(Share *share, const App *app, const Destination *to)
{
    const char *path =
        add_file(share, path_in(SHARED_FOLDER, text_of(to->name)), input_to_share(share, app));
    if (to->choices.answer.data)
        add_file(share, phrase(SHARED_ANSWER), to->choices.answer);
    const Text log = to->choices.log;
    if (log.data)
        add_file(share, phrase(SHARED_LOG), log);
    if (to->with.answer.data)
        add_file(share, phrase(SHARED_SECOND_ANSWER, to->with.name), to->with.answer);
    return path;
}

static bool check_sizes(const Share *share, Diagnostic *error)
{
    for (const SharedFile *file = share->files; file < share->files + share->count; file++)
        if (file->content.length > WEB_MAX_INPUT_BYTES)
            return FAIL(error, NOWHERE,
                        "cannot be made: %s is larger than a web page's limit of %d MiB",
                        path_name(file->path.text), WEB_MAX_INPUT_MIB);
    bool failed = share->lesson.failed || share->bookmark.failed;
    for (size_t i = 0; i < COUNT_OF(share->inputs); i++)
        failed |= share->inputs[i].failed;
    return !failed || FAIL_NO_MEMORY(error);
}

bool share_write(const App *app, const char *path, Diagnostic *error)
{
    Share share = {.files = calloc(app->lesson_player.lesson.input_count + MOST_BESIDES_INPUTS,
                                   sizeof(SharedFile))};
    if (!share.files)
        return FAIL_NO_MEMORY(error);
    const bool is_lesson = app->mode == &lesson_mode;
    Place place = is_lesson ? place_of_app(app) : place_of_input(app);
    const char *opened = is_lesson ? add_lesson(&share, app) : add_input(&share, app, &place.to);
    /* A teacher's own steps in a task, or their guess, would give the answer to the class. */
    place.to.steps = (Text){0};
    place.to.guess = 0;
    buffer_add_format(&share.bookmark, "vivarium share %d\n", VERSION);
    destination_write(place.to, opened, &share.bookmark);
    share.bookmark.failed |= place.lines.failed;
    place_free(&place);
    add_file(&share, phrase(SHARED_BOOKMARK), buffer_text(&share.bookmark));
    const bool written =
        check_sizes(&share, error) &&
        app->platform->write_web_page(
            app->platform, path, (SharedPage){share.files, share.count, app->options.with_notes},
            error);
    free(share.files);
    for (size_t i = 0; i < COUNT_OF(share.inputs); i++)
        buffer_free(&share.inputs[i]);
    buffer_free(&share.lesson);
    buffer_free(&share.bookmark);
    return written;
}
