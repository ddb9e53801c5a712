/*
 * A lesson's page for one reader, as on a phone: its parts lie one under another, and scroll
 * between the title and the buttons. On a screen that is held sideways, the picture is beside them.
 */
#include "ui/screens/lesson/lesson_parts.h"

#include "render/widgets/scroll.h"
#include "ui/screens/screen_layout.h"

/* A picture has the same size on every page, so that a map keeps its place and its direction. */
#define PICTURE_SHARE 0.58 /* of an upright page's height, as are the next two */
#define SIDE_SHARE 0.46    /* for each side of a comparison */
#define TASK_SHARE 0.6
#define TALLEST_PICTURE 1.1 /* times its width */

enum { NARROWEST_COLUMN = 320, GAP = 10, COUNTER_GAP = 16, LABEL_GAP = 5, SENTENCE_LINES = 3 };
enum { MOST_TITLE_LINES = 3, WIDEST_PHONE = 480, NARROWEST_SIDE = 250 };

/* Each add_ function cuts its part off the top of `rest`, and draws it. */
typedef struct Column {
    Frame *frame;
    const LessonPlayer *player;
    Rect rest;
    bool only_measures; /* for add_counters */
} Column;

static TextStyle larger(const Frame *frame, Face face, double by)
{
    return (TextStyle){face, small_text_size(frame, 0) + by};
}

static double margin(const Frame *frame)
{
    return frame_holds_slide(frame) ? 36 : 12;
}

static bool screen_is_upright(const Frame *frame)
{
    return frame->canvas->height >= frame->canvas->width;
}

static size_t side_count(const LessonPlayer *player)
{
    return player->comparison.leader ? 2 : 1;
}

static const Session *side_at(const LessonPlayer *player, size_t index)
{
    return index == 0 ? player->session : &player->comparison.second;
}

static Rect add_space(Column *column, double height)
{
    const Rect place = rect_cut_top(&column->rest, height);
    rect_cut_top(&column->rest, height > 0 ? GAP : 0);
    return place;
}

static void add_paragraph(Column *column, TextStyle style, Colour colour, const char *text,
                          int least_lines)
{
    const int lines = text_line_count(column->frame, style, column->rest.w, text);
    Rect place = add_space(column, MAX(lines, least_lines) * text_line_height(style));
    place.h = lines * text_line_height(style) + 0.5;
    if (lines > 0)
        draw_paragraph(column->frame, place, ALIGN_LEFT, style, colour, text);
}

static void add_lesson_column(Column *column, Pseudocode code, const Paragraphs *paragraphs)
{
    const LessonColumn parts = {column->player, code, paragraphs,
                                larger(column->frame, FACE_REGULAR, 2).size};
    const double height = lesson_column_height(column->frame, parts, column->rest.w);
    const Rect place = add_space(column, height);
    if (height > 0)
        lesson_column_draw(column->frame, place, parts);
}

static double counter_width(const Frame *frame, const Stat *item)
{
    return text_counter_width(frame, larger(frame, FACE_BOLD, 4), item->value.text) + LABEL_GAP +
           text_width(frame, larger(frame, FACE_REGULAR, 0), item->label) + 1;
}

