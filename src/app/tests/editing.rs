//! The user edits a maze with the mouse and the keys.

use std::collections::BTreeSet;

use super::*;
use crate::base::geometry::{Point, point};
use crate::maze::tests::grids;
use crate::maze::{Change, Ground, Maze};
use crate::player::{CanvasSize, Pencil, Tool};

/// An app that edits a maze of 4×3 with no inner wall. S is at (2, 2) and G at (0, 2).
fn editing() -> App {
    let mut app = app(Program::Maker, settings(&[("cols", "4"), ("rows", "3"), ("solver", "dijkstra")]));
    app.update(Control::Edit.into());
    app.update(Edit::Empty.into());
    app
}

/// The point of the scene that is this many cells from the bottom left corner.
fn at(x: f64, y: f64) -> Point {
    point(x - 2.0, y - 1.5) * Maze::DEFAULT_CELL_SIZE
}

impl App {
    fn click_at(&mut self, at: Point) {
        self.update(Action::SetDevice(Device { pointer: Some(Pointer::Canvas(at)), ..self.device }));
        self.update(Action::Click);
    }

    fn maze(&self) -> Maze {
        self.player.maze().unwrap().clone()
    }
}

#[test]
fn the_search_follows_each_change_and_fails_behind_a_wall() {
    let mut app = editing();
    assert!(app.sentence().starts_with("This path takes 2 steps"));
    app.click_at(at(2.4, 1.1));
    assert!(app.sentence().starts_with("This path takes 4 steps"));
    app.drag_through(&[at(0.0, 2.0), at(4.0, 2.05)]);
    assert_eq!(app.sentence(), "There is no way to the goal. The search stopped after 4 of 12 cells.");
    assert_eq!(app.maze().passage_count(), 17 - 5);
    app.drag_through(&[at(0.5, 2.5), at(0.5, 0.5)]);
    assert_eq!(app.maze().passage_count(), 17 - 4);
    assert_eq!(app.maze().solve().unwrap().len(), 7);
}

#[test]
fn a_drag_paints_or_carries_an_end_and_is_undone_at_once() {
    let mut app = editing();
    let empty = app.maze();
    app.update(Edit::SelectTool(Tool::Ground(Ground::Water)).into());
    app.drag_through(&[at(1.5, 1.5), at(2.5, 1.5), at(3.5, 1.5)]);
    assert!(app.sentence().starts_with("This path takes 6 steps and costs 6"));
    app.drag_through(&[at(2.5, 2.5), at(0.5, 2.5)]);
    let edited = app.maze();
    assert_eq!(edited.row_col(edited.start()), (2, 0));
    assert_eq!(edited.ground(edited.start()), 1);
    app.keys(&[KeyPress::Command('z'), KeyPress::Char('u')]);
    assert_eq!(app.maze(), empty);
    app.keys(&[KeyPress::Char('u'), KeyPress::Char('u')]);
    assert_eq!(app.copied_link(), settings(&[("cols", "4"), ("rows", "3"), ("solver", "dijkstra")]));
    app.keys(&[KeyPress::Char('y'); 4]);
    assert_eq!(app.copied_link().recipe.build(), Ok(edited));
}

#[test]
fn keys_alone_put_up_a_wall_and_a_block() {
    let mut app = editing();
    let down = KeyPress::Key(NamedKey::Down);
    let left = KeyPress::Key(NamedKey::Left);
    let enter = KeyPress::Key(NamedKey::Enter);
    app.keys(&[down, enter, down, enter]);
    assert_eq!(app.maze().passage_count(), 16);
    assert!(app.maze().has_wall(1, 2, crate::Side::Top));
    app.keys(&[KeyPress::Char('7'), left, enter]);
    assert_eq!(app.maze().cell_count(), 11);
    assert_eq!(app.maze().grid.cell_with_address(&[1, 1]), None);
    app.keys(&[enter]);
    assert_eq!(app.maze().passage_count(), 16);
}

#[test]
fn the_arrow_keys_reach_every_wall_and_every_cell_of_every_shape() {
    for maze in grids().into_iter().map(Maze::new) {
        for (tool, all) in [(Tool::Wall, maze.grid.inner_walls().len()), (Tool::Goal, maze.cell_count())] {
            let mut reached = BTreeSet::new();
            for at in points_reached_by_arrows(&maze, tool) {
                match tool.change_for_click(&maze, at) {
                    Some(Change::Wall { between: (a, b), .. }) => reached.insert((a.min(b), a.max(b))),
                    Some(Change::Goal(cell)) => reached.insert((cell, cell)),
                    _ => continue,
                };
            }
            assert_eq!(reached.len(), all, "{tool:?} on {}", maze.grid);
        }
    }
}

/// Does a breadth-first search with the four arrow keys.
fn points_reached_by_arrows(maze: &Maze, tool: Tool) -> Vec<Point> {
    let mut points = vec![maze.grid.center(maze.start())];
    let mut next = 0;
    while let Some(&from) = points.get(next) {
        for heading in [0.0, 90.0, 180.0, 270.0] {
            let mut pencil = Pencil { tool, at: Some(from) };
            pencil.step(maze, heading);
            let to = pencil.at.unwrap();
            if !points.contains(&to) {
                points.push(to);
            }
        }
        next += 1;
    }
    points
}

