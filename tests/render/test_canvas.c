/* The canvas's short cuts give the pixels that the plain way gives. */
#include "core/base/random.h"
#include "render/draw/canvas.h"
#include "support/testing.h"

enum { WIDTH = 333, HEIGHT = 150, PIXELS = WIDTH * HEIGHT };

static const Colour colours[] = {0xFF102030, 0xFFF0E0D0, 0x80FF0000};

static Point random_point(Random *random)
{
    const double x = random_fraction(random) * (WIDTH + 80) - 40;
    return (Point){x, random_fraction(random) * (HEIGHT + 80) - 40};
}

/* Draws one random thing on the first of two canvases, or copies between them. */
static void draw_something(Canvas pair[2], uint64_t seed)
{
    Random random = {seed};
    Point points[2] = {random_point(&random)};
    points[1] = random_point(&random);
    const Rect rect = random_below(&random, 2) ? canvas_bounds(pair) : rect_bounding(points, 2);
    const Colour colour = colours[random_below(&random, COUNT_OF(colours))];
    const uint32_t kind = random_below(&random, 9);
    if (kind < 2)
        canvas_fill(pair, rect, colour);
    else if (kind < 4)
        canvas_copy(&pair[0], &pair[1], rect);
    else if (kind == 4)
        canvas_copy(&pair[1], &pair[0], rect);
    else if (kind == 5)
        canvas_line(pair, points[0], points[1], random_fraction(&random) * 6, colour);
    else if (kind == 6)
        canvas_ring(pair, points[0], 20, 3, colour);
    else if (kind == 7)
        canvas_ellipse(pair, points[0], (Point){0.6, 0.8}, 20, 9, colour);
    else
        canvas_arrowhead(pair, points[0], (Point){0.6, 0.8}, 20, colour);
}

/* Copies what has changed to `screen`, as a window would. Returns how many pixels that is. */
static int show_changes(Canvas *canvas, Colour *screen, size_t most)
{
    PixelRect boxes[64];
    int area = 0;
    for (size_t i = canvas_take_changes(canvas, boxes, most); i-- > 0;)
        for (int y = boxes[i].top; y < boxes[i].bottom; y++)
            for (int x = boxes[i].left; x < boxes[i].right; x++, area++)
                screen[y * WIDTH + x] = canvas_row(canvas, y)[x];
    return area;
}

static void tiles_skip_only_what_is_there_and_report_every_change(void **state)
{
    (void)state;
    static Colour screen[PIXELS];
    Canvas canvases[4] = {{0}};
    for (size_t i = 0; i < COUNT_OF(canvases); i++)
        REQUIRE(canvas_resize(&canvases[i], WIDTH, HEIGHT, 1));
    Canvas plain[] = {canvases[2], canvases[3]};
    plain[0].tiles = plain[1].tiles = NULL;
    for (uint64_t seed = 0; seed < 1500; seed++) {
        draw_something(canvases, seed);
        draw_something(plain, seed);
        show_changes(canvases, screen, seed % 2 ? 64 : 3);
        assert_int_equal(memcmp(screen, plain[0].pixels, sizeof screen), 0);
    }
    const Rect part = {0, 0, 320, 144};
    canvas_fill(canvases, part, colours[0]);
    show_changes(canvases, screen, 64);
    canvas_disc(canvases, (Point){100, 40}, 3, colours[1]);
    canvas_fill(canvases, part, colours[0]);
    assert_int_equal(show_changes(canvases, screen, 64), 64 * 16);
    canvas_forget(canvases);
    assert_int_equal(show_changes(canvases, screen, 64), PIXELS);
    for (size_t i = 0; i < COUNT_OF(canvases); i++)
        canvas_free(&canvases[i]);
}

static void a_thick_line_covers_each_pixel_by_its_distance(void **state)
{
    (void)state;
    Random random = {1};
    Canvas canvas = {0};
    REQUIRE(canvas_resize(&canvas, WIDTH, HEIGHT, 1));
    for (int round = 0; round < 150; round++) {
        const Point a = random_point(&random);
        const Point b = point_lerp(a, random_point(&random), round % 3 ? 1 : 0.02);
        const double width = 1.3 + random_fraction(&random) * 8;
        canvas_fill(&canvas, canvas_bounds(&canvas), 0xFF000000);
        canvas_line(&canvas, a, b, width, 0xFFFFFFFF);
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                const Point centre = {x + 0.5, y + 0.5};
                const double depth =
                    (width + 1) / 2 - point_distance(segment_nearest(a, b, centre), centre);
                REQUIRE(fabs(CLAMP(depth, 0.0, 1.0) * 255 - (canvas_row(&canvas, y)[x] & 0xFF)) <
                        4);
            }
        }
    }
    canvas_free(&canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(tiles_skip_only_what_is_there_and_report_every_change),
        cmocka_unit_test(a_thick_line_covers_each_pixel_by_its_distance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
