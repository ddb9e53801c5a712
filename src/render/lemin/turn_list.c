/*
 * The list of turns in the Moves tab. A row has the moves that fit, and the number of the rest. The
 * current row has all of them, on further lines, or a page at a time if there are too many.
 */
#include "render/lemin/draw.h"
#include "render/widgets/controls.h"

#define LINE_HEIGHT 19.0
#define NUMBER_GAP 14.0 /* that the list leaves beside a row's number */

enum { MAX_MORE_LINES = 6, MIN_OTHER_ROWS = 2, ASIDE_GAP = 2 };

/* The moves of a turn that are in view together. */
typedef struct Page {
    Phrase lines[MAX_MORE_LINES + 1];
    size_t line_count;
    size_t first;
    size_t end;
    size_t total;
} Page;

typedef struct TurnList {
    const LeminMovesPanel *panel;
    uint32_t current;
    size_t columns;   /* characters in a line */
    size_t max_lines; /* of moves, in the current row */
    Page page;        /* of the current turn */
} TurnList;

/* Takes the moves from `*next` on that fit a line, and at least one. No character is wider than its
 * bytes. */
static Phrase take_line(const LeminMovesPanel *panel, uint32_t turn, size_t columns, size_t *next)
{
    Phrase line = lemin_shown_turn_text(panel->layer->shown, turn, *next, columns, panel->scratch);
    const Text all = text_of(line.text);
    size_t length = 0;
    Text word;
    for (Text rest = all; text_next_word(&rest, &word); ++*next) {
        const size_t end = (size_t)(word.data - all.data) + word.length;
        if (length > 0 && end > columns)
            break;
        length = end;
    }
    line.text[length] = '\0';
    return line;
}

static Page page_from(const TurnList *list, uint32_t turn, size_t first, size_t max_lines)
{
    const LeminMovesPanel *panel = list->panel;
    Page page = {.first = first,
                 .end = first,
                 .total = lemin_shown_turn_words(panel->layer->shown, turn, panel->scratch)};
    while (page.end < page.total && page.line_count < max_lines)
        page.lines[page.line_count++] = take_line(panel, turn, list->columns, &page.end);
    return page;
}

/* If the moves do not all fit, they are shown from the wrong one on, or from where the user is. */
static Page page_of(const TurnList *list, uint32_t turn)
{
    const LeminMovesPanel *panel = list->panel;
    const Page whole = page_from(list, turn, 0, list->max_lines);
    if (whole.end == whole.total)
        return whole;
    const size_t first = panel->paged_turn == turn
                             ? panel->first_move
                             : lemin_shown_words_before_mistake(panel->layer->shown, turn);
    return page_from(list, turn, first, list->max_lines - 1);
}

static bool is_whole(const Page *page)
{
    return page->end - page->first == page->total;
}

static double more_height(const Frame *frame, const Page *page)
{
    return (double)(MAX(page->line_count, 1) - 1) * LINE_HEIGHT +
           (is_whole(page) ? 0 : control_height(frame) + CONTROL_GAP);
}

static ListRow turn_row(void *context, uint64_t number)
{
    const TurnList *list = context;
    const LeminMovesPanel *panel = list->panel;
    const LeminShownMoves *shown = panel->layer->shown;
    const uint32_t turn = (uint32_t)number;
    const bool wrong = shown->transcript.mistake.turn == turn;
    if (turn == list->current)
        return (ListRow){list->page.lines[0], .wrong = wrong};
    const size_t total = lemin_shown_turn_words(shown, turn, panel->scratch);
    size_t fitting = 0;
    const Phrase whole =
        total < list->columns ? take_line(panel, turn, list->columns, &fitting) : (Phrase){""};
    if (fitting == total)
        return (ListRow){whole, .wrong = wrong};
    const size_t aside = strlen(phrase("+%zu", total).text) + ASIDE_GAP;
    const size_t first = lemin_shown_words_before_mistake(shown, turn);
    size_t end = first;
    const Phrase text = take_line(panel, turn, list->columns - MIN(aside, list->columns), &end);
    const size_t left_out = total - (end - first);
    return (ListRow){text, left_out > 0 ? phrase("+%zu", left_out) : (Phrase){""}, .wrong = wrong};
}

static void draw_more(void *context, Frame *frame, Rect lines)
{
    const TurnList *list = context;
    const Page page = list->page;
    lines.y -= (panel_row_height(frame) - LINE_HEIGHT) / 2;
    for (size_t i = 1; i < page.line_count; i++)
        draw_text(frame, rect_cut_top(&lines, LINE_HEIGHT), ALIGN_LEFT, STYLE_CODE,
                  frame->theme->text, page.lines[i].text);
    if (is_whole(&page))
        return;
    const bool is_last = page.end == page.total;
    const Phrase label = phrase("%s–%s of %s  ›", phrase_number(page.first + 1).text,
                                phrase_number(page.end).text, phrase_number(page.total).text);
    rect_cut_top(&lines, CONTROL_GAP / 2);
    button_draw(frame, rect_cut_top(&lines, control_height(frame)),
                (Button){is_last ? "First moves" : "Next moves",
                         {ACTION_PAGE_MOVES, is_last ? 0 : (int64_t)page.end},
                         .tip = "More of this turn's moves",
                         .sign = label.text});
}

void lemin_draw_turn_list(const LeminMovesPanel *panel, Frame *frame, uint32_t current, Rect *area,
                          double height)
{
    const uint32_t turns = panel->layer->shown->turns;
    const double number_width = text_width(frame, STYLE_CODE, phrase_number(MAX(turns, 10)).text);
    const double column = text_width(frame, STYLE_CODE, "0000000000") / 10;
    const double spare = height - MIN(turns, MIN_OTHER_ROWS + 1) * panel_row_height(frame);
    TurnList list = {
        panel, current, (size_t)fmax((area->w - number_width - NUMBER_GAP) / column, 1),
        .max_lines = 1 + (size_t)CLAMP(spare / LINE_HEIGHT, 1.0, (double)MAX_MORE_LINES)};
    /* The list keeps the height of its highest turn, so that what is under it stands still. */
    const bool all_fit = turns * panel_row_height(frame) <= height;
    double most = 0;
    for (uint32_t turn = 1; all_fit && turn <= turns; turn++) {
        const Page page = page_of(&list, turn);
        most = fmax(most, more_height(frame, &page));
    }
    Rect place =
        rect_cut_top(area, all_fit ? fmin(turns * panel_row_height(frame) + most, height) : height);
    if (current > 0 && current <= turns)
        list.page = page_of(&list, current);
    panel_list(frame, &place, place.h,
               &(RowList){turns, current, turn_row, &list,
                          .more_height = more_height(frame, &list.page), .draw_more = draw_more});
}
