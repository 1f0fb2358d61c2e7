//! A question about what comes next. It has one right answer, whatever the dice will do.

use crate::maze::Cell;

#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub text: String,
    pub answer: Answer,
    pub why: String,
    /// The wall that is asked about.
    pub wall: Option<(Cell, Cell)>,
    /// Two opposite corners of the room that is asked about.
    pub room: Option<(Cell, Cell)>,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Answer {
    OneCell(Cell),
    AllOf(Vec<Cell>),
    Choice { options: Vec<String>, right: usize },
}

impl Question {
    pub fn new(text: impl Into<String>, answer: Answer, why: impl Into<String>) -> Question {
        Question { text: text.into(), answer, why: why.into(), wall: None, room: None }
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

    pub fn next_from_the_queue(cell: Cell, why: String) -> Question {
        Question::new("Which cell leaves the queue next? Click it.", Answer::OneCell(cell), why)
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
