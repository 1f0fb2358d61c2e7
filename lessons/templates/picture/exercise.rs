use turtle_maze::{Maze, Turtle, lesson};

fn main() {
    lesson::picture(draw);
}

fn draw(monty: &mut Turtle, maze: &Maze) {
    let (x, y) = maze.corner(0, 0); // the bottom left corner of the maze
    monty.penup();
    monty.goto(x, y);
    monty.pendown();
    // TODO: draw the picture.
}
