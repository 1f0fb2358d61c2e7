// Lesson 11: a maze is a graph. Read README.md in this folder first.

use turtle_maze::{Cell, Lab, Maze, Turtle, lesson};

fn main() {
    // Later, try Lab::round(5) and Lab::lattice(&[4, 4, 2]) here.
    let lab = Lab::new(8, 6);
    lesson::graph(lab.cell_size(30).seed(42), draw);
}

fn draw(monty: &mut Turtle, maze: &Maze) {
    monty.pencolor("navy");
    monty.pensize(2);
    // TODO: draw an edge for every passage, not only for those at the start.
    for next in maze.open_neighbors(maze.start()) {
        draw_edge(monty, maze, maze.start(), next);
    }
    // TODO: draw a node for every cell.
    draw_node(monty, maze, maze.start(), "steelblue");
    draw_node(monty, maze, maze.start(), "forestgreen");
    draw_node(monty, maze, maze.goal(), "red");
}

fn draw_node(monty: &mut Turtle, maze: &Maze, cell: Cell, color: &str) {
    let (x, y) = maze.center(cell);
    monty.penup();
    monty.goto(x, y);
    monty.dot(15, color);
}

fn draw_edge(monty: &mut Turtle, maze: &Maze, a: Cell, b: Cell) {
    let (x1, y1) = maze.center(a);
    let (x2, y2) = maze.center(b);
    monty.penup();
    monty.goto(x1, y1);
    monty.pendown();
    if y1 == y2 && (x2 - x1).abs() > 2.0 * maze.cell_size() {
        // A stair to another floor bows, to keep clear of the nodes between.
        monty.setheading(if x1 < x2 { 30 } else { 210 });
        monty.arc(-(x2 - x1).abs(), 60);
    } else {
        monty.goto(x2, y2);
    }
}
