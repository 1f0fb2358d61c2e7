//! Puts the findings about a drawing of walls into words.

use super::findings::{
    Axis, CellCause, CellFault, Fault, MissingPattern, PanicCause, Praise, Term, Transformed,
};
use crate::base::geometry::rounded;
use crate::base::words::{count, list};
use crate::maze::Side;
use crate::player::{CodeLanguage, Finding};

struct Snippets {
    range_to_n: &'static str,
    /// The part of an `if` that runs when its condition is true.
    body: &'static str,
    else_branch: &'static str,
    two_sizes: &'static str,
}

fn snippets(language: CodeLanguage) -> Snippets {
    match language {
        CodeLanguage::Rust => {
            Snippets { range_to_n: "0..n", body: "the braces", else_branch: "else", two_sizes: "2.0 * size" }
        }
        CodeLanguage::Python => Snippets {
            range_to_n: "range(n)",
            body: "the indented block",
            else_branch: "elif or an else",
            two_sizes: "2 * size",
        },
    }
}

const WHICH_LINE: &str = "Which line should draw it, and is that line reached?";

impl Finding for Fault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            Fault::NothingDrawn => "No wall is drawn yet.".into(),
            Fault::PenTooWide { width } => format!("The pen is {width} wide, so the walls fill the passages."),
            Fault::OutlineOfFill => {
                "The pen is down while this shape is filled, so its outline is drawn too, and looks like walls.".into()
            }
            Fault::ExtraLine { line } => format!("The line {line} is no wall."),
            Fault::LineAcrossPassage { passage } => format!("This draws across the passage {passage}."),
            Fault::PassagesBlocked { first, others } => format!("A wall blocks the passage {first}{}.", and_others(*others)),
            Fault::LongLineTooShort { wall, line } => {
                format!("The wall {wall} is missing: the long line {line} stops short of it.")
            }
            Fault::WallsMissing { first, others } => format!("The wall {first} is missing{}.", and_others(*others)),
            Fault::RowAndColSwapped { cell: (row, col), wall_line } => format!(
                "This takes the corner of ({row}, {col}), and then line {wall_line} asks about the walls of \
                 ({col}, {row})."
            ),
        }
    }

    fn hint(&self, _language: CodeLanguage) -> Option<String> {
        let hint = match self {
            Fault::NothingDrawn => {
                "Does the turtle go from one end of a wall to the other, with its pen down?"
            }
            Fault::ExtraLine { .. } => "Was the pen down on the way? Or is a number wrong?",
            Fault::LineAcrossPassage { .. } => {
                "That is not where most of your walls are drawn: is the pen down for something else, such as \
                 the edge of a fill?"
            }
            Fault::PassagesBlocked { .. } => {
                "What decides whether that one is drawn? Or is it the edge of a shape that is drawn with the \
                 pen down?"
            }
            Fault::LongLineTooShort { .. } => "Look at the numbers of its ends.",
            Fault::WallsMissing { .. } => WHICH_LINE,
            Fault::RowAndColSwapped { .. } => "In one of the two, row and col have changed places.",
            Fault::PenTooWide { .. } | Fault::OutlineOfFill => return None,
        };
        Some(hint.into())
    }
}

fn and_others(others: usize) -> String {
    if others == 0 { String::new() } else { format!(", and {} like it", count(others, "other")) }
}

impl Finding for PanicCause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        "Does a loop go one too far, or does a condition ask about a cell beyond the edge?".into()
    }
}

impl Finding for MissingPattern {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        match self {
            MissingPattern::AtCorner => {
                "That cell lies on two edges at once: do the conditions for them allow for that?".into()
            }
            MissingPattern::OnOneEdge { edge } => {
                format!(
                    "All are on the {} edge, where no second cell draws the same wall. {WHICH_LINE}",
                    edge.word()
                )
            }
            MissingPattern::OnBorderOfBand { band } => {
                format!("All are outer walls of the cells {band}: does each of your loops reach those?")
            }
            MissingPattern::OnBorder => {
                format!("All are on the border, where no second cell draws the same wall. {WHICH_LINE}")
            }
            MissingPattern::InOneBand { band } => {
                format!("All are {band}: does the loop that draws them get that far?")
            }
            MissingPattern::UpToFarEdge => {
                "Each gap runs on to the far edge, where a loop ends: is its last piece drawn?".into()
            }
            MissingPattern::AllHorizontal => format!("All are top or bottom walls. {WHICH_LINE}"),
            MissingPattern::AllVertical => format!("All are left or right walls. {WHICH_LINE}"),
        }
    }
}

