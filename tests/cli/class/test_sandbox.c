/*
 * What a submission can reach. Each test stays harmless if the sandbox is broken: a submission here
 * names only paths in $FOLDER, and only sockets that the test has opened.
 */
#include "support/judging.h"

#include <arpa/inet.h>
#include <poll.h>
#include <stdio.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

/* What the script `main` prints is in the log of its build. */
#define RUN(options)                                                                               \
    "grade movhex --only wall --jobs 1 --build ./main " options " -- movhex >out; "                \
    "cat marks-feedback/a/build.log"

#define WRITER                                                                                     \
    CLASS "hand_in b :; hand_in c :; echo mine >home/notes; mkdir cases other; "                   \
          "hand_in a 'exec 2>/dev/null' 'echo x >debug.log && echo x >~/debug.txt && "             \
          "echo x >$TMPDIR/t && echo x >../beside && echo own && rm $TMPDIR/t && ls ..' "          \
          "'for f in class/a/debug.log class/b/main home/debug.txt home/notes other/x tmp/x; do "  \
          "echo x >>$FOLDER/$f && echo wrote $f; done' "                                           \
          "'chmod 700 $FOLDER/other $FOLDER/class/b; touch $FOLDER/other $FOLDER/home/notes' "     \
          "'rm -rf $FOLDER/class/b $FOLDER/class/c $FOLDER/other' 'echo end'; "

#define UNCHANGED_BY(run)                                                                          \
    "fingerprint class home other >before; " run "; fingerprint class home other | cmp - before"

static void skip_unless_confined(void)
{
    skip_unless(CLASS "can_confine");
}

