/* Where the user is now, as the destination that would open the same picture. */
#ifndef VIVARIUM_UI_APP_PLACE_H
#define VIVARIUM_UI_APP_PLACE_H

#include "ui/app/modes.h"

/* Of a lesson's page that is being tried: the lesson, and how its input is shown. */
Place place_of_app(const App *app);

/* The same, as if the open input were from no lesson. */
Place place_of_input(const App *app);
void place_free(Place *place);

#endif
