//! Tests of the sheets and their problems, with the helpers that the other tests of paper share.

mod books;
mod languages;
mod markers;
mod overflow;
mod pencil;
mod puzzles;
mod room;
mod tables;

use std::collections::HashSet;

use super::contents::Section;
use super::maze_layout::MazeLayout;
use super::page_layout::PageLayout;
use super::phrases::Phrases;
use super::ruler::Ruler;
use super::wall_style::WallStyle;
use super::*;
use crate::base::error::Result;
use crate::base::progress::Progress;
use crate::base::words::Word;
use crate::export::{Export, Format, Subject};
use crate::maze::{BuiltMaze, Maze, Recipe, Solver};
use crate::render::Fonts;
use crate::settings::{Language, Settings, footer};
pub use languages::note_use_of_message;

const ENGLISH: Phrases = Phrases { language: Language::English };

/// Reads settings such as `level=kids mazes=3`.
fn read(flags: &str) -> Result<Settings> {
    let mut changes = vec![("seed", "friday")];
    changes.extend(flags.split(' ').map(|flag| flag.split_once('=').unwrap()));
    Settings::new().with(&changes)
}

fn filled(settings: &Settings) -> Booklet {
    let mut booklet = Booklet::new(settings, Fonts::default()).unwrap();
    booklet.fill(settings.paper.mazes, &Progress::default()).unwrap();
    booklet
}

fn ruler(settings: &Settings) -> Ruler {
    Ruler::new(&Fonts::default(), if settings.paper.book { units::MIN_FONT_SIZE } else { 0.0 })
}

/// Lays out a maze as the first puzzle of a booklet.
fn lay_out(settings: &Settings, found: &BuiltMaze, label: &str, ruler: &Ruler) -> MazeLayout {
    let slot = PageLayout::new(settings, ruler).slot(Section::Puzzles, 0);
    MazeLayout::new(settings, slot, found, label, ruler)
}

fn texts_of_pages(settings: &Settings) -> Vec<Vec<String>> {
    filled(settings).pages().map(|page| page.texts().map(String::from).collect()).collect()
}

#[test]
fn a_class_gets_different_problems_that_each_lower_a_cost() {
    for (solver, size) in [("dijkstra", "cols=4 rows=3"), ("astar", "cols=4 rows=3"), ("dijkstra", "rings=3")]
    {
        let settings = read(&format!("sheet=trace solver={solver} {size} mazes=30")).unwrap();
        let booklet = filled(&settings);
        let tables =
            booklet.mazes().iter().map(|found| problem::search(&found.maze, settings.solver, ENGLISH).table);
        let tables: HashSet<String> = tables.map(|table| table.rows.concat().concat()).collect();
        assert!(tables.iter().all(|table| table.contains('→')), "{solver} {size}");
        assert_eq!(tables.len(), 30, "{solver} {size}");
        assert_eq!(booklet.warnings(), [""; 0], "{solver} {size}");
    }
}

/// A stored link must print the same set again. If this fails, fix the code that picks the problems.
#[test]
fn a_seed_keeps_its_problems() {
    let booklet = filled(&read("sheet=trace solver=dijkstra cols=4 rows=3 mazes=4 seed=1").unwrap());
    let seeds: Vec<String> = booklet.mazes().iter().map(|found| found.recipe.seed.to_string()).collect();
    assert_eq!(seeds, ["1-112", "1-185", "1-195", "1-207"]);
}

#[test]
fn where_no_cost_can_be_lowered_the_teacher_is_told() {
    for none in ["loops=0", "mud=0"] {
        let booklet = filled(&read(&format!("sheet=trace solver=dijkstra mazes=3 {none}")).unwrap());
        assert!(booklet.warnings()[0].starts_with("In 3 of 3 problems, no cost is ever lowered"));
    }
}

#[test]
fn a_set_is_an_error_if_too_few_mazes_have_a_cost_to_lower() {
    let settings = read("sheet=trace solver=dijkstra cols=3 rows=2 mazes=30").unwrap();
    let result = Booklet::new(&settings, Fonts::default()).unwrap().fill(30, &Progress::default());
    assert!(result.unwrap_err().to_string().contains("more loops, more mud or a larger size"));
}

#[test]
fn a_footer_and_a_link_open_the_same_problem() {
    let sheets = [
        "sheet=trace solver=dijkstra",
        "sheet=trace solver=astar loops=0",
        "sheet=trace solver=dijkstra loops=30 mud=0",
        // So few mazes are good ones that this set has to settle for others.
        "sheet=trace solver=dfs",
        "sheet=trace solver=wall-follower loops=50",
        "sheet=carving",
        "sheet=distances",
    ];
    for sheet in sheets {
        let set = read(&format!("cols=4 rows=3 mazes=30 {sheet}")).unwrap();
        let link = set.link().unwrap();
        assert!(link.contains("#v=2&") && Settings::from_link(&link).unwrap() == set, "{link}");
        for BuiltMaze { recipe, maze, .. } in filled(&set).mazes() {
            let footer = footer::write(recipe, &set).join(" · ");
            let opened = Settings::from_link(&footer).unwrap();
            assert_eq!((opened.paper.sheet, opened.solver), (set.paper.sheet, set.solver), "{footer}");
            assert_eq!(filled(&opened).mazes()[0].maze, *maze, "{footer}");
        }
    }
}

