//! Python's syntax and Python's names, and how Rust writes the same.

use super::Pattern::*;
use super::Rule;

const COMMENT: &str = "A comment begins with // in Rust, and not with #.";
const QUOTES: &str = "A string needs double quotes: \"red\". Single quotes are for one character.";
const BRACES: &str =
    "Rust groups lines with { and }, where Python has a colon and indentation: if row > 0 { … }";
const LOGIC: &str = "Write && for and, || for or, and ! for not.";
const RANGE: &str = "Python's range(n) is 0..n in Rust, and a loop has braces: for i in 0..n { … }";
const PRINT: &str =
    "To print, write println!(\"row is {row:?}\"); with the !, and with each name in { } inside the quotes.";
const NONE: &str = "None is not a value of this type. A value that may be missing is an Option: either None, or Some(value).";
const DICE: &str = "For random numbers, put `use turtle_maze::Dice;` at the top, and write `let mut dice = Dice::new(42);` \
    Then dice.below(6) is a number from 0 to 5. If your function is given `dice`, use that.";
const GLOBAL: &str = "A global variable cannot be changed in Rust. Make the variable with `let mut` in a function, and \
    pass it to other functions with &mut.";
const MAP: &str = "Python's dictionary is a HashMap in Rust. Write HashMap::new() for an empty one, or \
    HashMap::from([(key, value)]). It needs `use std::collections::HashMap;` at the top.";

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    // Syntax.
    (&[Says("is unknown"), At("f"), Has("f\"")], "Rust has no f before a string. Write println!(\"row is {row}\"), or format!(…) to keep the string."),
    (&[Says("is unknown"), Any(&[Begins("# "), Has("; # ")])], COMMENT),
    (&[Says("expected one of `!` or `[`")], COMMENT),
    (&[Any(&[Says("character literal may only contain"), Helps("if you meant to write a string literal"), Says("`char: AsRef<str>`")])], QUOTES),
    (&[Says("expected one of"), Begins("elif ")], "Python's elif is `else if` in Rust: } else if row > 0 {"),
    (&[Says("expected"), Begins("def ")], "A function begins with fn, and has types and braces: fn double(x: usize) -> usize { … }"),
    (&[Says("expected"), Begins("class ")], "Rust has a struct in place of a class: struct Walker { row: usize }. Its methods go in impl Walker { … }."),
    (&[Says("expected"), Any(&[Begins("import random"), Begins("from random ")])], DICE),
    (&[Says("expected"), Any(&[Begins("import "), Begins("from ")]), Has("import ")], "Rust has `use` in place of import, and it does not have Python's modules."),
    (&[At(":"), Ends(":"), Begins("for "), Has(" in range(")], RANGE),
    (&[At(":"), Ends(":"), Begins("for ")], "Rust groups lines with { and }, where Python has a colon and indentation: for x in &list { … }"),
    (&[At(":"), Any(&[Ends(":"), Says("expected `{`")])], BRACES),
    (&[Any(&[Says("is not a logical operator"), Helps("use `!` to perform logical negation")])], LOGIC),
    (&[Says("expected"), Any(&[At("in"), Precedes("in ")]), AtOneOf(&["in", "not"]), Not(&Begins("for "))], "Rust has no `in` for a condition. For a Vec, a VecDeque or a HashSet, write list.contains(&x). For a HashMap, write map.contains_key(&x). For \"not in\", put ! in front: !map.contains_key(&x)"),
    (&[Says("expected"), At("is")], "Rust has no `is`. Compare with == or !=. For an Option, write x.is_none() or x.is_some()."),
    (&[Says("expected"), Begins("del ")], "Rust has no del. Write list.remove(index) for a list, or map.remove(&key) for a HashMap."),
    (&[Says("expected"), Any(&[Begins("global "), Begins("nonlocal ")])], GLOBAL),
    (&[Code("E0594"), Says("static item")], GLOBAL),
    (&[Code("E0133"), Says("mutable static")], GLOBAL),
    (&[Says("expected"), Has("lambda ")], "Python's lambda x: x + 1 is a closure in Rust: |x| x + 1"),
    (&[Says("expected one of"), Says("`]`"), At("for")], "Rust has no list comprehension. Begin with `let mut list = Vec::new();` and call list.push(x) in a for loop."),
    (&[Says("expected one of"), Says("`]`"), At(":")], "A slice is written with two dots in Rust: &list[1..3]. To reverse a list, write list.reverse();"),
    (&[Says("expected one of"), At("if"), Has(" else ")], "In Rust the condition comes first, and each value has braces: let x = if done { 1 } else { 2 };"),
    (&[Says("struct literal body without path")], MAP),
    (&[Says("expected one of `:`, `@`, or `|`")], "Each argument of a function needs its type: fn double(x: usize)"),
    (&[Any(&[Says("expected one of `!` or `::`, found `=`"), Says("`let` cannot be used for global variables")])], "Outside a function, a value needs const and a type: const SIZE: usize = 3;"),
    (&[Says("comparison operators cannot be chained"), Helps("split the comparison")], "Compare two things at a time: 0 < row && row < 3"),
    (&[Says("unexpected `,` in pattern")], "A pair needs parentheses: let (row, col) = spot; or for (row, col) in spots { … }"),
    (&[Says("expected one of"), Says("`;`"), Not(&Says("`]`")), At(","), Any(&[Has(" = "), Begins("return ")])], "A pair needs parentheses, and new variables need let: `let (x, y) = (1, 2);` or `return (x, y);`"),
    (&[Says("negative integers cannot be used to index")], "An index of a list is never negative. The last entry is list[list.len() - 1]."),
    (&[Says("format argument must be a string literal")], PRINT),
    (&[Code("E0614"), Has("**"), Any(&[Says("{integer}"), Says("{float}"), Has(" ** ")])], "Rust has no **. Write x * x, or x.pow(3) for a whole number and x.powi(3) for a decimal number."),

    // Names.
    (&[Code("E0425"), AtOneOf(&["True", "False"])], "Write true and false in lower case."),
    (&[Code("E0425"), At("pass")], "Rust needs no pass. Leave the braces empty."),
    (&[Says("cannot find function `not`")], LOGIC),
    (&[Says("cannot find function `range`")], RANGE),
    (&[Says("cannot find function `len`")], "Python's len(list) is list.len() in Rust."),
    (&[Says("cannot find function `enumerate`")], "Python's enumerate(list) is list.iter().enumerate() in Rust."),
    (&[Says("cannot find function `reversed`")], "Python's reversed(list) is list.iter().rev() in Rust. To reverse the list itself, write list.reverse();"),
    (&[Says("cannot find function `sorted`")], "Rust has no sorted(list). To sort the list itself, write list.sort();"),
    (&[Says("cannot find function `abs`")], "Python's abs(x) is x.abs() in Rust. A usize cannot be negative, so for the difference of two, write a.abs_diff(b)."),
    (&[Says("cannot find function"), AtOneOf(&["min", "max"])], "Python's $name(a, b) is a.$name(b) in Rust. For a list, list.iter().$name() returns an Option."),
    (&[Says("cannot find function"), AtOneOf(&["int", "float"])], "To convert one type of number to another, write `col as f64` or `size as usize`."),
    (&[Says("cannot find function `input`")], "Rust has no input(). Put the value in a variable, such as `let size = 100;` and change it between runs."),
    (&[Says("cannot find function `dict`")], MAP),
    (&[Says("cannot find function `set`")], "Python's set() is HashSet::new() in Rust. It needs `use std::collections::HashSet;` at the top."),
    (&[Says("cannot find function `list`")], "Python's list() is Vec::new() in Rust. To copy a list, write other.clone()."),
    (&[Says("cannot find function `deque`")], "Python's deque([x]) is VecDeque::from([x]) in Rust. It needs `use std::collections::VecDeque;` at the top."),
    (&[Says("cannot find"), AtOneOf(&["heapq", "heappush", "heappop"])], "Python's heapq is a BinaryHeap in Rust. It pops its largest entry first, so for the smallest first, write queue.push(Reverse((cost, cell))) and queue.pop()."),
    (&[Says("cannot find value `math`")], "Rust has no math module. Its functions are methods of an f64: x.sqrt(), x.sin(), x.floor(). Pi is std::f64::consts::PI."),
    (&[Says("cannot find value `time`"), Has("time.sleep")], "Rust has no time module. To slow the turtle down, write monty.speed(1); To pause, write std::thread::sleep(std::time::Duration::from_millis(500));"),
    (&[Says("cannot find"), AtOneOf(&["random", "randint", "randrange", "rand", "thread_rng"])], DICE),
    (&[Says("cannot find type `int`")], "A count has the type usize. A whole number that may be negative has the type i32."),
    (&[Says("cannot find type `float`")], "A decimal number has the type f64."),
    (&[Says("cannot find type `list`")], "A list has the type Vec, with the type of its entries in < >: Vec<usize>"),
    (&[Says("expected function, found builtin type `str`")], "Python's str(x) is x.to_string() in Rust."),
    (&[Says("expected function, found macro `print")], PRINT),
    (&[Code("E0308"), At("None")], NONE),
    (&[Says("can't compare"), Says("with `Option<_>`")], NONE),
];
