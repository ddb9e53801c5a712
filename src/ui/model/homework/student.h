/* Who a student is: the name or number that they typed, and the inputs that it gives them. */
#ifndef VIVARIUM_UI_MODEL_HOMEWORK_STUDENT_H
#define VIVARIUM_UI_MODEL_HOMEWORK_STUDENT_H

#include "core/base/buffer.h"
#include "core/base/phrase.h"

enum { MAX_STUDENT_BYTES = 120 };

/* A name as it is kept and shown: with one space between its words, and none around them. */
Phrase student_name(Text typed);

/* Both are the same for names that differ only in spaces, letter case or Unicode form. */
Phrase student_folded_name(const char *name);
uint64_t student_key(const char *name);

/*
 * ui/sdl/ and ui/web/ each have this, since each has its own Unicode library. It adds the name in
 * the form NFKD, with each character changed to its one upper case, and then to its one lower case.
 */
void student_fold(const char *name, Buffer *out);

#endif
