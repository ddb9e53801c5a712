/* Times the window on a student's log of a million events, up to a picture of its last step. */
#include "support/measure.h"

#include <stdlib.h>

#define INPUT "build/scratch/log.input"
#define ANSWER "build/scratch/log.answer"
#define PICTURE "build/scratch/log.png"

/* One trip between the corners of a flat map. $0 is the folder of our programs. */
#define MOVHEX                                                                                     \
    "printf 'init 1000 1000\\ntravel_cost 0 0 999 999\\n' >" INPUT "; "                            \
    "\"$0\"/movhex " INPUT " >" ANSWER "; "                                                        \
    "awk 'BEGIN { for (y = 0; y < 1000; y++) for (x = 0; x < 1000; x++) { "                        \
    "across = x - int(y / 2); print \"@settle\", x, y, y + (across > 0 ? across : 0) } }' | "      \
    "sort -s -n -k 4"

#define JIGSAW                                                                                     \
    "\"$0\"/generate 1000 1000 1 --shuffle >" INPUT " 2>/dev/null; \"$0\"/puzzle 2 <" INPUT        \
    " >" ANSWER "; "                                                                               \
    "awk '{ for (i = 1; i <= NF; i++) print \"@fill\", i - 1, NR - 1, $i }' " ANSWER

static bool time_log(const char *what, const char *script, double most_seconds)
{
    const Phrase log = measure_scratch("log.log", TEXT(""));
    measure_process((const char *const[]){"sh", "-ec", script, measure_program("").text, NULL},
                    "/dev/null", log.text);
    const Phrase program = measure_program("visualizer");
    const char *const arguments[] = {program.text,   INPUT,    "--answer", ANSWER, "--log",
                                     log.text,       "--view", "log",      "--at", "end",
                                     "--screenshot", PICTURE,  NULL};
    const Usage usage = measure_process(arguments, "/dev/null", "/dev/null");
    const bool met = measure_limit(what, usage.seconds, "s", most_seconds);
    return measure_limit("... peak memory", usage.mebibytes, "MiB", 300) && met;
}

int main(void)
{
    measure_heading("a student's log of a million events");
    bool met = time_log("Movhex, @settle", MOVHEX, 2);
    met &= time_log("jigsaw, @fill", JIGSAW, 4);
    return met ? EXIT_SUCCESS : EXIT_FAILURE;
}
