//! Runs the program from the command line, as a script does.

mod common;

use std::io::Read;
use std::process::Stdio;

use common::{Folder, PROGRAM};
use serde_json::{Value, json};

/// The steps that `turtle-maze trace` prints, one on each line.
fn trace(folder: &Folder, flags: &str) -> Vec<Value> {
    folder.maze(&format!("trace {flags}")).ok().lines().map(|line| line.parse().unwrap()).collect()
}

/// The cells `from` and `to` of each step of this kind.
fn moves_of_kind(steps: &[Value], kind: &str) -> Vec<[u64; 2]> {
    let mut moves = Vec::new();
    for step in steps {
        if step["step"] == kind {
            moves.push([step["from"].as_u64().unwrap(), step["to"].as_u64().unwrap()]);
        }
    }
    moves
}

/// Whether the trace has a step of this kind between the two cells, in either direction.
fn has_step(steps: &[Value], kind: &str, a: usize, b: usize) -> bool {
    steps.contains(&json!({"step": kind, "from": a, "to": b}))
        || steps.contains(&json!({"step": kind, "from": b, "to": a}))
}

/// Each pair of neighbors in a square grid, in the order of the list `passages`.
fn neighbor_pairs(cols: usize, rows: usize) -> Vec<[usize; 2]> {
    let mut pairs = Vec::new();
    for cell in 0..cols * rows {
        if cell % cols + 1 < cols {
            pairs.push([cell, cell + 1]);
        }
        if cell / cols + 1 < rows {
            pairs.push([cell, cell + cols]);
        }
    }
    pairs
}

#[test]
fn json_trace_and_stats_describe_the_same_maze() {
    let folder = Folder::new();
    let settings = "--cols 5 --rows 4 --builder Prim --seed 42";
    let maze = folder.json(settings);
    let mut keys: Vec<&String> = maze.as_object().unwrap().keys().collect();
    keys.sort();
    assert_eq!(
        keys,
        [
            "cells",
            "dead_ends",
            "entrance",
            "exit",
            "format",
            "link",
            "passages",
            "rating",
            "seed",
            "solution",
            "wrong_turns"
        ]
    );
    assert_eq!(maze["format"], 1);
    assert_eq!(maze["seed"], "42");
    assert_eq!(maze["entrance"], 17);
    assert_eq!(maze["exit"], 2);

    let steps = trace(&folder, &format!("{settings} --solution"));
    let mut carved: Vec<[u64; 2]> =
        moves_of_kind(&steps, "carve").into_iter().map(|[a, b]| [a.min(b), a.max(b)]).collect();
    carved.sort();
    assert_eq!(json!(carved), maze["passages"]);
    assert_eq!(moves_of_kind(&steps, "keep").len(), 12);
    let mut path = vec![17];
    for [_, to] in moves_of_kind(&steps, "trace") {
        path.push(to);
    }
    assert_eq!(json!(path), maze["solution"]);

    let stats: Value = folder.maze(&format!("stats --json {settings}")).ok().parse().unwrap();
    let number = |key: &str| maze[key].as_f64().unwrap();
    let solution_cells = maze["solution"].as_array().unwrap().len() as f64;
    assert_eq!(
        stats,
        json!({"mazes": 1, "cells": 20, "wrong_turns": number("wrong_turns"), "solution_cells": solution_cells, "dead_ends": number("dead_ends")})
    );
}

#[test]
fn the_trace_of_every_builder_makes_its_maze() {
    let folder = Folder::new();
    let help = folder.maze("--help").ok();
    let more = help.lines().find_map(|line| line.trim().strip_prefix("More: wilson, ")).unwrap();
    for builder in more.split(", ").chain(["wilson"]) {
        let settings = format!("--cols 4 --rows 3 --seed 1 --builder {builder}");
        let steps = trace(&folder, &settings);
        let mut passages = neighbor_pairs(4, 3);
        // Division adds walls to an empty grid. The other builders carve passages.
        if builder == "division" {
            passages.retain(|&[a, b]| !has_step(&steps, "wall", a, b));
        } else {
            passages.retain(|&[a, b]| has_step(&steps, "carve", a, b));
        }
        let maze = folder.json(&settings);
        assert_eq!(json!(passages), maze["passages"], "{builder}");
        assert!(maze["link"].as_str().unwrap().starts_with("turtle-maze:#v=2&"));
    }
}

