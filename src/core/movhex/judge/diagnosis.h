/* Finds where a student's Movhex goes wrong, by asking it for other trips on the same map. */
#ifndef VIVARIUM_MOVHEX_JUDGE_DIAGNOSIS_H
#define VIVARIUM_MOVHEX_JUDGE_DIAGNOSIS_H

#include "core/engine/judge.h"
#include "core/movhex/terrain.h"

/* The program's number for one hexagon, and the true one. A trip with no way has -1. */
typedef struct MovhexSample {
    MovhexHex hex;
    int64_t theirs;
    int64_t ours;
} MovhexSample;

/* What the samples are. */
typedef enum MovhexSampleKind {
    MOVHEX_SAMPLE_TRIPS, /* the cost from the wrong trip's start */
    MOVHEX_SAMPLE_COSTS, /* the hexagon's own cost, as single steps show it */
} MovhexSampleKind;

typedef struct MovhexDiagnosis {
    Diagnosis diagnosis;
    uint32_t command;      /* the wrong trip; the samples are of the map at that command */
    MovhexHex first_wrong; /* the nearest wrong one; known if Diagnosis.first_wrong has a text */
    MovhexSampleKind kind;
    bool whole_map; /* every hexagon was asked about */
    uint32_t sample_count;
    MovhexSample samples[]; /* row by row */
} MovhexDiagnosis;

Diagnosis *movhex_diagnose(const Answer *answer, const Verdict *verdict, Asker asker);
void movhex_add_diagnosis_json(const Diagnosis *diagnosis, Json *json);

/* The sample for a hexagon, or NULL. */
const MovhexSample *movhex_diagnosis_sample(const MovhexDiagnosis *diagnosis, MovhexHex hex);

/* Whether an air route leaves a hexagon of cost 0. */
bool movhex_terrain_has_useless_route(const MovhexTerrain *terrain);

static inline const MovhexDiagnosis *movhex_diagnosis_of(const Diagnosis *diagnosis)
{
    return (const MovhexDiagnosis *)diagnosis;
}

#endif
