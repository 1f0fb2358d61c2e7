//! A plain nannou sketch: a model, an update and a view. Copy it to begin one of your own.

use nannou::prelude::*;
use turtle_maze::{Grid, Maze, Recipe, Step, Turtle};

const STEPS_A_FRAME: usize = 3;

struct Model {
    maze: Maze,
    /// What the builder has still to do.
    steps: Box<dyn Iterator<Item = Step>>,
    monty: Turtle,
}

fn main() {
    nannou::app(model).update(update).simple_window(view).size(800, 600).run();
}

fn model(_app: &App) -> Model {
    let recipe = Recipe::new(Grid::square(28, 20).unwrap(), "42".parse().unwrap());
    let mut monty = Turtle::new();
    monty.pensize(14);
    monty.pencolor("navy");
    Model { maze: recipe.build().unwrap(), steps: Box::new(recipe.steps().unwrap()), monty }
}

fn update(_app: &App, model: &mut Model, _update: Update) {
    for _ in 0..STEPS_A_FRAME {
        if let Some(Step::Carve { from, to }) = model.steps.next() {
            let (x, y) = model.maze.center(from);
            model.monty.penup();
            model.monty.goto(x, y);
            let (x, y) = model.maze.center(to);
            model.monty.pendown();
            model.monty.goto(x, y);
        }
    }
}

fn view(app: &App, model: &Model, frame: Frame) {
    let draw = app.draw();
    draw.background().color(WHITE);
    model.monty.to_nannou(&draw);
    draw.to_frame(app, &frame).unwrap();
}