#[test]
fn each_solver_gives_its_visits_path_and_cost() {
    let folder = Folder::new();
    let pond = "+---+---+---+\n|           |\n+   +---+   +\n| S   ~   G |\n+---+---+---+\n";
    std::fs::write(folder.path("pond.txt"), pond).unwrap();
    // Each of these is a path and its cost.
    let wading = (json!([0, 1, 2]), 10);
    let going_round = (json!([0, 3, 4, 5, 2]), 4);
    for (solver, visits, (path, cost)) in [
        ("bfs", json!([0, 3, 1, 4, 2]), &wading),
        ("dijkstra", json!([0, 3, 4, 5, 2]), &going_round),
        ("astar", json!([0, 3, 4, 5, 2]), &going_round),
        ("greedy", json!([0, 1, 2]), &wading),
        ("wall-follower", json!([0, 1, 2]), &wading),
    ] {
        let settings = format!("--open pond.txt --solver {solver}");
        let steps = trace(&folder, &format!("{settings} --solution"));
        let visited: Value = steps.iter().filter_map(|step| step.get("cell").cloned()).collect();
        assert_eq!(visited, visits, "{solver}");
        let maze = folder.json(&settings);
        assert_eq!(maze["solution"], *path, "{solver}");
        assert_eq!(maze["cost"], *cost, "{solver}");
        assert_eq!(maze["ground"], json!([1, 9, 1, 1, 1, 1]));
        assert_eq!(maze["rating"], Value::Null);
    }
}

#[test]
fn a_goal_that_cannot_be_reached_is_no_error() {
    let folder = Folder::new();
    std::fs::write(folder.path("shut.txt"), "S.#G").unwrap();
    assert_eq!(folder.json("--open shut.txt")["solution"], Value::Null);
    assert_eq!(folder.maze("trace --open shut.txt --solution").ok().matches("visit").count(), 2);
    for ending in ["png", "svg", "gif", "pdf", "txt"] {
        folder.maze(&format!("save a.{ending} --open shut.txt --solution --answers")).ok();
    }
}

#[test]
fn a_rated_maze_is_made_again_by_its_own_seed_or_its_link() {
    let folder = Folder::new();
    let rated = folder.json("--level easy --seed Room~12 --rating medium");
    assert!(rated["seed"].as_str().unwrap().starts_with("room 12-") && rated["rating"] == "medium");
    assert_eq!(folder.maze("link --level easy --seed Room~12 --rating medium").ok().trim(), rated["link"]);
    assert_eq!(folder.json(&format!("--link <{}>.", rated["link"].as_str().unwrap())), rated);
    let own_seed = rated["seed"].as_str().unwrap().replace(' ', "~");
    assert_eq!(folder.json(&format!("--level easy --seed {own_seed}"))["passages"], rated["passages"]);
}

#[test]
fn a_flag_overrides_a_link() {
    let folder = Folder::new();
    let link = folder.maze("link --seed 1 --answers --wall-colour teal").ok();
    assert_eq!(
        folder.maze(&format!("link --link {link} --answers=false --wall-color navy")).ok(),
        folder.maze("link --seed 1").ok()
    );
}

#[test]
fn a_random_seed_is_shown() {
    let folder = Folder::new();
    let ran = folder.maze("save drawn.json");
    let drawn: Value = serde_json::from_slice(&folder.read("drawn.json")).unwrap();
    assert!(ran.out.is_empty() && ran.err.contains(drawn["seed"].as_str().unwrap()));
}

#[test]
fn the_same_command_gives_the_same_bytes() {
    let folder = Folder::new();
    for ending in ["pdf", "svg", "png", "gif", "txt"] {
        let save = |name: &str| {
            folder.maze(&format!("save {name} --rings 3 --seed 1 --title Été --width 200 --speed 50")).ok();
            folder.read(name)
        };
        let first = save(&format!("a.{ending}"));
        let second = save(&format!("b.{ending}"));
        assert!(first == second && first.len() > 300, "{ending}");
    }
}

