use std::fs;
use std::io;

use super::*;
use crate::base::geometry::{Point, point};
use crate::base::progress::Progress;
use crate::base::words::Word;
use crate::maze::tests::{recipe, recipes};
use crate::maze::{Doors, Grid};
use crate::picture::tests::still;
use crate::picture::{Look, Scene, View};
use crate::render::{Fonts, Pixels};
use crate::settings::{Level, Settings};
use crate::turtle::Turtle;

fn settings(changes: &[(&str, &str)]) -> Settings {
    Settings::new().with(&[("seed", "42")]).unwrap().with(changes).unwrap()
}

fn color_at(pixels: &Pixels, scene: &Scene, at: Point) -> [u8; 4] {
    let at = scene.view(pixels.width, pixels.height).point(at);
    pixels.data[(pixels.height - 1 - at.y as usize) * pixels.width + at.x as usize]
}

#[test]
fn the_pixels_hold_the_maze_on_every_shape() {
    for recipe in
        recipes(1).filter(|recipe| recipe.grid.bounds().height() < 2.0 * recipe.grid.bounds().width())
    {
        let maze = recipe.build().unwrap();
        let scene = still(&maze, &[], Look::default(), 1000);
        let pixels = picture(&scene, 700, &Fonts::default(), false).unwrap();
        for (a, b) in maze.grid.neighbor_pairs() {
            if let Some(wall) = maze.grid.inner_wall(a, b) {
                assert_eq!(
                    color_at(&pixels, &scene, wall.at(0.5) * maze.cell_size)[0] > 128,
                    maze.connected(a, b),
                    "{recipe:?}"
                );
            }
        }
    }
}

#[test]
fn a_png_has_the_windows_pixels_with_few_colors_or_many() {
    for (view, color_type) in
        [(View::Walls, ::png::ColorType::Indexed), (View::Distance, ::png::ColorType::Rgb)]
    {
        let side = if view == View::Walls { 100 } else { 20 };
        let scene = still(
            &recipe(Grid::square(side, side), 1).build().unwrap(),
            &[],
            Look { view, ..Look::default() },
            1000,
        );
        let (mut file, fonts) = (Vec::new(), Fonts::default());
        png::write(&mut file, &scene, [1000, 1000], false, &fonts, &Default::default()).unwrap();
        let mut decoder = ::png::Decoder::new(io::Cursor::new(file));
        decoder.set_transformations(::png::Transformations::EXPAND);
        let (mut reader, mut read) = (decoder.read_info().unwrap(), vec![0; 3_000_000]);
        reader.next_frame(&mut read).unwrap();
        assert_eq!(reader.info().color_type, color_type);
        let whole = picture(&scene, 1000, &fonts, false).unwrap();
        assert!(
            read.chunks(3)
                .zip(&whole.data)
                .all(|(read, painted)| read.iter().zip(painted).all(|(a, b)| a.abs_diff(*b) <= 1))
        );
    }
}

#[test]
fn a_star_is_hollow_as_in_python_and_far_off_strokes_do_no_harm() {
    let mut monty = Turtle::new();
    monty.begin_fill();
    (0..5).for_each(|_| {
        monty.forward(100);
        monty.right(144);
    });
    monty.end_fill();
    let mut scene = Scene::of(monty.drawing.clone());
    let pixels = picture(&scene, 300, &Fonts::default(), false).unwrap();
    assert_eq!([point(50.0, -16.0), point(20.0, -5.0)].map(|at| color_at(&pixels, &scene, at)[0]), [255, 0]);
    monty.begin_fill();
    monty.goto(1e12, -3e11);
    monty.circle(1e11);
    monty.end_fill();
    monty.dot(1e12, "red");
    monty.home();
    monty.dot(1e9, "blue");
    scene.layers[0].drawing = monty.drawing.into();
    assert!(
        picture(&scene, 300, &Fonts::default(), false)
            .unwrap()
            .data
            .iter()
            .all(|&pixel| pixel == [0, 0, 255, 255])
    );
}

#[test]
fn a_maze_as_text() {
    let maze = recipe(Grid::square(3, 1), 1).with_doors(Doors::LeftRight).build().unwrap();
    assert_eq!(as_text(&maze, &maze.solve().unwrap()), "+---+---+---+\n  S.......G\n+---+---+---+\n");
}

#[test]
fn every_level_fits_six_to_a_page_within_the_margins() {
    let long = "W".repeat(200);
    for (level, shape, paper) in Level::all()
        .flat_map(|level| [(level, "square", "letter"), (level, "round", "letter"), (level, "square", "a4")])
    {
        let doors = if shape == "round" { "across" } else { "left-right" };
        let choices = [
            ("level", level.word()),
            ("shape", shape),
            ("paper", paper),
            ("doors", doors),
            ("title", &long),
            ("seed", &long),
        ];
        assert_within_margins(
            &[&choices[..], &[("per-page", "6"), ("mazes", "6"), ("name-line", "on")]].concat(),
        );
    }
}

