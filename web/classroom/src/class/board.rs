//! The board: what the teacher sees of the class at one moment.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::progress::{
    Progress, ProgressByExercise, ProgressByLesson, Seconds, Verdict, latest_exercise, now, progress_in,
};
use super::secrets::ClassCode;
use super::votes::Score;
use super::{Class, names};
use crate::language::{Language, OfferedLanguages};
use crate::lesson::{Exercise, Lesson};

const STUCK_AFTER: Seconds = 5 * 60;
/// A student who runs a program once, and then thinks or types for a while, is not stuck.
const MIN_RUNS_WHEN_STUCK: u32 = 2;
const MAX_COMMON_FAULTS: usize = 5;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    class_name: String,
    code: ClassCode,
    is_open: bool,
    shows_solutions: bool,
    pub languages: OfferedLanguages,
    /// These are the lessons of the course, and any deleted own exercise that a student has begun.
    pub lessons: BTreeSet<Lesson>,
    /// This counts the questions whose answers the class has been shown.
    pub questions_asked: usize,
    pub students: Vec<StudentRow>,
    faults: Vec<CommonFault>,
    removed: Vec<RemovedStudent>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StudentRow {
    id: String,
    pub name: String,
    former_names: Vec<String>,
    is_here: bool,
    #[serde(rename = "lessons")]
    rust_lessons: ProgressByLesson,
    python_lessons: ProgressByLesson,
    /// The lesson that the student edited or ran last.
    #[serde(rename = "current")]
    current_lesson: Option<Lesson>,
    #[serde(rename = "language")]
    current_language: Option<Language>,
    stuck_minutes: Option<u64>,
    pub totals: Totals,
    pub score: Score,
}

/// A lesson that is passed in both languages counts once. The sketch cannot be passed, but its runs count.
#[derive(Default, Serialize)]
pub struct Totals {
    pub passed: usize,
    /// Mark has confirmed this many of those passes.
    pub confirmed: usize,
    pub runs: usize,
    pub hints: usize,
}

#[derive(Serialize)]
struct CommonFault {
    #[serde(flatten)]
    exercise: Exercise,
    /// The students' messages may differ in their numbers. This one is the first student's.
    message: String,
    /// Students who have not changed their files since the run come first, as those files still show the fault.
    #[serde(rename = "students")]
    student_ids: Vec<String>,
}

#[derive(Serialize)]
struct RemovedStudent {
    id: String,
    name: String,
}

/// The failed run that a student is working on at the moment.
struct FailedRun<'a> {
    student_id: &'a str,
    exercise: Exercise,
    progress: &'a Progress,
    verdict: &'a Verdict,
}

impl Board {
    pub fn new(class: &Class, course: &BTreeSet<Lesson>) -> Board {
        let roster = class.roster();
        let now = now();
        let questions = class.voting.questions();
        let mut lessons = course.clone();
        let mut students = Vec::new();
        for student in &roster.students {
            let Ok(work) = class.student_work(&student.id) else { continue };
            let exercises = work.progress();
            lessons.extend(exercises.keys().map(|exercise| exercise.lesson.clone()).filter(Lesson::is_own));
            students.push(StudentRow {
                former_names: student.former_names.clone(),
                is_here: work.presence.is_here(),
                score: work.votes().score(&questions),
                ..StudentRow::new(&student.id, &student.name, &exercises, now)
            });
        }
        students.sort_by_cached_key(|row| names::sort_key(&row.name));

        let mut removed = Vec::new();
        for student in class.removed_students() {
            removed.push(RemovedStudent { id: student.id, name: student.name });
        }
        Board {
            class_name: class.folder.name(),
            lessons,
            questions_asked: questions.iter().filter(|question| question.is_scored).count(),
            code: roster.code.clone(),
            is_open: roster.is_open,
            shows_solutions: roster.shows_solutions,
            languages: roster.languages().clone(),
            faults: most_common_faults(&students, now),
            students,
            removed,
        }
    }
}

impl Totals {
    fn new(exercises: &ProgressByExercise) -> Totals {
        let mut totals = Totals::default();
        let mut passed = BTreeSet::new();
        let mut confirmed = BTreeSet::new();
        for (Exercise { lesson, .. }, progress) in exercises {
            totals.runs += progress.total_runs as usize;
            totals.hints += usize::from(progress.hints);
            if *lesson != Lesson::SKETCH && progress.counts_as_passed() {
                passed.insert(lesson);
                if progress.mark.as_ref().is_some_and(|mark| mark.passed) {
                    confirmed.insert(lesson);
                }
            }
        }
        Totals { passed: passed.len(), confirmed: confirmed.len(), ..totals }
    }
}

