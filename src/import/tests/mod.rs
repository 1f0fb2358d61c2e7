//! Tests of each kind of text, and of its errors. The helper functions here serve the other test files too.

mod courses;
mod forms;
mod our_files;

use super::*;
use crate::export::{Export, Format, Subject};
use crate::maze::tests::dice;
use crate::maze::{Edge, Maze};
use crate::render::Fonts;
use crate::settings::Settings;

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

fn error_message(text: impl AsRef<[u8]>) -> String {
    Settings::from_text(text).unwrap_err().to_string()
}

fn saved_as(settings: &Settings, format: Format) -> String {
    let progress = Default::default();
    let mut bytes = Vec::new();
    let export = Export { settings, fonts: Ok(Fonts::default()), format, progress: &progress };
    export.prepare(&Subject::Settings).unwrap()(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

/// The passages, the start and the goal, as numbers of cells.
fn numbers(maze: &Maze) -> (Vec<(usize, usize)>, usize, usize) {
    let passages = maze.iter_passages().map(|(a, b)| (a.index(), b.index())).collect();
    (passages, maze.start().index(), maze.goal().index())
}

#[test]
fn each_kind_of_text_is_read_as_defined() {
    assert_eq!(numbers(&maze(WALLS)), (vec![(0, 3), (1, 2), (2, 5), (3, 4)], 0, 4));
    assert_eq!(numbers(&maze("+-+-+\n|   |\n+ +-+\n| | |\n+-+-+")), (vec![(0, 2), (2, 3)], 0, 3));
    assert_eq!(numbers(&maze(BLOCKS)), (vec![(0, 4), (1, 2), (2, 6), (3, 4), (4, 5)], 3, 1));
    assert_eq!(numbers(&maze(MAP)), (vec![(0, 1), (0, 3), (2, 3)], 2, 1));
    assert_eq!(numbers(&maze("..S")), (vec![(0, 1), (1, 2)], 2, 0));
    assert_eq!(maze("## #\n    \n# ##").cell_count(), 6);
    assert_eq!(maze("S ##\n\n#  G").cell_count(), 9);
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
    for (text, position, cause) in [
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
        (BLOCKS.replace('G', "F"), "Line 3, column 4", "'F'"),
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
        let message = error_message(&text);
        assert!(message.starts_with(position) && message.contains(cause), "{message}\n{text}");
    }
    assert!(error_message(b"#\0#\0").contains("UTF-8") && error_message("\n \n").contains("empty"));
    assert!(error_message("###\n#S#").contains("2 free cells"));
}

#[test]
fn a_row_of_unknown_characters_is_not_taken_for_a_title() {
    for (text, position) in [
        ("S~~~~\n.###.\n....G", "line 1, column 2"),
        ("#######\n# door #\n#S...G#\n#######", "line 2, column 3"),
        ("....S\n.###.\n~~~~G", "line 3, column 1"),
        ("WWSWW\n#...#\n##G##", "line 1, column 1"),
    ] {
        assert!(error_message(text).to_lowercase().contains(position), "{}", error_message(text));
    }
}

/// Otherwise the row would be skipped as a title, and so would the rows beyond it.
#[test]
fn a_wrong_character_anywhere_in_a_maze_is_refused_at_its_line() {
    let mazes =
        ["#######\n  #   #\n# # # #\n#   #  \n#######", "+++++\n+S+ +\n+    \n+++++", "0,1,0\n0,1,0\n0,0,0"];
    for text in mazes.into_iter().chain([WALLS, BLOCKS]) {
        for (index, _) in text.match_indices(|character| !"\n,".contains(character)) {
            let line = format!("Line {},", text[..index].matches('\n').count() + 1);
            for wrong in ["?", "2", "é", "??"] {
                let mistyped = format!("{}{wrong}{}", &text[..index], &text[index + 1..]);
                let message = Settings::from_text(&mistyped).err().map(|message| message.to_string());
                assert!(
                    message.as_ref().is_some_and(|message| message.starts_with(&line)),
                    "{message:?}\n{mistyped}"
                );
            }
        }
    }
}

#[test]
fn a_huge_maze_is_refused_by_its_size_alone() {
    let wide_and_high = format!("{0}\n{0}\n{1}", "#".repeat(90_000), "#\n".repeat(90_000));
    for text in [MAP.replace("height 2", "height 99999999"), wide_and_high, "#\n".repeat(100_001)] {
        assert!(error_message(text).contains("limit"));
    }
    assert!(check_size(64 << 20).is_ok() && check_size((64 << 20) + 1).is_err());
}

#[test]
fn no_mangled_text_is_a_crash() {
    let mut dice = dice("mangled");
    let json = saved_as(&Settings::from_text(BLOCKS).unwrap(), Format::Json);
    let mut opened = 0;
    let digits = ["1,0,1\n1,0,1\n", "m = [[1, 0.0],\n [0, 0]]", "\t\"# S #\",\n\t\"# G █\","];
    let characters: Vec<char> = "o+-| \n\t#SGpa.019é█%,[]{\"".chars().collect();
    for text in [WALLS, BLOCKS, MAP, &json].into_iter().chain(digits).cycle().take(12_000) {
        let mut text: Vec<char> = text.chars().collect();
        for _ in 0..=dice.below(3) {
            let index = dice.below(text.len());
            let character = characters[dice.below(characters.len())];
            match dice.below(3) {
                0 => text[index] = character,
                1 => text.insert(index, character),
                _ => {
                    text.remove(index);
                }
            }
        }
        let text: String = text.into_iter().collect();
        let Ok(settings) = Settings::from_text(text) else { continue };
        let maze = settings.recipe.build().unwrap();
        assert_eq!(Maze::from_code(&maze.code()), Ok(maze));
        opened += 1;
    }
    assert!(opened > 500, "{opened}");
}
