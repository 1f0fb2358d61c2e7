//! What students might hand in. Each answer is the lesson's solution with a few changes.

mod algorithms;
mod cheapest;
mod drawings;
mod robot;

pub const LESSONS: usize = 15;

/// What the judge must say. Where there are several ids, with spaces between them, the verdict must have them all.
pub enum Verdict {
    Right,
    /// It passes, with the remark that has this id.
    Remarked(&'static str),
    /// It fails, with the fault or the cause that has this id.
    Wrong(&'static str),
    /// It does not compile.
    Broken,
}

pub struct Answer {
    pub name: &'static str,
    pub verdict: Verdict,
    changes: Vec<(&'static str, &'static str)>,
}

impl Answer {
    pub fn compiles(&self) -> bool {
        !matches!(self.verdict, Verdict::Broken)
    }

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
