#include "ui/model/program/suite_list.h"

#include <stdlib.h>

/* Failures, then longer answers, then the rest. */
static int group_of(const SuiteRow *row)
{
    if (suite_row_fails(row))
        return 0;
    return row->outcome == OUTCOME_LONGER ? 1 : 2;
}

static void sort_rows(SuiteList *list)
{
    uint32_t place = 0;
    for (int group = 0; group <= 2; group++)
        for (uint32_t i = 0; i < list->cases.count; i++)
            if (group_of(&list->rows[i]) == group)
                list->order[place++] = i;
}

bool suite_list_open(SuiteList *list, const JudgeSetup *setup, Diagnostic *error)
{
    *list = (SuiteList){.selected = NONE};
    if (!case_list_make(&list->cases, setup->puzzle, setup->rules,
                        &(CaseChoice){.only = "", .seed = 1}, error))
        return false;
    list->order = calloc(list->cases.count, sizeof *list->order);
    list->rows = list->order ? calloc(list->cases.count, sizeof *list->rows) : NULL;
    if (!list->rows)
        return FAIL_NO_MEMORY(error);
    for (uint32_t i = 0; i < list->cases.count; i++)
        list->rows[i] = (SuiteRow){OUTCOME_NOT_RUN, .word = "not run", .due = true};
    sort_rows(list);
    return true;
}

void suite_list_close(SuiteList *list)
{
    for (uint32_t i = 0; list->rows && i < list->cases.count; i++)
        buffer_free(&list->rows[i].input);
    free(list->rows);
    free(list->order);
    case_list_free(&list->cases);
    *list = (SuiteList){0};
}

void suite_list_run_again(SuiteList *list)
{
    list->timeouts = (Timeouts){0};
    for (uint32_t i = 0; i < list->cases.count; i++)
        list->rows[i].due = true;
}

const Case *suite_list_next(const SuiteList *list)
{
    for (uint32_t i = 0; i < list->cases.count && !timeouts_give_up(list->timeouts); i++)
        if (list->rows[list->order[i]].due)
            return &list->cases.cases[list->order[i]];
    return NULL;
}

void suite_list_record(SuiteList *list, CaseRun *run)
{
    SuiteRow *row = &list->rows[run->item - list->cases.cases];
    buffer_free(&row->input);
    *row = (SuiteRow){
        .outcome = run->outcome,
        .beyond = run->beyond != NULL,
        .word = case_run_word(run),
        .seconds = run->output.result.seconds,
        .cause = run->outcome == OUTCOME_RIGHT ? run->note : case_run_cause(run),
        .input = run->input,
    };
    run->input = (Buffer){0};
    timeouts_record(&list->timeouts, &run->output.result, run->waited, row->input.length);
    sort_rows(list);
}

uint32_t suite_list_place(const SuiteList *list, uint32_t index)
{
    uint32_t place = 0;
    while (list->order[place] != index)
        place++;
    return place;
}

void suite_list_move(SuiteList *list, int64_t by)
{
    const int64_t place = list->selected != NONE ? suite_list_place(list, list->selected) + by : 0;
    list->selected = list->order[CLAMP(place, 0, (int64_t)list->cases.count - 1)];
    list->follows_selection = true;
}

SuiteCounts suite_list_counts(const SuiteList *list)
{
    SuiteCounts counts = {0};
    for (const SuiteRow *row = list->rows; row < list->rows + list->cases.count; row++) {
        counts.done += !row->due;
        counts.failed += !row->due && suite_row_fails(row);
    }
    return counts;
}
