//! A question about what comes next. It has one right answer, whatever the dice will do.

use crate::base::words::list;
use crate::maze::{Cell, Dice};

/// A question about more cells than this would take too long to read.
pub const MAX_CANDIDATES: usize = 3;

#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub text: String,
    pub answer: Answer,
    pub why: String,
    /// The wall that is asked about.
    pub wall: Option<(Cell, Cell)>,
    /// Two opposite corners of the room that is asked about.
    pub room: Option<(Cell, Cell)>,
    /// The cells to circle, in the order in which the text names them. If a cell is the answer, it is one of these.
    pub candidates: Vec<Cell>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    OneCell(Cell),
    AllOf(Vec<Cell>),
    Choice { options: Vec<String>, right: usize },
}

impl Question {
    pub fn new(text: impl Into<String>, answer: Answer, why: impl Into<String>) -> Question {
        Question {
            text: text.into(),
            answer,
            why: why.into(),
            wall: None,
            room: None,
            candidates: Vec::new(),
        }
    }

    pub fn choice(
        text: impl Into<String>,
        options: &[&str],
        right: usize,
        why: impl Into<String>,
    ) -> Question {
        let options = options.iter().map(|&option| option.into()).collect();
        Question::new(text, Answer::Choice { options, right }, why)
    }

    /// A choice between the right number and some wrong ones, in rising order.
    pub fn number(text: String, right: u32, others: &[u32], why: String) -> Question {
        let mut numbers = [others, &[right]].concat();
        numbers.sort_unstable();
        numbers.dedup();
        let right = numbers.partition_point(|&number| number < right);
        Question::new(
            text,
            Answer::Choice { options: numbers.iter().map(u32::to_string).collect(), right },
            why,
        )
    }

    /// Asks for the first of `cells`. `text` gets a list with one `fact` about each of the first few cells.
    pub fn among(
        cells: &[Cell],
        fact: impl Fn(Cell) -> String,
        text: impl Fn(&str) -> String,
        why: String,
    ) -> Question {
        let mut candidates: Vec<Cell> = cells.iter().copied().take(MAX_CANDIDATES).collect();
        // The order must not give the answer away. The dice depend only on the cells, so a link asks the same again.
        candidates.sort_unstable();
        let seed = candidates.iter().map(|cell| cell.index() as u64).sum();
        Dice::from_number(seed).shuffle(&mut candidates);
        let facts: Vec<String> = candidates.iter().map(|&cell| fact(cell)).collect();
        let question = Question::new(text(&list(&facts, "and")), Answer::OneCell(cells[0]), why);
        Question { candidates, ..question }
    }

    /// `waiting` has the cells in the order in which they would leave. `fact` says what decides a cell's turn.
    pub fn next_from_the_queue(waiting: &[Cell], fact: impl Fn(Cell) -> String, why: String) -> Question {
        let text = |facts: &str| format!("{facts}. Which of them leaves the queue next?");
        Question::among(waiting, fact, text, why)
    }

    pub fn about_wall(self, a: Cell, b: Cell) -> Question {
        Question { wall: Some((a, b)), ..self }
    }

    pub fn about_room(self, corner: Cell, opposite: Cell) -> Question {
        Question { room: Some((corner, opposite)), ..self }
    }
}

impl Answer {
    pub fn cells(&self) -> &[Cell] {
        match self {
            Answer::OneCell(cell) => std::slice::from_ref(cell),
            Answer::AllOf(cells) => cells,
            Answer::Choice { .. } => &[],
        }
    }
}
