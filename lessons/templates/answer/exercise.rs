use turtle_maze::{Maze, lesson};

fn main() {
    lesson::answer(answer);
}

// The function may also return a bool, a String, a Cell, or a Vec of those.
fn answer(maze: &Maze) -> usize {
    // TODO: return the right answer for this maze.
    maze.cell_count()
}
