//! What a student prints comes from the maze on show, and comes once.

use std::fs;

use crate::common::{ROOT, lesson_file};
use crate::program::output_of;

/// Adds a statement at the start of a function.
fn with_first_line(source: &str, function: &str, statement: &str) -> String {
    let heading = source.find(&format!("fn {function}(")).unwrap();
    let body = heading + source[heading..].find("{\n").unwrap() + 1;
    format!("{} {statement} {}", &source[..body], &source[body..])
}

fn example(name: &str) -> String {
    fs::read_to_string(format!("{ROOT}/examples/{name}.rs")).unwrap()
}

#[test]
fn each_function_prints_once_and_so_does_main() {
    let lessons = [
        (1, "draw"),
        (4, "new_notebook"),
        (5, "draw"),
        (6, "draw"),
        (7, "draw"),
        (9, "with_stack"),
        (10, "find_path"),
        (10, "draw_path"),
        (11, "draw"),
        (12, "build"),
        (13, "find_path"),
        (14, "find_path"),
        (15, "count_turns"),
    ];
    let mut sources = Vec::new();
    for (lesson, function) in lessons {
        let exercise = fs::read_to_string(format!("{ROOT}/lessons/originals/{lesson:02}.txt")).unwrap();
        sources.push((lesson_file(lesson, "solution.rs"), function, "--save shown.svg"));
        // In these exercises, the judge finds a fault before it comes to the function.
        if !["new_notebook", "draw_path", "count_turns"].contains(&function) && lesson != 14 {
            sources.push((exercise, function, "--check"));
        }
    }
    sources.push((example("seed42"), "draw", "--save shown.gif --width 200 --cols 3 --rows 3"));
    sources.push((example("own_builder"), "grow", "--save shown.png"));
    sources.push((example("own_solver"), "search", "--save shown.pdf"));

    let mut programs = Vec::new();
    for (source, function, flags) in &sources {
        let source = with_first_line(source, function, r#"print!("<out>"); eprintln!("<err>");"#);
        programs.push((with_first_line(&source, "main", r#"println!("<main>");"#), *flags));
    }
    for (ran, (source, function, _)) in output_of(&programs).iter().zip(&sources) {
        let all = format!("{}{}", ran.out, ran.err);
        let counts = ["<main>", "<out>", "<err>", "\u{c}"].map(|text| all.matches(text).count());
        assert_eq!(counts, [1, 1, 1, 0], "{function} in {}: {ran:?}", source.lines().next().unwrap());
    }
}

#[test]
fn the_output_is_that_of_the_maze_that_the_verdict_is_about() {
    let solution = lesson_file(8, "solution.rs");
    let says_where = r#"if cell == maze.start() { println!("{} {:?}", maze.cols(), maze.neighbors(cell)); }"#;
    let programs = [
        "",
        "if maze.cols() == 7 { return; }",
        "if maze.cell_count() > 1 { loop { std::hint::spin_loop(); } }",
        "if maze.cell_count() > 1 { std::process::abort(); }",
    ];
    let programs = programs
        .map(|fault| (with_first_line(&solution, "carve", &format!("{says_where} {fault}")), "--check"));
    for (ran, (cols, verdict)) in
        output_of(&programs).iter().zip([(12, "passed"), (7, "7×5"), (12, "never ends"), (12, "crashed")])
    {
        let lines: Vec<&str> = ran.out.lines().collect();
        assert!(
            lines.len() == 2 && lines[0] == format!("{cols} [(1, 0), (0, 1)]") && lines[1].contains(verdict),
            "{ran:?}"
        );
    }
}
