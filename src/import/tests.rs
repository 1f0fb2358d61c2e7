use super::*;
use crate::export::{Export, Fonts, Format, Subject};
use crate::maze::tests::shortest_paths::rough_mazes;
use crate::maze::tests::{dice, recipe};
use crate::maze::{Change, Door, Edge, Grid, Ground};

const WALLS: &str = "\
o---o---o---o
|     G | G |
o   o---o   o
| S |       |
o---o---o---o
";
const BLOCKS: &str = "\
#####
S  #
# #G
#####
";
const MAP: &str = "type octile\nheight 2\nwidth 4\nmap\n.G@T\nOS.W\n";

fn maze(text: &str) -> Maze {
    Settings::from_text(text).unwrap_or_else(|error| panic!("{error}\n{text}")).recipe.build().unwrap()
}

fn refusal(text: impl AsRef<[u8]>) -> String {
    Settings::from_text(text).unwrap_err().to_string()
}

fn file(settings: &Settings, format: Format) -> String {
    let (progress, mut bytes) = (Default::default(), Vec::new());
    let export = Export { settings, fonts: Ok(Fonts::default()), format, progress: &progress };
    export.content(&Subject::Settings).unwrap()(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn numbers(maze: &Maze) -> (Vec<(usize, usize)>, usize, usize) {
    let passages = maze.each_passage().map(|(a, b)| (a.index(), b.index())).collect();
    (passages, maze.start().index(), maze.goal().index())
}

#[test]
fn each_kind_of_text_is_read_as_defined() {
    assert_eq!(numbers(&maze(WALLS)), (vec![(0, 3), (1, 2), (2, 5), (3, 4)], 0, 4));
    assert_eq!(numbers(&maze("+-+-+\n|   |\n+ +-+\n| | |\n+-+-+")), (vec![(0, 2), (2, 3)], 0, 3));
    assert_eq!(numbers(&maze(BLOCKS)), (vec![(0, 4), (1, 2), (2, 6), (3, 4), (4, 5)], 3, 1));
    assert_eq!(numbers(&maze(MAP)), (vec![(0, 1), (0, 3), (2, 3)], 0, 3));
    assert_eq!(numbers(&maze("..S")), (vec![(0, 1), (1, 2)], 2, 0));
    assert_eq!(maze("# #\n\n# #").cell_count(), 5);
    let gaps = maze("+  +--+\n|S   G\n+--+--+");
    assert_eq!([gaps.entrance.gap, gaps.exit.gap], [Some(Edge::Top), Some(Edge::Right)]);
}

#[test]
fn a_text_is_the_same_maze_however_it_was_saved() {
    for text in [WALLS, BLOCKS, MAP] {
        let saved = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', "\r\r\n"),
            text.replace('\n', "   \n"),
            text.replace(' ', "\u{a0}"),
            format!("\u{feff}{text}"),
            format!("The old one, from 2016\n======\n\n{text}\n\n  \nby Room 12"),
            format!("Maze 7\n------\n{text}"),
            format!("# Maze 7\n{}", text.trim_end()),
        ];
        for other in saved {
            assert_eq!(maze(&other), maze(text), "{other}");
        }
    }
    assert_eq!(maze(&format!("\n{WALLS}").replace('\n', "\n    ")), maze(WALLS));
    assert_eq!(maze(&WALLS.replacen('\n', "\n\n", 2)), maze(WALLS));
}

#[test]
fn a_ragged_or_unknown_text_gets_its_line_and_column() {
    for (text, place, cause) in [
        (WALLS.replace("| S |", "| S  |"), "Line 4, column 6", "out of line"),
        (WALLS.replace("o   o---o   o", "o   o---o"), "Line 3, column 13", "a post is due"),
        (WALLS.replace("o   o---o   o", "o   o-- o   o"), "Line 3, column 8", "half a wall"),
        (WALLS.replace("| G |", "| G | |"), "Line 2, column 15", "outside"),
        (WALLS.replace('S', "X"), "Line 4, column 3", "'X'"),
        (WALLS.replacen("---", "-=-", 1), "Line 1, column 3", "'='"),
        (WALLS.replace("|     G", "|\tG"), "Line 2, column 2", "tab"),
        (WALLS[14..].into(), "Line 1, column 1", "posts"),
        (WALLS[..56].into(), "Line 5, column 1", "ends before"),
        (BLOCKS.replacen("###", "#é#", 1), "Line 1, column 2", "'é'"),
        (BLOCKS.replace('G', "E"), "Line 3, column 4", "'E'"),
        ("Dear all,\n---\nthe maze is attached".into(), "Line 1, column 1", "'D'"),
        (MAP.replace("OS.W", "OS."), "Line 6, column 4", "header says 4"),
        (MAP.replace("OS.W", "OS#W"), "Line 6, column 3", "'#'"),
        (MAP.replace("height 2", "height 3"), "Line 7, column 1", "after 2 rows"),
        (MAP.replace("height 2", "height 1"), "Line 6, column 1", "one more"),
        (MAP.replace("width 4", "width four"), "Line 3, column 7", "whole number"),
        ("{\"format\": 1,\n \"cells\": [1,}".into(), "Line 2, column 14", "not JSON"),
        ("{\"format\": 2}".into(), "Line 1, column 12", "newer"),
        ("{\"format\": 1, \"link\": null}".into(), "Line 1, column 23", "shape and size"),
    ] {
        let why = refusal(&text);
        assert!(why.starts_with(place) && why.contains(cause), "{why}\n{text}");
    }
    assert!(refusal(b"\xff\xfe#\0#\0").contains("UTF-8") && refusal("\n \n").contains("empty"));
    assert!(refusal("###\n#S#").contains("2 free cells"));
}

#[test]
fn a_row_of_unknown_signs_is_not_taken_for_a_title() {
    for (text, place) in [
        ("S~~~~\n.###.\n....G", "line 1, column 2"),
        ("....S\n.###.\n~~~~G", "line 3, column 1"),
        ("XXSXX\n#...#\n##G##", "line 1, column 1"),
    ] {
        assert!(refusal(text).to_lowercase().contains(place), "{}", refusal(text));
    }
}

#[test]
fn a_huge_maze_is_refused_by_its_measures_alone() {
    let wide_and_high = format!("{}\n{}", "#".repeat(90_000), "#\n".repeat(90_000));
    for text in [MAP.replace("height 2", "height 99999999"), wide_and_high, "#\n".repeat(100_001)] {
        assert!(refusal(text).contains("limit"));
    }
    assert!(check_size(64 << 20).is_ok() && check_size((64 << 20) + 1).is_err());
}

#[test]
fn no_mangled_text_is_a_crash() {
    let (mut dice, json) = (dice("mangled"), file(&Settings::from_text(BLOCKS).unwrap(), Format::Json));
    let mut opened = 0;
    for text in [WALLS, BLOCKS, MAP, &json].into_iter().cycle().take(8000) {
        let mut text: Vec<char> = text.chars().collect();
        for _ in 0..=dice.below(3) {
            let (place, c) = (dice.below(text.len()), "o+-| \n#SG09é%".chars().nth(dice.below(13)).unwrap());
            match dice.below(3) {
                0 => text[place] = c,
                1 => text.insert(place, c),
                _ => drop(text.remove(place)),
            }
        }
        let Ok(settings) = Settings::from_text(String::from_iter(text)) else { continue };
        let maze = settings.recipe.build().unwrap();
        assert_eq!(Maze::from_code(&maze.code()), Ok(maze));
        opened += 1;
    }
    assert!(opened > 500, "{opened}");
}

/// With walls, doors, ground and, on a square, blocks changed by the dice.
fn edited_mazes() -> impl Iterator<Item = Maze> {
    let mut dice = dice("edits");
    rough_mazes().map(move |mut maze| {
        for _ in 0..dice.below(30) {
            let (cell, stands) = (maze.cells()[dice.below(maze.cell_count())], dice.below(3) > 0);
            let edge = Edge::ALL[dice.below(8)];
            let change = match (dice.below(4), maze.grid.neighbors(cell).first()) {
                (0, _) if maze.grid.can_lose_cells() => Change::Block { place: cell, stands },
                (1, _) if maze.grid.outer_wall(maze.start(), edge).is_some() => {
                    Change::OuterWall { cell: maze.start(), edge, stands: false }
                }
                (2, Some(&next)) => Change::Wall { between: (cell, next), stands },
                _ => Change::Ground(cell, Ground::Water),
            };
            maze.change(change);
        }
        maze
    })
}

#[test]
fn an_edited_maze_comes_back_whole_from_its_link_its_json_and_a_squares_txt() {
    let (mut with_blocks, mut unsolvable) = (0, 0);
    for edited in edited_mazes() {
        let settings = Settings::drawn(0)
            .with(&[("solver", "astar"), ("solution", "on")])
            .unwrap()
            .with_own(edited.clone());
        let link = settings.link().unwrap();
        assert!(link.starts_with("turtle-maze:#v=2&"));
        assert_eq!(Settings::from_link(&link), Ok(settings.clone()));
        assert_eq!(Settings::from_text(file(&settings, Format::Json)), Ok(settings.clone()));
        let text = file(&settings, Format::Txt);
        match edited.grid.word() {
            "square" if !edited.grid.has_outline() => assert_eq!(maze(&text), edited, "{text}"),
            _ if edited.grid.lengths().len() > 2 || !edited.grid.is_a_lattice() => {
                assert!(refusal(text).contains("only a square"))
            }
            _ => assert_eq!(numbers(&maze(&text)), numbers(&edited)),
        }
        with_blocks += usize::from(edited.grid.has_blocks());
        unsolvable += usize::from(edited.solve().is_none());
    }
    assert!(with_blocks > 20 && unsolvable > 20, "{with_blocks} {unsolvable}");
}

#[test]
fn a_maze_that_is_too_large_for_a_link_still_has_its_json() {
    let large = recipe(Grid::square(200, 200), 1).with_mud(20).build().unwrap();
    let settings = Settings::drawn(0).with_own(large.clone());
    assert!(settings.link().unwrap_err().to_string().contains("save it as .json"));
    assert_eq!(maze(&file(&settings, Format::Json)), large);
}

#[test]
fn a_built_mazes_json_opens_as_its_settings_unless_its_lists_were_changed() {
    let changes = [("rings", "3"), ("seed", "7"), ("loops", "30"), ("mud", "30"), ("title", "Hi")];
    let settings = Settings::drawn(0).with(&changes).unwrap();
    let (json, built) = (file(&settings, Format::Json), settings.recipe.build().unwrap());
    assert_eq!(Settings::from_text(&json), Ok(settings));
    let moved = maze(&json.replace("\"exit\": 0", "\"exit\": 3"));
    assert_eq!((moved.exit, moved.passages()), (Door::shut(built.cells()[3]), built.passages()));
    assert!(refusal(json.replace("\"passages\": [", "\"passages\": [[0, 18], ")).contains("not neighbors"));
}

#[test]
fn the_json_of_a_maze_with_no_way_through_says_so() {
    let json: serde_json::Value =
        file(&Settings::from_text("S#\n#G\n..").unwrap(), Format::Json).parse().unwrap();
    assert_eq!((&json["places"], &json["cells"]), (&vec![0, 1, 3, 4].into(), &4.into()));
    assert!(
        ["solution", "wrong_turns", "dead_ends", "rating"].iter().all(|key| json.get(key).unwrap().is_null())
    );
}
