//! Tests of the judge of own exercises. Each pairs a solution with a student's function.

use super::*;
use crate::base::geometry::Curve;
use crate::maze::{Cell, Grid, Seed, Side};

/// The results go through their file, as they do between a teacher and a student.
fn exam(solution: OwnFunction, student: OwnFunction) -> OwnExam {
    let json = serde_json::to_string(&solution.results().unwrap()).unwrap();
    OwnExam::new(student, serde_json::from_str(&json).unwrap()).unwrap()
}

fn answers<A: Answer + 'static, B: Answer + 'static>(
    solution: fn(&Maze) -> A,
    student: fn(&Maze) -> B,
) -> Verdict {
    exam(OwnFunction::answer(solution), OwnFunction::answer(student)).run().1.verdict.unwrap()
}

fn pictures(solution: fn(&mut Turtle, &Maze), student: fn(&mut Turtle, &Maze)) -> Verdict {
    exam(OwnFunction::picture(solution), OwnFunction::picture(student)).run().1.verdict.unwrap()
}

fn with_passages(maze: &Maze, is_wanted: fn(usize) -> bool) -> Vec<Cell> {
    maze.cells().into_iter().filter(|&cell| is_wanted(maze.open_neighbors(cell).len())).collect()
}

fn junctions(maze: &Maze) -> Vec<Cell> {
    with_passages(maze, |passages| passages >= 3)
}

#[test]
fn the_test_mazes_grow_and_some_have_a_cell_with_four_passages() {
    let mazes: Vec<Maze> = test_mazes::all().into_iter().map(|maze| maze.build()).collect();
    assert!(mazes.is_sorted_by_key(Maze::cell_count));
    assert!(mazes.iter().all(Maze::is_perfect));
    assert!(mazes.iter().any(|maze| !with_passages(maze, |passages| passages == 4).is_empty()));
}

#[test]
fn a_wrong_answer_is_shown_on_the_smallest_maze_where_it_differs() {
    let exam = exam(OwnFunction::answer(Maze::rows), OwnFunction::answer(Maze::cols));
    let (recipe, animation) = exam.run();
    assert_eq!(recipe.grid, Grid::square(3, 2).unwrap());
    let message = animation.verdict.unwrap().message();
    assert_eq!(message, "On the 3×2 maze with seed 1: Your answer is 3, but the right answer is 2.");
}

#[test]
fn equal_numbers_pass_whatever_their_type() {
    assert!(answers(Maze::cell_count, |maze| maze.cell_count() as f32).passed);
    assert!(answers(|maze| maze.cols() as f64 / 3.0, |maze| maze.cols() as f32 * (1.0 / 3.0)).passed);
    assert!(!answers(|_| 1_000_000_000, |_| 1_000_000_001).passed);
    assert!(!answers(|_| 1_000_000.5, |_| 1_000_000).passed);
    assert!(answers(|_| "yes", |_| String::from("yes")).passed);
    assert!(answers(|maze| (maze.rows(), maze.cols()), |maze| vec![maze.rows(), maze.cols()]).passed);
    assert!(answers(|maze| [maze.start()], |maze| vec![maze.cell(0, 0)]).passed);
}

#[test]
fn each_kind_of_difference_is_named() {
    let cases = [
        (answers(|_| true, |_| 1), "wrong-type"),
        (answers(|_| "(0, 0)", |maze| maze.start()), "wrong-type+own/marks-extra"),
        (answers(|_| "ab", |_| "aB"), "string-character"),
        (answers(|_| vec![1, 2], |_| vec![2, 1]), "list-order"),
        (answers(|_| vec![1, 1, 2], |_| vec![1, 2, 2]), "list-item"),
        (answers(|_| vec![1], |_| vec!["1"]), "wrong-type-of-items"),
        (
            answers(junctions, |maze| with_passages(maze, |passages| passages == 3)),
            "list-length+own/marks-missing",
        ),
        (answers(Maze::start, Maze::goal), "marks-both"),
    ];
    for (verdict, cause) in cases {
        assert_eq!(verdict.id(), format!("own/wrong-answer+own/{cause}"));
    }
    assert_eq!(answers(|_| 0, |_| f64::NAN).id(), "own/unusable-number");
    assert_eq!(answers(|_| 0, |_| u64::MAX).id(), "own/unusable-number");
}

#[test]
fn a_solution_that_fails_has_no_results() {
    let error = OwnFunction::answer(|maze| maze.cell(2, 2)).results().unwrap_err();
    assert!(error.starts_with("On the 2×2 maze with seed 1:") && error.contains("tests.rs"), "{error}");
}

