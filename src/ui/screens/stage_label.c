#include "ui/screens/stage_label.h"

enum { TITLE_GAP = 8, PADDING = 6, LINE_HEIGHT = 18, NARROWEST_LINE = 500 };

static Colour colour_of(const Theme *theme, StageOwner owner)
{
    if (owner == OWNER_THEIRS)
        return theme->muted;
    return owner == OWNER_OURS_INSTEAD ? theme->warning : theme->accent;
}

void stage_label_draw(Frame *frame, Rect *stage, const StageLabel *label)
{
    if (label->owner == OWNER_UNSAID)
        return;
    const Theme *theme = frame->theme;
    const Colour colour = colour_of(theme, label->owner);
    const bool is_one_line = stage->w >= NARROWEST_LINE;
    const Rect strip = rect_cut_top(stage, (is_one_line ? 1 : 2) * LINE_HEIGHT + 2 * PADDING);
    canvas_fill(frame->canvas, strip,
                label->owner == OWNER_THEIRS ? theme->card : theme_tint(theme, colour));
    Rect rest = rect_inset(strip, SCREEN_MARGIN, PADDING);
    const Rect first =
        is_one_line || !label->detail.text[0] ? rest : rect_cut_top(&rest, LINE_HEIGHT);
    const double width =
        draw_text(frame, first, ALIGN_LEFT, STYLE_STRONG, colour, label->title.text);
    rect_cut_left(&rest, is_one_line ? width + TITLE_GAP : 0);
    draw_text(frame, rest, ALIGN_LEFT, STYLE_LABEL, theme->text, label->detail.text);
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
