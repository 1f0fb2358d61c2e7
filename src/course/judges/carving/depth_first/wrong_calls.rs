//! A call that is the fault itself, and of which the flaw is only a result.

use super::Carver;
use crate::course::judges::carving::work::carve_in;
use crate::maze::Cell;
use crate::maze::calls::{Call, Note};

impl<'a> Carver<'a> {
    pub(super) fn wrong_call(&self) -> Option<(&'a Note, String)> {
        self.impossible_carve()
            .or_else(|| self.before_the_first_carve())
            .or_else(|| self.after_the_first_carve())
            .or_else(|| self.enters_visited())
    }

    fn impossible_carve(&self) -> Option<(&'a Note, String)> {
        let (work, last) = (self.work, self.work.calls.last.back()?);
        let (from, to) = carve_in(last.call).filter(|&(from, to)| {
            to.index() < work.maze.cell_count() && !work.maze.grid.neighbors(from).contains(&to)
        })?;
        let (_, newest) = self.entries().last()?;
        let lead = if from == to {
            "A carve needs two cells: the one where the turtle is, and the neighbor."
        } else if work.maze.grid.neighbors(newest).contains(&to)
            && work.carves.last().is_some_and(|carve| carve.1 == newest)
        {
            self.word(
                "The turtle has moved on, but the carve still begins at an earlier cell.",
                "It begins at the wrong cell: look at the cell in this line, and at the cell in each frame \
                 that you push, old and new.",
            )
        } else {
            self.word(
                "The neighbor comes from the list of another cell. Has the name for this call's cell been \
                 given a new value since?",
                "A frame holds one cell with the list of another.",
            )
        };
        Some((
            last,
            format!(
                "This cannot carve from {} to {}, which are not neighbors. {lead}",
                work.name(from),
                work.name(to)
            ),
        ))
    }

    fn first_carve(&self) -> usize {
        self.notes.iter().position(|note| carve_in(note.call).is_some()).unwrap_or(self.notes.len())
    }

    fn before_the_first_carve(&self) -> Option<(&'a Note, String)> {
        let (work, first_carve) = (self.work, self.first_carve());
        let entered = Vec::from_iter(self.entries().take_while(|&(place, _)| place < first_carve).take(4));
        if let [_, (place, cell), _, _] = entered[..] {
            let message = match entered.iter().all(|entry| entry.1 == cell) {
                true => format!(
                    "It comes to {} again and again, and never carves. Does it carve to a neighbor, and go \
                     on from that one?",
                    work.name(cell)
                ),
                false => format!(
                    "It goes on from {} before any wall is carved to it. Only maze.carve marks a cell as \
                     visited, so that must come first, or the turtle goes to and fro for ever.",
                    work.name(cell)
                ),
            };
            return Some((self.notes[place], message));
        }
        let question = *self
            .notes
            .iter()
            .rfind(|note| matches!(note.call, Call::IsVisited(_, false)))
            .filter(|_| work.carves.is_empty())?;
        let Call::IsVisited(cell, _) = question.call else { return None };
        Some((
            question,
            format!(
                "This hears that {} is not visited, and then nothing is carved. Is the test the right way \
                 round, and does maze.carve follow it?",
                work.name(cell)
            ),
        ))
    }

    /// For a turtle that never gets beyond the neighbors of its first cell.
    fn after_the_first_carve(&self) -> Option<(&'a Note, String)> {
        let work = self.work;
        let first = *work
            .carves
            .first()
            .filter(|_| work.carves.iter().all(|carve| [carve.0, carve.1].contains(&Cell::FIRST)))?;
        let (new, later) = (first.0.max(first.1), self.notes.get(self.first_carve() + 1..)?);
        let question = later.iter().find(|note| matches!(note.call, Call::IsVisited(..)));
        let entry = later.iter().find(|note| matches!(note.call, Call::Neighbors(_)));
        let stays = self.entries().all(|(_, cell)| cell == Cell::FIRST);
        let (name, old) = (work.name(new), work.name(Cell::FIRST));
        Some(match (entry, question) {
            (Some(entry), _) if stays => (
                entry,
                format!(
                    "After carving to {name}, it lists the neighbors of {old} again. {}",
                    self.word("Which cell does the call hand on?", "Which cell is the new frame made for?")
                ),
            ),
            (_, Some(question)) if question.call == Call::IsVisited(new, true) && !work.is_endless() => (
                question,
                format!(
                    "This asks whether {name} is visited just after maze.carve has marked it, so the answer \
                     is always yes and the turtle never goes on. Ask about a neighbor, before you carve to \
                     it."
                ),
            ),
            (None, Some(_)) => (
                self.notes[self.first_carve()],
                format!(
                    "It carves to {name}, but never goes on from there. {}",
                    self.word(
                        "Does your function call itself for the new cell?",
                        "Does the new cell get a frame on the stack, with a list of its own neighbors?"
                    )
                ),
            ),
            _ => return None,
        })
    }

    fn enters_visited(&self) -> Option<(&'a Note, String)> {
        let refusals = self.notes.windows(2).filter_map(|pair| match pair[0].call {
            Call::IsVisited(cell, true) => Some((pair[0], cell, pair[1].call == Call::Neighbors(cell))),
            _ => None,
        });
        let refusals = Vec::from_iter(refusals);
        let &(question, cell, _) = refusals.get(1).filter(|_| refusals.iter().all(|&(.., enters)| enters))?;
        Some((
            question,
            format!(
                "This hears that {} is visited, and the turtle goes on from there all the same, so it never \
                 ends. {} belongs inside the if.",
                self.work.name(cell),
                self.word("The call", "The new frame")
            ),
        ))
    }
}
