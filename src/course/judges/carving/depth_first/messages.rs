//! Puts the findings of lessons 8 and 9 into words.

use super::findings::{Cause, Form, InForm, Skipped, WrongCall};
use super::model::Mistake;
use crate::player::{CodeLanguage, Finding};

/// The pieces of code that differ from one language to another.
struct Snippets {
    range_to_n: &'static str,
    push: &'static str,
    pushes: &'static str,
}

fn snippets(language: CodeLanguage) -> Snippets {
    match language {
        CodeLanguage::Rust => Snippets { range_to_n: "0..n", push: "push", pushes: "pushes" },
        CodeLanguage::Python => Snippets { range_to_n: "range(n)", push: "append", pushes: "appends" },
    }
}

const PYTHON_CALL_LIMIT: &str =
    "Python allows only 1,000 calls on its call stack, and then raises a RecursionError.";

impl Finding for InForm<WrongCall> {
    fn id(&self) -> &'static str {
        (&self.1).into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match &self.1 {
            WrongCall::CarvesToSameCell { cell } => format!("This cannot carve from {cell} to {cell}."),
            WrongCall::CarvesFromEarlierCell { from, to } | WrongCall::CarvesWithOtherList { from, to } => {
                format!("This cannot carve from {from} to {to}, which are not neighbors.")
            }
            WrongCall::StaysWithoutCarving { cell } => {
                format!("It comes to {cell} again and again, and never carves.")
            }
            WrongCall::GoesOnBeforeCarving { cell } => {
                format!("It goes on from {cell} before any wall is carved to it.")
            }
            WrongCall::SkipsNewCell { cell } => {
                format!("This finds that {cell} is not visited, and then nothing is carved.")
            }
            WrongCall::ListsOldCellAgain { new_cell, old_cell } => {
                format!("After carving to {new_cell}, it lists the neighbors of {old_cell} again.")
            }
            WrongCall::AsksAfterCarving { cell } => format!(
                "This asks whether {cell} is visited just after maze.carve has marked it, so the answer is \
                 always yes and the turtle never goes on."
            ),
            WrongCall::NeverGoesOn { cell } => format!("It carves to {cell}, but never goes on from there."),
            WrongCall::GoesOnIntoVisited { cell } => format!(
                "This finds that {cell} is visited, and the turtle goes on from there anyway, so it never \
                 ends."
            ),
        }
    }

    fn hint(&self, language: CodeLanguage) -> Option<String> {
        let Snippets { push, .. } = snippets(language);
        let InForm(form, wrong_call) = self;
        let hint = match (wrong_call, form) {
            (WrongCall::CarvesToSameCell { .. }, _) => {
                "A carve needs two cells: the one where the turtle is, and the neighbor."
            }
            (WrongCall::CarvesFromEarlierCell { .. }, Form::Recursion) => {
                "The turtle has moved on, but the carve still begins at an earlier cell."
            }
            (WrongCall::CarvesFromEarlierCell { .. }, Form::Stack) => &format!(
                "It begins at the wrong cell: look at the cell in this line, and at the cell in each frame \
                 that you {push}, old and new."
            ),
            (WrongCall::CarvesWithOtherList { .. }, Form::Recursion) => {
                "The neighbor comes from the list of another cell. Has the variable for this call's cell \
                 been given a new value since?"
            }
            (WrongCall::CarvesWithOtherList { .. }, Form::Stack) => {
                "A frame holds one cell with the list of another."
            }
            (WrongCall::StaysWithoutCarving { .. }, _) => {
                "Does it carve to a neighbor, and go on from that one?"
            }
            (WrongCall::GoesOnBeforeCarving { .. }, _) => {
                "Only maze.carve marks a cell as visited, so that must come first, or the turtle goes back \
                 and forth forever."
            }
            (WrongCall::SkipsNewCell { .. }, _) => {
                "Is the condition the right way around, and does maze.carve follow it?"
            }
            (WrongCall::ListsOldCellAgain { .. }, Form::Recursion) => "Which cell do you pass to the call?",
            (WrongCall::ListsOldCellAgain { .. }, Form::Stack) => "Which cell is the new frame made for?",
            (WrongCall::AsksAfterCarving { .. }, _) => "Ask about a neighbor, before you carve to it.",
            (WrongCall::NeverGoesOn { .. }, Form::Recursion) => {
                "Does your function call itself for the new cell?"
            }
            (WrongCall::NeverGoesOn { .. }, Form::Stack) => {
                "Does the new cell get a frame on the stack, with a list of its own neighbors?"
            }
            (WrongCall::GoesOnIntoVisited { .. }, Form::Recursion) => match language {
                CodeLanguage::Rust => "The call belongs inside the if.",
                CodeLanguage::Python => "The call belongs inside the if: indent it as far as maze.carve.",
            },
            (WrongCall::GoesOnIntoVisited { .. }, Form::Stack) => match language {
                CodeLanguage::Rust => "The new frame belongs inside the if.",
                CodeLanguage::Python => {
                    "The new frame belongs inside the if: indent its append as far as maze.carve."
                }
            },
        };
        Some(hint.into())
    }
}