/* Each is at least as wide as it is in `last`, so that the lines break alike as the page plays. */
static void add_counters(Column *column, const char *name, Stats counters, Stats last)
{
    Frame *frame = column->frame;
    const Theme *theme = frame->theme;
    const TextStyle name_style = larger(frame, FACE_BOLD, 1);
    const TextStyle style = larger(frame, FACE_BOLD, 4);
    Rect line = {0};
    if (name[0]) {
        const int lines = text_line_count(frame, name_style, column->rest.w, name);
        line = rect_cut_top(&column->rest, lines * text_line_height(name_style) + 4);
        if (!column->only_measures)
            draw_paragraph(frame, line, ALIGN_LEFT, name_style, theme->text, name);
        rect_cut_left(&line, text_width(frame, name_style, name) + COUNTER_GAP);
    }
    for (size_t i = 0; i < stats_used(&counters); i++) {
        const Stat *item = &counters.items[i];
        const double width = fmax(counter_width(frame, item),
                                  last.items[i].label ? counter_width(frame, &last.items[i]) : 0);
        if (width > line.w)
            line = rect_cut_top(&column->rest, text_line_height(style));
        Rect place = rect_cut_left(&line, width + COUNTER_GAP);
        if (column->only_measures)
            continue;
        draw_text(frame, place, ALIGN_LEFT, style, theme->accent, item->value.text);
        rect_cut_left(&place, text_counter_width(frame, style, item->value.text) + LABEL_GAP);
        draw_text(frame, place, ALIGN_LEFT, larger(frame, FACE_REGULAR, 0), theme->text,
                  item->label);
    }
    rect_cut_top(&column->rest, line.h > 0 ? GAP / 2.0 : 0);
}

/* In a comparison they come after the side's name. */
static void add_side_counters(Column *column, const Session *side)
{
    const LessonPlayer *player = column->player;
    add_counters(column, player->comparison.leader ? lesson_text_side_name(player, side).text : "",
                 lesson_text_counters(player, side), lesson_text_last_counters(player, side));
}

/* Of a question that has been answered, only the right choice and the reader's are left. */
static void add_options(Column *column, size_t asked)
{
    const LessonPlayer *player = column->player;
    const size_t answer = lesson_player_page(player)->answer;
    for (size_t i = 0; i < player->lesson.pages[asked].option_count; i++) {
        if (asked < player->page && i + 1 != answer && i + 1 != player->guess)
            continue;
        const Rect card = rect_cut_top(
            &column->rest, lesson_option_height(column->frame, column->rest.w, player, asked, i));
        rect_cut_top(&column->rest, CONTROL_GAP);
        lesson_option_draw(column->frame, card, player, asked, i);
    }
}

/* In a comparison it starts with its side's name. */
static LongPhrase paused_sentence(const LessonPlayer *player, const Session *side)
{
    LongPhrase text = {""};
    if (player->comparison.leader)
        long_phrase_add(&text, text_of(phrase("%c%s.%c ", BOLD_SIGN,
                                              lesson_text_side_name(player, side).text, BOLD_SIGN)
                                           .text));
    long_phrase_add(&text, text_of(session_sentence(side).text));
    return text;
}

/* What a slide has in its band, without the choices of a question. */
static void add_words(Column *column)
{
    const Frame *frame = column->frame;
    const LessonPlayer *player = column->player;
    const Page *page = lesson_player_page(player);
    const bool paused = player->paused;
    const bool asks = page->question.line > 0;
    const TextStyle style = larger(frame, asks && !paused ? FACE_BOLD : FACE_REGULAR, 2);
    for (size_t i = 0; paused && i < side_count(player); i++)
        add_paragraph(column, style, frame->theme->text,
                      paused_sentence(player, side_at(player, i)).text, SENTENCE_LINES);
    if (paused)
        return;
    if (page->answer > 0)
        add_options(column, player->page - 1);
    add_paragraph(
        column, style, frame->theme->text,
        lesson_text_styled(player, player->page, asks ? &page->question : &page->say).text, 0);
}

/* What a slide has under its picture and beside it. */
static void add_details(Column *column)
{
    const Frame *frame = column->frame;
    const LessonPlayer *player = column->player;
    const Page *page = lesson_player_page(player);
    const bool has_sentence = page->has_sentence && !player->paused;
    for (size_t i = 0; page->has_picture && i < side_count(player); i++) {
        const Session *side = side_at(player, i);
        if (player->comparison.leader && (has_sentence || page->has_pseudocode))
            add_counters(column, lesson_text_side_name(player, side).text, (Stats){0}, (Stats){0});
        if (has_sentence)
            add_paragraph(column, larger(frame, FACE_REGULAR, 0), frame->theme->muted,
                          lesson_picture_sentence(player, side).text, SENTENCE_LINES);
        if (page->has_pseudocode)
            add_lesson_column(column, lesson_picture_code(frame, side), NULL);
    }
    add_lesson_column(column, (Pseudocode){0}, player->paused ? NULL : &page->text);
}

