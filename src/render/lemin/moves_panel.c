/* The panel of the Moves tab: the verdict, the moves and the paths. */
#include "render/lemin/draw.h"

#define CARD_ROW_HEIGHT 68.0
#define BAR_ROW_HEIGHT 20.0

enum { MAX_ROOMS_ON_CARD = 24, MAX_SCROLLED_ROUTES = 200, MIN_MOVE_ROWS = 5 };

/* An output that stops after its map cannot be told from a map, so our moves say whose they are. */
static void draw_legal(Frame *frame, Rect *area, const LeminShownMoves *shown)
{
    const Theme *theme = frame->theme;
    const char *whose = shown->plan ? ". These moves are ours: the input has none" : "";
    const char *optimal = shown->turns == shown->best.turns
                              ? "Legal and optimal: no solution is shorter"
                              : "Legal, and optimal if a link carries one ant a turn";
    if (lemin_shown_is_optimal(shown)) {
        panel_success(frame, area, phrase("%s%s", optimal, whose).text);
        return;
    }
    panel_banner(frame, area, theme->warning,
                 phrase("Legal: %s%s", lemin_shown_comparison(shown).text, whose).text);
    if (!lemin_shown_is_longer(shown))
        return;
    panel_paragraph(frame, area, STYLE_SMALL, theme->text, lemin_advice_causes(shown).text);
    panel_paragraph(frame, area, STYLE_SMALL, theme->warning, lemin_advice_sharing(shown).text);
    panel_paragraph(frame, area, STYLE_SMALL, theme->accent, lemin_advice_change(shown).text);
}

