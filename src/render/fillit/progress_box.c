/* The box that covers the board during a long seek: a progress bar and its buttons. */
#include "render/fillit/draw.h"

#include "core/fillit/fillit.h"
#include "render/widgets/row.h"

enum { WIDTH = 400, HEIGHT = 150, PADDING = 18 };

void fillit_draw_progress_box(Frame *frame, const FillitDrawState *state, Rect area)
{
    const Theme *theme = frame->theme;
    const FillitRun *run = state->run;
    const FillitProgress progress = fillit_progress(run);

    const double width = fmin(WIDTH, area.w - CONTROL_GAP);
    const double more =
        (text_line_count(frame, STYLE_LABEL, width - 2 * PADDING, progress.sentence.text) - 1) *
        text_line_height(STYLE_LABEL);
    const Rect box = rect_around(rect_centre(area), width, HEIGHT + more);
    canvas_box(frame->canvas, box, 12, theme->panel, 1, theme->line);
    Rect rest = rect_inset(box, PADDING, PADDING - 2);
    draw_text(frame, rect_cut_top(&rest, 26), ALIGN_LEFT, STYLE_TITLE, theme->text,
              phrase("Still searching %u×%u", run->side, run->side).text);
    draw_paragraph(frame, rect_cut_top(&rest, 26 + more), ALIGN_LEFT, STYLE_LABEL, theme->muted,
                   progress.sentence.text);
    Rect bar = rect_inset(rect_cut_top(&rest, 22), 0, 8);
    canvas_rounded(frame->canvas, bar, 3, theme->border);
    canvas_rounded(frame->canvas, rect_cut_left(&bar, MAX(bar.w * progress.share, bar.h)), 3,
                   theme->accent);

    ControlRow row = {frame, rect_cut_bottom(&rest, control_height(frame)), FROM_RIGHT,
                      .gap = CONTROL_GAP};
    const Action use_fast = {ACTION_STRATEGY, FILLIT_STRATEGY_FAST};
    if (!state->fast)
        row_button(&row, (Button){"Get the answer from Fast", use_fast,
                                  .tip = "The same square, found another way"});
    row_button(&row, (Button){"Stop here", {ACTION_PLAY, 0}, .tip = "Stop searching"});
}
