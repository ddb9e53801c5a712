/* How an input is to be shown, by the names that a command line or a lesson uses. */
#ifndef VIVARIUM_UI_MODEL_SESSION_VIEW_CHOICES_H
#define VIVARIUM_UI_MODEL_SESSION_VIEW_CHOICES_H

#include "render/view.h"

/* What is NULL or 0 is left to the view. */
typedef struct ViewChoices {
    const char *strategy;
    const char *rules; /* the name of the puzzle's rules, or of the view's variant */
    const char *tab;
    const char *layout;
    uint32_t threads;
    uint64_t seed;   /* for simulated threads, where the system has no real ones */
    bool own_answer; /* as for ViewOptions */
    Text answer;     /* as for ViewOptions */
    const Diagnosis *diagnosis;
    bool lacks_answer;
    Text log;
    uint64_t answered_input; /* if not 0, those are only for an input that has this hash */
} ViewChoices;

static inline void view_choices_drop_answer(ViewChoices *choices)
{
    choices->answer = choices->log = (Text){0};
    choices->lacks_answer = false;
}

enum { MAX_SHOWN_SEED = 999999 }; /* of a task's input, or of simulated threads */

typedef enum ChoiceKind { CHOICE_STRATEGY, CHOICE_RULES, CHOICE_TAB, CHOICE_LAYOUT } ChoiceKind;

enum { CHOICE_KINDS = CHOICE_LAYOUT + 1 };

/* "strategy", "rules", "view" and "layout" */
extern const char *const choice_words[CHOICE_KINDS];

const char **view_choices_slot(ViewChoices *choices, ChoiceKind kind);

/* The index of a name among those that a class has, or SIZE_MAX. */
size_t view_choices_find(const ViewClass *class, ChoiceKind kind, Text name);

/* Whether a name is one of the class's strategies or variants, which can be the second side. */
static inline bool view_choices_can_compare(const ViewClass *class, Text name)
{
    return view_choices_find(class, CHOICE_STRATEGY, name) != SIZE_MAX ||
           (class->variants[0] && view_choices_find(class, CHOICE_RULES, name) != SIZE_MAX);
}

/* NULL for the index just past the last name. */
const char *view_choices_name(const ViewClass *class, ChoiceKind kind, size_t index);

/* "map, auto or lanes" */
Phrase view_choices_list(const ViewClass *class, ChoiceKind kind);

/* Fails if the class does not have the name. `dashes` is "--" on a command line, and else "". */
bool view_choices_check(const ViewClass *class, ChoiceKind kind, Text name, const char *dashes,
                        Diagnostic *error);

/* Of a puzzle's own class and those that it names, the one that shows the chosen tab. */
const ViewClass *view_choices_class(ViewChoices choices, const ViewClass *own);

/* Fails if the class, or the one that shows the chosen tab, does not have one of the choices. */
bool view_choices_suit(ViewChoices choices, const ViewClass *class, const char *dashes,
                       Diagnostic *error);

/* For choices that suit the class. */
ViewOptions view_choices_options(ViewChoices choices, const ViewClass *class);

/* The choices that would open a view again as it is, but for its layout. Only a tab that
 * picks the class is named. */
ViewChoices view_choices_of(const View *view);

/* The view for a puzzle's input. An input that looks like no puzzle gets the first view. */
const ViewClass *view_class_for(Text input);
const ViewClass *view_class_of(const Puzzle *puzzle);

/* A place in a run. */
typedef struct RunLocation {
    Position outer;
    uint64_t inner; /* the step of the run inside that one, or 0 */
} RunLocation;

#define LOCATION_AT(step) ((RunLocation){AT_STEP(step), 0})

/* "12", "end", "12:40" or "12:end" */
bool location_read(Text text, RunLocation *location);

/* The same, for a location that is given in steps. */
Phrase location_name(RunLocation location);

#endif
