//! Puts the findings of lessons 13 and 14 into words.

use super::findings::{Cause, Context, EstimateFault, EstimateKind, Fault, Praise, QueueEntry, Remark};
use super::mistakes::{Mistake, WrongFormula};
use crate::base::words::{commas, count};
use crate::player::{CodeLanguage, Finding};

// These are the titles of the searches in the window.
pub const YOURS: &str = "Yours";
pub const NO_ESTIMATE: &str = "No estimate";
pub const YOUR_ESTIMATE: &str = "Your estimate";
pub const TOO_HIGH: &str = "Too high";

/// The pieces of code that differ from one language to another.
struct Snippets {
    push: &'static str,
    push_it: &'static str,
    step_cost: &'static str,
    distance: &'static str,
}

fn snippets(language: CodeLanguage) -> Snippets {
    match language {
        CodeLanguage::Rust => Snippets {
            push: "the push",
            push_it: "Push it",
            step_cost: "scout.cost(cell, next)",
            distance: "a.abs_diff(b)",
        },
        CodeLanguage::Python => Snippets {
            push: "heappush",
            push_it: "Add it with heappush",
            step_cost: "scout.cost(cell, neighbor)",
            distance: "abs(a - b)",
        },
    }
}

fn describe_estimate(kind: EstimateKind) -> &'static str {
    match kind {
        EstimateKind::Zero => "an estimate of 0",
        EstimateKind::TooHigh => "too_high",
    }
}

/// Writes `cost 7`, or with an estimate `7 + 4 = 11`.
fn describe_priority(entry: &QueueEntry) -> String {
    let cost = commas(entry.cost);
    match entry.estimate {
        Some(estimate) => {
            let total = entry.cost.wrapping_add(estimate);
            format!("{cost} + {} = {}", commas(estimate), commas(total))
        }
        None => format!("cost {cost}"),
    }
}

impl Finding for Context {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Context::Step(step) => format!("Step {step} of 3:"),
            Context::WithEstimate(kind) => format!("With {}:", describe_estimate(*kind)),
            Context::WithSeed(seed) => format!("With seed {seed}:"),
        }
    }
}

impl Finding for Praise {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Praise::CheapestPath { cost } => {
                format!("Cheapest cells first, and no path costs less than your {cost}.")
            }
            Praise::TradeOff { mazes, cells_with_estimate, cells_with_too_high, worse_paths } => format!(
                "On {mazes} mazes, your estimate always gave the cheapest path, and visited \
                 {cells_with_estimate} cells on average. With too_high that fell to {cells_with_too_high} \
                 cells, but the path was more expensive on {worse_paths} of them."
            ),
        }
    }
}

impl Finding for Remark {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Remark::RepeatedVisits { repeats } => format!(
                "But {} went to a cell that had been visited already. A cell whose cost is lowered leaves \
                 an old entry in the queue, which can be skipped.",
                count(*repeats, "visit")
            ),
            Remark::EstimateCouldBeHigher => {
                "Your estimate is lower than it needs to be: with the rows plus the columns, A* would save \
                 more."
                    .into()
            }
        }
    }
}

