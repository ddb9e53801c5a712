/* The view of lem-in: the ants' moves, and the search that found their paths. */
#ifndef VIVARIUM_RENDER_LEMIN_VIEW_H
#define VIVARIUM_RENDER_LEMIN_VIEW_H

#include "render/editor.h"
#include "render/task.h"

extern const ViewClass lemin_view;
extern const EditorClass lemin_editor;
extern const TaskClass lemin_task;

#endif
