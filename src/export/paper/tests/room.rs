//! Checks how large a maze is printed, and what is printed around it.

use super::*;
use crate::export::paper::units::MILLIMETER;
use crate::maze::Grid;
use crate::settings::{Level, PaperSize};

#[test]
fn no_square_or_round_level_is_too_narrow_for_a_pencil_on_a4_or_letter() {
    for level in Level::all() {
        for shape in ["square", "round"] {
            for paper in ["a4", "letter"] {
                assert_no_warnings_with_any_doors(&format!(
                    "level={} shape={shape} paper={paper}",
                    level.word()
                ));
            }
        }
    }
}

fn assert_no_warnings_with_any_doors(flags: &str) {
    let flags = format!("{flags} title=Room name-line=on mazes=4");
    for doors in read(&flags).unwrap().recipe.grid.about().doors {
        for walls in ["normal", "thick"] {
            let flags = format!("{flags} doors={} thickness={walls}", doors.word());
            assert_eq!(filled(&read(&flags).unwrap()).warnings(), [""; 0], "{flags}");
        }
    }
}

#[test]
fn a_maze_fills_the_width_unless_a_door_at_its_side_needs_room() {
    for (flags, millimeters) in [("level=expert", 185.0), ("cols=60 rows=9", 185.0), ("rings=24", 185.0)] {
        let settings = read(flags).unwrap();
        let booklet = filled(&settings);
        let placed = lay_out(&settings, &booklet.mazes()[0], "", &ruler(&settings)).placed;
        let walls = placed.placement.rect(WallStyle::new(&settings).bounds(&placed.maze.grid));
        assert!((walls.width() / MILLIMETER - millimeters).abs() < 0.1, "{flags}");
    }
}

#[test]
fn only_a_loose_page_of_one_long_outline_lies_on_its_side() {
    let lies_on_its_side = |flags: &str| {
        let frame = filled(&read(flags).unwrap()).page(0).frame;
        frame.width() > frame.height()
    };
    assert!(lies_on_its_side("outline-text=Anna") && lies_on_its_side("outline=turtle shape=triangle"));
    for flags in [
        "outline-text=Anna per-page=2",
        "outline-text=Anna book=on",
        "outline-text=Anna take-turns=heart mazes=2",
        "outline-text=J",
        "outline=heart",
        "cols=60 rows=9",
    ] {
        assert!(!lies_on_its_side(flags), "{flags}");
    }
    let for_anna = texts_of_pages(&read("outline-text=Anna level=kids").unwrap());
    assert!(for_anna[0].iter().any(|text| text.starts_with("Help the turtle")));
}

#[test]
fn a_warning_advises_only_what_is_enough() {
    for (flags, advice) in [
        ("cols=70 rows=70", "a smaller maze."),
        ("cols=70 rows=70 per-page=4", "a smaller maze."),
        ("level=hard shape=hex thickness=thick", "a smaller maze."),
        ("level=expert shape=hex outline=heart", "a lower level."),
        ("level=kids shape=hex outline-text=Anne-Charlotte", "square cells at a low level."),
        ("cols=119 outline-text=Alexander", "a level, which lays the text out for a pencil."),
        ("level=kids outline-text=Anna per-page=4", "a shorter text or fewer to a page (2)."),
        ("level=expert paper=a5", "a smaller maze or larger paper (a4)."),
        ("level=hard per-page=6", "a smaller maze or fewer to a page (2)."),
        ("level=medium per-page=4 paper=a5", "a smaller maze, fewer to a page (2) or larger paper (a4)."),
        ("level=expert per-page=2 paper=a5", "a smaller maze or fewer to a page (1) on larger paper (a4)."),
    ] {
        let warning = filled(&read(flags).unwrap()).warnings().concat();
        assert!(warning.ends_with(&format!("a pencil needs 3 mm: choose {advice}")), "{flags}: {warning}");
    }
    assert_eq!(filled(&read("level=expert answers=on answers-per-page=6").unwrap()).warnings(), [""; 0]);
    assert!(filled(&read("answers-per-page=6").unwrap()).warnings()[0].contains("turn on the answers"));
}

/// The first release had this much room for the walls, and took any maze with cells of 1 mm.
#[test]
fn what_the_first_release_could_print_still_fits() {
    let long = "W".repeat(200);
    for (paper, page) in [("a4", [595.28, 841.89]), ("letter", [612.0, 792.0])] {
        for (per_page, across, font_size) in [(1, 1.0, 11.0), (2, 1.0, 11.0), (4, 2.0, 8.0), (6, 2.0, 8.0)] {
            for (doors, beside) in [("top-bottom", 0.0), ("closed", 0.0), ("farthest", 3.6 * font_size)] {
                for (more, header_height) in
                    [(String::new(), 0.0), (format!(" name-line=on title=A seed={long}"), 57.5)]
                {
                    let [width, height] = page.map(|length| length - 26.0 * MILLIMETER + 10.0);
                    let width = width / across - 10.0 - 2.0 * beside;
                    let height =
                        (height - header_height) * across / f64::from(per_page) - 32.0 - 5.5 * font_size;
                    let [cols, rows] = [width, height].map(|length| (length / MILLIMETER - 0.08) as usize);
                    let flags = format!(
                        "paper={paper} per-page={per_page} doors={doors} cols={cols} rows={rows} answers=on{more}"
                    );
                    assert_eq!(Booklet::new(&read(&flags).unwrap(), Fonts::default()).err(), None, "{flags}");
                }
            }
        }
    }
}

