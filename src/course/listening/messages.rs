//! Puts an endless loop into words.

use super::{CallSummary, CellName, Endless};
use crate::base::words::list;
use crate::maze::RelativeDirection;
use crate::player::{CodeLanguage, Finding};

impl Finding for Endless {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Endless::SilentAfter(activity) => {
                format!("The program never ends: the last thing that it does is to {}.", describe(activity))
            }
            Endless::Repeats(activities) => {
                let activities: Vec<String> = activities.iter().map(describe).collect();
                format!("The program never ends: it goes on to {}, over and over.", list(&activities, "and"))
            }
        }
    }

    fn hint(&self, _language: CodeLanguage) -> Option<String> {
        let hint = match self {
            Endless::SilentAfter(_) => "After that it is stuck in a loop in which nothing changes.",
            Endless::Repeats(_) => "What should change in each iteration, so that the loop can stop?",
        };
        Some(hint.into())
    }
}

fn describe(activity: &CallSummary) -> String {
    match activity {
        CallSummary::LookAtCell(cell) => format!("look at {}", name(cell)),
        // Python's -1 arrives here as a huge number, and the message must show it as the student wrote it.
        CallSummary::LookOffGrid { row, col } => {
            format!("look at ({}, {})", row.cast_signed(), col.cast_signed())
        }
        CallSummary::ListNeighbors(cell) => format!("list the neighbors of {}", name(cell)),
        CallSummary::AskIfVisited(cell) => format!("ask whether {} is visited", name(cell)),
        CallSummary::Carve { from, to } => format!("carve from {} to {}", name(from), name(to)),
        CallSummary::Shuffle => "shuffle".into(),
        CallSummary::Roll => "pick a random number".into(),
        CallSummary::Visit(cell) => format!("visit {}", name(cell)),
        CallSummary::LookUp(cell) => format!("look up {}", name(cell)),
        CallSummary::LookForWall(toward) => format!("look {}", toward.word()),
        CallSummary::Move(RelativeDirection::Ahead) => "go forward".into(),
        CallSummary::Move(toward) => format!("turn {}", toward.word()),
        CallSummary::AskIfOut => "ask whether the robot is out".into(),
    }
}

fn name(cell: &CellName) -> &str {
    cell.as_deref().unwrap_or("a cell")
}
