/* No link is drawn through a room that it does not join, and a tangled farm fills the stage. */
#include "core/base/random.h"
#include "core/lemin/lemin.h"
#include "core/lemin/solve/search.h"
#include "render/lemin/layout/links.h"
#include "support/corridor_map.h"
#include "support/testing.h"

#include <glob.h>

enum { MAX_PUBLIC_ROOMS = 500 };

/* The stage of half a comparison at 800×600, and of windows of 800×600, 1440×900 and 1920×1080. */
static const Rect stages[] = {
    {0, 0, 400, 360}, {272, 48, 528, 440}, {340, 48, 1100, 740}, {380, 48, 1540, 920}};

typedef struct Picture {
    LeminShownMoves shown;
    LeminLayout layouts[LAYOUT_KINDS];
    LeminSpacingCache cache;
    Arena arena;
} Picture;

/* NULL if the map is not valid. */
static Picture *open_picture(Text map, const LeminRules *rules)
{
    Picture *picture = calloc(1, sizeof *picture);
    Diagnostic error;
    REQUIRE(picture);
    if (lemin_shown_open(&picture->shown, map, rules, &lemin_optimal, &error))
        return picture;
    free(picture);
    return NULL;
}

static void close_picture(Picture *picture)
{
    arena_free(&picture->arena);
    lemin_shown_close(&picture->shown);
    free(picture);
}

static LeminProjection project(Picture *picture, LeminLayoutKind kind, Rect stage, double zoom)
{
    if (!picture->layouts[0].farm)
        REQUIRE(lemin_layouts_make(picture->layouts, &picture->shown, &picture->arena));
    Camera camera = {{0.5, 0.5}, .zoom = zoom};
    return lemin_projection_make(&(Frame){.canvas = &(Canvas){.scale = 1}}, &picture->layouts[kind],
                                 &camera, &picture->cache, stage_layout(stage, 56), false);
}

/* A room other than its own two that a link's curve enters, or NONE. */
static uint32_t room_under(const LeminProjection *projection, uint32_t from, uint32_t to)
{
    const LeminLayout *layout = projection->layout;
    LeminCurve curve;
    lemin_curve_make(&curve, projection, from, to);
    assert_true(point_distance(curve.points[0], lemin_room_point(projection, from)) < 1e-3);
    assert_true(point_distance(curve.points[curve.count - 1], lemin_room_point(projection, to)) <
                1e-3);
    const Rect bounds = rect_inset(rect_bounding(curve.points, curve.count), -40, -40);
    for (uint32_t i = 0; i < layout->shown_count; i++) {
        const uint32_t room = layout->shown[i];
        const Point centre = lemin_room_point(projection, room);
        if (room == from || room == to || !rect_contains(bounds, centre) ||
            lemin_is_left_out(projection, room, room))
            continue;
        for (const Point *end = curve.points + 1; end < curve.points + curve.count; end++)
            if (point_distance(segment_nearest(end[-1], *end, centre), centre) <
                lemin_room_radius(projection, room))
                return room;
    }
    return NONE;
}

static void assert_link_is_clear(const LeminProjection *projection, uint32_t from, uint32_t to,
                                 const char *name)
{
    const Farm *farm = projection->layout->farm;
    const uint32_t room = room_under(projection, from, to);
    if (room != NONE)
        fail_msg("%s, layout %u, %.0f wide: the link %s-%s runs through %s", name,
                 projection->layout->kind, projection->picture.w, farm_name(farm, from).text,
                 farm_name(farm, to).text, farm_name(farm, room).text);
}

/*
 * Tries every layout, stage and zoom, and returns how many detours that took. Coordinates that pile
 * rooms up are left out: no curve can help there, and the window does not choose that layout.
 */
static size_t assert_paths_are_clear(Picture *picture, const char *name)
{
    const LeminShownMoves *shown = &picture->shown;
    size_t detours = 0;
    for (LeminLayoutKind kind = 0; kind < LAYOUT_KINDS; kind++) {
        for (size_t i = 0; i < 2 * COUNT_OF(stages); i++) {
            const LeminProjection projection = project(picture, kind, stages[i / 2], i % 2 ? 3 : 1);
            if (projection.layout->cluttered)
                break;
            detours += projection.detours->count;
            for (const LeminRoute *route = shown->routes;
                 route < shown->routes + shown->route_count; route++)
                for (uint32_t step = 0; step < route->length; step++)
                    assert_link_is_clear(&projection, route->rooms[step], route->rooms[step + 1],
                                         name);
        }
    }
    return detours;
}

enum { MAX_RANDOM_ROOMS = 160 };

/* Room 0 is the start and room 1 the end. A chain through all rooms joins them. */
static Buffer random_map(uint32_t rooms, uint32_t links, bool direct, uint64_t seed)
{
    bool linked[MAX_RANDOM_ROOMS][MAX_RANDOM_ROOMS] = {{false}};
    Random random = {seed};
    Buffer map = {0};
    buffer_add(&map, TEXT("30\n"));
    for (uint32_t room = 0; room < rooms; room++) {
        buffer_add_format(&map, "%sr%u %u %u\n",
                          room == 0   ? "##start\n"
                          : room == 1 ? "##end\n"
                                      : "",
                          room, room * 37 % MAX_RANDOM_ROOMS,
                          random_below(&random, MAX_RANDOM_ROOMS));
    }
    for (uint32_t link = 1; link < links; link++) {
        const uint32_t a = link < rooms ? link : 2 + random_below(&random, rooms - 2);
        const uint32_t b = (a + 1 + (link < rooms ? 0 : random_below(&random, rooms - 1))) % rooms;
        if (!linked[a][b])
            buffer_add_format(&map, "r%u-r%u\n", a, b);
        linked[a][b] = linked[b][a] = true;
    }
    buffer_add_format(&map, "%s", direct ? "r0-r1\n" : "");
    return map;
}

