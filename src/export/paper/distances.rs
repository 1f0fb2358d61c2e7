//! A maze in which each cell is to be numbered by its steps from the start.

use super::placing::Placed;
use super::{Booklet, Entry, SMALLEST_TYPE, puzzle};
use crate::base::words::count;
use crate::maze::Recipe;
use crate::maze::solvers::distances;
use crate::picture::{Painter, Scene, palette};
use crate::turtle::Color;

const TASK: &str = "Write in each cell the fewest steps that it takes to get there from 0.";
const NO_WAY: &str = "Put – where there is no way.";

pub fn task(recipe: &Recipe) -> String {
    // Only a maze of one's own can be in pieces.
    let is_in_pieces = recipe.own.as_ref().is_some_and(|maze| distances(maze, maze.start()).contains(&None));
    if is_in_pieces { format!("{TASK} {NO_WAY}") } else { TASK.into() }
}

impl Booklet {
    /// Steps know of no ground, so it is left out, and the cells are clear to write in.
    pub(super) fn draw_distances(&self, entry: Entry, page: &mut Scene, words: &mut Painter) {
        let steps = distances(&entry.found.maze, entry.found.maze.start());
        let farthest = steps.iter().flatten().copied().max().unwrap_or(0);
        let label = match entry.is_answer {
            true => format!(
                "{} · the farthest is {} away",
                self.name_of_answer(entry.index),
                count(farthest, "step")
            ),
            false => format!("Maze {}", entry.index + 1),
        };
        let (captions, placed) = self.lay_out(entry, &label);
        captions.write(words, self.slot_around(entry, &captions, &placed), false);

        let (Placed { maze, place, signs, .. }, mut cells) = (&placed, Painter::default());
        puzzle::cell_borders(&mut cells, maze);
        cells.walls(maze, self.wall_width(&maze.grid, place.scale), self.settings.look.wall_color);
        if maze.grid.has_stairs() {
            cells.stairs(maze, palette::INK, Color::WHITE);
        }
        // The widest numbers have the whole width of a cell, if they need it to be read.
        let [easy, widest] = [1.15, 1.4].map(|width| (width / farthest.to_string().len() as f64).min(0.45));
        let size = easy.max(widest.min(SMALLEST_TYPE / place.scale));
        for cell in maze.grid.cells().filter(|&cell| entry.is_answer || cell == maze.start()) {
            let number = steps[cell.index()].map_or("–".into(), |steps| steps.to_string());
            cells.label(maze.grid.center(cell), &number, size, palette::INK);
        }
        cells.ring(maze.grid.center(maze.start()), 0.64, 0.04, palette::INK);
        signs.iter().for_each(|(sign, capsule)| sign.draw(&mut cells, *capsule));
        page.add(cells.finish(), *place);
    }
}
