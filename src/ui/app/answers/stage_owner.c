/* Decides whose work a stage shows, so that ours is never taken for the student's. */
#include "ui/app/answers/answers.h"

#define OUR_SOLUTION "Our solution, not yours."
#define IN_FIRST_TAB "The answer is in the first tab."

static StageLabel label(StageOwner owner, const char *title, Phrase detail)
{
    return (StageLabel){owner, phrase("%s", title), detail};
}

/* What keeps the program from having an answer, or from ending well. NULL if nothing does. */
static const char *program_trouble(const ProgramStatus *status)
{
    static const char *const by_outcome[OUTCOME_COUNT] = {
        [OUTCOME_CRASH] = "crashed",
        [OUTCOME_ENDLESS] = "prints without end",
        [OUTCOME_TIMEOUT] = "did not end in time",
        [OUTCOME_MEMORY] = "has a memory error",
        [OUTCOME_SKIPPED] = "could not be judged",
    };
    if (!status->present)
        return "is for another puzzle";
    if (status->running)
        return "is still running";
    if (!status->result->ran)
        return "could not be started";
    const CaseRun *run = &status->result->run;
    if (case_run_hang(run) == HANG_DEADLOCK)
        return "is in a deadlock";
    if (by_outcome[run->outcome])
        return by_outcome[run->outcome];
    if (run->verdict.refuses)
        return run->verdict.bad_input ? "refused the input" : "printed no answer";
    return run->output.out.length == 0 ? "printed nothing" : NULL;
}

/* The error message with which the program gave up on a valid input; or empty. */
static Text error_instead_of_answer(const ProgramStatus *status)
{
    if (!status->present || status->running || !status->result->ran)
        return TEXT("");
    const CaseRun *run = &status->result->run;
    if (run->outcome != OUTCOME_WRONG || !run->verdict.refuses || run->verdict.bad_input)
        return TEXT("");
    const Text line = judge_error_line(buffer_text(&run->output.out));
    return line.length > 0 ? line : judge_error_line(buffer_text(&run->output.err));
}

/* Whether the view was given a text to judge, and found no answer in it. */
static bool found_no_answer(const View *view)
{
    return view->options.answer.data && !view->shows_answer;
}

static StageLabel label_for_program(const App *app, bool shows_answer)
{
    const View *view = app->session.view;
    const ProgramStatus status = answers_status(app);
    const char *trouble = program_trouble(&status);
    if (!trouble && found_no_answer(view))
        trouble = "printed no answer";
    Phrase detail = trouble ? phrase("Your program %s.", trouble) : (Phrase){""};
    const Text error = error_instead_of_answer(&status);
    if (error.length > 0)
        detail = phrase("Your program printed \"%s\".", phrase_escaped(error).text);
    if (!shows_answer)
        return label(OWNER_OURS_INSTEAD, OUR_SOLUTION, trouble ? detail : phrase(IN_FIRST_TAB));
    if (!view->options.answer.data)
        return label(OWNER_OUTDATED, "The answer in the input.", detail);
    if (status.running)
        return label(OWNER_OUTDATED, "An earlier answer.", detail);
    return label(OWNER_THEIRS, trouble ? "Your output." : "Your program's answer.", detail);
}

static StageLabel label_for_answer_in(Phrase name)
{
    return (StageLabel){OWNER_THEIRS, phrase("The answer in %s.", name.text), {""}};
}

static StageLabel label_for_no_answer_in(Phrase name)
{
    return label(OWNER_OURS_INSTEAD, OUR_SOLUTION, phrase("There is no answer in %s.", name.text));
}

static StageLabel label_for_file(const App *app, bool shows_answer)
{
    const AnswerFile *file = &app->answer_file;
    const Phrase name =
        phrase_name(text_of(file->path.text[0] ? path_name(file->path.text) : "the given file"));
    Phrase detail = phrase(IN_FIRST_TAB);
    if (shows_answer)
        return label_for_answer_in(name);
    if (found_no_answer(app->session.view))
        return label_for_no_answer_in(name);
    if (!file->text.data)
        detail = file->path.text[0] ? phrase("%s cannot be read.", name.text)
                                    : phrase("This page was shared with no answer.");
    else if (file->input_hash != app->session.loaded.input_hash)
        detail = phrase("The answer is for the input before the edit.");
    return label(OWNER_OURS_INSTEAD, OUR_SOLUTION, detail);
}

/* For a solver's output, which has its input in it. */
static StageLabel label_for_output(const Session *session, bool shows_answer)
{
    const Phrase name = session_is_piped(session) ? phrase("the piped text") : session->file.name;
    if (shows_answer)
        return label_for_answer_in(name);
    if (session->view->shows_answer)
        return label(OWNER_OURS_INSTEAD, OUR_SOLUTION, phrase(IN_FIRST_TAB));
    return label_for_no_answer_in(session->edited_as ? phrase("the edited input") : name);
}