impl StudentRow {
    fn new(id: &str, name: &str, exercises: &ProgressByExercise, now: Seconds) -> StudentRow {
        let current = latest_exercise(exercises);
        let mut row = StudentRow {
            id: id.into(),
            name: name.into(),
            former_names: Vec::new(),
            is_here: false,
            rust_lessons: progress_in(exercises, Language::Rust),
            python_lessons: progress_in(exercises, Language::Python),
            current_lesson: current.as_ref().map(|exercise| exercise.lesson.clone()),
            current_language: current.map(|exercise| exercise.language),
            stuck_minutes: None,
            totals: Totals::new(exercises),
            score: Score::default(),
        };
        row.stuck_minutes = row.count_stuck_minutes(now);
        row
    }

    pub fn lessons(&self, language: Language) -> &ProgressByLesson {
        match language {
            Language::Rust => &self.rust_lessons,
            Language::Python => &self.python_lessons,
        }
    }

    pub fn count_passed_in(&self, language: Language) -> usize {
        let lessons = self.lessons(language).iter();
        lessons.filter(|&(lesson, progress)| *lesson != Lesson::SKETCH && progress.counts_as_passed()).count()
    }

    /// Returns `None` if the student is not stuck.
    fn count_stuck_minutes(&self, now: Seconds) -> Option<u64> {
        let progress = self.failed_run(now)?.progress;
        let seconds = now.saturating_sub(progress.same_fault_since);
        let is_stuck = progress.same_fault_runs >= MIN_RUNS_WHEN_STUCK && seconds >= STUCK_AFTER;
        if is_stuck { Some(seconds / 60) } else { None }
    }

    fn failed_run(&self, now: Seconds) -> Option<FailedRun<'_>> {
        let exercise = self.current_lesson.as_ref()?.in_language(self.current_language?);
        let progress = &self.lessons(exercise.language)[&exercise.lesson];
        let verdict = progress.last_verdict.as_ref()?;
        let has_run_lately = progress.same_fault_runs > 0 && progress.is_active(now);
        if verdict.passed || !has_run_lately {
            return None;
        }
        Some(FailedRun { student_id: &self.id, exercise, progress, verdict })
    }
}

fn most_common_faults(rows: &[StudentRow], now: Seconds) -> Vec<CommonFault> {
    let mut runs: Vec<FailedRun> = rows.iter().filter_map(|row| row.failed_run(now)).collect();
    runs.sort_by_key(|run| run.progress.is_changed_since_run);

    let mut groups = BTreeMap::new();
    for run in runs {
        let fault =
            groups.entry((run.exercise.clone(), run.verdict.fault_key())).or_insert_with(|| CommonFault {
                exercise: run.exercise,
                message: run.verdict.message.clone(),
                student_ids: Vec::new(),
            });
        fault.student_ids.push(run.student_id.to_string());
    }

    let mut faults: Vec<CommonFault> = groups.into_values().collect();
    faults.sort_by_key(|fault| Reverse(fault.student_ids.len()));
    faults.truncate(MAX_COMMON_FAULTS);
    faults
}

#[cfg(test)]
mod tests {
    use super::*;

    const DAY_MINUTES: u64 = 24 * 60;

    #[derive(Clone)]
    struct Run {
        minute: u64,
        exercise: Exercise,
        verdict: Verdict,
    }

    fn failure(minute: u64, lesson: u8, id: &str, message: &str) -> Run {
        let verdict = Verdict { passed: false, id: Some(id.into()), message: message.into() };
        Run { minute, exercise: Lesson::Numbered(lesson).in_language(Language::Rust), verdict }
    }

    fn pass(minute: u64, lesson: u8) -> Run {
        let verdict = Verdict { passed: true, id: Some("right".into()), message: "Right.".into() };
        Run { minute, exercise: Lesson::Numbered(lesson).in_language(Language::Rust), verdict }
    }

    fn pen_up(minute: u64, lesson: u8) -> Run {
        failure(minute, lesson, "pen-up", "The pen is up.")
    }

    fn in_python(mut run: Run) -> Run {
        run.exercise.language = Language::Python;
        run
    }

    fn time_at(minute: u64) -> Seconds {
        1_000_000 + 60 * minute
    }

