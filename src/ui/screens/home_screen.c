#include "ui/screens/home_screen.h"

#include "render/widgets/row.h"
#include "render/widgets/scroll.h"
#include "ui/screens/screen_layout.h"

#define PICTURE_STAGE_HEIGHT 360.0 /* a view is drawn at this height, and shrunk */

enum {
    PAGE_MARGIN = 24,
    CARD_GAP = 16,
    PADDING = 14,
    NARROWEST_CARD = 270,
    WIDEST_PAGE = 1560,
    INTRO_HEIGHT = 64,
    NARROWEST_INTRO = 480, /* for all of it to fit on two lines */
    PICTURE_HEIGHT = 184,
    NAME_HEIGHT = 40,
    ABOUT_HEIGHT = 26,
    ITEM_HEIGHT = 46,
    PROGRAM_HEIGHT = ITEM_HEIGHT + 12 + CARD_GAP,
};

void home_open(Home *home, const Platform *platform)
{
    home->platform = platform;
    catalogue_load(&home->catalogue, platform, &home->error);
}

void home_close(Home *home)
{
    for (size_t i = 0; i < MAX_SECTIONS; i++) {
        session_close(&home->thumbnails[i].session);
        canvas_free(&home->thumbnails[i].canvas);
    }
}

void home_offer_resume(Home *home, const char *lesson, size_t page)
{
    home->resume = phrase("Resume %s at page %zu", lesson, page + 1);
}

static void open_thumbnail(Session *session, const Platform *platform,
                           const CatalogueEntry *picture)
{
    RunLocation step = LOCATION_AT(0);
    location_read(text_of(picture->note.text), &step);
    session_open(session, platform,
                 &(Destination){.path = asset_path(platform, picture->file.text).text});
    session_take_load(session, true);
    if (session->view)
        session_go_and_wait(session, step);
}

static void paint_thumbnail(Thumbnail *thumbnail, const Frame *frame)
{
    Frame small = {.canvas = &thumbnail->canvas, .fonts = frame->fonts, .theme = frame->theme};
    const Rect bounds = canvas_bounds(small.canvas);
    canvas_fill(small.canvas, bounds, frame->theme->background);
    if (thumbnail->session.view)
        view_draw_alone(thumbnail->session.view, &small, session_playback(&thumbnail->session),
                        bounds, 1);
    thumbnail->theme = frame->theme;
}

static void draw_thumbnail(Frame *frame, Thumbnail *thumbnail, Rect rect)
{
    Canvas *canvas = &thumbnail->canvas;
    const int width = (int)MAX(rect.w * frame->canvas->scale, 1.0);
    const int height = (int)MAX(rect.h * frame->canvas->scale, 1.0);
    const bool stale =
        thumbnail->theme != frame->theme || canvas->width != width || canvas->height != height;
    if (!canvas_resize(canvas, width, height, height / PICTURE_STAGE_HEIGHT))
        return;
    if (stale)
        paint_thumbnail(thumbnail, frame);
    canvas_rounded(frame->canvas, rect_inset(rect, -4, -4), 8, frame->theme->background);
    canvas_paste(frame->canvas, canvas, (Point){rect.x, rect.y});
}

static void draw_item(Home *home, Frame *frame, HomeItem item, const char *title, const char *note,
                      bool is_lesson)
{
    const Theme *theme = frame->theme;
    const Action enter = {ACTION_OPEN_HOME_ITEM, (int64_t)home->item_count};
    const bool selected = home->selected == &home->items[home->item_count];
    home->items[home->item_count++] = item;
    const Phrase label = phrase("%s: %s", title, note);
    const bool hovered = frame_hotspot(
        frame, (Hotspot){item.rect, ROLE_LIST_ITEM, label, enter, .chosen = selected});
    const Rect band = rect_inset(item.rect, 0, 2);
    if (hovered || selected || is_lesson)
        canvas_rounded(frame->canvas, band, CORNER_RADIUS,
                       is_lesson ? theme->highlight : theme->card);
    if (selected || (hovered && is_lesson))
        canvas_outline(frame->canvas, band, CORNER_RADIUS, 1.5, theme->accent);
    Rect lines = rect_inset(item.rect, 10, 6);
    draw_text(frame, rect_cut_top(&lines, lines.h / 2), ALIGN_LEFT, STYLE_STRONG, theme->text,
              title);
    draw_text(frame, lines, ALIGN_LEFT, STYLE_SMALL, is_lesson ? theme->text : theme->muted, note);
}

