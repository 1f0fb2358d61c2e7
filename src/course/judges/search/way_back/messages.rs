//! Puts the findings about a search's path into words.

use super::{BestWay, Cause, Fault, PathEnds};
use crate::base::words::{count, list};
use crate::player::{CodeLanguage, Finding};

const NEVER_ENDS: &str = "The search is right, but the way back never ends";

/// The pieces of code that differ from one language to another.
struct Snippets {
    push: &'static str,
    pushes: &'static str,
    pushed: &'static str,
}

fn snippets(language: CodeLanguage) -> Snippets {
    match language {
        CodeLanguage::Rust => Snippets { push: "push", pushes: "pushes", pushed: "pushed" },
        CodeLanguage::Python => Snippets { push: "append", pushes: "appends", pushed: "appended" },
    }
}

fn describe_way(way: BestWay) -> &'static str {
    match way {
        BestWay::First => "first",
        BestWay::Cheapest => "cheapest",
    }
}

fn describe_ends(ends: &PathEnds) -> String {
    format!("from {} to {}", ends.first, ends.last)
}

impl Finding for Fault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Fault::EndlessWithoutLookups(_) => format!("{NEVER_ENDS}: its loop never comes to the start."),
            Fault::EndlessAtStart { start } => {
                format!("{NEVER_ENDS}: it has come to the start, and looks up {start} over and over.")
            }
            Fault::EndlessAtOneCell { cell } => format!("{NEVER_ENDS}: it looks up {cell} over and over."),
            Fault::EndlessCycle { cells } => {
                format!("{NEVER_ENDS}: it moves between {}, over and over.", list(cells, "and"))
            }
            Fault::Empty => "The search finds the goal, but the path that it returns is empty.".into(),
            Fault::Backward => "Your path runs backward, from the goal to the start.".into(),
            Fault::OnlyGoal { .. } => "The search finds the goal, but the path holds no other cell.".into(),
            Fault::GoalTwiceAndNoStart => "Your path has the goal twice, and lacks the start.".into(),
            Fault::CellTwiceInARow { cell } => format!("Your path has {cell} twice in a row."),
            Fault::HoldsEveryVisit => {
                "Your path holds every cell that the search has seen, even the dead ends.".into()
            }
            Fault::OnlyStartAndGoal => "Your path jumps from the start straight to the goal.".into(),
            Fault::LacksStart(ends) => {
                format!("Your path runs {}, and lacks the start.", describe_ends(ends))
            }
            Fault::LacksGoal(ends) => format!("Your path runs {}, and lacks the goal.", describe_ends(ends)),
            Fault::EndsEarly { ends, steps } => format!(
                "Your path runs {}: the way back ends after {}.",
                describe_ends(ends),
                count(*steps, "step")
            ),
            Fault::WrongEnds { ends, right_ends } => {
                format!("Your path runs {}, and not {}.", describe_ends(ends), describe_ends(right_ends))
            }
            Fault::CrossesWall(between) => format!("Your path crosses the wall {between}."),
            Fault::Jumps { from, to } => format!("Your path jumps from {from} to {to}."),
            Fault::NotShortest { steps, fewest_steps } => {
                format!("Your path takes {}, and the shortest takes {fewest_steps}.", count(*steps, "step"))
            }
        }
    }

    fn hint(&self, language: CodeLanguage) -> Option<String> {
        let Snippets { push, pushes, pushed } = snippets(language);
        let hint: &str = match self {
            Fault::EndlessWithoutLookups(way) => {
                let question = match language {
                    CodeLanguage::Rust => "Does its cell change in each iteration, with no new let?",
                    CodeLanguage::Python => "Is the line that changes its cell indented inside the loop?",
                };
                &format!("{question} And does came_from keep the {} way to each cell?", describe_way(*way))
            }
            Fault::EndlessAtStart { .. } => "The start came from itself, so the loop must stop there.",
            Fault::EndlessAtOneCell { .. } => match language {
                CodeLanguage::Rust => {
                    "Either the loop's cell never changes, as when a new let hides it, or came_from says \
                     that this cell came from itself."
                }
                CodeLanguage::Python => {
                    "Either the loop's cell never changes, as when came_from[cell] is not stored in cell, \
                     or came_from says that this cell came from itself."
                }
            },
            Fault::Empty => match language {
                CodeLanguage::Rust => "Are the cells pushed on the list that is returned?",
                CodeLanguage::Python => "Are the cells appended to the list that is returned?",
            },
            Fault::Backward => match language {
                CodeLanguage::Rust => "It must be reversed, just once.",
                CodeLanguage::Python => {
                    "It must be reversed, just once. path.reverse() needs its brackets, and \
                     reversed(path) does not change path."
                }
            },
            Fault::OnlyGoal { start } => &format!(
                "A loop must follow came_from back to {start}, and {push} each cell. If there is such a \
                 loop, does the search store what it needs for its first step?"
            ),
            Fault::GoalTwiceAndNoStart => {
                &format!("The way back {pushes} its cell before it steps back, so it is always one behind.")
            }
            Fault::CellTwiceInARow { .. } => "Two lines put it there.",
            Fault::HoldsEveryVisit => {
                "It should hold only those on the way back from the goal, through came_from."
            }
            Fault::OnlyStartAndGoal => &format!(
                "Is each cell of the way back {pushed}, inside the loop? And does came_from store the cell \
                 that each was really seen from?"
            ),
            Fault::LacksStart(_) => {
                &format!("The way back stops one cell too soon, or does not {push} its last cell.")
            }
            Fault::LacksGoal(_) => &format!(
                "The way back {pushes} only the cells that it steps to: what is in the list at first?"
            ),
            Fault::EndsEarly { .. } => "It must be a loop, and go on until it is at the start.",
            Fault::WrongEnds { .. } => "Where does the way back begin, and where does it stop?",
            Fault::CrossesWall(_) | Fault::Jumps { .. } => &format!(
                "Each cell of it must be the one from which the next was seen: look at what goes into \
                 came_from, and at what is {pushed}."
            ),
            Fault::EndlessCycle { .. } | Fault::NotShortest { .. } => return None,
        };
        Some(hint.into())
    }
}

impl Finding for Cause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        let Snippets { push, pushes, .. } = snippets(language);
        match self {
            Cause::GoesPastStart => {
                "It had come back to the start, which has no way back, and should have stopped there.".into()
            }
            Cause::GoalNotStored => {
                "The search stopped beside the goal, before it had stored the way there.".into()
            }
            Cause::CellNotStored => {
                "The search was right, but does came_from get each new cell as the key, and the cell that \
                 it came from as the value?"
                    .into()
            }
            Cause::CameFromOverwritten(way) => format!(
                "came_from is overwritten for cells that were seen before: it must keep the {} way to each.",
                describe_way(*way)
            ),
            Cause::WrongOrder => {
                "It has as many cells as it should, so look at their order: at which end does each go in, \
                 and how often is the list reversed?"
                    .into()
            }
            Cause::EveryOtherCell => {
                format!(
                    "It has only every other cell: the way back takes two steps for each cell that it {pushes}."
                )
            }
            Cause::SideBranches => format!(
                "It holds cells of side branches too. Does each way have a list of its own, or does the \
                 way back {push} more than its one cell?"
            ),
        }
    }
}
