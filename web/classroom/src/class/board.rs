//! What the teacher sees of the class at one moment.

use std::collections::BTreeMap;

use serde::Serialize;

use super::progress::{Finding, Progress, Seconds, now};
use super::{Class, Code, Student};
use crate::lesson::Lesson;

const STUCK_AFTER: Seconds = 5 * 60;
/// One run, and then thinking or typing, is no being stuck.
const STUCK_AFTER_RUNS: u32 = 2;
const FAULTS_LISTED: usize = 5;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    code: Code,
    is_open: bool,
    shows_solutions: bool,
    pub trouble: Option<String>,
    pub students: Vec<Row>,
    faults: Vec<Fault>,
    removed: Vec<Removed>,
}

#[derive(Serialize)]
struct Removed {
    id: String,
    name: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Row {
    id: String,
    pub name: String,
    /// One that is not here is not begun.
    pub lessons: BTreeMap<Lesson, Progress>,
    /// The one that the student touched last.
    current: Option<Lesson>,
    stuck_minutes: Option<u64>,
}

#[derive(Serialize, Debug, PartialEq)]
struct Fault {
    lesson: Lesson,
    /// As the first of them has it.
    message: String,
    /// Their ids. Those whose files still have the fault come first.
    students: Vec<String>,
}

impl Class {
    pub fn board(&self) -> Board {
        let (roster, now) = (self.roster(), now());
        let row = |student: &Student| {
            Some(Row::of(&student.id, &student.name, self.desk(&student.id).ok()?.progress(), now))
        };
        let mut students = Vec::from_iter(roster.students.iter().filter_map(row));
        students.sort_by_cached_key(|row| super::names::for_sorting(&row.name));
        Board {
            code: roster.code.clone(),
            is_open: roster.is_open,
            shows_solutions: roster.shows_solutions,
            trouble: self.folder.trouble(),
            faults: commonest_faults(&students, now),
            students,
            removed: self
                .removed()
                .into_iter()
                .map(|Student { id, name, .. }| Removed { id, name })
                .collect(),
        }
    }
}

impl Row {
    fn of(id: &str, name: &str, lessons: BTreeMap<Lesson, Progress>, now: Seconds) -> Row {
        let current =
            lessons.iter().max_by_key(|(_, progress)| progress.active_at).map(|(&lesson, _)| lesson);
        let row = Row { id: id.into(), name: name.into(), lessons, current, stuck_minutes: None };
        let failing = row.failing(now).filter(|(_, progress, _)| progress.runs >= STUCK_AFTER_RUNS);
        let time = failing.map(|(_, progress, _)| now.saturating_sub(progress.since));
        Row { stuck_minutes: time.filter(|&time| time >= STUCK_AFTER).map(|time| time / 60), ..row }
    }

    /// The fault that the student has before them.
    fn failing(&self, now: Seconds) -> Option<(Lesson, &Progress, &Finding)> {
        let (lesson, progress) = (self.current?, &self.lessons[&self.current?]);
        let has_run_lately = progress.runs > 0 && progress.is_recent(now);
        let finding = progress.last.as_ref().filter(|last| !last.passed && has_run_lately)?;
        Some((lesson, progress, finding))
    }
}

fn commonest_faults(rows: &[Row], now: Seconds) -> Vec<Fault> {
    let mut faults = BTreeMap::new();
    let mut failing = Vec::from_iter(rows.iter().filter_map(|row| Some((row, row.failing(now)?))));
    failing.sort_by_key(|(_, (_, progress, _))| progress.is_changed_since_run);
    for (row, (lesson, _, finding)) in failing {
        let first = || Fault { lesson, message: finding.message.clone(), students: Vec::new() };
        faults.entry((lesson, finding.fault_key())).or_insert_with(first).students.push(row.id.clone());
    }
    let mut faults = Vec::from_iter(faults.into_values());
    faults.sort_by_key(|fault| std::cmp::Reverse(fault.students.len()));
    faults.truncate(FAULTS_LISTED);
    faults
}

#[cfg(test)]
mod tests {
    use super::*;

