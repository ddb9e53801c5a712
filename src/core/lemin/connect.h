/* The last stage of parsing: turns the list of links into a graph, and checks that graph. */
#ifndef VIVARIUM_LEMIN_CONNECT_H
#define VIVARIUM_LEMIN_CONNECT_H

#include "core/lemin/parse.h"

/* Drops or refuses self links and repeated links, and refuses a farm that cannot be crossed. */
bool farm_connect(Farm *farm, LeminParseState *parsing);

#endif
