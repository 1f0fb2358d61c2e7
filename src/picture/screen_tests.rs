//! Checks what must stay readable on a small screen, and for a reader who is red-green blind.

use super::coordinates::text_bounds;
use super::*;
use crate::base::geometry::{Curve, Point, Rect, point};
use crate::maze::tests::recipe;
use crate::maze::{Doors, Grid, Ground, Maze};
use crate::render::{Fonts, Pixels, Rasterizer};
use crate::turtle::{Color, Figure};

fn on_screen(maze: &Maze, view: View, cell_pixels: f64) -> MazePicture<'_> {
    let mut picture = MazePicture::new(maze, Look { view, ..Look::default() }, cell_pixels);
    picture.is_on_screen = true;
    picture
}

/// Each text, with its bounds and its font size in cells.
fn texts(scene: &Scene) -> Vec<(String, Rect, f64)> {
    let mut texts = Vec::new();
    for mark in scene.layers.iter().flat_map(|layer| &layer.drawing.marks) {
        if let Figure::Text { at, text, size, .. } = &mark.figure
            && !["S", "G"].contains(&&**text)
        {
            texts.push((text.to_string(), text_bounds(*at, text, *size), *size));
        }
    }
    texts
}

#[test]
fn rows_and_columns_have_readable_numbers_in_a_picture_of_any_width() {
    let grids = [
        Grid::square(4, 4),
        Grid::square(12, 10),
        Grid::square(40, 30),
        Grid::square(200, 200),
        Grid::square(300, 2),
        Grid::hex(19, 22),
        Grid::triangle(31, 15),
        Grid::lattice(&[3, 3, 9]),
    ];
    for grid in grids {
        let maze = Maze::new(grid.unwrap());
        let frame = MazePicture::frame(&maze, View::Walls);
        let pane = Rect::between(frame.min * (1.0 / maze.cell_size), frame.max * (1.0 / maze.cell_size));
        // The smallest width is that of two mazes side by side in 300 pixels.
        for width in [150.0, 300.0, 500.0, 1400.0] {
            let cell_pixels = width / pane.width();
            let mut picture = on_screen(&maze, View::Walls, cell_pixels);
            picture.draw_row_and_column_numbers();
            let texts = texts(&picture.finish(|_| None));
            assert!(texts.len() >= 2, "{} at {width}", maze.grid);
            for (index, (text, bounds, size)) in texts.iter().enumerate() {
                let context = format!("{text} of {} at {width}", maze.grid);
                assert!(size * cell_pixels > 10.99, "{context}");
                assert!(
                    bounds.corners().iter().all(|&corner| pane.grown(1e-6).contains(corner)),
                    "{context}"
                );
                assert!(texts[..index].iter().all(|(_, other, _)| !other.overlaps(*bounds)), "{context}");
            }
        }
    }
}

#[test]
fn numbers_are_left_out_only_where_they_do_not_fit() {
    let maze = Maze::new(Grid::square(12, 4).unwrap());
    let numbers = |cell_pixels| {
        let mut picture = on_screen(&maze, View::Walls, cell_pixels);
        picture.draw_row_and_column_numbers();
        picture.finish(|_| None).texts().collect::<Vec<_>>().join(" ")
    };
    assert_eq!(numbers(21.0), "S G 0 1 2 3 0 1 2 3 4 5 6 7 8 9 10 11");
    assert_eq!(numbers(15.0), "S G 0 1 2 3 0 2 4 6 8 10");
    assert_eq!(numbers(8.0), "S G 0 2 0 5 10");
}

#[test]
fn costs_and_estimates_grow_to_fill_a_small_cell() {
    let maze = Maze::new(Grid::square(3, 3).unwrap());
    for (cell_pixels, expected) in [(20.0, "27 +14"), (13.0, "27"), (10.0, "")] {
        let mut picture = on_screen(&maze, View::Walls, cell_pixels);
        assert_eq!(picture.can_show(NUMBER_FONT_SIZE), !expected.is_empty());
        picture.numbers = vec![(maze.cell(1, 1), 27)];
        picture.estimates = vec![(maze.cell(1, 1), 14)];
        let texts = texts(&picture.finish(|_| None));
        assert_eq!(texts.iter().map(|(text, ..)| text.as_str()).collect::<Vec<_>>().join(" "), expected);
        assert!(texts.iter().all(|(_, bounds, size)| size * cell_pixels >= 7.5 && bounds.width() < 0.9));
    }
}

/// How light each pixel of the middle cell of a maze is, as its contrast with black.
fn lightness_of_cell(ground: Ground, tint: Option<Color>, view: View, cell_pixels: usize) -> Vec<f64> {
    let mut maze = recipe(Grid::square(3, 3), 1).with_doors(Doors::Closed).with_loops(100).build().unwrap();
    let mut grounds = vec![Ground::Mud; 9];
    grounds[4] = ground;
    maze.set_grounds(grounds);
    let mut scene = on_screen(&maze, view, cell_pixels as f64).finish(|_| tint);
    scene.frame = Rect::around(Point::ORIGIN, maze.cell_size, maze.cell_size);
    let mut pixels = Pixels::new(cell_pixels, cell_pixels);
    Rasterizer::new(Fonts::default()).paint(&scene, scene.view(cell_pixels, cell_pixels), &mut pixels);
    pixels
        .data
        .iter()
        .map(|&[red, green, blue, _]| Color([red, green, blue]).contrast(Color([0; 3])))
        .collect()
}

