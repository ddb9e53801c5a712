#include "ui/model/homework/student.h"

Phrase student_name(Text typed)
{
    Phrase name = {""};
    for (Text word; text_next_word(&typed, &word);)
        phrase_add(&name, "%s%s", name.text[0] ? " " : "", phrase_escaped(word).text);
    return name;
}

Phrase student_folded_name(const char *name)
{
    Buffer folded = {0};
    student_fold(name, &folded);
    const Phrase plain = student_name(buffer_text(&folded));
    buffer_free(&folded);
    return plain;
}

uint64_t student_key(const char *name)
{
    return text_hash(text_of(student_folded_name(name).text));
}
