//! Depth-first carvers with one usual mistake each. A student's has that mistake if it carves just as one of them.

use super::Form;
use crate::course::exam::SHALLOW;
use crate::course::judges::carving::work::Work;
use crate::maze::{Cell, CellSet, Dice, Grid, Recipe, Seed};

#[derive(Clone, Copy, PartialEq)]
enum Slip {
    OneRound,
    FirstNeighborOnly,
    LeavesAtVisited,
    LeavesAfterCarving,
    SkipsFirst,
    SkipsLast,
    AtMost(usize),
    EveryOther,
    OldFrameOnTop,
    OldFrameAtBottom,
    NewFrameAtBottom,
    TakesFromBottom,
    FromTheBack,
    PopsTwice,
    ShufflesOnlyTheNew,
}

/// Each with what to say of a recursion, and of a loop with a stack if that differs.
const SLIPS: [(Slip, &str, &str); 16] = [
    (
        Slip::OneRound,
        "It opens one wall and stops. Every neighbor must be tried, and from each new one the carving goes \
         on.",
        "It opens one wall and stops. Does the loop go round again, and are the old frame and the new one \
         on the stack by then?",
    ),
    (
        Slip::FirstNeighborOnly,
        "Each cell tries only its first neighbor. Is there a loop over them all, and does nothing leave it \
         early?",
        "Each cell tries only its first neighbor, so its frame is not put back with the others.",
    ),
    (
        Slip::LeavesAtVisited,
        "At the first neighbor that is visited, a cell gives up and never tries the rest. return and break \
         leave the whole loop, and continue only one round.",
        "At the first neighbor that is visited, a cell's frame is lost with the rest of its list. It must \
         go back whatever the answer is.",
    ),
    (
        Slip::LeavesAfterCarving,
        "After its first new neighbor, a cell never tries the rest, so the turtle cannot branch off on its \
         way back. Does a return or a break follow the call?",
        "It ends at the first dead end: no older cell ever goes on. Does a frame go back after it has \
         carved, and keep its own place in its list? And does one that is done end only its round, and not \
         the loop?",
    ),
    (
        Slip::SkipsFirst,
        "Each cell leaves out the first of its neighbors. A list counts from 0.",
        "Each cell leaves out the first of its neighbors. A list counts from 0.",
    ),
    (
        Slip::SkipsLast,
        "Each cell leaves out the last of its neighbors. Where does the loop end? In 0..n, the n is left \
         out already.",
        "Each cell leaves out the last of its neighbors: a frame counts as done while it has one left to \
         try.",
    ),
    (Slip::AtMost(2), "Each cell tries only two of its neighbors, and some have four.", ""),
    (Slip::AtMost(3), "Each cell tries only three of its neighbors, and some have four.", ""),
    (Slip::EveryOther, "Each cell tries only every other neighbor: two leave its list in each round.", ""),
    (
        Slip::OldFrameOnTop,
        "",
        "The old frame lies on top of the new one, so a cell opens all its walls before the turtle moves \
         on. Look at the order of the two pushes.",
    ),
    (
        Slip::OldFrameAtBottom,
        "",
        "An old frame goes back to the bottom of the stack, so the turtle backtracks to the oldest cell. It \
         belongs on top.",
    ),
    (
        Slip::NewFrameAtBottom,
        "",
        "A new frame goes to the bottom of the stack, and waits there as in a queue. It belongs on top.",
    ),
    (
        Slip::TakesFromBottom,
        "",
        "Frames are taken from the bottom, so the stack works as a queue. The newest must come first.",
    ),
    (
        Slip::FromTheBack,
        "",
        "A frame's neighbors are tried from the back of its list, and the recursion takes them from the \
         front.",
    ),
    (
        Slip::PopsTwice,
        "",
        "When a frame is done, the one beneath it is lost too. Two frames come off the stack in that round: \
         count the pops.",
    ),
    (
        Slip::ShufflesOnlyTheNew,
        "",
        "A frame's list is shuffled without the neighbors that are visited. The recursion shuffles them \
         all, so the dice fall in another way.",
    ),
];

/// The slip that carves as the student's function does, on this maze and on two more.
pub fn matching(work: &Work, form: Form) -> Option<&'static str> {
    if work.failure.is_some() || work.maze.cell_count() > SHALLOW {
        return None;
    }
    let more =
        [1, 2].map(|seed| Work::of(&work.carve, &Recipe::new(Grid::square(9, 7)?, Seed::number(seed))));
    let carves_alike = |slip, work: &Work| {
        let either_way = |(a, b): (Cell, Cell)| (a.min(b), a.max(b));
        let theirs = work.distinct_carves().map(|(_, carve)| either_way(carve));
        work.recipe
            .new_dice()
            .is_ok_and(|dice| theirs.eq(carves(slip, &work.maze.grid, dice).into_iter().map(either_way)))
    };
    let fits = |slip| [work].into_iter().chain(more.iter().flatten()).all(|work| carves_alike(slip, work));
    let &(_, of_recursion, of_stack) = SLIPS.iter().find(|(slip, ..)| fits(*slip))?;
    Some(if of_stack.is_empty() || form == Form::Recursion && !of_recursion.is_empty() {
        of_recursion
    } else {
        of_stack
    })
}

fn carves(slip: Slip, grid: &Grid, mut dice: Dice) -> Vec<(Cell, Cell)> {
    let mut frame = |cell, visited: &CellSet| {
        let mut to_try = grid.neighbors(cell).to_vec();
        to_try.retain(|&next| slip != Slip::ShufflesOnlyTheNew || !visited.contains(next));
        dice.shuffle(&mut to_try);
        let kept: Vec<Cell> = match slip {
            Slip::FirstNeighborOnly => to_try.into_iter().take(1).collect(),
            Slip::SkipsFirst => to_try.into_iter().skip(1).collect(),
            Slip::SkipsLast => to_try.split_last().map_or(Vec::new(), |(_, rest)| rest.to_vec()),
            Slip::AtMost(most) => to_try.into_iter().take(most).collect(),
            Slip::EveryOther => to_try.into_iter().step_by(2).collect(),
            Slip::FromTheBack => to_try.into_iter().rev().collect(),
            _ => to_try,
        };
        (cell, kept)
    };
    let (mut visited, mut carves) = (CellSet::new(grid.cell_count()), Vec::new());
    let mut stack = vec![frame(Cell::FIRST, &visited)];
    visited.insert(Cell::FIRST);
    while !stack.is_empty() {
        let (cell, mut to_try) =
            stack.remove(if slip == Slip::TakesFromBottom { 0 } else { stack.len() - 1 });
        if to_try.is_empty() {
            stack.pop_if(|_| slip == Slip::PopsTwice);
            continue;
        }
        let next = to_try.remove(0);
        let is_new = !visited.contains(next);
        if slip != if is_new { Slip::LeavesAfterCarving } else { Slip::LeavesAtVisited } {
            stack.insert(if slip == Slip::OldFrameAtBottom { 0 } else { stack.len() }, (cell, to_try));
        }
        if is_new {
            visited.insert(next);
            carves.push((cell, next));
            match slip {
                Slip::OneRound => break,
                Slip::OldFrameOnTop => stack.insert(stack.len() - 1, frame(next, &visited)),
                Slip::NewFrameAtBottom => stack.insert(0, frame(next, &visited)),
                _ => stack.push(frame(next, &visited)),
            }
        }
    }
    carves
}
