#include "ui/screens/stage_label.h"

#include "render/draw/text_draw.h"
#include "render/widgets/metrics.h"

enum { TITLE_GAP = 8, PADDING = 6, LINE_HEIGHT = 18, NARROWEST_LINE = 500 };

static Colour colour_of(const Theme *theme, StageOwner owner)
{
    if (owner == OWNER_THEIRS)
        return theme->muted;
    return owner == OWNER_OURS_INSTEAD ? theme->warning : theme->accent;
}

/* A narrow stage keeps a line for the detail, unless the screen is small and has none to spare. */
static int detail_lines(const Frame *frame, const StageLabel *label, double stage_width,
                        double width)
{
    const char *detail = label->detail.text;
    const bool fits = text_width(frame, STYLE_STRONG, label->title.text) + TITLE_GAP +
                          text_width(frame, STYLE_LABEL, detail) <=
                      width;
    const int least = stage_width < NARROWEST_LINE && !screen_is_small(frame);
    return fits ? least : MAX(text_line_count(frame, STYLE_LABEL, width, detail), least);
}

void stage_label_draw(Frame *frame, Rect *stage, const StageLabel *label)
{
    if (label->owner == OWNER_UNSAID)
        return;
    const Theme *theme = frame->theme;
    const Colour colour = colour_of(theme, label->owner);
    const double margin = screen_margin(frame);
    const double padding = screen_is_small(frame) ? PADDING / 2.0 : PADDING;
    const int lines = detail_lines(frame, label, stage->w, stage->w - 2 * margin);
    const Rect strip = rect_cut_top(stage, (1 + lines) * LINE_HEIGHT + 2 * padding);
    canvas_fill(frame->canvas, strip,
                label->owner == OWNER_THEIRS ? theme->card : theme_tint(theme, colour));
    Rect rest = rect_inset(strip, margin, padding);
    const Rect first =
        lines == 0 || !label->detail.text[0] ? rest : rect_cut_top(&rest, LINE_HEIGHT);
    const double width =
        draw_text(frame, first, ALIGN_LEFT, STYLE_STRONG, colour, label->title.text);
    rect_cut_left(&rest, lines == 0 ? width + TITLE_GAP : 0);
    draw_paragraph(frame, rect_inset(rest, 0, -0.01), ALIGN_LEFT, STYLE_LABEL, theme->text,
                   label->detail.text);
}

const Theme *stage_label_theme(const StageLabel *label, const Theme *theme)
{
    return label->owner == OWNER_OUTDATED || label->owner == OWNER_OURS_INSTEAD
               ? theme_without_success(theme)
               : theme;
}

/* It is the last step's sentence that tells of success. One at a mistake is about the answer. */
Phrase stage_label_sentence(const StageLabel *label, const Session *session)
{
    const Run *run = session_playback(session).run;
    const bool is_ours = label->owner == OWNER_OURS_INSTEAD && run->progress == PROGRESS_FINISHED &&
                         run->position.step != session_features(session).mistake;
    return phrase("%s%s", is_ours ? "Our solution. " : "", session_sentence(session).text);
}
