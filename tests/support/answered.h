/* A small input of each puzzle, with a right and a wrong answer. */
#ifndef VIVARIUM_TESTS_ANSWERED_H
#define VIVARIUM_TESTS_ANSWERED_H

#define CORRIDOR "2\n##start\nin 0 0\n##end\nout 4 0\nhall 2 1\nin-hall\nhall-out\n"
#define CORRIDOR_CROWDED CORRIDOR "\nL1-hall L2-hall\nL1-out L2-out\n"

typedef struct Answered {
    const char *input;
    const char *right;
    const char *wrong;
    const char *verdict; /* what the panel says of the wrong one */
} Answered;

enum { LEMIN, FILLIT, MOVHEX, JIGSAW, PUZZLES };

static const Answered answered[PUZZLES] = {
    {CORRIDOR, CORRIDOR "\nL1-hall\nL1-out L2-hall\nL2-out\n", CORRIDOR_CROWDED,
     "Illegal move in turn 1"},
    {"####\n....\n....\n....\n", "AAAA\n....\n....\n....\n", "....\nAAAA\n....\n....\n",
     "Wrong at piece A"},
    {"init 5 3\ntravel_cost 0 0 4 0\ntravel_cost 0 0 2 0\n", "OK\n4\n2\n", "OK\n9\n2\n",
     "Wrong at command 2"},
    {"2 1\ntop 1 2\nbottom 3 4\nleft 5\nright 6\nq 2 6 4 7\np 1 7 3 5\n", "p q\n", "q p\n",
     "Wrong at cell 0,0"},
};

#endif