impl Finding for Transformed {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        let how = match *self {
            Transformed::UpsideDown => "upside down".into(),
            Transformed::MirroredLeftToRight => "mirrored from left to right".into(),
            Transformed::HalfTurned => "turned half way round".into(),
            Transformed::MirroredInDiagonal => "mirrored in its diagonal".into(),
            Transformed::WrongCellSize { cell_size } => {
                format!("with cells that are {} wide", rounded(cell_size, 2))
            }
            Transformed::ShiftedHalfACell { shift } => format!("shifted by {shift}, which is half a cell"),
            Transformed::BeginsAtOrigin { .. } => "shifted, so that it begins at (0, 0)".into(),
            Transformed::Shifted { shift } => format!("shifted by {shift}"),
        };
        format!("That is the right maze, but {how}.")
    }

    fn hint(&self, _language: CodeLanguage) -> Option<String> {
        let hint = match self {
            Transformed::UpsideDown => "Row 0 is at the bottom, and y grows upward.",
            Transformed::MirroredLeftToRight => "Column 0 is on the left, and x grows to the right.",
            Transformed::HalfTurned => "Look at the signs of x and y.",
            Transformed::MirroredInDiagonal => "Somewhere x and y, or row and col, have changed places.",
            Transformed::WrongCellSize { .. } => "The maze's own are maze.cell_size() wide.",
            Transformed::ShiftedHalfACell { .. } => "A cell's center is not its bottom left corner.",
            Transformed::BeginsAtOrigin { corner } => {
                &format!("The maze begins at {corner}: maze.corner knows where each cell is.")
            }
            Transformed::Shifted { .. } => {
                "(x, y) is the bottom left corner of a cell, and the cell lies above it and to its right."
            }
        };
        Some(hint.into())
    }
}

impl Finding for CellFault {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, language: CodeLanguage) -> String {
        match self {
            CellFault::WrongFormula { side, formula, cell_size } => {
                let [x1, y1, x2, y2] = formula.map(|term| expression(term, *cell_size, language));
                let purpose = side.map_or("many cells".into(), |side| format!("the {} wall", side.word()));
                format!("For {purpose}, the turtle draws from ({x1}, {y1}) to ({x2}, {y2}).")
            }
            CellFault::ConditionReversed { side } => {
                format!("The {} wall is drawn just where it does not stand.", side.word())
            }
            CellFault::AlwaysDrawn { side } => {
                format!("Every cell draws its {} wall, whether that stands or not.", side.word())
            }
            CellFault::FollowsOtherSide { side, other } => {
                format!(
                    "Whenever a cell's {} wall stands, the turtle draws its {} wall.",
                    other.word(),
                    side.word()
                )
            }
            CellFault::SometimesDrawn { side, cells, example } => {
                format!(
                    "{cells} cells, such as {example}, draw their {} wall though it does not stand.",
                    side.word()
                )
            }
            CellFault::OnlyWithOtherWalls { side, others } => {
                format!(
                    "A cell draws its {} wall only if its {} wall stands too.",
                    side.word(),
                    side_list(others, "and")
                )
            }
            CellFault::OnlyWithoutOtherWalls { side, others } => {
                format!(
                    "A cell draws its {} wall only if it has no {} wall.",
                    side.word(),
                    side_list(others, "or")
                )
            }
            CellFault::NeverDrawn { sides } => format!("No cell draws its {} wall.", side_list(sides, "or")),
            CellFault::InnerLoopRunsOnce { skipped } => {
                format!(
                    "The program never looks at the cells {skipped}, so the inner loop does its work only once."
                )
            }
            CellFault::BandSkipped { skipped } => format!("The program never looks at the cells {skipped}."),
            CellFault::CellsSkipped { seen, cells, example } => {
                format!("The program looks at only {seen} of the {cells} cells, and never at {example}.")
            }
            CellFault::CellsDrawNothing { cells } => {
                format!("No wall at all is drawn for {}.", list(cells, "and"))
            }
        }
    }

    fn hint(&self, language: CodeLanguage) -> Option<String> {
        let Snippets { range_to_n, body, else_branch, .. } = snippets(language);
        let hint = match self {
            CellFault::ConditionReversed { .. } => "The condition is the wrong way round.",
            CellFault::AlwaysDrawn { .. } => &format!(
                "Is it drawn only inside {body} of its if, and is the pen up for a side that is open?"
            ),
            CellFault::FollowsOtherSide { .. } => {
                "The side in the condition and the numbers of the line must mean the same wall."
            }
            CellFault::OnlyWithOtherWalls { .. } => &format!(
                "Does this if lie inside {body} of another, come after a continue, or ask two things at once?"
            ),
            CellFault::OnlyWithoutOtherWalls { .. } => {
                &format!("A cell can have several walls: does an {else_branch} keep this one out?")
            }
            CellFault::NeverDrawn { .. } => {
                "Is there a line for each side, and can the condition before it be true?"
            }
            CellFault::InnerLoopRunsOnce { .. } => match language {
                CodeLanguage::Rust => {
                    "Does it start again in each iteration of the outer loop, and does the outer loop \
                     move on?"
                }
                CodeLanguage::Python => {
                    "Are the ifs indented inside the inner loop, and is that loop indented inside the \
                     outer one? If it is a while loop, does it start again in each iteration of the outer \
                     loop?"
                }
            },
            CellFault::BandSkipped { .. } => &format!(
                "Where does that loop begin, and where does it end? In {range_to_n}, the n is left out already."
            ),
            CellFault::CellsSkipped { .. } => {
                "Look at where each loop begins and ends, and at anything that leaves one early."
            }
            CellFault::CellsDrawNothing { .. } => "Does a continue, or an else, skip the walls there?",
            CellFault::WrongFormula { .. } | CellFault::SometimesDrawn { .. } => return None,
        };
        Some(hint.into())
    }
}

