#include "render/log_view.h"

#include "core/base/files/path.h"

#include <stdio.h>

enum { CARD_WIDTH = 720, CARD_PADDING = 14, WORD_ROW_HEIGHT = 24, LIST_GAPS = 32 };

static const Log *log_of(const View *view)
{
    return ((const LogView *)view)->log;
}

/* Replaces their log by one of our own strategy at the same work. */
static bool open_ours(LogView *self, Text input, Diagnostic *error)
{
    const View *view = &self->view;
    if (!self->log->rules->write_ours(self->log, view->options.strategy, &self->ours, error))
        return false;
    if (self->ours.failed)
        return FAIL_NO_MEMORY(error);
    log_close(self->log);
    const LogRequest request = {input, buffer_text(&self->ours), .rules = view->options.rules};
    self->log = log_open(view->class->puzzle, &request, error);
    return self->log != NULL;
}

bool log_view_open(View *view, Text input, Diagnostic *error)
{
    LogView *self = (LogView *)view;
    const ViewOptions *options = &view->options;
    const Puzzle *puzzle = view->class->puzzle;
    LogRequest request = {input, options->log.data ? options->log : TEXT(""), options->rules,
                          .answer = options->answer};
    Verdict verdict = view->verdict;
    if (options->lacks_answer)
        verdict_set_wrong(&verdict, NO_ANSWER, 0, "the program gave no answer");
    if (options->lacks_answer || options->answer.data) {
        request.verdict = &verdict;
    } else if (puzzle->judge->answer_has_input) {
        if (!judge_check(puzzle, &(Answer){.text = input, .rules = options->rules}, &verdict,
                         error))
            return false;
        if (verdict.grade != GRADE_WRONG || strcmp(verdict.kind, NO_ANSWER) != 0) {
            request.answer = input;
            request.verdict = &verdict;
        }
    }
    view->shows_answer = !options->own_answer;
    self->log = log_open(puzzle, &request, error);
    return self->log && (!options->own_answer || open_ours(self, input, error));
}

void log_view_close(View *view)
{
    LogView *self = (LogView *)view;
    log_close(self->log);
    buffer_free(&self->ours);
}

Run *log_view_start(View *view)
{
    return log_replay_start(log_of(view));
}

TabFeatures log_view_features(const View *view)
{
    const Log *log = log_of(view);
    return (TabFeatures){.length = log->count,
                         .mistake = log->finding_line,
                         .mistake_is_note = !log_has_mistake(log)};
}

typedef struct LineList {
    const Log *log;
    double columns; /* the characters that fit after a line's number */
} LineList;

/* The place of a print is left out where it would hide a part of the line. */
static ListRow line_row(void *context, uint64_t number)
{
    const LineList *list = context;
    const Log *log = list->log;
    const LogLine line = log_line(log, (uint32_t)number);
    const Text place = path_name_of_text(line.printed_at);
    const bool has_room = (double)(line.text.length + place.length) <= list->columns;
    return (ListRow){phrase_escaped(line.text), phrase_name(has_room ? place : TEXT("")),
                     .wrong = number == log->finding_line && log_has_mistake(log)};
}

/* Leaves out a paragraph that would leave no room for the lines. */
static void draw_remark(Frame *frame, Rect *area, Colour colour, const char *text)
{
    const double height = panel_paragraph_height(frame, area->w, STYLE_SMALL, text);
    if (area->h - height >= PANEL_HEADING_HEIGHT + PANEL_ROW_HEIGHT)
        panel_paragraph(frame, area, STYLE_SMALL, colour, text);
}

static void draw_finding(Frame *frame, Rect *area, const Log *log)
{
    const Phrase title = log_finding_title(log);
    char message[2 * PHRASE_CAPACITY + 2];
    snprintf(message, sizeof message, "%s: %s", title.text, log->finding.text);
    Rect banner = *area;
    panel_banner_whole(frame, area, log_view_finding_colour(log, frame->theme), message);
    banner.h -= area->h;
    frame_button(frame, banner, title.text, (Action){ACTION_MISTAKE, 0}, "Go to that line");
}