#[test]
fn wrong_input_gets_one_sentence_and_the_status_2() {
    let cases = [
        ("stats --cols 0", "0 columns"),
        ("stats --cols -3", "whole number"),
        ("stats --cols 99999999999999999999", "past every limit"),
        ("stats --cols 5001 --rows 5000", "25,000,000"),
        ("stats --rings 1", "1 ring"),
        ("stats --rings 5 --shape square", "no rings"),
        ("stats --doors centre", "top-bottom"),
        ("stats --builder nobody", "kruskal"),
        ("stats --builder eller --rings 4", "hunt-and-kill"),
        ("stats --builder wilson --cols 1 --rows 40000", "1,000 million"),
        ("trace --builder aldous-broder --cols 5000 --rows 5000", "1,000 million"),
        ("save a.gif --builder wilson --cols 8000 --rows 2", "50 million"),
        ("--builder aldous-broder --cols 8000 --rows 2", "50 million"),
        ("stats --compare-with prim", "one builder"),
        ("trace --compare-with prim", "one builder"),
        ("save a.json --compare-with prim", "holds one maze"),
        ("save a.pdf --compare-with prim --mazes 2", "or --compare-with none"),
        ("link --compare-with prim,prim", "prim twice"),
        ("link --compare-with prim,kruskal,wilson,eller", "limit of 4"),
        ("link --compare-with division --shape round", "whole square"),
        ("stats --loops 101", "0 to 100"),
        ("stats --level kids --goal 6,0", "(0, 0) to (5, 5)"),
        ("stats --start 1,1 --goal 1,1", "both be at (1, 1)"),
        ("trace --race-with astar", "one solver"),
        ("link --race-with dijkstra,dijkstra", "dijkstra twice"),
        ("stats --open none.txt", "none.txt"),
        ("stats --dice python --seed abc", "whole number"),
        ("stats --mazes 1000001", "1,000,000"),
        ("link --link turtle-maze:#v=1&check=0a3f3773&shape=square&cols=1", "cut off"),
        ("link --link turtle-maze:#v=4&x=1", "newer"),
        ("save nowhere/a.png", "no folder"),
        ("save a.jpg", ".png"),
        ("save a.png --mazes 2", ".pdf"),
        ("save a.pdf --mazes 1001", "1,000"),
        ("save a.pdf --cols 400", "1 mm"),
        ("save a.gif --cols 501 --rows 500", "250,000"),
        ("--cols 501 --rows 500", "250,000"),
        ("save a.png --cols 2 --rows 900 --width 16384", "16,384"),
        ("save a.pdf --title 迷", "U+8FF7"),
        ("save a.pdf --font none.ttf", "none.ttf"),
        ("save a.svg --background nvay", "navy"),
        ("lessons", "project's folder"),
    ];
    let folder = Folder::new();
    for (arguments, cause) in cases {
        let ran = folder.maze(arguments);
        assert_eq!(ran.status, Some(2), "{arguments}: {ran:?}");
        assert!(ran.out.is_empty(), "{arguments}: {ran:?}");
        assert!(ran.err.contains(cause) && ran.err.lines().count() == 1, "{arguments}: {ran:?}");
    }
    assert!(folder.names().is_empty(), "{:?}", folder.names());
}

#[test]
fn a_closed_pipe_is_quiet() {
    let folder = Folder::new();
    let mut trace = folder
        .command(PROGRAM, "trace --cols 300 --rows 300 --seed 1")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    trace.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let ended = trace.wait_with_output().unwrap();
    assert!(ended.status.success() && ended.stderr.is_empty());
}

#[test]
fn the_examples_in_the_help_work() {
    let folder = Folder::new();
    let help = folder.maze("--help").ok().replace("\"Room 12\"", "Room~12");
    let examples: Vec<&str> = help.lines().filter_map(|line| line.strip_prefix("  turtle-maze ")).collect();
    assert_eq!(examples.len(), 5);
    for arguments in examples {
        folder.maze(arguments).ok();
    }
}

