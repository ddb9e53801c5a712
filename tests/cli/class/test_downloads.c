/* Submissions as a platform delivers them: in archives, one folder down, and with old builds. */
#include "support/judging.h"

#define MAKE "grade fillit --only one-block --build make -- ./fillit"
#define MOODLE "_assignsubmission_file"

static void assert_mixed_class(const char *before)
{
    const Phrase run = phrase(CLASS "mixed_class; echo mine >home/notes; %s "
                                    "fingerprint class home >before; " MAKE
                                    "; fingerprint class home | cmp - before",
                              before);
    const ShellCase cases[] = {
        {run.text, 0,
         "20 submissions: 15 passed, 1 failed, 4 could not be judged\n"
         "Left out, as no submission's folder or archive:\n"
         "    __MACOSX\n    plain c_1_assignsubmission_onlinetext\n    worksheet.csv\nThe table",
         ""},
        {CLASS "cells 1,2", 0,
         "folder,result\n"
         "damaged zip_10" MOODLE ",not judged\n"
         "fillit-careless,passes\n"
         "fillit-down-go,passes\n"
         "fillit-down-python,passes\n"
         "fillit-empty,does not build\n"
         "fillit-littering,passes\n"
         "fillit-stale,does not build\n"
         "fillit-top-c,passes\n"
         "fillit-uncompiled,does not build\n"
         "fillit-with-library,passes\n"
         "fillit-wrong,fails\n"
         "loose c_8" MOODLE "_main,passes\n"
         "loose python_7" MOODLE "_main,passes\n"
         "mac c_9" MOODLE ",passes\n"
         "plain c_1" MOODLE ",passes\n"
         "plain go_2" MOODLE ",passes\n"
         "plain python_3" MOODLE ",passes\n"
         "tarred go_6" MOODLE ",passes\n"
         "zipped c_4" MOODLE ",passes\n"
         "zipped down_5" MOODLE ",passes\n",
         ""},
        {CLASS "cells 6", 0, "cannot unpack fillit.zip: ", ""},
        {CLASS "cells 6", 0, "the build failed: ./main.go:", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

#define HAS_ALL_TOOLS "can_confine && bsdtar --version && go version && python3 --version"

static void twenty_mixed_submissions_get_the_right_rows(void **state)
{
    (void)state;
    skip_unless(CLASS HAS_ALL_TOOLS);
    assert_mixed_class("");
}

static void and_so_they_do_for_an_ordinary_user(void **state)
{
    (void)state;
    skip_unless(CLASS HAS_ALL_TOOLS
                " && become_user && $user sh -c "
                "'python3 --version && bwrap --ro-bind / / --unshare-net true'");
    assert_mixed_class("become_user;");
}

static void what_was_built_before_does_not_count(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS
         "for name in program object script no-rule elsewhere; do in_c class/$name; done; "
         "cd class; cc -c object/main.c -o object/main.o; "
         "printf 'fillit: main.o\\n' >object/Makefile; printf 'fillit:\\n' >no-rule/Makefile; "
         "printf 'a.out:\\n\\tcc main.c\\n' >elsewhere/Makefile; "
         "for name in program object script; do echo broken >>$name/main.c; done; "
         "for name in program no-rule elsewhere; do cp ../tools/fillit $name; done; "
         "printf '#!/bin/sh\\nfillit $1\\n' >script/fillit; "
         "touch -t 200001010000 */main.c; cd ..; " MAKE " >out; cells 1,2",
         0,
         "elsewhere,does not start\nno-rule,does not start\nobject,does not build\n"
         "program,does not build\nscript,does not build\n",
         ""},
        {"cat $FOLDER/marks-feedback/object/feedback.txt", 0,
         "Handed in already compiled, and not used: main.o\n", ""},
        {CLASS "grade fillit --only one-block -- ./fillit >out; cells 1,2", 0,
         "program,passes\nscript,passes\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_built_script_or_link_is_made_again_and_a_written_one_stays(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {CLASS "for name in broken mended link written; do hand_in $name 'fillit $1'; "
               "printf 'fillit:\\n\\tcp main fillit\\n' >class/$name/Makefile; done; cd class; "
               "mv broken/main broken/fillit; echo false >mended/fillit; "
               "printf 'fillit:\\n\\tln -s main fillit\\n' >link/Makefile; ln -s gone link/fillit; "
               "printf 'fillit:\\n\\tchmod +x fillit\\n$(info hello)\\n' >written/Makefile; mv "
               "written/main "
               "written/fillit; "
               "cd ..; " MAKE " >out; cells 1,2",
         0, "broken,does not build\nlink,passes\nmended,passes\nwritten,passes\n", ""},
        {"cat $FOLDER/marks-feedback/mended/feedback.txt", 0, "and not used: fillit\n", ""},
        {CLASS
         "in_c class/cmake; cd class/cmake; mkdir -p build/CMakeFiles; "
         "touch CMakeLists.txt build/CMakeCache.txt build/CMakeFiles/x; cd ../..; "
         "grade fillit --only one-block --build 'mkdir build && make' -- ./fillit >out; cells 1,2",
         0, "cmake,passes", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

/* The build shows where it was run, and fails. */
#define WHERE(build, command)                                                                      \
    "grade fillit --only one-block --build 'echo in ${PWD##*/}; exit 1; " build "' -- " command    \
    " >out; cells 6; rm -r $FOLDER/class/a"
#define FILES(paths) CLASS "for f in " paths "; do mkdir -p class/a/${f%/*}; : >class/a/$f; done; "

static void the_project_is_found_by_what_the_commands_name(void **state)
{
    (void)state;
    static const ShellCase cases[] = {
        {FILES("./README src/a.c") WHERE("cc src/*.c", "./a.out"), 0, "in submission", ""},
        {FILES("./README p/src/a.c") WHERE("cc src/*.c", "./a.out"), 0, "in p\n", ""},
        {FILES("fillit/a.c docs/a.pdf") WHERE("cc *.c -o fillit", "./fillit"), 0, "in fillit", ""},
        {FILES("src/Makefile src/a.c") WHERE("make -C src", "src/x"), 0, "in submission", ""},
        {FILES("libft/a.c libft/Makefile ./Makefile") WHERE("make", "./x"), 0, "in submission", ""},
        {FILES("p/q/main.py docs/Makefile docs/conf.py") WHERE("", "python3 main.py"), 0, "in q\n",
         ""},
        {FILES("./package.json p/Makefile p/a.c") WHERE("make", "./x"), 0, "in p\n", ""},
        {FILES("report/Makefile report/a.tex p/q/Makefile p/q/a.c") WHERE("make", "./x"), 0,
         "in q\n", ""},
        {FILES("./junk p/go.mod p/a.go") WHERE("build-all", "./x"), 0, "in p\n", ""},
        {FILES("p/src/a.c p/lib/b.c") WHERE("build-all", "./x"), 0, "in p\n", ""},
        {FILES("p/src/a.c ./a.pdf") WHERE("build-all", "./x"), 0, "in p\n", ""},
        {FILES("p/Makefile p/a.c ./tests.zip") WHERE("make", "./x"), 0, "in p\n", ""},
        {FILES("v1/Makefile v1/a.c v2/Makefile v2/a.c") WHERE("make", "./x"), 0,
         "cannot tell which project to judge", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void archives_nest_and_keep_their_names_apart(void **state)
{
    (void)state;
    skip_unless("bsdtar --version");
    static const ShellCase cases[] = {
        {CLASS
         "pack class/twice.zip in_c .; pack class/twice.tgz in_c p; in_c class/both; "
         "pack class/both.zip in_c .; pack 1.zip in_c p; "
         "for n in 2 3 4 5 6; do bsdtar -caf $n.zip $((n - 1)).zip; done; mv 3.zip 6.zip class; "
         "pack class/renamed/a.tar.gz in_c .; mv class/renamed/a.tar.gz class/renamed/a.tar-1.gz; "
         "pack class/beside/a.zip in_c .; cp class/both/Makefile class/beside; "
         ": >a.pdf; bsdtar -caf class/beside/report.zip a.pdf; "
         "pack class/two/a.zip in_c .; pack class/two/b.zip in_c .; " MAKE " >out; cells 1,2,6",
         0,
         "3,passes,\n6,not judged,cannot unpack more than 5 archives\nbeside,passes,\n"
         "both,passes,\nboth.zip,passes,\nrenamed,passes,\ntwice.tgz,passes,\ntwice.zip,passes,\n"
         "two,not judged,cannot tell which project to judge\n",
         ""},
        {CLASS "mkdir few; ln -s $(for p in sh rm; do command -v $p; done) few; "
               "PATH=$FOLDER/few tools/judge fillit --no-sandbox --class class --csv m.csv -- true",
         1, "cannot unpack 3.zip: bsdtar is missing; install the package libarchive-tools", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

static void a_submission_past_a_limit_costs_only_its_own_row(void **state)
{
    (void)state;
    skip_unless("bsdtar --version");
    static const ShellCase cases[] = {
        {CLASS
         "in_c class/good; in_c class/large; "
         "dd if=/dev/null of=class/large/zeros bs=1048576 seek=513 2>out; "
         "bsdtar -czf class/packed.tgz -C class large; "
         "{ echo '#mtree'; seq 100001 | sed 's/$/ type=file/'; } | bsdtar -czf class/many.tgz @-; "
         "bsdtar -cf class/locked.zip --format zip --options zip:encryption=zipcrypt "
         "--passphrase secret -C class good; " MAKE " >out; cells 1,2,6,14",
         0,
         "good,passes,,right\n"
         "large,not judged,cannot take a submission of over 512 MiB,\n"
         "locked,not judged,cannot unpack locked.zip: ",
         ""},
        {CLASS "cells 1,2,6,14", 0,
         "many,not judged,cannot take a submission of over 100,\n"
         "packed,not judged,cannot take a submission of over 512 MiB,\n",
         ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

/* With no sandbox, so that only the judge's own care is tested. */
static void no_link_leads_the_judge_outside(void **state)
{
    (void)state;
    skip_unless("bsdtar --version");
    static const ShellCase cases[] = {
        {CLASS "in_c home/solution; cp tools/fillit home/solution; pack home/s.zip in_c .; "
               "mkdir class/folder class/archive class/beside; in_c class/beside; "
               "ln -s ~/solution class/folder/fillit; ln -s ~/s.zip class/archive; "
               "ln -s ~/solution class/beside/bin; mkfifo class/beside/pipe; ln -s ~ class/home; "
               "ln -s ~ out; echo x >x; bsdtar -cf class/through.tar -s ',^x$,out/x,' out x; "
               "bsdtar -cPf class/up.tar -s ',^x$,../../../../../../home/x,' x; "
               "bsdtar -cPf class/absolute.tar -s \",^x\\$,$HOME/x,\" x; rm $FOLDER/out; "
               "fingerprint home >before; grade fillit --only one-block --no-sandbox --build make "
               "-- ./fillit {} bin/fillit >out; fingerprint home | cmp - before; cells 1,2",
         0,
         "absolute,does not build\narchive,does not build\nbeside,fails\nfolder,does not build\n"
         "through,not judged\nup,not judged\n",
         ""},
        {"cat $FOLDER/out", 0, "archive:\n    home\n", ""},
    };
    assert_cases(cases, COUNT_OF(cases));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_IN_FOLDER(twenty_mixed_submissions_get_the_right_rows),
        TEST_IN_FOLDER(and_so_they_do_for_an_ordinary_user),
        TEST_IN_FOLDER(what_was_built_before_does_not_count),
        TEST_IN_FOLDER(a_built_script_or_link_is_made_again_and_a_written_one_stays),
        TEST_IN_FOLDER(the_project_is_found_by_what_the_commands_name),
        TEST_IN_FOLDER(archives_nest_and_keep_their_names_apart),
        TEST_IN_FOLDER(a_submission_past_a_limit_costs_only_its_own_row),
        TEST_IN_FOLDER(no_link_leads_the_judge_outside),
    };
    return cmocka_run_group_tests_name("class downloads", tests, NULL, NULL);
}