static void paths_go_round_rooms_on_seeded_maps(void **state)
{
    (void)state;
    size_t detours = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        const uint32_t rooms = 5 + seed * seed / 12;
        Buffer map = seed % 10 == 9
                         ? corridor_map((CorridorRecipe){60, 12 * seed, 6, seed})
                         : random_map(rooms, rooms * (2 + seed % 4) / 2, seed % 3 == 0, seed);
        Picture *picture = open_picture(buffer_text(&map), &lemin_rules_01edu);
        REQUIRE(picture);
        detours += assert_paths_are_clear(picture, phrase("seed %u", seed).text);
        close_picture(picture);
        buffer_free(&map);
    }
    assert_true(detours > 1000);
}

/* Returns how many of the files are valid maps that are small enough. */
static size_t check_files(const char *pattern)
{
    glob_t files;
    size_t checked = 0;
    REQUIRE(glob(pattern, 0, NULL, &files) == 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        Buffer map = read_file(files.gl_pathv[i]);
        Picture *picture = open_picture(buffer_text(&map), &lemin_rules_default);
        if (picture && picture->shown.farm->room_count < MAX_PUBLIC_ROOMS) {
            assert_paths_are_clear(picture, files.gl_pathv[i]);
            checked++;
        }
        if (picture)
            close_picture(picture);
        buffer_free(&map);
    }
    globfree(&files);
    return checked;
}

static void paths_go_round_rooms_on_the_samples(void **state)
{
    (void)state;
    assert_true(check_files("maps/diamond") + check_files("maps/lem-in/*") >= 4);
}

static void paths_go_round_rooms_on_the_public_maps(void **state)
{
    (void)state;
    const char *data = getenv("VIVARIUM_DATA");
    if (!data || !data[0])
        skip();
    const size_t checked = check_files(phrase("%s/lem-in/*/*.map", data).text);
    print_message("%zu maps\n", checked);
    assert_true(checked > 0);
}

/* The second has moves that cross from lane to lane, and come back over a lane's own rooms. */
static void every_link_goes_round_rooms_that_are_in_its_way(void **state)
{
    (void)state;
#define ROW "3\n##start\ns 0 0\na 1 0\nb 2 0\nc 3 0\nd 4 0\n##end\ne 5 0\ns-a\na-b\nb-c\nc-d\nd-e\n"
    static const struct {
        const char *map;
        LeminLayoutKind kind;
    } cases[] = {
        {ROW "s-c\na-e\ns-e\n", LAYOUT_MAP},
        {ROW "s-c\na-e\n\nL1-a\nL1-b L2-a\nL1-c L2-b\nL1-d L2-c\nL1-e L2-d L3-c\nL2-e "
             "L3-b\nL3-a\nL3-e\n",
         LAYOUT_LANES},
    };
    for (size_t i = 0; i < COUNT_OF(cases) * COUNT_OF(stages); i++) {
        const size_t which = i % COUNT_OF(cases);
        Picture *picture = open_picture(text_of(cases[which].map), &lemin_rules_default);
        REQUIRE(picture);
        const Farm *farm = picture->shown.farm;
        const LeminProjection projection =
            project(picture, cases[which].kind, stages[i / COUNT_OF(cases)], 1);
        assert_true(projection.detours->count >= 2);
        assert_null(lemin_detour_of(projection.detours, farm->links[1].a, farm->links[1].b));
        for (const LeminLink *link = farm->links; link < farm->links + farm->link_count; link++) {
            assert_link_is_clear(&projection, link->a, link->b, "the row");
            assert_link_is_clear(&projection, link->b, link->a, "the row, backward");
        }
        close_picture(picture);
    }
}

static void a_tangled_farm_fills_the_stage_and_leaves_its_paths_straight(void **state)
{
    (void)state;
    enum { COLUMNS = 4, ROWS = 2 };
    for (uint64_t seed = 0; seed < 8; seed++) {
        Buffer map = random_map(50, 120, true, seed);
        Picture *picture = open_picture(buffer_text(&map), &lemin_rules_01edu);
        REQUIRE(picture);
        const LeminProjection projection = project(picture, LAYOUT_AUTO, stages[2], 1);
        uint32_t rooms[ROWS][COLUMNS] = {{0}};
        for (uint32_t room = 0; room < projection.layout->shown_count; room++) {
            const Point point = projection.layout->points[room];
            rooms[MIN((int)(point.y * ROWS), ROWS - 1)]
                 [MIN((int)(point.x * COLUMNS), COLUMNS - 1)]++;
        }
        for (size_t i = 0; i < (size_t)ROWS * COLUMNS; i++)
            assert_true(rooms[i / COLUMNS][i % COLUMNS] >= 3);
        for (uint32_t i = 0; i < picture->shown.route_count; i++) {
            const LeminRoute *route = &picture->shown.routes[i];
            for (uint32_t step = 0; step < route->length; step++)
                assert_null(lemin_detour_of(projection.detours, route->rooms[step],
                                            route->rooms[step + 1]));
        }
        close_picture(picture);
        buffer_free(&map);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_go_round_rooms_on_seeded_maps),
        cmocka_unit_test(paths_go_round_rooms_on_the_samples),
        cmocka_unit_test(paths_go_round_rooms_on_the_public_maps),
        cmocka_unit_test(every_link_goes_round_rooms_that_are_in_its_way),
        cmocka_unit_test(a_tangled_farm_fills_the_stage_and_leaves_its_paths_straight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