static void add_task_text(Column *column)
{
    const TaskPlayer *task = &column->player->task;
    const Page *page = lesson_player_page(column->player);
    task_screen_draw_texts(column->frame, &column->rest, task);
    add_words(column);
    add_counters(column, "", task_player_stats(task), (Stats){0});
    add_lesson_column(column,
                      page->has_pseudocode ? task_player_status(task).code : (Pseudocode){0},
                      &page->text);
}

/* All but the picture. The words are left out if they are above it. */
static void add_text(Column *column, bool with_words)
{
    const LessonPlayer *player = column->player;
    const Page *page = lesson_player_page(player);
    if (page->has_picture && !player->comparison.leader)
        add_side_counters(column, player->session);
    if (with_words && page->has_picture)
        add_words(column);
    add_details(column);
    if (!page->has_picture)
        add_words(column);
    if (!player->paused)
        add_options(column, player->page);
}

static void add_notes(Column *column)
{
    const Paragraphs *notes = &lesson_player_page(column->player)->notes;
    add_paragraph(column, larger(column->frame, FACE_REGULAR, 0), column->frame->theme->muted,
                  lesson_notes_heading(notes), 0);
    add_lesson_column(column, (Pseudocode){0}, notes);
}

typedef struct ScrolledStage {
    const Frame *frame;
    const Canvas *canvas; /* its scale is larger while the stage is magnified */
    double top;
} ScrolledStage;

static void observe_scrolled_text(void *context, Rect rect, const char *string, bool whole)
{
    const ScrolledStage *stage = context;
    const Frame *frame = stage->frame;
    const double zoom = stage->canvas->scale / frame->canvas->scale;
    rect = (Rect){rect.x * zoom, rect.y * zoom + stage->top, rect.w * zoom, rect.h * zoom};
    if (rect_overlaps(rect, canvas_clip_rect(frame->canvas)))
        frame->on_text(frame->on_text_context, rect, string, whole);
}

/* Labels are placed by what is drawn around them. So all of the stage is drawn, and a part shown.
 */
static void draw_scrolled_stage(Frame *frame, Rect area, const LessonPlayer *player,
                                const Session *side)
{
    Canvas *screen = frame->canvas;
    Canvas whole = {0};
    Frame hidden = *frame;
    hidden.canvas = &whole;
    hidden.on_text = frame->on_text ? observe_scrolled_text : NULL;
    hidden.on_text_context = &(ScrolledStage){frame, &whole, area.y};
    hidden.on_hidden = NULL;
    if (!canvas_resize(&whole, screen->width, screen->height, screen->scale))
        return;
    lesson_picture_draw_stage(&hidden, (Rect){area.x, 0, area.w, area.h}, player, side);
    const PixelRect clip = canvas_clip(screen, rect_inset(area, 0, 1));
    canvas_paste(screen, &whole, (Point){0, area.y});
    screen->clip = clip;
    canvas_free(&whole);
}

/* That of the higher one, so that both pictures have the same size. */
static double heading_height(Column place)
{
    double height = 0;
    for (size_t i = 0; i < side_count(place.player); i++) {
        Column heading = {place.frame, place.player, place.rest, .only_measures = true};
        add_side_counters(&heading, side_at(place.player, i));
        height = fmax(height, heading.rest.y - place.rest.y);
    }
    return height;
}

