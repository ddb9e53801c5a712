#include "ui/app/share.h"

#include "core/base/fields.h"
#include "ui/app/bookmark.h"
#include "ui/app/modes.h"

#include <stdlib.h>

enum { VERSION = 1, MOST_BESIDES_INPUTS = 4 };

typedef struct Share {
    SharedFile *files;
    size_t count;
    Buffer lesson;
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

static const LessonInput *file_shown_by(const Lesson *lesson, const Field *field)
{
    for (size_t i = 0; field_is(field, "show") && i < lesson->input_count; i++)
        if (text_equal(lesson->inputs[i].name, field->value))
            return lesson->inputs[i].quoted ? NULL : &lesson->inputs[i];
    return NULL;
}

/* The lesson is written again, without its comments and with the new places of its files. */
static Bookmark add_lesson(Share *share, const App *app)
{
    const Lesson *lesson = &app->lesson_player.lesson;
    for (const LessonInput *input = lesson->inputs; input < lesson->inputs + lesson->input_count;
         input++)
        if (!input->quoted)
            add_file(share, path_of_input(lesson, input), buffer_text(&input->text));
    Scanner scanner = {.rest = lesson->source.text};
    for (Field field; fields_next(&scanner, &field); buffer_add_char(&share->lesson, '\n')) {
        const LessonInput *input = file_shown_by(lesson, &field);
        if (input)
            buffer_add_format(&share->lesson, "show: /%s", path_of_input(lesson, input).text);
        else
            buffer_add(&share->lesson, scanner.line);
    }
    const Phrase path = path_in(SHARED_FOLDER, text_of(app->lesson_player.file.name.text));
    return bookmark_of_lesson(app, add_file(share, path, buffer_text(&share->lesson)));
}

static Bookmark add_input(Share *share, const App *app)
{
    const Session *session = &app->session;
    const Phrase path = path_in(SHARED_FOLDER, text_of(session->file.name.text));
    Bookmark bookmark =
        bookmark_of_input(app, add_file(share, path, buffer_text(&session->loaded.input)));
    if (session->view->options.answer.data)
        add_file(share, bookmark.values[BOOKMARK_ANSWER], session->view->options.answer);
    if (app->comparison.first && app->comparison.with.answer.data)
        add_file(share, bookmark.values[BOOKMARK_COMPARE], app->comparison.with.answer);
    return bookmark;
}

static bool check_sizes(const Share *share, Diagnostic *error)
{
    for (const SharedFile *file = share->files; file < share->files + share->count; file++)
        if (file->content.length > WEB_MAX_INPUT_BYTES)
            return FAIL(error, NOWHERE,
                        "cannot be made: %s is larger than a web page's limit of %d MiB",
                        path_name(file->path.text), WEB_MAX_INPUT_MIB);
    return !(share->lesson.failed || share->bookmark.failed) || FAIL_NO_MEMORY(error);
}

bool share_write(const App *app, const char *path, Diagnostic *error)
{
    Share share = {.files = calloc(app->lesson_player.lesson.input_count + MOST_BESIDES_INPUTS,
                                   sizeof(SharedFile))};
    if (!share.files)
        return FAIL_NO_MEMORY(error);
    const Bookmark bookmark = (app->mode == &lesson_mode ? add_lesson : add_input)(&share, app);
    buffer_add_format(&share.bookmark, "vivarium share %d\n", VERSION);
    bookmark_write(&bookmark, &share.bookmark);
    add_file(&share, phrase(SHARED_BOOKMARK), buffer_text(&share.bookmark));
    const bool written =
        check_sizes(&share, error) &&
        app->platform->write_web_page(app->platform, path, share.files, share.count, error);
    free(share.files);
    buffer_free(&share.lesson);
    buffer_free(&share.bookmark);
    return written;
}
