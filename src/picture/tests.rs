//! Checks the marks of a scene against the maze that it shows.

use super::*;
use crate::base::geometry::{Curve, Placement, Point};
use crate::maze::tests::{recipe, recipes};
use crate::maze::{Cell, Doors, Edge, Grid, Maze};
use crate::turtle::{Color, Figure, Mark};

pub fn still(maze: &Maze, solution: &[Cell], look: Look, width: usize) -> Scene {
    Still { maze: maze.clone(), solution: solution.into(), look, width }.scene()
}

fn strokes(scene: &Scene, color: Color) -> Vec<(Curve, f64)> {
    let mut strokes = Vec::new();
    for mark in scene.layers.iter().flat_map(|layer| &layer.drawing.marks) {
        if mark.color == color
            && let Figure::Stroke { curve, width } = mark.figure
        {
            strokes.push((curve, width));
        }
    }
    strokes
}

fn is_inked(strokes: &[(Curve, f64)], at: Point) -> bool {
    strokes.iter().any(|(curve, width)| curve.distance(at) <= width / 2.0)
}

#[test]
fn the_walls_read_back_from_the_drawing_are_the_carved_maze() {
    for recipe in recipes(1) {
        let maze = recipe.clone().with_doors(Doors::Farthest).build().unwrap();
        let grid = &maze.grid;
        let walls = strokes(&still(&maze, &[], Look::default(), 1000), palette::NAVY);
        let mut gaps_in_outer_wall = 0;
        for cell in grid.cells() {
            for next in grid.neighbors(cell) {
                if let Some(wall) = grid.inner_wall(cell, next) {
                    assert_eq!(is_inked(&walls, wall.at(0.5)), !maze.are_connected(cell, next), "{recipe:?}");
                }
            }
            let outer_walls = Edge::ALL.into_iter().filter_map(|edge| grid.outer_wall(cell, edge));
            gaps_in_outer_wall += outer_walls.filter(|wall| !is_inked(&walls, wall.at(0.5))).count();
        }
        assert_eq!(gaps_in_outer_wall, 2);
    }
}

#[test]
fn the_solution_keeps_clear_of_even_thick_walls() {
    for recipe in recipes(2) {
        let found = recipe.build_and_rate(&Default::default()).unwrap();
        let look = Look { solution: true, thickness: Thickness::Thick, ..Look::default() };
        let scene = still(&found.maze, &found.solution(Default::default()), look, 1000);
        let walls = strokes(&scene, palette::NAVY);
        let path = strokes(&scene, palette::RED);
        assert!(!path.is_empty());
        for at in path.iter().flat_map(|(curve, _)| (0..=40).map(|part| curve.at(f64::from(part) / 40.0))) {
            assert!(
                walls.iter().all(|(wall, width)| wall.distance(at) > width / 2.0 + 0.19),
                "{recipe:?} at {at}"
            );
        }
    }
}

#[test]
fn walls_in_a_row_are_one_stroke() {
    let uncarved = recipe(Grid::square(12, 10), 1).with_doors(Doors::Closed).build().unwrap().uncarved();
    assert_eq!(strokes(&still(&uncarved, &[], Look::default(), 1000), palette::NAVY).len(), 13 + 11);
}

#[test]
fn the_network_has_a_line_just_where_a_passage_is() {
    let maze = recipe(Grid::square(6, 5), 1).build().unwrap();
    let lines =
        strokes(&still(&maze, &[], Look { view: View::Network, ..Look::default() }, 1000), palette::NAVY);
    for (a, b) in maze.grid.neighbor_pairs() {
        assert_eq!(
            is_inked(&lines, maze.grid.center(a).interpolate(maze.grid.center(b), 0.5)),
            maze.are_connected(a, b)
        );
    }
}

#[test]
fn the_stack_and_the_finished_cells_differ_in_lightness_too() {
    assert!(palette::SNAKE.contrast(palette::FINISHED) > 1.5);
    assert!(palette::FINISHED.contrast(Color::WHITE) > 1.3);
}

#[test]
fn the_distance_view_has_a_legend_and_numbers_where_they_can_be_read() {
    let corridor = recipe(Grid::square(5, 1), 1).with_doors(Doors::LeftRight).build().unwrap();
    let texts = |width| {
        let scene = still(&corridor, &[], Look { view: View::Distance, ..Look::default() }, width);
        scene.texts().collect::<Vec<_>>().join(",")
    };
    assert_eq!(texts(600), "1,2,3,S,G,0,4 steps from S");
    assert_eq!(texts(60), "S,G,0,4 steps from S");
}

#[test]
fn a_picture_drawn_in_pieces_is_that_of_the_whole_scene() {
    let maze = recipe(Grid::lattice(&[160, 160, 2]), 1).build().unwrap();
    for view in [View::Both, View::Distance] {
        let look = Look { view, ..Look::default() };
        let still = Still { maze: maze.clone(), solution: maze.solve().unwrap(), look, width: 2000 };
        let scene = still.scene();
        let mut pieces = Vec::new();
        still.for_each_layer(&mut |piece| pieces.push(piece.clone()));
        assert!(pieces.len() > scene.layers.len(), "{view:?}");
        assert!(placed_marks(&pieces) == placed_marks(&scene.layers), "{view:?}");
    }
}

fn placed_marks(layers: &[Layer]) -> Vec<(&Mark, Placement)> {
    let mut marks = Vec::new();
    for layer in layers {
        marks.extend(layer.drawing.marks.iter().map(|mark| (mark, layer.placement)));
    }
    marks
}
