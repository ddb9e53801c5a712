#include "cli/common/command.h"
#include "core/base/files/save.h"
#include "core/base/parallel.h"
#include "support/testing.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/xattr.h>
#endif

static void assert_holds(const char *path, const char *expected)
{
    Buffer content = read_file(path);
    assert_string_equal(content.data, expected);
    buffer_free(&content);
}

static void assert_folder_has(Phrase folder, const char *names)
{
    ShellResult listing = shell_with("ls -A \"$1\"", folder.text);
    assert_string_equal(listing.out.data, names);
    shell_result_free(&listing);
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
    const Phrase linked = scratch_write(folder, "linked", "also old");
    REQUIRE(link(linked.text, phrase("%stwin", folder.text).text) == 0);
    struct rlimit usual;
    Diagnostic error;
    command_start();
    REQUIRE(getrlimit(RLIMIT_FSIZE, &usual) == 0);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}) == 0);
    const bool replaced = save_file(file.text, TEXT("far too long"), &error);
    const bool grown = save_file(linked.text, TEXT("far too long"), &error);
    const bool shrunk = save_file(linked.text, TEXT("shorter"), &error);
    const bool created = save_file(phrase("%snew", folder.text).text, TEXT("far too long"), &error);
    REQUIRE(setrlimit(RLIMIT_FSIZE, &usual) == 0);
    assert_false(replaced || grown || shrunk || created);
    assert_contains(error.message.text, "cannot be written");
    assert_holds(file.text, "old");
    assert_holds(linked.text, "also old");
    assert_folder_has(folder, "file\nlinked\ntwin\n");
    scratch_remove(folder);
}

static void links_to_a_missing_file_are_followed_and_a_loop_is_an_error(void **state)
{
    (void)state;
    const Phrase folder = scratch_create();
    const Phrase first = phrase("%sfirst", folder.text);
    const Phrase loop = phrase("%sloop", folder.text);
    Diagnostic error;
    REQUIRE(mkdir(phrase("%ssub", folder.text).text, 0700) == 0);
    REQUIRE(symlink("sub/second", first.text) == 0 && symlink("loop", loop.text) == 0);
    REQUIRE(symlink("../target", phrase("%ssub/second", folder.text).text) == 0);
    assert_true(save_file(first.text, TEXT("new"), &error));
    assert_holds(phrase("%starget", folder.text).text, "new");
    assert_false(save_file(loop.text, TEXT("new"), &error));
    assert_folder_has(folder, "first\nloop\nsub\ntarget\n");
    scratch_remove(folder);
}

static void both_names_of_a_hard_linked_file_get_the_content(void **state)
{
    (void)state;
    static const char *const contents[] = {"longer than before", "short", "equal", "", "x"};
    const Phrase folder = scratch_create();
    const Phrase file = scratch_write(folder, "file", "old");
    const Phrase twin = phrase("%stwin", folder.text);
    REQUIRE(link(file.text, twin.text) == 0);
    for (size_t i = 0; i < COUNT_OF(contents); i++) {
        Diagnostic error;
        assert_true(save_file(file.text, text_of(contents[i]), &error));
        assert_holds(twin.text, contents[i]);
    }
    scratch_remove(folder);
}

static bool save_as_user(uid_t user, const char *path, const char *content)
{
    Diagnostic error;
    REQUIRE(seteuid(user) == 0);
    const bool saved = save_file(path, text_of(content), &error);
    REQUIRE(seteuid(0) == 0);
    return saved;
}

/* As root; as a user who may not set the owner; and as one who may not write the folder. */
static void the_owner_stays_whoever_saves(void **state)
{
    (void)state;
    enum { OWNER = 1234, GROUP = 2345, OTHER = 3456 };
    static const struct {
        uid_t user;
        mode_t folder_mode;
    } savers[] = {{0, 0777}, {OTHER, 0777}, {OTHER, 0555}};
    const Phrase folder = scratch_create();
    const Phrase file = scratch_write(folder, "file", "old");
    if (chown(file.text, OWNER, GROUP) != 0) {
        scratch_remove(folder);
        skip();
    }
    for (size_t i = 0; i < COUNT_OF(savers); i++) {
        const Phrase content = phrase("save %zu", i);
        struct stat status;
        REQUIRE(chmod(file.text, 0666) == 0 && chmod(folder.text, savers[i].folder_mode) == 0);
        assert_true(save_as_user(savers[i].user, file.text, content.text));
        assert_holds(file.text, content.text);
        REQUIRE(stat(file.text, &status) == 0);
        assert_true(status.st_uid == OWNER && status.st_gid == GROUP);
        assert_folder_has(folder, "file\n");
    }
    scratch_remove(folder);
}