static void draw_verdict(Frame *frame, Rect *area, const LeminShownMoves *shown, uint64_t step)
{
    const Theme *theme = frame->theme;
    const LeminMistake *mistake = &shown->transcript.mistake;
    if (mistake->kind != LEMIN_MISTAKE_NONE) {
        const Phrase turn = phrase_number(mistake->turn);
        const Phrase message = mistake->kind == LEMIN_MISTAKE_STRANDED
                                   ? phrase("Not every ant arrives")
                                   : phrase("Illegal move in turn %s", turn.text);
        panel_mistake_with_key(frame, area, message.text, step == mistake->turn);
    } else if (!theme->hides_success) {
        draw_legal(frame, area, shown);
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

/* No path is called the shortest, since the map may have a shorter one that is not in use. */
static Phrase route_title(const LeminMapLayer *layer, uint32_t index)
{
    const LeminRoute *route = &layer->shown->routes[index];
    Phrase title = phrase_count(route->length, "step");
    if (!lemin_route_arrives(layer->shown, route))
        phrase_add(&title, ", unfinished");
    else if (!lemin_route_is_shortest(layer, index))
        phrase_add(&title, ", %u longer", route->length - layer->least_length);
    return title;
}

/* The rooms that fit a width, and the number of the rest. */
static Phrase route_rooms(const Frame *frame, const LeminShownMoves *shown, const LeminRoute *route,
                          double width)
{
    const size_t columns =
        (size_t)fmax(10 * width / text_width(frame, STYLE_CODE, "0000000000"), 0);
    const uint32_t last = route->length - (lemin_route_arrives(shown, route) ? 1 : 0);
    Phrase rooms = last == 0 ? phrase("straight to the end") : (Phrase){""};
    size_t used = 0;
    for (uint32_t i = 1; i <= last; i++) {
        const Phrase name = farm_name(shown->farm, route->rooms[i]);
        const size_t for_rest = i < last ? strlen(phrase(" +%u", last - i).text) : 0;
        used += strlen(name.text) + (i > 1 ? 3 : 0);
        if (i > 1 && (used + for_rest > columns || i > MAX_ROOMS_ON_CARD)) {
            phrase_add(&rooms, " +%u", last - i + 1);
            break;
        }
        phrase_add(&rooms, "%s%s", i > 1 ? " › " : "", name.text);
    }
    return rooms;
}

static double bar_row_height(const Frame *frame)
{
    return fmax(BAR_ROW_HEIGHT, least_target(frame));
}

static void draw_route_card(Frame *frame, Rect row, const LeminMapLayer *layer, uint32_t index,
                            bool lit)
{
    const Theme *theme = frame->theme;
    const LeminRoute *route = &layer->shown->routes[index];
    rect_cut_bottom(&row, 8);
    canvas_rounded(frame->canvas, row, CORNER_RADIUS + 1, lit ? theme->highlight : theme->card);
    Rect lines = rect_inset(row, 12, 8);
    Rect top = rect_cut_top(&lines, lines.h / 2 + 1);
    const Rect swatch = rect_cut_left(&top, 32);
    for (int dot = 0; dot < 3; dot++)
        canvas_disc(frame->canvas, (Point){swatch.x + 2 + dot * 8, rect_centre(swatch).y}, 2.2,
                    lemin_route_colour(layer, theme, index));
    const Phrase ants =
        phrase("%s ant%s", panel_short_number(route->ants).text, route->ants == 1 ? "" : "s");
    draw_text_and_cut(frame, &top, ALIGN_RIGHT, 6, STYLE_LABEL, theme->muted, ants.text);
    draw_text(frame, top, ALIGN_LEFT, STYLE_STRONG, theme->text, route_title(layer, index).text);
    draw_text(frame, lines, ALIGN_LEFT, STYLE_CODE, theme->muted,
              route_rooms(frame, layer->shown, route, lines.w).text);
}

static Phrase route_sum(const LeminRoute *route)
{
    return phrase("%s+%s", panel_short_number(route->length).text,
                  panel_short_number(route->ants).text);
}

/* A path's last ant arrives in turn steps + ants - 1, so in a good solution the bars end level. */
static void draw_route_bar(Frame *frame, Rect row, const LeminMapLayer *layer, uint32_t index,
                           double longest, double sum_width)
{
    const Theme *theme = frame->theme;
    const LeminRoute *route = &layer->shown->routes[index];
    const Phrase last_number = phrase("%u", MAX(layer->shown->route_count, 10));
    draw_text(frame, rect_cut_left(&row, text_width(frame, STYLE_CODE, last_number.text) + 2),
              ALIGN_RIGHT, STYLE_TAG, theme->muted, phrase("%u", index + 1).text);
    rect_cut_left(&row, 12);
    draw_text(frame, rect_cut_right(&row, sum_width + 12), ALIGN_RIGHT, STYLE_TAG, theme->muted,
              route_sum(route).text);
    const double unit = (row.w - 6) / longest;
    Rect bar = rect_inset(row, 0, row.h / 2 - 5);
    canvas_rounded(frame->canvas, rect_cut_left(&bar, 2 + route->length * unit), 2,
                   lemin_route_colour(layer, theme, index));
    rect_cut_left(&bar, 2);
    canvas_rounded(frame->canvas, rect_cut_left(&bar, 2 + route->ants * unit), 2, theme->line);
}

static void draw_routes(LeminMovesPanel *panel, Frame *frame, Rect area, bool as_cards,
                        LeminSelection picked)
{
    const LeminShownMoves *shown = panel->layer->shown;
    const uint32_t count = shown->route_count;
    const double row_height = as_cards ? CARD_ROW_HEIGHT : bar_row_height(frame);
    panel_heading(frame, &area,
                  phrase("%s PATH%s", phrase_number(count).text, count == 1 ? "" : "S").text,
                  as_cards ? "" : "steps + ants");
    /* If the whole panel scrolls, the list need not. */
    const uint32_t rows = MIN(count, panel_scrolls(frame) ? MAX_SCROLLED_ROUTES
                                                          : (uint32_t)(area.h / row_height + 0.01));
    panel->first_route = CLAMP(panel->first_route, 0, count - rows);
    const uint32_t first = (uint32_t)panel->first_route;
    area.h = rows * row_height;
    frame_hotspot(frame, (Hotspot){.rect = area, .wheel = {ACTION_SCROLL_ROUTES, 1}});
    panel_scrollbar(frame, area, first, rows, count);
    double longest = 1;
    double sum_width = 0;
    for (uint32_t i = first; i < first + rows; i++) {
        longest = MAX(longest, (double)shown->routes[i].length + shown->routes[i].ants);
        sum_width =
            fmax(sum_width, text_width(frame, STYLE_TAG, route_sum(&shown->routes[i]).text));
    }
    for (uint32_t i = first; i < first + rows; i++) {
        const Rect row = rect_cut_top(&area, row_height);
        const Phrase label = phrase("Path %u: %s", i + 1, route_title(panel->layer, i).text);
        const bool chosen = picked.kind == SELECTED_ROUTE && picked.number == i;
        const bool hovered = frame_hotspot(
            frame, (Hotspot){row, ROLE_LIST_ITEM, label, {ACTION_PICK_ROUTE, i}, .chosen = chosen});
        const bool lit = hovered || chosen;
        panel->hovered = hovered ? (LeminSelection){SELECTED_ROUTE, i} : panel->hovered;
        if (lit && !as_cards)
            panel_highlight_row(frame, row, frame->theme->highlight);
        if (as_cards)
            draw_route_card(frame, row, panel->layer, i, lit);
        else
            draw_route_bar(frame, row, panel->layer, i, longest, sum_width);
    }
}

void lemin_draw_moves_panel(LeminMovesPanel *panel, Frame *frame, const Run *run,
                            LeminSelection picked, Rect area)
{
    const LeminShownMoves *shown = panel->layer->shown;
    if (!panel->hide_verdict)
        draw_verdict(frame, &area, shown, run->position.step);
    draw_notes(frame, &area, &shown->transcript.notes);

    /* Paths get cards if that leaves a few moves in view, or else bars in half of the space. */
    const double space = area.h - 2 * PANEL_HEADING_HEIGHT;
    const double all_moves = (shown->turns + 1.0) * panel_row_height(frame);
    const double few_moves =
        MIN(all_moves, MAX(MIN_MOVE_ROWS * panel_row_height(frame), space * 0.4));
    const bool as_cards = shown->route_count * CARD_ROW_HEIGHT <= space - few_moves;
    const double routes = as_cards ? shown->route_count * CARD_ROW_HEIGHT
                                   : MIN(shown->route_count * bar_row_height(frame), space * 0.52);
    panel_heading_with_keys(frame, &area, "MOVES", "PgUp / PgDn");
    lemin_draw_turn_list(panel, frame, (uint32_t)run->position.step, &area,
                         fmax(space - routes, 0));
    panel->hovered = NO_SELECTION;
    draw_routes(panel, frame, area, as_cards, picked);
}
