#include "ui/model/program/trial_list.h"

static Trial new_trial(const Puzzle *puzzle, const char *rules_name)
{
    const TestCase *simplest = &puzzle->judge->cases[0];
    const RuleSet *first = puzzle_rules(puzzle, rules_name);
    Trial trial = {puzzle, {simplest->name, simplest, .seed = 1, .runs = 1}, .school = first};
    if (first)
        trial.rules[trial.rules_left++] = first;
    trial.rules[trial.rules_left++] = NULL;
    for (const RuleSet *const *rules = puzzle->rules; *rules; rules++)
        if (*rules != first)
            trial.rules[trial.rules_left++] = *rules;
    return trial;
}

void trial_list_open(TrialList *list, const char *puzzle_name, const char *rules_name)
{
    *list = (TrialList){.chosen = NONE, .selected = NONE, .rules_name = phrase("%s", rules_name)};
    for (const Puzzle *const *puzzle = puzzles; *puzzle && list->count < MAX_TRIALS; puzzle++) {
        if (!(*puzzle)->judge)
            continue;
        if (strcmp((*puzzle)->name, puzzle_name) == 0)
            list->chosen = list->count;
        list->trials[list->count++] = new_trial(*puzzle, rules_name);
    }
}

void trial_list_run_again(TrialList *list)
{
    list->problem = (Phrase){""};
    for (Trial *trial = list->trials; trial < list->trials + list->count; trial++)
        *trial = new_trial(trial->puzzle, list->rules_name.text);
}

const Trial *trial_list_next(const TrialList *list)
{
    for (uint32_t i = 0; i < list->count && !list->problem.text[0]; i++)
        if (!trial_is_done(&list->trials[i]) && (list->chosen == NONE || list->chosen == i))
            return &list->trials[i];
    return NULL;
}

static bool takes_path(const Trial *trial, const RuleSet *rules)
{
    return judge_rules(trial->puzzle->judge, rules)->takes_path;
}

/* A program that gave no answer would give none again, if it were started in the same way. */
static void drop_tried_rules(Trial *trial, bool has_answered)
{
    const bool way = takes_path(trial, trial->rules[0]);
    size_t kept = 0;
    for (size_t i = 1; i < trial->rules_left; i++)
        if (has_answered || takes_path(trial, trial->rules[i]) != way)
            trial->rules[kept++] = trial->rules[i];
    trial->rules_left = kept;
}

/* An answer that is right but for its format shows the puzzle, though not the school. */
void trial_list_record(TrialList *list, const CaseRun *run)
{
    Trial *trial = list->trials;
    while (&trial->item != run->item)
        trial++;
    const bool has_answered = run->outcome == OUTCOME_WRONG;
    if (!trial->has_run)
        trial->cause = has_answered
                           ? case_run_cause(run)
                           : phrase("%s: %s", outcome_word(run->outcome), case_run_cause(run).text);
    trial->has_run = true;
    if (run->outcome <= OUTCOME_LONGER) {
        trial->fits = true;
        trial->school = trial->rules[0];
        trial->rules_left = 0;
        return;
    }
    trial->fits |= has_answered && strcmp(run->verdict.kind, WRONG_FORMAT) == 0;
    drop_tried_rules(trial, has_answered);
}

uint32_t trial_list_count_fits(const TrialList *list)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < list->count; i++)
        count += list->trials[i].fits;
    return count;
}

const Trial *trial_list_result(const TrialList *list)
{
    if (!trial_list_is_open(list) || trial_list_next(list) || list->problem.text[0])
        return NULL;
    if (list->chosen != NONE)
        return &list->trials[list->chosen];
    for (uint32_t i = 0; i < list->count; i++)
        if (list->trials[i].fits && trial_list_count_fits(list) == 1)
            return &list->trials[i];
    return NULL;
}