/// The share of the pixels that clearly differ in lightness.
fn difference(a: &[f64], b: &[f64]) -> f64 {
    let count = a.iter().zip(b).filter(|&(a, b)| a.max(*b) / a.min(*b) > 1.25).count();
    count as f64 / a.len() as f64
}

#[test]
fn the_ground_and_the_visit_both_show_without_color_at_every_size() {
    let visited = Some(palette::SEARCHED);
    let states = [
        (Ground::Grass, visited),
        (Ground::Mud, visited),
        (Ground::Mud, None),
        (Ground::Water, visited),
        (Ground::Water, None),
    ];
    for cell_pixels in [2, 4, 6, 9, 13, 14, 20, 40] {
        let cells = states.map(|(ground, tint)| lightness_of_cell(ground, tint, View::Walls, cell_pixels));
        for a in 0..states.len() {
            for b in 0..a {
                let share = difference(&cells[a], &cells[b]);
                assert!(share > 0.12, "{:?} and {:?} at {cell_pixels}: {share}", states[a], states[b]);
            }
        }
    }
}

#[test]
fn a_tint_leaves_the_ground_around_it_as_it_is() {
    for view in [View::Walls, View::Network] {
        let grass = lightness_of_cell(Ground::Grass, Some(palette::SEARCHED), view, 30);
        for ground in [Ground::Mud, Ground::Water] {
            let bare = lightness_of_cell(ground, None, view, 30);
            for tint in [palette::SEARCHED, palette::WAITING] {
                let tinted = lightness_of_cell(ground, Some(tint), view, 30);
                let unchanged = bare.iter().zip(&tinted).filter(|(a, b)| a == b).count();
                assert!((bare.len() / 2..bare.len()).contains(&unchanged), "{view:?} {ground:?} {tint}");
                assert!(difference(&tinted, &grass) > 0.4, "{view:?} {ground:?} {tint}");
            }
        }
    }
}

// These matrices are from Machado, Oliveira and Fernandes (2009), and work on linear red, green and blue.
const PROTANOPIA: [[f64; 3]; 3] =
    [[0.152286, 1.052583, -0.204868], [0.114503, 0.786281, 0.099216], [-0.003882, -0.048116, 1.051998]];
const DEUTERANOPIA: [[f64; 3]; 3] =
    [[0.367322, 0.860646, -0.227968], [0.280085, 0.672501, 0.047413], [-0.011820, 0.042940, 0.968881]];
/// This turns linear red, green and blue into CIE XYZ, scaled so that white is 1, 1, 1.
const TO_XYZ: [[f64; 3]; 3] = [[0.4339, 0.3762, 0.1899], [0.2126, 0.7152, 0.0722], [0.0177, 0.1095, 0.8728]];

fn multiply(matrix: [[f64; 3]; 3], [a, b, c]: [f64; 3]) -> [f64; 3] {
    matrix.map(|row| (row[0] * a + row[1] * b + row[2] * c).clamp(0.0, 1.0))
}

/// The color as such a reader sees it, in CIELAB. There the distance between two colors says how different they look.
fn as_seen(Color(channels): Color, vision: [[f64; 3]; 3]) -> [f64; 3] {
    let linear = channels.map(|channel| (f64::from(channel) / 255.0).powf(2.2));
    let xyz = multiply(TO_XYZ, multiply(vision, linear));
    let [x, y, z] =
        xyz.map(|value| if value > 0.008856 { value.cbrt() } else { 7.787 * value + 16.0 / 116.0 });
    [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
}

#[test]
fn a_red_green_blind_reader_tells_the_fault_mark_from_walls_paths_and_the_snake() {
    for vision in [PROTANOPIA, DEUTERANOPIA] {
        let mark = as_seen(palette::MISTAKE, vision);
        for color in [palette::NAVY, palette::RED, palette::SNAKE] {
            let other = as_seen(color, vision);
            let distance = (0..3).map(|axis| (mark[axis] - other[axis]).powi(2)).sum::<f64>().sqrt();
            assert!(distance > 45.0, "{color}: {distance}");
        }
        let lighter_by = mark[0] - as_seen(palette::NAVY, vision)[0];
        assert!(lighter_by > 40.0, "{lighter_by}");
    }
}

#[test]
fn the_fault_mark_is_light_inside_a_dark_edge_and_a_halo() {
    let mut painter = Painter::default();
    painter.highlight(&[Curve::Line { from: Point::ORIGIN, to: point(9.0, 0.0) }], 1.0);
    let marks = painter.finish().marks;
    let widths: Vec<f64> = marks
        .iter()
        .filter_map(|mark| if let Figure::Stroke { width, .. } = mark.figure { Some(width) } else { None })
        .collect();
    assert!(widths.len() == 3 && widths[0] > widths[1] && widths[1] > widths[2]);
    assert!(marks.windows(2).all(|pair| pair[0].color.contrast(pair[1].color) > 4.5));
}
