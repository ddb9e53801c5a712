#include "ui/screens/presenter/presenter_screen.h"

#include "render/widgets/row.h"
#include "ui/screens/screens.h"

#include <time.h>

#define STYLE_CLOCK ((TextStyle){FACE_BOLD, 28})
#define STYLE_TIME_OF_DAY ((TextStyle){FACE_REGULAR, 21})
#define PICTURES_SHARE 0.45 /* of the width, at most */

enum { BAR_HEIGHT = 56, HEADING_HEIGHT = 30, BUTTON_HEIGHT = 36, NOTES_PADDING = 16 };
enum { LARGEST_NOTES_SIZE = 22, SMALLEST_NOTES_SIZE = 16, SCROLL_NOTCH = 48 };

static Rect body_of(Rect area)
{
    area = rect_inset(area, SCREEN_MARGIN, BAR_HEIGHT);
    rect_cut_bottom(&area, GROUP_GAP);
    return area;
}

void presenter_screen_lay_out(PresenterScreen *screen, Rect area, double aspect)
{
    const Rect body = body_of(area);
    const double height =
        fmax(fmin(body.h / 2 - HEADING_HEIGHT, body.w * PICTURES_SHARE / aspect), 1);
    screen->now.place = screen->next.place =
        (Rect){body.x, body.y + HEADING_HEIGHT, height * aspect, height};
    screen->next.place.y += height + HEADING_HEIGHT;
}

static Phrase time_of_day(void)
{
    struct tm local = {0};
    localtime_r(&(time_t){time(NULL)}, &local);
    return phrase("%02d:%02d", local.tm_hour, local.tm_min);
}

