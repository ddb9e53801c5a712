/* Movhex for the generator and the judge: maker.c, mark.c and suite.c. */
#ifndef VIVARIUM_MOVHEX_EXAM_H
#define VIVARIUM_MOVHEX_EXAM_H

#include "core/engine/examiner.h"

typedef enum MovhexStyle { MOVHEX_TERRAIN, MOVHEX_TRICKY } MovhexStyle;

extern const Maker movhex_maker;
extern const Examiner movhex_examiner;

bool movhex_mark(const Paper *paper, Finding *finding, Diagnostic *error);

#endif
