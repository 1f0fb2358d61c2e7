//! Puts the findings of lesson 4 into words. A fault of a list continues the sentence that its context begins.

use super::findings::{
    Context, EndlessFunction, ListCause, ListFault, NeighborCause, NeighborFault, PanicCause, Praise,
};
use crate::base::words::count;
use crate::course::judges::RowCol;
use crate::maze::Side;
use crate::player::{CodeLanguage, Finding};

struct Snippets {
    true_value: &'static str,
    false_value: &'static str,
    push: &'static str,
    onto: &'static str,
    else_branch: &'static str,
    /// The parameter of `remove_wall` for the cell that the turtle went to.
    to_cell: &'static str,
}

fn snippets(language: CodeLanguage) -> Snippets {
    match language {
        CodeLanguage::Rust => Snippets {
            true_value: "true",
            false_value: "false",
            push: "push",
            onto: "onto",
            else_branch: "else",
            to_cell: "`to`",
        },
        CodeLanguage::Python => Snippets {
            true_value: "True",
            false_value: "False",
            push: "append",
            onto: "to",
            else_branch: "elif",
            to_cell: "to_cell",
        },
    }
}

fn direction(side: Side) -> &'static str {
    match side {
        Side::Top => "above",
        Side::Bottom => "below",
        Side::Left => "to the left",
        Side::Right => "to the right",
    }
}

fn in_place_of(side: Option<Side>) -> String {
    match side {
        Some(side) => format!(", in place of the cell {}", direction(side)),
        None => String::new(),
    }
}

/// Writes a pair that came from the student's program. Python's -1 arrives here as a huge number.
fn as_given((row, col): RowCol) -> String {
    format!("({}, {})", row.cast_signed(), col.cast_signed())
}

fn wall_as_given((first, second): (RowCol, RowCol)) -> String {
    format!("({}, {})", as_given(first), as_given(second))
}

fn visited((row, col): RowCol) -> String {
    format!("visited[{row}][{col}]")
}

impl Finding for Context {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Context::Step { number } => format!("Step {number} of 4:"),
            Context::DuringNeighbors { cell } => format!("Step 1 of 4, for {cell:?}:"),
            Context::DuringRemoveWall { wall } => format!("Step 3 of 4, {wall}:"),
            Context::ForCell { cell } => format!("For {cell:?},"),
            Context::InNewNotebook => "In a new notebook,".into(),
            Context::AfterRemoveWall { wall } => format!("After remove_wall {wall},"),
        }
    }
}

impl Finding for NeighborFault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match *self {
            NeighborFault::OutsideGrid { given, rows, cols, .. } => {
                format!(
                    "neighbors gives {}, outside a grid of {} and {}.",
                    as_given(given),
                    count(rows, "row"),
                    count(cols, "column")
                )
            }
            NeighborFault::PairSwapped { given, instead_of } => {
                format!(
                    "neighbors gives {}, a pair that is the wrong way round{}.",
                    as_given(given),
                    in_place_of(instead_of)
                )
            }
            NeighborFault::CellItself { given, instead_of } => {
                format!("neighbors gives {}, the cell itself{}.", as_given(given), in_place_of(instead_of))
            }
            NeighborFault::Diagonal { given, instead_of } => {
                format!(
                    "neighbors gives {}, which touches it only at a corner{}.",
                    as_given(given),
                    in_place_of(instead_of)
                )
            }
            NeighborFault::OtherEdge { given } => {
                format!("neighbors gives {}, at the other edge of the grid.", as_given(given))
            }
            NeighborFault::NoNeighbor { given, instead_of } => {
                format!(
                    "neighbors gives {}, which shares no wall with it{}.",
                    as_given(given),
                    in_place_of(instead_of)
                )
            }
            NeighborFault::NeighborTwice { given } => format!("neighbors gives {} twice.", as_given(given)),
            NeighborFault::NeighborMissing { missing, side } => {
                format!("neighbors leaves out {missing:?}, the cell {}.", direction(side))
            }
        }
    }

    fn hint(&self, language: CodeLanguage) -> Option<String> {
        let Snippets { push, .. } = snippets(language);
        let hint = match *self {
            NeighborFault::OutsideGrid { side, .. } => format!(
                "Look at the condition that lets in the cell {}: which number does it ask about, and is it \
                 true once too often?",
                direction(side)
            ),
            NeighborFault::PairSwapped { .. } => "A cell is (row, col).".into(),
            NeighborFault::CellItself { .. } => {
                "A neighbor is one step away, and at the edge there is none.".into()
            }
            NeighborFault::Diagonal { .. } => {
                "A neighbor differs in its row or its column, never in both.".into()
            }
            NeighborFault::OtherEdge { .. } => "The edges are not joined.".into(),
            NeighborFault::NoNeighbor { .. } => {
                format!("Look at the two numbers in each pair that you {push}.")
            }
            NeighborFault::NeighborTwice { .. } => "Do two of your lines add the same cell?".into(),
            NeighborFault::NeighborMissing { .. } => match language {
                CodeLanguage::Rust => {
                    "Look at the condition that lets it in, and at what its if stands inside.".into()
                }
                CodeLanguage::Python => {
                    "Look at the condition that lets it in, and at how far its if is indented.".into()
                }
            },
        };
        Some(hint)
    }
}