fn side_list(sides: &[Side], conjunction: &str) -> String {
    let words: Vec<&str> = sides.iter().map(|side| side.word()).collect();
    list(&words, conjunction)
}

/// Writes a term as a student would, such as `x + size`.
fn expression(term: Term, cell_size: f64, language: CodeLanguage) -> String {
    let offset = term.offset();
    let amount = match offset.abs() / cell_size {
        1.0 => "size".into(),
        2.0 if term.coordinate.is_some() => snippets(language).two_sizes.into(),
        _ => rounded(offset.abs(), 2).to_string(),
    };
    let variable = match term.coordinate {
        Some(Axis::X) => "x",
        Some(Axis::Y) => "y",
        None if offset < 0.0 => return format!("-{amount}"),
        None => return amount,
    };
    match term.hundredths {
        0 => variable.into(),
        1.. => format!("{variable} + {amount}"),
        _ => format!("{variable} - {amount}"),
    }
}

impl Finding for CellCause {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        let words = match self {
            CellCause::TurtleOutOfPlace => {
                "The turtle faces the wrong way, or stands in the wrong place. Does it move and turn in the \
                 same way at every side, wall or no wall?"
            }
            CellCause::XAndYMixedUp => "That mixes up x and y. The order is x1, y1, x2, y2.",
            CellCause::FixedCoordinate => {
                "That line does not move along with the cell. Each end must be calculated from x and y."
            }
            CellCause::OnlyAPoint => "That is only a point. A wall joins two different corners.",
            CellCause::Slanted => "That line is slanted. A wall keeps either its x or its y.",
            CellCause::WrongLength => "That line is not as long as a cell. From corner to corner is size.",
            CellCause::BetweenCorners => {
                "That line runs between the corners of the grid. From the center of a cell to its side is \
                 half of size."
            }
            CellCause::OutsideCell => {
                "That line lies outside the cell. maze.corner gives the bottom left corner, and y grows \
                 upward. Look at the numbers, and at any line before that changes x or y."
            }
            CellCause::SideNotChecked => "Nothing asks the maze about that side.",
            CellCause::PenNotLifted => {
                "The pen is still down from an earlier wall. What lifts it for a side that is open?"
            }
            CellCause::ExtraCondition => {
                "Something besides has_wall lets it in: look at the rest of that condition, and at its brackets."
            }
            CellCause::CheckedButNotDrawn => {
                "This asks about it, but no line follows. If its condition has another part, is that ever true?"
            }
            CellCause::NoNextCell => {
                "Inside the maze the next cell draws that wall too, but at the edge there is no next cell."
            }
        };
        words.into()
    }
}

impl Finding for Praise {
    fn id(&self) -> &'static str {
        self.into()
    }

    fn words(&self, _language: CodeLanguage) -> String {
        "Every wall that stands is drawn, and every passage is open.".into()
    }
}
