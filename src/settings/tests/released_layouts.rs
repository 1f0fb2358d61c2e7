//! A level chooses the lines of a name, the stairs, and the sizes of a set. Stored links, footers and files that do
//! not say those choices keep their mazes. If a test here fails, fix the code.

use super::*;
use crate::maze::{Maze, fnv1a};

/// `tests/data/record-released-layouts.py` writes this file, and says what its lines mean.
const RECORD: &str = include_str!("../../../tests/data/released-layouts.txt");

fn describe(maze: &Maze) -> String {
    let passages: String =
        maze.iter_passages().map(|(a, b)| format!("{}-{} ", a.index(), b.index())).collect();
    format!(
        "{} {} {} {:016x}",
        maze.cell_count(),
        maze.start().index(),
        maze.goal().index(),
        fnv1a(&passages)
    )
}

fn describe_all(settings: &Settings) -> Vec<String> {
    settings.recipes().unwrap().iter().map(|recipe| describe(&recipe.build().unwrap())).collect()
}

#[test]
fn released_links_and_footers_keep_their_mazes() {
    let entries: Vec<&str> = RECORD.split("$ ").skip(1).collect();
    assert_eq!(entries.len(), 40);
    for entry in entries {
        let (link, mazes) = entry.split_once('\n').unwrap();
        let mazes: Vec<&str> = mazes.lines().collect();
        let settings = Settings::from_link(link).unwrap();
        assert_eq!(describe_all(&settings), mazes, "{link}");
        assert!(!settings.link().unwrap().contains("v=3"), "{link}");
        assert!(!link.contains("&check=") || settings.link().unwrap() == link, "{link}");

        let in_the_panel = settings.with_size_as_level().with(&[("title", "Room 12"), ("answers", "on")]);
        assert_eq!(describe_all(&in_the_panel.unwrap()), mazes, "{link}");
    }
}

#[test]
fn released_files_open_as_the_mazes_of_their_links() {
    let name = include_str!("../../../tests/data/released-name.json");
    let floors = include_str!("../../../tests/data/released-floors.json");
    for file in [name, floors] {
        // If the link gave another maze than the file's passages, this would be a maze of the user's own.
        let link = Settings::from_text(file).unwrap().link().unwrap();
        assert!(file.contains(&link), "{link}");
    }
}

/// These are the first links with the keys `lines`, `stairs` and `fit-pencil`. Each hash is of all a link's mazes.
#[test]
fn links_with_the_choices_of_a_level_keep_their_mazes() {
    let mut hashes = Vec::new();
    for choices in [
        "shape=square&outline-text=CHARLOTTE&lines=2&cols=43&rows=25&doors=left-right",
        "shape=hex&outline-text=MARY%20ZO%C3%8B&lines=2&cols=40&rows=33&doors=left-right",
        "shape=triangle&outline-text=MAXIMILIAN&lines=3&cols=70&rows=50&doors=left-right",
        "shape=square&outline-text=ANNA&lines=1&level=kids&doors=left-right&mazes=5&to-level=expert",
        "shape=square&outline-text=EMMA&lines=1&level=easy&doors=left-right&mazes=2&per-page=4&fit-pencil=true",
        "shape=square&cols=6&rows=6&floors=3&stairs=2&doors=corners&mazes=5&to-level=expert&fit-pencil=true",
        "shape=square&cols=20&rows=20&doors=top-bottom&mazes=24&to-level=expert&take-turns=hex-star&fit-pencil=true",
        "shape=hex&level=hard&doors=random&mazes=9&take-turns=round,triangle&per-page=2&book=true&fit-pencil=true",
        "shape=square&level=expert&doors=farthest&mud=20&mazes=2&paper=letter&per-page=6&fit-pencil=true",
    ] {
        let settings = Settings::from_link(&format!("#v=3&builder=backtracker&seed=7&{choices}")).unwrap();
        hashes.push(format!("{:016x}", fnv1a(&describe_all(&settings).concat())));
    }
    assert_eq!(
        hashes,
        [
            "5e9642c2ec75237a",
            "4da9d4acc5dd3a6b",
            "47d19402a2c31f0b",
            "c1ae3988d2a2913e",
            "862c2b557d0a6fd9",
            "dfb9648e01b26578",
            "3ce5c88f6a283ecd",
            "351c6531b7aad0c6",
            "9a4b39cedd2a5b35"
        ]
    );
}
