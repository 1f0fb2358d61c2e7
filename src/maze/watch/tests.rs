use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, VecDeque};

use super::*;
use crate::maze::{Cell, Grid, Maze};
use crate::watch;

fn maze() -> Maze {
    Maze::new(Grid::square(12, 10).unwrap())
}

fn record(function: impl FnOnce(&mut Maze)) -> RunLog {
    let recorder = Recorder::new(StepKind::Algorithm, Some(&maze().grid));
    recorder.around(function)(&mut maze());
    recorder.take_log()
}

/// Each value as one line, with a star before each item that has changed.
fn lines(log: &RunLog, step: usize) -> Vec<String> {
    let values = log.values_at(step, step.saturating_sub(1), &|cell| Some(maze().grid.name(cell)));
    let item = |item: &WatchedItem| format!("{}{}", if item.is_changed { "*" } else { "" }, item.text);
    let items = |value: &WatchedValue| value.items.iter().map(item).collect::<Vec<_>>().join(" | ");
    values.iter().map(|value| format!("{} [{}] {}", value.name, value.summary, items(value))).collect()
}

#[test]
fn cells_have_their_names_and_collections_are_split_in_a_steady_order() {
    let log = record(|maze| {
        let [a, b, c] = [maze.cell(0, 0), maze.cell(1, 1), maze.cell(0, 10)];
        let came_from = HashMap::from([(b, a), (a, a), (c, b)]);
        let heap = BinaryHeap::from([Reverse((10, a)), Reverse((2, b)), Reverse((9, c))]);
        let texts = ["a, b", "Cell(3)]", "\"\u{1}"];
        watch!(b, came_from, heap, BinaryHeap::from([1, 30, 4]), texts, Vec::<Cell>::new(), Some((b, 'x')));
        assert_eq!(format!("{:?}", [b]), "[(1, 1)]");
    });
    assert_eq!(
        lines(&log, 0),
        [
            "b [] (1, 1)",
            "came_from [3 items] (0, 0): (0, 0) | (0, 10): (1, 1) | (1, 1): (0, 0)",
            "heap [3 items] Reverse((2, (1, 1))) | Reverse((9, (0, 10))) | Reverse((10, (0, 0)))",
            "BinaryHeap::from([1, 30, 4]) [3 items] 30 | 4 | 1",
            r#"texts [3 items] "a, b" | "Cell(3)]" | "\"\u{1}""#,
            "Vec::<Cell>::new() [empty] ",
            "Some((b, 'x')) [] Some(((1, 1), 'x'))",
        ]
    );
    assert_eq!(format!("{:?}", maze().cell(1, 1)), "Cell(13)");
}

#[test]
fn the_part_that_has_changed_since_the_step_before_is_marked() {
    let log = record(|maze| {
        let mut queue = VecDeque::from([7, 8]);
        let mut seen = [false, true, false];
        for col in 0..2 {
            watch!(col);
            maze.carve(maze.cell(0, col), maze.cell(1, col));
            queue.pop_front();
            queue.push_back(col);
            seen[2 - 2 * col] = true;
            watch!(queue, seen);
        }
    });
    assert_eq!(lines(&log, 0), ["col [] 0", "queue [no value yet] ", "seen [no value yet] "]);
    assert_eq!(lines(&log, 1)[0], "col [] 0");
    assert_eq!(lines(&log, 2), ["col [] *1", "queue [2 items] 0 | *1", "seen [3 items] *true | true | true"]);
}

#[test]
fn a_struct_has_an_item_for_each_field() {
    #[derive(Debug)]
    struct Walker {
        path: Vec<Cell>,
        steps: usize,
    }
    let log = record(|maze| {
        let mut walker = Walker { path: vec![maze.start(), maze.goal()], steps: 0 };
        watch!(walker);
        maze.carve(walker.path[0], maze.cell(0, 1));
        walker.steps += 1;
        watch!(walker);
    });
    assert_eq!(lines(&log, 1), ["walker [Walker] path: [(0, 0), (9, 11)] | *steps: 1"]);
}

#[test]
fn nothing_is_evaluated_in_a_trial_or_outside_the_library() {
    let never = || -> usize { panic!("a value that nobody sees was calculated") };
    watch!(never());
    assert!(!as_trial(|| record(|_| watch!(never()))).has_values());
}

#[test]
fn memory_is_limited_and_the_limit_is_told() {
    let long = vec![1_000_000; 100_000];
    let log = record(|maze| {
        for _ in 0..1000 {
            maze.carve(maze.cell(0, 0), maze.cell(0, 1));
            watch!(long);
        }
    });
    assert!(lines(&log, 1)[0].starts_with("long [the first 5,555 items] "));
    assert_eq!(log.warning_at(79), None);
    assert!(log.warning_at(80).unwrap().contains("from an earlier step"));

    let log = record(|_| watch!(1, 2, 3, 4, 5, 6, 7, 8, 9));
    assert_eq!(lines(&log, 0).len(), 8);
    assert_eq!(log.warning_at(0).unwrap(), "watch! shows only the first 8 values.");
}

/// Traces `carve` calling itself once, and then going on.
fn trace_of_a_recursion() -> super::Trace {
    let mut trace = super::Trace::default();
    let mut writer = super::trace::TraceWriter::default();
    for (number, depth, value) in [(2, 0, "[1]"), (2, 1, "[7]"), (3, 0, "[1, 2]")] {
        let variables = vec![("seen".to_string(), value.to_string())];
        let event = super::trace::LineEvent {
            number,
            is_return: false,
            function: "carve".into(),
            code: String::new(),
            depth,
            variables,
            own_count: 1,
        };
        writer.add(&mut trace, event, 0);
    }
    trace
}

#[test]
fn a_traced_line_is_compared_with_the_last_line_of_its_own_call() {
    let trace = trace_of_a_recursion();
    let items = |line: usize, value: usize| -> Vec<(String, bool)> {
        let items = trace.values_at(line, &|_| None).remove(value).items;
        items.into_iter().map(|item| (item.text, item.is_changed)).collect()
    };
    assert_eq!(items(1, 1), [("carve, line 2".into(), false), ("carve, line 2: seen = [1]".into(), false)]);
    assert_eq!(items(2, 0), [("1".into(), false), ("2".into(), true)]);
    assert_eq!(items(2, 1).len(), 1);
}
