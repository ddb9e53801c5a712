/* The bar along the bottom of the player: buttons, speed, slider and step counter. */
#include "ui/screens/screen_layout.h"

#define COUNTER_STYLE ((TextStyle){FACE_MONO, 13})
#define INNER_COUNTER_WIDTH 170.0

enum {
    BUTTON_WIDTH = 38,
    SECTION_GAP = 16,
    SPEED_WIDTH = 44,
    SIGN_WIDTH = 20,
    PLAY_RADIUS = 18,
    PLAY_WIDTH = 48
};

/* For the compact form, which has each counter over its slider. */
enum { LINE_HEIGHT = 44, SLIDER_LINE_HEIGHT = 40, KNOB_MARGIN = 12, NARROWEST_SLIDER = 136 };

static void draw_triangle(Canvas *canvas, Point centre, double direction, double size,
                          Colour colour)
{
    const Point corners[] = {
        point_offset(centre, direction * size * 0.8, 0),
        point_offset(centre, -direction * size * 0.7, -size),
        point_offset(centre, -direction * size * 0.7, size),
    };
    canvas_polygon(canvas, corners, COUNT_OF(corners), colour);
}

static void draw_arrow_button(ControlRow *row, const char *label, Action action, double direction)
{
    Frame *frame = row->frame;
    const Rect rect = row_take(row, fmax(BUTTON_WIDTH, least_target(frame)));
    const bool hovered = frame_button(frame, rect, label, action, label);
    const Colour colour = hovered ? frame->theme->text : frame->theme->muted;
    const Point centre = rect_centre(rect);
    draw_triangle(frame->canvas, centre, direction, 8, colour);
    if (action.kind != ACTION_STEP)
        canvas_fill(frame->canvas, rect_around(point_offset(centre, direction * 8, 0), 2, 16),
                    colour);
}

static void draw_play_button(Frame *frame, Rect rect, bool running)
{
    const Theme *theme = frame->theme;
    const Point centre = rect_centre(rect);
    const char *label = running ? "Pause" : "Play";
    const bool hovered = frame_button(frame, rect, label, (Action){ACTION_PLAY, 0}, label);
    canvas_disc(frame->canvas, centre, PLAY_RADIUS,
                colour_mix(theme->accent, theme->text, hovered ? 0.2 : 0));
    if (!running) {
        draw_triangle(frame->canvas, point_offset(centre, 2, 0), 1, 9, theme->on_colour);
        return;
    }
    canvas_rounded(frame->canvas, rect_around(point_offset(centre, -4, 0), 4, 16), 1,
                   theme->on_colour);
    canvas_rounded(frame->canvas, rect_around(point_offset(centre, 4, 0), 4, 16), 1,
                   theme->on_colour);
}

static void draw_speed(ControlRow *row, const Player *player)
{
    Frame *frame = row->frame;
    row_button(row, button_plus_or_minus("Slower", ACTION_SPEED, -1, SIGN_WIDTH));
    const Rect rect = row_take(row, SPEED_WIDTH);
    frame_hotspot(frame, (Hotspot){rect, .tip = "Steps a second", .wheel = {ACTION_SPEED, -1}});
    draw_text(frame, rect, ALIGN_CENTRE, STYLE_CONTROL, frame->theme->muted,
              player_speed_name(player->speed));
    row_button(row, button_plus_or_minus("Faster", ACTION_SPEED, 1, SIGN_WIDTH));
}

/* The menu has some of the levels, the fastest, and the current one. */
static void draw_speed_menu(Frame *frame, Rect rect, const Player *player)
{
    enum { OFFERED_LEVELS = 1 << 0 | 1 << 1 | 1 << 2 | 1 << 4 | 1 << 5 | 1 << 7 };
    Segments speeds = {ACTION_SPEED, .name = "Speed"};
    for (size_t level = 0; player_speed_name(level); level++) {
        const bool is_offered = (OFFERED_LEVELS >> level & 1) || !player_speed_name(level + 1);
        if (!is_offered && level != player->speed)
            continue;
        segments_add(&speeds, player_speed_name(level), 0, level == player->speed);
        speeds.values[speeds.count - 1] = (int64_t)level - (int64_t)player->speed;
    }
    const bool hovered = segments_offer_menu(frame, rect, &speeds);
    canvas_rounded(frame->canvas, rect_around(rect_centre(rect), rect.w, 26), 13,
                   hovered ? frame->theme->border : frame->theme->card);
    draw_text(frame, rect, ALIGN_CENTRE, STYLE_CONTROL, frame->theme->text,
              player_speed_name(player->speed));
}

/* The track lies `drop` under the middle of `rect`. A mistake's mark is then on it, and no button.
 */
