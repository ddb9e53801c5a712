#include "render/lemin/layout/projection.h"

#define LARGEST_RADIUS 22.0
#define LARGEST_TERMINAL 34.0
#define READING_SPACING 52.0
#define WIDEST_SPACING 160.0
#define TITLE_HEIGHT 22.0
#define CLOSEST_LANES 8.0
#define WORTH_TURNING 1.15     /* times as far apart */
#define TERMINAL_FOR_WORD 21.0 /* the radius that holds "start" */
#define SPLIT_OFFSET 1.6       /* from a split room's centre to each half's, in radii */
#define SMALL_SPLIT_OFFSET 1.3 /* on a small stage, whose halves must still hold their words */

enum { MAX_OUTER_LANES = 64 };

/* Around the rooms' centres: space for the start and the end, and for names above and below. */
static Rect inner_area(const LeminLayout *layout, Rect clear)
{
    const bool small = layout->shown_count <= SMALL_FARM_ROOMS;
    const double side = small ? CLAMP(clear.w * 0.09, 56.0, 100.0) : 58;
    const double rim = small ? CLAMP(clear.h * 0.09 + 5.04, 51.0, 68.0) : 26;
    rect_cut_bottom(&clear, FOOTNOTE_HEIGHT);
    /* A low stage has less of both, but keeps the rooms off its title. */
    const double bottom = fmin(rim, fmax(clear.h * 0.17, 20));
    const double top = fmin(rim, fmax(clear.h * 0.24, 30));
    return rect_inset_top(rect_inset(clear, fmin(side, fmax(clear.w * 0.11, 30)), bottom),
                          top - bottom - 4);
}

static double crowding(const LeminSpacingCache *cache)
{
    const LeminSpacing spacing = cache->spacing;
    const LeminLayout *layout = cache->layout;
    const bool must_not_touch = layout->shown_count <= SMALL_FARM_ROOMS && !layout->cluttered;
    const double gap = must_not_touch ? MIN(spacing.rooms, 1.5 * spacing.tightest) : spacing.rooms;
    /* In a tangle, small rooms leave space for the many links to pass between them. */
    return gap > 0 ? gap * (layout->tangled ? 0.7 : 1) : 1;
}

double lemin_reading_zoom(const LeminSpacingCache *cache)
{
    return MAX(READING_SPACING / crowding(cache), 1.0);
}

Point lemin_lane_pitch(const LeminProjection *projection)
{
    const LeminLayout *layout = projection->layout;
    return (Point){projection->picture.w * layout->step_width,
                   layout->lane_count > 1 ? projection->picture.h / (layout->lane_count - 1)
                                          : INFINITY};
}

/* Returns the least distance between two rooms that are drawn. */
static double thin_lanes(LeminProjection *projection)
{
    const Point pitch = lemin_lane_pitch(projection);
    uint32_t stride = 1;
    while (pitch.y * stride < CLOSEST_LANES)
        stride *= 2;
    projection->lane_stride = stride;
    while (projection->layout->lane_count > stride * MAX_OUTER_LANES)
        stride *= 2;
    projection->outer_lane_stride = stride;
    return MIN(pitch.x, MAX(pitch.y, CLOSEST_LANES));
}

/* The halves lie side by side, or one over the other: whichever is the direction of the end. */
static void split_rooms(LeminProjection *projection, double gap, bool is_small)
{
    const Farm *farm = projection->layout->farm;
    const Point heading = point_direction(lemin_room_point(projection, farm->start),
                                          lemin_room_point(projection, farm->end));
    projection->radius = MIN(projection->radius * 0.85, MAX(gap * (is_small ? 0.175 : 0.135), 1.6));
    const double offset = projection->radius * (is_small ? SMALL_SPLIT_OFFSET : SPLIT_OFFSET);
    projection->split = fabs(heading.x) >= fabs(heading.y)
                            ? (Point){copysign(offset, heading.x), 0}
                            : (Point){0, copysign(offset, heading.y)};
}

static LeminProjection project(const LeminSpacingCache *cache, const Camera *camera,
                               StageLayout stage, bool split)
{
    const LeminLayout *layout = cache->layout;
    LeminProjection projection = {layout, stage, camera_picture(camera),
                                  .detours = &cache->detours};
    const bool lanes = layout->kind == LAYOUT_LANES;
    const double gap = lanes ? thin_lanes(&projection) : crowding(cache) * camera->zoom;

    /* Ants in a row must not merge. Rooms with links between them need more space still. */
    const double typical = cache->spacing.rooms * camera->zoom;
    const double smallest = lanes ? 1 : CLAMP(typical * 0.25, 1.6, 3.5);
    projection.radius = CLAMP(MIN(gap * 0.31, 2.5 + gap * 0.22), smallest, LARGEST_RADIUS);
    const double free_space = (cache->spacing.terminal * camera->zoom - projection.radius) * 0.62;
    projection.terminal_radius =
        CLAMP(free_space, SMALLEST_TERMINAL,
              CLAMP(stage.area.w / 20, TERMINAL_FOR_WORD, LARGEST_TERMINAL));
    lemin_fit_terminals(&projection);
    if (split)
        split_rooms(&projection, gap, cache->is_small);
    return projection;
}

