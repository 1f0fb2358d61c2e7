//! Where the maze lies in the picture.

use super::*;
use crate::picture::{MazePicture, View};

#[test]
fn halving_the_cell_halves_the_maze_and_a_large_one_zooms_out() {
    let width = |cell_size| {
        let mazes = Mazes::from_recipe(&seed42(), &crate::Settings::new(), cell_size, 0).unwrap();
        let player = player_of(Animation::from_mazes(mazes), None);
        scene(&player).frame.width()
    };
    assert_eq!(width(25.0), 342.5);
    assert_eq!(width(12.5), 340.0);
    assert!(width(50.0) > 600.0);
}

#[test]
fn the_pointer_finds_a_cell_in_either_pane() {
    let player = player(&seed42());
    let maze = player.maze().unwrap();
    let cell = maze.cell(4, 7);
    for placement in MazePicture::pane_placements(maze, View::Both) {
        assert_eq!(player.cell_at(placement.point(maze.grid.center(cell)), View::Both, ROOM), Some(cell));
    }
}

#[test]
fn seed_42_fills_a_screen_but_keeps_its_canvas_in_a_file() {
    let player = player(&seed42());
    assert!(250.0 / scene(&player).frame.height() > 0.9);
    let saved = player.scene(look(), CanvasSize::from_width(800), &[]).frame;
    assert_eq!((saved.width(), saved.height()), (400.0, 320.0));
}
