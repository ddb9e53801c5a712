#include "ui/model/session/view_choices.h"

#include <inttypes.h>

const char *const choice_words[CHOICE_KINDS] = {"strategy", "rules", "view", "layout"};

const char **view_choices_slot(ViewChoices *choices, ChoiceKind kind)
{
    const char **const slots[] = {&choices->strategy, &choices->rules, &choices->tab,
                                  &choices->layout};
    return slots[kind];
}

const char *view_choices_name(const ViewClass *class, ChoiceKind kind, size_t index)
{
    switch (kind) {
    case CHOICE_STRATEGY:
        return class->puzzle->strategies[index] ? class->puzzle->strategies[index]->name : NULL;
    case CHOICE_RULES:
        return class->puzzle->rules[index] ? class->puzzle->rules[index]->name
                                           : class->variants[index];
    case CHOICE_TAB:
        return class->tabs[index].name;
    default:
        return class->layouts[index];
    }
}

size_t view_choices_find(const ViewClass *class, ChoiceKind kind, Text name)
{
    for (size_t i = 0; view_choices_name(class, kind, i); i++)
        if (text_equal(text_of(view_choices_name(class, kind, i)), name))
            return i;
    return SIZE_MAX;
}

Phrase view_choices_list(const ViewClass *class, ChoiceKind kind)
{
    Phrase names = {""};
    for (size_t i = 0; view_choices_name(class, kind, i); i++)
        phrase_add_choice(&names, view_choices_name(class, kind, i),
                          view_choices_name(class, kind, i + 1) != NULL);
    return names;
}

bool view_choices_check(const ViewClass *class, ChoiceKind kind, Text name, const char *dashes,
                        Diagnostic *error)
{
    if (view_choices_find(class, kind, name) != SIZE_MAX)
        return true;
    if (!view_choices_name(class, kind, 0))
        return FAIL(error, NOWHERE, "%s has no %s%s", class->puzzle->name, dashes,
                    choice_words[kind]);
    return FAIL(error, NOWHERE, "for %s, %s%s takes %s, not \"%s\"", class->puzzle->name, dashes,
                choice_words[kind], view_choices_list(class, kind).text, phrase_name(name).text);
}

static bool has_tab(const ViewClass *class, const char *name)
{
    return class && name && view_choices_find(class, CHOICE_TAB, text_of(name)) != SIZE_MAX;
}

const ViewClass *view_choices_class(ViewChoices choices, const ViewClass *own)
{
    if (has_tab(own->for_log, choices.tab))
        return own->for_log;
    return choices.answer.data && own->for_answer && !has_tab(own, choices.tab) ? own->for_answer
                                                                                : own;
}

bool view_choices_suit(ViewChoices choices, const ViewClass *class, const char *dashes,
                       Diagnostic *error)
{
    class = view_choices_class(choices, class);
    for (ChoiceKind kind = CHOICE_STRATEGY; kind <= CHOICE_LAYOUT; kind++) {
        const char *name = *view_choices_slot(&choices, kind);
        if (name && !view_choices_check(class, kind, text_of(name), dashes, error))
            return false;
    }
    if (choices.answer.data && !class->puzzle->judge)
        return FAIL(error, NOWHERE, "%s has no %sanswer", class->puzzle->name, dashes);
    if (choices.threads > 0 && class->max_threads == 0)
        return FAIL(error, NOWHERE, "%s has no %sthreads", class->puzzle->name, dashes);
    return choices.threads <= class->max_threads ||
           FAIL(error, NOWHERE, "for %s, %sthreads takes 1 to %u, not %u", class->puzzle->name,
                dashes, class->max_threads, choices.threads);
}

ViewOptions view_choices_options(ViewChoices choices, const ViewClass *class)
{
    const RuleSet *rules = choices.rules ? puzzle_rules(class->puzzle, choices.rules) : NULL;
    return (ViewOptions){
        .strategy = choices.strategy ? puzzle_strategy(class->puzzle, choices.strategy) : NULL,
        .rules = rules,
        .variant = choices.rules && !rules
                       ? view_choices_find(class, CHOICE_RULES, text_of(choices.rules))
                       : 0,
        .threads = choices.threads,
        .seed = choices.seed,
        .own_answer = choices.own_answer,
        .answer = choices.answer,
        .diagnosis = choices.answer.data ? choices.diagnosis : NULL,
        .lacks_answer = choices.lacks_answer,
        .log = choices.log,
    };
}

ViewChoices view_choices_of(const View *view)
{
    const ViewOptions *options = &view->options;
    const char *variant = options->variant > 0 ? view->class->variants[options->variant] : NULL;
    const bool picks_class =
        view_is_log(view) || (options->answer.data && view->class->for_answer != view->class);
    return (ViewChoices){
        .tab = picks_class ? view_tab(view)->name : NULL,
        .strategy = options->strategy->name,
        .rules = options->rules ? options->rules->name : variant,
        .threads = options->threads,
        .seed = options->seed,
        .own_answer = options->own_answer,
        .answer = options->answer,
        .diagnosis = options->diagnosis,
        .lacks_answer = options->lacks_answer,
        .log = options->log,
    };
}

const ViewClass *view_class_of(const Puzzle *puzzle)
{
    for (size_t i = 1; view_classes[i]; i++)
        if (view_classes[i]->puzzle == puzzle)
            return view_classes[i];
    return view_classes[0];
}

const ViewClass *view_class_for(Text input)
{
    return view_class_of(puzzle_identify(input));
}

static bool read_step(Text text, uint64_t *step)
{
    int64_t number = 0;
    const bool is_end = text_equal_any_case(text, TEXT("end"));
    const bool valid = is_end || text_to_integer(text, 0, INT64_MAX, &number);
    *step = is_end ? ENDLESS : (uint64_t)number;
    return valid;
}

bool location_read(Text text, RunLocation *location)
{
    const size_t colon = text_find(text, ':', 0);
    *location = LOCATION_AT(0);
    return read_step(text_before(text, colon), &location->outer.step) &&
           (colon == text.length || read_step(text_from(text, colon + 1), &location->inner));
}

static Phrase step_name(uint64_t step)
{
    return step == ENDLESS ? phrase("end") : phrase("%" PRIu64, step);
}

Phrase location_name(RunLocation location)
{
    Phrase name = step_name(location.outer.step);
    if (location.inner > 0)
        phrase_add(&name, ":%s", step_name(location.inner).text);
    return name;
}
