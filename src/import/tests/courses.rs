//! Small files of the kinds that courses hand out and people paste. The lengths were counted independently.

use super::{error_message, maze};
use crate::import::{Digit, Reading, read};
use crate::settings::Settings;

const ROOM: &str = "#########\n#S..#...#\n#.#.#.#.#\n#.#...#G#\n#########\n";
const DIGITS: &str = "0,1,0,0,0\n0,1,0,1,0\n0,0,0,1,0\n";

fn steps(text: &str) -> usize {
    maze(text).solve().unwrap_or_else(|| panic!("no way through\n{text}")).len() - 1
}

fn remarks(text: &str) -> String {
    let remarks = read(text.as_bytes(), None).unwrap().remarks;
    remarks.into_iter().map(|(_, remark)| remark).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_file_has_its_known_length() {
    for (text, length) in [
        ("    #######\n    S.#...#\n    #.#.#.#\n    #...#.#\n    #####.#\n    G.....#\n    #######\n", 18),
        ("# # # # # # #\n# S . # . G #\n# # . # . # #\n# . . . . . #\n# # # # # # #\n", 8),
        (&format!("{ROOM}\n---\n"), 12),
        ("#######\n  #   #\n# # # #\n#   #  \n#######\n", 12),
        ("+--+--+--+\n   |     |\n+  +  +  +\n|     |   \n+--+--+--+\n", 5),
        ("-@---\n-@-@-\n---@-\n", 10),
        ("-----\n@@@@-\n-----\n-@@@@\n-----\n", 16),
        ("#######\n#S#...#\n#.#.#.#\n#...#E#\n#######\n", 10),
        ("#A#####\n# #   #\n#   # #\n#####B#\n", 9),
        ("%%%%%%%%\n%P %   %\n%% % % %\n%    %.%\n%%%%%%%%\n", 11),
        ("%%%%%%\n%.G P%\n%%%%%%\n", 3),
        ("+++++++\n+S+   +\n+   +  \n+++++++\n", 8),
        ("XXXXX\nXS  X\nXXXGX\n", 3),
        ("Input: S..#\n       .#..\n       ...G", 5),
        ("maze = \"\"\"+--+--+\n|     |\n+--+  +\n|     |\n+--+--+\"\"\"", 2),
        ("#####\n#S#G#\n     \n#####", 4),
        ("[[0,0,0],[0,1,0],[0,0,0]]", 4),
        (DIGITS, 10),
        ("1 1 S 1\n1 0 0 1\n1 G 1 1\n", 3),
    ] {
        assert_eq!(steps(text), length, "{text}");
    }
}

#[test]
fn a_maze_is_the_same_with_text_or_code_around_it() {
    let each_row = |before: &str, after: &str| -> String {
        ROOM.lines().map(|row| format!("{before}{row}{after}\n")).collect()
    };
    for text in [
        format!("TEST\n{ROOM}* * *\n"),
        format!("9 5\n{ROOM}10 10\n"),
        format!("---------\n{ROOM}*********\n"),
        format!("{ROOM}\n#########\nThe end"),
        format!("##########\n# Maze 1 #\n##########\n\n{ROOM}=========\n"),
        format!("```text\n{ROOM}```\npath: [[0, 1], [1, 1]]"),
        format!("maze = \"\"\"{}\"\"\"", each_row("    ", "").trim()),
        format!("level = [\n{}]", each_row("\t\"", "\",  # a row")),
        format!("String maze =\n{}", each_row("  \"", "\\n\" +")),
        format!("Maze: {ROOM}"),
        each_row("\t\t", ""),
        each_row("    ", "").trim_start().into(),
        ROOM.to_lowercase(),
    ] {
        assert_eq!(maze(&text), maze(ROOM), "{text}");
    }
    for text in [
        format!("5 3\n{DIGITS}\n2 ways, found on 2026-01-01"),
        format!("sep=,\nMaze 1,,,,\nA,B,C,D,E\n{DIGITS},,,,\n"),
        format!("0,1,2,3,4\n{DIGITS}path: [[0, 0], [1, 0]]"),
        "maze = [\"01000\",\n        \"01010\",\n        \"00010\"]".into(),
        "int m[3][5] = {0,1,0,0,0,\n0,1,0,1,0,\n0,0,0,1,0};".into(),
        format!("Start: 0 0\n{DIGITS}"),
        DIGITS.replace(',', "E+00,"),
        DIGITS.replace(',', ".0,").replace('\n', ".0\n"),
        "[[0. 1. 0. 0. 0.]\n [0. 1. 0. 1. 0.]\n [0. 0. 0. 1. 0.]]".into(),
        "int maze[3][5] = {\n {0,1,0,0,0}, // row 1\n {0,1,0,1,0},\n {0,0,\n 0,1,0},\n};".into(),
        "let maze = vec![vec![0,1,0,0,0], vec![0,1,0,1,0], vec![0,0,0,1,0]];".into(),
        "{\"maze\": [[0,1,0,0,0],[0,1,0,1,0],[0,0,0,1,0]]}".into(),
        "\"0\";\"1\";\"0\";\"0\";\"0\"\r\n0;1;0;1;0;\r\n0;0;0;1;0".into(),
    ] {
        assert_eq!(maze(&text), maze(DIGITS), "{text}");
    }
}

#[test]
fn the_ends_that_we_chose_are_named() {
    assert_eq!(remarks(ROOM), "");
    assert_eq!(
        remarks("#S###\n#    \n#####"),
        "No goal is marked, so it is the gap in the border, at (1, 4)."
    );
    for (text, named) in [
        ("-@-\n---", ["first free cell, at (1, 0)", "last free cell, at (0, 2)"]),
        ("+-+-+\n|   |\n+ + +\n|   |\n+-+-+", ["bottom left cell, at (0, 0)", "top right cell, at (1, 1)"]),
        ("+-+ +\n    |\n+-+-+", ["start is marked, so it is the gap in the border, at (0, 1)", "at (0, 0)"]),
        ("%%%%%\n%P..%\n%%%%%", ["No goal", "last free cell, at (1, 3)"]),
        ("G..\n##.", ["No start", "last free cell, at (0, 2)"]),
        ("S.G\n#.G", ["2 cells are marked G", "at (1, 2)"]),
        ("#A#\n#*#\n#B#", ["The signs # and * are solid", "No path leads"]),
        ("S #\n  #\n# G", ["those spaces are left out", "No path leads"]),
        (DIGITS, ["The digit 1 is solid", "neither the top left"]),
    ] {
        assert!(named.iter().all(|words| remarks(text).contains(words)), "{}\n{text}", remarks(text));
    }
}

#[test]
fn the_error_for_a_file_with_two_readings_names_both() {
    for (text, words) in [
        ("#S.G#\n#A.B#", "from S in line 1 to G in line 1, or from A in line 2 to B in line 2"),
        ("S.G\n..E", "from S in line 1 to G in line 1, or from S in line 1 to E in line 2"),
        (
            "#####\n#S  #\n\n#  G#\n#####",
            "Line 3, column 1: this blank line may be a row of free cells, or no row",
        ),
        ("%%%%%%%\n% %   %\n% %%% %\n\n%%%%%%%", "Line 4, column 1: this blank line"),
        ("0,0,1\n1,0,1", "--solid 0 or --solid 1"),
    ] {
        assert!(error_message(text).contains(words), "{}", error_message(text));
    }
    let both = [Digit::Zero, Digit::One].map(Reading::Solid);
    assert_eq!(read(b"0,0,1\n1,0,1", None).unwrap_err().readings, both);
}

#[test]
fn the_digit_that_the_user_names_always_wins() {
    let cells = |solid| Settings::from_text_with_solid(DIGITS, solid).unwrap().recipe.grid.cell_count();
    assert_eq!([cells(0), cells(1)], [4, 11]);
    assert!(Settings::from_text_with_solid(DIGITS, 2).unwrap_err().to_string().contains("0 or 1"));
    assert_eq!(maze("0000\n1110\n0000").cell_count(), 3);
}

#[test]
fn an_error_points_at_the_first_line_that_is_wrong() {
    for (text, position, cause) in [
        ("My maze\nWWWWW\nW...W\n.....\nWWWWW".into(), "Line 2, column 1", "'W'"),
        ("My maze\nWWWWW\nW...W\nWWWWW".into(), "Line 2, column 1", "'W'"),
        (ROOM.replacen('\n', "  <- top\n", 1), "Line 1, column 12", "'<'"),
        (format!("  {}", ROOM.replace('\n', "\n  ").replace('G', "?")), "Line 4, column 10", "'?'"),
        (ROOM.replace("#.#.#.#.#", "#.#.#..#.#"), "Line 3, column 10", "the others have 9"),
        (format!("{ROOM}Maze 2\n{ROOM}"), "Line 6, column 1", "'M'"),
        (ROOM.replace("#.#...", "#b#..."), "Line 4", "B does not go with the mark S in line 2"),
        ("%%%%%%\n%P.G.%\n%%%%%%".into(), "Line 2", "G does not go with the mark P"),
        (DIGITS.replacen('1', "2", 1), "Line 1, column 3", "\"2\" is not a cell"),
        (DIGITS.replacen('1', "10", 1), "Line 1, column 3", "\"10\" is not a cell"),
        (DIGITS.replacen('0', "#N/A", 1), "Line 1, column 1", "\"#N/A\" is not a cell"),
        (DIGITS.replacen('0', "about0", 1), "Line 1, column 1", "\"about0\" is not a cell"),
        (DIGITS.replacen(",1", "", 1), "Line 1, column 1", "4 cells, and the others have 5"),
        (DIGITS.replacen('1', "", 1), "Line 1, column 4", "empty"),
        (DIGITS[..25].into(), "Line 3, column 1", "3 cells"),
        ("1,0;0,0\n1,0;0,0".into(), "Line 1, column 5", "two ways"),
        ("0100\n0120\n0000".into(), "Line 2, column 3", "'2'"),
        ("[[0, 1],\n [0, 0]".into(), "Line 2, column 8", "closing bracket"),
        ("[[0, 1,\n [0, 0]]".into(), "Line 2, column 2", "inside a row"),
    ] {
        let message = error_message(&text);
        assert!(message.starts_with(position) && message.contains(cause), "{message}\n{text}");
    }
    assert!(
        error_message(b"\xdb\xdb\xdb\n\xdbS \n\xdb\xdb\xdb")
            .contains("Line 1, column 1: this character is not in UTF-8")
    );
}