#[test]
fn the_largest_maze_that_an_error_names_does_fit() {
    for shape in
        ["cols=400 rows=400", "rings=200", "shape=hex cols=400 rows=9", "shape=triangle cols=400 rows=400"]
    {
        for pages in ["per-page=1", "per-page=6 paper=a5 book=on", "answers=on answers-per-page=1"] {
            let booklet = |size: &str| {
                Booklet::new(&read(&format!("{shape} {size}{pages}")).unwrap(), Fonts::default())
            };
            let message = booklet("").err().unwrap().to_string();
            let largest = message.split("fits is ").nth(1).unwrap().split([' ', '.']).next().unwrap();
            let size = match largest.split_once('×') {
                Some((cols, rows)) => format!("cols={cols} rows={rows} "),
                None => format!("rings={largest} "),
            };
            assert_eq!(booklet(&size).err(), None, "{message}");
        }
    }
}

#[test]
fn an_instruction_is_ours_on_easy_mazes_and_the_teachers_on_any() {
    let first_page = |flags: &str| texts_of_pages(&read(flags).unwrap()).remove(0).concat();
    for (flags, has_ours) in [
        ("level=kids", true),
        ("level=easy shape=round per-page=6", true),
        ("cols=9 rows=5 doors=closed", true),
        ("level=medium", false),
        ("level=kids mud=30", false),
        ("level=kids sheet=distances", false),
        ("sheet=trace", false),
    ] {
        assert_eq!(first_page(flags).contains("Help the turtle"), has_ours, "{flags}");
        let given = first_page(&format!("{flags} instruction=Vas-y!"));
        let none = first_page(&format!("{flags} instruction=None"));
        assert!(given.contains("Vas-y!") && !given.contains("Help"), "{flags}");
        assert!(!none.contains("Help") && !none.contains("None"), "{flags}");
    }
}

#[test]
fn each_card_has_a_name_line_and_is_cut_out_but_not_in_a_book() {
    for (book, names, cuts) in [("off", 6, 2), ("on", 0, 0)] {
        let texts = texts_of_pages(
            &read(&format!("mazes=6 per-page=6 name-line=on answers=on book={book}")).unwrap(),
        );
        let count = |wanted: &str| texts.concat().iter().filter(|text| *text == wanted).count();
        assert_eq!([count("Name"), count("✂")], [names, cuts]);
    }
}

#[test]
fn floors_fill_the_page_and_each_stair_has_its_number_twice() {
    let settings = read("level=kids floors=4").unwrap();
    let booklet = filled(&settings);
    let texts = texts_of_pages(&settings).remove(0);
    let placed = lay_out(&settings, &booklet.mazes()[0], "", &ruler(&settings)).placed;
    assert!(placed.placement.scale > 12.0 * MILLIMETER);
    assert_eq!(booklet.mazes()[0].maze.grid, Grid::lattice(&[6, 6, 4]).unwrap().with_stair_limit(2).unwrap());
    let stairs = booklet.mazes()[0].maze.iter_passages().filter(|(a, b)| b.index() - a.index() == 36).count();
    let mut numbers: Vec<usize> = texts.iter().filter_map(|text| text.parse().ok()).collect();
    numbers.sort_unstable();
    let each_number_twice: Vec<usize> = (1..=stairs).flat_map(|number| [number; 2]).collect();
    assert_eq!(numbers, each_number_twice);
    for wanted in ["Ground floor", "Floor 1", "Floor 2", "Floor 3", "the same number."] {
        assert!(texts.iter().any(|text| text.ends_with(wanted)), "{wanted}");
    }
    assert!(texts_of_pages(&read("level=hard floors=3").unwrap())[0].concat().contains("the same place."));
}

#[test]
fn a_paper_is_read_as_a_shop_writes_it() {
    let size = |typed| Settings::new().with(&[("paper", typed)]).unwrap().paper.size;
    for typed in ["6x9", "6×9", "6 x 9", "6x9in", "6X9", "6 × 9 inches", "6\" x 9\"", "6 by 9", "6in x 9in"]
    {
        assert_eq!(size(typed), PaperSize::SixByNine, "{typed}");
    }
    assert_eq!(
        ["US Letter", "8.5 x 11", "DIN A5"].map(size),
        [PaperSize::Letter, PaperSize::Letter, PaperSize::A5]
    );
}
