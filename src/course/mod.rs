//! The course: judges what a student's program did.
//!
//! A judge sees only a drawing, a list of steps and the calls that led to them, never the source text. It gives an
//! animation for the window, with a verdict that names the first fault, its line and its place in the maze.

pub mod advice;
pub mod csv;
mod drawn;
mod exam;
mod ink;
pub mod judges;
pub mod lookalikes;
mod places;
#[cfg(test)]
mod tests;
mod watching;

pub use exam::{Exam, Judge};

use crate::player::Verdict;

/// Each lesson's folder and title.
pub const LESSONS: [(&str, &str); 15] = [
    ("01_turtle", "Meet the turtle"),
    ("02_seed", "One seed, one maze"),
    ("03_larger", "Make it larger"),
    ("04_grid", "A grid as a list of lists"),
    ("05_walls", "Draw the walls"),
    ("06_bugs", "Find the three bugs"),
    ("07_doors", "An entrance and an exit"),
    ("08_recursion", "Carve by recursion"),
    ("09_stack", "A stack of your own"),
    ("10_search", "Breadth-first search"),
    ("11_graph", "A maze is a graph"),
    ("12_invent", "Invent a builder"),
    ("13_dijkstra", "The cheapest path"),
    ("14_a_star", "A* and its estimate"),
    ("15_robot", "A robot with no map"),
];

/// The one line that tells a verdict. The `lessons` command reads it back.
pub fn verdict_line(lesson: usize, verdict: &Verdict) -> String {
    let message = verdict.message.split_whitespace().collect::<Vec<_>>().join(" ");
    format!("Lesson {lesson}: {}. {message}", if verdict.passed { "passed" } else { "not yet" })
}

pub fn read_verdict_line(lesson: usize, line: &str) -> Option<Verdict> {
    let (outcome, message) = line.rsplit_once(&format!("Lesson {lesson}: "))?.1.split_once(". ")?;
    Some(Verdict { passed: outcome == "passed", ..Verdict::fail(message.trim()) })
}