static void draw_slider(Frame *frame, Rect rect, double drop, int kind, const Player *player,
                        TabFeatures features)
{
    const Theme *theme = frame->theme;
    const Playback playback = player_playback(player);
    const double per_step = rect.w / (double)MAX(player_extent(player), 1);
    const double steps = (double)playback.shown->position.step - 1 + playback.phase;
    const Rect track = rect_around(point_offset(rect_centre(rect), 0, drop), rect.w, 5);
    const Point knob = {rect.x + MAX(steps, 0.0) * per_step, rect_centre(track).y};
    const Phrase label = phrase("Place in the %s", kind == ACTION_SCRUB ? "run" : "search");
    const bool hovered = frame_hotspot(
        frame, (Hotspot){rect, ROLE_SLIDER, label, {kind, 0}, .wheel = {ACTION_STEP, 1}});
    canvas_rounded(frame->canvas, track, 2.5, theme->border);
    canvas_rounded(frame->canvas, (Rect){track.x, track.y, knob.x - track.x, track.h}, 2.5,
                   kind == ACTION_SCRUB ? theme->accent : theme->muted);
    if (!player_knows_end(player)) {
        const Point beyond[] = {{rect_right(track), knob.y},
                                {rect_right(track) + (drop > 0 ? KNOB_MARGIN : 22), knob.y}};
        canvas_dots(frame->canvas, beyond, COUNT_OF(beyond), (Dots){1.5, 6, 6, INFINITY},
                    theme->muted);
    }
    canvas_disc(frame->canvas, knob, (kind == ACTION_SCRUB ? 8 : 6) + hovered, theme->text);
    if (features.mistake > 0) {
        const Point mark = {rect.x + (double)features.mistake * per_step,
                            drop > 0 ? knob.y : MAX(knob.y - 17, rect.y - 2)};
        const char *name = features.mistake_is_note ? "The first note" : "The first mistake";
        if (drop == 0)
            frame_button(frame, rect_around(mark, 16, 14), name, (Action){ACTION_MISTAKE, 0}, name);
        canvas_disc(frame->canvas, mark, 4, features.mistake_is_note ? theme->warning : theme->bad);
    }
}

static Phrase counter(const char *unit, const Player *player, uint64_t step)
{
    Phrase text = phrase("%s %s", unit, phrase_number(step).text);
    if (player_knows_end(player))
        phrase_add(&text, " / %s", phrase_number(player_extent(player)).text);
    return text;
}

static void draw_counter(Frame *frame, Rect place, const char *unit, const Player *player,
                         Colour colour)
{
    const Phrase text = counter(unit, player, player_position(player).step);
    draw_text(frame, place, ALIGN_RIGHT,
              style_to_fit_width(frame, COUNTER_STYLE, place.w, text.text), colour, text.text);
}

/* Under the slider of a view with inner runs is a second one, for the run inside the step. */
static void draw_progress(Frame *frame, Rect row, const View *view, const Player *player,
                          const InnerPlayer *inner)
{
    /* Room is kept for the widest that the counter can get, so that the slider holds still. */
    const char *unit = view_tab(view)->unit;
    const double widest =
        text_width(frame, COUNTER_STYLE, counter(unit, player, player_extent(player)).text);
    const bool has_two_sliders = view->class->start_inner != NULL;
    const double room = has_two_sliders ? MAX(widest, INNER_COUNTER_WIDTH) : widest;
    if (has_two_sliders)
        row = rect_inset(row, 0, -6);
    Rect place = rect_cut_right(&row, MIN(room + 4, row.w * 0.6));
    rect_cut_right(&row, 36);
    if (has_two_sliders) {
        const Rect inner_row = rect_cut_bottom(&row, row.h / 2);
        const Rect inner_place = rect_cut_bottom(&place, place.h / 2);
        if (inner_player_has_steps(inner)) {
            draw_counter(frame, inner_place, "step", &inner->player, frame->theme->muted);
            draw_slider(frame, inner_row, 0, ACTION_SCRUB_INNER, &inner->player, (TabFeatures){0});
        } else {
            canvas_rounded(frame->canvas, rect_around(rect_centre(inner_row), inner_row.w, 5), 2.5,
                           frame->theme->card);
        }
    }
    draw_counter(frame, place, unit, player, frame->theme->text);
    draw_slider(frame, row, 0, ACTION_SCRUB, player, view->class->features(view));
}

