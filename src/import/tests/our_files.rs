//! The files that we save open again.

use super::{error_message, maze, numbers, saved_as};
use crate::export::Format;
use crate::maze::tests::shortest_paths::rough_mazes;
use crate::maze::tests::{dice, recipe};
use crate::maze::{Change, Door, Edge, Grid, Ground, Maze};
use crate::settings::Settings;

/// Mazes with random changes to their walls, doors and ground. A square maze also gets blocks.
fn edited_mazes() -> impl Iterator<Item = Maze> {
    let mut dice = dice("edits");
    rough_mazes().map(move |mut maze| {
        for _ in 0..dice.below(30) {
            let cell = maze.cells()[dice.below(maze.cell_count())];
            let stands = dice.below(3) > 0;
            let edge = Edge::ALL[dice.below(8)];
            let change = match (dice.below(4), maze.grid.neighbors(cell).first()) {
                (0, _) if maze.grid.can_remove_cells() => Change::Block { place: cell, stands },
                (1, _) if maze.grid.outer_wall(maze.start(), edge).is_some() => {
                    Change::OuterWall { cell: maze.start(), edge, stands: false }
                }
                (2, Some(&next)) => Change::Wall { between: (cell, next), stands },
                _ => Change::Ground(cell, Ground::Water),
            };
            maze.apply_change(change);
        }
        maze
    })
}

#[test]
fn an_edited_maze_comes_back_whole_from_its_link_its_json_and_a_squares_txt() {
    let mut with_blocks = 0;
    let mut unsolvable = 0;
    for edited in edited_mazes() {
        let settings = Settings::from_random_number(0)
            .with(&[("solver", "astar"), ("solution", "on")])
            .unwrap()
            .with_own_maze(edited.clone());
        let link = settings.link().unwrap();
        assert!(link.starts_with("turtle-maze:#v=2&"));
        assert_eq!(Settings::from_link(&link), Ok(settings.clone()));
        assert_eq!(Settings::from_text(saved_as(&settings, Format::Json)), Ok(settings.clone()));
        let text = saved_as(&settings, Format::Txt);
        match edited.grid.word() {
            "square" if !edited.grid.has_outline() => assert_eq!(maze(&text), edited, "{text}"),
            _ if edited.grid.lengths().len() > 2 || !edited.grid.is_lattice() => {
                assert!(error_message(text).contains("only a square"))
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
    let settings = Settings::from_random_number(0).with_own_maze(large.clone());
    assert!(settings.link().unwrap_err().to_string().contains("save it as .json"));
    assert_eq!(maze(&saved_as(&settings, Format::Json)), large);
}

#[test]
fn a_built_mazes_json_opens_as_its_settings_unless_its_lists_were_changed() {
    let changes = [("rings", "3"), ("seed", "7"), ("loops", "30"), ("mud", "30"), ("title", "Hi")];
    let settings = Settings::from_random_number(0).with(&changes).unwrap();
    let json = saved_as(&settings, Format::Json);
    let built = settings.recipe.build().unwrap();
    assert_eq!(Settings::from_text(&json), Ok(settings));
    let moved = maze(&json.replace("\"exit\": 0", "\"exit\": 3"));
    assert_eq!(moved.exit, Door::closed(built.cells()[3]));
    assert_eq!(moved.passages(), built.passages());
    assert!(
        error_message(json.replace("\"passages\": [", "\"passages\": [[0, 18], ")).contains("not neighbors")
    );
}

#[test]
fn the_json_of_a_maze_with_no_way_through_says_so() {
    let json: serde_json::Value =
        saved_as(&Settings::from_text("S#\n#G\n..").unwrap(), Format::Json).parse().unwrap();
    assert_eq!(json["places"], serde_json::json!([0, 1, 3, 4]));
    assert_eq!(json["cells"], 4);
    assert!(
        ["solution", "wrong_turns", "dead_ends", "rating"].iter().all(|key| json.get(key).unwrap().is_null())
    );
}

#[test]
fn a_csv_has_a_tile_for_each_cell_wall_and_post() {
    let settings = Settings::from_text("+  +--+\n|S    |\n+--+  +\n|    G \n+--+--+").unwrap();
    assert_eq!(saved_as(&settings, Format::Csv), "1,0,1,1,1\n1,0,0,0,1\n1,1,1,0,1\n1,0,0,0,0\n1,1,1,1,1\n");
}

#[test]
fn a_csv_opens_as_the_same_picture_and_is_saved_again_as_it_was() {
    let mut dice = dice("tile maps");
    for doors in ["top-bottom", "left-right", "corners", "farthest", "random", "closed"].repeat(20) {
        let cols = (2 + dice.below(8)).to_string();
        let rows = (2 + dice.below(8)).to_string();
        let loops = dice.below(101).to_string();
        let changes = [("cols", &*cols), ("rows", &rows), ("loops", &loops), ("doors", doors)];
        let settings = Settings::from_random_number(dice.below(1000) as u64).with(&changes).unwrap();
        let csv = saved_as(&settings, Format::Csv);
        let built = settings.recipe.build().unwrap();
        let opened = Settings::from_text(&csv).unwrap();
        assert_eq!(saved_as(&opened, Format::Csv), csv);
        if doors != "closed" {
            // Each step of the built maze is two steps between tiles, and there is one more through each gap.
            assert_eq!(maze(&csv).solve().unwrap().len(), 2 * built.solve().unwrap().len() + 1, "{csv}");
        }
    }
}

#[test]
fn a_seed_that_looks_like_another_kind_of_file_does_no_harm() {
    for seed in ["<svg>", "[[0, 1], [1, 0]]", "+--+", "#####"] {
        let settings = Settings::from_random_number(0).with(&[("level", "kids"), ("seed", seed)]).unwrap();
        for format in [Format::Json, Format::Txt] {
            assert_eq!(maze(&saved_as(&settings, format)), settings.recipe.build().unwrap(), "{seed}");
        }
    }
}
