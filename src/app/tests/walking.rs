//! The user walks through a maze, and no slip of a finger spoils the walk.

use super::*;
use crate::base::geometry::point;
use crate::maze::Maze;
use crate::player::{Mode, Walk};
use KeyPress::{Char, Key as Named};

fn walking() -> App {
    let mut app = app(lab(0), settings(&[("solution", "true")]));
    app.update(Control::Walk.into());
    app
}

fn walk(app: &App) -> &Walk {
    let Mode::Walk(walk) = &app.player.mode else { panic!("the walk is over") };
    walk
}

fn solution(app: &App) -> Vec<Cell> {
    app.player.maze().unwrap().solve().unwrap()
}

fn middle_of(app: &App, cell: Cell) -> Point {
    app.player.maze().unwrap().grid.center(cell) * Maze::DEFAULT_CELL_SIZE
}

fn arrow_named(word: &str) -> KeyPress {
    Named(match word {
        "up" => NamedKey::Up,
        "right" => NamedKey::Right,
        "down" => NamedKey::Down,
        _ => NamedKey::Left,
    })
}

#[test]
fn no_control_of_the_timeline_ends_a_walk_or_shows_the_solution() {
    let mut app = walking();
    for &cell in &solution(&app)[1..4] {
        app.update(Control::Click(cell).into());
    }
    let before = app.screen();
    let names = [NamedKey::PageDown, NamedKey::PageUp, NamedKey::Home, NamedKey::End, NamedKey::Enter];
    for press in names.map(Named).into_iter().chain([Char(' ')]) {
        app.keys(&[press]);
        app.tick(1.0);
        assert_eq!(app.screen(), before, "{press:?}");
    }
    assert_eq!(before.control_bar.unwrap().timeline, None);
}

#[test]
fn backspace_undoes_one_step_and_stops_at_the_start() {
    let mut app = walking();
    let at_start = app.screen();
    let path = solution(&app);
    app.update(Control::Click(path[1]).into());
    app.update(Control::Click(path[2]).into());
    app.keys(&[Named(NamedKey::Backspace)]);
    assert_eq!((walk(&app).here(), walk(&app).steps()), (path[1], 1));
    app.keys(&[Named(NamedKey::Backspace); 3]);
    assert_eq!(app.screen(), at_start);
}

#[test]
fn done_keeps_the_solution_hidden() {
    let mut app = walking();
    app.update(app.screen().control_bar.unwrap().done.unwrap().action);
    app.tick(100.0);
    assert_eq!(app.player.playhead.step(), app.player.start_of_search() + 1);
}

#[test]
fn a_finger_traces_the_corridor_even_if_it_is_fast_or_cuts_corners() {
    for stride in [1, 2] {
        let mut app = walking();
        let path = solution(&app);
        let mut points: Vec<Point> = path.iter().step_by(stride).map(|&cell| middle_of(&app, cell)).collect();
        points.push(middle_of(&app, path[path.len() - 1]));
        app.drag_through(&points);
        assert!(app.sentence().ends_with("there is no shorter way."), "{stride}: {}", app.sentence());
    }
}

#[test]
fn a_finger_that_shakes_between_two_cells_adds_no_steps() {
    let mut app = walking();
    let path = solution(&app);
    let along = |fraction| middle_of(&app, path[0]).interpolate(middle_of(&app, path[1]), fraction);
    let points = [0.0, 0.55, 0.45, 0.9, 0.45, 0.55, 0.45].map(along);
    app.drag_through(&points);
    assert_eq!(walk(&app).steps(), 1);
}

#[test]
fn a_swipe_away_from_the_turtle_takes_one_step() {
    let mut app = walking();
    let path = solution(&app);
    let way = middle_of(&app, path[1]) - middle_of(&app, path[0]);
    app.drag_through(&[point(0.0, 0.0), way * 3.0]);
    assert_eq!(walk(&app).here(), path[1]);
}

#[test]
fn a_bump_is_said_and_drawn_and_the_next_step_clears_it() {
    let mut app = app(lab(0), Settings::from_text("S..G").unwrap());
    app.update(Control::Walk.into());
    let before = app.screen().scene;
    app.keys(&[arrow_named("up")]);
    assert_eq!(app.sentence(), "Bump! That is a wall. You are at (0, 0). You can go right.");
    assert_ne!(app.screen().scene, before);
    app.keys(&[arrow_named("right")]);
    assert_eq!(app.sentence(), "You are at (0, 1). You can go right or back left.");
}

#[test]
fn the_sentences_alone_lead_to_the_goal_and_to_the_next_maze() {
    let mut app = walking();
    assert_eq!(app.bar_button("Next maze"), None);
    let clockwise = ["up", "right", "down", "left"];
    let mut facing = 0;
    for _ in 0..1000 {
        let sentence = app.sentence();
        let Some((_, ways)) = sentence.split_once("You can go") else { break };
        // The student keeps the right hand on the wall.
        let turn =
            [1, 0, 3, 2].into_iter().find(|turn| ways.contains(clockwise[(facing + turn) % 4])).unwrap();
        facing = (facing + turn) % 4;
        app.keys(&[arrow_named(clockwise[facing])]);
    }
    assert!(app.sentence().starts_with("You made it!"), "{}", app.sentence());
    let first_maze = app.player.maze().cloned();
    app.update(app.bar_button("Next maze").unwrap().action);
    assert_eq!(walk(&app).steps(), 0);
    assert_ne!(app.player.maze(), first_maze.as_ref());
}

#[test]
fn the_instructions_suit_the_device() {
    let mut app = walking();
    let introduction = |app: &App| app.screen().words.unwrap().introduction.unwrap();
    assert!(introduction(&app).contains("arrow keys"));
    app.update(Action::SetDevice(Device { is_touch: true, ..Device::default() }));
    assert!(!introduction(&app).contains("keys"));
    app.update(Control::Edit.into());
    assert!(introduction(&app).starts_with("Tap"));
}
