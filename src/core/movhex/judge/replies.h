/* Takes the replies out of a program's output, whatever else it prints between them. */
#ifndef VIVARIUM_MOVHEX_JUDGE_REPLIES_H
#define VIVARIUM_MOVHEX_JUDGE_REPLIES_H

#include "core/base/source.h"

typedef enum MovhexReading {
    MOVHEX_READ_REPLY_LINES, /* a reply is a line that has only a number, OK or KO */
    MOVHEX_READ_LAST_WORDS,  /* it may follow other words, such as a prompt */
    MOVHEX_READ_ALL_LINES,   /* there is a line for each command, but some are no replies */
} MovhexReading;

typedef struct MovhexReplies {
    Scanner scanner; /* is at the line of `reply` */
    MovhexReading reading;
    Text reply;
    Scanner other; /* at the first line that was passed over; its number is 0 if there is none */
} MovhexReplies;

/* A number, or OK or KO in any letter case. */
bool movhex_is_reply(Text text);

/* For a normalised output. It picks the reading that finds a reply to each command, if one does. */
MovhexReplies movhex_replies_start(Text output, uint32_t command_count);

bool movhex_replies_next(MovhexReplies *replies);

#endif
