//! The cheapest way that has been found to each cell so far, and what Dijkstra and A* say of it.

use super::CameFrom;
use crate::base::words::{commas, list};
use crate::maze::explain::*;
use crate::maze::{Cell, CellSet, Maze};

/// The cost of a cell to which no way is known. Any real way is cheaper.
const ENDLESS: u32 = u32::MAX;

#[derive(Debug, Clone)]
pub struct Costs {
    so_far: Vec<u32>,
    pub came_from: CameFrom,
}

impl Costs {
    pub fn new(maze: &Maze) -> Costs {
        let cells = maze.cell_count();
        Costs { so_far: vec![ENDLESS; cells], came_from: CameFrom::new(cells) }
    }

    pub fn of(&self, cell: Cell) -> u32 {
        self.so_far[cell.index()]
    }

    /// The way to `cell` now comes by `from`.
    pub fn set(&mut self, cell: Cell, cost: u32, from: Cell) {
        self.so_far[cell.index()] = cost;
        self.came_from.set(cell, from);
    }
}

/// What the visit of a cell offers to one of its neighbors that has not been visited.
struct Offer {
    to: Cell,
    was: Option<u32>,
    cost: u32,
}

impl Offer {
    fn is_taken(&self) -> bool {
        self.was.is_none_or(|was| self.cost < was)
    }
}

fn number(cost: u32) -> String {
    commas(cost as usize)
}

impl Costs {
    /// They are the same before the visit and after it: a cell's old cost is the best of its other visited neighbors.
    fn offers(&self, maze: &Maze, visited: &CellSet, cell: Cell) -> Vec<Offer> {
        let by = |from: Cell, to: Cell| self.of(from) + maze.passage_cost(from, to);
        let offer = |to: Cell| {
            let others = maze.exits_that(to, |other| other != cell && visited.contains(other));
            Offer { to, was: others.into_iter().map(|other| by(other, to)).min(), cost: by(cell, to) }
        };
        maze.exits_that(cell, |next| !visited.contains(next)).into_iter().map(offer).collect()
    }

    /// `visit` is its first sentence, without the full stop.
    pub fn story(&self, now: Moment, visited: &CellSet, cell: Cell, visit: String) -> Story {
        if cell == now.maze.goal() {
            return story("#take #goal", format!("{visit}. It is the goal!"));
        }
        let (offers, here) = (self.offers(now.maze, visited, cell), now.name(cell));
        let (mut sentence, mut new) = (format!("{visit}."), Vec::new());
        for offer in &offers {
            let (name, cost) = (now.name(offer.to), number(offer.cost));
            match offer.was.map(number) {
                None => new.push(format!("{name} at {cost}")),
                Some(was) if offer.is_taken() => {
                    sentence += &format!(" {name} was {was}, and by {here} it is {cost}.")
                }
                Some(was) => sentence += &format!(" {name} stays {was}: by {here} it would be {cost}."),
            }
        }
        if !new.is_empty() {
            sentence += &format!(" New: {}.", list(&new, "and"));
        }
        match offers.iter().any(Offer::is_taken) {
            true => story("#take #sum #compare #lower", sentence),
            false if offers.is_empty() => story("#take", sentence + " Nothing new lies beyond it."),
            false => story("#take #sum #compare", sentence),
        }
    }

    pub fn mark(&self, marks: &mut Marks) {
        self.came_from.mark(marks);
        marks.numbers_are_costs = true;
        if marks.wants_detail {
            marks.numbers = self.came_from.cells.iter().map(|cell| (cell, self.of(cell) as usize)).collect();
        }
    }

    /// Whether a neighbor's cost changes when `cell` is visited, and to what.
    pub fn questions(&self, now: Moment, visited: &CellSet, cell: Cell) -> Vec<Question> {
        let (here, own, mut questions) = (now.name(cell), self.of(cell), Vec::new());
        let offers = self.offers(now.maze, visited, cell);
        for offer in offers.iter().filter(|_| cell != now.maze.goal()) {
            let (there, step) = (now.name(offer.to), offer.cost - own);
            let next = format!("{here} is next, at cost {}.", number(own));
            let sum = format!("By {here} it costs {} + {step} = {}", number(own), number(offer.cost));
            let why = match offer.was {
                None => format!("{sum}, and no way to {there} was known."),
                Some(was) if offer.is_taken() => format!("{sum}, which is less than {}.", number(was)),
                Some(was) => format!("{sum}, which is not less than {}.", number(was)),
            };
            if let Some(was) = offer.was {
                let text = format!("{next} Does the cost of {there} change from {}?", number(was));
                let question =
                    Question::choice(text, &["It drops", "It stays"], usize::from(!offer.is_taken()), &why);
                questions.push(question.about_room(offer.to, offer.to));
            }
            if offer.is_taken() {
                // The slips: to count a step as 1, to take one ground and not the mean, or to add the two.
                let grounds = [cell, offer.to].map(|cell| now.maze.ground_at(cell) as u32);
                let slips = [1, grounds[0], grounds[1], grounds[0] + grounds[1]].map(|step| own + step);
                let text = format!("{next} What does the cost of {there} become?");
                let question = Question::number(text, offer.cost, &slips, why);
                // From grass to grass it is too plain to ask.
                questions.extend((step > 1).then(|| question.about_room(offer.to, offer.to)));
            }
        }
        questions
    }
}
