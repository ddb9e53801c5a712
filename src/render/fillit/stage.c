/* What the Search and Log tabs share: the speed, the square's place, and details on hover. */
#include "render/fillit/draw.h"

#include "render/widgets/callout.h"

/* In steps a second. */
#define MAX_ANIMATED_SPEED 300.0
#define MAX_SPEED 1e8

FillitDrawState fillit_draw_state(const Playback *playback, const FillitRun *run)
{
    const double speed = playback->seeking ? MAX_SPEED : MIN(playback->speed, MAX_SPEED);
    FillitDrawState state = {
        .run = run,
        .phase = playback->phase,
        .speed = speed,
        .too_fast = speed > MAX_ANIMATED_SPEED,
    };
    state.current = fillit_animates_piece(&state) ? run->event.piece : NONE;
    return state;
}

FillitGrid fillit_fit_grid(Camera *camera, const Frame *frame, const FillitDrawState *state,
                           Rect area, uint32_t room_for)
{
    const FillitRun *run = state->run;
    /* The side of the square as it is drawn: a fraction while the square grows. */
    const bool grows = run->event.kind == FILLIT_GREW && !state->shows_ruled_out;
    const double side = grows ? run->side - 1 + state->phase : fillit_drawn_side(state);
    const double max_side = MAX(side, room_for);
    const double size = MIN(MIN(area.w, area.h), max_side * FILLIT_MAX_CELL_SIZE);
    camera->fit = rect_around(rect_centre(area), size, size);
    camera_limit_zoom(camera, MAX(max_side / 3, 1.5));
    const Rect picture = camera_picture(camera);
    return fillit_grid_around(frame, rect_centre(picture), picture.w / max_side, side);
}

uint32_t fillit_find_hovered(const Frame *frame, const FillitDrawState *state,
                             const FillitTray *tray, FillitGrid grid, Rect *place)
{
    const bool on_board =
        !state->too_fast && rect_contains(canvas_clip_rect(frame->canvas), frame->pointer);
    for (uint32_t piece = 0; piece < state->run->problem->piece_count; piece++) {
        *place = tray->cards[piece];
        if (rect_contains(*place, frame->pointer))
            return piece;
        const uint32_t shape = state->run->problem->shapes[piece];
        const uint32_t spot = state->run->spots[piece];
        for (size_t i = 0; on_board && spot != FILLIT_IN_TRAY && i < FILLIT_SHAPE_CELLS; i++) {
            *place = fillit_piece_box(grid, shape, spot);
            if (rect_contains(fillit_cell_rect(grid, spot + fillit_shapes[shape].cells[i]),
                              frame->pointer))
                return piece;
        }
    }
    return NONE;
}

void fillit_draw_details(Frame *frame, const FillitRun *run, uint32_t piece, Phrase position,
                         Rect place, Rect area)
{
    Card card = {.title = phrase("Piece %c", fillit_letter(piece))};
    if (run->spots[piece] == FILLIT_IN_TRAY)
        card_add(&card, "in the tray");
    else
        card_add(&card, "at %s", position.text);
    card_add(&card, "put down %s", phrase_count(run->moves[piece], "time").text);
    card_draw(frame, &card, place, rect_inset(area, 8, 8));
}
