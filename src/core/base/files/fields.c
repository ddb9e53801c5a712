#include "core/base/files/fields.h"

bool fields_next(Scanner *scanner, Field *field)
{
    do {
        if (!scanner_next(scanner))
            return false;
    } while (scanner->line.length == 0 || scanner->line.data[0] == '#');
    const Text line = scanner->line;
    const bool quoted = line.data[0] == '|';
    const size_t end = quoted ? 1 : text_find(line, ':', 0);
    const size_t value = quoted ? 1 : MIN(end + 1, line.length);
    *field = (Field){
        text_trim(text_before(line, end)), text_trim(text_from(line, value)), {scanner->number, 0}};
    return true;
}

bool fields_read_version(Scanner *scanner, const char *format, int64_t latest, Diagnostic *error)
{
    Field field = {.place = NOWHERE};
    Text words[3];
    int64_t version = 0;
    if (!fields_next(scanner, &field) || text_split(field.key, words, 3) != 3 ||
        !text_equal_any_case(words[0], TEXT("vivarium")) ||
        !text_equal_any_case(words[1], text_of(format)) ||
        !text_to_integer(words[2], 1, INT64_MAX, &version))
        return FAIL(error, field.place, "the first line must be \"vivarium %s %d\"", format,
                    (int)latest);
    return version <= latest ||
           FAIL(error, field.place,
                "this %s needs a later Vivarium: it has version %s of the format", format,
                phrase_name(words[2]).text);
}
