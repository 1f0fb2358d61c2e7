//! How a verdict is shown. What it says of whole programs is tried in `tests/course`.

use std::sync::Arc;

use super::Exam;
use super::judges::{self, Explorer, Robot};
use crate::app::tests::settings;
use crate::app::{App, Program};
use crate::maze::{Cell, Dice, Grid, Maze, Recipe, Seed};
use crate::picture::palette;
use crate::player::{Control, Player};
use crate::turtle::{Color, Turtle};

fn lit_lines(app: &App) -> Vec<String> {
    let lines = app.screen().code.unwrap().listing.unwrap().lines;
    lines.into_iter().filter(|line| line.is_lit).map(|line| line.text).collect()
}

fn shows_a_mark(app: &App) -> bool {
    let layers = app.screen().scene.unwrap().layers;
    layers.iter().any(|layer| layer.drawing.marks.iter().any(|mark| mark.color == palette::MISTAKE))
}

fn opened(exam: Exam) -> App {
    let mut settings = settings(&[]);
    let (program, mut player) = Program::examined(exam, &mut settings).unwrap();
    player.animation.source = Some(include_str!("tests.rs").into());
    App::new(program, settings, player, 1)
}

#[test]
fn a_bad_carve_opens_at_its_step_with_its_line_lit() {
    fn round_a_post(maze: &mut Maze, _: &mut Dice, start: Cell) {
        let [right, corner, above] = [(0, 1), (1, 1), (1, 0)].map(|(row, col)| maze.cell(row, col));
        [(start, right), (right, corner), (corner, above)]
            .into_iter()
            .for_each(|(from, to)| maze.carve(from, to));
        maze.carve(above, start);
        maze.carve(above, maze.cell(2, 0));
    }
    let mut app = opened(judges::recursive(Arc::new(round_a_post)));
    assert_eq!(app.screen().words.unwrap().sentence.text, "Carve from (1, 0) to (0, 0).");
    assert!(matches!(&lit_lines(&app)[..], [line] if line.ends_with("maze.carve(above, start);")));
    assert!(!app.player.is_moving() && shows_a_mark(&app));
    app.update(Control::Seek(1).into());
    assert!(!shows_a_mark(&app));
}

#[test]
fn a_stray_stroke_opens_at_its_step_with_its_line_lit() {
    let mut animation = judges::one_cell(|monty| {
        monty.speed(0);
        monty.goto(100, 0);
        monty.goto(0, 100);
        monty.goto(0, 0);
    });
    animation.source = Some(include_str!("tests.rs").into());
    let app = App::new(Program::Sketch, settings(&[]), Player::new(animation, None), 1);
    assert!(matches!(&lit_lines(&app)[..], [line] if line.ends_with("monty.goto(0, 100);")));
    assert!(!app.player.is_moving() && shows_a_mark(&app));
}

#[test]
fn a_wrong_cost_opens_at_its_visit_with_its_line_lit() {
    let mut app = opened(judges::dijkstra(|scout| {
        let first = scout.visit(scout.start(), 0)[0];
        scout.visit(first, 100);
        Vec::new()
    }));
    assert!(app.screen().words.unwrap().sentence.text.ends_with("at cost 100."));
    assert!(matches!(&lit_lines(&app)[..], [line] if line.ends_with("scout.visit(first, 100);")));
    assert!(!app.player.is_moving() && shows_a_mark(&app));
    app.update(Control::Seek(1).into());
    assert!(!shows_a_mark(&app));
}

#[test]
fn a_robot_is_shown_at_the_wall_that_it_walks_into() {
    fn straight_on(robot: &mut Robot) {
        while !robot.is_out() {
            robot.forward();
        }
    }
    let app = opened(judges::robot(straight_on, straight_on));
    assert!(app.screen().words.unwrap().sentence.text.ends_with("into a wall."));
    assert!(matches!(&lit_lines(&app)[..], [line] if line.ends_with("robot.forward();")));
    assert!(!app.player.is_moving() && shows_a_mark(&app));
}

const STRAY: Color = Color([255, 165, 0]);

/// After the rest, a line from the start straight to the goal.
fn with_a_stray(monty: &mut Turtle, maze: &Maze, rest: fn(&mut Turtle, &Maze)) {
    let [(x, y), (goal_x, goal_y)] = [maze.start(), maze.goal()].map(|cell| maze.center(cell));
    monty.speed(0);
    rest(monty, maze);
    monty.pencolor("orange");
    monty.teleport(x, y);
    monty.goto(goal_x, goal_y);
    monty.penup();
    monty.home();
}

fn lines_between(monty: &mut Turtle, maze: &Maze, pairs: impl Iterator<Item = (Cell, Cell)>) {
    for ((x1, y1), (x2, y2)) in pairs.map(|(a, b)| (maze.center(a), maze.center(b))) {
        monty.teleport(x1, y1);
        monty.goto(x2, y2);
    }
}

