//! Makes one picture from the commands of all the turtles in a journal.
//!
//! The marks must cover each other as they do in Python. So each mark gets a layer, and a higher layer covers a lower
//! one. A fill gets its layer when `begin_fill` is called. A line gets its layer when it begins, however many strokes
//! are added to it later. A new line begins whenever the pen changes.

use super::{Color, Command, Drawing, Entry, Mark, Pen, Turtle};

/// Python also begins a new line after this many strokes.
const MAX_STROKES_IN_A_LINE: usize = 42;
/// One command can need three layers: one for a fill, one for its own marks, and one for the next line.
const LAYERS_PER_COMMAND: usize = 3;

#[derive(Clone)]
pub struct Replay {
    turtles: Vec<ReplayedTurtle>,
    background: Option<Color>,
    /// The lowest layer that has not been given out yet.
    next_layer: usize,
}

/// The first turtle is there from the start.
impl Default for Replay {
    fn default() -> Replay {
        Replay { turtles: vec![ReplayedTurtle::new(0)], background: None, next_layer: 1 }
    }
}

impl Replay {
    pub fn from_entries(entries: &[Entry]) -> Replay {
        let mut replay = Replay::default();
        for entry in entries {
            replay.obey(entry.turtle, &entry.command);
        }
        replay
    }

    /// Gives a command to the turtle with this number. A number that has not come before adds one more turtle.
    pub fn obey(&mut self, turtle: usize, command: &Command) {
        if turtle >= self.turtles.len() {
            self.turtles.push(ReplayedTurtle::new(self.next_layer));
        }
        let index = turtle.min(self.turtles.len() - 1);
        let replayed = &mut self.turtles[index];
        replayed.obey(command, self.next_layer);
        self.next_layer += LAYERS_PER_COMMAND;
        if let Some(color) = replayed.turtle.drawing.background.take() {
            self.background = Some(color);
        }
    }

    pub fn pens(&self) -> impl DoubleEndedIterator<Item = &Pen> + ExactSizeIterator {
        self.turtles.iter().map(|replayed| &replayed.turtle.pen)
    }

    pub fn into_drawing(self) -> Drawing {
        let mut marks = Vec::new();
        for replayed in self.turtles {
            marks.extend(replayed.marks);
        }
        marks.sort_by_key(|layered| layered.layer);
        Drawing {
            marks: marks.into_iter().map(|layered| layered.mark).collect(),
            background: self.background,
        }
    }
}

#[derive(Clone)]
struct LayeredMark {
    layer: usize,
    mark: Mark,
}

#[derive(Clone)]
struct ReplayedTurtle {
    turtle: Turtle,
    /// After each command, the new marks are moved here from the turtle's own drawing.
    marks: Vec<LayeredMark>,
    fill_layer: usize,
    line_layer: usize,
    strokes_in_line: usize,
}

impl ReplayedTurtle {
    fn new(layer: usize) -> ReplayedTurtle {
        ReplayedTurtle {
            turtle: Turtle::without_journal(),
            marks: Vec::new(),
            fill_layer: layer,
            line_layer: layer,
            strokes_in_line: 0,
        }
    }

    /// The command may use the layer `bottom`, and the two layers above it.
    fn obey(&mut self, command: &Command, bottom: usize) {
        let middle = bottom + 1;
        let top = bottom + 2;
        let begins_a_line = begins_a_line(command, &self.turtle.pen);
        match command {
            Command::Clear | Command::Reset => self.marks.clear(),
            Command::BeginFill if self.turtle.filling.is_none() => self.fill_layer = bottom,
            Command::Arrive(_) => self.fill_layer = middle,
            _ => {}
        }

        self.turtle.obey(command);
        for mark in self.turtle.drawing.marks.drain(..) {
            let layer = match command {
                Command::Goto(_) | Command::Forward(_) | Command::Arc { .. } => {
                    self.strokes_in_line += 1;
                    self.line_layer
                }
                Command::EndFill => self.fill_layer,
                Command::Arrive(_) => bottom,
                _ => middle,
            };
            self.marks.push(LayeredMark { layer, mark });
        }
        self.turtle.forget_marks();

        if begins_a_line || self.strokes_in_line >= MAX_STROKES_IN_A_LINE {
            self.line_layer = top;
            self.strokes_in_line = 0;
        }
    }
}

/// `pen` is the pen as it is before the command.
fn begins_a_line(command: &Command, pen: &Pen) -> bool {
    match *command {
        Command::PenDown(down) => down != pen.down,
        Command::PenSize(width) => width != pen.width,
        Command::PenColor(color) => color != pen.color,
        Command::Dot { .. }
        | Command::Teleport(_)
        | Command::BeginFill
        | Command::Clear
        | Command::Reset
        | Command::Arrive(_) => true,
        _ => false,
    }
}
