//! A maze in which each cell is to be numbered by its steps from the start.

use super::{Booklet, Entry, puzzle};
use crate::base::words::count;
use crate::maze::solvers::distances;
use crate::picture::{Painter, Scene, palette};

const TASK: &str = "Write in each cell the fewest steps that it takes to get there from 0.";
const NO_WAY: &str = "Put – where there is no way.";

impl Booklet {
    /// Steps know of no ground, so it is left out, and the cells are clear to write in.
    pub(super) fn draw_distances(&self, entry: Entry, page: &mut Scene, words: &mut Painter) {
        let (maze, mut cells) = (&entry.found.maze, Painter::default());
        let steps = distances(maze, maze.start());
        let farthest = steps.iter().flatten().copied().max().unwrap_or(0);
        let label = match entry.is_answer {
            true => format!("Answer {} · the farthest is {} away", entry.number, count(farthest, "step")),
            false => format!("Maze {}", entry.number),
        };
        // Only a maze of one's own can be in pieces.
        let task = if steps.contains(&None) { format!("{TASK} {NO_WAY}") } else { TASK.into() };
        let places = self.write_around_maze(entry, &label, words);
        self.write_note(&task, places.note, words);

        puzzle::cell_borders(&mut cells, maze);
        puzzle::walls(&mut cells, maze, self.settings.look);
        let size = (1.15 / farthest.to_string().len() as f64).min(0.45);
        for cell in maze.grid.cells().filter(|&cell| entry.is_answer || cell == maze.start()) {
            let number = steps[cell.index()].map_or("–".into(), |steps| steps.to_string());
            cells.label(maze.grid.center(cell), &number, size, palette::INK);
        }
        cells.ring(maze.grid.center(maze.start()), 0.64, 0.04, palette::INK);
        page.add(cells.finish(), places.maze);
    }
}
