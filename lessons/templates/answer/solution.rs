use turtle_maze::{Maze, lesson};

fn main() {
    lesson::answer(answer);
}

// The function may also return a bool, a String, a Cell, or a Vec of those.
fn answer(maze: &Maze) -> usize {
    let mut count = 0;
    for cell in maze.cells() {
        if maze.open_neighbors(cell).len() == 1 {
            count += 1;
        }
    }
    count
}