impl Finding for InForm<Cause> {
    fn id(&self) -> &'static str {
        (&self.1).into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        let InForm(form, cause) = self;
        match (cause, form) {
            (Cause::NeverAsksIfVisited { cell }, _) => format!(
                "{cell} is visited already, and maze.is_visited is not asked before this carve. If you keep \
                 your own record of visited cells, is {cell} in it, and is it one record for the whole \
                 carving?"
            ),

            (Cause::StopsAtGoal, _) => {
                "It stops at the goal. But carving is no search: the goal is a cell like any other, and its \
                 neighbors must be tried too."
                    .into()
            }
            (Cause::HasALimit, _) => {
                "It is right on smaller mazes. Is there a limit on its iterations, or on its depth, that \
                 this one reaches?"
                    .into()
            }
            (Cause::OpensAllWallsFirst, _) => {
                "A cell opens its other walls before the turtle moves on. After each carve, the new cell \
                 must be finished first."
                    .into()
            }
            (Cause::ComesBackLater, Form::Recursion) => {
                "It comes back to that cell only later. The newest cell must be finished first.".into()
            }
            (Cause::ComesBackLater, Form::Stack) => {
                "It comes back to that cell only later, so the frames are out of order. Each must go on \
                 top, and come off the top."
                    .into()
            }
            (Cause::EndsAfterACarve, _) => {
                "It ends right after a carve, while older cells have neighbors left to try. Look at what \
                 ends it: if it counts, is the count right?"
                    .into()
            }
            (Cause::NeverBacktracks, _) => {
                "It carves one snake, and never goes back to branch off. After one neighbor is finished, a \
                 cell must try its others."
                    .into()
            }
            (Cause::EndsWithCellsWaiting, _) => {
                "All is right until it ends, with many cells still waiting. Look at what ends the whole \
                 carving: if it counts, does it count the right thing?"
                    .into()
            }

            (Cause::PicksWithRepeats(skipped), _) => format!(
                "{} It picks a random neighbor from the whole list, so it may get one twice and another \
                 never.",
                describe(skipped)
            ),
            (Cause::IgnoresNewNeighbor(skipped), Form::Recursion) => format!(
                "{} It has found that {} is new, and gives up anyway: look at the base case.",
                describe(skipped),
                skipped.neighbor
            ),
            (Cause::IgnoresNewNeighbor(skipped), Form::Stack) => format!(
                "{} It has found that {} is new, and gives up anyway: look at what makes a frame count as \
                 done.",
                describe(skipped),
                skipped.neighbor
            ),
            (Cause::OwnListLacksNeighbor(skipped), _) => format!(
                "{} You list the neighbors yourself: is {} in the list for {}?",
                describe(skipped),
                skipped.neighbor,
                skipped.cell
            ),
            (Cause::SkipsOneNeighbor(skipped), Form::Recursion) => format!(
                "{} It tries others, so its loop skips one: is the list changed on the way, or is the loop \
                 left early?",
                describe(skipped)
            ),
            (Cause::SkipsOneNeighbor(skipped), Form::Stack) => format!(
                "{} It tries others, but never that one. Does its frame leave the stack too soon, or does \
                 its list lose a neighbor?",
                describe(skipped)
            ),
            (Cause::TriesNoNeighbor(skipped), Form::Recursion) => {
                format!("{} It tries none at all: is the base case true too soon?", describe(skipped))
            }
            (Cause::TriesNoNeighbor(skipped), Form::Stack) => {
                format!("{} It tries none at all: does every new cell get a frame?", describe(skipped))
            }

            (Cause::TooDeepForRecursion, Form::Recursion) => match language {
                CodeLanguage::Rust => {
                    "Nothing is wrong with its logic: this grid is too large for recursion.".into()
                }
                CodeLanguage::Python => format!(
                    "Nothing is wrong with its logic: this grid is too large for recursion. \
                     {PYTHON_CALL_LIMIT}"
                ),
            },
            (Cause::TooDeepForRecursion, Form::Stack) => match language {
                CodeLanguage::Rust => {
                    "Some recursion is left: with_stack must call neither itself nor by_recursion.".into()
                }
                CodeLanguage::Python => format!(
                    "Some recursion is left: with_stack must call neither itself nor by_recursion. \
                     {PYTHON_CALL_LIMIT}"
                ),
            },
            (Cause::NoBaseCase, _) => match language {
                CodeLanguage::Rust => {
                    "It goes on into cells that are visited, so it has no base case.".into()
                }
                CodeLanguage::Python => format!(
                    "It goes on into cells that are visited, so it has no base case. {PYTHON_CALL_LIMIT}"
                ),
            },
            (Cause::IndexBeyondList, _) => {
                "A cell at the edge has fewer than four neighbors, and a list that is used up has none: ask \
                 for its length first."
                    .into()
            }
            (Cause::SilentLoop, Form::Recursion) => {
                "Then it is stuck in a loop in which nothing changes.".into()
            }
            (Cause::SilentLoop, Form::Stack) => {
                "Then a frame that has nothing left to try goes back on the stack, and comes off it, \
                 forever. One that is done must stay off."
                    .into()
            }
            (Cause::FreshListEachTime, Form::Recursion) => {
                "Its list of neighbors is made again in each iteration, so it never runs out.".into()
            }
            (Cause::FreshListEachTime, Form::Stack) => {
                "A frame gets a fresh list each time, so it never runs out. It must keep the list that it \
                 has, with one neighbor fewer."
                    .into()
            }
            (Cause::ListNeverShrinks, Form::Recursion) => {
                "Its loop never moves on to the next neighbor.".into()
            }
            (Cause::ListNeverShrinks, Form::Stack) => match language {
                CodeLanguage::Rust => {
                    "The list that goes back on the stack never gets shorter. Is the neighbor taken out \
                     of it first, and not out of a copy made by clone?"
                        .into()
                }
                CodeLanguage::Python => {
                    "The list that goes back on the stack never gets shorter. Is the neighbor taken out \
                     of it with to_try.pop(0)? to_try[0] only reads it, and to_try[1:] makes a copy."
                        .into()
                }
            },

            (Cause::PicksInsteadOfShuffling, _) => {
                "It picks with dice.below, which the recursion never does, so it gets other random numbers."
                    .into()
            }
            (Cause::TooFewShuffles, _) => {
                "Some frames have a list that is not shuffled. Each new one needs what the first one gets."
                    .into()
            }
            (Cause::TooManyShuffles { shuffles, recursions_shuffles }, _) => format!(
                "It shuffles {shuffles} times, and the recursion {recursions_shuffles}: only for a cell \
                 that is new, and just once for each."
            ),
        }
    }
}

