/* The bar along the bottom of the player: buttons, speed, slider and step counter. */
#include "ui/screens/screen_layout.h"

#define COUNTER_STYLE ((TextStyle){FACE_MONO, 13})
#define INNER_COUNTER_WIDTH 170.0

enum { BUTTON_WIDTH = 38, SECTION_GAP = 16, SPEED_WIDTH = 44, SIGN_WIDTH = 20, PLAY_RADIUS = 18 };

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
    const Rect rect = row_take(row, BUTTON_WIDTH);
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
              player_speed_name(player));
    row_button(row, button_plus_or_minus("Faster", ACTION_SPEED, 1, SIGN_WIDTH));
}

static void draw_slider(Frame *frame, Rect rect, int kind, const Player *player,
                        TabFeatures features)
{
    const Theme *theme = frame->theme;
    const Playback playback = player_playback(player);
    const double per_step = rect.w / (double)MAX(player_extent(player), 1);
    const double steps = (double)playback.shown->position.step - 1 + playback.phase;
    const Rect track = rect_around(rect_centre(rect), rect.w, 5);
    const Point knob = {rect.x + MAX(steps, 0.0) * per_step, rect_centre(rect).y};
    const Phrase label = phrase("Place in the %s", kind == ACTION_SCRUB ? "run" : "search");
    const bool hovered = frame_hotspot(
        frame, (Hotspot){rect, ROLE_SLIDER, label, {kind, 0}, .wheel = {ACTION_STEP, 1}});
    canvas_rounded(frame->canvas, track, 2.5, theme->border);
    canvas_rounded(frame->canvas, (Rect){track.x, track.y, knob.x - track.x, track.h}, 2.5,
                   kind == ACTION_SCRUB ? theme->accent : theme->muted);
    if (!player_knows_end(player)) {
        const Point beyond[] = {{rect_right(track), knob.y}, {rect_right(track) + 22, knob.y}};
        canvas_dots(frame->canvas, beyond, COUNT_OF(beyond), (Dots){1.5, 6, 6, INFINITY},
                    theme->muted);
    }
    canvas_disc(frame->canvas, knob, (kind == ACTION_SCRUB ? 8 : 6) + hovered, theme->text);
    if (features.mistake > 0) {
        const Point mark = {rect.x + (double)features.mistake * per_step,
                            MAX(knob.y - 17, rect.y - 2)};
        const char *name = features.mistake_is_note ? "The first note" : "The first mistake";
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
            draw_slider(frame, inner_row, ACTION_SCRUB_INNER, &inner->player, (TabFeatures){0});
        } else {
            canvas_rounded(frame->canvas, rect_around(rect_centre(inner_row), inner_row.w, 5), 2.5,
                           frame->theme->card);
        }
    }
    draw_counter(frame, place, unit, player, frame->theme->text);
    draw_slider(frame, row, ACTION_SCRUB, player, view->class->features(view));
}

void transport_draw(Frame *frame, Rect *area, const Session *session)
{
    const Player *player = session_player(session);
    const InnerPlayer *inner = &session->inner;
    const Player *driven = inner_player_has_transport(inner) ? &inner->player : player;
    const Rect bar = screen_draw_bar(frame, area, BOTTOM_BAR_HEIGHT);
    ControlRow row = {frame, .rest = rect_inset(bar, SECTION_GAP, 14)};
    draw_arrow_button(&row, "To the beginning", (Action){ACTION_GO_TO_START, 0}, -1);
    draw_arrow_button(&row, "One step back", (Action){ACTION_STEP, -1}, -1);
    draw_play_button(frame, row_take(&row, BUTTON_WIDTH + 10), driven->playing || driven->seeking);
    draw_arrow_button(&row, "One step forward", (Action){ACTION_STEP, 1}, 1);
    draw_arrow_button(&row, "To the end", (Action){ACTION_GO_TO_END, 0}, 1);
    row_take(&row, SECTION_GAP);
    draw_speed(&row, driven);
    row_take(&row, MAX(screen_panel_width(bar.w) + SECTION_GAP - row.rest.x, 22.0));
    draw_progress(frame, row.rest, session->view, player, inner);
}
