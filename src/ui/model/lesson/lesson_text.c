/* The figures that a lesson's text names, such as {turns}. They come from running its pages. */
#include "ui/model/lesson/lesson_player.h"

#include <ctype.h>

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

/* A label starts with a word, and has only letters, digits, spaces and dashes. {v} has none. */
static bool can_be_figure(Text name)
{
    const Text label = text_trim(text_before(name, text_find(name, '@', 0)));
    for (size_t i = 0; i < label.length; i++) {
        const char c = label.data[i];
        const bool is_letter = (uint8_t)c < 0x80 && isalpha((uint8_t)c);
        if (!is_letter && (i < 3 || !(char_is_digit(c) || c == ' ' || c == '-')))
            return false;
    }
    return label.length >= 3;
}

/* "turns", "turns@4", "turns@right", or "step". It is empty if its page could not be run. */
static bool find_figure(const LessonPlayer *player, size_t page, Text name, uint32_t line,
                        Phrase *value, Diagnostic *error)
{
    const size_t at = text_find(name, '@', 0);
    int64_t number = (int64_t)page + 1;
    const bool is_right = text_equal_any_case(text_from(name, at), TEXT("@right"));
    if (at < name.length && !is_right &&
        !text_to_integer(text_from(name, at + 1), 1, (int64_t)player->lesson.page_count, &number))
        return FAIL(error, ((LineColumn){line, 0}), "{%s} names no page", phrase_name(name).text);
    const PageResult *result = &player->results[number - 1];
    *value = (Phrase){""};
    if (result->has_failed)
        return true;
    if (is_right && !player->lesson.pages[page].compare)
        return FAIL(error, ((LineColumn){line, 0}), "{%s} needs a page that compares",
                    phrase_name(name).text);
    const RunLocation end =
        is_right && result->has_own_ranges ? result->own_ranges[1].to : page_result_end(result);
    const Stat step = {phrase_number(end.inner > 0 ? end.inner : end.outer.step), "step"};
    const Stat *item = text_equal_any_case(text_before(name, at), TEXT("step"))
                           ? &step
                           : find_stat(is_right ? &result->right_stats : &result->stats,
                                       text_before(name, at), line, error);
    if (item)
        *value = item->value;
    else
        phrase_add(&error->message, ". For the braces themselves, write {{ and }}");
    return item != NULL;
}

/* The length of the bold text that starts `rest`, with its stars; or 0. In **A***, A* is bold. */
static size_t bold_length(Text rest)
{
    if (!text_starts_with(rest, TEXT("**")) || rest.length < 5 || rest.data[2] == ' ' ||
        rest.data[2] == '*')
        return 0;
    size_t end = 3 + text_search(text_from(rest, 3), TEXT("**"));
    if (end == rest.length || rest.data[end - 1] == ' ')
        return 0;
    while (end < rest.length && rest.data[end] == '*')
        end++;
    return end;
}

static LongPhrase with_bold_signs(Text rest)
{
    LongPhrase out = {""};
    while (rest.length > 0) {
        const size_t bold = bold_length(rest);
        const size_t used = bold > 0 ? bold : text_find(rest, '*', 1);
        const Text sign = bold > 0 ? (Text){&(char){BOLD_SIGN}, 1} : TEXT("");
        long_phrase_add(&out, sign);
        long_phrase_add(&out, bold > 0 ? (Text){rest.data + 2, bold - 4} : text_before(rest, used));
        long_phrase_add(&out, sign);
        rest = text_from(rest, used);
    }
    return out;
}

/* The text between {{ and }} stands in single braces. */
static bool fill(const LessonPlayer *player, size_t page, const LessonText *text, LongPhrase *out,
                 Diagnostic *error)
{
    const LineColumn place = {text->line, 0};
    const LongPhrase source =
        lesson_has_markup(&player->lesson) ? with_bold_signs(text_of(text->text.text)) : text->text;
    size_t doubled = 0;
    *out = text->form == FORM_CODE ? text->text : (LongPhrase){""};
    for (Text rest = text_of(source.text); text->form != FORM_CODE && rest.length > 0;) {
        const Text name = text_from(text_before(rest, text_find(rest, '}', 1)), 1);
        size_t used = MIN(text_find(rest, '{', 1), text_find(rest, '}', 1));
        Text part = text_before(rest, used);
        Phrase figure;
        if (text_starts_with(rest, TEXT("{{")) ||
            (doubled > 0 && text_starts_with(rest, TEXT("}}")))) {
            doubled = rest.data[0] == '{' ? doubled + 1 : doubled - 1;
            part = text_before(rest, 1);
            used = 2;
        } else if (rest.data[0] == '{' && name.length + 1 == rest.length) {
            if (can_be_figure(text_before(name, MIN(name.length, 3))))
                return FAIL(error, place, "a { is not closed");
        } else if (rest.data[0] == '{') {
            if (find_figure(player, page, name, text->line, &figure, error)) {
                part = text_of(figure.text);
                used = name.length + 2;
            } else if (can_be_figure(name)) {
                return false;
            }
        }
        if (!long_phrase_add(out, part))
            return FAIL(error, place, "this text is too long once its figures are filled in");
        rest = text_from(rest, used);
    }
    return true;
}