impl Finding for Fault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Fault::VisitsUnreachedCell { cell } => {
                format!("{cell} is visited, but no cell that has been visited leads there.")
            }
            Fault::StartHasCost { cost } => {
                format!("The start is visited at cost {}, but it costs 0 to be there.", commas(*cost))
            }
            Fault::WrongCost { cell, cost, from, cost_before, step_cost } => format!(
                "{cell} is visited at cost {}, but the way through {from} costs {} + {step_cost} = {}.",
                commas(*cost),
                commas(*cost_before),
                commas(cost_before + step_cost)
            ),
            Fault::WrongOrder { early, waiting } => format!(
                "The lowest does not go first: {}, at {}, comes before {}, at {}.",
                early.cell,
                describe_priority(early),
                waiting.cell,
                describe_priority(waiting)
            ),
            Fault::VisitsAgain { cell, cost, earlier_cost } => format!(
                "{cell} is visited at cost {}, though it has been visited at cost {}.",
                commas(*cost),
                commas(*earlier_cost)
            ),
            Fault::GoesOnAfterGoal => {
                "The search goes on after it has visited the goal, so the estimate saves nothing.".into()
            }
            Fault::StopsTooSoon { goal, waiting } => format!(
                "The search stops with the goal at {}, while {} still waits at {}.",
                describe_priority(goal),
                waiting.cell,
                describe_priority(waiting)
            ),
            Fault::NeverReachesGoal { visits } => {
                format!("The search visited {}, and never reached the goal.", count(*visits, "cell"))
            }
            Fault::PathTooExpensive { least_cost, path_cost, from, to } => format!(
                "The search is right, and finds a way that costs {}, but your path costs {}. It comes to \
                 {to} from {from}, which is not the cheapest way there.",
                commas(*least_cost),
                commas(*path_cost)
            ),
            Fault::IgnoresGivenEstimate(kind) => format!(
                "With {}, the search visits just the same cells as with your estimate.",
                describe_estimate(*kind)
            ),
        }
    }

    fn hint(&self, _language: CodeLanguage) -> Option<String> {
        let hint = match self {
            Fault::VisitsUnreachedCell { .. } => {
                "The search begins at the start, and only the cells that visit returns may join the queue."
            }
            Fault::StartHasCost { .. } => "Look at its entry in the queue, and at what you pass to visit.",
            Fault::WrongCost { .. } => {
                "Look at the sum, at which of two costs is kept, and at what you pass to visit."
            }
            Fault::WrongOrder { .. } => {
                "Does every neighbor with a new or lower cost join the queue? Look at what its entry holds, \
                 and at which entries are skipped."
            }
            Fault::GoesOnAfterGoal => "It should leave its loop there.",
            Fault::StopsTooSoon { .. } => "What ends its loop, or keeps that cell out of the queue?",
            Fault::PathTooExpensive { .. } => {
                "came_from must change whenever a cell's cost is lowered, and only then."
            }
            Fault::IgnoresGivenEstimate(_) => {
                "Does it call the function that it is given, or always the same one?"
            }
            Fault::VisitsAgain { .. } | Fault::NeverReachesGoal { .. } => return None,
        };
        Some(hint.into())
    }
}