#[test]
fn a_puzzles_footer_keeps_the_solver_of_its_answer() {
    let settings = read("loops=30 mud=30 solver=dijkstra").unwrap();
    let footer = footer::write(&settings.recipe, &settings).join(" · ");
    assert_eq!(Settings::from_link(&footer).unwrap(), settings);
}

#[test]
fn only_a_trace_of_costs_has_loops_and_mud_by_default() {
    for solver in Solver::all() {
        let recipe = read(&format!("sheet=trace solver={}", solver.word())).unwrap().recipe;
        let expected = if ["dijkstra", "astar"].contains(&solver.word()) { (50, 40) } else { (0, 0) };
        assert_eq!((recipe.loops, recipe.mud), expected);
    }
    assert_eq!(read("solver=dijkstra").unwrap().recipe.loops, 0);
}

#[test]
fn a_question_gives_away_only_its_first_row() {
    let settings = read("sheet=trace solver=dijkstra cols=4 rows=3 answers=true").unwrap();
    let [question, answer] = &texts_of_pages(&settings)[..] else { panic!("there are two pages") };
    let problem = problem::search(&filled(&settings).mazes()[0].maze, settings.solver, ENGLISH);
    for (number, row) in problem.table.rows.iter().enumerate() {
        assert!(row.iter().all(|text| answer.contains(text)));
        let queue = row.last().unwrap();
        assert!(queue == "–" || question.contains(queue) == (number == 0), "{queue}");
    }
    let path = &problem.questions[0].1;
    assert!(answer.contains(path) && !question.contains(path));
}

#[test]
fn a_maze_of_ones_own_is_set_as_it_is_even_with_no_way() {
    let own = Settings::from_text("S.#.\n..#G").unwrap().with(&[("answers", "true")]).unwrap();
    for solver in Solver::all() {
        let settings = own.with(&[("sheet", "trace"), ("solver", solver.word())]).unwrap();
        assert_eq!(settings.recipe, own.recipe);
        assert!(texts_of_pages(&settings)[1].iter().any(|text| text == "none" || text == "no"));
    }
    let answer = &texts_of_pages(&own.with(&[("sheet", "distances")]).unwrap())[1];
    let mut numbers: Vec<&String> = answer.iter().filter(|text| text.chars().count() == 1).collect();
    numbers.sort();
    assert_eq!(numbers, ["0", "1", "1", "2", "–", "–"]);
    assert!(own.with(&[("sheet", "carving")]).unwrap_err().to_string().contains("use the sheet trace"));
}

#[test]
fn a_puzzle_has_a_key_only_if_it_has_mud() {
    for (flags, has_key) in [("level=kids mud=40", true), ("level=kids", false)] {
        assert_eq!(texts_of_pages(&read(flags).unwrap())[0].contains(&"water 9".into()), has_key);
    }
}

#[test]
fn an_error_says_what_would_work() {
    let cases = [
        ("sheet=trace cols=9 rows=3", "such as 4×3, 5×5 or 3 rings"),
        ("sheet=carving level=kids", "limit is 26 cells"),
        ("sheet=trace per-page=2", "use 1 to a page"),
        ("sheet=trace answers=on answers-per-page=2", "use 1 answer to a page"),
        ("sheet=carving paper=6x9", "use a4, letter or 8x10"),
        ("instruction=迷", "U+8FF7"),
        ("paper=a3", "a5, 6x9 or 8x10"),
        ("level=expert paper=6x9 answers=on answers-per-page=12", "fewer answers to a page (6)"),
        ("sheet=trace race-with=dfs", "--race-with none"),
        ("sheet=carving builder=prim", "use the builder backtracker"),
        ("sheet=carving loops=10", "--loops 0"),
        ("sheet=distances level=expert", "the largest that fits"),
    ];
    for (flags, advice) in cases {
        let result = read(flags).and_then(|settings| Booklet::new(&settings, Fonts::default()));
        let message = result.err().expect(flags).to_string();
        assert!(message.contains(advice), "{message}");
    }
}

#[test]
fn a_picture_holds_the_sheet_and_data_holds_its_maze() {
    let settings = &read("sheet=trace solver=dijkstra").unwrap();
    let progress = &Progress::default();
    let saved = |format| {
        let export = Export { settings, fonts: Ok(Fonts::default()), format, progress };
        let mut bytes = Vec::new();
        export.prepare(&Subject::Settings).unwrap()(&mut bytes).unwrap();
        (String::from_utf8(bytes).unwrap(), progress.warnings().clone())
    };
    assert!(saved(Format::Svg).0.contains("Problem 1 · Dijkstra"));
    let (json, warnings) = saved(Format::Json);
    let maze: Maze = Settings::from_text(json).unwrap().recipe().unwrap().build().unwrap();
    assert_eq!(maze, filled(settings).mazes()[0].maze);
    assert!(warnings[0].contains("save a .pdf"));
}
