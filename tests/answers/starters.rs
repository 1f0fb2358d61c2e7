//! What a student is told about an exercise before they have changed it.

use std::fs;

use crate::answers::LESSONS;
use crate::common::ROOT;
use crate::program;

/// The id of the fault that each exercise begins with.
const FIRST_FAULTS: [&str; LESSONS] = [
    "one-cell/wall-missing+one-cell/stops-early",
    "first-steps/wrong-seed+first-steps/seed-unchanged",
    "first-steps/wrong-columns",
    "notebook/neighbor-missing+notebook/never-given",
    "walls/never-drawn",
    "drawing/pen-down-on-way-to-dot",
    "doors/no-entrance+doors/nothing-left-out",
    "carving/unreachable-cells+depth-first/stops-after-one-carve",
    "carving/unreachable-cells+depth-first/stops-after-one-carve",
    "search/never-reaches-goal+search/no-neighbor-joins",
    "graph/edges-missing+graph/edges-only-at-start",
    "carving/unreachable-cells+builder/whole-edge-opens-nothing",
    "cheapest/wrong-cost+cheapest/counts-steps",
    "estimate/does-not-grow",
    "robot/repeats-lap+robot/never-takes-hold+robot/side-rule-never-holds",
];

/// This reads lessons/originals, because `cargo test` must pass whatever a student has done to the exercises.
#[test]
fn each_exercise_begins_with_the_fault_that_its_lesson_is_about() {
    let read = |lesson| fs::read_to_string(format!("{ROOT}/lessons/originals/{lesson:02}.txt")).unwrap();
    let exercises: Vec<String> = (1..=LESSONS).map(read).collect();
    let reports = program::check_sources(&exercises);
    let faults: Vec<String> = reports.into_iter().map(|report| report.unwrap().id).collect();
    assert_eq!(faults, FIRST_FAULTS);
}
