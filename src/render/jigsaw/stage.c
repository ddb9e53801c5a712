#include "render/jigsaw/stage.h"

#include "render/jigsaw/chart.h"
#include "render/jigsaw/overlay.h"

#define LARGEST_FITTED_PITCH 170.0
#define LARGEST_PITCH 340.0 /* at which a tab of 32 bits fits its knob */
#define READING_PITCH 44.0
#define CLOSE_UP_PITCH 26.0
#define CLOSE_UP_SIDE 208.0
#define MARGIN 44.0
#define READABLE_SPEED 16.0 /* in steps a second */

void stage_open(Stage *stage, const Jigsaw *jigsaw)
{
    int32_t low = 0;
    int32_t high = 0;
    for (uint32_t piece = 0; piece < jigsaw->count; piece++) {
        for (size_t side = 0; side < JIGSAW_SIDES; side++) {
            low = MIN(low, jigsaw->pieces[piece].tabs[side]);
            high = MAX(high, jigsaw->pieces[piece].tabs[side]);
        }
    }
    const size_t digits = MAX(strlen(phrase("%d", low).text), strlen(phrase("%d", high).text));
    *stage = (Stage){.widest_tab = phrase("%0*d", (int)digits, 0), .sought = NONE};
}

void stage_close(Stage *stage)
{
    knob_free(&stage->knob);
    knob_free(&stage->close_up_knob);
}

static Tray tray_of(const Stage *stage, const Camera *camera, const PlaybackState *scene)
{
    return tray_make(jigsaw_scene(scene->shown), scene->phase, camera_picture(camera),
                     stage->window);
}

uint32_t stage_cell_at(const Stage *stage, const Camera *camera, const PlaybackState *scene,
                       Point point)
{
    const Tray tray = tray_of(stage, camera, scene);
    return tray_cell_at(&tray, point);
}

/* Leaves room for the border's tabs. Knobbed pieces get a pitch of whole pixels, to be all alike.
 */
static Rect fitted(const Jigsaw *jigsaw, Rect window, double scale)
{
    const Rect room = rect_inset(window, MARGIN, 22);
    double pitch = MIN(MIN(room.w / jigsaw->columns, room.h / jigsaw->rows), LARGEST_FITTED_PITCH);
    if (pitch * scale >= PIECES_MIN_KNOBBED)
        pitch = floor(pitch * scale) / scale;
    return rect_around(rect_centre(room), pitch * jigsaw->columns, pitch * jigsaw->rows);
}

static void aim_camera(Stage *stage, Camera *camera, const PlaybackState *scene)
{
    const Tray tray = tray_of(stage, camera, scene);
    const double fitted_pitch = tray.pitch / camera->zoom;
    const uint32_t sought = stage->sought;
    stage->sought = NONE;
    camera->max_zoom = LARGEST_PITCH / fitted_pitch;
    if (sought == NONE && !camera->tracking)
        return;
    const Point place = sought != NONE ? rect_centre(tray_cell_rect(&tray, sought))
                                       : marks_cursor_place(&tray, stage->thread);
    if (sought != NONE && tray.pitch < READING_PITCH / 2)
        camera->zoom = READING_PITCH / fitted_pitch;
    if (camera->zoom > 1)
        camera->centre = screen_to_picture(tray.picture, place);
}

static void draw_tray(const Stage *stage, Frame *frame, const Tray *tray, Knob *knob,
                      bool with_text)
{
    const PixelRect whole = canvas_clip(frame->canvas, tray->window);
    pieces_draw(frame, tray, knob);
    if (with_text)
        pieces_draw_text(frame, tray, stage->widest_tab.text);
    marks_draw_threads(frame, tray);
    frame->canvas->clip = whole;
}

/* In a corner, if the tray leaves one free. It shows the cell under the pointer, or else a thread.
 */
static void draw_close_up(Stage *stage, Frame *frame, const Tray *whole, uint32_t pointed)
{
    const Rect window = whole->window;
    const double beside = rect_right(window) - rect_right(whole->picture) - 40;
    const double below = rect_bottom(window) - rect_bottom(whole->picture) - 56;
    const double side = floor(MIN(MAX(beside, below), CLOSE_UP_SIDE));
    if (side < 4 * CLOSE_UP_PITCH)
        return;
    const Rect inset = {rect_right(window) - 20 - side, rect_bottom(window) - 22 - side, side,
                        side};
    const Point subject = pointed != NONE ? rect_centre(tray_cell_rect(whole, pointed))
                                          : marks_cursor_place(whole, stage->thread);
    const Point spot = screen_to_picture(whole->picture, subject);
    const double w = CLOSE_UP_PITCH * whole->jigsaw->columns;
    const double h = CLOSE_UP_PITCH * whole->jigsaw->rows;
    const Rect picture = {rect_centre(inset).x - spot.x * w, rect_centre(inset).y - spot.y * h, w,
                          h};
    const Tray tray = tray_make(whole->scene, whole->phase, picture, inset);
    draw_tray(stage, frame, &tray, &stage->close_up_knob, true);
    canvas_outline(frame->canvas, rect_inset(inset, -2, -2), 3, 2, frame->theme->line);
    const Phrase title = pointed != NONE
                             ? phrase("AT CELL %s", jigsaw_cell_name(tray.jigsaw, pointed).text)
                             : phrase("AT THREAD %u", stage->thread);
    draw_text_line(frame, (Rect){inset.x, inset.y - 26, side, 22}, ALIGN_LEFT, STYLE_HEADING,
                   frame->theme->muted, title.text);
}

void stage_draw(Stage *stage, Frame *frame, Camera *camera, const PlaybackState *scene,
                uint32_t first_lane, Rect area)
{
    const JigsawScene *shown = jigsaw_scene(scene->shown);
    canvas_fill(frame->canvas, area, frame->theme->background);
    rect_cut_top(&area, STAGE_CONTROLS_HEIGHT - 6);
    const Rect chart = rect_cut_bottom(&area, chart_height(shown, area.h * 0.26));
    stage->window = area;
    camera->fit = fitted(shown->script->jigsaw, area, frame->canvas->scale);
    aim_camera(stage, camera, scene);

    const Tray tray = tray_of(stage, camera, scene);
    const uint32_t pointed = tray_cell_at(&tray, frame->pointer);
    draw_tray(stage, frame, &tray, &stage->knob, !scene->alone);
    const bool slow = scene->speed <= READABLE_SPEED;
    if (tray.pitch < PIECES_MIN_KNOBBED && (slow || pointed != NONE))
        draw_close_up(stage, frame, &tray, pointed);
    chart_draw(frame, &tray, first_lane,
               (Rect){chart.x + MARGIN, chart.y, chart.w - MARGIN - 20, chart.h});
    marks_draw_callouts(frame, &tray, slow);
    if (pointed != NONE)
        marks_draw_details(frame, &tray, pointed);
}

Tray stage_draw_bare(Stage *stage, Frame *frame, Camera *camera, const JigsawScene *shown,
                     Rect area)
{
    const PlaybackState scene = {.shown = &shown->run, .phase = 1};
    stage->window = area;
    camera->fit = fitted(shown->script->jigsaw, area, frame->canvas->scale);
    aim_camera(stage, camera, &scene);
    const Tray tray = tray_of(stage, camera, &scene);
    pieces_draw(frame, &tray, &stage->knob);
    pieces_draw_text(frame, &tray, stage->widest_tab.text);
    return tray;
}