LongPhrase lesson_text_styled(const LessonPlayer *player, size_t page, const LessonText *text)
{
    LongPhrase filled;
    fill(player, page, text, &filled, IGNORED_ERROR);
    return filled;
}

LongPhrase lesson_text_fill(const LessonPlayer *player, size_t page, const LessonText *text)
{
    LongPhrase filled = lesson_text_styled(player, page, text);
    char *end = filled.text;
    for (const char *c = filled.text; *c; c++)
        if (*c != BOLD_SIGN)
            *end++ = *c;
    *end = '\0';
    return filled;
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

Stats lesson_text_last_counters(const LessonPlayer *player, const Session *side)
{
    const PageResult *result = &player->results[player->page];
    Stats picked;
    pick_counters(&lesson_player_page(player)->counters,
                  side == player->session ? &result->stats : &result->right_stats, &picked,
                  IGNORED_ERROR);
    return picked;
}

/* The first line that one side's view has and the other's has not, such as "weight 2". */
static Phrase own_setting(const View *view, const View *other)
{
    Buffer lines[2] = {0};
    Phrase setting = {""};
    if (view->class->write_lines && view->class == other->class) {
        view->class->write_lines(view, &lines[0]);
        view->class->write_lines(other, &lines[1]);
    }
    const Text others = buffer_text(&lines[1]);
    for (Scanner own = {.rest = buffer_text(&lines[0])};
         !setting.text[0] && scanner_next_nonempty(&own);)
        if (text_search(others, own.line) == others.length)
            setting = phrase_name(own.line);
    buffer_free(&lines[0]);
    buffer_free(&lines[1]);
    return setting;
}

static const char *choice_name(const Page *page, const View *view)
{
    const ViewChoices choices = view_choices_of(view);
    const Puzzle *puzzle = view->class->puzzle;
    if (view->shows_answer)
        return "the given answer";
    return puzzle_strategy(puzzle, page->compare)
               ? strategy_label(puzzle_strategy(puzzle, choices.strategy))
               : choices.rules;
}

LongPhrase lesson_text_side_name(const LessonPlayer *player, const Session *side)
{
    const Page *page = lesson_player_page(player);
    const bool is_right = side != player->session;
    const View *other = is_right ? player->session->view : player->comparison.second.view;
    if (page->side_names[is_right].line > 0)
        return lesson_text_fill(player, player->page, &page->side_names[is_right]);
    Phrase name = phrase("%s", choice_name(page, side->view));
    if (strcmp(name.text, choice_name(page, other)) == 0) {
        const Phrase setting = own_setting(side->view, other);
        if (setting.text[0])
            phrase_add(&name, ", %s", setting.text);
        else if (!own_setting(other, side->view).text[0])
            phrase_add(&name, is_right ? ", right" : ", left");
    }
    LongPhrase result = {""};
    long_phrase_add(&result, text_of(name.text));
    return result;
}

static void check_texts(LessonPlayer *player, size_t page, const LessonText *texts, size_t count)
{
    LongPhrase filled;
    Diagnostic error;
    for (size_t i = 0; i < count; i++)
        if (!fill(player, page, &texts[i], &filled, &error))
            lesson_add_error(&player->lesson, &error);
}

static bool counters_suit(const LessonPlayer *player, size_t index, Diagnostic *error)
{
    const Page *page = &player->lesson.pages[index];
    const PageResult *result = &player->results[index];
    Stats picked;
    return !page->has_picture || page->task.line > 0 || result->has_failed ||
           pick_counters(&page->counters, &result->stats, &picked, error);
}

/* A "count:" is reported once. One that was right on its own page is no fault of that page. */
static void check_counters(LessonPlayer *player, size_t index)
{
    const Page *pages = player->lesson.pages;
    const uint32_t line = pages[index].counters.line;
    Diagnostic error;
    if (counters_suit(player, index, &error))
        return;
    for (size_t before = 0; before < index; before++)
        if (pages[before].counters.line == line && !counters_suit(player, before, IGNORED_ERROR))
            return;
    const Phrase cause = error.message;
    if (line < pages[index].title.line)
        diagnostic_set(&error, (LineColumn){pages[index].title.line, 0},
                       "this page needs its own \"count:\" in place of line %u's, since %s", line,
                       cause.text);
    lesson_add_error(&player->lesson, &error);
}

void lesson_text_check(LessonPlayer *player, size_t page)
{
    const Page *own = &player->lesson.pages[page];
    check_texts(player, page, &own->title, 1);
    check_texts(player, page, &own->say, 1);
    check_texts(player, page, &own->question, 1);
    check_texts(player, page, own->side_names, COUNT_OF(own->side_names));
    check_texts(player, page, own->options, own->option_count);
    check_texts(player, page, own->text.items, own->text.count);
    check_texts(player, page, own->notes.items, own->notes.count);
    check_counters(player, page);
}
