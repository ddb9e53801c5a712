#include "ui/app/access/spoken.h"

#include "ui/app/modes.h"

/* Its name, and the item that the arrows have chosen. The rest can be read from its elements. */
static void describe_overlay(const Frame *frame, Buffer *out)
{
    for (size_t i = 0; i < frame->hotspot_count; i++) {
        const Hotspot *hotspot = &frame->hotspots[i];
        if (hotspot->role == ROLE_DIALOG || (hotspot->role == ROLE_LIST_ITEM && hotspot->chosen))
            describe_line(out, hotspot->label.text);
    }
}

void spoken_write(const App *app, Buffer *out)
{
    const Dialog *dialog = &app->dialog;
    const WorkBox *box = &app->work.box;
    const Overlay top = app_top_overlay(app);
    if (top == OVERLAY_DIALOG) {
        describe_line(out, dialog->title);
        describe_line(out, dialog->question.text);
        describe_line(out, dialog->replies[dialog->chosen].label);
    } else if (top == OVERLAY_WORK) {
        describe_line(out, box->title);
        for (size_t i = 0; i < MAX_WORK_LINES; i++)
            describe_line(out, box->lines[i].text);
        describe_line(out, box->choices[box->chosen].label);
    } else if (top != OVERLAY_NONE) {
        describe_overlay(&app->frame, out);
    } else if (app->mode->describe) {
        app->mode->describe(app, out);
    }
    describe_line(out, app->screen_text.pointed.text);
    describe_line(out, app->toast.text);
}
