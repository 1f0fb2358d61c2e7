use turtle_maze::{Maze, Turtle, lesson};

fn main() {
    lesson::picture(draw);
}

fn draw(monty: &mut Turtle, maze: &Maze) {
    let (x, y) = maze.corner(0, 0); // the bottom left corner of the maze
    let width = maze.cols() as f64 * maze.cell_size();
    let height = maze.rows() as f64 * maze.cell_size();
    monty.penup();
    monty.goto(x, y);
    monty.pendown();
    monty.goto(x + width, y);
    monty.goto(x + width, y + height);
    monty.goto(x, y + height);
    monty.goto(x, y);
}
