#include "render/marking.h"

#include <stdlib.h>

bool marking_mark(View *view, const Puzzle *puzzle, Text input, const ViewOptions *options,
                  Diagnostic *error)
{
    const Paper paper = {.input = input, .answer = options->answer, .rules = options->rules};
    view->marked = examiner_mark(puzzle->examiner, &paper, &view->finding, error);
    return view->marked;
}

void marking_draw_verdict(Frame *frame, Rect *area, const Finding *finding, bool can_jump)
{
    if (finding->grade != GRADE_WRONG) {
        panel_banner(frame, area, frame->theme->good,
                     phrase("Right: %s", finding->sentence.text).text);
        return;
    }
    const Phrase message =
        phrase("Wrong%s%s: %s%s", finding->where.text[0] ? " at " : "", finding->where.text,
               finding->kind, can_jump ? "  (E jumps there)" : "");
    const Rect rect = panel_banner(frame, area, frame->theme->bad, message.text);
    if (can_jump)
        frame_hotspot(frame, (Hotspot){rect, {ACTION_MISTAKE, 0}, NO_ACTION, "Go to the mistake"});
    else
        panel_banner(frame, area, frame->theme->muted, finding->sentence.text);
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

static Step describe(const Run *run)
{
    const Showing *showing = ((const Laying *)run)->showing;
    if (run->position.step == 0)
        return (Step){NO_LINE, phrase("The answer is laid out one %s at a time.",
                                      view_tab(&showing->view)->unit)};
    return (Step){NO_LINE, phrase("The answer has %s.",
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
    const uint32_t step = view->finding.at != NONE ? view->finding.at + 1 : parts;
    return (Offer){.length = parts, .mistake = view->finding.grade == GRADE_WRONG ? step : 0};
}

static ListRow part_row(void *context, uint64_t number)
{
    const Showing *showing = context;
    return (ListRow){.text = showing->tell(showing, (uint32_t)number - 1),
                     .wrong = showing->view.finding.at == number - 1};
}

void showing_draw_list(View *view, Frame *frame, const Scene *scene, Rect area)
{
    Showing *showing = (Showing *)view;
    panel_heading(frame, &area, "THE ANSWER", "PgUp / PgDn");
    panel_list(frame, &area, area.h,
               &(RowList){showing->parts, scene->run->position.step, part_row, showing,
                          .unnumbered = true});
}
