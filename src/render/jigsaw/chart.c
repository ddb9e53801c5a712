/* The timeline chart: a lane for each thread, showing when it held a lock, waited or skipped. */
#include "render/jigsaw/draw.h"

#include "render/widgets/legend.h"

#define HEADING_HEIGHT 28.0
#define WIDEST_LANE 24.0
#define NARROWEST_LANE 4.0
#define NARROWEST_LOG_LANE 2.0 /* a log has no list of threads that scrolls the lanes */
#define WIDE_SPAN 5.0          /* a span this wide gets round corners and a gap */
#define DOT_SPACING 5.0
#define NUMBER_SPACING 1.15 /* the least distance between lanes' numbers, in text sizes */
#define STEP_WIDTH 14.0     /* in a simulation */
#define SLIDE_STEPS 24      /* that fill the lanes on a slide */

/* The legend's symbols are the activities, and this one. */
enum { SYMBOL_CHOICE = JIGSAW_WASTES + 1 };

typedef struct Lane {
    uint32_t thread;
    const JigsawActivityLog *activities;
} Lane;

typedef struct Chart {
    Frame *frame;
    const JigsawSchedule *schedule; /* NULL for a student's log */
    Rect area;                      /* of the lanes */
    double origin;                  /* where step 0 is, which may be far off to the left */
    double step_width;
    double now;
    uint32_t drawn; /* a bit for each symbol that is in the lanes */
} Chart;

/* A narrow chart has two rows for its legend, but in a lesson that has few entries. */
static double heading_height(const Frame *frame, double width)
{
    const bool is_narrow =
        width < 32 * readable_text_size(frame) && stage_is_small(frame) && !frame->for_audience;
    return is_narrow ? 2 * legend_row_height(frame) + 4 : HEADING_HEIGHT;
}

double jigsaw_chart_height(const Frame *frame, uint32_t lanes, double width, double most)
{
    const double lane = fmax(WIDEST_LANE, 1.5 * least_text_size(frame));
    const double heading = heading_height(frame, width);
    return floor(fmin(heading + lanes * lane, most + heading - HEADING_HEIGHT));
}

/* Activities differ in shape as well as in colour. */
static void draw_span(Frame *frame, Rect rect, JigsawActivity activity, Colour colour)
{
    const Theme *theme = frame->theme;
    const bool wide = rect.w >= WIDE_SPAN && rect.h >= WIDE_SPAN;
    const double corner = wide ? 2 : 0;
    rect.w = MAX(rect.w - (wide ? 1 : 0), 1.0);
    switch (activity) {
    case JIGSAW_HOLDS:
        canvas_rounded(frame->canvas, rect, corner, colour);
        break;
    case JIGSAW_HOLDS_AND_WAITS:
        canvas_rounded(frame->canvas, rect, corner, colour);
        canvas_rounded(frame->canvas, rect_inset(rect, 0, rect.h / 4), 3 * corner, theme->bad);
        break;
    case JIGSAW_WAITS:
        canvas_rounded(frame->canvas, rect_inset(rect, 0, rect.h / 5), 3 * corner, theme->bad);
        break;
    case JIGSAW_SKIPS:
        canvas_fill(frame->canvas, rect_around(rect_centre(rect), rect.w, MAX(rect.h / 6, 1.0)),
                    colour);
        break;
    case JIGSAW_SLEEPS: {
        const double y = rect_centre(rect).y;
        const Point ends[] = {{ceil(rect.x / DOT_SPACING) * DOT_SPACING, y}, {rect_right(rect), y}};
        canvas_dots(frame->canvas, ends, COUNT_OF(ends),
                    (Dots){fmin(rect.h / 3, 1.2), DOT_SPACING, 0, ends[1].x - ends[0].x},
                    theme->muted);
        break;
    }
    case JIGSAW_WASTES:
        canvas_rounded(frame->canvas, rect, corner, colour_mix(theme->panel, theme->bad, 0.3));
        if (wide)
            canvas_outline(frame->canvas, rect, corner, 1.2, theme->bad);
    }
}

/* Step n is animated from n - 1 to n. A span is cut short where the next one begins. */
static void draw_lane(Chart *chart, Rect rect, Lane lane)
{
    Frame *frame = chart->frame;
    const JigsawActivityLog *log = lane.activities;
    canvas_rounded(frame->canvas, rect, 3, frame->theme->panel);
    for (uint32_t i = 0; i < log->count; i++) {
        const JigsawSpan span = log->spans[i];
        const bool is_last = i + 1 == log->count;
        const uint64_t end =
            is_last ? span.last_step : MIN(span.last_step, log->spans[i + 1].first_step - 1);
        const double last = is_last && log->open ? chart->now : MIN((double)end, chart->now);
        const double left =
            MAX(chart->origin + (double)(span.first_step - 1) * chart->step_width, rect.x);
        const double right = chart->origin + last * chart->step_width;
        if (right <= left)
            continue;
        draw_span(frame, (Rect){left, rect.y, right - left, rect.h}, span.activity,
                  jigsaw_thread_colour(frame->theme, lane.thread));
        chart->drawn |= span.activity == JIGSAW_HOLDS_AND_WAITS
                            ? 1U << JIGSAW_HOLDS | 1U << JIGSAW_WAITS
                            : 1U << span.activity;
    }
}

