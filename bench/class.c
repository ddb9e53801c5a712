/* Times a class of 120 correct fillits in the sandbox, beside the same class with no sandbox. */
#include "support/measure.h"

#include <stdlib.h>

enum { ROUNDS = 3 };

#define FOLDER "build/scratch/class"

/* Each submission has a student's source, and our own fillit, $0, already built. */
#define MAKE_CLASS                                                                                 \
    "rm -rf " FOLDER "*; mkdir -p " FOLDER "/1; cp tests/schools/fillit.c " FOLDER "/1; "          \
    "strip -o " FOLDER "/1/fillit \"$0\"; cd " FOLDER "; echo 'fillit: fillit.c' >1/Makefile; "    \
    "for n in $(seq 2 120); do cp -R 1 $n; done"

#define JUDGE_CLASS "\"$0\" fillit --class " FOLDER " --csv " FOLDER ".csv $1 $2 -- ./fillit"

static double time_class(const char *build, const char *sandbox)
{
    const Phrase judge = measure_program("judge");
    const char *const arguments[] = {"sh", "-c", JUDGE_CLASS, judge.text, build, sandbox, NULL};
    return measure_process(arguments, "/dev/null", "/dev/null").seconds;
}

static bool compare(const char *what, const char *build)
{
    double seconds[ROUNDS];
    double ratios[ROUNDS];
    for (size_t i = 0; i < ROUNDS; i++) {
        seconds[i] = time_class(build, "");
        ratios[i] = seconds[i] / time_class(build, "--no-sandbox");
    }
    measure_figure(what, measure_median(seconds, ROUNDS), "s");
    return measure_limit("... against --no-sandbox", measure_median(ratios, ROUNDS), "x", 2);
}

int main(void)
{
    measure_heading("a class of 120 correct fillits");
    const Phrase fillit = measure_program("fillit");
    measure_process((const char *const[]){"sh", "-c", MAKE_CLASS, fillit.text, NULL}, "/dev/null",
                    "/dev/null");
    bool met = compare("built with make", "--build=make");
    met &= compare("with nothing to build", "");
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
