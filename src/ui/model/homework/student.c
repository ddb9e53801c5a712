#include "ui/model/homework/student.h"

Phrase student_name(Text typed)
{
    Phrase name = {""};
    for (Text word; text_next_word(&typed, &word);)
        phrase_add(&name, "%s%s", name.text[0] ? " " : "", phrase_escaped(word).text);
    return name;
}

uint64_t student_key(const char *name)
{
    Buffer folded = {0};
    student_fold(name, &folded);
    const uint64_t key = text_hash(text_of(student_name(buffer_text(&folded)).text));
    buffer_free(&folded);
    return key;
}