impl Finding for NeighborCause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        let Snippets { else_branch, .. } = snippets(language);
        match *self {
            NeighborCause::RowBelowZero => {
                "There is no row -1. Add the cell below only if row > 0: is that condition missing, or is \
                 it true for row 0 too?"
                    .into()
            }
            NeighborCause::ColumnBelowZero => {
                "There is no column -1. Add the cell to the left only if col > 0: is that condition \
                 missing, or is it true for column 0 too?"
                    .into()
            }
            NeighborCause::NeverGiven => {
                "It gives that one for no cell at all: is a line missing, or is its condition never true?"
                    .into()
            }
            NeighborCause::MissingWithOther { other } => format!(
                "That happens whenever there is a cell {}, too. Does an {else_branch}, or a return, let \
                 only one of them in?",
                direction(other)
            ),
            NeighborCause::OneAtMost => {
                format!("It gives one cell at most. Does an {else_branch}, or a return, keep the others out?")
            }
            NeighborCause::MissingWithoutOther { other } => format!(
                "That happens whenever there is no cell {}. Does its if stand inside another, come after a \
                 return, or ask about both row and col?",
                direction(other)
            ),
            NeighborCause::MissingAtEdge => {
                "That happens at an edge, where another neighbor is lacking. Does a break or a return then \
                 leave out all the rest?"
                    .into()
            }
            NeighborCause::RowOffByOne { row } => {
                format!("That happens only in row {row}, so the condition for it is off by one.")
            }
            NeighborCause::ColumnOffByOne { col } => {
                format!("That happens only in column {col}, so the condition for it is off by one.")
            }
        }
    }
}