static void draw_finished_mark(Frame *frame, Rect item)
{
    const Theme *theme = frame->theme;
    Rect line = rect_inset(item, 10, 6);
    line = rect_cut_top(&line, line.h / 2);
    const Point centre = rect_centre(rect_cut_right(&line, 14));
    canvas_disc(frame->canvas, centre, 7, theme->good);
    canvas_tick(frame->canvas, centre, 3, theme->on_colour);
    draw_text(frame, rect_inset(line, 6, 0), ALIGN_RIGHT, STYLE_SMALL, theme->text, "finished");
}

static void draw_section(Home *home, Frame *frame, size_t index, Rect card)
{
    const Theme *theme = frame->theme;
    const CatalogueSection *section = &home->catalogue.sections[index];
    canvas_rounded(frame->canvas, card, 12, theme->panel);
    Rect rows = rect_inset(card, PADDING, PADDING);
    Thumbnail *thumbnail = &home->thumbnails[index];
    if (!thumbnail->theme)
        open_thumbnail(&thumbnail->session, home->platform, &section->picture);
    draw_thumbnail(frame, thumbnail, rect_cut_top(&rows, PICTURE_HEIGHT));
    rows = rect_inset(rows, -6, 0);
    Rect name = rect_inset(rect_cut_top(&rows, NAME_HEIGHT), 10, 0);
    rect_cut_top(&name, 12);
    draw_text(frame, name, ALIGN_LEFT, STYLE_LARGE, theme->text, section->puzzle.text);
    draw_text(frame, rect_inset(rect_cut_top(&rows, ABOUT_HEIGHT), 10, 0), ALIGN_LEFT, STYLE_LABEL,
              theme->muted, section->about.text);
    rect_cut_top(&rows, 6);
    for (size_t i = 0; i < section->lesson_count; i++) {
        const CatalogueEntry *lesson = &home->catalogue.lessons[section->first_lesson + i];
        draw_item(home, frame,
                  (HomeItem){rect_cut_top(&rows, ITEM_HEIGHT), lesson->file.text, .is_asset = true},
                  phrase("Lesson %zu", i + 1).text, lesson->note.text, true);
        if (home->is_finished[section->first_lesson + i])
            draw_finished_mark(frame, home->items[home->item_count - 1].rect);
    }
    for (const CatalogueEntry *sample = section->samples;
         sample < section->samples + section->sample_count; sample++)
        draw_item(home, frame,
                  (HomeItem){rect_cut_top(&rows, ITEM_HEIGHT), sample->file.text, .is_asset = true},
                  path_name(sample->file.text), sample->note.text, false);
    for (const ViewClass *const *class = view_classes; *class; class ++)
        if ((*class)->editor &&
            text_equal_any_case(text_of((*class)->puzzle->name), text_of(section->puzzle.text)))
            draw_item(home, frame, (HomeItem){rect_cut_bottom(&rows, ITEM_HEIGHT), .blank = *class},
                      "+ New", "Make your own, from blank or at random", false);
}

typedef struct Grid {
    size_t columns;
    double row_height;
} Grid;

static double grid_height(Grid grid, size_t count)
{
    return ceil((double)count / (double)grid.columns) * grid.row_height;
}

static Rect grid_cell(Grid grid, Rect area, size_t index)
{
    const double pitch = (area.w + CARD_GAP) / (double)grid.columns;
    return (Rect){round(area.x + (double)(index % grid.columns) * pitch),
                  area.y + grid_height(grid, index + 1) - grid.row_height, floor(pitch - CARD_GAP),
                  grid.row_height};
}

/* With the gap under it. */
static double section_height(size_t items)
{
    return PICTURE_HEIGHT + NAME_HEIGHT + ABOUT_HEIGHT + 2 * PADDING + CARD_GAP + 6 +
           (double)(items + 1) * ITEM_HEIGHT;
}