fn describe(skipped: &Skipped) -> String {
    format!("{} never goes on to {}.", skipped.cell, skipped.neighbor)
}

impl Finding for InForm<Mistake> {
    fn id(&self) -> &'static str {
        self.1.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        let Snippets { range_to_n, pushes, .. } = snippets(language);
        let InForm(form, mistake) = self;
        match (mistake, form) {
            (Mistake::StopsAfterOneCarve, Form::Recursion) => {
                "It opens one wall and stops. Every neighbor must be tried, and from each new one the \
                 carving goes on."
                    .into()
            }
            (Mistake::StopsAfterOneCarve, Form::Stack) => {
                "It opens one wall and stops. Does the loop run again, and are the old frame and the new \
                 one on the stack by then?"
                    .into()
            }
            (Mistake::LeavesAtVisited, Form::Recursion) => {
                "At the first neighbor that is visited, a cell gives up and never tries the rest. return \
                 and break leave the whole loop, and continue ends only one iteration."
                    .into()
            }
            (Mistake::LeavesAtVisited, Form::Stack) => {
                "At the first neighbor that is visited, a cell's frame is lost with the rest of its list. \
                 It must go back whatever the answer is."
                    .into()
            }
            (Mistake::LeavesAfterCarving, Form::Recursion) => {
                "After its first new neighbor, a cell never tries the rest, so the turtle cannot branch off \
                 on its way back. Does a return or a break follow the call?"
                    .into()
            }
            (Mistake::LeavesAfterCarving, Form::Stack) => {
                "It ends at the first dead end: no older cell ever goes on. Does a frame go back after it \
                 has carved, and keep its own position in its list? And does one that is done end only its \
                 iteration, and not the loop?"
                    .into()
            }
            (Mistake::OldFrameOnTop, _) => format!(
                "The old frame lies on top of the new one, so a cell opens all its walls before the turtle \
                 moves on. Look at the order of the two {pushes}."
            ),
            (Mistake::OldFrameAtBottom, _) => {
                "An old frame goes back to the bottom of the stack, so the turtle backtracks to the oldest \
                 cell. It belongs on top."
                    .into()
            }
            (Mistake::NewFrameAtBottom, _) => {
                "A new frame goes to the bottom of the stack, and waits there as in a queue. It belongs on \
                 top."
                    .into()
            }
            (Mistake::TakesFromBottom, _) => match language {
                CodeLanguage::Rust => {
                    "Frames are taken from the bottom, so the stack works as a queue. The newest must \
                     come first."
                        .into()
                }
                CodeLanguage::Python => {
                    "Frames are taken from the bottom, so the stack works as a queue. The newest must \
                     come first. stack.pop() takes from the top, and stack.pop(0) from the bottom."
                        .into()
                }
            },
            (Mistake::PopsTwice, _) => {
                "When a frame is done, the one beneath it is lost too. Two frames come off the stack in \
                 that iteration: count the pops."
                    .into()
            }

            (Mistake::TriesOnlyFirst, Form::Recursion) => {
                "Each cell tries only its first neighbor. Is there a loop over them all, and does nothing \
                 leave it early?"
                    .into()
            }
            (Mistake::TriesOnlyFirst, Form::Stack) => {
                "Each cell tries only its first neighbor, so its frame is not put back with the others."
                    .into()
            }
            (Mistake::SkipsFirst, _) => {
                "Each cell leaves out the first of its neighbors. A list counts from 0.".into()
            }
            (Mistake::SkipsLast, Form::Recursion) => format!(
                "Each cell leaves out the last of its neighbors. Where does the loop end? In {range_to_n}, \
                 the n is left out already."
            ),
            (Mistake::SkipsLast, Form::Stack) => {
                "Each cell leaves out the last of its neighbors: a frame counts as done while it has one \
                 left to try."
                    .into()
            }
            (Mistake::TriesAtMost(max), _) => {
                format!("Each cell tries only {max} of its neighbors, and some have 4.")
            }
            (Mistake::TriesEveryOther, _) => match language {
                CodeLanguage::Rust => {
                    "Each cell tries only every other neighbor: two leave its list in each iteration.".into()
                }
                CodeLanguage::Python => {
                    "Each cell tries only every other neighbor. Do two leave its list in each iteration? \
                     A for loop also skips items if you remove from the list that it goes through."
                        .into()
                }
            },

            (Mistake::TriesFromTheBack, _) => match language {
                CodeLanguage::Rust => {
                    "A frame's neighbors are tried from the back of its list, and the recursion takes \
                     them from the front."
                        .into()
                }
                CodeLanguage::Python => {
                    "A frame's neighbors are tried from the back of its list, and the recursion takes \
                     them from the front. to_try.pop() takes the last one, and to_try.pop(0) the first."
                        .into()
                }
            },
            (Mistake::ShufflesOnlyNew, _) => {
                "A frame's list is shuffled without the neighbors that are visited. The recursion shuffles \
                 them all, so it uses the random numbers in another way."
                    .into()
            }
        }
    }
}
