//! One run of a student's breadth-first search.

use super::explorer::Explorer;
use crate::base::failure::Failure;
use crate::course::listening;
use crate::maze::calls::{Call, Calls, Listener};
use crate::maze::watch::RunLog;
use crate::maze::{Cell, Maze};
use crate::turtle::SourceLine;

pub struct Run<'a> {
    pub maze: &'a Maze,
    pub visits: Vec<Cell>,
    pub path: Vec<Cell>,
    pub calls: Calls,
    pub log: RunLog,
    pub failure: Option<Failure>,
}

impl Run<'_> {
    pub fn record(maze: &Maze, find: fn(&mut Explorer) -> Vec<Cell>) -> Run<'_> {
        let mut explorer = Explorer { maze: maze.clone() };
        let listener = Listener::new(listening::max_idle_calls(maze.cell_count())).with_lookups();
        let (attempt, calls, log) =
            listening::run(maze, listener, Vec::new(), move |path| *path = find(&mut explorer));

        let mut visits = Vec::new();
        for call in calls.all() {
            if let Call::Visit(cell) = call {
                visits.push(cell);
            }
        }
        // The path may even hold cells of another maze.
        let mut path = attempt.state;
        path.retain(|cell| cell.index() < maze.cell_count());
        // A longer list than this has gone wrong long before its end.
        let max_length = 2 * maze.cell_count();
        visits.truncate(max_length);
        path.truncate(max_length);
        Run { maze, visits, path, calls, log, failure: attempt.failure }
    }

    pub fn line_of_visit(&self, index: usize) -> Option<SourceLine> {
        let calls = self.calls.up_to_nth(index, |call| matches!(call, Call::Visit(_)));
        calls.last().and_then(listening::line_of)
    }

    /// The cells that were used as keys between the first visit and the second.
    pub fn first_keys(&self) -> Vec<Cell> {
        let mut keys = Vec::new();
        for call in self.calls.all().skip_while(|call| !matches!(call, Call::Visit(_))).skip(1) {
            let Call::LookUp(cell) = call else { break };
            keys.push(cell);
        }
        keys
    }
}
