/*
 * The paths that no submission may read. The folders of a class and of its cases are also noted
 * beside the table, so that a late submission, in a folder of its own, cannot read them either.
 */
#include "cli/class/class.h"
#include "cli/common/table/table_file.h"

#include "cli/common/command.h"
#include "core/base/files/fields.h"
#include "core/base/files/input.h"
#include "core/base/files/save.h"

#include <sys/stat.h>

/* After its version, each line of the record is an absolute path. */
enum { VERSION = 1 };

/* Those of this run, and of the earlier ones with the same table. */
static void add_class_folders(const Class *class, StringList *list)
{
    Buffer record = {0};
    input_read_path(class_private_record(class).text, &record, IGNORED_ERROR);
    Scanner scanner = {.rest = buffer_text(&record)};
    const bool is_known = fields_read_version(&scanner, "private", VERSION, IGNORED_ERROR);
    while (is_known && scanner_next(&scanner))
        if (text_starts_with(scanner.line, TEXT("/")))
            string_list_add_once(
                list, path_format("%.*s", (int)scanner.line.length, scanner.line.data).text);
    buffer_free(&record);
    string_list_add_once(list, path_absolute(class->options->folder).text);
    if (class->suite->choice.folder)
        string_list_add_once(list, path_absolute(class->suite->choice.folder).text);
}

/* A table may be writable in a folder that is not, and then the grading goes on. */
void class_record_private_folders(const Class *class)
{
    StringList folders = {0};
    Buffer record = {0};
    add_class_folders(class, &folders);
    buffer_add_format(&record, "vivarium private %d\n", VERSION);
    for (uint32_t i = 0; i < folders.count; i++)
        if (!strchr(folders.items[i], '\n'))
            buffer_add_format(&record, "%s\n", folders.items[i]);
    record.failed |= folders.arena.failed;
    Diagnostic error;
    if (!save_buffer(class_private_record(class).text, &record, &error))
        command_report(name_of_program("judge").text, &error);
    string_list_free(&folders);
    buffer_free(&record);
}

static void add_if_link(StringList *list, const char *path)
{
    struct stat status;
    if (lstat(path, &status) == 0 && S_ISLNK(status.st_mode))
        string_list_add(list, path);
}

/* A submission or a case may be a link, and then what it leads to is private too. */
bool class_list_private_paths(Class *class, Diagnostic *error)
{
    StringList *private = &class->private;
    const char *cases = class->suite->choice.folder;
    add_class_folders(class, private);
    string_list_add(private, class->options->csv);
    string_list_add(private, table_file_unconverted_path(class->options->csv).text);
    string_list_add(private, class->suite->save);
    string_list_add(private, class->workspace.all_workspaces.text);
    for (uint32_t i = 0; i < class->count; i++)
        add_if_link(private, class->students[i].path);
    StringList names = {0};
    const bool listed = !cases || string_list_add_folder(&names, cases, error);
    for (uint32_t i = 0; cases && i < names.count; i++)
        add_if_link(private, path_format("%s/%s", cases, names.items[i]).text);
    string_list_free(&names);
    return listed && (!private->arena.failed || FAIL_NO_MEMORY(error));
}