impl Finding for Cause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        let Snippets { push, .. } = snippets(language);
        match self {
            Cause::VisitsInTwoLines { first_line } => {
                format!("That was in line {first_line}. Call visit in one place, and keep its answer.")
            }
            Cause::AlwaysSameCell => {
                "No other cell is ever visited. Look at which cell you put in the queue, and at which you \
                 pass to visit."
                    .into()
            }
            Cause::QueuesEqualCost => {
                "Only a way that is cheaper may put a cell in the queue again, and not one that costs the \
                 same. Does the condition use < or <=? Is it the new sum that it compares? And does a cell \
                 leave the queue when it is taken?"
                    .into()
            }
            Cause::StartCostNotStored => {
                "Is the start's own cost stored before the loop begins? If not, its neighbor takes it for a \
                 new cell."
                    .into()
            }
            Cause::ChoosesWrongEntry => match language {
                CodeLanguage::Rust => {
                    "The lower one is visited later, so look at how the next cell is chosen. Which number \
                     does the queue go by? If you scan a list, is each entry compared with the lowest so \
                     far?"
                        .into()
                }
                CodeLanguage::Python => {
                    "The lower one is visited later, so look at how the next cell is chosen. Which number \
                     does the queue go by? A heap works only if every entry goes in with heappush and \
                     comes out with heappop. If you scan a list, is each entry compared with the lowest \
                     so far?"
                        .into()
                }
            },
            Cause::QueuesHigherCost => format!(
                "Only a cheaper way may put a cell in the queue again. Does the condition compare the new \
                 sum with the old cost, the right way around? Is {push} inside the if, and is each new cost \
                 stored?"
            ),
            Cause::ReadsMissingCost => match language {
                CodeLanguage::Rust => {
                    "A cell that is seen for the first time has no cost yet. Ask contains_key first: a \
                     way is better if the cell has no cost, or if the sum is less. Check the ! and the \
                     ||."
                    .into()
                }
                CodeLanguage::Python => {
                    "A cell that is seen for the first time has no cost yet. Ask `neighbor not in costs` \
                     first: a way is better if the cell has no cost, or if the sum is less. Check the \
                     `not` and the `or`."
                        .into()
                }
            },
            Cause::StopsAtSightOfGoal => {
                "To see the goal is not enough, as a cheaper way to it may still be found. Stop only when \
                 it leaves the queue."
                    .into()
            }
            Cause::NeverVisits => {
                "Its loop never gets as far as scout.visit. Is the start in the queue, and is its entry \
                 skipped?"
                    .into()
            }
            Cause::SkipsNeighbors => {
                "Do its neighbors join the queue, also those with no cost yet? If so, they are skipped as \
                 old entries: the queue and costs must both get the neighbor, with the same sum."
                    .into()
            }
            Cause::SkipsNeighborsByTotal => {
                "Do its neighbors join the queue? If so, they are all skipped as old entries: that \
                 condition must compare a cost with a cost. So the total with the estimate belongs only in \
                 an entry's first part."
                    .into()
            }
            Cause::LoopEndsEarly => {
                "It was going well until then, with cells still waiting. What ends its loop? To skip one \
                 entry, use continue."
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
        let Snippets { push_it, step_cost, .. } = snippets(language);
        match self {
            Mistake::OrdersByCostAlone => {
                "The queue goes by the cost alone, as in Dijkstra's algorithm. The first part of each entry \
                 must be the cost plus the estimate."
                    .into()
            }
            Mistake::OrdersByEstimateAlone => {
                "The queue goes by the estimate alone, which is greedy search. Add what the way has cost so \
                 far."
                    .into()
            }
            Mistake::TakesMostExpensive => match language {
                CodeLanguage::Rust => {
                    "It always takes the most expensive cell. A BinaryHeap gives its greatest entry \
                     first, unless each is wrapped in Reverse. From a list, take the least."
                        .into()
                }
                CodeLanguage::Python => {
                    "It always takes the most expensive cell. heappop gives the lowest entry first, so a \
                     cost needs no minus sign. From a sorted list, pop() takes the greatest, and pop(0) \
                     the least."
                        .into()
                }
            },
            Mistake::TakesOldest => match language {
                CodeLanguage::Rust => {
                    "Cells leave the queue in the order in which they joined, as in breadth-first search. \
                     Here the cheapest must leave first, and a BinaryHeap can do that for you. If you \
                     scan a list, look at which two numbers the scan compares."
                        .into()
                }
                CodeLanguage::Python => {
                    "Cells leave the queue in the order in which they joined, as in breadth-first search. \
                     Here the cheapest must leave first, and heappush and heappop from heapq can do that \
                     for you, on a plain list. If you scan a list, look at which two numbers the scan \
                     compares."
                        .into()
                }
            },
            Mistake::TakesNewest => match language {
                CodeLanguage::Rust => {
                    "It always takes the cell that joined last, as from a stack. It must take the \
                     cheapest."
                        .into()
                }
                CodeLanguage::Python => {
                    "It always takes the cell that joined last, as queue.pop() does. It must take the \
                     cheapest, with heappop(queue)."
                        .into()
                }
            },
            Mistake::TakesLowestCell | Mistake::TakesHighestCell => {
                "The queue goes by the cells' numbers. A heap compares the first part of each entry, so the \
                 cell must come last."
                    .into()
            }
            Mistake::UsesCurrentCellsEstimate => {
                "A neighbor joins the queue with the estimate of the current cell. It needs its own.".into()
            }
            Mistake::OrdersByLastStep => {
                "A cell's position in the queue counts only its last step. It must count the whole way."
                    .into()
            }
            Mistake::OrdersByCostBeforeStep => {
                "A neighbor's position in the queue goes by the cost of the current cell, without the step \
                 to it. Use the sum."
                    .into()
            }
            Mistake::TakesGoalAtSight => Cause::StopsAtSightOfGoal.words(language),
            Mistake::KeepsFirstCost => {
                "Each cell keeps the first cost that it gets. When a cheaper way is found, the cell must \
                 get the lower cost, and join the queue again."
                    .into()
            }
            Mistake::KeepsLastCost => {
                "Each new way to a cell replaces the old one, even if it is more expensive. Compare the two \
                 first."
                    .into()
            }
            Mistake::DoesNotQueueAgain => format!(
                "A cell whose cost is lowered does not move up in the queue. {push_it} again, with its \
                 new cost."
            ),
            Mistake::CountsSteps => {
                "It counts 1 for every step, whatever the ground. Ask the scout what the step costs.".into()
            }
            Mistake::AddsOneMore => {
                "It adds 1 to the cost of every step. The step's own cost is enough.".into()
            }
            Mistake::AddsGroundAhead | Mistake::AddsGroundBehind => format!(
                "It adds the ground of one cell. A step lies half in each of two cells, and {step_cost} \
                 gives the mean of both."
            ),
            Mistake::AddsBothGrounds => {
                "It adds the grounds of both cells, and a step costs only half of that.".into()
            }
            Mistake::UsesLastStepAlone => {
                "A cell gets the cost of the last step alone. Add what the way had cost before it.".into()
            }
            Mistake::LeavesOutStep => {
                "The step is not added. Look at the sum, and at which number goes into the queue with the \
                 cell."
                    .into()
            }
            Mistake::VisitsWithTotal => {
                "That is the cost and the estimate together. Pass only the cost to visit.".into()
            }
            Mistake::AddsEstimateToCost => {
                "The estimate has got into the cost, so the estimates pile up along the way. Keep the two \
                 apart: their total only decides which cell leaves the queue next."
                    .into()
            }
        }
    }
}

