#include "core/lemin/rules.h"

#include <string.h>

const Rules rules_default = {.ant_letter = 'L', .error_text = "ERROR", .error_status = 1};

const Rules rules_42 = {
    .name = "42",
    .literal = true,
    .shared_spots = true,
    .ant_letter = 'L',
    .error_text = "ERROR",
    .error_status = 1,
};

static const Rules rules_01edu = {
    .name = "01edu",
    .unique_links = true,
    .one_per_link = true,
    .ant_letter = 'L',
    .error_text = "ERROR: invalid data format",
    .error_status = 1,
};

static const Rules rules_epitech = {
    .name = "epitech",
    .one_per_link = true,
    .sections = true,
    .ant_letter = 'P',
    .error_text = "ERROR",
    .error_status = 84,
};

const Rules *rules_find(const char *name)
{
    static const Rules *const named[] = {&rules_42, &rules_01edu, &rules_epitech};
    for (size_t i = 0; i < COUNT_OF(named); i++)
        if (strcmp(named[i]->name, name) == 0)
            return named[i];
    return NULL;
}
