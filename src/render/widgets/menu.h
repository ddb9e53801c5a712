/* A list of buttons or choices that drops from the control that has opened it. */
#ifndef VIVARIUM_RENDER_WIDGETS_MENU_H
#define VIVARIUM_RENDER_WIDGETS_MENU_H

#include "render/widgets/controls.h"

enum { MAX_MENU_ITEMS = 12 };

typedef struct MenuItem {
    Phrase label;
    Action click;
    const char *key; /* its name, or NULL */
    Role role;
    bool chosen;
} MenuItem;

/* Starts as {kind}. The control whose click is {ACTION_MENU, kind} fills in the rest as it is
 * drawn. */
typedef struct Menu {
    int kind;
    Rect control;
    Phrase title;
    MenuItem items[MAX_MENU_ITEMS];
    size_t count;
} Menu;

/* If the frame's menu is of that kind, empties it and returns it; and else NULL. */
static inline Menu *menu_begin(Frame *frame, int kind, Rect control, const char *title)
{
    if (!frame->menu || frame->menu->kind != kind)
        return NULL;
    *frame->menu = (Menu){kind, control, .title = phrase("%s", title)};
    return frame->menu;
}

/* Nothing behind it can be clicked. */
void menu_draw(Frame *frame, const Menu *menu);

#endif
