/* The jigsaw's editor: a size and a seed, from which a new one is cut. The seed is the mark. */
#include "render/jigsaw/view.h"

#include "core/base/source.h"
#include "core/jigsaw/generate.h"

enum { DIAL_COLUMNS, DIAL_ROWS, DIAL_SEED };

enum { DEFAULT_COLUMNS = 6, DEFAULT_ROWS = 4, LONGEST_SIDE = 300 };

/* As the first line gives it; 0 where it does not. */
static void read_size(Text text, int64_t *size)
{
    Text words[2];
    for (Scanner scanner = {.rest = text}; scanner_next(&scanner);) {
        const size_t count = text_split(scanner.line, words, COUNT_OF(words));
        for (size_t i = 0; count == COUNT_OF(words) && i < count; i++)
            if (!text_to_integer(words[i], 1, JIGSAW_MAX_PIECES, &size[i]))
                size[i] = 0;
        if (count > 0)
            return;
    }
}

static Survey survey(const Editor *editor)
{
    Survey survey = {.dials[DIAL_SEED] = (int64_t)editor->mark};
    read_size(editor->text, survey.dials);
    const uint64_t pieces = (uint64_t)(survey.dials[DIAL_COLUMNS] * survey.dials[DIAL_ROWS]);
    if (editor->view)
        survey.figures = editor->view->class->figures(editor->view, &editor->scene);
    if (editor->text.length == 0)
        survey.missing = phrase("There is no jigsaw yet: set a size or a seed.");
    else if (editor->view && editor->view->class != &jigsaw_view)
        survey.missing = phrase("This is someone's answer. A change drops it.");
    else if (editor->view && editor->scene.run->progress == PROGRESS_FINISHED)
        survey.outcome = phrase("Solved: %s", phrase_count(pieces, "piece").text);
    return survey;
}

static void draw_stage(Editor *editor, Frame *frame, Rect area)
{
    if (editor->view)
        editor->view->class->draw_stage(editor->view, frame, &editor->scene, area);
    else
        canvas_fill(frame->canvas, area, frame->theme->background);
}

static void set_dial(Editor *editor, size_t dial, int64_t value, Edit *edit)
{
    static const int64_t usual[] = {DEFAULT_COLUMNS, DEFAULT_ROWS, 1};
    Survey now = survey(editor);
    int64_t *dials = now.dials;
    dials[dial] = value;
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        dials[i] = dials[i] > 0 ? MIN(dials[i], jigsaw_editor.dials[i].high) : usual[i];
    const JigsawRecipe recipe = {(uint32_t)dials[DIAL_COLUMNS], (uint32_t)dials[DIAL_ROWS],
                                 (uint64_t)dials[DIAL_SEED], true};
    Diagnostic error;
    Buffer *out = edit_replace(edit, edit->rest);
    if (!jigsaw_generate(recipe, out, NULL, &error))
        out->failed = true;
    edit->mark = recipe.seed;
}

const EditorClass jigsaw_editor = {
    .size = sizeof(Editor),
    .blank = "",
    .footing = FOOTING_VIEW_END,
    .tools = {{.hint = "Each size and seed cuts a new jigsaw, which the threads then solve."}},
    .dials =
        {
            [DIAL_COLUMNS] = {"Columns", 1, LONGEST_SIDE},
            [DIAL_ROWS] = {"Rows", 1, LONGEST_SIDE},
            [DIAL_SEED] = {"Seed", 1, UINT32_MAX},
        },
    .survey = survey,
    .draw_stage = draw_stage,
    .set_dial = set_dial,
};
