//! Puts the findings of lesson 12 into words.

use super::findings::Cause;
use crate::base::words::count;
use crate::player::{CodeLanguage, Finding};

const CHECK_THE_EDGE: &str =
    "is there a condition for that, with the right numbers, and is the row first in maze.cell(row, col)?";

fn passages_needed(cells: usize) -> String {
    format!("{} need {}", count(cells, "cell"), count(cells - 1, "passage"))
}

impl Finding for Cause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        match self {
            Cause::ChoosesOppositeWays => {
                "Cells choose among opposite ways, so two can choose each other, or four can form a ring. \
                 Let all their choices lead toward one corner."
                    .into()
            }
            Cause::CellLeftOverFromRow { cell } => format!(
                "It goes row by row, but carves from {cell} when it is in a later row. Is that cell left \
                 over in a list, which should have been emptied at the end of its row?"
            ),
            Cause::RunOpensTwice { row } => match language {
                CodeLanguage::Rust => format!(
                    "A run of joined cells in row {row} opens into the next row twice, and may do so only \
                     once. Can a cell open two walls, or choose a door of its own? Does each run begin \
                     with an empty list?"
                ),
                CodeLanguage::Python => format!(
                    "A run of joined cells in row {row} opens into the next row twice, and may do so only \
                     once. Can a cell open two walls, or choose a door of its own? Does each run begin \
                     with an empty list? Look at how far that line is indented."
                ),
            },

            Cause::MissesTheFinish { cells } => format!(
                "The maze is finished by then, so the condition that ends the loop never comes true. {}, \
                 and a list ends only if finished cells leave it.",
                passages_needed(*cells)
            ),
            Cause::StuckAtCell { cell } => format!(
                "It never gets away from {cell}, where nothing is left to carve. A walk must step on even \
                 when it does not carve, and a list must lose a cell that is finished."
            ),
            Cause::StuckInRegion { cells } => format!(
                "It keeps to {}, and has stopped carving. Can it reach every cell from there, and do \
                 finished cells leave its list?",
                count(*cells, "cell")
            ),

            Cause::PicksFromEmptyList => {
                "Here the list is empty, because this cell has no choice left. Ask about that before you \
                 pick."
                    .into()
            }
            Cause::LimitIsOneTooLow => {
                "The list is not empty, so 1 is taken from its length. dice.below(n) gives 0 to n - 1 \
                 already."
                    .into()
            }
            Cause::LimitIsNotTheLength { limit } => format!(
                "It had just called dice.below({limit}), which gives 0 to {}. Is that limit the length of \
                 the same list that it picks from?",
                limit - 1
            ),
            // Python's row -1 and column -1 arrive as huge numbers, so these two causes cover them too.
            Cause::AboveTopRow => match language {
                CodeLanguage::Rust => format!("A cell in the top row has none above it: {CHECK_THE_EDGE}"),
                CodeLanguage::Python => format!(
                    "A cell in the top row has none above it, and a cell in row 0 has none below it: \
                     {CHECK_THE_EDGE}"
                ),
            },
            Cause::BeyondLastColumn => match language {
                CodeLanguage::Rust => {
                    format!("A cell in the last column has none to its right: {CHECK_THE_EDGE}")
                }
                CodeLanguage::Python => format!(
                    "A cell in the last column has none to its right, and a cell in column 0 has none to \
                     its left: {CHECK_THE_EDGE}"
                ),
            },
            Cause::CarvesToSameCell => {
                "A carve needs two cells. Has one variable been given the other's value too soon?".into()
            }
            Cause::CarvesToNonNeighbor => {
                "The second cell must be one step from the first: look at how it is calculated, and at \
                 whether the first is the cell that it was chosen for."
                    .into()
            }

            Cause::AsksButNeverCarves => {
                "It asks, and then never carves. At first no cell is visited: is the condition the right \
                 way around?"
                    .into()
            }
            Cause::NeverReachesCarve => {
                "Is the loop's condition true at the beginning, and is maze.carve reached?".into()
            }

            Cause::NeverJoinsPieces => {
                "It makes separate pieces, and never joins them. Does it begin in more than one place? A \
                 cell that is visited need not be connected to the rest: it may belong to another piece."
                    .into()
            }
            Cause::WholeEdgeOpensNothing(side) => format!(
                "No cell along the {} edge opens a wall, so nothing joins the pieces that end there. Which \
                 way can those cells go, and does the loop reach them?",
                side.word()
            ),
            Cause::EdgeCellsOpenNothing { cells, example } => format!(
                "{cells} cells at the edge open no wall, such as {example}, and only one may. What does \
                 such a cell do when its choice would lead out of the grid? And is the condition for the \
                 edge right?"
            ),
            Cause::CellsOpenNothing { cells, example, band } => {
                let band = band.map(|band| format!(" They are all {band}.")).unwrap_or_default();
                format!(
                    "{cells} cells open no wall, such as {example}, and only one may.{band} Does every \
                     random choice, and every branch, end in a carve?"
                )
            }
            Cause::SeveralPieces { pieces, cells, passages } => format!(
                "It is in {}. {}, and there are {passages}. Some step of your rule must join each piece to \
                 the rest. Does it begin in more than one place, or skip a carve at an edge?",
                count(*pieces, "piece"),
                passages_needed(*cells)
            ),

            Cause::StopsJustShort { cells, passages } => format!(
                "It stops just short of the end: {}, and there are {passages}. Look at where your count \
                 begins, and at what ends the loop.",
                passages_needed(*cells)
            ),
            Cause::CarvesFromOneCell { cell } => format!(
                "It carves only from {cell}. Does a new cell join the list, or does the walk step into it?"
            ),
            Cause::EndsAtFirstDeadEnd => {
                "It carves one snake, and ends at its first dead end. It must come back to older cells: do \
                 they stay in the list, and does the loop go on?"
                    .into()
            }
            Cause::CountsSteps { steps, passages } => format!(
                "The walk ends after {} and only {}. It must go on until all the passages are there: count \
                 carves, and not steps.",
                count(*steps, "step"),
                count(*passages, "carve")
            ),
            Cause::StopsTooSoon { passages } => format!(
                "It stops after {}, while visited cells still have unvisited neighbors. Does a cell leave \
                 the list before it is finished, or the wrong cell, or does the loop end too soon?",
                count(*passages, "passage")
            ),
        }
    }
}
