//! The mistakes of a student who knows Python, and what is said above the errors that rustc really gives for them.

mod mistakes;

use std::fs;

use crate::common::Folder;
use crate::marking::{mark, rows_of};

const START: &str = "use turtle_maze::Turtle;\nfn main() {}\n\
    fn draw(monty: &mut Turtle, mut col: usize, size: f64, mut done: bool, mut list: Vec<usize>, lent: &Vec<usize>) {\n";

/// Lines for the body of a function, and words of their advice.
const MISTAKES: &[(&str, &str)] = &[
    ("if col > 0:\n monty.penup();", "has a colon"),
    ("if done:\n monty.penup();", "has a colon"),
    ("if done:\n return;", "has a colon"),
    ("if done:\n let x = 1;", "has a colon"),
    ("while done:\n col += 1;", "has a colon"),
    ("if done {\n} else:\n col += 1;", "has a colon"),
    ("for x in list:\n col += x;", "for x in &list {"),
    ("for i in range(3):\n col += i;", "0..n"),
    ("for i in range(3) {}", "0..n"),
    ("if done {\n} elif col > 1 {}", "`else if`"),
    ("if done {}\nelif (col > 1) {}", "`else if`"),
    ("if done monty.penup();", "even if there is only one"),
    ("if done and col > 0 {}", "&& for and"),
    ("if done or col > 0 {}", "|| for or"),
    ("if not done {}", "! for not"),
    ("if not (col > 0) {}", "! for not"),
    ("if col in list {}", "contains(&x)"),
    ("if col not in list {}", "contains(&x)"),
    ("let found = col in list;", "contains(&x)"),
    ("if done is None {}", "no `is`"),
    ("if 0 < col < 3 {}", "two things at a time"),
    ("if col = 0 {}", "Two, ==, compare"),
    ("while list {}", "is_empty()"),
    ("if done {", "never closed"),
    ("}", "do not pair up"),
    ("}\ndef double(x):\n return x\nfn other() {", "begins with fn"),
    ("}\nimport math\nfn other() {", "in place of import"),
    ("}\nfn double(x) {", "needs its type"),
    ("}\nfn double(x: usize) { return x;", "-> usize"),
    ("}\nSIZE = 3\nfn other() {", "const SIZE"),
    ("done = True;", "lower case"),
    ("col = None;", "Some(value)"),
    ("if col == None {}", "Some(value)"),
    ("let best = None;", "Option<usize>"),
    ("pass", "needs no pass"),
    ("print(col);", "println!("),
    ("println!(col);", "println!("),
    ("print(f\"{col}\");", "no f before"),
    ("col = len(list);", "list.len()"),
    ("col = list.len;", "len()"),
    ("col = int(size);", "as usize"),
    ("let text = str(col);", "to_string()"),
    ("list.append(3);", "list.push(x)"),
    ("let mut found = []; found.push(1);", "vec!["),
    ("col = list[-1];", "last entry"),
    ("col = list.pop();", "if let Some"),
    ("let pair = (1, 2); col = pair[0];", "pair.0"),
    ("# pen up", "begins with //"),
    ("# don't draw", "begins with //"),
    ("monty.penup(); # it's up", "begins with //"),
    ("monty.pencolor('red');", "double quotes"),
    ("monty.pencolor('dark red');", "double quotes"),
    ("monty.pencolor(“red”);", "not Rust"),
    ("monty.pencolor(\"red”);\nmonty.pencolor(\"blue\");", "Line 4 has a curly double quote"),
    ("\u{a0}col = 1;\n\u{a0}col = 2 – 1;", "make each a plain space. Line 5 has a long dash"),
    ("col = col ** 2;", "no **"),
    ("col = col // 2;\nmonty.penup();", "divide with one /"),
    ("monty.penup()\nmonty.penup();", "semicolon"),
    ("total = 0;", "needs `let`"),
    ("let total = 0; total = 1;", "`let mut`"),
    ("let x = col * size;", "col as f64 * size"),
    ("let x = size + 25;", "25.0"),
    ("for x in list {} list.push(1);", "no clone"),
    ("let mut stack = vec![]; stack.push((col, list)); list.remove(0);", "Beware of the advice to clone"),
    ("col = (col - 3).abs();", "a.abs_diff(b)"),
    ("std::collections::BinaryHeap::from([1]).push_back(2);", "no front and no back"),
    ("std::collections::BinaryHeap::from([1]).pop_front();", "no front and no back"),
    ("let (cost, cell) = std::cmp::Reverse((1, 2));", "is wrapped in Reverse"),
    ("let std::cmp::Reverse(cost, cell) = std::cmp::Reverse((1, 2));", "is wrapped in Reverse"),
    // These look like mistakes above, and must not get their advice.
    ("for x in list[1:] {}", "A slice is written"),
    ("done = 1;", "Only true or false"),
    ("list = 1;", "One type of value"),
    ("let x = col + \"1\";", "does not work between"),
    ("col = \"expected `f64`, found integer\";", "One type of value"),
    ("col = zzz; // if x in list: True", "Check its spelling"),
    ("lent.push(1);", "allows only reading"),
    ("monty.goto(1);", "exactly one value"),
    ("assert_eq!(col, size);", "line 4: "),
    // A summary says each thing once, and ends in one full stop.
    ("if done:\n return;", "line 4: expected `{`, found `:`. Rust groups"),
    ("col = zzz;", "line 4: cannot find value `zzz` in this scope. There is"),
    ("col = size;", "line 4: mismatched types: expected `usize`, found `f64`. A whole"),
    ("compile_error!(\"is it done?\");", "line 4: is it done\n"),
    // These work on a desktop, but this test marks in the classroom's sandbox.
    ("size = rand::random();", "rand is not available in the classroom"),
    ("use rand::Rng;", "Dice::new(42)"),
    ("use rand::prelude::*;", "rand is not available in the classroom"),
    ("extern crate rand;", "rand is not available in the classroom"),
    ("thread::sleep(std::time::Duration::from_secs(1));", "Sleeping is not available in the classroom"),
    ("std::thread::sleep(Duration::from_secs(1));", "Sleeping is not available in the classroom"),
    ("std::thread::sleep(1);", "monty.speed(1)"),
    ("time.sleep(1);", "Sleeping is not available in the classroom"),
    ("thread::spawn(|| ());", "Threads are not available in the classroom"),
    ("let began = Instant::now();", "The clock is not available in the classroom"),
    ("use nannou::prelude::*;", "only turtle_maze and std"),
    ("col = thread;", "There is no variable `thread`"),
];

