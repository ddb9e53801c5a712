/* Finds the step that a lesson names, by taking the run there. */
#include "ui/model/lesson/step_ref.h"

enum { MAX_STEPS_SEARCHED = 5000000, MAX_EVENT_NAMES = 16 };

/* The events that a run has had, for the message when the wanted one is not among them. */
typedef struct EventNames {
    const char *names[MAX_EVENT_NAMES];
    size_t count;
} EventNames;

static void remember(EventNames *seen, const char *name)
{
    for (size_t i = 0; i < seen->count; i++)
        if (strcmp(seen->names[i], name) == 0)
            return;
    if (seen->count < MAX_EVENT_NAMES)
        seen->names[seen->count++] = name;
}

static bool refuse_event(const StepRef *step_ref, const EventNames *seen, uint64_t matches,
                         Diagnostic *error)
{
    const LineColumn place = {step_ref->line, 0};
    const Phrase name = phrase_name(step_ref->event);
    if (matches > 0 && step_ref->kind == STEP_REF_NEXT_EVENT)
        return FAIL(error, place, "no \"%s\" comes after the step that is on show", name.text);
    if (matches > 0)
        return FAIL(error, place, "this run has \"%s\" only %s", name.text,
                    phrase_count(matches, "time").text);
    Phrase names = {""};
    for (size_t i = 0; i < seen->count; i++)
        phrase_add_choice(&names, seen->names[i], i + 1 < seen->count);
    return FAIL(error, place, "no step of this run is a \"%s\"%s%s", name.text,
                seen->count > 0 ? ": try " : "", names.text);
}

/* Takes a new run step by step. */
static bool find_event(const StepRef *step_ref, Run *run, uint64_t after, uint64_t *step,
                       Diagnostic *error)
{
    const Strategy *strategy = run->strategy;
    EventNames seen = {0};
    uint64_t matches = 0;
    while (strategy->event && run_wants_step(run, AT_STEP(MAX_STEPS_SEARCHED))) {
        strategy->advance(run, AT_STEP(run->position.step + 1));
        const char *event = run->progress == PROGRESS_OUT_OF_MEMORY ? NULL : strategy->event(run);
        if (event)
            remember(&seen, event);
        if (!event || !text_equal_any_case(step_ref->event, text_of(event)))
            continue;
        matches++;
        *step = run->position.step;
        if (step_ref->kind == STEP_REF_NTH_EVENT
                ? matches == step_ref->nth
                : step_ref->kind == STEP_REF_NEXT_EVENT && *step > after)
            return true;
    }
    if (run->progress == PROGRESS_OUT_OF_MEMORY)
        return FAIL_NO_MEMORY(error);
    if (strategy->event && run->progress == PROGRESS_PAUSED)
        return FAIL(error, ((LineColumn){step_ref->line, 0}),
                    "events are looked for only in the first %s",
                    phrase_count(MAX_STEPS_SEARCHED, "step").text);
    return (matches > 0 && step_ref->kind == STEP_REF_LAST_EVENT) ||
           refuse_event(step_ref, &seen, matches, error);
}

static bool find_inner_event(const StepRef *step_ref, Session *session, RunLocation now,
                             RunLocation *found, Diagnostic *error)
{
    const LineColumn place = {step_ref->line, 0};
    View *view = session->view;
    if (!session_go_and_wait(session, step_ref->location))
        return FAIL(error, place, "it takes too long to get there");
    *found = session_location(session);
    Run *run = view->class->start_inner && inner_player_has_steps(&session->inner)
                   ? view->class->start_inner(view, session_playback(session).run).run
                   : NULL;
    const uint64_t after = now.outer.step == found->outer.step ? now.inner : 0;
    const bool is_found = run ? find_event(step_ref, run, after, &found->inner, error)
                              : FAIL(error, place, "that step has no steps inside it");
    run_destroy(run);
    return is_found;
}

bool step_ref_find(const StepRef *step_ref, Session *session, RunLocation now, RunLocation *found,
                   Diagnostic *error)
{
    if (step_ref->kind == STEP_REF_PLACE) {
        *found = step_ref->location;
        return true;
    }
    if (step_ref->kind == STEP_REF_MISTAKE) {
        *found = LOCATION_AT(session_features(session).mistake);
        return found->outer.step > 0 ||
               FAIL(error, ((LineColumn){step_ref->line, 0}), "this run has no mistake");
    }
    if (step_ref->is_inside)
        return find_inner_event(step_ref, session, now, found, error);
    Run *run = session->view->class->start(session->view);
    *found = LOCATION_AT(0);
    const bool is_found = run ? find_event(step_ref, run, now.outer.step, &found->outer.step, error)
                              : FAIL_NO_MEMORY(error);
    run_destroy(run);
    return is_found;
}
