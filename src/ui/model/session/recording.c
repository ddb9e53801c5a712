#include "ui/model/session/recording.h"

enum {
    MAX_FRAMES = 200,
    FRAMES_PER_STEP = 10,
    FRAMES_PER_INNER_RUN = 25,
    SAMPLE_FRAMES = 9,
    FRAME_HUNDREDTHS = 8,
    FIRST_HUNDREDTHS = 80,
    LAST_HUNDREDTHS = 200,
};

/* Every step gets the same number of frames; if that cannot be even one, the run is sampled. */
static uint32_t count_frames(const Session *session, RunRange range)
{
    const uint64_t steps = range_steps(range);
    const bool nested = session->view->class->start_inner && range.to.inner == 0;
    const uint64_t wanted = nested ? FRAMES_PER_INNER_RUN : FRAMES_PER_STEP;
    if (steps == 0 || steps > MAX_FRAMES)
        return steps == 0 ? 1 : MAX_FRAMES + 1;
    return (uint32_t)(steps * MIN(wanted, MAX_FRAMES / steps)) + 1;
}

bool recording_start(Recording *recording, Session *session, RunRange range, Canvas canvas,
                     const char *path, Diagnostic *error)
{
    *recording = (Recording){
        .gif = gif_create(&canvas, error),
        .canvas = canvas,
        .path = path_format("%s", path),
        .session = session,
        .range = range,
        .resume = session_location(session),
        .frames = count_frames(session, range),
    };
    if (!recording->gif)
        canvas_free(&recording->canvas);
    return recording->gif != NULL;
}

bool recording_advance(Recording *recording, Draw *draw, void *context, Diagnostic *error)
{
    const bool sampling = recording->done < SAMPLE_FRAMES;
    const uint32_t frame = recording->done - (sampling ? 0 : SAMPLE_FRAMES);
    const uint32_t last = (sampling ? SAMPLE_FRAMES : recording->frames) - 1;
    session_show_moment(recording->session, recording->range, last > 0 ? (double)frame / last : 1,
                        recording->frames > range_steps(recording->range) + 1);
    draw(context, &recording->canvas);
    const uint16_t delay = frame == 0 ? FIRST_HUNDREDTHS : FRAME_HUNDREDTHS;
    if (sampling)
        gif_add_sample(recording->gif, &recording->canvas);
    else
        gif_add(recording->gif, &recording->canvas, frame == last ? LAST_HUNDREDTHS : delay);
    if (++recording->done < SAMPLE_FRAMES + recording->frames)
        return true;
    const bool saved = gif_save(recording->gif, recording->path.text, error);
    recording_stop(recording);
    return saved;
}

double recording_progress(const Recording *recording)
{
    return (double)recording->done / (SAMPLE_FRAMES + recording->frames);
}

void recording_stop(Recording *recording)
{
    if (!recording->gif)
        return;
    session_go_and_wait(recording->session, recording->resume);
    gif_destroy(recording->gif);
    canvas_free(&recording->canvas);
    *recording = (Recording){0};
}
