/* The jigsaw's editor: generates a puzzle from a size and a seed. The seed is the undo value. */
#include "render/jigsaw/draw.h"

#include "core/base/source.h"
#include "core/jigsaw/judge/judge.h"

enum { FIELD_COLUMNS, FIELD_ROWS, FIELD_SEED };

enum { DEFAULT_COLUMNS = 6, DEFAULT_ROWS = 4, LONGEST_SIDE = 300 };

/* Reads the columns and rows from the first line; 0 for one that is not valid. */
static void read_size(Text text, int64_t *size)
{
    Text words[2];
    Scanner scanner = {.rest = text};
    if (scanner_next_nonempty(&scanner) && text_split(scanner.line, words, 2) == 2)
        for (size_t i = 0; i < 2; i++)
            if (!text_to_integer(words[i], 1, JIGSAW_MAX_PIECES, &size[i]))
                size[i] = 0;
}

static EditorStatus status(const Editor *editor)
{
    EditorStatus status = {.fields[FIELD_SEED] = (int64_t)editor->undo_value};
    read_size(editor->text, status.fields);
    const uint64_t pieces = (uint64_t)(status.fields[FIELD_COLUMNS] * status.fields[FIELD_ROWS]);
    if (editor->view)
        status.stats = editor->view->class->stats(editor->view, &editor->playback);
    status.is_solution = editor->view && editor->view->class == &jigsaw_view;
    if (editor->text.length == 0)
        status.missing = phrase("There is no jigsaw yet: set a size or a seed.");
    else if (editor->view && !status.is_solution)
        status.result = phrase("A change makes a new jigsaw.");
    else if (editor->view && editor->playback.run->progress == PROGRESS_FINISHED)
        status.result = phrase_count(pieces, "piece");
    return status;
}

static void draw_stage(Editor *editor, Frame *frame, StageLayout stage)
{
    if (editor->view)
        editor->view->class->draw_stage(editor->view, frame, &editor->playback, stage);
    else
        canvas_fill(frame->canvas, stage.area, frame->theme->background);
}

static void set_number(Editor *editor, size_t field, int64_t value, TextEdit *edit)
{
    static const int64_t usual[] = {DEFAULT_COLUMNS, DEFAULT_ROWS, 1};
    EditorStatus now = status(editor);
    int64_t *fields = now.fields;
    fields[field] = value;
    for (size_t i = 0; i < COUNT_OF(usual); i++)
        fields[i] = fields[i] > 0 ? MIN(fields[i], jigsaw_editor.fields[i].high) : usual[i];
    const JigsawRecipe recipe = {(uint32_t)fields[FIELD_COLUMNS], (uint32_t)fields[FIELD_ROWS],
                                 (uint64_t)fields[FIELD_SEED], true};
    Buffer *out = text_edit_replace(edit, edit->rest);
    if (!jigsaw_generate(recipe, out, NULL, IGNORED_ERROR))
        out->failed = true;
    edit->undo_value = recipe.seed;
}

const EditorClass jigsaw_editor = {
    .size = sizeof(Editor),
    .blank = "",
    .stage = EDITOR_STAGE_VIEW_AT_END,
    .tools = {{.hint = "Each size and seed cuts a new jigsaw, which the threads then solve."}},
    .fields =
        {
            [FIELD_COLUMNS] = {"Columns", 1, .high = LONGEST_SIDE},
            [FIELD_ROWS] = {"Rows", 1, .high = LONGEST_SIDE},
            [FIELD_SEED] = {"Seed", 1, .high = UINT32_MAX},
        },
    .status = status,
    .draw_stage = draw_stage,
    .set_number = set_number,
};