/* A side of a comparison has its name above it. */
static void draw_side(Frame *frame, Rect area, const LessonPlayer *player, const Session *side)
{
    if (player->comparison.leader) {
        Column heading = {frame, player, .rest = rect_inset(area, margin(frame), GAP / 2.0)};
        rect_cut_top(&area, heading_height(heading));
        add_side_counters(&heading, side);
    }
    frame->lowest = fmax(frame->lowest, rect_bottom(area));
    if (rect_encloses(rect_inset(canvas_clip_rect(frame->canvas), -1, -1), area))
        lesson_picture_draw_stage(frame, area, player, side);
    else
        draw_scrolled_stage(frame, area, player, side);
}

static void draw_picture(Frame *frame, Rect area, const LessonPlayer *player, bool is_stacked)
{
    if (player->task.task) {
        task_screen_draw_stage(frame, area, &player->task);
    } else if (!player->comparison.leader) {
        draw_side(frame, area, player, player->session);
    } else {
        draw_side(frame,
                  is_stacked ? rect_cut_top(&area, round(area.h / 2))
                             : rect_cut_left(&area, round(area.w / 2)),
                  player, player->session);
        draw_side(frame, area, player, &player->comparison.second);
        canvas_fill(frame->canvas,
                    (Rect){area.x, area.y, is_stacked ? area.w : 1, is_stacked ? 1 : area.h},
                    frame->theme->line);
    }
}

/* Side by side, the pictures of a comparison fill the window once it has scrolled to them. */
static double picture_height(const Frame *frame, const LessonPlayer *player, Rect window)
{
    if (!screen_is_upright(frame))
        return window.h;
    return round(player->comparison.leader
                     ? 2 * SIDE_SHARE * window.h
                     : fmin(PICTURE_SHARE * window.h, TALLEST_PICTURE * window.w));
}

/* Two pictures would push the words out of view, so in a comparison those come first. */
static void add_picture_and_text(Column *column, Rect window)
{
    const LessonPlayer *player = column->player;
    const bool words_first = player->comparison.leader != NULL;
    if (words_first)
        add_words(column);
    const Rect place = add_space(column, picture_height(column->frame, player, window));
    const Rect wide = {window.x, place.y, window.w, place.h};
    draw_picture(column->frame, window.w < WIDEST_PHONE || words_first ? wide : place, player,
                 screen_is_upright(column->frame));
    add_text(column, !words_first);
}

/* False if the title is too long to stay in view, and has been left out. */
static bool draw_header(Frame *frame, Rect *area, const LessonPlayer *player)
{
    const Theme *theme = frame->theme;
    const LongPhrase title =
        lesson_text_fill(player, player->page, &lesson_player_page(player)->title);
    const Phrase number = phrase("%zu/%zu", player->page + 1, player->lesson.page_count);
    const double height = fmax(least_target(frame), TOUCH_TARGET);
    ControlRow row = {frame,
                      {area->x + margin(frame), area->y + 4, area->w - 1.5 * margin(frame), height},
                      .from = FROM_RIGHT};
    const Rect leave = row_take(&row, frame->is_export ? 0 : height);
    const Rect pages = row_take(&row, button_width(frame, number.text) - CONTROL_GAP);
    TextStyle style = larger(frame, FACE_BOLD, frame_holds_slide(frame) ? 10 : 4);
    if (text_width(frame, style, title.text) > row.rest.w)
        style = larger(frame, FACE_BOLD, frame_holds_slide(frame) ? 6 : 2);
    const int lines = text_line_count(frame, style, row.rest.w, title.text);
    const bool has_title = lines <= MOST_TITLE_LINES;
    if (has_title) {
        row.rest.h = fmax(height, lines * text_line_height(style) + 0.5);
        draw_paragraph(frame, row.rest, ALIGN_LEFT, style, theme->text, title.text);
    }
    button_draw(frame, target_around(frame, pages),
                (Button){"Pages",
                         {ACTION_PAGE_LIST, 0},
                         "Go to any page",
                         .look = BUTTON_PLAIN,
                         .sign = number.text});
    if (!frame->is_export) {
        button_draw(
            frame, leave,
            (Button){
                "Leave", {ACTION_ESCAPE, 0}, "Leave the lesson", .look = BUTTON_PLAIN, .sign = ""});
        canvas_cross(frame->canvas, rect_centre(leave), height / 7, theme->muted);
    }
    rect_cut_top(area, ceil(row.rest.h) + 8);
    return has_title;
}