#ifdef __linux__
static void extended_attributes_stay(void **state)
{
    (void)state;
    const Phrase folder = scratch_create();
    const Phrase file = scratch_write(folder, "file", "old");
    if (setxattr(file.text, "user.tag", "marked", strlen("marked"), 0) != 0) {
        scratch_remove(folder);
        skip();
    }
    Diagnostic error;
    char value[16] = "";
    assert_true(save_file(file.text, TEXT("new"), &error));
    assert_holds(file.text, "new");
    getxattr(file.text, "user.tag", value, sizeof value - 1);
    assert_string_equal(value, "marked");
    scratch_remove(folder);
}
#endif

static void raise_signal(void *number, uint32_t thread)
{
    if (thread == 1)
        raise(*(int *)number);
}

/* The signal comes halfway, and to another thread than the one that saves. */
static void add_with_signal(const void *context, Buffer *out)
{
    int number = *(const int *)context;
    buffer_add(out, TEXT("first half"));
    buffer_flush(out);
    parallel_run((Threads){.count = 2}, false, raise_signal, &number);
    buffer_add(out, TEXT(", second half"));
}

/* Saves in a new process. Gives the signal that ended it, or 0 if it saved, or else -1. */
static int save_with_signal(const char *path, int number, bool ignored)
{
    const pid_t child = fork();
    if (child == 0) {
        Diagnostic error;
        signal(number, ignored ? SIG_IGN : SIG_DFL);
        _exit(save_streamed(path, add_with_signal, &number, &error) ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    int status = 0;
    REQUIRE(child > 0 && waitpid(child, &status, 0) == child);
    return WIFSIGNALED(status) ? WTERMSIG(status) : -WEXITSTATUS(status);
}

static void a_signal_ends_the_program_but_leaves_the_old_file_and_no_other(void **state)
{
    (void)state;
    static const int signals[] = {SIGINT, SIGTERM, SIGHUP};
    const Phrase folder = scratch_create();
    const Phrase file = scratch_write(folder, "file", "old");
    for (size_t i = 0; i < COUNT_OF(signals); i++) {
        assert_int_equal(save_with_signal(file.text, signals[i], false), signals[i]);
        assert_holds(file.text, "old");
        assert_folder_has(folder, "file\n");
    }
    assert_int_equal(save_with_signal(file.text, SIGHUP, true), 0);
    assert_holds(file.text, "first half, second half");
    scratch_remove(folder);
}

static void save_own_file(void *folder, uint32_t thread)
{
    const Phrase name = phrase("%s%u", ((const Phrase *)folder)->text, thread);
    Diagnostic ignored;
    save_file(name.text, text_of(name.text), &ignored);
}

static void threads_save_at_once_beside_what_a_killed_program_left(void **state)
{
    (void)state;
    enum { THREADS = 16 };
    Phrase folder = scratch_create();
    const Phrase left =
        scratch_write(folder, phrase(".vivarium-%ld-0.part", (long)getpid()).text, "left");
    assert_int_equal(parallel_run((Threads){.count = THREADS}, true, save_own_file, &folder),
                     THREADS);
    for (uint32_t thread = 0; thread < THREADS; thread++) {
        const Phrase name = phrase("%s%u", folder.text, thread);
        assert_holds(name.text, name.text);
    }
    assert_holds(left.text, "left");
    scratch_remove(folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_link_and_a_mode_survive),
        cmocka_unit_test(a_failed_write_leaves_the_old_file_and_no_other),
        cmocka_unit_test(links_to_a_missing_file_are_followed_and_a_loop_is_an_error),
        cmocka_unit_test(both_names_of_a_hard_linked_file_get_the_content),
        cmocka_unit_test(the_owner_stays_whoever_saves),
#ifdef __linux__
        cmocka_unit_test(extended_attributes_stay),
#endif
        cmocka_unit_test(a_signal_ends_the_program_but_leaves_the_old_file_and_no_other),
        cmocka_unit_test(threads_save_at_once_beside_what_a_killed_program_left),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
