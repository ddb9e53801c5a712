/* What a picked program does on each puzzle's simplest case, while its puzzle is not known. */
#include "ui/screens/screens.h"

#include "render/widgets/controls.h"

enum { WIDTH = 720, HEIGHT = 470, MARGIN = 24, ROW_HEIGHT = 58, ROW_GAP = 8, MARK_WIDTH = 30 };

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

static void draw_trial(Frame *frame, Rect rect, const TrialList *list, uint32_t index)
{
    const Theme *theme = frame->theme;
    const Trial *trial = &list->trials[index];
    const Phrase result = describe_trial(list, trial);
    const Phrase label = phrase("%s: %s", trial->puzzle->name, result.text);
    const Action choose = {ACTION_CHOOSE_PUZZLE, index};
    const bool selected = index == list->selected;
    const bool hovered =
        frame_hotspot(frame, (Hotspot){rect, ROLE_LIST_ITEM, label, choose, .chosen = selected});
    canvas_rounded(frame->canvas, rect, 10, hovered || selected ? theme->highlight : theme->panel);
    if (selected)
        canvas_outline(frame->canvas, rect, 10, 1.5, theme->accent);
    Rect lines = rect_inset(rect, 16, 9);
    const Point mark = {lines.x + 8, rect_centre(rect_cut_left(&lines, MARK_WIDTH)).y};
    if (!trial_is_done(trial))
        canvas_disc(frame->canvas, mark, 2, theme->muted);
    else if (trial->fits)
        canvas_tick(frame->canvas, mark, 5, theme->good);
    else
        canvas_cross(frame->canvas, mark, 4, theme->muted);
    draw_text(frame, rect_cut_top(&lines, 22), ALIGN_LEFT, STYLE_TITLE, theme->text,
              trial->puzzle->name);
    draw_text(frame, lines, ALIGN_LEFT, STYLE_LABEL,
              hovered || selected ? theme->text : theme->muted, result.text);
}

void trial_screen_draw(Frame *frame, Rect area, const Program *program)
{
    const Theme *theme = frame->theme;
    const TrialList *list = &program->trials;
    const bool can_start = !list->problem.text[0];
    canvas_fill(frame->canvas, area, theme->background);
    Rect column =
        rect_around(rect_centre(area), MIN(WIDTH, area.w - 2 * MARGIN), MIN(HEIGHT, area.h));
    draw_text(frame, rect_cut_top(&column, 36), ALIGN_LEFT, STYLE_LARGE, theme->text,
              can_start ? "Which puzzle does your program solve?"
                        : "Your program cannot be started");
    draw_text(frame, rect_cut_top(&column, 26), ALIGN_LEFT, STYLE_CODE, theme->muted,
              phrase_escaped(text_of(path_abbreviate(program->file.text).text)).text);
    if (can_start) {
        draw_text(frame, rect_cut_top(&column, 50), ALIGN_LEFT, STYLE_BODY, theme->text,
                  describe_list(list));
    } else {
        rect_cut_top(&column, 12);
        panel_banner_whole(frame, &column, theme->bad, list->problem.text);
    }
    for (uint32_t i = 0; can_start && i < list->count; i++) {
        draw_trial(frame, rect_cut_top(&column, ROW_HEIGHT), list, i);
        rect_cut_top(&column, ROW_GAP);
    }
    draw_text(frame, rect_cut_top(&column, 34), ALIGN_LEFT, STYLE_SMALL, theme->muted,
              "It is tried again when it is rebuilt. Esc stops it, and goes home.");
}
