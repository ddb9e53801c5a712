/* The list of pages, as a box over the screen. */
#include "ui/screens/presenter/presenter_screen.h"

#include "render/widgets/modal.h"
#include "render/widgets/scroll.h"

enum { ROWS = 14, MOST_SHOWN = 2 * ROWS, ROW_HEIGHT = 32, COLUMN_WIDTH = 370, NUMBER_WIDTH = 28 };
enum { FOOTER_HEIGHT = 38, SCROLLING_WIDTH = 520, TWO_LINE_HEIGHT = 46 };

static LongPhrase title_of(const PageList *list, size_t item)
{
    const LessonPlayer *player = list->player;
    LongPhrase title = {"Lesson: "};
    if (item < player->lesson.page_count)
        return lesson_text_fill(player, item, &player->lesson.pages[item].title);
    long_phrase_add(&title,
                    text_of(list->catalogue->lessons[page_list_lesson(list, item)].note.text));
    return title;
}

static void draw_item(Frame *frame, Rect row, const PageList *list, size_t item)
{
    const Theme *theme = frame->theme;
    const LongPhrase title = title_of(list, item);
    const bool is_page = item < list->player->lesson.page_count;
    const Phrase number = is_page ? phrase("%zu", item + 1) : (Phrase){""};
    const bool hovered = frame_hotspot(
        frame, (Hotspot){row, ROLE_LIST_ITEM,
                         phrase("%s%s%s", number.text, is_page ? ": " : "", title.text),
                         .click = {ACTION_REPLY, (int64_t)item}, .wheel = {ACTION_MOVE_DOWN, 1},
                         .chosen = item == list->chosen});
    const TextStyle style = style_legible(
        frame, (TextStyle){item == list->player->page ? FACE_BOLD : FACE_REGULAR, 15});
    if (hovered || item == list->chosen)
        canvas_rounded(frame->canvas, rect_inset(row, 0, 1), CORNER_RADIUS,
                       item == list->chosen ? theme->highlight : theme->card);
    row = rect_inset(row, 4, 0);
    draw_text(frame, rect_cut_left(&row, NUMBER_WIDTH), ALIGN_RIGHT, style, theme->muted,
              number.text);
    rect_cut_left(&row, GROUP_GAP);
    draw_paragraph(frame, row, ALIGN_LEFT, style, is_page ? theme->text : theme->muted, title.text);
}

/* One column with all of the items, which follows the chosen one. */
static void draw_scrolling(Frame *frame, PageList *list, const char *hint)
{
    const size_t count = page_list_count(list);
    const Rect area =
        modal_draw(frame, SCROLLING_WIDTH, MODAL_EXTRA_HEIGHT + (double)count * TWO_LINE_HEIGHT,
                   "Go to a page", hint);
    const Rect all =
        scroll_begin(frame, SCROLL_BOX, rect_inset(area, -MODAL_PADDING, 0), SCROLL_ENDLESS, 0);
    Rect rows = rect_inset(all, MODAL_PADDING / 2, 0);
    for (size_t item = 0; item < count; item++)
        draw_item(frame, rect_cut_top(&rows, TWO_LINE_HEIGHT), list, item);
    scroll_end(frame);
    if (!list->was_shown)
        scroll_reveal(frame, SCROLL_BOX,
                      (Rect){all.x, all.y + (double)list->chosen * TWO_LINE_HEIGHT, all.w,
                             2 * TWO_LINE_HEIGHT});
    list->was_shown = true;
}

void page_list_draw(Frame *frame, PageList *list)
{
    const size_t count = page_list_count(list);
    const size_t first = list->chosen / MOST_SHOWN * MOST_SHOWN;
    const size_t end = MIN(first + MOST_SHOWN, count);
    const size_t columns = count > ROWS ? 2 : 1;
    const size_t rows = MIN((count + columns - 1) / columns, (size_t)ROWS);
    const double footer = count > MOST_SHOWN ? FOOTER_HEIGHT : 0;
    const Phrase hint = list->typed > 0 ? phrase("%zu, and Enter", list->typed)
                                        : phrase("↑ ↓ or a number, and Enter");
    if (panel_scrolls(frame)) {
        draw_scrolling(frame, list, hint.text);
        return;
    }
    Rect area = modal_draw(frame, COLUMN_WIDTH * (1 + (double)columns) * 0.8,
                           MODAL_EXTRA_HEIGHT + (double)rows * ROW_HEIGHT + footer, "Go to a page",
                           hint.text);
    ControlRow buttons = {frame, rect_cut_bottom(&area, footer), FROM_RIGHT, CONTROL_GAP,
                          .height = CONTROL_HEIGHT};
    if (footer > 0) {
        row_button(&buttons,
                   (Button){"Later", {ACTION_MOVE_DOWN, MOST_SHOWN}, .disabled = end == count});
        row_button(&buttons,
                   (Button){"Earlier", {ACTION_MOVE_DOWN, -MOST_SHOWN}, .disabled = first == 0});
    }
    const double width = area.w / (double)columns;
    for (size_t top = first; top < end; top += rows) {
        Rect column = rect_cut_left(&area, width);
        for (size_t item = top; item < MIN(top + rows, end); item++)
            draw_item(frame, rect_cut_top(&column, ROW_HEIGHT), list, item);
    }
}
