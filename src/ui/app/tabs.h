/* The tabs in the top bar: first the view's own, and then those of modes, such as Edit. */
#ifndef VIVARIUM_UI_APP_TABS_H
#define VIVARIUM_UI_APP_TABS_H

#include "render/widgets/controls.h"
#include "ui/app/modes.h"

typedef struct TabList {
    const char *names[MAX_SEGMENTS];
    const Mode *modes[MAX_SEGMENTS]; /* NULL for one of the view's own */
    size_t count;
    size_t current; /* SIZE_MAX if none is, as for an input that was refused */
} TabList;

/* The class of the open input, even if it has no view at the moment. NULL if that is not known. */
const ViewClass *tabs_view_class(const App *app);

/* The tabs as they are while `mode` is on show. Empty if there is nothing to choose. */
TabList tabs_list(const App *app, const Mode *mode);

/* Goes to the tab with that index, or for CHOOSE_NEXT to the next one. */
void tabs_choose(App *app, int64_t choice);

#endif
