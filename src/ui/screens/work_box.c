#include "ui/screens/work_box.h"

#include "render/widgets/modal.h"
#include "render/widgets/panel.h"
#include "render/widgets/scroll.h"
#include "render/widgets/text_field.h"

enum { WIDTH = 520, LEAST_ROW_HEIGHT = 38, ROW_GAP = 8 };

static double row_height(const Frame *frame)
{
    return fmax(LEAST_ROW_HEIGHT, least_target(frame));
}

static double line_height(const Frame *frame, const Phrase *line)
{
    return line->text[0]
               ? GROUP_GAP + panel_paragraph_height(frame, modal_contents_width(frame, WIDTH),
                                                    STYLE_SENTENCE, line->text)
               : 0;
}

static void draw_name_field(Frame *frame, Rect rows, const WorkBox *box, const char *typed)
{
    const Hotspot field = {rect_cut_top(&rows, row_height(frame)), ROLE_TEXT_FIELD,
                           .label = {"Name or number"}};
    text_field_draw(frame, field, typed);
    Rect buttons = rect_cut_bottom(&rows, control_height(frame));
    modal_button(frame, &buttons, box->choices[0].label, (Action){ACTION_ENTER, 0}, true);
    modal_button(frame, &buttons, "Not now", (Action){ACTION_ESCAPE, 0}, false);
}

static void draw_choices(Frame *frame, Rect rows, const WorkBox *box)
{
    for (size_t i = 0; i < box->count; i++) {
        rect_cut_top(&rows, ROW_GAP);
        button_draw(frame, rect_cut_top(&rows, row_height(frame)),
                    (Button){box->choices[i].label,
                             {ACTION_REPLY, (int64_t)i},
                             .look = i == box->chosen ? BUTTON_DEFAULT : BUTTON_OUTLINED});
    }
}

void work_box_draw(Frame *frame, const WorkBox *box, const char *typed)
{
    double height = (double)(box->count + box->asks_name) * (row_height(frame) + ROW_GAP);
    for (size_t i = 0; i < MAX_WORK_LINES; i++)
        height += line_height(frame, &box->lines[i]);
    const Rect contents = modal_draw(frame, WIDTH, MODAL_EXTRA_HEIGHT + height, box->title,
                                     box->asks_name ? "" : "↑ ↓ and Enter");
    const Rect window = rect_inset(contents, -MODAL_PADDING, 0);
    Rect rows = rect_inset(scroll_begin(frame, SCROLL_BOX, window, height, 0), MODAL_PADDING, 0);
    for (size_t i = 0; i < MAX_WORK_LINES; i++)
        draw_paragraph(frame, rect_cut_top(&rows, line_height(frame, &box->lines[i])), ALIGN_LEFT,
                       STYLE_SENTENCE, frame->theme->text, box->lines[i].text);
    if (box->asks_name)
        draw_name_field(frame, rows, box, typed);
    else
        draw_choices(frame, rows, box);
    scroll_end(frame);
}
