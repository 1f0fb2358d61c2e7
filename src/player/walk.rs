//! Walk: the user walks the turtle through the finished maze.

use crate::base::geometry::turn_between;
use crate::base::words::{commas, count, list};
use crate::maze::{Cell, Maze};
use crate::picture::stair;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Right,
    Up,
    Left,
    Down,
    /// A digit, from 1, for stairs and for a way out that no arrow points to.
    Other(usize),
}

const ARROWS: [(Direction, f64); 4] =
    [(Direction::Right, 0.0), (Direction::Up, 90.0), (Direction::Left, 180.0), (Direction::Down, 270.0)];

impl Direction {
    pub fn symbol(self) -> String {
        match self {
            Direction::Right => "→".into(),
            Direction::Up => "↑".into(),
            Direction::Left => "←".into(),
            Direction::Down => "↓".into(),
            Direction::Other(digit) => digit.to_string(),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Walk {
    /// From the start to the turtle. Walking back rolls it up again.
    pub trail: Vec<Cell>,
    pub heading: f64,
    pub steps: usize,
    cost: usize,
}

impl Walk {
    pub fn new(maze: &Maze) -> Walk {
        let heading = maze
            .exits(maze.start())
            .first()
            .and_then(|&next| heading_to(maze, maze.start(), next))
            .unwrap_or(90.0);
        Walk { trail: vec![maze.start()], heading, steps: 0, cost: 0 }
    }

    pub fn here(&self) -> Cell {
        self.trail[self.trail.len() - 1]
    }

    /// The key for each way out. The way that lies closest to an arrow gets it first.
    pub fn keys(&self, maze: &Maze) -> Vec<(Direction, Cell)> {
        let exits = maze.exits(self.here());
        let mut offers: Vec<(f64, Direction, Cell)> = Vec::new();
        for (next, heading) in
            exits.iter().filter_map(|&next| Some((next, heading_to(maze, self.here(), next)?)))
        {
            offers.extend(ARROWS.map(|(arrow, angle)| (turn_between(heading, angle).abs(), arrow, next)));
        }
        offers.sort_by(|a, b| a.0.total_cmp(&b.0));
        let mut keys: Vec<(Direction, Cell)> = Vec::new();
        for (_, arrow, next) in offers.into_iter().take_while(|&(off_by, ..)| off_by < 80.0) {
            if keys.iter().all(|&(taken, cell)| taken != arrow && cell != next) {
                keys.push((arrow, next));
            }
        }
        let left_over: Vec<Cell> =
            exits.into_iter().filter(|&next| keys.iter().all(|&(_, cell)| cell != next)).collect();
        keys.extend((1..).map(Direction::Other).zip(left_over));
        keys
    }

    pub fn press(&mut self, maze: &Maze, direction: Direction) {
        if let Some(&(_, next)) = self.keys(maze).iter().find(|(key, _)| *key == direction) {
            self.step_to(maze, next);
        }
    }

    /// Walks to a cell if a corridor leads there with no choice on the way.
    pub fn click(&mut self, maze: &Maze, goal: Cell) {
        let here = self.here();
        let corridor = |first: Cell| {
            let mut cells = vec![here, first];
            while let [.., before, last] = cells[..]
                && last != goal
            {
                let &[next] = &maze.exits_that(last, |next| next != before && next != here)[..] else {
                    return None;
                };
                cells.push(next);
            }
            Some(cells)
        };
        let shortest = maze.exits(here).into_iter().filter_map(corridor).min_by_key(Vec::len);
        for &cell in shortest.iter().flat_map(|cells| &cells[1..]) {
            self.step_to(maze, cell);
        }
    }

    fn step_to(&mut self, maze: &Maze, next: Cell) {
        if self.here() == maze.goal() {
            return;
        }
        self.heading = heading_to(maze, self.here(), next).unwrap_or(self.heading);
        self.steps += 1;
        self.cost += maze.passage_cost(self.here(), next) as usize;
        match self.trail[..] {
            [.., before, _] if before == next => drop(self.trail.pop()),
            _ => self.trail.push(next),
        }
    }

    /// At the goal. With mud it is the cost that counts.
    pub fn verdict(&self, shortest: usize, cheapest: Option<usize>) -> String {
        let (steps, cost) = (count(self.steps, "step"), commas(self.cost));
        match cheapest {
            Some(least) if self.cost == least => format!("Out at a cost of {cost}. There is no cheaper way!"),
            Some(least) => format!("Out at a cost of {cost}. The cheapest way costs {}.", commas(least)),
            None if self.steps == shortest => format!("Out in {steps}. There is no shorter way!"),
            None => format!("Out in {steps}. The shortest way takes {}.", count(shortest, "step")),
        }
    }

    pub fn hint(&self, maze: &Maze) -> String {
        let digits = self.keys(maze).into_iter().filter(|(key, _)| matches!(key, Direction::Other(_)));
        let hints: Vec<String> = digits
            .map(|(key, next)| format!("{} {}", key.symbol(), way_to(maze, self.here(), next)))
            .collect();
        match &hints[..] {
            [] => "Walk to the goal with the arrow keys, or click along a corridor.".into(),
            hints => format!("Press {}.", list(hints, "or")),
        }
    }
}

/// `to take the stair ▲ to (1, 0, 0)`
fn way_to(maze: &Maze, from: Cell, to: Cell) -> String {
    let triangle = ["▶", "▲", "◀", "▼"][(stair(&maze.grid, from, to).1 / 90.0) as usize];
    let stair = if maze.grid.is_stair(from, to) { format!("take the stair {triangle}") } else { "go".into() };
    format!("to {stair} to {}", maze.grid.name(to))
}

/// Stairs have none.
fn heading_to(maze: &Maze, from: Cell, to: Cell) -> Option<f64> {
    maze.grid.inner_wall(from, to).map(|_| (maze.grid.center(to) - maze.grid.center(from)).angle())
}
