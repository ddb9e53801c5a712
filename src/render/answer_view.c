#include "render/answer_view.h"

#include "render/widgets/callout.h"

#include <stdlib.h>

void answer_draw_verdict(Frame *frame, Rect *area, const Verdict *verdict, uint64_t mistake,
                         uint64_t step)
{
    if (verdict->grade != GRADE_WRONG) {
        panel_success(frame, area, phrase("Right: %s", verdict->sentence.text).text);
        return;
    }
    const Phrase message = phrase("Wrong%s%s: %s", verdict->where.text[0] ? " at " : "",
                                  verdict->where.text, verdict->kind);
    if (mistake > 0) {
        panel_mistake_with_key(frame, area, message.text, step == mistake);
        return;
    }
    panel_banner(frame, area, frame->theme->bad, message.text);
    panel_banner(frame, area, frame->theme->muted, verdict->sentence.text);
}

void answer_draw_card(Frame *frame, const Verdict *verdict, const char *detail, Rect subject,
                      Rect bounds)
{
    /* It would hide much of a small picture, and the sentence says the same. */
    if (stage_is_small(frame))
        return;
    const bool is_missing = strcmp(verdict->kind, NO_ANSWER) == 0;
    Card card = {
        .title = phrase("%s %s", is_missing ? "No answer to" : "Wrong at", verdict->where.text)};
    if (!is_missing)
        card_add(&card, "the answer: %s", verdict->given.text[0] ? verdict->given.text : "nothing");
    if (detail[0])
        card_add(&card, "%s", detail);
    card_add(&card, "ours: %s", verdict->expected.text);
    card_draw(frame, &card, subject, rect_inset(bounds, 8, 8));
}

typedef struct AnswerRun {
    Run run;
    const AnswerView *answer;
} AnswerRun;

static Run *copy(const Run *run)
{
    AnswerRun *answer_run = malloc(sizeof *answer_run);
    if (answer_run)
        *answer_run = *(const AnswerRun *)run;
    return (Run *)answer_run;
}

static const Strategy answer_strategy;

static Run *start(const void *answer)
{
    const Progress progress =
        ((const AnswerView *)answer)->parts > 0 ? PROGRESS_PAUSED : PROGRESS_FINISHED;
    return copy(&(AnswerRun){{&answer_strategy, .progress = progress}, answer}.run);
}

static void advance(Run *run, Position goal)
{
    while (run_wants_step(run, goal)) {
        if (++run->position.step == ((AnswerRun *)run)->answer->parts)
            run->progress = PROGRESS_FINISHED;
        run_end_row(run);
    }
}

static size_t size(const Run *run)
{
    (void)run;
    return sizeof(AnswerRun);
}

static StepText describe(const Run *run)
{
    const AnswerView *answer = ((const AnswerRun *)run)->answer;
    if (run->position.step == 0 && answer->first_sentence)
        return (StepText){NO_LINE, phrase("%s", answer->first_sentence)};
    if (run->position.step == 0)
        return (StepText){NO_LINE, phrase("The answer is laid out one %s at a time.",
                                          view_tab(&answer->view)->unit)};
    return (StepText){NO_LINE,
                      phrase("The answer has %s.",
                             answer->describe_part(answer, (uint32_t)run->position.step - 1).text)};
}

static const Strategy answer_strategy = {
    .name = "answer",
    .pseudocode = (const char *const[]){NULL},
    .start = start,
    .advance = advance,
    .copy = copy,
    .size = size,
    .describe = describe,
};

Run *answer_view_start(View *view)
{
    return start(view);
}

TabFeatures answer_view_features(const View *view)
{
    const uint32_t parts = ((const AnswerView *)view)->parts;
    const uint32_t step = view->verdict.at != NONE ? view->verdict.at + 1 : parts;
    return (TabFeatures){.length = parts,
                         .mistake = view->verdict.grade == GRADE_WRONG ? MIN(step, parts) : 0};
}

static ListRow part_row(void *context, uint64_t number)
{
    const AnswerView *answer = context;
    return (ListRow){.text = answer->describe_part(answer, (uint32_t)number - 1),
                     .wrong = answer->view.verdict.at == number - 1};
}

void answer_view_draw_list(View *view, Frame *frame, const Playback *playback, Rect area)
{
    AnswerView *answer = (AnswerView *)view;
    if (answer->parts == 0)
        return;
    panel_heading_with_keys(frame, &area, "THE ANSWER", "PgUp / PgDn");
    panel_list(frame, &area, area.h,
               &(RowList){answer->parts, playback->run->position.step, part_row, answer,
                          .unnumbered = true});
}
