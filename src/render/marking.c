#include "render/marking.h"

#include <stdlib.h>

bool marking_mark(View *view, const Puzzle *puzzle, Text input, const ViewOptions *options,
                  Diagnostic *error)
{
    const Submission submission = {
        .input = input, .answer = options->answer, .rules = options->rules};
    view->has_verdict = judge_check(puzzle->judge, &submission, &view->verdict, error);
    return view->has_verdict;
}

void marking_draw_verdict(Frame *frame, Rect *area, const Verdict *verdict, bool can_jump)
{
    if (verdict->grade != GRADE_WRONG) {
        panel_banner(frame, area, frame->theme->good,
                     phrase("Right: %s", verdict->sentence.text).text);
        return;
    }
    const Phrase message =
        phrase("Wrong%s%s: %s%s", verdict->where.text[0] ? " at " : "", verdict->where.text,
               verdict->kind, can_jump ? "  (E jumps there)" : "");
    const Rect rect = panel_banner(frame, area, frame->theme->bad, message.text);
    if (can_jump)
        frame_hotspot(frame, (Hotspot){rect, {ACTION_MISTAKE, 0}, NO_ACTION, "Go to the mistake"});
    else
        panel_banner(frame, area, frame->theme->muted, verdict->sentence.text);
}

typedef struct Laying {
    Run run;
    const Showing *showing;
} Laying;

static Run *copy(const Run *run)
{
    Laying *laying = malloc(sizeof *laying);
    if (laying)
        *laying = *(const Laying *)run;
    return (Run *)laying;
}

static const Strategy laying_strategy;

static Run *start(const void *showing)
{
    return copy(&(Laying){{.strategy = &laying_strategy}, showing}.run);
}

static void advance(Run *run, Position goal)
{
    while (run_wants_step(run, goal)) {
        if (++run->position.step == ((Laying *)run)->showing->parts)
            run->progress = PROGRESS_FINISHED;
        run_end_row(run);
    }
}

static size_t size(const Run *run)
{
    (void)run;
    return sizeof(Laying);
}

static StepText describe(const Run *run)
{
    const Showing *showing = ((const Laying *)run)->showing;
    if (run->position.step == 0)
        return (StepText){NO_LINE, phrase("The answer is laid out one %s at a time.",
                                          view_tab(&showing->view)->unit)};
    return (StepText){NO_LINE,
                      phrase("The answer has %s.",
                             showing->tell(showing, (uint32_t)run->position.step - 1).text)};
}

static void destroy(Run *run)
{
    free(run);
}

static const Strategy laying_strategy = {
    "answer", (const char *const[]){NULL}, start, advance, copy, size, describe, destroy};

Run *showing_start(View *view)
{
    return start(view);
}

Offer showing_offer(const View *view)
{
    const uint32_t parts = ((const Showing *)view)->parts;
    const uint32_t step = view->verdict.at != NONE ? view->verdict.at + 1 : parts;
    return (Offer){.length = parts, .mistake = view->verdict.grade == GRADE_WRONG ? step : 0};
}

static ListRow part_row(void *context, uint64_t number)
{
    const Showing *showing = context;
    return (ListRow){.text = showing->tell(showing, (uint32_t)number - 1),
                     .wrong = showing->view.verdict.at == number - 1};
}

void showing_draw_list(View *view, Frame *frame, const Scene *scene, Rect area)
{
    Showing *showing = (Showing *)view;
    panel_heading(frame, &area, "THE ANSWER", "PgUp / PgDn");
    panel_list(frame, &area, area.h,
               &(RowList){showing->parts, scene->run->position.step, part_row, showing,
                          .unnumbered = true});
}