static void draw_footer(Frame *frame, Rect *area, const LessonPlayer *player)
{
    const double height = fmax(least_target(frame), TOUCH_TARGET);
    const Rect bar = screen_draw_bar(frame, area, height + margin(frame) / 2 + 6);
    lesson_controls_draw_main(
        frame, rect_around(rect_centre(bar), bar.w - 2 * margin(frame), height), player);
}

/* A task's picture takes drags, so it stays in place, and so do its buttons. */
static void draw_task_controls(Frame *frame, Rect *area, const TaskPlayer *task, bool has_picture)
{
    if (has_picture)
        task_screen_draw_stage(frame, rect_cut_top(area, round(area->h * TASK_SHARE)), task);
    task_screen_draw_buttons(frame, area, margin(frame), task);
}

/* The window may end just between two choices, so an arrow says that there is more under it. */
static void draw_more_sign(Frame *frame, Point centre)
{
    const Point tip = point_offset(centre, 0, 2.5);
    canvas_rounded(frame->canvas, rect_around(centre, 36, 14), 7, frame->theme->muted);
    for (int side = -1; side <= 1; side += 2)
        canvas_line(frame->canvas, point_offset(tip, side * 5, -5), tip, 1.8,
                    frame->theme->background);
}

/* The text goes back to its top when there is something new to read there. */
static uint64_t scroll_subject(const LessonPlayer *player)
{
    const uint64_t parts[] = {text_hash(text_of(player->file.name.text)), player->page,
                              player->shows_notes, player->task.lines.length};
    return text_hash((Text){(const char *)parts, sizeof parts});
}

void scrolling_page_draw(Frame *frame, Rect area, const LessonPlayer *player, bool offers_notes)
{
    const bool shows_notes = offers_notes && player->shows_notes && !frame->is_export;
    const bool has_picture = lesson_player_page(player)->has_picture && !shows_notes;
    const bool has_task = has_picture && player->task.task;
    const bool is_beside =
        has_picture && !screen_is_upright(frame) &&
        (!player->comparison.leader || area.w >= NARROWEST_COLUMN + 2 * NARROWEST_SIDE);
    if (is_beside) {
        const double share = player->comparison.leader ? 0 : 0.42;
        const Rect picture =
            rect_cut_left(&area, area.w - fmax(round(area.w * share), NARROWEST_COLUMN));
        draw_picture(frame, picture, player, false);
        canvas_fill(frame->canvas, (Rect){area.x, area.y, 1, area.h}, frame->theme->border);
    }
    Rect window = area;
    const bool has_title = draw_header(frame, &window, player);
    if (!frame->is_export)
        draw_footer(frame, &window, player);
    if (has_task)
        draw_task_controls(frame, &window, &player->task, !is_beside);
    const Rect all =
        scroll_begin(frame, SCROLL_PAGE, window, SCROLL_ENDLESS, scroll_subject(player));
    Column column = {frame, player, .rest = rect_inset(all, margin(frame), 0)};
    if (!has_title)
        add_paragraph(
            &column, larger(frame, FACE_BOLD, 2), frame->theme->text,
            lesson_text_fill(player, player->page, &lesson_player_page(player)->title).text, 0);
    if (shows_notes)
        add_notes(&column);
    else if (has_task)
        add_task_text(&column);
    else if (has_picture && !is_beside)
        add_picture_and_text(&column, window);
    else
        add_text(&column, true);
    const bool has_more = column.rest.y - GAP > rect_bottom(window) + GAP;
    lesson_controls_draw_others(frame, column.rest, player, offers_notes);
    scroll_end(frame);
    if (has_more)
        draw_more_sign(frame, (Point){rect_centre(window).x, rect_bottom(window) - 3});
}
