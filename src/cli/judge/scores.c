/* Counts a program's results. What each score is out of depends on the cases alone. */
#include "cli/judge/suite.h"

Outcome case_result_outcome(CaseResult result)
{
    return result.slip_fails ? MAX(result.outcome, OUTCOME_WRONG) : result.outcome;
}

const char *case_result_word(CaseResult result)
{
    return result.undecided ? UNDECIDED : outcome_word(case_result_outcome(result));
}

bool suite_passed(const Suite *suite, CaseResult result)
{
    return result.beyond || suite_accepts(suite, case_result_outcome(result));
}

bool suite_failed(const Suite *suite, CaseResult result)
{
    return !suite_passed(suite, result) && !result.undecided && result.outcome < OUTCOME_SKIPPED;
}

const char *topic_word(Topic topic)
{
    static const char *const words[TOPICS] = {"algorithm", "bad_input", "format"};
    return words[topic];
}

static void count(Score *score, bool passed)
{
    score->passed += passed;
    score->of++;
}

Scores suite_scores(const Suite *suite, const CaseResult *results)
{
    Scores scores = {0};
    for (uint32_t i = 0; i < suite->list.count; i++) {
        const Topic topic = suite->list.cases[i].topic;
        const CaseResult result = results ? results[i] : CASE_NOT_RUN;
        if (topic == TOPIC_NONE)
            continue;
        count(&scores.topics[topic], result.beyond || suite_accepts(suite, result.outcome));
        count(&scores.topics[TOPIC_FORMAT], result.has_format);
        scores.excess += result.excess != NONE ? result.excess : 0;
    }
    return scores;
}

/* Only a program that passes everything gets 100. */
uint32_t scores_mark(const Scores *scores, const uint32_t weights[TOPICS])
{
    enum { FULL_MARK = 100 };
    double lost = 0;
    double total = 0;
    for (Topic topic = 0; topic < TOPIC_NONE; topic++) {
        const Score score = scores->topics[topic];
        if (score.of == 0)
            continue;
        lost += (double)weights[topic] * (score.of - score.passed) / score.of;
        total += weights[topic];
    }
    if (total == 0)
        return NONE;
    const uint32_t mark = (uint32_t)(FULL_MARK * (total - lost) / total + 0.5);
    return lost > 0 ? MIN(mark, FULL_MARK - 1) : mark;
}
