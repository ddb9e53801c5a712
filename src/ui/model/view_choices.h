/* How an input is to be shown, and from where, as a command line or a lesson asks for it. */
#ifndef VIVARIUM_UI_MODEL_VIEW_CHOICES_H
#define VIVARIUM_UI_MODEL_VIEW_CHOICES_H

#include "render/view.h"

/* The name of the editor's tab, which comes after the view's own. */
#define EDIT_TAB "edit"

/* What is NULL or 0 is left to the view. The names last as long as the program. */
typedef struct ViewChoices {
    const char *strategy;
    const char *rules;
    const char *tab;
    const char *layout;
    uint32_t threads;
    bool own_answer; /* as for ViewOptions */
    Text answer;     /* likewise */
} ViewChoices;

typedef enum ChoiceKind { CHOICE_STRATEGY, CHOICE_RULES, CHOICE_TAB, CHOICE_LAYOUT } ChoiceKind;

enum { CHOICE_KINDS = CHOICE_LAYOUT + 1 };

/* "strategy", "rules", "view" and "layout" */
extern const char *const choice_words[CHOICE_KINDS];

const char **view_choices_slot(ViewChoices *choices, ChoiceKind kind);

/* The index of a name among those that a kind of view has, or SIZE_MAX. */
size_t view_choices_find(const ViewClass *class, ChoiceKind kind, Text name);
const char *view_choices_name(const ViewClass *class, ChoiceKind kind, size_t index);

/* Says which names there are. `dashes` goes before the word: "--" on a command line. */
bool view_choices_check(const ViewClass *class, ChoiceKind kind, Text name, const char *dashes,
                        Diagnostic *error);
bool view_choices_suit(ViewChoices choices, const ViewClass *class, Diagnostic *error);

/* The view for a puzzle's input. The first of all takes any that no puzzle claims. */
const ViewClass *view_class_for(Text input);

/* A place in a run. */
typedef struct RunLocation {
    Position outer;
    uint64_t inner; /* the step of the run inside that one, or 0 */
} RunLocation;

#define LOCATION_AT(step) ((RunLocation){AT_STEP(step), 0})

/* "12", "end", "12:40" or "12:end" */
bool location_read(Text text, RunLocation *location);

#endif
