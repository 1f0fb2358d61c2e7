//! Puts the findings about lesson 10's search into words.

use super::findings::{Cause, Fault, Praise};
use super::rules::Mistake;
use crate::base::words::count;
use crate::player::{CodeLanguage, Finding};

/// The title of the student's search in the window.
pub const YOURS: &str = "Yours";

/// The pieces of code that differ from one language to another.
struct Snippets {
    push_back: &'static str,
    inside: &'static str,
}

fn snippets(language: CodeLanguage) -> Snippets {
    match language {
        CodeLanguage::Rust => Snippets { push_back: "push_back", inside: "inside" },
        CodeLanguage::Python => Snippets { push_back: "queue.append", inside: "indented inside" },
    }
}

impl Finding for Praise {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        "Nearest cells first, and the shortest path in red.".into()
    }
}

impl Finding for Fault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Fault::VisitsTwice { cell, .. } => format!("{cell} is visited twice."),
            Fault::NotNearestFirst { early, early_steps, waiting, waiting_steps } => format!(
                "The cells are not visited nearest first: {early}, {} away, comes before {waiting}, {} \
                 away.",
                count(*early_steps, "step"),
                count(*waiting_steps, "step")
            ),
            Fault::NeverReachesGoal { visits } => {
                format!("The search visited {}, and never reached the goal.", count(*visits, "cell"))
            }
        }
    }

    fn hint(&self, language: CodeLanguage) -> Option<String> {
        let Snippets { push_back, inside } = snippets(language);
        let hint: &str = match self {
            Fault::VisitsTwice { is_origin: true, .. } => &format!(
                "It joins the queue again, though it has been seen. Does the condition know of every cell \
                 that has ever joined, the start too, and is {push_back} {inside} the if?"
            ),
            Fault::VisitsTwice { is_origin: false, .. } => {
                "It joined the queue twice, so it is marked too late, or the condition looks at too little. \
                 A cell is seen from the moment when it joins the queue."
            }
            Fault::NotNearestFirst { .. } => {
                "Every new neighbor must join the queue, and cells must leave it in the order in which they \
                 joined. Look at how they go in, and at how they come out."
            }
            Fault::NeverReachesGoal { .. } => {
                "It was going well until then, with cells still waiting in the queue. What ends its loop?"
            }
        };
        Some(hint.into())
    }
}

impl Finding for Cause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        match self {
            Cause::VisitsInTwoLines { first_line } => format!(
                "Line {first_line} has visited it already. Call visit in one place, when a cell leaves the \
                 queue, and keep its answer."
            ),
            Cause::AlwaysSameCell => {
                "No other cell is ever visited. Look at which cell you put in the queue, and at which you \
                 pass to visit."
                    .into()
            }
            Cause::NeverVisits => {
                "Its loop never gets as far as explorer.visit. Is the start in the queue?".into()
            }
            Cause::AsksAboutCurrentCell => {
                "It asks whether the current cell has been seen, which it always has. Ask about the \
                 neighbor."
                    .into()
            }
            Cause::IgnoresNeighbors => {
                "It looks at no neighbor of the start. Is there a break or a continue whose condition is \
                 true for the start? And is its loop a loop at all?"
                    .into()
            }
            Cause::NoNeighborJoins => match language {
                CodeLanguage::Rust => {
                    "No neighbor joins the queue: nothing puts it there, or the condition for \"seen\" is \
                     the wrong way around."
                        .into()
                }
                CodeLanguage::Python => {
                    "No neighbor joins the queue: nothing appends it, or the condition has `in` where it \
                     needs `not in`."
                        .into()
                }
            },
            Cause::NeighborsNeverLeaveQueue => {
                "Its neighbors are stored in came_from, but never come out of the queue. Is each put there? \
                 And is it asked about before it is stored?"
                    .into()
            }
        }
    }
}

impl Finding for Mistake {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        let Snippets { push_back, inside } = snippets(language);
        match self {
            Mistake::UsesStack => match language {
                CodeLanguage::Rust => {
                    "It always takes the cell that it has seen last, so its queue works as a stack. Cells \
                     must join at one end and leave at the other."
                        .into()
                }
                CodeLanguage::Python => {
                    "It always takes the cell that it has seen last, so its queue works as a stack. Cells \
                     must join at one end with append, and leave at the other with popleft."
                        .into()
                }
            },
            Mistake::StartNotMarked => {
                "The start is not marked as seen before the loop begins, so its neighbor puts it in the \
                 queue again."
                    .into()
            }
            Mistake::SwapsKeyAndValue => {
                "For a new neighbor, it is the current cell that goes into came_from as the key, so the \
                 neighbor never counts as seen. Key and value have changed places."
                    .into()
            }
            Mistake::MarksTooLate => {
                "A cell can join the queue from two sides, because it is marked too late: only when it is \
                 visited. A cell is seen from the moment when it joins the queue."
                    .into()
            }
            Mistake::NeverMarks => format!(
                "Cells join the queue though they have been seen. Does the condition know of every cell \
                 that has ever joined, and is {push_back} {inside} the if?"
            ),
            Mistake::BreaksAtSeenNeighbor => {
                "At the first neighbor that it has seen before, it leaves out all the rest. break ends the \
                 loop, and continue ends only one iteration."
                    .into()
            }
            Mistake::QueuesOneNewNeighbor => {
                "Each cell puts only one new neighbor in the queue. Does something leave the loop over the \
                 neighbors early?"
                    .into()
            }
            Mistake::TriesOnlyFirstNeighbor => {
                "Each cell tries only its first neighbor. Does something leave the loop over the neighbors \
                 early?"
                    .into()
            }
            Mistake::QueuesOnlyLastNeighbor => match language {
                CodeLanguage::Rust => {
                    "Of each cell's new neighbors, only the last joins the queue. Is that done inside the \
                     loop over them?"
                        .into()
                }
                CodeLanguage::Python => {
                    "Of each cell's new neighbors, only the last joins the queue. Is queue.append \
                     indented inside the loop over them?"
                        .into()
                }
            },
        }
    }
}
