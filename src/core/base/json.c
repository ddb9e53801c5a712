#include "core/base/json.h"

#include "core/base/phrase.h"

static void add(const Json *json, const char *string)
{
    if (json->out)
        buffer_add(json->out, text_of(string));
}

static void begin_value(Json *json, const char *key)
{
    const bool in_array = json->in_array & 1;
    assert(!(in_array && key));
    if (json->needs_comma)
        add(json, json->compact ? "," : ", ");
    if (json->compact && in_array)
        add(json, "\n");
    if (key) {
        add(json, "\"");
        add(json, key);
        add(json, json->compact ? "\":" : "\": ");
    }
    json->needs_comma = true;
}

static void begin_group(Json *json, const char *key, bool is_array)
{
    begin_value(json, key);
    add(json, is_array ? "[" : "{");
    json->in_array = json->in_array << 1 | is_array;
    json->needs_comma = false;
}

void json_begin_object(Json *json, const char *key)
{
    begin_group(json, key, false);
}

void json_begin_array(Json *json, const char *key)
{
    begin_group(json, key, true);
}

void json_end(Json *json)
{
    const bool is_array = json->in_array & 1;
    if (json->compact && is_array)
        add(json, "\n");
    add(json, is_array ? "]" : "}");
    json->in_array >>= 1;
    json->needs_comma = true;
}

void json_literal(Json *json, const char *key, const char *format, ...)
{
    Phrase value = {""};
    va_list arguments;
    va_start(arguments, format);
    phrase_vadd(&value, format, arguments);
    va_end(arguments);
    begin_value(json, key);
    add(json, value.text);
}

void json_count(Json *json, const char *key, uint32_t count)
{
    char digits[DECIMAL_MAX_DIGITS + 1];
    *buffer_put_decimal(digits, count) = '\0';
    begin_value(json, key);
    add(json, count == NONE ? "null" : digits);
}

static void add_quoted(Buffer *out, Text text)
{
    buffer_add_char(out, '"');
    while (text.length > 0) {
        const uint32_t character = text_next_character(&text);
        char bytes[UTF8_MAX_BYTES];
        if (character == '"' || character == '\\')
            buffer_add_char(out, '\\');
        if (character < ' ' || (character >= 0x7F && character < 0xA0))
            buffer_add_format(out, "\\u%04x", character);
        else
            buffer_add(out, (Text){bytes, text_encode_character(character, bytes)});
    }
    buffer_add_char(out, '"');
}

void json_text(Json *json, const char *key, Text text)
{
    begin_value(json, key);
    if (text.length == 0)
        add(json, "null");
    else if (json->out)
        add_quoted(json->out, text);
}

void json_string(Json *json, const char *key, const char *string)
{
    json_text(json, key, text_of(string ? string : ""));
}
