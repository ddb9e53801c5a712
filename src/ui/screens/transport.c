/* The bar along the bottom of the player: buttons, speed, slider and step counter. */
#include "ui/screens/screen_layout.h"

#define COUNTER_STYLE ((TextStyle){FACE_MONO, 13})
#define INNER_COUNTER_WIDTH 170.0

enum { BUTTON_WIDTH = 38, MARGIN = 16, SPEED_WIDTH = 44, SIGN_WIDTH = 20, PLAY_RADIUS = 18 };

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

static void draw_arrow_button(Frame *frame, Rect *row, Action action, double direction,
                              const char *tip)
{
    const Rect rect = rect_cut_left(row, BUTTON_WIDTH);
    const bool hovered = frame_hotspot(frame, (Hotspot){rect, action, NO_ACTION, tip});
    const Colour colour = hovered ? frame->theme->text : frame->theme->muted;
    const Point centre = rect_centre(rect);
    draw_triangle(frame->canvas, centre, direction, 8, colour);
    if (action.kind != ACTION_STEP)
        canvas_fill(frame->canvas, rect_around(point_offset(centre, direction * 8, 0), 2, 16),
                    colour);
}

static void draw_play_button(Frame *frame, Rect *row, bool running)
{
    const Theme *theme = frame->theme;
    const Rect rect = rect_cut_left(row, BUTTON_WIDTH + 10);
    const Point centre = rect_centre(rect);
    const bool hovered = frame_hotspot(
        frame, (Hotspot){rect, {ACTION_PLAY, 0}, NO_ACTION, running ? "Pause" : "Play"});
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

static void draw_speed(Frame *frame, Rect *row, const Player *player)
{
    const Action wheel = {ACTION_SPEED, -1};
    button_draw(frame,
                (Hotspot){rect_cut_left(row, SIGN_WIDTH), {ACTION_SPEED, -1}, wheel, "Slower"}, "−",
                true);
    const Rect rect = rect_cut_left(row, SPEED_WIDTH);
    frame_hotspot(frame, (Hotspot){rect, NO_ACTION, wheel, "Steps a second"});
    draw_text(frame, rect, ALIGN_CENTRE, STYLE_CONTROL, frame->theme->muted,
              player_speed_name(player));
    button_draw(frame,
                (Hotspot){rect_cut_left(row, SIGN_WIDTH), {ACTION_SPEED, 1}, wheel, "Faster"}, "+",
                true);
}

static void draw_slider(Frame *frame, Rect rect, int kind, const Player *player, uint64_t mistake)
{
    const Theme *theme = frame->theme;
    const Playback playback = player_playback(player);
    const double per_step = rect.w / (double)MAX(player_extent(player), 1);
    const double steps = (double)playback.shown->position.step - 1 + playback.phase;
    const Rect track = rect_around(rect_centre(rect), rect.w, 5);
    const Point knob = {rect.x + MAX(steps, 0.0) * per_step, rect_centre(rect).y};
    const bool hovered = frame_hotspot(frame, (Hotspot){rect, {kind, 0}, {ACTION_STEP, 1}, NULL});
    canvas_rounded(frame->canvas, track, 2.5, theme->border);
    canvas_rounded(frame->canvas, (Rect){track.x, track.y, knob.x - track.x, track.h}, 2.5,
                   kind == ACTION_SCRUB ? theme->accent : theme->muted);
    if (!player_knows_end(player)) {
        const Point beyond[] = {{rect_right(track), knob.y}, {rect_right(track) + 22, knob.y}};
        canvas_dots(frame->canvas, beyond, COUNT_OF(beyond), (Dots){1.5, 6, 6, INFINITY},
                    theme->muted);
    }
    canvas_disc(frame->canvas, knob, (kind == ACTION_SCRUB ? 8 : 6) + hovered, theme->text);
    if (mistake > 0) {
        const Point mark = {rect.x + (double)mistake * per_step, MAX(knob.y - 17, rect.y - 2)};
        frame_hotspot(frame, (Hotspot){rect_around(mark, 16, 14),
                                       {ACTION_MISTAKE, 0},
                                       NO_ACTION,
                                       "The first mistake"});
        canvas_disc(frame->canvas, mark, 4, theme->bad);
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
            draw_slider(frame, inner_row, ACTION_SCRUB_INNER, &inner->player, 0);
        } else {
            canvas_rounded(frame->canvas, rect_around(rect_centre(inner_row), inner_row.w, 5), 2.5,
                           frame->theme->card);
        }
    }
    draw_counter(frame, place, unit, player, frame->theme->text);
    draw_slider(frame, row, ACTION_SCRUB, player, view->class->features(view).mistake);
}

void transport_draw(Frame *frame, Rect bar, const Session *session)
{
    const Player *player = session_player(session);
    const InnerPlayer *inner = &session->inner;
    const Player *driven = inner_player_has_transport(inner) ? &inner->player : player;
    canvas_fill(frame->canvas, bar, frame->theme->panel);
    canvas_fill(frame->canvas, (Rect){bar.x, bar.y, bar.w, 1}, frame->theme->border);
    Rect row = rect_inset(bar, MARGIN, 14);
    draw_arrow_button(frame, &row, (Action){ACTION_GO_TO_START, 0}, -1, "To the beginning");
    draw_arrow_button(frame, &row, (Action){ACTION_STEP, -1}, -1, "One step back");
    draw_play_button(frame, &row, driven->playing || driven->seeking);
    draw_arrow_button(frame, &row, (Action){ACTION_STEP, 1}, 1, "One step forward");
    draw_arrow_button(frame, &row, (Action){ACTION_GO_TO_END, 0}, 1, "To the end");
    rect_cut_left(&row, MARGIN);
    draw_speed(frame, &row, driven);
    rect_cut_left(&row, MAX(screen_panel_width(bar.w) + MARGIN - row.x, 22.0));
    draw_progress(frame, row, session->view, player, inner);
}
