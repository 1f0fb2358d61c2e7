//! Tests that a verdict opens at the step that went wrong, with its line lit and its mark shown.

use std::sync::Arc;

use crate::app::tests::settings;
use crate::app::{App, Program};
use crate::course::Exam;
use crate::course::judges::{self, Explorer, Robot};
use crate::maze::{Cell, Dice, Maze, Side};
use crate::picture::palette;
use crate::player::{Control, Player};
use crate::turtle::{Color, Turtle};

pub fn lit_lines(app: &App) -> Vec<String> {
    let lines = app.screen().code.unwrap().listing.unwrap().lines;
    lines.into_iter().filter(|line| line.is_highlighted).map(|line| line.text).collect()
}

#[track_caller]
fn assert_only_lit_line_is(app: &App, code: &str) {
    let lines = lit_lines(app);
    assert!(lines.len() == 1 && lines[0].ends_with(code), "{lines:?}");
}

fn shows_color(app: &App, color: Color) -> bool {
    let layers = app.screen().scene.unwrap().layers;
    layers.iter().any(|layer| layer.drawing.marks.iter().any(|mark| mark.color == color))
}

fn shows_a_mark(app: &App) -> bool {
    shows_color(app, palette::MISTAKE)
}

pub fn open_with_source(exam: Exam, source: &str) -> App {
    let mut settings = settings(&[]);
    let (program, mut animation) = Program::check_lesson(exam, &mut settings).unwrap();
    animation.source = Some(source.into());
    let player = Player::new(animation, Some(settings.recipe.clone()));
    App::new(program, settings, player, 1)
}

fn open(exam: Exam) -> App {
    open_with_source(exam, include_str!("showing.rs"))
}

#[test]
fn a_bad_carve_opens_at_its_step_with_its_line_lit() {
    fn carve_a_loop(maze: &mut Maze, _: &mut Dice, start: Cell) {
        let right = maze.cell(0, 1);
        let corner = maze.cell(1, 1);
        let above = maze.cell(1, 0);
        maze.carve(start, right);
        maze.carve(right, corner);
        maze.carve(corner, above);
        maze.carve(above, start);
        maze.carve(above, maze.cell(2, 0));
    }
    let mut app = open(judges::recursive(Arc::new(carve_a_loop)));
    assert_eq!(app.screen().words.unwrap().sentence.text, "Carve from (1, 0) to (0, 0).");
    assert_only_lit_line_is(&app, "maze.carve(above, start);");
    assert!(!app.player.is_moving() && shows_a_mark(&app));
    app.update(Control::Seek(1).into());
    assert!(!shows_a_mark(&app));
}

#[test]
fn a_wrong_stroke_opens_at_its_step_with_its_line_lit() {
    let mut animation = judges::one_cell(|monty| {
        monty.speed(0);
        monty.goto(100, 0);
        monty.goto(0, 100);
        monty.goto(0, 0);
    });
    animation.source = Some(include_str!("showing.rs").into());
    let app = App::new(Program::Sketch, settings(&[]), Player::new(animation, None), 1);
    assert_only_lit_line_is(&app, "monty.goto(0, 100);");
    assert!(!app.player.is_moving() && shows_a_mark(&app));
}

#[test]
fn a_wrong_cost_opens_at_its_visit_with_its_line_lit() {
    let mut app = open(judges::dijkstra(|scout| {
        let first = scout.visit(scout.start(), 0)[0];
        scout.visit(first, 100);
        Vec::new()
    }));
    assert!(app.screen().words.unwrap().sentence.text.ends_with("at cost 100."));
    assert_only_lit_line_is(&app, "scout.visit(first, 100);");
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
    let app = open(judges::robot(straight_on, straight_on));
    assert!(app.screen().words.unwrap().sentence.text.ends_with("into a wall."));
    assert_only_lit_line_is(&app, "robot.forward();");
    assert!(!app.player.is_moving() && shows_a_mark(&app));
}

const WRONG_LINE_COLOR: Color = Color([255, 165, 0]);

