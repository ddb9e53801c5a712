#include "render/lemin/moves_panel.h"

#include "render/widgets/panel.h"

#define CARD_ROW_HEIGHT 68.0
#define BAR_ROW_HEIGHT 20.0

enum { MAX_ROOMS_ON_CARD = 24, MIN_MOVE_ROWS = 5 };

static void draw_verdict(Frame *frame, Rect *area, const Script *script)
{
    const Theme *theme = frame->theme;
    const Transcript *transcript = &script->transcript;
    const Mistake *mistake = &transcript->mistake;
    const Phrase comparison = lemin_optimum_compare(&script->optimum, script->turns);
    if (mistake->kind != MISTAKE_NONE) {
        const Phrase turn = phrase_number(mistake->turn);
        const Phrase message = mistake->kind == MISTAKE_STRANDED
                                   ? phrase("Not every ant arrives")
                                   : phrase("Illegal move in turn %s", turn.text);
        const Rect rect =
            panel_banner(frame, area, theme->bad, phrase("%s  (E jumps there)", message.text).text);
        frame_hotspot(frame, (Hotspot){rect, {ACTION_MISTAKE, 0}, NO_ACTION, "Go to the mistake"});
        panel_banner(frame, area, theme->warning, comparison.text);
    } else if (lemin_optimum_is_reached(&script->optimum, script->turns,
                                        transcript->shares_a_link)) {
        panel_banner(frame, area, theme->good,
                     script->turns == script->optimum.turns
                         ? "Legal and optimal: no solution is shorter"
                         : "Legal, and optimal if a link carries one ant a turn");
    } else {
        panel_banner(frame, area, theme->warning, phrase("Legal: %s", comparison.text).text);
    }
}

static void draw_notes(Frame *frame, Rect *area, const Notes *notes)
{
    if (notes->count == 0)
        return;
    Phrase message = phrase("Line %s: %s", phrase_number(notes->kept[0].place.line).text,
                            notes->kept[0].message.text);
    if (notes->count > 1)
        phrase_add(&message, " (and %s more)", phrase_number(notes->count - 1).text);
    panel_banner(frame, area, frame->theme->muted, message.text);
}

/* The line with the mistake is shown from the bad move on. */
static ListRow turn_row(void *context, uint64_t number)
{
    const Facts *facts = context;
    const Script *script = facts->backdrop->script;
    const Mistake *mistake = &script->transcript.mistake;
    ListRow row = {
        .text = script_turn_text(script, (uint32_t)number, facts->scratch),
        .wrong = mistake->kind != MISTAKE_NONE && mistake->turn == number,
    };
    if (row.wrong && mistake->word.length > 0) {
        const Text line = script->transcript.turns[number - 1].text;
        const size_t skipped = (size_t)(mistake->word.data - line.data);
        if (skipped > 0)
            row.text = phrase("… %s", phrase_escaped(text_from(line, skipped)).text);
    }
    return row;
}

static Phrase route_title(const Backdrop *backdrop, uint32_t index)
{
    const Route *route = &backdrop->script->routes[index];
    Phrase title = phrase_count(route->length, "step");
    if (index == backdrop->shortest)
        phrase_add(&title, ", shortest");
    else if (!script_route_arrives(backdrop->script, route))
        phrase_add(&title, ", unfinished");
    return title;
}

static Phrase route_rooms(const Script *script, const Route *route)
{
    const uint32_t last = route->length - (script_route_arrives(script, route) ? 1 : 0);
    Phrase rooms = last == 0 ? phrase("straight to the end") : (Phrase){""};
    for (uint32_t i = 1; i <= MIN(last, MAX_ROOMS_ON_CARD); i++)
        phrase_add(&rooms, "%s%s", i > 1 ? " › " : "",
                   farm_name(script->farm, route->rooms[i]).text);
    return rooms;
}

static void draw_route_card(Frame *frame, Rect row, const Backdrop *backdrop, uint32_t index,
                            bool lit)
{
    const Theme *theme = frame->theme;
    const Route *route = &backdrop->script->routes[index];
    rect_cut_bottom(&row, 8);
    canvas_rounded(frame->canvas, row, CORNER_RADIUS + 1, lit ? theme->highlight : theme->card);
    Rect lines = rect_inset(row, 12, 8);
    Rect top = rect_cut_top(&lines, lines.h / 2 + 1);
    const Rect swatch = rect_cut_left(&top, 32);
    for (int dot = 0; dot < 3; dot++)
        canvas_disc(frame->canvas, (Point){swatch.x + 2 + dot * 8, rect_centre(swatch).y}, 2.2,
                    backdrop_route_colour(backdrop, theme, index));
    rect_cut_right(&top, draw_text_line(frame, top, ALIGN_RIGHT, STYLE_LABEL, theme->muted,
                                        phrase("%s ant%s", panel_short_number(route->ants).text,
                                               route->ants == 1 ? "" : "s")
                                            .text) +
                             6);
    draw_text_line(frame, top, ALIGN_LEFT, STYLE_STRONG, theme->text,
                   route_title(backdrop, index).text);
    draw_text_line(frame, lines, ALIGN_LEFT, STYLE_CODE, theme->muted,
                   route_rooms(backdrop->script, route).text);
}

