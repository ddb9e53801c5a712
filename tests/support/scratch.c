#include "support/testing.h"

#include <stdio.h>
#include <unistd.h> /* has mkdtemp on macOS */

Phrase scratch_create(void)
{
    Phrase folder = phrase("/tmp/vivarium-XXXXXX");
    REQUIRE(mkdtemp(folder.text));
    phrase_add(&folder, "/");
    return folder;
}

void scratch_remove(Phrase folder)
{
    ShellResult result = shell_with("rm -r \"$1\"", folder.text);
    assert_int_equal(result.status, 0);
    shell_result_free(&result);
}

Phrase scratch_write(Phrase folder, const char *name, const char *content)
{
    const Phrase path = phrase("%s%s", folder.text, name);
    FILE *file = fopen(path.text, "wb");
    REQUIRE(file && fputs(content, file) >= 0 && fclose(file) == 0);
    return path;
}