static void draw_top_bar(Frame *frame, Rect bar, double seconds, const LessonPlayer *player)
{
    const Theme *theme = frame->theme;
    const int whole = (int)seconds;
    const Phrase clock = whole < 3600
                             ? phrase("%d:%02d", whole / 60, whole % 60)
                             : phrase("%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
    canvas_fill(frame->canvas, bar, theme->panel);
    ControlRow row = {frame, rect_inset(bar, SCREEN_MARGIN, 0), FROM_RIGHT, SCREEN_MARGIN,
                      .height = CONTROL_HEIGHT};
    draw_text(frame, row_take(&row, text_counter_width(frame, STYLE_TIME_OF_DAY, "00:00") + 2),
              ALIGN_RIGHT, STYLE_TIME_OF_DAY, theme->muted, time_of_day().text);
    row_button(&row, (Button){"Reset", {ACTION_RESET_CLOCK, 0}, .tip = "Start the clock again"});
    draw_text(frame, row_take(&row, text_counter_width(frame, STYLE_CLOCK, clock.text) + 2),
              ALIGN_RIGHT, STYLE_CLOCK, theme->accent, clock.text);
    if (!lesson_player_is_open(player)) {
        draw_text(frame, row.rest, ALIGN_LEFT, STYLE_LARGE, theme->muted, "No lesson is open");
        return;
    }
    draw_text_and_cut(frame, &row.rest, ALIGN_LEFT, SCREEN_MARGIN, STYLE_SENTENCE, theme->muted,
                      phrase("%zu of %zu", player->page + 1, player->lesson.page_count).text);
    draw_paragraph_to_fit(
        frame, rect_inset(row.rest, 0, 4), ALIGN_LEFT, STYLE_LARGE, theme->text,
        lesson_text_fill(player, player->page, &lesson_player_page(player)->title).text);
}

static void draw_small_slide(Frame *frame, const SmallSlide *small, const char *heading,
                             const char *title)
{
    const Theme *theme = frame->theme;
    const Rect place = small->place;
    Rect line = {place.x, place.y - HEADING_HEIGHT + 2, place.w, HEADING_HEIGHT - 2};
    draw_text_and_cut(frame, &line, ALIGN_LEFT, GROUP_GAP, STYLE_HEADING, theme->muted, heading);
    draw_text(frame, line, ALIGN_LEFT, STYLE_BODY, theme->text, title);
    canvas_fill(frame->canvas, rect_inset(place, -1, -1), theme->line);
    canvas_fill(frame->canvas, place, theme->panel);
    canvas_paste(frame->canvas, &small->canvas, (Point){place.x, place.y});
}

/* Long notes get smaller type, down to what can be read at a glance; the rest is scrolled to. */
static void draw_notes(Frame *frame, Rect area, PresenterScreen *screen, const LessonPlayer *player)
{
    const Theme *theme = frame->theme;
    LessonColumn column = {player, .paragraphs = &lesson_player_page(player)->notes,
                           LARGEST_NOTES_SIZE};
    Rect heading = rect_inset_top(rect_cut_top(&area, HEADING_HEIGHT), 2);
    draw_text(frame, heading, ALIGN_LEFT, STYLE_HEADING, theme->muted, "NOTES");
    canvas_rounded(frame->canvas, area, CORNER_RADIUS, theme->panel);
    Rect rows = rect_inset(area, NOTES_PADDING, GROUP_GAP);
    if (column.paragraphs->count == 0)
        draw_text(frame, rows, ALIGN_CENTRE, STYLE_SENTENCE, theme->muted,
                  "This page has no notes");
    while (column.size > SMALLEST_NOTES_SIZE &&
           lesson_column_height(frame, column, rows.w) > rows.h)
        column.size--;
    const double height = lesson_column_height(frame, column, rows.w);
    screen->notes_shown = rows.h;
    screen->notes_hidden = fmax(height - rows.h, 0);
    screen->notes_scroll = CLAMP(screen->notes_scroll, 0.0, screen->notes_hidden);
    if (screen->notes_hidden > 0) {
        ControlRow row = {frame, rect_inset(heading, 0, 2), .from = FROM_RIGHT};
        row_button(&row, (Button){screen->notes_scroll < screen->notes_hidden ? "More" : "Top",
                                  {ACTION_NOTES, 0},
                                  .tip = "Scroll the notes"});
        frame_hotspot(frame, (Hotspot){area, .wheel = {ACTION_SCROLL_NOTES, SCROLL_NOTCH}});
        panel_scrollbar(frame, rows, (uint64_t)screen->notes_scroll, (uint64_t)rows.h,
                        (uint64_t)height);
    }
    const PixelRect clip = canvas_clip(frame->canvas, rows);
    lesson_column_draw(frame, (Rect){rows.x, rows.y - screen->notes_scroll, rows.w, height},
                       column);
    frame->canvas->clip = clip;
}

static void draw_page_buttons(ControlRow *row, const LessonPlayer *player)
{
    const uint64_t steps = lesson_player_step_count(player);
    const uint64_t step = lesson_player_steps_made(player);
    const bool plays = lesson_player_is_playing(player);
    const LessonSequence *sequence = &player->sequence;
    const char *pause = plays ? "Pause" : "Step through";
    row_button(row, (Button){"Back",
                             {ACTION_ROW, -1},
                             "The page before",
                             .width = 64,
                             .disabled = player->page == 0 && sequence->lesson == sequence->first});
    row_button(
        row,
        (Button){"Next", {ACTION_ROW, 1}, "The next page", .look = BUTTON_DEFAULT, .width = 84});
    row_button(row, (Button){"Pages", {ACTION_PAGE_LIST, 0}, .tip = "Go to any page"});
    row_take(row, CONTROL_GAP);
    row_button(row, (Button){player->paused ? "Play on" : pause,
                             {ACTION_PAUSE_PAGE, 0},
                             "Pause the page, or play on",
                             .width = 110,
                             .disabled = steps == 0});
    row_button(row,
               (Button){"Step back", {ACTION_SPEED, -1}, "One step back", .disabled = step == 0});
    row_button(row, (Button){"Step",
                             {ACTION_SPEED, 1},
                             "One step forward",
                             .disabled = !plays && !player->paused});
    row_button(row, (Button){"Again",
                             {ACTION_RERUN, 0},
                             "Start the page again",
                             .disabled = steps == 0 && !player->task.task});
    row_take(row, CONTROL_GAP);
    row_button(row, (Button){player->blank ? "Show" : "Blank",
                             {ACTION_BLANK, 0},
                             "Blank the slides, or show them",
                             .width = 64});
}

void presenter_screen_draw(Frame *frame, PresenterScreen *screen, const LessonPlayer *player,
                           bool is_on_page)
{
    const Theme *theme = frame->theme;
    const bool has_lesson = lesson_player_is_open(player);
    Rect area = canvas_bounds(frame->canvas);
    Rect body = body_of(area);
    draw_top_bar(frame, rect_cut_top(&area, BAR_HEIGHT), screen->seconds, player);
    const Rect bar = rect_cut_bottom(&area, BAR_HEIGHT);
    canvas_fill(frame->canvas, area, theme->background);
    canvas_fill(frame->canvas, bar, theme->panel);
    ControlRow row = {frame, rect_inset(bar, SCREEN_MARGIN, 0), FROM_RIGHT, CONTROL_GAP,
                      .height = BUTTON_HEIGHT};
    row_button(&row, (Button){"Close", {ACTION_PRESENTER, 1}, .tip = "Close this window"});
    row.from = FROM_LEFT;
    frame_hotspot(frame, (Hotspot){screen->now.place, ROLE_STAGE, phrase("What the class sees"),
                                   .click = {ACTION_PICK, 0}, .wheel = {ACTION_PICK, 0}});
    draw_small_slide(frame, &screen->now, "THE CLASS SEES", "");
    screen->notes_hidden = 0;
    if (!has_lesson)
        return;
    if (is_on_page)
        draw_page_buttons(&row, player);
    else
        row_button(&row,
                   (Button){"Back to the page", {ACTION_BACK_TO_PAGE, 0}, .look = BUTTON_DEFAULT});
    draw_small_slide(frame, &screen->next, "NEXT", screen->next_title.text);
    if (!screen->next.canvas.pixels)
        draw_text(frame, screen->next.place, ALIGN_CENTRE, STYLE_SENTENCE, theme->muted,
                  player->page + 1 < player->lesson.page_count || player->has_next_lesson
                      ? "It cannot be shown"
                      : "The end of the lesson");
    rect_cut_left(&body, screen->now.place.w + SCREEN_MARGIN);
    draw_notes(frame, body, screen, player);
}

void presenter_screen_cover_error(Frame *frame, Rect area, bool presenter_is_open)
{
    const Point centre = rect_centre(area);
    canvas_fill(frame->canvas, area, frame->theme->background);
    draw_text_at(frame, point_offset(centre, 0, -40), STYLE_LARGE, frame->theme->text,
                 "This file has an error");
    if (presenter_is_open)
        draw_text_at(frame, centre, STYLE_SENTENCE, frame->theme->muted,
                     "The presenter's window shows it.");
    else
        button_draw(frame, rect_around(centre, 120, CONTROL_HEIGHT),
                    (Button){"Show the error", .click = {ACTION_NOTES, 0}});
}