static void a_submission_writes_only_in_its_own_folders(void **state)
{
    (void)state;
    skip_unless_confined();
    static const ShellCase cases[] = {
        {WRITER UNCHANGED_BY(RUN("")), 0, "own\nbeside\nsubmission\nend\n", ""},
        {CLASS "cells 1,2; ls -A tmp; echo .", 0, "a,passes\nb,passes\nc,passes\n.\n", ""},
        {CLASS RUN("--no-sandbox"), 0, "wrote home/notes\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void it_is_the_same_for_an_ordinary_user(void **state)
{
    (void)state;
    skip_unless(CLASS "become_user && $user sh -c 'bwrap --ro-bind / / --unshare-net true'");
    static const ShellCase cases[] = {
        {WRITER "become_user; " UNCHANGED_BY(RUN("")), 0, "own\nbeside\nsubmission\nend\n", ""},
        {CLASS "hand_in a 'mkdir -p x/y ~/z && chmod 0 x/y x ~/z' 'cat /proc/self/oom_score_adj'; "
               "become_user; " RUN("") "; ls -A tmp; echo .",
         0, "1000\n.\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void with_no_sandbox_it_still_works_on_a_copy(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS "mkdir other; hand_in a 'echo x >debug.log; echo x >~/debug.txt; rm main; ls "
               "..'; " UNCHANGED_BY(RUN("--no-sandbox")),
         0, "submission\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

#define READER                                                                                     \
    CLASS "mkdir -p cases linked/c elsewhere home/course marks-feedback/b; hand_in b :; "          \
          "for f in class/b/x cases/x linked/c/x linked/case home/x home/course/x "                \
          "marks-feedback/b/x elsewhere/x; do echo private >$f; done; "                            \
          "ln -sf ../linked/c class; ln -sf ../linked/case cases; "                                \
          "echo folder,result,private >marks.csv; "                                                \
          "hand_in a 'cd $FOLDER; grep -ls privat[e] marks.csv */x */*/x linked/case' "            \
          "'ls tmp/*/* | wc -l | tr -d \" \"'; "

static void a_submission_reads_the_system_and_nothing_private(void **state)
{
    (void)state;
    skip_unless_confined();
    static const ShellCase cases[] = {
        {READER "echo; " RUN("--cases cases") " | xargs", 0, "\nelsewhere/x 1\n", ""},
        {CLASS "echo; " RUN("--cases cases --allow home/course") " | xargs", 0,
         "\nelsewhere/x home/course/x 1\n", ""},
        {CLASS "echo; " RUN("--cases cases --allow $FOLDER") " | xargs", 0, "\nelsewhere/x 1\n",
         ""},
        {CLASS RUN("--cases cases --no-sandbox") " | xargs", 0,
         "marks.csv cases/x elsewhere/x home/x class/b/x class/c/x home/course/x linked/c/x "
         "marks-feedback/b/x linked/case",
         ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_late_submission_cannot_read_the_earlier_class(void **state)
{
    (void)state;
    skip_unless_confined();
    static const ShellCase cases[] = {
        {CLASS
         "hand_in a 'cd $FOLDER; echo $(ls class cases) .'; mv class late; hand_in b :; "
         "mkdir cases; : >cases/x; grade movhex --only wall --cases cases -- ./main >out; " RUN(
             "--class late"),
         0, "cases: class: .\n", ""},
        {CLASS "sed \"s,/teacher,$FOLDER,\" $project/tests/stored/private-1 "
               ">.marks.csv.private; " RUN("--class late"),
         0, "cases: x class: .\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_named_file_is_readable_and_a_named_folder_gets_a_note(void **state)
{
    (void)state;
    skip_unless_confined();
    static const ShellCase cases[] = {
        {CLASS "hand_in a :; mkdir home/inc; printf 'all:\\n\\t@echo ours\\n' >home/rules; "
               "grade movhex --only wall --build 'make --file=$HOME/rules X=~/inc' -- movhex >out; "
               "cat marks-feedback/a/build.log",
         0, "ours\n", "home/inc; if they must, add it with --allow"},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_class_in_an_allowed_home_stays_hidden(void **state)
{
    (void)state;
    skip_unless_confined();
    static const ShellCase cases[] = {
        {CLASS "hand_in a 'cd $FOLDER/home; ls . class | xargs'; hand_in b :; mv class home; "
               "echo >home/notes; " RUN("--class home/class --allow home"),
         0, ".: class notes class:\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void the_teachers_secrets_descriptors_and_processes_are_out_of_reach(void **state)
{
    (void)state;
    skip_unless_confined();
    static const ShellCase cases[] = {
        {CLASS "hand_in a 'exec 2>/dev/null' 'echo \"[$GH_TOKEN$API_KEY$CFLAGS]\"' "
               "'(echo x >&7) || echo closed' 'kill -0 $VICTIM || echo unseen' "
               "'kill -KILL $PPID; ls /proc/$PPID/fd/0 /proc/$PPID/exe/ >/dev/null || echo shut'; "
               "export GH_TOKEN=t API_KEY=k CFLAGS=-g VICTIM=$$; exec 7>open; "
               "grade movhex --only wall --build '. ./main' -- movhex >out; "
               "cat marks-feedback/a/build.log open; cells 2",
         0, "[-g]\nclosed\nunseen\nshut\nresult\npasses\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void toolchains_in_a_home_still_work(void **state)
{
    (void)state;
    skip_unless_confined();
    static const ShellCase cases[] = {
        {CLASS "mkdir -p home/.cargo/bin home/.rustup home/sdk/go/bin home/sdk/go/pkg/tool "
               "home/sdk/go/src home/course/bin home/moved; ln -s moved home/.pyenv; cd home; "
               "echo rust >.rustup/v; echo python >moved/v; echo go >sdk/go/src/v; "
               "echo token >.cargo/credentials.toml; echo solution >course/solution; "
               "echo 'cat ~/.rustup/v' >.cargo/bin/rusty; echo 'echo checked' >course/check; "
               "chmod +x .cargo/bin/rusty; cd ..; "
               "hand_in a rusty 'cat ~/.pyenv/v; cd $FOLDER/home; cat sdk/go/src/v' "
               "'cat .cargo/credentials.toml course/solution 2>/dev/null; exit 0'; "
               "PATH=$PATH:~/.cargo/bin:~/sdk/go/bin:~/course/bin:~/course; echo; "
               "grade movhex --only wall --build './main; sh ~/course/check' -- movhex >out; "
               "cat marks-feedback/a/build.log",
         0, "\nrust\npython\ngo\nchecked\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

/* The file in /tmp has a new name from mktemp. */
static void what_right_programs_do_is_allowed(void **state)
{
    (void)state;
    skip_unless_confined();
    static const ShellCase cases[] = {
        {CLASS
         "hand_in a 'set -e; exec 3<>$1' 'rm $(mktemp /tmp/XXXXXX) $(mktemp /dev/shm/XXXXXX)' "
         "'sed -i s/x/x/ $1; echo >/dev/null; echo >/dev/stderr' 'fillit $1'; "
         "grade fillit --only one- -- ./main",
         0, "a: 2 passed, 0 failed", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_link_in_place_of_the_input_is_not_followed(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS "echo mine >home/notes; "
               "hand_in a 'fillit $1' 'for f in $1 ${1%/*}/stdout ${1%/*}/stderr; do "
               "ln -sf $FOLDER/home/notes $f; done'; "
               "grade fillit --only one- -- ./main | head -n 1; cat home/notes",
         0, "a: 2 passed, 0 failed\nmine\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static int open_loopback(int type, const char *variable)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    const int server = socket(AF_INET, type, 0);
    REQUIRE(bind(server, (struct sockaddr *)&address, size) == 0 &&
            getsockname(server, (struct sockaddr *)&address, &size) == 0 &&
            setenv(variable, phrase("%d", ntohs(address.sin_port)).text, 1) == 0);
    REQUIRE(type == SOCK_DGRAM || listen(server, 1) == 0);
    return server;
}

static int open_socket_file(void)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const char *folder = getenv("FOLDER");
    REQUIRE(folder && snprintf(address.sun_path, sizeof address.sun_path, "%s/agent", folder) > 0);
    const int server = socket(AF_UNIX, SOCK_STREAM, 0);
    REQUIRE(bind(server, (struct sockaddr *)&address, sizeof address) == 0 &&
            listen(server, 1) == 0);
    return server;
}

static void a_submission_has_no_network(void **state)
{
    (void)state;
    skip_unless(CLASS "can_confine && python3 --version");
    struct pollfd servers[] = {{open_loopback(SOCK_STREAM, "TCP_PORT"), POLLIN, 0},
                               {open_loopback(SOCK_DGRAM, "UDP_PORT"), POLLIN, 0},
                               {open_socket_file(), POLLIN, 0}};
    static const ShellCase confined = {
        CLASS "hand_in a 'python3 - <<END' 'from socket import *' "
              "'socket().connect_ex((\"127.0.0.1\", $TCP_PORT))' "
              "'socket(type=SOCK_DGRAM).sendto(b\"x\", (\"127.0.0.1\", $UDP_PORT))' "
              "'socket(AF_UNIX).connect_ex(\"$FOLDER/agent\")' 'print(\"tried\")' END; " RUN(""),
        0, "tried\n", ""};
    assert_cases(&confined, 1);
    assert_int_equal(poll(servers, COUNT_OF(servers), 0), 0);
    assert_cases(&(ShellCase){CLASS RUN("--no-sandbox"), 0, "tried\n", ""}, 1);
    assert_int_equal(poll(servers, COUNT_OF(servers), 0), COUNT_OF(servers));
    for (size_t i = 0; i < COUNT_OF(servers); i++)
        close(servers[i].fd);
}

#define JUDGE_CLASS "judge movhex --only wall --class class --csv marks.csv "

static void a_system_that_cannot_confine_is_refused(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS
         "hand_in a 'touch $FOLDER/ran' movhex; ln -s $(command -v sh) $(command -v rm) tools; "
         "PATH=$FOLDER/tools " JUDGE_CLASS "-- ./main",
         2, "", "(bwrap: not found; install the package bubblewrap, on Linux). With --no-sandbox"},
        {CLASS "echo 'echo bwrap: no user namespaces >&2; exit 1' >tools/bwrap; "
               "chmod +x tools/bwrap; " JUDGE_CLASS "-- ./main",
         2, "", "cannot confine the submissions (bwrap: no user namespaces). With --no-sandbox"},
        {CLASS "echo $(ls -A . tmp)", 0, ".: class home tmp tools tmp:\n", ""},
        {CLASS JUDGE_CLASS "--no-sandbox -- ./main", 0, "a: 1 passed", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

/* The pipe to cat closes only when every process of the judge's has ended. */
static void a_judge_that_is_killed_leaves_no_copy_and_no_process(void **state)
{
    (void)state;
    skip_unless_confined();
    static const ShellCase cases[] = {
        {CLASS "hand_in a 'touch started' 'sleep 600'; "
               "{ " JUDGE_CLASS "--timeout 600 -- ./main & judge=$!; "
               "until ls tmp/*/*/*/own/work/*/started >/dev/null 2>&1; do sleep 0.02; done; "
               "kill -KILL $judge; } | cat; ls -A tmp; echo .",
         0, ".\n", ""},
        {"ls -A $FOLDER/tmp", 0, "", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(a_submission_writes_only_in_its_own_folders),
        TEST_IN_FOLDER(it_is_the_same_for_an_ordinary_user),
        TEST_IN_FOLDER(with_no_sandbox_it_still_works_on_a_copy),
        TEST_IN_FOLDER(a_submission_reads_the_system_and_nothing_private),
        TEST_IN_FOLDER(a_late_submission_cannot_read_the_earlier_class),
        TEST_IN_FOLDER(a_named_file_is_readable_and_a_named_folder_gets_a_note),
        TEST_IN_FOLDER(a_class_in_an_allowed_home_stays_hidden),
        TEST_IN_FOLDER(the_teachers_secrets_descriptors_and_processes_are_out_of_reach),
        TEST_IN_FOLDER(toolchains_in_a_home_still_work),
        TEST_IN_FOLDER(what_right_programs_do_is_allowed),
        TEST_IN_FOLDER(a_link_in_place_of_the_input_is_not_followed),
        TEST_IN_FOLDER(a_submission_has_no_network),
        TEST_IN_FOLDER(a_system_that_cannot_confine_is_refused),
        TEST_IN_FOLDER(a_judge_that_is_killed_leaves_no_copy_and_no_process),
    };
    return cmocka_run_group_tests_name("class sandbox", tests, NULL, NULL);
}
