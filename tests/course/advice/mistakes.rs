//! Beginners' mistakes in the real exercises and examples: what each is told, and that the advised fix compiles.
//!
//! Each paragraph of a file in mistakes/ is one mistake. Its lines are these:
//!
//! | Line | Means |
//! | --- | --- |
//! | `in: 09` or `in: star` | Begin with this lesson's solution, or with this example. |
//! | `edit: old --> new` | Replace the first `old`. A `\n` stands for the end of a line. |
//! | `add: code` | Put this at the end of the file. |
//! | `told: words` | The advice has these words. |
//! | `fix: old --> new` | Follow the advice. A mistake has no such line if the advice only undoes the edit, or is general. |

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::common::{Folder, ROOT, lesson_file, run};
use crate::marking::{mark, rows_of};

const FILES: [&str; 5] = [
    include_str!("mistakes/collections_and_names.txt"),
    include_str!("mistakes/options.txt"),
    include_str!("mistakes/own_types.txt"),
    include_str!("mistakes/ownership.txt"),
    include_str!("mistakes/turtle.txt"),
];

#[derive(Default)]
struct Mistake {
    paragraph: &'static str,
    source: String,
    told: &'static str,
    fixed: Option<String>,
}

impl Mistake {
    fn read(paragraph: &'static str) -> Mistake {
        let mut mistake = Mistake { paragraph, ..Mistake::default() };
        for line in paragraph.lines() {
            match line.split_once(": ") {
                Some(("in", name)) => mistake.source = program_named(name),
                Some(("edit", edit)) => mistake.source = edited(&mistake.source, edit),
                Some(("add", code)) => mistake.source += &format!("{}\n", code.replace("\\n", "\n")),
                Some(("told", words)) => mistake.told = words,
                Some(("fix", edit)) => {
                    mistake.fixed = Some(edited(mistake.fixed.as_ref().unwrap_or(&mistake.source), edit));
                }
                _ => panic!("This line means nothing: {line}"),
            }
        }
        assert!(!mistake.told.is_empty(), "{paragraph}");
        mistake
    }
}

fn all_mistakes() -> Vec<Mistake> {
    FILES.iter().flat_map(|file| file.split("\n\n")).map(Mistake::read).collect()
}

fn program_named(name: &str) -> String {
    match name.parse() {
        Ok(lesson) => lesson_file(lesson, "solution.rs"),
        Err(_) => fs::read_to_string(Path::new(ROOT).join(format!("examples/{name}.rs"))).unwrap(),
    }
}

fn edited(source: &str, edit: &str) -> String {
    let edit = edit.replace("\\n", "\n");
    let (old, new) = edit.split_once(" --> ").unwrap();
    assert!(source.contains(old), "The program no longer has the code that this edit replaces: {edit}");
    source.replacen(old, new, 1)
}

/// rustc's flags for the library. Cargo's folders differ between versions, so they come from its messages.
fn library_flags() -> BTreeSet<String> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(ROOT).args(["build", "--lib", "--message-format=json"]);
    if !cfg!(feature = "window") {
        cargo.arg("--no-default-features");
    }
    let mut flags = BTreeSet::new();
    for line in run(&mut cargo).ok().lines() {
        let message: Value = line.parse().unwrap();
        let Some(files) = message["filenames"].as_array() else { continue };
        for file in files.iter().filter_map(Value::as_str) {
            flags.insert(format!("-Ldependency={}", Path::new(file).parent().unwrap().display()));
            if message["target"]["name"] == "turtle_maze" {
                flags.insert(format!("--extern=turtle_maze={file}"));
            }
        }
    }
    flags
}

#[test]
fn each_mistake_gets_its_advice_on_the_desktop() {
    let mistakes = all_mistakes();
    let class = Folder::new();
    for (number, mistake) in mistakes.iter().enumerate() {
        fs::write(class.path(&format!("{number:03}.rs")), &mistake.source).unwrap();
    }
    // None of the files compiles, so none is run, and it does not matter for which lesson they are marked.
    let rows = rows_of(&mark(&class.path(""), &["--trust"]).ok());
    assert_eq!(rows.len(), mistakes.len());
    let mut problems = Vec::new();
    for (mistake, row) in mistakes.iter().zip(rows) {
        let is_told = row.contains(",does not compile,") && row.contains(&mistake.told.replace('"', ""));
        if !is_told || row.contains("?. ") || row.contains("classroom") {
            problems.push(format!("{}\nbut got: {row}", mistake.paragraph));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n\n"));
}

#[test]
fn each_advised_fix_compiles() {
    let flags = library_flags();
    let folder = Folder::new();
    let mut problems = Vec::new();
    for mistake in all_mistakes() {
        let Some(fixed) = mistake.fixed else { continue };
        fs::write(folder.path("fixed.rs"), fixed).unwrap();
        let mut rustc = Command::new("rustc");
        rustc.current_dir(ROOT).args(["--edition=2024", "--emit=metadata", "-Awarnings"]).args(&flags);
        let ran = run(rustc.arg("--out-dir").arg(folder.path("")).arg(folder.path("fixed.rs")));
        if ran.status != Some(0) {
            problems.push(format!("{}\n{}", mistake.paragraph, ran.err));
        }
    }
    assert!(problems.is_empty(), "{}", problems.join("\n\n"));
}
