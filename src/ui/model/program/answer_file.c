#include "ui/model/program/answer_file.h"

#include "core/base/files/input.h"

void answer_file_read(AnswerFile *file)
{
    Buffer buffer = {0};
    file_watch_expect(&file->watch, file->path.text);
    const bool read = input_read_path(file->path.text, &buffer, IGNORED_ERROR);
    if (!text_equal(buffer_text(&buffer), file->text))
        file->input_hash = 0;
    buffer_free(&file->buffer);
    file->buffer = buffer;
    file->text = read ? buffer_text(&buffer) : (Text){0};
}

void answer_file_close(AnswerFile *file)
{
    buffer_free(&file->buffer);
    *file = (AnswerFile){0};
}

Phrase answer_file_name(const AnswerFile *file)
{
    return phrase_name(text_of(file->path.text[0] ? path_name(file->path.text) : "the given file"));
}
