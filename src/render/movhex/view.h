/* Movhex on screen: the commands, the map of costs, and the search inside a travel_cost. */
#ifndef VIVARIUM_RENDER_MOVHEX_VIEW_H
#define VIVARIUM_RENDER_MOVHEX_VIEW_H

#include "render/editor.h"

extern const ViewClass movhex_view;
extern const EditorClass movhex_editor;

#endif