    const NOON: Seconds = 1_000_000;

    /// Each run has its minute, its lesson and its verdict, which is `id|message` or only a message.
    fn row(id: &str, runs: &[(u64, u8, &str)], minute: u64) -> Row {
        let mut lessons = BTreeMap::<Lesson, Progress>::new();
        for &(minute, lesson, verdict) in runs {
            let (id, message) = match verdict.split_once('|') {
                Some((id, message)) => (Some(id.into()), message),
                None => (None, verdict),
            };
            let finding = Finding { passed: message == "Right.", id, message: message.into() };
            let progress = lessons.entry(Lesson(lesson)).or_default();
            progress.begin_run();
            progress.hear(finding, NOON + 60 * minute);
        }
        Row::of(id, id, lessons, NOON + 60 * minute)
    }

    #[test]
    fn stuck_is_one_message_for_a_while() {
        let twice =
            [(0, 5, "no-wall|Line 3: no wall at (0, 1)."), (2, 5, "no-wall|Line 14: no wall at (-2, 10).")];
        assert_eq!([4, 7, 30].map(|minute| row("a", &twice, minute).stuck_minutes), [None, Some(7), None]);
        assert_eq!(row("a", &twice[..1], 7).stuck_minutes, None);
        for way_out in [(6, 5, "The pen is up."), (6, 5, "Right."), (6, 6, twice[0].2)] {
            assert_eq!(row("a", &[twice[0], twice[1], way_out], 7).stuck_minutes, None);
        }
        assert_eq!(row("a", &[twice[0], twice[1], (1440, 5, twice[0].2)], 1441).stuck_minutes, None);
    }

    #[test]
    fn typing_puts_a_student_last_and_brings_back_no_fault_of_last_week() {
        let typing = |id, ran_at| {
            let mut row = row(id, &[(ran_at, 4, "The pen is up.")], 10_000);
            row.lessons.values_mut().for_each(|progress| progress.touch(NOON + 60 * 10_000));
            row
        };
        let rows = [typing("a", 0), typing("b", 9_999), row("c", &[(9_999, 4, "The pen is up.")], 10_000)];
        assert_eq!(commonest_faults(&rows, NOON + 60 * 10_000)[0].students, ["c", "b"]);
    }

    #[test]
    fn a_verdict_with_no_id_is_grouped_by_its_whole_message() {
        let verdicts = [("a", "Line 3."), ("b", "|Line 3."), ("c", "Line 4."), ("d", "pen-up|Line 3.")];
        let rows = verdicts.map(|(student, verdict)| row(student, &[(0, 5, verdict)], 1));
        let groups: Vec<String> =
            commonest_faults(&rows, NOON + 60).iter().map(|fault| fault.students.join("")).collect();
        assert_eq!(groups, ["ab", "d", "c"]);
    }

    #[test]
    fn the_commonest_fault_of_the_moment_comes_first() {
        let rows = [
            row("a", &[(50, 4, "The pen is up.")], 60),
            row("b", &[(50, 5, "no-wall|No wall at (0, 1).")], 60),
            row("c", &[(51, 4, "The pen is up."), (55, 5, "no-wall|A wall is missing.")], 60),
            row("gone", &[(5, 4, "The pen is up.")], 60),
            row("done", &[(50, 4, "The pen is up."), (52, 4, "Right.")], 60),
        ];
        let faults = commonest_faults(&rows, NOON + 3600);
        let told = Vec::from_iter(
            faults.iter().map(|fault| (fault.lesson.0, &*fault.message, fault.students.join(""))),
        );
        assert_eq!(told, [(5, "No wall at (0, 1).", "bc".into()), (4, "The pen is up.", "a".into())]);
    }
}