/* `shows_answer` is of the stage, which need not be the view's. */
static StageLabel label_for(const App *app, bool shows_answer)
{
    const AnswerSource source = answers_source(app);
    if (source == ANSWER_FROM_NOWHERE)
        return (StageLabel){0};
    if (!app->session.view)
        return label(OWNER_OURS_INSTEAD, "No answer until the input can be solved.", (Phrase){""});
    if (source == ANSWER_FROM_INPUT)
        return label_for_output(&app->session, shows_answer);
    return (source == ANSWER_FROM_FILE ? label_for_file : label_for_program)(app, shows_answer);
}

/* Some tabs show our algorithm even when the view has an answer. */
static StageLabel allow_for_tab(StageLabel stage, const Session *session)
{
    const char *ours = session->view ? session_features(session).stage_is_ours : NULL;
    if (!ours || stage.owner == OWNER_UNSAID || stage.owner == OWNER_OURS_INSTEAD)
        return stage;
    const Verdict *verdict = &session->view->verdict;
    if (verdict->grade == GRADE_WRONG && strcmp(verdict->kind, NO_ANSWER) == 0)
        return label(OWNER_OURS_INSTEAD, OUR_SOLUTION,
                     stage.detail.text[0] ? stage.detail
                                          : phrase("The answer is empty or stops early."));
    return label(stage.owner == OWNER_THEIRS ? OWNER_OURS : stage.owner, ours, stage.detail);
}

static StageLabel label_for_log(const App *app)
{
    const Path *path = &app->log_file.path;
    const ProgramStatus status = answers_status(app);
    const char *trouble = status.present ? program_trouble(&status) : NULL;
    const Phrase detail = trouble ? phrase("Your program %s.", trouble) : (Phrase){""};
    if (status.present)
        return label(status.running ? OWNER_OUTDATED : OWNER_THEIRS, "Your program's log.", detail);
    if (!app->log_file.is_given)
        return (StageLabel){0};
    const Phrase name =
        phrase_name(text_of(path->text[0] ? path_name(path->text) : "the given file"));
    const bool is_edited = app->log_file.input_hash != app->session.loaded.input_hash;
    return (StageLabel){OWNER_THEIRS, phrase("The log in %s.", name.text),
                        phrase("%s", !app->log_file.text.data ? "It cannot be read."
                                     : is_edited ? "It is for the input before the edit."
                                                 : "")};
}

static StageLabel label_of_first(const App *app)
{
    const View *view = app->session.view;
    if (view && view_is_log(view))
        return label_for_log(app);
    if (view && view->options.answer.data && view->class->for_answer != view->class)
        return label(OWNER_OURS, "Our solver, not yours.", phrase(IN_FIRST_TAB));
    return allow_for_tab(label_for(app, view && view->shows_answer), &app->session);
}

/* An output that is opened by itself, and shown as it is, can be taken for nothing else. */
StageLabel stage_owner_of_view(const App *app)
{
    const StageLabel first = label_of_first(app);
    const bool is_plain = first.owner == OWNER_THEIRS && answers_source(app) == ANSWER_FROM_INPUT &&
                          !view_is_log(app->session.view);
    return is_plain ? (StageLabel){0} : first;
}

StageLabel stage_owner_of_editor(App *app)
{
    const EditorClass *class = edit_session_class(&app->editing);
    if (class->stage != EDITOR_STAGE_OWN)
        return label_of_first(app);
    return label_for(app, class->status(edit_session_editor(&app->editing)).shows_answer);
}

void stage_owner_of_sides(const App *app, StageLabel labels[2])
{
    const Session *second = &app->comparison.second;
    const StageLabel ours =
        label(OWNER_OURS, view_is_log(second->view) ? "Our search, not yours." : OUR_SOLUTION,
              (Phrase){""});
    labels[0] = label_of_first(app);
    labels[1] = labels[0].owner == OWNER_UNSAID ? labels[0] : ours;
    if (labels[0].owner == OWNER_OURS_INSTEAD || labels[0].owner == OWNER_OUTDATED)
        labels[1].owner = OWNER_OURS_INSTEAD;
    if (!second->view->options.answer.data)
        return;
    labels[1] = second->view->shows_answer
                    ? allow_for_tab(label_for_answer_in(second->file.name), second)
                    : label_for_no_answer_in(second->file.name);
    if (labels[0].owner == OWNER_UNSAID)
        labels[0] = ours;
}