static void draw_choice(Frame *frame, Point centre)
{
    canvas_disc(frame->canvas, centre, 3.5, frame->theme->background);
    canvas_disc(frame->canvas, centre, 2.5, frame->theme->solid);
}

/* The steps for which the user has picked this thread, those that lie ahead too. */
static void draw_choices(Chart *chart, Rect lane, uint32_t thread)
{
    const JigsawSchedule *schedule = chart->schedule;
    for (size_t i = 0; i < schedule->choice_count; i++) {
        const JigsawChoice choice = schedule->choices[i];
        const Point centre = {chart->origin + ((double)choice.step + 0.5) * chart->step_width,
                              rect_centre(lane).y};
        if (choice.thread == thread && rect_contains(lane, centre)) {
            draw_choice(chart->frame, centre);
            chart->drawn |= 1U << SYMBOL_CHOICE;
        }
    }
}

static void draw_symbol(Frame *frame, Rect square, uint32_t symbol)
{
    if (symbol == SYMBOL_CHOICE)
        draw_choice(frame, rect_centre(square));
    else
        draw_span(frame, (Rect){square.x, square.y + 1, square.w + 1, square.h - 2}, symbol,
                  frame->theme->muted);
}

/* On a slide, the legend has only what is in the lanes. */
static Legend legend_of(const Chart *chart)
{
    const JigsawSchedule *schedule = chart->schedule;
    const bool locking = schedule->guard == JIGSAW_BY_LOCK;
    const char *waste = schedule->guard == JIGSAW_BY_SWAP ? "comes too late" : "fills it again";
    if (locking)
        waste = chart->drawn & 1U << JIGSAW_WASTES ? "overwrites" : NULL;
    Legend legend = {draw_symbol,
                     {{locking ? "holds a lock" : "fills a cell", JIGSAW_HOLDS},
                      {locking ? "waits" : NULL, JIGSAW_WAITS},
                      {waste, JIGSAW_WASTES},
                      {"skips", JIGSAW_SKIPS},
                      {chart->drawn & 1U << SYMBOL_CHOICE ? "picked" : NULL, SYMBOL_CHOICE}}};
    for (size_t i = 0; chart->frame->for_audience && i < MAX_LEGEND_ENTRIES; i++)
        if (!(chart->drawn & 1U << legend.entries[i].symbol))
            legend.entries[i].label = NULL;
    return legend;
}

/* The title gives way to the legend. */
static void draw_heading(Frame *frame, Rect row, const char *title, const Legend *legend)
{
    const TextStyle style = style_legible(frame, STYLE_HEADING);
    legend_draw(frame, rect_cut_right(&row, fmax(legend_width(frame, legend), 0)), legend);
    if (text_width(frame, style, title) + 14 <= row.w)
        draw_text(frame, row, ALIGN_LEFT, style, frame->theme->muted, title);
}

static void draw_lanes(Chart *chart, const Lane *lanes, uint32_t count)
{
    Frame *frame = chart->frame;
    const Rect area = chart->area;
    const double spacing = floor(area.h / count);
    const TextStyle style = style_legible(frame, STYLE_TAG);
    const uint32_t numbered = (uint32_t)ceil(NUMBER_SPACING * style.size / fmax(spacing, 1));
    for (uint32_t i = 0; i < count; i++) {
        const Rect lane = {area.x, area.y + i * spacing, area.w,
                           spacing - fmax(floor(spacing * 0.28), 1)};
        draw_lane(chart, lane, lanes[i]);
        if (chart->schedule && !frame->for_audience)
            draw_choices(chart, lane, lanes[i].thread);
        if (i % numbered == 0 && rect_centre(lane).y + style.size / 2 <= rect_bottom(area) + 1)
            draw_text(frame, (Rect){lane.x - 36, lane.y, 30, lane.h}, ALIGN_RIGHT, style,
                      frame->theme->muted, phrase("%u", lanes[i].thread).text);
    }
    canvas_fill(
        frame->canvas,
        (Rect){chart->origin + chart->now * chart->step_width, area.y - 4, 2, count * spacing + 2},
        frame->theme->solid);
}

