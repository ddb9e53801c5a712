#include "cli/judge/report_log.h"

static void add_json(const Log *log, Buffer *out)
{
    const bool has_finding = log->finding_line > 0;
    const Text place = log_finding_printed_at(log);
    Json json = json_more_members(out);
    json_begin_object(&json, "log");
    json_count(&json, "events", log->events);
    json_count(&json, "line", has_finding ? log->finding_line : NONE);
    json_string(&json, "message", has_finding ? log->finding.text : NULL);
    json_literal(&json, "mistake", log_has_mistake(log) ? "true" : "false");
    json_string(&json, "printed_at", place.length > 0 ? phrase_escaped(place).text : NULL);
    json_string(&json, "remark", log->remark.text[0] ? log->remark.text : NULL);
    json_count(&json, "skipped", log->torn);
    json_literal(&json, "cut", log->is_cut ? "true" : "false");
    json_end(&json);
}

static void add_text(const Log *log, Buffer *out)
{
    const Phrase damage = log_damage(log);
    const char *const sentences[] = {log_conclusion(log), log->remark.text, damage.text};
    buffer_add_format(out, "The log has %s.\n", phrase_count(log->events, "event").text);
    if (log->finding_line > 0)
        buffer_add_format(out, "%s: %s%s\n", log_finding_title(log).text, log->finding.text,
                          log_finding_stop(log));
    for (size_t i = 0; i < COUNT_OF(sentences); i++)
        if (sentences[i][0])
            buffer_add_format(out, "%s\n", sentences[i]);
}

void report_log(const Log *log, bool as_json, Buffer *out)
{
    static const Log unread = {.remark = {"The log is not read, since the input is invalid."}};
    if (as_json)
        add_json(log ? log : &unread, out);
    else if (log)
        add_text(log, out);
    else
        buffer_add_format(out, "%s\n", unread.remark.text);
}
