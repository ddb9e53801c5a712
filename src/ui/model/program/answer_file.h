/* Someone's answer from a file: that of --answer, or one that was dropped with its input. */
#ifndef VIVARIUM_UI_MODEL_PROGRAM_ANSWER_FILE_H
#define VIVARIUM_UI_MODEL_PROGRAM_ANSWER_FILE_H

#include "core/base/buffer.h"
#include "core/base/files/file_watch.h"
#include "core/base/files/path.h"

/* Starts as {0}, which is no answer. */
typedef struct AnswerFile {
    bool is_given;
    Path path; /* empty if it cannot be read again */
    FileWatch watch;
    Text text;           /* it has no data if the file could not be read */
    Buffer buffer;       /* holds `text`, unless that is borrowed */
    uint64_t input_hash; /* of the input that it answers; 0 until that is known */
} AnswerFile;

/* Reads the file at `path`. An answer that has changed is no longer tied to any input. */
void answer_file_read(AnswerFile *file);
void answer_file_close(AnswerFile *file);

/* The file's name, safe to show, or words that can stand for it. */
Phrase answer_file_name(const AnswerFile *file);

#endif