/* Makes the chart show all the steps of a run, so that a click can go to one. */
static void fit_steps(Chart *chart, uint32_t count)
{
    chart->origin = chart->area.x;
    chart->step_width = chart->area.w / count;
    const Rect target =
        rect_inset_top(chart->area, fmin(chart->area.h - least_target(chart->frame), 0));
    frame_hotspot(chart->frame, (Hotspot){target, ROLE_SLIDER, phrase("Timeline"),
                                          .click = {ACTION_SCRUB, 0}, .wheel = {ACTION_STEP, 1}});
}

static Phrase title_of(const Lane *lanes, uint32_t shown, uint32_t all)
{
    return shown < all ? phrase("THREADS %u–%u", lanes[0].thread, lanes[shown - 1].thread)
                       : phrase("TIMELINE");
}

void jigsaw_chart_draw(Frame *frame, const JigsawLayout *layout, uint32_t first_thread, Rect area)
{
    const JigsawRunState *state = layout->state;
    const JigsawSchedule *schedule = state->schedule;
    const Rect heading = rect_cut_top(&area, heading_height(frame, area.w));
    const uint32_t count = MIN(state->thread_count, (uint32_t)MAX(area.h / NARROWEST_LANE, 1.0));
    const uint32_t first = MIN(first_thread, state->thread_count - count);
    Lane lanes[MAX_THREADS] = {0};
    for (uint32_t i = 0; i < count; i++)
        lanes[i] = (Lane){first + i, &state->threads[first + i].activities};

    const double now = MAX((double)state->run.position.step - 1 + layout->phase, 0.0);
    const double step_width =
        frame->for_audience ? fmax(floor(area.w / SLIDE_STEPS), STEP_WIDTH) : STEP_WIDTH;
    const double scrolled = MAX(now * step_width - area.w, 0.0);
    Chart chart = {frame, schedule, area, area.x - scrolled, step_width, now, 0};
    if (schedule->setup.scheduler == JIGSAW_REAL)
        fit_steps(&chart, schedule->log.count);
    draw_lanes(&chart, lanes, count);
    const Legend legend = legend_of(&chart);
    const Phrase title = phrase("%s%s", schedule->setup.threads.simulated ? "SIMULATED " : "",
                                title_of(lanes, count, state->thread_count).text);
    draw_heading(frame, heading, title.text, &legend);
}

double jigsaw_chart_log_height(const Frame *frame, uint32_t lanes, double width, double most)
{
    const double heading = heading_height(frame, width);
    const double spacing =
        floor((jigsaw_chart_height(frame, lanes, width, most) - heading) / lanes);
    return floor(heading + fmin(lanes * fmax(spacing, NARROWEST_LOG_LANE), most - HEADING_HEIGHT));
}

static Legend log_legend(const JigsawStudentLog *log, uint32_t drawn)
{
    const bool is_recorded = log->counts.threads > 0;
    const bool has_locks = log->counts.locks > 0;
    const char *block = log->fill_count > 0 ? "fills a cell" : NULL;
    return (Legend){draw_symbol,
                    {{drawn & 1U << JIGSAW_WASTES ? "fills it again" : NULL, JIGSAW_WASTES},
                     {is_recorded ? "runs" : NULL, JIGSAW_SKIPS},
                     {has_locks ? "holds a lock" : block, JIGSAW_HOLDS},
                     {has_locks ? "waits for one" : NULL, JIGSAW_WAITS},
                     {is_recorded ? "other waits" : NULL, JIGSAW_SLEEPS}}};
}

void jigsaw_chart_draw_log(Frame *frame, const JigsawStudentLog *log, double now, uint32_t thread,
                           Rect area)
{
    const Rect heading = rect_cut_top(&area, heading_height(frame, area.w));
    const uint32_t all = log->lanes_used;
    const uint32_t room = MIN(all, (uint32_t)MAX(area.h / NARROWEST_LOG_LANE, 1.0));
    assert(room > 0);
    uint32_t before = 0;
    for (uint32_t i = 0; thread < log->lane_count && i < thread; i++)
        before += log->lanes[i].count > 0;
    const uint32_t first = MIN(before - before % room, all - room);
    Lane lanes[MAX_THREADS] = {0};
    uint32_t count = 0;
    for (uint32_t i = 0, seen = 0; i < log->lane_count && count < room; i++)
        if (log->lanes[i].count > 0 && seen++ >= first)
            lanes[count++] = (Lane){i, &log->lanes[i]};

    Chart chart = {frame, .area = area, .now = now};
    fit_steps(&chart, log->log.count);
    draw_lanes(&chart, lanes, count);
    const Legend legend = log_legend(log, chart.drawn);
    draw_heading(frame, heading, title_of(lanes, count, all).text, &legend);
}