static Phrase route_sum(const Route *route)
{
    return phrase("%s+%s", panel_short_number(route->length).text,
                  panel_short_number(route->ants).text);
}

/* A path's last ant arrives in turn steps + ants - 1, so in a good solution the bars end level. */
static void draw_route_bar(Frame *frame, Rect row, const Backdrop *backdrop, uint32_t index,
                           double longest, double sum_width)
{
    const Theme *theme = frame->theme;
    const Route *route = &backdrop->script->routes[index];
    const Phrase last_number = phrase("%u", MAX(backdrop->script->route_count, 10));
    draw_text_line(frame, rect_cut_left(&row, text_width(frame, STYLE_CODE, last_number.text) + 2),
                   ALIGN_RIGHT, STYLE_TAG, theme->muted, phrase("%u", index + 1).text);
    rect_cut_left(&row, 12);
    draw_text_line(frame, rect_cut_right(&row, sum_width + 12), ALIGN_RIGHT, STYLE_TAG,
                   theme->muted, route_sum(route).text);
    const double unit = (row.w - 6) / longest;
    Rect bar = rect_inset(row, 0, 5);
    canvas_rounded(frame->canvas, rect_cut_left(&bar, 2 + route->length * unit), 2,
                   backdrop_route_colour(backdrop, theme, index));
    rect_cut_left(&bar, 2);
    canvas_rounded(frame->canvas, rect_cut_left(&bar, 2 + route->ants * unit), 2, theme->line);
}

static void draw_routes(Facts *facts, Frame *frame, Rect area, bool as_cards, Subject picked)
{
    const Script *script = facts->backdrop->script;
    const uint32_t count = script->route_count;
    const double row_height = as_cards ? CARD_ROW_HEIGHT : BAR_ROW_HEIGHT;
    panel_heading(frame, &area,
                  phrase("%s PATH%s", phrase_number(count).text, count == 1 ? "" : "S").text,
                  as_cards ? "" : "steps + ants");
    const uint32_t shown = MIN(count, (uint32_t)(area.h / row_height + 0.01));
    facts->first_route = CLAMP(facts->first_route, 0, count - shown);
    const uint32_t first = (uint32_t)facts->first_route;
    area.h = shown * row_height;
    frame_hotspot(frame, (Hotspot){.rect = area, .wheel = {ACTION_SCROLL_ROUTES, 1}});
    panel_scrollbar(frame, area, first, shown, count);
    double longest = 1;
    double sum_width = 0;
    for (uint32_t i = first; i < first + shown; i++) {
        longest = MAX(longest, (double)script->routes[i].length + script->routes[i].ants);
        sum_width =
            fmax(sum_width, text_width(frame, STYLE_TAG, route_sum(&script->routes[i]).text));
    }
    for (uint32_t i = first; i < first + shown; i++) {
        const Rect row = rect_cut_top(&area, row_height);
        const bool hovered =
            frame_hotspot(frame, (Hotspot){.rect = row, .click = {ACTION_PICK_ROUTE, i}});
        const bool lit = hovered || (picked.kind == SUBJECT_ROUTE && picked.number == i);
        facts->hovered = hovered ? (Subject){SUBJECT_ROUTE, i} : facts->hovered;
        if (lit && !as_cards)
            panel_light_row(frame, row, frame->theme->highlight);
        if (as_cards)
            draw_route_card(frame, row, facts->backdrop, i, lit);
        else
            draw_route_bar(frame, row, facts->backdrop, i, longest, sum_width);
    }
}

void facts_draw(Facts *facts, Frame *frame, const Run *run, Subject picked, Rect area)
{
    const Script *script = facts->backdrop->script;
    if (!facts->overruled)
        draw_verdict(frame, &area, script);
    draw_notes(frame, &area, &script->transcript.notes);

    /* The paths get cards if that leaves a few moves in view, and else bars in half of the space.
     */
    const double space = area.h - 2 * PANEL_HEADING_HEIGHT;
    const double all_moves = script->turns * PANEL_ROW_HEIGHT;
    const double few_moves = MIN(all_moves, MAX(MIN_MOVE_ROWS * PANEL_ROW_HEIGHT, space * 0.4));
    const bool as_cards = script->route_count * CARD_ROW_HEIGHT <= space - few_moves;
    const double routes = as_cards ? script->route_count * CARD_ROW_HEIGHT
                                   : MIN(script->route_count * BAR_ROW_HEIGHT, space * 0.52);
    panel_heading(frame, &area, "MOVES", "PgUp / PgDn");
    panel_list(frame, &area, space - routes,
               &(RowList){script->turns, run->position.step, turn_row, .context = facts});
    facts->hovered = NO_SUBJECT;
    draw_routes(facts, frame, area, as_cards, picked);
}
