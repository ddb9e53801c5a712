#include "render/widgets/menu.h"

#include "render/widgets/modal.h"
#include "render/widgets/scroll.h"

enum { BUTTONS_WIDTH = 210, TICK_WIDTH = 36, PADDING = 6, CONTROL_DISTANCE = 5 };

/* Under its control; or over it, if there is more room there. */
static Rect place_of(const Frame *frame, const Menu *menu)
{
    const Rect screen = rect_inset(canvas_bounds(frame->canvas), PADDING, PADDING);
    const Rect control = rect_inset(menu->control, 0, -CONTROL_DISTANCE);
    double width = menu->kind == ACTION_NONE ? BUTTONS_WIDTH : control.w;
    for (size_t i = 0; i < menu->count; i++)
        width = fmax(width, button_width(frame, menu->items[i].label.text) + TICK_WIDTH);
    const double height = fmin((double)menu->count * control_height(frame) + 2 * PADDING, screen.h);
    const bool is_under = rect_centre(control).y < rect_centre(screen).y;
    const bool at_left = rect_centre(control).x < rect_centre(screen).x;
    return rect_keep_within((Rect){at_left ? control.x : rect_right(control) - width,
                                   is_under ? rect_bottom(control) : control.y - height, width,
                                   height},
                            screen);
}

static void draw_item(Frame *frame, Rect row, const MenuItem *item)
{
    const Theme *theme = frame->theme;
    const Rect line = rect_inset(row, GROUP_GAP, 0);
    if (frame_hotspot(frame,
                      (Hotspot){row, item->role, item->label, item->click, .chosen = item->chosen}))
        canvas_rounded(frame->canvas, row, CORNER_RADIUS - 1, theme->highlight);
    draw_text(frame, line, ALIGN_LEFT, STYLE_CONTROL, theme->text, item->label.text);
    if (item->chosen)
        canvas_tick(frame->canvas, (Point){rect_right(line) - 5, rect_centre(line).y}, 4.5,
                    theme->accent);
    else if (item->key && !frame->touch)
        draw_text(frame, line, ALIGN_RIGHT, STYLE_SMALL, theme->muted, item->key);
}

void menu_draw(Frame *frame, const Menu *menu)
{
    if (menu->count == 0)
        return;
    const Rect box = place_of(frame, menu);
    modal_cover(frame, box, menu->title.text, (Action){ACTION_MENU, ACTION_NONE});
    canvas_box(frame->canvas, box, CORNER_RADIUS + 1, frame->theme->card, 1, frame->theme->line);
    Rect rows = scroll_begin(frame, SCROLL_BOX, rect_inset(box, PADDING, PADDING),
                             (double)menu->count * control_height(frame), 0);
    for (size_t i = 0; i < menu->count; i++)
        draw_item(frame, rect_cut_top(&rows, control_height(frame)), &menu->items[i]);
    scroll_end(frame);
}
