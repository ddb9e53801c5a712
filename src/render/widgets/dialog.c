#include "render/widgets/dialog.h"

#include "render/widgets/modal.h"
#include "render/widgets/panel.h"

enum { DIALOG_WIDTH = 480, QUESTION_HEIGHT = 64 };

void dialog_draw(Frame *frame, const Dialog *dialog)
{
    const double needed = panel_paragraph_height(frame, modal_contents_width(frame, DIALOG_WIDTH),
                                                 STYLE_BODY, dialog->question.text) +
                          GROUP_GAP;
    Rect rows =
        modal_draw(frame, DIALOG_WIDTH,
                   MODAL_EXTRA_HEIGHT + fmax(needed, QUESTION_HEIGHT) + control_height(frame),
                   dialog->title, "← → and Enter");
    Rect buttons = rect_cut_bottom(&rows, control_height(frame));
    rect_cut_bottom(&rows, 6);
    draw_paragraph(frame, rows, ALIGN_LEFT, STYLE_BODY, frame->theme->text, dialog->question.text);
    for (size_t i = 0; i < MAX_REPLIES && dialog->replies[i].label; i++)
        modal_button(frame, &buttons, dialog->replies[i].label, (Action){ACTION_REPLY, (int64_t)i},
                     i == dialog->chosen);
}

Action dialog_handle(Dialog *dialog, Action action)
{
    const size_t next = dialog->chosen + 1;
    if (action.kind == ACTION_STEP && action.value > 0 && dialog->chosen > 0)
        dialog->chosen--;
    else if (action.kind == ACTION_STEP && action.value < 0 && next < MAX_REPLIES &&
             dialog->replies[next].label)
        dialog->chosen++;
    else if (action.kind == ACTION_REPLY)
        dialog->chosen = (size_t)action.value;
    else if (action.kind == ACTION_ESCAPE)
        dialog->chosen = 0;
    if (action.kind != ACTION_REPLY && action.kind != ACTION_ESCAPE && action.kind != ACTION_ENTER)
        return NO_ACTION;
    const Action reply = dialog->replies[dialog->chosen].action;
    *dialog = (Dialog){0};
    return reply;
}
