#include "core/lemin/rules.h"

const LeminRules lemin_rules_default = {
    .ant_letter = 'L', .error_text = "ERROR", .error_status = 1};

const LeminRules lemin_rules_42 = {
    .set.name = "42",
    .literal = true,
    .allow_same_xy = true,
    .ant_letter = 'L',
    .error_text = "ERROR",
    .error_status = 1,
};

const LeminRules lemin_rules_01edu = {
    .set.name = "01edu",
    .unique_links = true,
    .one_per_link = true,
    .ant_letter = 'L',
    .error_text = "ERROR: invalid data format",
    .error_status = 1,
};

const LeminRules lemin_rules_epitech = {
    .set.name = "epitech",
    .one_per_link = true,
    .sections = true,
    .ant_letter = 'P',
    .error_text = "ERROR",
    .error_status = 84,
};
