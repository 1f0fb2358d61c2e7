//! What students might hand in. Each answer is the lesson's solution with a few changes.

mod algorithms;
mod cheapest;
mod drawings;
mod robot;

use crate::LESSONS;

pub enum Verdict {
    Right,
    /// It passes, with these words in a remark.
    Remarked(&'static str),
    /// With words that the message must have.
    Wrong(&'static str),
    Broken,
}

pub struct Answer {
    pub name: &'static str,
    pub verdict: Verdict,
    changes: Vec<(&'static str, &'static str)>,
}

impl Answer {
    pub fn made_from(&self, solution: &str) -> String {
        self.changes.iter().fold(solution.into(), |program, (old, new)| {
            assert!(program.contains(old), "{}: the solution has no {old:?}", self.name);
            program.replacen(old, new, 1)
        })
    }

    fn and(mut self, old: &'static str, new: &'static str) -> Answer {
        self.changes.push((old, new));
        self
    }
}

fn answer(name: &'static str, verdict: Verdict, old: &'static str, new: &'static str) -> Answer {
    Answer { name, verdict, changes: vec![(old, new)] }
}

pub fn all() -> [Vec<Answer>; LESSONS] {
    [
        drawings::turtle(),
        drawings::seed(),
        drawings::larger(),
        drawings::grid(),
        drawings::walls(),
        drawings::bugs(),
        drawings::doors(),
        algorithms::recursion(),
        algorithms::stack(),
        algorithms::search(),
        drawings::graph(),
        algorithms::invent(),
        cheapest::dijkstra(),
        cheapest::a_star(),
        robot::robot(),
    ]
}