#[test]
fn a_file_with_only_a_maze_keeps_the_solver_and_a_json_brings_its_own() {
    let mut app = app(Program::Maker, settings(&[("solver", "astar"), ("mazes", "30")]));
    let bare = Settings::from_text("S.G").unwrap();
    for (opened, solver) in [(bare.clone(), "astar"), (bare.with(&[("solver", "dfs")]).unwrap(), "dfs")] {
        app.update(Action::Open(Box::new(opened.into())));
        assert_eq!(app.copied_link(), bare.with(&[("solver", solver)]).unwrap());
    }
}

#[test]
fn emptying_an_edited_maze_asks_first() {
    let mut app = editing();
    app.click_at(at(2.4, 1.1));
    app.update(Edit::Empty.into());
    assert!(app.notice_text().contains("not saved") && app.maze().passage_count() == 16);
    app.update(Action::DiscardEdits(true));
    assert_eq!(app.maze().passage_count(), 17);
}

#[test]
fn edits_are_never_lost_without_a_question() {
    let other = settings(&[("seed", "7")]);
    for leave in [
        Action::NewSeed,
        Action::OpenLink,
        Action::Open(Box::new(other.clone().into())),
        FrontEndAction::Quit.into(),
    ] {
        let mut app = editing();
        let edited = app.maze();
        app.update(Action::TypeLink(other.link().ok()));
        for is_confirmed in [false, true] {
            assert!(app.update(leave.clone()).is_none());
            assert!(app.notice_text().contains("not saved"));
            assert_eq!(app.maze(), edited);
            let request = app.update(Action::DiscardEdits(is_confirmed));
            assert_eq!(request.is_some() || app.maze() != edited, is_confirmed, "{leave:?}");
        }
    }
    let mut app = editing();
    for (key, value) in [(Key::Cols, "9"), (Key::Seed, "3"), (Key::Mud, "20"), (Key::Mazes, "2")] {
        app.set(key, value);
        assert!(app.notice_text().contains("taken as it is") && app.has_unsaved_edits());
    }
    // The clipboard may refuse the link, so only the front end can say that the edits are kept.
    let copied = app.copied_link();
    assert!(app.has_unsaved_edits());
    app.update(Action::MarkSaved(Some(Box::new(copied.recipe))));
    app.update(Action::NewSeed);
    assert!(app.maze().is_perfect() && app.maze().cols() == 4);
}

#[test]
fn a_small_network_goes_by_its_letters() {
    let mut app = editing();
    let first = app.player.mazes().unwrap().steps_of(Phase::Search).start;
    app.update(Control::Seek(first + 1).into());
    assert!(app.sentence().starts_with("Visit (2, 2), at cost 0. New: (1, 2) at 1"));
    app.set(Key::View, "network");
    assert_eq!(app.sentence(), "Visit K, at cost 0. New: G at 1, J at 1 and L at 1.");
    assert!(app.screen().scene.unwrap().texts().any(|text| text == "K"));
}

/// Three builders' mazes side by side, in Edit, and a point just inside the top wall of a cell of the last maze.
fn editing_three_mazes() -> (App, Point) {
    let mut app = app(lab(0), settings(&[("compare-with", "prim,kruskal")]));
    let canvas = CanvasSize { width: 1800.0, height: Some(700.0), zoom: 1.0 };
    app.update(Action::SetDevice(Device { canvas, ..Device::default() }));
    app.update(Control::Edit.into());
    let frame = app.screen().scene.unwrap().frame;
    let cell = app.maze().cell(4, 4);
    let near_the_wall = app.maze().grid.center(cell) + point(0.0, 0.45);
    for x in frame.min.x as i32..frame.max.x as i32 {
        for y in (frame.min.y as i32..frame.max.y as i32).step_by(2) {
            let at = point(x.into(), y.into());
            let is_on_last_maze =
                app.player.maze_index_at(at, Default::default(), app.device.canvas) == Some(2);
            if is_on_last_maze && app.point_on_grid(at).unwrap().distance(near_the_wall) < 0.05 {
                return (app, at);
            }
        }
    }
    panic!("the last maze is not in the picture");
}

#[test]
fn of_mazes_side_by_side_the_one_that_is_clicked_or_dragged_on_changes() {
    let (mut clicked, at) = editing_three_mazes();
    let (mut dragged, _) = editing_three_mazes();
    let mut expected = clicked.player.mazes().unwrap().timelines[2].finished.clone();
    let between = (expected.cell(4, 4), expected.cell(5, 4));
    expected.apply_change(Change::Wall { between, stands: expected.are_connected(between.0, between.1) });

    clicked.click_at(at);
    // The maze is alone after the first change, so the rest of the drag would draw on a part that the user never meant.
    dragged.drag_through(&[at, Point::ORIGIN, point(60.0, 40.0)]);
    for mut app in [clicked, dragged] {
        assert_eq!(app.maze(), expected);
        app.update(Edit::Undo.into());
        assert_eq!(app.player.mazes().unwrap().timelines.len(), 3);
    }
}

#[test]
fn a_click_on_another_maze_shows_its_code_but_never_answers() {
    let (mut app, on_last_maze) = editing_three_mazes();
    app.update(Control::Predict.into());
    app.tick(1e6);
    let before = app.screen().words;
    app.click_at(on_last_maze);
    assert_eq!(app.screen().words, before);
    app.update(Control::Watch.into());
    app.click_at(on_last_maze);
    assert_eq!(app.player.mazes().unwrap().focus, 2);
}