/* A counter that does not fit loses the end, and then its unit. */
static void draw_labelled_slider(Frame *frame, Rect cell, int kind, const char *unit,
                                 const Player *player, TabFeatures features)
{
    const Rect rect = rect_inset(cell, KNOB_MARGIN, 0);
    const Rect place = {rect.x, rect_centre(rect).y - 18, rect.w + KNOB_MARGIN / 2.0, 16};
    const uint64_t step = player_position(player).step;
    const Phrase widest = counter(unit, player, player_extent(player));
    Phrase text = counter(unit, player, step);
    if (text_counter_width(frame, STYLE_SMALL, widest.text) > place.w)
        text = phrase("%s %s", unit, phrase_number(step).text);
    if (text_counter_width(frame, STYLE_SMALL, text.text) > place.w)
        text = phrase_number(step);
    draw_text(frame, place, ALIGN_LEFT, STYLE_SMALL, frame->theme->muted, text.text);
    draw_slider(frame, rect, 8, kind, player, features);
}

/* The slider of an inner run lies beside the other. */
static void draw_labelled_sliders(Frame *frame, Rect row, const Session *session)
{
    const View *view = session->view;
    const Rect inner = rect_cut_right(&row, view->class->start_inner ? row.w / 2 : 0);
    draw_labelled_slider(frame, row, ACTION_SCRUB, view_tab(view)->unit, session_player(session),
                         view->class->features(view));
    if (inner_player_has_steps(&session->inner))
        draw_labelled_slider(frame, inner, ACTION_SCRUB_INNER, "step", &session->inner.player,
                             (TabFeatures){0});
    else if (view->class->start_inner)
        canvas_rounded(
            frame->canvas,
            rect_around(point_offset(rect_centre(inner), 0, 8), inner.w - 2 * KNOB_MARGIN, 5), 2.5,
            frame->theme->card);
}

static void draw_buttons(ControlRow *row, const Player *driven, bool with_beginning)
{
    if (with_beginning)
        draw_arrow_button(row, "To the beginning", (Action){ACTION_GO_TO_START, 0}, -1);
    draw_arrow_button(row, "One step back", (Action){ACTION_STEP, -1}, -1);
    draw_play_button(row->frame, row_take(row, PLAY_WIDTH), driven->playing || driven->seeking);
    draw_arrow_button(row, "One step forward", (Action){ACTION_STEP, 1}, 1);
    draw_arrow_button(row, "To the end", (Action){ACTION_GO_TO_END, 0}, 1);
}

/* One line if the sliders have room on it, even if the slider alone must lead to the beginning. */
static void draw_compact(Frame *frame, Rect *area, const Session *session, const Player *driven)
{
    const double button = fmax(BUTTON_WIDTH, least_target(frame));
    const double all_buttons = 4 * button + PLAY_WIDTH + SPEED_WIDTH;
    const double sliders = (session->view->class->start_inner ? 2 : 1) * NARROWEST_SLIDER;
    const double spare = area->w - CONTROL_GAP - all_buttons - sliders;
    const bool is_one_line = spare + button >= 0;
    const double height =
        is_one_line ? LINE_HEIGHT + CONTROL_GAP : LINE_HEIGHT + SLIDER_LINE_HEIGHT + 4;
    Rect bar = screen_draw_bar(frame, area, screen_is_small(frame) ? height : BOTTOM_BAR_HEIGHT);
    rect_cut_right(&bar, CONTROL_GAP);
    ControlRow row = {frame, bar, .height = LINE_HEIGHT};
    if (!is_one_line) {
        rect_cut_left(&row.rest, CONTROL_GAP);
        draw_labelled_sliders(
            frame, rect_inset_top(rect_cut_top(&row.rest, SLIDER_LINE_HEIGHT + 2), 2), session);
        rect_cut_left(&row.rest, fmax((row.rest.w - all_buttons - SPEED_WIDTH) / 2, 0));
    }
    draw_buttons(&row, driven, !is_one_line || spare >= 0);
    row.from = FROM_RIGHT;
    const Rect speed = row_take(&row, SPEED_WIDTH);
    if (is_one_line)
        draw_labelled_sliders(frame, row_take(&row, row.rest.w), session);
    draw_speed_menu(frame, speed, driven);
}

void transport_draw(Frame *frame, Rect *area, const Session *session)
{
    const Player *player = session_player(session);
    const InnerPlayer *inner = &session->inner;
    const Player *driven = inner_player_has_transport(inner) ? &inner->player : player;
    if (frame->touch || screen_is_small(frame)) {
        draw_compact(frame, area, session, driven);
        return;
    }
    const Rect bar = screen_draw_bar(frame, area, BOTTOM_BAR_HEIGHT);
    ControlRow row = {frame, .rest = rect_inset(bar, SECTION_GAP, 14)};
    draw_buttons(&row, driven, true);
    row_take(&row, SECTION_GAP);
    draw_speed(&row, driven);
    row_take(&row, MAX(screen_panel_width(bar.w) + SECTION_GAP - row.rest.x, 22.0));
    draw_progress(frame, row.rest, session->view, player, inner);
}