#[test]
fn another_maze_never_turns_a_failure_into_a_pass() {
    let exam = exam(OwnFunction::answer(Maze::rows), OwnFunction::answer(Maze::cols));
    let overall = exam.run().1.verdict.unwrap();
    let judge = exam.into_judge(overall);
    let square = test_mazes::all()[0].recipe();
    let unknown = Recipe::new(Grid::square(5, 5).unwrap(), Seed::from_number(999));
    for (recipe, words) in [(square, "right on this maze"), (unknown, "Your answer here is 5")] {
        let verdict = judge(&recipe).unwrap().verdict.unwrap();
        assert!(!verdict.passed && verdict.message().contains(words), "{}", verdict.message());
    }
}

#[test]
fn results_of_another_kind_or_with_no_mazes_are_refused() {
    let results = OwnFunction::answer(Maze::rows).results().unwrap();
    let error = OwnExam::new(OwnFunction::picture(|_, _| {}), results).err().unwrap();
    assert!(error.to_string().ends_with("must call lesson::answer."));
    let empty = serde_json::from_str(r#"{"kind": "answer", "cases": []}"#).unwrap();
    assert!(OwnExam::new(OwnFunction::answer(Maze::rows), empty).is_err());
}

fn line(monty: &mut Turtle, from: (f64, f64), to: (f64, f64)) {
    monty.teleport(from.0, from.1);
    monty.goto(to.0, to.1);
}

fn walls(monty: &mut Turtle, maze: &Maze) {
    for wall in maze.walls() {
        line(monty, wall[0], wall[1]);
    }
}

fn bottom_edge(monty: &mut Turtle, maze: &Maze) {
    let (x, y) = maze.corner(0, 0);
    line(monty, (x, y), (x + maze.cols() as f64 * maze.cell_size(), y));
}

fn dot(monty: &mut Turtle, (x, y): (f64, f64), size: f64, color: &str) {
    monty.teleport(x, y);
    monty.dot(size, color);
}

/// Fills a rectangle of cells in the bottom row. If the pen is down, it also draws a line around it.
fn fill(monty: &mut Turtle, maze: &Maze, first_col: usize, cols: usize) {
    let (x, y) = maze.corner(0, first_col);
    let (width, height) = (cols as f64 * maze.cell_size(), maze.cell_size());
    monty.teleport(x, y);
    monty.begin_fill();
    for (x, y) in [(x + width, y), (x + width, y + height), (x, y + height), (x, y)] {
        monty.goto(x, y);
    }
    monty.end_fill();
}

#[test]
fn the_same_picture_passes_however_it_is_drawn() {
    let each_side_of_each_cell: fn(&mut Turtle, &Maze) = |monty, maze| {
        monty.pencolor("purple");
        monty.pensize(3);
        let size = maze.cell_size();
        for cell in maze.cells().into_iter().rev() {
            let (row, col) = maze.row_col(cell);
            let (x, y) = maze.corner(row, col);
            let corners = [(x, y), (x, y + size), (x + size, y + size), (x + size, y), (x, y)];
            for (side, ends) in
                [Side::Left, Side::Top, Side::Right, Side::Bottom].into_iter().zip(corners.windows(2))
            {
                if maze.has_wall(row, col, side) {
                    line(monty, ends[0], ends[1]);
                }
            }
        }
    };
    let verdicts = [
        pictures(walls, each_side_of_each_cell),
        pictures(
            |monty, maze| dot(monty, maze.center(maze.goal()), 8.0, "red"),
            |monty, maze| dot(monty, maze.center(maze.goal()), 20.0, "blue"),
        ),
        pictures(
            |monty, maze| fill(monty, maze, 0, maze.cols()),
            |monty, maze| (0..maze.cols()).for_each(|col| fill(monty, maze, col, 1)),
        ),
        pictures(
            |monty, maze| {
                monty.penup();
                fill(monty, maze, 0, 1);
            },
            |monty, maze| {
                monty.fillcolor("yellow");
                fill(monty, maze, 0, 1);
            },
        ),
        pictures(
            |monty, maze| {
                monty.write("black");
                monty.pencolor("red");
                bottom_edge(monty, maze);
            },
            |monty, maze| {
                monty.pencolor("blue");
                monty.write("black");
                bottom_edge(monty, maze);
            },
        ),
    ];
    for verdict in verdicts {
        assert!(verdict.passed, "{}", verdict.message());
    }
}

#[test]
fn missing_lines_are_drawn_and_extra_lines_are_crossed_out() {
    let half = pictures(bottom_edge, |monty, maze| line(monty, maze.corner(0, 0), maze.corner(0, 1)));
    assert_eq!(half.id(), "own/missing+own/marks-missing");
    assert!(half.message().contains("needs a line from (0, -25) to (25, -25)."), "{}", half.message());
    assert!(matches!(half.marks[..], [Curve::Line { .. }]));

    let pen_down = pictures(
        |monty, maze| dot(monty, maze.center(maze.goal()), 8.0, "red"),
        |monty, maze| {
            let (x, y) = maze.center(maze.goal());
            monty.goto(x, y);
            monty.dot(8, "red");
        },
    );
    assert_eq!(pen_down.id(), "own/extra+own/pen-left-down+own/marks-extra");
    assert_eq!(pen_down.marks.len(), 2);
}

#[test]
fn dots_fills_circles_and_texts_are_compared_too() {
    let verdicts = [
        pictures(
            |monty, maze| dot(monty, maze.center(maze.goal()), 8.0, "red"),
            |monty, maze| dot(monty, maze.center(maze.start()), 8.0, "red"),
        ),
        pictures(|monty, maze| fill(monty, maze, 0, 1), |monty, maze| fill(monty, maze, maze.cols() - 1, 1)),
        pictures(|monty, _| monty.circle(50), |monty, _| monty.circle(60)),
        pictures(|monty, maze| monty.write(maze.rows()), |monty, maze| monty.write(maze.cols())),
    ];
    for verdict in verdicts {
        assert_eq!(verdict.id(), "own/missing-and-extra+own/marks-both");
    }
}

#[test]
fn a_pale_color_counts_and_what_a_fill_hides_does_not() {
    assert!(!pictures(|monty, _| monty.dot(8, "yellow"), |_, _| {}).passed);

    fn write_in_white(monty: &mut Turtle, maze: &Maze) {
        let (x, y) = maze.center(maze.start());
        monty.teleport(x, y);
        monty.pencolor("white");
        monty.write(1);
        monty.pencolor("black");
    }
    let solution: fn(&mut Turtle, &Maze) = |monty, maze| {
        fill(monty, maze, 0, 1);
        write_in_white(monty, maze);
    };
    let covered = pictures(solution, |monty, maze| {
        write_in_white(monty, maze);
        fill(monty, maze, 0, 1);
    });
    assert!(covered.message().contains("needs the text \"1\""), "{}", covered.message());
}

#[test]
fn colors_count_if_the_solution_has_more_than_one() {
    fn with_path(monty: &mut Turtle, maze: &Maze, color: &str) {
        monty.pencolor(color);
        line(monty, maze.center(maze.start()), maze.center(maze.goal()));
    }
    let solution: fn(&mut Turtle, &Maze) = |monty, maze| {
        walls(monty, maze);
        with_path(monty, maze, "red");
    };
    let in_another_order = pictures(solution, |monty, maze| {
        with_path(monty, maze, "red");
        monty.pencolor("black");
        walls(monty, maze);
    });
    assert!(in_another_order.passed, "{}", in_another_order.message());
    let in_blue = pictures(solution, |monty, maze| {
        walls(monty, maze);
        with_path(monty, maze, "blue");
    });
    assert!(in_blue.message().ends_with("is blue, but it must be red."), "{}", in_blue.message());
    let in_white = pictures(bottom_edge, |monty, maze| {
        monty.pencolor("white");
        bottom_edge(monty, maze);
    });
    assert_eq!(in_white.id(), "own/missing+own/marks-missing");
}

/// Teachers keep these files, so every later release must read this text.
#[test]
fn results_of_format_1_are_read() {
    let maze = r#"{"cols":2,"rows":2,"seed":1,"builder":"backtracker"}"#;
    let passes = |function: OwnFunction, kind: &str, output: &str| {
        let json =
            format!(r#"{{"kind":"{kind}","cases":[{{"maze":{maze},"output":{{"{kind}":{output}}}}}]}}"#);
        !OwnExam::new(function, serde_json::from_str(&json).unwrap()).unwrap().run().1.has_failed()
    };
    assert!(passes(OwnFunction::answer(|maze| vec![maze.goal()]), "answer", r#"[{"cell":[1,1]}]"#));
    assert!(passes(OwnFunction::answer(|_| 2.5), "answer", "2.5"));
    let picture = r#"{"background":[255,255,255],"parts":[
        [{"fill":{"corners":[[-25,-25],[0,-25],[0,0],[-25,0],[-25,-25]]}},[0,0,0]],
        [{"line":{"from":[-25,-25],"to":[25,-25],"width":1}},[0,0,0]],
        [{"dot":{"center":[12.5,12.5],"diameter":8}},[0,0,0]],
        [{"text":{"at":[12.5,12.5],"text":"G"}},[0,0,0]],
        [{"arc":{"center":[12.5,62.5],"radius":50,"start":-90,"sweep":360,"width":1}},[0,0,0]]]}"#;
    let draw = OwnFunction::picture(|monty, maze| {
        monty.penup();
        fill(monty, maze, 0, 1);
        monty.pendown();
        bottom_edge(monty, maze);
        dot(monty, maze.center(maze.goal()), 8.0, "black");
        monty.write("G");
        monty.circle(50);
    });
    assert!(passes(draw, "picture", picture));
}