static Grid section_grid(const Catalogue *catalogue, double width)
{
    size_t items = 0;
    for (size_t i = 0; i < catalogue->count; i++)
        items =
            MAX(items, catalogue->sections[i].lesson_count + catalogue->sections[i].sample_count);
    const double fit = (width + CARD_GAP) / (NARROWEST_CARD + CARD_GAP);
    return (Grid){fit >= 4 ? 4 : (size_t)CLAMP(fit, 1.0, 2.0), section_height(items)};
}

static const char *intro_text(const Home *home, const Frame *frame, bool is_short)
{
    if (home->catalogue.count == 0)
        return home->error.message.text;
    if (frame->touch)
        return "Watch a puzzle being solved, step by step. Pick a sample or a lesson, or open a "
               "file of your own.";
    return is_short ? "Pick a sample or a lesson, or open, drop or paste a file of your own."
                    : "Watch a puzzle being solved, step by step. Pick a sample or a lesson, or "
                      "open, drop "
                      "or paste a file of your own.";
}

/* The buttons are beside the text, or on a narrow screen under it. */
static void draw_intro(const Home *home, Frame *frame, Rect *page)
{
    const char *resume = home->resume.text;
    const Colour colour = home->catalogue.count > 0 ? frame->theme->text : frame->theme->warning;
    const bool is_under = screen_is_narrow(canvas_bounds(frame->canvas));
    const double widest = is_under ? page->w : page->w / 3;
    ControlRow row = {frame, .gap = CONTROL_GAP, .height = CONTROL_HEIGHT, .below = page};
    if (is_under)
        screen_add_text(frame, page, 42, STYLE_SENTENCE, colour, intro_text(home, frame, false));
    else
        row = (ControlRow){frame, rect_cut_top(page, INTRO_HEIGHT), FROM_RIGHT, CARD_GAP,
                           .height = CONTROL_HEIGHT};
    if (!home->platform->in_browser)
        row_button(&row,
                   (Button){"Run your program", (Action){ACTION_PICK_PROGRAM, 0},
                            "Test your own solver on the judge's cases", .look = BUTTON_DEFAULT});
    if (resume[0])
        row_button(&row, (Button){resume, (Action){ACTION_RESUME, 0}, "Go on with the lesson",
                                  .width = fmin(button_width(frame, resume), widest)});
    if (is_under)
        rect_cut_top(page, row.rest.h > 0 ? CARD_GAP : 0);
    else
        draw_paragraph_to_fit(frame, row.rest, ALIGN_LEFT, STYLE_SENTENCE, colour,
                              intro_text(home, frame, row.rest.w < NARROWEST_INTRO));
}

/* Cards that are side by side have the same height. */
static void draw_sections(Home *home, Frame *frame, Grid grid, Rect *page)
{
    const Catalogue *catalogue = &home->catalogue;
    const Rect cards =
        rect_cut_top(page, grid.columns > 1 ? grid_height(grid, catalogue->count) : 0);
    for (size_t i = 0; i < catalogue->count; i++) {
        const CatalogueSection *section = &catalogue->sections[i];
        Rect card =
            grid.columns > 1
                ? grid_cell(grid, cards, i)
                : rect_cut_top(page, section_height(section->lesson_count + section->sample_count));
        frame->lowest = fmax(frame->lowest, rect_bottom(card));
        rect_cut_bottom(&card, CARD_GAP);
        draw_section(home, frame, i, card);
    }
}

static void draw_program(Home *home, Frame *frame, const SavedProgram *program, Rect card)
{
    const char *file = program->path.text;
    rect_cut_bottom(&card, CARD_GAP);
    canvas_rounded(frame->canvas, card, 12, frame->theme->panel);
    draw_item(home, frame, (HomeItem){rect_inset(card, PADDING - 6, 6), file, .is_program = true},
              phrase("Run %s again", phrase_name(text_of(path_name(file))).text).text,
              phrase("Your %s program, in %s", program->puzzle.text,
                     phrase_escaped(text_of(path_abbreviate(path_folder(file).text).text)).text)
                  .text,
              false);
}

