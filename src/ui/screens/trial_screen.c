/* What a picked program does on each puzzle's simplest case, while its puzzle is not known. */
#include "ui/screens/screens.h"

#include "render/widgets/controls.h"
#include "render/widgets/scroll.h"
#include "ui/screens/screen_layout.h"

enum {
    WIDTH = 720,
    HEIGHT = 470,
    MARGIN = 24,
    ROW_HEIGHT = 58,
    ROW_GAP = 8,
    MARK_WIDTH = 30,
    PADDING = 16
};

static const char *describe_list(const TrialList *list)
{
    if (list->chosen != NONE)
        return "It is being tried on the simplest case, to find out its school's rules.";
    if (trial_list_next(list))
        return "It is being tried on the simplest case of each. If you know, pick the puzzle now.";
    return trial_list_count_fits(list) > 0
               ? "It solves the simplest case of more than one. Pick the puzzle to test it on."
               : "It fails the simplest case of each. Pick its puzzle, and the suite shows why.";
}

static Phrase describe_trial(const TrialList *list, const Trial *trial)
{
    if (trial == trial_list_next(list))
        return phrase("running…");
    if (!trial_is_done(trial))
        return phrase("not run");
    if (!trial->fits)
        return trial->cause;
    return trial->school ? phrase("solved, under the rules of %s", trial->school->name)
                         : phrase("solved");
}

static void draw_trial(Frame *frame, Rect *column, const TrialList *list, uint32_t index)
{
    const Theme *theme = frame->theme;
    const Trial *trial = &list->trials[index];
    const Phrase result = describe_trial(list, trial);
    const int count =
        text_line_count(frame, STYLE_LABEL, column->w - 2 * PADDING - MARK_WIDTH, result.text);
    const Rect rect =
        rect_cut_top(column, ROW_HEIGHT + (MAX(count, 1) - 1) * text_line_height(STYLE_LABEL));
    const Phrase label = phrase("%s: %s", trial->puzzle->name, result.text);
    const Action choose = {ACTION_CHOOSE_PUZZLE, index};
    const bool selected = index == list->selected;
    const bool hovered =
        frame_hotspot(frame, (Hotspot){rect, ROLE_LIST_ITEM, label, choose, .chosen = selected});
    canvas_rounded(frame->canvas, rect, 10, hovered || selected ? theme->highlight : theme->panel);
    if (selected)
        canvas_outline(frame->canvas, rect, 10, 1.5, theme->accent);
    Rect lines = rect_inset(rect, PADDING, 9);
    const Point mark = {lines.x + 8, rect_centre(rect_cut_left(&lines, MARK_WIDTH)).y};
    if (!trial_is_done(trial))
        canvas_disc(frame->canvas, mark, 2, theme->muted);
    else if (trial->fits)
        canvas_tick(frame->canvas, mark, 5, theme->good);
    else
        canvas_cross(frame->canvas, mark, 4, theme->muted);
    draw_text(frame, rect_cut_top(&lines, 22), ALIGN_LEFT, STYLE_TITLE, theme->text,
              trial->puzzle->name);
    draw_paragraph(frame, lines, ALIGN_LEFT, STYLE_LABEL,
                   hovered || selected ? theme->text : theme->muted, result.text);
}

void trial_screen_draw(Frame *frame, Rect area, const Program *program)
{
    const Theme *theme = frame->theme;
    const TrialList *list = &program->trials;
    const bool can_start = !list->problem.text[0];
    canvas_fill(frame->canvas, area, theme->background);
    const double margin = screen_is_small(frame) ? screen_margin(frame) : MARGIN;
    const Rect all = scroll_begin(frame, SCROLL_PAGE, area, SCROLL_ENDLESS,
                                  text_hash(text_of(program->file.text)));
    Rect column =
        rect_inset(all, fmax((area.w - WIDTH) / 2, margin), fmax((area.h - HEIGHT) / 2, margin));
    screen_add_text(frame, &column, 36, STYLE_LARGE, theme->text,
                    can_start ? "Which puzzle does your program solve?"
                              : "Your program cannot be started");
    screen_add_text(frame, &column, 26, STYLE_CODE, theme->muted,
                    phrase_escaped(text_of(path_abbreviate(program->file.text).text)).text);
    if (can_start) {
        screen_add_text(frame, &column, 50, STYLE_BODY, theme->text, describe_list(list));
    } else {
        rect_cut_top(&column, 12);
        panel_banner_whole(frame, &column, theme->bad, list->problem.text);
    }
    for (uint32_t i = 0; can_start && i < list->count; i++) {
        draw_trial(frame, &column, list, i);
        rect_cut_top(&column, ROW_GAP);
    }
    screen_add_text(frame, &column, 34, STYLE_SMALL, theme->muted,
                    frame->touch
                        ? "It is tried again when it is rebuilt. Home stops it."
                        : "It is tried again when it is rebuilt. Esc stops it, and goes home.");
    scroll_end(frame);
}