#[test]
fn the_thickest_walls_and_every_sign_stay_within_the_margins() {
    for size in [
        [("cols", "2"), ("rows", "2")],
        [("cols", "40"), ("rows", "2")],
        [("shape", "round"), ("rings", "2")],
    ] {
        for doors in settings(&size).recipe.grid.about().doors {
            assert_within_margins(&[&size[..], &[("doors", doors.word()), ("thickness", "thick")]].concat());
        }
    }
}

fn assert_within_margins(choices: &[(&str, &str)]) {
    let mut booklet = Booklet::new(&settings(choices), Fonts::default()).unwrap();
    booklet.fill(6, &Progress::default()).unwrap();
    let page = booklet.pages().next().unwrap();
    let pixels = picture(&page, page.frame.width() as usize, &booklet.fonts, false).unwrap();
    let inked = (0..pixels.data.len()).filter(|&at| pixels.data[at] != [255; 4]);
    let to_the_edge = |at: usize| {
        let (x, y) = (at % pixels.width, at / pixels.width);
        x.min(y).min(pixels.width - 1 - x).min(pixels.height - 1 - y)
    };
    assert!(inked.map(to_the_edge).min().unwrap() as f64 / 72.0 * 25.4 >= 12.0, "{choices:?}");
}

#[test]
fn the_refusal_of_a_fine_maze_names_the_largest_that_fits() {
    let booklet = |cols: usize, rows: usize| {
        Booklet::new(&settings(&[("cols", &cols.to_string()), ("rows", &rows.to_string())]), Fonts::default())
    };
    let refusal = booklet(500, 500).err().unwrap().to_string();
    let (cols, rows) = refusal.trim_end_matches('.').rsplit(' ').next().unwrap().split_once('×').unwrap();
    let (cols, rows): (usize, usize) = (cols.parse().unwrap(), rows.parse().unwrap());
    assert!(
        booklet(cols, rows).is_ok() && booklet(cols + 1, rows).is_err() && booklet(cols, rows + 1).is_err()
    );
}

#[test]
fn narrow_corridors_and_pale_walls_get_a_warning() {
    let warnings = |changes| {
        let mut booklet = Booklet::new(&settings(changes), Fonts::default()).unwrap();
        booklet.fill(1, &Progress::default()).unwrap();
        booklet.warnings().concat()
    };
    assert_eq!(warnings(&[("level", "expert")]), "");
    assert!(warnings(&[("level", "expert"), ("per-page", "4")]).contains("a pencil needs 3"));
    assert!(warnings(&[("wall-color", "yellow"), ("background", "black")]).contains("hardly show"));
}

#[test]
fn a_missing_character_is_named() {
    assert_eq!(Fonts::default().check("Été Λαβύρινθος Лабиринт"), Ok(()));
    assert!(Fonts::default().check("Maze 迷").unwrap_err().to_string().contains("\"迷\" (U+8FF7)"));
}

#[test]
fn a_damaged_font_ends_in_a_file_or_a_sentence() {
    let (folder, whole) = (tempfile::tempdir().unwrap(), include_bytes!("../../assets/DejaVuSans.ttf"));
    let (font, mut dice) = (folder.path().join("font.ttf"), crate::maze::tests::dice("fonts"));
    let mut refused = 0;
    for round in 0..40 {
        let mut bytes = whole[..if round % 4 == 0 { dice.below(whole.len()) } else { whole.len() }].to_vec();
        let reach = bytes.len().min([400, 60_000, usize::MAX][round % 3]);
        (0..reach / 50).for_each(|_| bytes[dice.below(reach)] = dice.below(256) as u8);
        fs::write(&font, bytes).unwrap();
        let saved = settings(&[("title", "Été"), ("font", font.to_str().unwrap())])
            .save(folder.path().join("maze.pdf"));
        refused += usize::from(
            saved.inspect_err(|error| assert!(error.to_string().contains("font"), "{error}")).is_err(),
        );
    }
    assert!(refused > 0);
}

#[test]
fn what_a_file_will_not_show_gets_a_warning() {
    let folder = tempfile::tempdir().unwrap();
    let warnings = |name, choices| settings(choices).save(folder.path().join(name)).unwrap().concat();
    assert_eq!(
        warnings("a.png", &[("background", "black"), ("wall-color", "white"), ("solution", "on")]),
        ""
    );
    assert!(warnings("a.svg", &[("wall-color", "white")]).contains("wall color"));
    assert!(warnings("a.png", &[("background", "red"), ("solution", "on")]).contains("red solution"));
    assert!(warnings("a.png", &[("cols", "20000"), ("rows", "2")]).ends_with("needs a .svg."));
    assert!(warnings("a.pdf", &[("solution", "on")]).contains("answer pages"));
}
