/* The ways in which a school lets a program read a map, and whether it may refuse the map. */
#ifndef VIVARIUM_LEMIN_JUDGE_READINGS_H
#define VIVARIUM_LEMIN_JUDGE_READINGS_H

#include "core/lemin/parse.h"

typedef struct LeminReadings {
    LeminReading all[ISSUE_COUNT + 2]; /* the one that reads the most comes first */
    uint32_t count;                    /* 0 if no moves can be right */
    Demand demand;                     /* without its time */
    LeminIssue issue;                  /* the one that the demand is about; or ISSUE_COUNT */
    Diagnostic cause;                  /* what is wrong with the map, if it may be refused */
    uint32_t ants;                     /* 0 if `count` is */
} LeminReadings;

/* When out of memory there are no readings, and `cause` says so. */
void lemin_find_readings(LeminReadings *readings, Text map, LeminSchool school);

/* The raw text must outlive the farm. On failure there is nothing to free. */
bool lemin_read_as(Farm *farm, Text map, LeminReading reading, Diagnostic *error);

Demand lemin_find_demand(Text input, const RuleSet *rules);

#endif
