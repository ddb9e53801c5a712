#include "core/base/save.h"
#include "support/testing.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static void assert_holds(const char *path, const char *expected)
{
    Buffer content = read_file(path);
    assert_string_equal(content.data, expected);
    buffer_free(&content);
}

static void a_link_and_a_mode_survive(void **state)
{
    (void)state;
    const Phrase folder = scratch_create();
    const Phrase file = scratch_write(folder, "file", "old");
    const Phrase link = phrase("%slink", folder.text);
    struct stat status;
    Diagnostic error;
    REQUIRE(chmod(file.text, 0640) == 0 && symlink("file", link.text) == 0);
    assert_true(save_file(link.text, TEXT("new"), &error));
    assert_holds(file.text, "new");
    assert_true(stat(file.text, &status) == 0 && (status.st_mode & 0777) == 0640);
    assert_true(lstat(link.text, &status) == 0 && S_ISLNK(status.st_mode));
    scratch_remove(folder);
}

/* A limit on the size of files stands in for a disk that fills up halfway. */
static void a_failed_write_leaves_the_old_file_and_no_other(void **state)
{
    (void)state;
    const Phrase folder = scratch_create();
    const Phrase file = scratch_write(folder, "file", "old");
    struct rlimit usual;
    Diagnostic error;
    signal(SIGXFSZ, SIG_IGN);
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}) == 0);
    const bool replaced = save_file(file.text, TEXT("far too long"), &error);
    const bool created = save_file(phrase("%snew", folder.text).text, TEXT("far too long"), &error);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    assert_false(replaced || created);
    assert_contains(error.message.text, "cannot be written");
    assert_holds(file.text, "old");
    ShellResult listing = shell_with("ls -A \"$1\"", folder.text);
    assert_string_equal(listing.out.data, "file\n");
    shell_result_free(&listing);
    scratch_remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_and_a_mode_survive),
        cmocka_unit_test(a_failed_write_leaves_the_old_file_and_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