#[test]
fn each_mistake_gets_its_own_advice() {
    let class = Folder::new();
    for (number, (mistake, _)) in MISTAKES.iter().enumerate() {
        fs::write(class.path(&format!("{number:03}.rs")), format!("{START}{mistake}\n}}\n")).unwrap();
    }
    let rows = rows_of(&mark(&class.path(""), &[]).ok());
    assert_eq!(rows.len(), MISTAKES.len());
    let is_wrong = |((_, words), row): &(&(&str, &str), String)| {
        !row.contains(",does not compile,") || !format!("{row}\n").contains(words)
    };
    let wrong: Vec<_> = MISTAKES.iter().zip(rows).filter(is_wrong).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_file_that_only_looks_like_plain_text_is_told_how_to_be_saved() {
    let class = Folder::new();
    let program = "// A lesson\nfn main() {}\n";
    let files = [
        (program.replace('\n', "\r").into_bytes(), "line endings"),
        (program.encode_utf16().flat_map(u16::to_le_bytes).collect(), "encoding UTF-8"),
        (b"{\\rtf1\\ansi fn main() \\{\\}}".to_vec(), "plain text"),
    ];
    for (number, (bytes, _)) in files.iter().enumerate() {
        fs::write(class.path(&format!("{number}.rs")), bytes).unwrap();
    }
    let rows = rows_of(&mark(&class.path(""), &[]).ok());
    assert!((0..3).all(|number| rows[number].contains(files[number].1)), "{rows:#?}");
}
