/* The view of the jigsaw: a recorded run of real threads, and one that the user schedules. */
#ifndef VIVARIUM_RENDER_JIGSAW_VIEW_H
#define VIVARIUM_RENDER_JIGSAW_VIEW_H

#include "core/jigsaw/jigsaw.h"
#include "render/editor.h"
#include "render/task.h"

extern const ViewClass jigsaw_view;
extern const ViewClass jigsaw_answer_view;
extern const EditorClass jigsaw_editor;
extern const TaskClass jigsaw_task;

#endif