impl Finding for EstimateFault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        match self {
            EstimateFault::BelowZero { cell } => match language {
                CodeLanguage::Rust => {
                    format!("For {cell}, a subtraction in the estimate goes below 0, which a usize cannot.")
                }
                CodeLanguage::Python => format!("For {cell}, a subtraction in the estimate goes below 0."),
            },
            EstimateFault::TooHighAtGoal { estimate } => format!(
                "The estimate is too high: for the goal itself it is {}, but the way from there costs 0.",
                commas(*estimate)
            ),
            EstimateFault::TooHigh { cell, estimate, true_cost } => format!(
                "The estimate is too high: for {cell} it is {}, but the way from there costs {}.",
                commas(*estimate),
                commas(*true_cost)
            ),
            EstimateFault::ZeroAwayFromGoal { cell } => {
                format!("The estimate for {cell} is 0, as if that were the goal.")
            }
            EstimateFault::DoesNotGrow { cell, steps } => {
                format!("The estimate for {cell} is only 1, though the goal is {steps} steps away.")
            }
            EstimateFault::NowhereHigher => {
                "A* is right. But too_high is nowhere higher than your estimate.".into()
            }
            EstimateFault::HigherByConstant => {
                "too_high adds the same to every cell, so the order in the queue stays as it was.".into()
            }
            EstimateFault::SavesNothing { mazes, cells_with_estimate, cells_with_too_high } => format!(
                "With too_high the search saves nothing: it visits {cells_with_too_high} cells and not \
                 {cells_with_estimate}, on average over {mazes} mazes."
            ),
            EstimateFault::StillCheapest { mazes } => {
                format!("With too_high the path was still the cheapest on each of {mazes} mazes.")
            }
        }
    }

    fn hint(&self, language: CodeLanguage) -> Option<String> {
        let Snippets { distance, .. } = snippets(language);
        let either_side =
            format!("The goal may lie on either side of a cell, and {distance} works both ways.");
        let hint: &str = match self {
            EstimateFault::BelowZero { .. } => &either_side,
            EstimateFault::TooHighAtGoal { .. } | EstimateFault::TooHigh { .. } => {
                "Count the steps to the goal as if there were no walls, and all were grass."
            }
            EstimateFault::ZeroAwayFromGoal { .. } => {
                "Count the rows and the columns between the two, on whichever side the goal lies."
            }
            EstimateFault::DoesNotGrow { .. } => {
                "It must grow with the distance, or it cannot tell the search which way to go. Count the \
                 rows and the columns to the goal."
            }
            EstimateFault::NowhereHigher => {
                "Multiply your estimate by a number, and see what the third search does."
            }
            EstimateFault::HigherByConstant => "It must grow faster with the distance: multiply.",
            EstimateFault::SavesNothing { .. } => "It must still be lower near the goal than far from it.",
            EstimateFault::StillCheapest { .. } => "Make it higher.",
        };
        Some(hint.into())
    }
}

impl Finding for WrongFormula {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        let words = match self {
            WrongFormula::AlwaysZero => {
                "It is 0 everywhere, which tells the search nothing. Count the rows and the columns to the \
                 goal."
            }
            WrongFormula::Constant => "It is the same for every cell. Does it use the cell that it is given?",
            WrongFormula::StepsToStart => {
                "It counts the steps to the start. The cost is for the way behind, and the estimate is for \
                 the way to the goal."
            }
            WrongFormula::RowAgainstColumn | WrongFormula::RowAgainstOwnColumn => {
                "It compares a row with a column. row_col gives the row first."
            }
            WrongFormula::OnlyRows(_) => "It counts only the rows. Add the columns.",
            WrongFormula::OnlyColumns(_) => "It counts only the columns. Add the rows.",
            WrongFormula::SignedSum => match language {
                CodeLanguage::Rust => {
                    "A difference of rows and a difference of columns can cancel each other. Make each \
                     one positive before you add them."
                }
                CodeLanguage::Python => {
                    "A difference of rows and a difference of columns can cancel each other. Make each \
                     one positive with abs before you add them."
                }
            },
            WrongFormula::Product => {
                "It multiplies the rows by the columns. A step crosses one or the other, so they add up."
            }
            WrongFormula::Squares => "It adds the squares of the rows and the columns. Add them as they are.",
            WrongFormula::StepsPlusConstant => {
                "It adds something to the steps in every cell. At the goal, no steps are left."
            }
            WrongFormula::StepsTimesConstant => {
                "It counts more than 1 for a step, but on grass a step costs only 1. Keep that idea for \
                 too_high."
            }
        };
        words.into()
    }
}