/// Draws the rest of the picture, and then a line from the start straight to the goal.
fn with_a_wrong_line(monty: &mut Turtle, maze: &Maze, rest: fn(&mut Turtle, &Maze)) {
    let (x, y) = maze.center(maze.start());
    let (goal_x, goal_y) = maze.center(maze.goal());
    monty.speed(0);
    rest(monty, maze);
    monty.pencolor("orange");
    monty.teleport(x, y);
    monty.goto(goal_x, goal_y);
    monty.penup();
    monty.home();
}

fn lines_between(monty: &mut Turtle, maze: &Maze, pairs: impl Iterator<Item = (Cell, Cell)>) {
    for (a, b) in pairs {
        let (x1, y1) = maze.center(a);
        let (x2, y2) = maze.center(b);
        monty.teleport(x1, y1);
        monty.goto(x2, y2);
    }
}

fn breadth_first(explorer: &mut Explorer) -> Vec<Cell> {
    let mut paths = vec![vec![explorer.start()]];
    for index in 0.. {
        let path = paths[index].clone();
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
fn a_wrong_stroke_in_a_maze_opens_at_its_step_after_the_mazes_own() {
    fn edges(monty: &mut Turtle, maze: &Maze) {
        lines_between(monty, maze, maze.iter_passages());
    }
    fn red_line(monty: &mut Turtle, maze: &Maze) {
        monty.pencolor("red");
        lines_between(monty, maze, maze.solve().unwrap().windows(2).map(|pair| (pair[0], pair[1])));
    }
    let exams = [
        judges::walls(|monty, maze| with_a_wrong_line(monty, maze, |_, _| {})),
        judges::search(breadth_first, |monty, maze, _| with_a_wrong_line(monty, maze, red_line)),
        judges::graph(25.0, |monty, maze| with_a_wrong_line(monty, maze, edges)),
    ];
    for mut app in exams.map(open) {
        let step = app.player.playhead.step();
        let screen = app.screen();
        assert_only_lit_line_is(&app, "monty.goto(goal_x, goal_y);");
        assert!(screen.words.unwrap().sentence.text.contains("Go to"));
        assert!(
            screen
                .control_bar
                .unwrap()
                .timeline
                .as_ref()
                .unwrap()
                .parts
                .last()
                .is_some_and(|part| part.name == "Draw" && part.is_current)
        );
        assert!(!app.player.is_moving() && shows_a_mark(&app) && shows_color(&app, WRONG_LINE_COLOR));
        app.update(Control::Seek(step - 1).into());
        assert_only_lit_line_is(&app, "monty.teleport(x, y);");
        assert!(!shows_a_mark(&app) && !shows_color(&app, WRONG_LINE_COLOR));
        app.update(Control::ToEnd.into());
        assert!(shows_a_mark(&app) && shows_color(&app, WRONG_LINE_COLOR));
    }
}

#[test]
fn the_caption_names_no_other_line_than_the_verdict() {
    fn draw(monty: &mut Turtle, maze: &Maze) {
        for cell in maze.cells() {
            let (row, col) = maze.row_col(cell);
            let (x, y) = maze.corner(row, col);
            if !maze.has_wall(row, col, Side::Bottom) {
                monty.teleport(x, y);
                monty.goto(x + 25.0, y);
            }
        }
    }
    let mut app = open(judges::walls(draw));
    assert_only_lit_line_is(&app, "if !maze.has_wall(row, col, Side::Bottom) {");
    let words = app.screen().words.unwrap();
    let lines = app.screen().code.unwrap().listing.unwrap().lines;
    let lit = lines.iter().find(|line| line.is_highlighted).unwrap().number.unwrap();
    assert!(words.banner.unwrap().text.starts_with(&format!("Line {lit}: ")));
    assert!(words.sentence.text.starts_with("The turtle's command at this step: "));
    app.update(Control::Seek(app.player.playhead.step() - 1).into());
    assert!(app.screen().words.unwrap().sentence.text.starts_with(&format!("Line {}: ", lit + 1)));
}