    /// Returns the row that the board shows at `minute` for a student who has made these runs.
    fn row(student_id: &str, runs: &[Run], minute: u64) -> StudentRow {
        let mut exercises = ProgressByExercise::new();
        for run in runs {
            let progress = exercises.entry(run.exercise.clone()).or_default();
            progress.begin_run();
            progress.record_run(run.verdict.clone(), time_at(run.minute));
        }
        StudentRow::new(student_id, student_id, &exercises, time_at(minute))
    }

    #[test]
    fn a_student_is_stuck_after_having_one_fault_for_a_while() {
        let first = failure(0, 5, "no-wall", "Line 3: no wall at (0, 1).");
        let second = failure(2, 5, "no-wall", "Line 14: no wall at (-2, 10).");
        let twice = [first, second];
        assert_eq!(row("a", &twice, 4).stuck_minutes, None);
        assert_eq!(row("a", &twice, 7).stuck_minutes, Some(7));
        assert_eq!(row("a", &twice, 30).stuck_minutes, None);
        assert_eq!(row("a", &twice[..1], 7).stuck_minutes, None);

        let in_another_lesson = failure(6, 6, "no-wall", "Line 3: no wall at (0, 1).");
        let on_the_next_day = failure(DAY_MINUTES, 5, "no-wall", "Line 3: no wall at (0, 1).");
        for third in [pen_up(6, 5), pass(6, 5), in_another_lesson, on_the_next_day] {
            let minute = third.minute + 1;
            let mut runs = twice.to_vec();
            runs.push(third);
            assert_eq!(row("a", &runs, minute).stuck_minutes, None);
        }
    }

    #[test]
    fn runs_and_faults_are_counted_for_each_language() {
        let rows = [
            row("a", &[in_python(pen_up(0, 4)), in_python(pen_up(2, 4))], 7),
            row("b", &[pen_up(0, 4), in_python(pen_up(2, 4))], 7),
            row("c", &[in_python(pen_up(0, 4)), pen_up(2, 4)], 7),
        ];
        assert_eq!(rows.each_ref().map(|row| row.stuck_minutes), [Some(7), None, None]);
        let expected = serde_json::json!([
            { "lesson": 4, "language": "python", "message": "The pen is up.", "students": ["a", "b"] },
            { "lesson": 4, "language": "rust", "message": "The pen is up.", "students": ["c"] },
        ]);
        assert_eq!(serde_json::json!(most_common_faults(&rows, time_at(7))), expected);
    }

    #[test]
    fn typing_puts_a_student_last_and_brings_back_no_fault_of_last_week() {
        let minute = 7 * DAY_MINUTES;
        let mut rows = [
            row("a", &[pen_up(0, 4)], minute),
            row("b", &[pen_up(minute - 1, 4)], minute),
            row("c", &[pen_up(minute - 1, 4)], minute),
        ];
        for typing in &mut rows[..2] {
            typing.rust_lessons.get_mut(&Lesson::Numbered(4)).unwrap().record_edit(time_at(minute));
        }
        assert_eq!(most_common_faults(&rows, time_at(minute))[0].student_ids, ["c", "b"]);
    }

    #[test]
    fn a_verdict_with_no_id_is_grouped_by_its_whole_message() {
        let mut without_id = failure(0, 5, "", "Line 3.");
        without_id.verdict.id = None;
        let rows = [
            row("a", &[without_id], 1),
            row("b", &[failure(0, 5, "", "Line 3.")], 1),
            row("c", &[failure(0, 5, "", "Line 4.")], 1),
            row("d", &[failure(0, 5, "pen-up", "Line 3.")], 1),
        ];
        let faults = most_common_faults(&rows, time_at(1));
        let groups: Vec<String> = faults.iter().map(|fault| fault.student_ids.concat()).collect();
        assert_eq!(groups, ["ab", "d", "c"]);
    }

    #[test]
    fn the_most_common_fault_of_the_moment_comes_first() {
        let rows = [
            row("a", &[pen_up(50, 4)], 60),
            row("b", &[failure(50, 5, "no-wall", "No wall at (0, 1).")], 60),
            row("c", &[pen_up(51, 4), failure(55, 5, "no-wall", "A wall is missing.")], 60),
            row("gone", &[pen_up(5, 4)], 60),
            row("done", &[pen_up(50, 4), pass(52, 4)], 60),
        ];
        let faults = most_common_faults(&rows, time_at(60));
        let summaries: Vec<String> = faults
            .iter()
            .map(|fault| {
                format!("{} {} {}", fault.exercise.lesson, fault.student_ids.concat(), fault.message)
            })
            .collect();
        assert_eq!(summaries, ["5 bc No wall at (0, 1).", "4 a The pen is up."]);
    }
}
