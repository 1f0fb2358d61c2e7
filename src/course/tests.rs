//! How a verdict is shown. What it says of whole programs is tried in `tests/course`.

use std::sync::Arc;

use super::judges;
use crate::app::tests::settings;
use crate::app::{App, Program};
use crate::maze::{Cell, Dice, Grid, Maze, Recipe, Seed};
use crate::picture::palette;
use crate::player::{Content, Control, Player};

fn lit_lines(app: &App) -> Vec<String> {
    let lines = app.screen().code.unwrap().listing.unwrap().lines;
    lines.into_iter().filter(|line| line.is_lit).map(|line| line.text).collect()
}

fn shows_a_mark(app: &App) -> bool {
    let layers = app.screen().scene.unwrap().layers;
    layers.iter().any(|layer| layer.drawing.marks.iter().any(|mark| mark.color == palette::MISTAKE))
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
    let mut settings = settings(&[]);
    let (program, mut player) =
        Program::examined(judges::recursive(Arc::new(round_a_post)), &mut settings).unwrap();
    player.animation.source = Some(include_str!("tests.rs").into());
    let mut app = App::new(program, settings, player, 1);
    assert_eq!(app.screen().words.unwrap().sentence.text, "Carve from (1, 0) to (0, 0).");
    assert!(matches!(&lit_lines(&app)[..], [line] if line.ends_with("maze.carve(above, start);")));
    assert!(!app.player.is_moving() && shows_a_mark(&app));
    app.update(Control::Seek(1).into());
    assert!(!shows_a_mark(&app));
}

#[test]
fn a_stray_stroke_opens_at_its_step_with_its_line_lit() {
    let mut animation = judges::one_cell(|monty| {
        monty.goto(100, 0);
        monty.goto(0, 100);
        monty.goto(0, 0);
    });
    let Content::Sketch(recording) = &mut animation.content else { panic!("lesson 1 is a sketch") };
    recording.source = Some(include_str!("tests.rs").into());
    let app = App::new(Program::Sketch, settings(&[]), Player::new(animation, None), 1);
    assert!(matches!(&lit_lines(&app)[..], [line] if line.ends_with("monty.goto(0, 100);")));
    assert!(!app.player.is_moving() && shows_a_mark(&app));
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
    let message = animation.verdict.unwrap().message;
    assert!(
        shown.grid == tiny.grid && message.contains("12×10") && message.contains("is slanted"),
        "{message}"
    );
}
