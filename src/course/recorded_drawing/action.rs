//! Replays a turtle's journal, to find out where the turtle was at each command.

use crate::base::geometry::{Curve, Point};
use crate::player::{Finding, Verdict};
use crate::turtle::{Command, Entry, Pen, SourceLine, Turtle};

/// A command, as the turtle carried it out.
pub struct TurtleAction {
    pub command: Command,
    pub line: SourceLine,
    /// The pen as it was before the command.
    pub pen: Pen,
    /// Where the turtle was after the command.
    pub to: Point,
    /// How many actions came before this one.
    pub number: usize,
}

impl TurtleAction {
    /// The straight line along which the turtle moved, with its pen up or down.
    pub fn walk(&self) -> Option<Curve> {
        match self.command {
            Command::Goto(_) | Command::Forward(_) => Some(Curve::Line { from: self.pen.at, to: self.to }),
            _ => None,
        }
    }

    /// A verdict that names the line of this action, and opens at its step.
    pub fn blame(&self, fault: impl Finding) -> Verdict {
        Verdict::fail(fault).at_action(Some(self))
    }
}

impl Verdict {
    /// Names the line of the action, if there is one, and opens at its step.
    pub(in crate::course) fn at_action(self, action: Option<&TurtleAction>) -> Verdict {
        self.at_line(action.map(|action| action.line)).at_step_of(action)
    }

    /// Opens at the step of the action, in a recording that has one step for each action.
    pub(in crate::course) fn at_step_of(self, action: Option<&TurtleAction>) -> Verdict {
        self.at_step(action.map(|action| action.number + 1))
    }
}

pub fn replay(journal: &[Entry]) -> Vec<TurtleAction> {
    let mut turtles = Vec::new();
    let mut actions = Vec::new();
    for entry in journal {
        while turtles.len() <= entry.turtle {
            turtles.push(Turtle::without_journal());
        }
        let turtle = &mut turtles[entry.turtle];
        let pen = turtle.pen.clone();
        turtle.obey(&entry.command);
        turtle.forget_marks();
        if !matches!(entry.command, Command::Arrive(_)) {
            actions.push(TurtleAction {
                command: entry.command.clone(),
                line: entry.line,
                pen,
                to: turtle.pen.at,
                number: actions.len(),
            });
        }
    }
    actions
}
