/* The figures that a lesson's text names, such as {turns}. They come from running its pages. */
#include "ui/model/lesson/lesson_player.h"

static Text singular(Text label)
{
    const bool plural =
        label.length > 0 && text_equal_any_case(text_from(label, label.length - 1), TEXT("s"));
    return text_before(label, label.length - (plural ? 1 : 0));
}

/* A label is "1 path" on one page and "2 paths" on the next; either name finds it. */
static const Stat *find_stat(const Stats *stats, Text name, uint32_t line, Diagnostic *error)
{
    Phrase labels = {""};
    for (size_t i = 0; i < stats_used(stats); i++) {
        const Stat *item = &stats->items[i];
        if (text_equal_any_case(singular(text_of(item->label)), singular(text_trim(name))))
            return item;
        phrase_add(&labels, "%s%s", i > 0 ? ", " : "", item->label);
    }
    diagnostic_set(error, ((LineColumn){line, 0}), "no figure is called \"%s\"; that page has %s",
                   phrase_name(text_trim(name)).text, labels.text);
    return NULL;
}

/* "turns", "turns@4", "turns@right", or "step" */
static bool add_stat(const LessonPlayer *player, size_t page, Text name, LessonText *out,
                     Diagnostic *error)
{
    const size_t at = text_find(name, '@', 0);
    int64_t number = (int64_t)page + 1;
    const bool is_right = text_equal_any_case(text_from(name, at), TEXT("@right"));
    if (is_right && !player->lesson.pages[page].compare)
        return FAIL(error, ((LineColumn){out->line, 0}), "{%s} needs a page that compares",
                    phrase_name(name).text);
    if (at < name.length && !is_right &&
        !text_to_integer(text_from(name, at + 1), 1, (int64_t)player->lesson.page_count, &number))
        return FAIL(error, ((LineColumn){out->line, 0}), "{%s} names no page",
                    phrase_name(name).text);
    const PageResult *result = &player->results[number - 1];
    const RunLocation end = result->range.to;
    const Stat step = {phrase_number(end.inner > 0 ? end.inner : end.outer.step), "step"};
    const Stat *item = text_equal_any_case(text_before(name, at), TEXT("step"))
                           ? &step
                           : find_stat(is_right ? &result->right_stats : &result->stats,
                                       text_before(name, at), out->line, error);
    if (item)
        phrase_add(&out->text, "%s", item->value.text);
    else
        phrase_add(&error->message, ". For the braces themselves, write {{ and }}");
    return item != NULL;
}

/* The text between {{ and }} stands in single braces. So does a list: no label has a comma. */
static bool fill(const LessonPlayer *player, size_t page, const LessonText *text, LessonText *out,
                 Diagnostic *error)
{
    *out = (LessonText){.line = text->line};
    size_t doubled = 0;
    for (Text rest = text_of(text->text.text); rest.length > 0;) {
        const Text braced = text_before(rest, text_find(rest, '}', 0));
        size_t used = 1;
        if (text_starts_with(rest, TEXT("{{")) ||
            (doubled > 0 && text_starts_with(rest, TEXT("}}")))) {
            doubled = rest.data[0] == '{' ? doubled + 1 : doubled - 1;
            phrase_add(&out->text, "%c", rest.data[0]);
            used = 2;
        } else if (rest.data[0] != '{' || text_find(braced, ',', 0) < braced.length) {
            used = MIN(text_find(rest, '{', 1), text_find(rest, '}', 1));
            phrase_add(&out->text, "%.*s", (int)used, rest.data);
        } else if (braced.length == rest.length) {
            return FAIL(error, ((LineColumn){text->line, 0}), "a { is not closed");
        } else if (add_stat(player, page, text_from(braced, 1), out, error)) {
            used = braced.length + 1;
        } else {
            return false;
        }
        rest = text_from(rest, used);
    }
    return true;
}

Phrase lesson_text_fill(const LessonPlayer *player, size_t page, const LessonText *text)
{
    LessonText filled;
    fill(player, page, text, &filled, IGNORED_ERROR);
    return filled.text;
}

static bool pick_counters(const LessonText *names, const Stats *all, Stats *picked,
                          Diagnostic *error)
{
    *picked = (Stats){0};
    Text rest = text_of(names->text.text);
    for (size_t i = 0; i < MAX_STATS && rest.length > 0; i++) {
        const size_t comma = text_find(rest, ',', 0);
        const Stat *item = find_stat(all, text_before(rest, comma), names->line, error);
        if (!item)
            return false;
        picked->items[i] = *item;
        rest = text_from(rest, MIN(comma + 1, rest.length));
    }
    return true;
}

Stats lesson_text_counters(const LessonPlayer *player, const Session *side)
{
    const Stats all = session_stats(side);
    Stats picked;
    pick_counters(&player->lesson.pages[player->page].counters, &all, &picked, IGNORED_ERROR);
    return picked;
}

static bool check_all(const LessonPlayer *player, size_t page, const LessonText *texts,
                      size_t count, Diagnostic *error)
{
    LessonText filled;
    for (size_t i = 0; i < count; i++)
        if (!fill(player, page, &texts[i], &filled, error))
            return false;
    return true;
}

/* A "count:" that was right on its own page is no fault of that page. */
static bool check_counters(const Page *page, const Stats *stats, Diagnostic *error)
{
    Stats picked;
    if (page->text.count > 0 || page->task.line > 0 ||
        pick_counters(&page->counters, stats, &picked, error))
        return true;
    if (page->counters.line > page->title.line)
        return false;
    const Phrase cause = error->message;
    return FAIL(error, ((LineColumn){page->title.line, 0}),
                "this page needs its own \"count:\" in place of line %u's, since %s",
                page->counters.line, cause.text);
}

bool lesson_text_check(const LessonPlayer *player, size_t page, Diagnostic *error)
{
    const Page *own = &player->lesson.pages[page];
    const LessonText single[] = {own->title, own->say, own->question};
    return check_all(player, page, own->options, own->option_count, error) &&
           check_all(player, page, single, COUNT_OF(single), error) &&
           check_all(player, page, own->text.items, own->text.count, error) &&
           check_all(player, page, own->notes.items, own->notes.count, error) &&
           check_counters(own, &player->results[page].stats, error);
}