fn breadth_first(explorer: &mut Explorer) -> Vec<Cell> {
    let mut paths = vec![vec![explorer.start()]];
    for turn in 0.. {
        let path = paths[turn].clone();
        if path.last() == Some(&explorer.goal()) {
            return path;
        }
        for next in explorer.visit(path[path.len() - 1]) {
            if paths.iter().all(|other| other.last() != Some(&next)) {
                paths.push([&path[..], &[next]].concat());
            }
        }
    }
    unreachable!()
}

#[test]
fn a_stray_stroke_in_a_maze_opens_at_its_step_after_the_mazes_own() {
    fn edges(monty: &mut Turtle, maze: &Maze) {
        lines_between(monty, maze, maze.each_passage());
    }
    fn red_line(monty: &mut Turtle, maze: &Maze) {
        monty.pencolor("red");
        lines_between(monty, maze, maze.solve().unwrap().windows(2).map(|pair| (pair[0], pair[1])));
    }
    let exams = [
        judges::walls(|monty, maze| with_a_stray(monty, maze, |_, _| {})),
        judges::search(breadth_first, |monty, maze, _| with_a_stray(monty, maze, red_line)),
        judges::graph(25.0, |monty, maze| with_a_stray(monty, maze, edges)),
    ];
    let shows_the_stray = |app: &App| {
        let layers = app.screen().scene.unwrap().layers;
        layers.iter().any(|layer| layer.drawing.marks.iter().any(|mark| mark.color == STRAY))
    };
    for mut app in exams.map(opened) {
        let (step, screen) = (app.player.playhead.step(), app.screen());
        assert!(matches!(&lit_lines(&app)[..], [line] if line.ends_with("monty.goto(goal_x, goal_y);")));
        assert!(screen.words.unwrap().sentence.text.contains("Go to"));
        assert!(
            matches!(screen.transport.phases.last(), Some((.., draw)) if draw.label == "Draw" && draw.is_on)
        );
        assert!(!app.player.is_moving() && shows_a_mark(&app) && shows_the_stray(&app));
        app.update(Control::Seek(step - 1).into());
        assert!(matches!(&lit_lines(&app)[..], [line] if line.ends_with("monty.teleport(x, y);")));
        assert!(!shows_a_mark(&app) && !shows_the_stray(&app));
        app.update(Control::ToEnd.into());
        assert!(shows_a_mark(&app) && shows_the_stray(&app));
    }
}

#[test]
fn a_tiny_maze_is_told_the_cause_that_a_larger_one_shows() {
    let slanted = judges::walls(|monty, maze| {
        for (row, col) in maze.cells().into_iter().map(|cell| maze.row_col(cell)) {
            let (x, y) = maze.corner(row, col);
            monty.teleport(x, y);
            monty.goto(x + 25.0, y + 25.0);
        }
    });
    let tiny = Recipe::new(Grid::square(3, 2).unwrap(), Seed::number(1));
    let (shown, animation) = slanted.sit(&tiny).unwrap();
    let message = animation.verdict.unwrap().message();
    assert!(
        shown.grid == tiny.grid && message.contains("12×10") && message.contains("is slanted"),
        "{message}"
    );
}

#[test]
fn a_huge_maze_is_blamed_only_for_what_goes_right_on_the_usual_one() {
    fn one_wall(maze: &mut Maze, _: &mut Dice, cell: Cell) {
        maze.carve(cell, maze.neighbors(cell)[0]);
    }
    fn carve(maze: &mut Maze, dice: &mut Dice, cell: Cell, has_a_base_case: bool) {
        let mut neighbors = maze.neighbors(cell);
        dice.shuffle(&mut neighbors);
        for next in neighbors {
            let is_new = !maze.is_visited(next);
            if is_new {
                maze.carve(cell, next);
            }
            if is_new || !has_a_base_case {
                carve(maze, dice, next, has_a_base_case);
            }
        }
    }
    let huge = Recipe::new(Grid::square(400, 400).unwrap(), Seed::number(1));
    let told = |carver: fn(&mut Maze, &mut Dice, Cell)| {
        judges::recursive(Arc::new(carver)).sit(&huge).unwrap().1.verdict.unwrap().message()
    };
    for (message, cause) in [
        (told(one_wall), "never goes back to branch off"),
        (told(|maze, dice, cell| carve(maze, dice, cell, false)), "visited"),
    ] {
        assert!(
            message.starts_with("It is wrong here, and on 12×10") && message.contains(cause),
            "{message}"
        );
    }
    let message = told(|maze, dice, cell| carve(maze, dice, cell, true));
    assert!(message.contains("Nothing is wrong with its logic"), "{message}");
}
