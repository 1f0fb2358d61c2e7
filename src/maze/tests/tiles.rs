//! Hexagons and triangles, against their definitions.

use super::*;
use crate::base::geometry::{Area, point};
use crate::settings::Level;

fn neighbors(grid: &Grid, cell: u32) -> Vec<u32> {
    grid.neighbors(Cell(cell)).iter().map(|cell| cell.0).collect()
}

#[test]
fn neighbors_go_by_rising_number() {
    let hexagons = Grid::hex(4, 4).unwrap();
    let triangles = Grid::triangle(4, 4).unwrap();
    assert_eq!(neighbors(&hexagons, 5), [1, 2, 4, 6, 9, 10]);
    assert_eq!(neighbors(&hexagons, 9), [4, 5, 8, 10, 12, 13]);
    assert_eq!(neighbors(&triangles, 5), [1, 4, 6]);
    assert_eq!(neighbors(&triangles, 6), [5, 7, 10]);
}

#[test]
fn neighbors_are_the_cells_that_are_1_apart_and_share_a_side() {
    for grid in grids().into_iter().filter(Grid::can_remove_cells) {
        for (a, b) in grid.cells().flat_map(|a| grid.cells().map(move |b| (a, b))) {
            let is_next = (grid.center(a).distance(grid.center(b)) - 1.0).abs() < 1e-9;
            assert_eq!(grid.neighbors(a).contains(&b), is_next, "{grid}");
            if let Some(wall) = grid.inner_wall(a, b) {
                assert!(wall.at(0.5).distance(grid.center(a).interpolate(grid.center(b), 0.5)) < 1e-9);
            }
        }
    }
}

#[test]
fn a_point_is_in_the_cell_whose_floor_covers_it() {
    let mut dice = dice("points");
    for grid in
        [Grid::hex(5, 4), Grid::hex(1, 3), Grid::triangle(5, 4), Grid::triangle(2, 3)].map(Result::unwrap)
    {
        let room = grid.bounds().grown(1.0);
        for _ in 0..2000 {
            let [x, y] =
                [room.width(), room.height()].map(|length| length * (dice.below(9973) as f64 + 0.3) / 9973.0);
            let at = room.min + point(x, y);
            let covers = |&cell: &Cell| {
                let Area::Polygon(floor) = grid.area(cell) else { panic!("{grid}") };
                let mut sides = floor.outline().map(|side| (side.at(1.0) - side.at(0.0), at - side.at(0.0)));
                sides.all(|(along, to_it)| along.x * to_it.y > along.y * to_it.x)
            };
            assert_eq!(grid.cell_at(at), grid.cells().find(covers), "{grid} at {at}");
        }
    }
}

#[test]
fn a_door_takes_the_nearest_cell_with_an_edge_on_its_side() {
    for (grid, doors, expected) in [
        (Grid::triangle(5, 3), Doors::TopBottom, "(2, 1) top, (0, 2) bottom"),
        (Grid::triangle(7, 4), Doors::TopBottom, "(3, 2) top, (0, 2) bottom"),
        (Grid::triangle(5, 3), Doors::Corners, "(0, 0) bottom, (2, 3) top"),
        (Grid::triangle(5, 3), Doors::Closed, "(0, 0) shut, (2, 3) shut"),
        (Grid::triangle(5, 3), Doors::LeftRight, "(1, 0) left, (1, 4) right"),
        (Grid::hex(5, 4), Doors::TopBottom, "(3, 2) top-right, (0, 2) bottom-left"),
        (Grid::hex(5, 4), Doors::LeftRight, "(2, 0) left, (2, 4) right"),
        (Ok(with_a_hole(Shape::Square)), Doors::Corners, "(0, 1) bottom, (4, 6) top"),
        (Ok(with_a_hole(Shape::Square)), Doors::LeftRight, "(2, 0) left, (2, 6) right"),
    ] {
        let maze = recipe(grid, 1).with_doors(doors).build().unwrap();
        let named = |door: Door| format!("{} {}", maze.name(door.cell), door.gap.map_or("shut", Edge::word));
        assert_eq!(format!("{}, {}", named(maze.entrance), named(maze.exit)), expected);
    }
}

#[test]
fn a_level_is_about_as_wide_as_high_with_about_the_squares_cells() {
    for (shape, level) in [Shape::Hex, Shape::Triangle]
        .into_iter()
        .flat_map(|shape| Level::all().map(move |level| (shape, level)))
    {
        let [grid, square] =
            [shape, Shape::Square].map(|shape| (shape.about().make_grid)(level.lengths(shape)).unwrap());
        assert!((0.9..1.1).contains(&(grid.bounds().width() / grid.bounds().height())), "{grid}");
        assert!((0.85..1.2).contains(&(grid.cell_count() as f64 / square.cell_count() as f64)), "{grid}");
    }
}
