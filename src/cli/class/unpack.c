/* Unpacks an archive with bsdtar, which itself refuses a path with ".." or through a link. */
#include "cli/class/copy.h"

#include "cli/class/tree.h"
#include "cli/judge/report.h"
#include "core/base/source.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

enum { UNPACK_SECONDS = 120, SHELL_NOT_FOUND = 127 };

/* In a script, $0 is the archive. Without some passphrase, bsdtar would ask for one for ever. */
#define BSDTAR "bsdtar --passphrase none -f \"$0\""
#define SCRIPT_START "export LC_ALL=C.UTF-8; command -v bsdtar >/dev/null || exit 127; "

/* The sizes that an archive states may be false, so its content is counted, up to the limit. */
#define MEASURE                                                                                    \
    SCRIPT_START BSDTAR " -t | head -n %d | wc -l; " BSDTAR " -xO | head -c %" PRIu64 " | wc -c"

#define EXTRACT                                                                                    \
    SCRIPT_START BSDTAR                                                                            \
        " -x --no-same-owner --no-same-permissions --no-acls --no-xattrs --no-fflags && "          \
        "chmod -R u+rwX ."

typedef struct Unpacker {
    Runner runner;
    Phrase name;
    Path archive;
    ProcessOutput output;
} Unpacker;

static Phrase describe_failure(const ProcessOutput *output)
{
    if (output->result.exit_kind == EXIT_KIND_TIMEOUT)
        return phrase("it takes over %d s", UNPACK_SECONDS);
    if (output->result.code == SHELL_NOT_FOUND)
        return phrase("bsdtar is missing; install the package libarchive-tools");
    Scanner scanner = {.rest = buffer_text(&output->err)};
    if (!scanner_next(&scanner))
        return phrase("bsdtar failed");
    /* For a fault in the archive, bsdtar adds the text of an errno that means nothing. */
    Text line = text_before(scanner.line, text_search(scanner.line, TEXT(": Unknown error")));
    line.length = text_search(line, TEXT(": Invalid or incomplete multibyte"));
    return phrase_escaped(line);
}

static bool run_script(Unpacker *unpacker, const char *script, Diagnostic *error)
{
    const bool ran = runner_run_script(&unpacker->runner, script, unpacker->archive.text,
                                       UNPACK_SECONDS, &unpacker->output, error);
    return ran && (process_succeeded(&unpacker->output.result) ||
                   FAIL(error, NOWHERE, "cannot unpack %s: %s", unpacker->name.text,
                        describe_failure(&unpacker->output).text));
}

static bool check_size(Unpacker *unpacker, Diagnostic *error)
{
    const Phrase script =
        phrase(MEASURE, SUBMISSION_MAX_FILES + 1, ((uint64_t)SUBMISSION_MAX_MIB << 20) + 1);
    if (!run_script(unpacker, script.text, error))
        return false;
    Scanner scanner = {.rest = buffer_text(&unpacker->output.out)};
    int64_t counts[2] = {INT64_MAX, INT64_MAX};
    for (size_t i = 0; i < COUNT_OF(counts) && scanner_next(&scanner); i++)
        text_to_integer(text_trim(scanner.line), 0, INT64_MAX, &counts[i]);
    return tree_check_size((uint64_t)counts[0], (uint64_t)counts[1], error);
}

bool copy_unpack(const Copy *copy, const char *archive, Diagnostic *error)
{
    const Path path = path_format("%s/%s", copy->folders->copy.text, archive);
    Path folder = path;
    for (char *c = folder.text + strlen(path_folder(path.text).text); *c; c++)
        if (!output_is_shell_safe(*c))
            *c = '_'; /* Moodle's names have spaces, which many Makefiles do not expect */
    Unpacker unpacker = {*copy->runner, phrase_name(text_of(archive)),
                         .archive = path_format("%s/archive", copy->folders->temporary.text)};
    unpacker.runner.folder = folder.text;
    if (rename(path.text, unpacker.archive.text) != 0 || mkdir(folder.text, S_IRWXU) != 0)
        return FAIL(error, NOWHERE, "cannot unpack %s: %s", unpacker.name.text, strerror(errno));
    const bool unpacked = check_size(&unpacker, error) && run_script(&unpacker, EXTRACT, error);
    unlink(unpacker.archive.text);
    process_output_free(&unpacker.output);
    return unpacked;
}