#[test]
fn a_site_makes_a_link_an_address_and_files_ignore_it() {
    let folder = Folder::new();
    let settings = "--level kids --seed 42";
    let link = folder.maze(&format!("link {settings}")).ok();
    let with_variable = |site: &str, arguments: &str| {
        common::run(folder.command(PROGRAM, &format!("{arguments} {settings}")).env("TURTLE_MAZE_SITE", site))
            .ok()
    };
    assert_eq!(
        with_variable("https://example.org/a/", "link"),
        link.replace("turtle-maze:", "https://example.org/a/")
    );
    assert!(
        with_variable("https://example.org/a/", "link --site http://example.org/b")
            .starts_with("http://example.org/b#v=1&")
    );
    assert_eq!(with_variable("", "link"), link);

    for name in ["maze.json", "maze.gif"] {
        with_variable("no address", &format!("save {name} --width 100"));
        let plain = folder.read(name);
        folder
            .maze(&format!(
                "save {name} {settings} --width 100 --mode walk --step 9 --site https://example.org"
            ))
            .ok();
        assert!(folder.read(name) == plain, "{name}");
    }
}

#[test]
fn a_long_dash_makes_the_same_flag() {
    let folder = Folder::new();
    let plain = folder.maze("link --seed a–b --per-page 2 --name-line").ok();
    for typed in ["link –seed a–b —per–page=2 -name-line", "– link --seed a–b ––per-page 2 −-name-line"]
    {
        assert_eq!(folder.maze(typed).ok(), plain);
    }
    assert!(folder.maze("link --title –seed").ok().contains("title=%E2%80%93seed"));
}

#[test]
fn a_pasted_seed_is_warned_of_by_every_command() {
    for command in ["link", "stats", "trace", "save a.json", "save a.pdf"] {
        let ran = Folder::new().maze(&format!("{command} --seed “friday–7” --level kids"));
        assert_eq!(ran.err.matches("the plain seed friday-7").count(), 1, "{command}: {ran:?}");
    }
}

#[test]
fn a_color_is_guessed_only_from_a_near_miss() {
    for (color, answer) in
        [("transparent", "Only the background"), ("nvay", "mean \"navy\""), ("photosynthesis", "Use a name")]
    {
        let ran = Folder::new().maze(&format!("link --wall-color {color}"));
        assert!(ran.status == Some(2) && ran.err.contains(answer), "{ran:?}");
    }
}

/// The flags that a command's help lists.
fn listed_flags(command: &str) -> Vec<String> {
    let help = Folder::new().maze(&format!("{command} --help")).ok();
    let mut flags = Vec::new();
    for line in help.lines() {
        if let Some(rest) = line.strip_prefix("      --") {
            flags.push(rest.split([' ', '[']).next().unwrap().to_string());
        }
    }
    flags
}

#[test]
fn the_help_of_the_lessons_lists_only_their_own_flags() {
    for command in ["lessons", "lessons check", "lessons hint", "lessons watch", "lessons reset"] {
        assert_eq!(listed_flags(command), [""; 0], "{command}");
    }
    assert_eq!(listed_flags("lessons mark"), ["output", "trust"]);
    assert_eq!(listed_flags("lessons kit"), ["no-solutions", "no-hints", "offline"]);
}

#[test]
fn the_help_of_a_command_leaves_out_the_flags_that_it_ignores() {
    for (command, used, ignored) in [
        ("save", "seed title speed open link", "paused mode step focus site"),
        ("stats", "seed solver mazes paper json link", "title width view answers speed race-with"),
        ("trace", "seed solver solution sheet open", "title width mazes paper speed compare-with"),
        ("link", "seed title mode site", "font"),
    ] {
        let listed = listed_flags(command);
        let is_listed = |flag: &str| listed.iter().any(|other| other == flag);
        assert!(used.split(' ').all(is_listed), "{command}: {listed:?}");
        assert!(!ignored.split(' ').any(is_listed), "{command}: {listed:?}");
    }
}

#[test]
fn a_flag_may_come_before_the_command_and_an_ignored_flag_is_accepted() {
    let folder = Folder::new();
    for command in ["stats", "trace"] {
        let plain = folder.maze(&format!("{command} --level kids --seed 1")).ok();
        assert_eq!(folder.maze(&format!("--seed 1 --title A {command} --level kids --paused")).ok(), plain);
        assert_eq!(folder.maze(&format!("--race-with astar {command}")).status, Some(2), "{command}");
    }
}