static LeminSpacing spacing_in(const LeminLayout *layout, Rect area)
{
    const Rect fit = lemin_layout_fit(layout, area);
    return lemin_layout_spacing(layout, fit.w, fit.h);
}

static void measure(LeminSpacingCache *cache, LeminLayout *layout, Rect area, bool may_turn)
{
    const bool was_turned = layout->turned;
    if (layout->turned)
        lemin_layout_turn(layout);
    cache->spacing = spacing_in(layout, area);
    const LeminSpacing turned =
        may_turn ? spacing_in(layout, (Rect){0, 0, area.h, area.w}) : cache->spacing;
    if (turned.rooms > WORTH_TURNING * cache->spacing.rooms) {
        lemin_layout_turn(layout);
        cache->spacing = turned;
    }
    if (layout->turned != was_turned)
        cache->detours.layout = NULL;
    cache->layout = layout;
    cache->area = area;
    cache->may_turn = may_turn;
}

LeminProjection lemin_projection_make(const Frame *frame, LeminLayout *layout, Camera *camera,
                                      LeminSpacingCache *cache, StageLayout stage, bool split)
{
    const Rect area = inner_area(layout, stage.clear);
    const bool may_turn = layout->kind != LAYOUT_LANES &&
                          (stage_is_small(frame) || frame->canvas->width < frame->canvas->height);
    if (cache->layout != layout || !rect_equal(cache->area, area) || cache->may_turn != may_turn)
        measure(cache, layout, area, may_turn);
    cache->is_small = stage_is_small(frame);
    camera->fit = lemin_layout_fit(layout, area);
    camera_limit_zoom(camera, CLAMP(WIDEST_SPACING / crowding(cache), 3.0, 1e6));
    Camera far = *camera;
    far.zoom = MIN(camera->zoom, 1.0);
    const LeminProjection whole = project(cache, &far, stage, split);
    lemin_fit_detours(&cache->detours, &whole);
    LeminProjection projection = project(cache, camera, stage, split);
    projection.least_reach = lemin_least_reach(frame);
    return projection;
}

void lemin_fit_detours(LeminDetours *detours, const LeminProjection *projection)
{
    const Rect picture = projection->picture;
    lemin_detours_update(
        detours, projection->layout,
        (LeminSizes){{0, 0, picture.w, picture.h},
                     projection->radius + fabs(projection->split.x + projection->split.y) / 2,
                     projection->terminal_radius * TERMINAL_HALO});
}

void lemin_fit_terminals(LeminProjection *projection)
{
    const Farm *farm = projection->layout->farm;
    const double apart = point_distance(lemin_room_point(projection, farm->start),
                                        lemin_room_point(projection, farm->end));
    projection->terminal_radius =
        MAX(MIN(projection->terminal_radius, apart / 2), projection->radius + 3);
}

Rect lemin_free_area(const LeminProjection *projection)
{
    return rect_inset_top(rect_inset(projection->stage.clear, 4, 0), -6);
}

Rect lemin_title_strip(const LeminProjection *projection)
{
    const Rect area = lemin_free_area(projection);
    return (Rect){area.x + 10, area.y, projection->stage.corner.x - area.x - 16, TITLE_HEIGHT};
}

static bool is_lane_left_out(const LeminProjection *projection, double height)
{
    const uint32_t lane = (uint32_t)(height * (projection->layout->lane_count - 1) + 0.5);
    const double y = projection->picture.y + height * projection->picture.h;
    const bool in_view = y > projection->stage.area.y - LARGEST_RADIUS &&
                         y < rect_bottom(projection->stage.area) + LARGEST_RADIUS;
    return (lane & ((in_view ? projection->lane_stride : projection->outer_lane_stride) - 1)) != 0;
}

/* A link from one lane to another is kept if either lane is. */
bool lemin_is_left_out(const LeminProjection *projection, uint32_t from, uint32_t to)
{
    const LeminLayout *layout = projection->layout;
    return projection->outer_lane_stride > 1 &&
           is_lane_left_out(projection, lemin_layout_link_end(layout, from, to).y) &&
           is_lane_left_out(projection, lemin_layout_link_end(layout, to, from).y) &&
           !(from == to && lemin_layout_names(layout, from));
}
