#include "support/judging.h"

static Phrase folder;

int judging_set_up(void **state)
{
    (void)state;
    folder = scratch_create();
    const Phrase without_slash = phrase("%.*s", (int)strlen(folder.text) - 1, folder.text);
    return setenv("FOLDER", without_slash.text, 1) != 0 ||
           setenv("VIVARIUM_FAULTY", "build/default/tests/faulty/faulty", 0) != 0;
}

int judging_tear_down(void **state)
{
    (void)state;
    scratch_remove(folder);
    return 0;
}

void skip_unless(const char *line)
{
    ShellResult probe = shell(TEXT(""), line);
    const bool possible = probe.status == 0;
    shell_result_free(&probe);
    if (!possible)
        skip();
}
