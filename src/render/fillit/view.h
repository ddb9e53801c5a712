/* fillit's view: a board, a tray of pieces, and charts of the search. */
#ifndef VIVARIUM_RENDER_FILLIT_VIEW_H
#define VIVARIUM_RENDER_FILLIT_VIEW_H

#include "render/editor.h"
#include "render/task.h"

extern const ViewClass fillit_view;
extern const ViewClass fillit_answer_view;
extern const EditorClass fillit_editor;
extern const TaskClass fillit_task;

#endif