impl Finding for ListFault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        let Snippets { true_value, false_value, .. } = snippets(language);
        match *self {
            ListFault::UnevenRows { length, next_length } => {
                format!("one list of visited has {length} items and the next has {next_length}.")
            }
            ListFault::WrongSize { lists, length, rows, cols } => format!(
                "visited has {} of {length}, and needs {} of {cols}: one list for each row.",
                count(lists, "list"),
                count(rows, "list")
            ),
            ListFault::VisitedAtFirst { row } => format!("row {row} of visited holds {true_value}."),
            ListFault::RemovedAtFirst { wall } => format!("removed holds {} already.", wall_as_given(wall)),
            ListFault::WrongCellVisited { cell } => {
                format!("{} is {true_value}, where the turtle has not been.", visited(cell))
            }
            ListFault::ToNotVisited { cell } => format!("{} is still {false_value}.", visited(cell)),
            ListFault::LaterToNotVisited { cell } => {
                format!("{} is still {false_value}, though the moves before were marked.", visited(cell))
            }
            ListFault::FromNotVisited { cell } => format!("{} is {false_value}.", visited(cell)),
            ListFault::VisitForgotten { cell } => format!("{} is {false_value} again.", visited(cell)),
            ListFault::WrongWall { wall } => format!("removed holds {}.", wall_as_given(wall)),
            ListFault::EarlierWallsLost => "removed has lost the walls before.".into(),
            ListFault::NoWallRemoved => "removed is still empty.".into(),
            ListFault::WallNotRemoved => "removed lacks this wall, though it has those before.".into(),
        }
    }

    fn hint(&self, language: CodeLanguage) -> Option<String> {
        let Snippets { true_value, push, onto, to_cell, .. } = snippets(language);
        let hint = match self {
            ListFault::UnevenRows { .. } => "Does each row begin as a new, empty list?".into(),
            ListFault::WrongSize { .. } => "Look at the two numbers, or loops, that make it.".into(),
            ListFault::VisitedAtFirst { .. } => "At first, the turtle has been nowhere.".into(),
            ListFault::RemovedAtFirst { .. } => "At first, every wall stands.".into(),
            ListFault::WrongCellVisited { .. } => "Look at the two numbers that pick the cell.".into(),
            ListFault::ToNotVisited { .. } => format!(
                "The cell that the turtle went to is visited too: does a line set just that cell to \
                 {true_value}?"
            ),
            ListFault::LaterToNotVisited { .. } => {
                format!("Do both numbers that pick the cell belong to {to_cell}?")
            }
            ListFault::FromNotVisited { .. } => "The cell that the turtle came from is visited too.".into(),
            ListFault::VisitForgotten { .. } => "A cell that is visited stays visited.".into(),
            ListFault::WrongWall { .. } => {
                "Each of its two pairs must be one of those cells, as (row, col).".into()
            }
            ListFault::EarlierWallsLost => "Add to the list, rather than make a new one.".into(),
            ListFault::NoWallRemoved => {
                format!("Do you {push} the wall {onto} the notebook's own list, and is that line reached?")
            }
            ListFault::WallNotRemoved => {
                "Which condition keeps it out? Every call removes a new wall, and one cell may lose several."
                    .into()
            }
        };
        Some(hint)
    }
}

impl Finding for ListCause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            ListCause::RowsAndColumnsSwapped => "Rows and columns have changed places.".into(),
            ListCause::OneNumberForBoth => "One number stands for both.".into(),
            ListCause::RowsShareOneList => {
                "Every row has changed, because all the rows are one and the same list. In \
                 [[False] * cols] * rows, one list is repeated, and not copied. Make a new list for each \
                 row: [[False] * cols for _ in range(rows)]."
                    .into()
            }
            ListCause::SameCellTwice => "That is one cell twice, and a wall lies between two.".into(),
            ListCause::NumbersInWrongOrder => {
                "Its four numbers are in the wrong order: each pair must be one cell, as (row, col).".into()
            }
        }
    }
}

impl Finding for EndlessFunction {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        let name = match self {
            EndlessFunction::Neighbors => "neighbors",
            EndlessFunction::NewNotebook => "new_notebook",
            EndlessFunction::RemoveWall => "remove_wall",
        };
        format!("{name} never returns.")
    }

    fn hint(&self, _language: CodeLanguage) -> Option<String> {
        Some("Does its loop come nearer to its end in each iteration?".into())
    }
}

impl Finding for PanicCause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        let rule = match language {
            CodeLanguage::Rust => "A usize cannot go below 0.",
            CodeLanguage::Python => "No row or column is below 0.",
        };
        let below_zero = format!("{rule} Is this row - 1 or col - 1 at the edge of the grid?");
        let which_number = "does each condition check the number that you then subtract from?";
        match self {
            PanicCause::SubtractsUnchecked => {
                format!("{below_zero} Check before you subtract, with a condition that is false for 0.")
            }
            PanicCause::RowUnchecked => format!("{below_zero} Here row is 0 and col is not: {which_number}"),
            PanicCause::ColumnUnchecked => {
                format!("{below_zero} Here col is 0 and row is not: {which_number}")
            }
            PanicCause::WrongIndex => {
                "A list of length n has the indexes 0 to n - 1. In visited, the row comes first and the \
                 column second, both of the same cell."
                    .into()
            }
        }
    }
}

impl Finding for Praise {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        "Your lists kept track of a whole maze.".into()
    }
}