/* Goes back to where the screen was left, and follows the arrow keys. */
static void adjust_scroll(Home *home, Frame *frame)
{
    const Scroll *scroll = &frame->scrolls[SCROLL_PAGE];
    if (home->left_at > 0)
        scroll_reveal(
            frame, SCROLL_PAGE,
            (Rect){0, scroll->window.y - scroll->offset + home->left_at, 0, scroll->window.h});
    else if (home->follows_selection && home->selected)
        scroll_reveal(frame, SCROLL_PAGE, rect_inset(home->selected->rect, 0, -CARD_GAP));
    home->left_at = 0;
    home->follows_selection = false;
}

static size_t count_recent(const Home *home, const Settings *settings)
{
    return home->platform->history ? home->platform->history->row_count : settings->recent_count;
}

static void draw_recent(Home *home, Frame *frame, const Settings *settings, size_t index, Rect rect)
{
    if (home->platform->history) {
        const HistoryRow *row = &home->platform->history->rows[index];
        draw_item(home, frame, (HomeItem){rect, .row = row}, row->name.text, row->note.text, false);
        return;
    }
    const char *file = settings->recent[index].text;
    draw_item(home, frame, (HomeItem){rect, .file = file},
              phrase_escaped(text_of(path_name(file))).text,
              phrase_escaped(text_of(path_abbreviate(path_folder(file).text).text)).text, false);
}

void home_screen_draw(Home *home, Frame *frame, const Settings *settings, Rect area)
{
    const double margin = screen_is_small(frame) ? screen_margin(frame) : PAGE_MARGIN;
    const double width = MIN(area.w - 2 * margin, WIDEST_PAGE);
    const Grid sections = section_grid(&home->catalogue, width);
    const Grid recents = {sections.columns, ITEM_HEIGHT};
    const size_t recent_count = count_recent(home, settings);
    const double program_height = settings->program.path.text[0] ? PROGRAM_HEIGHT : 0;
    home->item_count = 0;
    canvas_fill(frame->canvas, area, frame->theme->background);
    const Rect all =
        scroll_begin(frame, SCROLL_PAGE, area, SCROLL_ENDLESS, text_hash(TEXT("home")));
    Rect page = rect_inset(all, (area.w - width) / 2, 0);
    draw_intro(home, frame, &page);
    const Rect program = rect_cut_top(&page, program_height);
    draw_sections(home, frame, sections, &page);
    if (recent_count > 0)
        panel_heading(frame, &page, "RECENT FILES", "");
    for (size_t i = 0; i < recent_count; i++)
        draw_recent(home, frame, settings, i, grid_cell(recents, page, i));
    /* It is listed last, so that an arrow key and Enter by habit do not run it. */
    if (program_height > 0)
        draw_program(home, frame, &settings->program, program);
    scroll_end(frame);
    adjust_scroll(home, frame);
}

/* Selects the nearest item in that direction. */
static void move_selection(Home *home, Point direction)
{
    const HomeItem *best = home->selected ? home->selected : home->items;
    const Point from = {best->is_program ? best->rect.x : rect_centre(best->rect).x,
                        rect_centre(best->rect).y};
    double least = INFINITY;
    for (const HomeItem *item = home->items;
         home->selected && item < home->items + home->item_count; item++) {
        const Point to =
            item->is_program ? (Point){from.x, rect_centre(item->rect).y} : rect_centre(item->rect);
        const double ahead = (to.x - from.x) * direction.x + (to.y - from.y) * direction.y;
        const double aside = fabs((to.x - from.x) * direction.y + (to.y - from.y) * direction.x);
        if (ahead > ITEM_HEIGHT / 2.0 && ahead + 4 * aside < least) {
            least = ahead + 4 * aside;
            best = item;
        }
    }
    home->selected = best;
    home->follows_selection = true;
}

const HomeItem *home_handle(Home *home, Action action)
{
    const double amount = (double)action.value;
    const HomeItem *item = action.kind == ACTION_ENTER ? home->selected : NULL;
    if (action.kind == ACTION_OPEN_HOME_ITEM)
        item = &home->items[action.value];
    else if (action.kind == ACTION_MOVE_DOWN && home->item_count > 0)
        move_selection(home, (Point){0, amount});
    else if (action.kind == ACTION_STEP && home->item_count > 0)
        move_selection(home, (Point){amount, 0});
    return item;
}