void log_view_draw_panel(View *view, Frame *frame, const Playback *playback, Rect area)
{
    const Theme *theme = frame->theme;
    const Log *log = log_of(view);
    if (log->count == 0)
        return;
    if (log->finding_line > 0)
        draw_finding(frame, &area, log);
    draw_remark(frame, &area, theme->warning, log_damage(log).text);
    draw_remark(frame, &area, theme->muted, log_conclusion(log));
    draw_remark(frame, &area, theme->text, log->remark.text);
    if (log->events == 0 && !log->lacks_prints)
        draw_remark(frame, &area, theme->muted,
                    phrase("To have it drawn and checked, add this %s: %s", log->rules->where,
                           log->rules->print)
                        .text);
    panel_heading_with_keys(frame, &area, "STDERR", "← / →");
    const double for_text =
        area.w - text_width(frame, STYLE_CODE, phrase_number(log->count).text) - LIST_GAPS;
    LineList lines = {log, for_text / text_width(frame, STYLE_CODE, "0")};
    panel_list(frame, &area, area.h,
               &(RowList){log->count, playback->run->position.step, line_row, .context = &lines});
}

static uint32_t count_words(const LogRules *rules)
{
    uint32_t count = 0;
    for (const LogWord *word = rules->words; word->name; word++)
        count += word->meaning != NULL;
    return count;
}

static Phrase word_usage(const LogWord *word)
{
    return phrase("@%s %s", word->name, word->arguments);
}

static void draw_words(Frame *frame, Rect *area, const LogRules *rules)
{
    double width = 0;
    for (const LogWord *word = rules->words; word->name; word++)
        if (word->meaning)
            width = MAX(width, text_width(frame, STYLE_CODE, word_usage(word).text));
    panel_heading(frame, area, "ALL THE WORDS", "");
    for (const LogWord *word = rules->words; word->name && area->h >= WORD_ROW_HEIGHT; word++) {
        if (!word->meaning)
            continue;
        Rect row = rect_cut_top(area, WORD_ROW_HEIGHT);
        draw_text(frame, rect_cut_left(&row, width + 20), ALIGN_LEFT, STYLE_CODE,
                  frame->theme->accent, word_usage(word).text);
        draw_text(frame, row, ALIGN_LEFT, STYLE_LABEL, frame->theme->muted, word->meaning);
    }
}

bool log_view_draw_if_empty(const View *view, Frame *frame, StageLayout stage)
{
    const Theme *theme = frame->theme;
    const LogRules *rules = log_of(view)->rules;
    if (log_of(view)->count > 0)
        return false;
    canvas_fill(frame->canvas, stage.area, theme->background);
    const double width = MIN(CARD_WIDTH, stage.area.w - 2 * SCREEN_MARGIN);
    const TextStyle code = {FACE_MONO, 13};
    const Phrase lead =
        phrase("What your program prints on stderr is played here, line by line. %sAdd this %s:",
               view->class->puzzle->judge->has_threads
                   ? "If it is started from this window, on Linux, so are its threads and locks. "
                   : "",
               rules->where);
    const double code_height =
        text_line_count(frame, code, width - 2 * CARD_PADDING, rules->print) *
        text_line_height(code);
    const double height = 44 + panel_paragraph_height(frame, width, STYLE_BODY, lead.text) +
                          code_height + 2 * CARD_PADDING + 6 + PANEL_HEADING_HEIGHT +
                          count_words(rules) * WORD_ROW_HEIGHT;
    Rect column = rect_around(rect_centre(stage.area), width, MIN(height + 1, stage.area.h - 8));
    draw_text(frame, rect_cut_top(&column, 44), ALIGN_LEFT, STYLE_LARGE, theme->text,
              "See your own program at work");
    panel_paragraph(frame, &column, STYLE_BODY, theme->text, lead.text);
    const Rect box = rect_cut_top(&column, code_height + 2 * CARD_PADDING);
    canvas_box(frame->canvas, box, CORNER_RADIUS + 2, theme->panel, 1, theme->border);
    draw_paragraph(frame, rect_inset(box, CARD_PADDING, CARD_PADDING - 1), ALIGN_LEFT, code,
                   theme->text, rules->print);
    rect_cut_top(&column, 6);
    draw_words(frame, &column, rules);
    return true;
}
