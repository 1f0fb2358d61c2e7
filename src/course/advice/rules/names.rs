//! Names that Rust does not know.

use super::Pattern::*;
use super::Rule;

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    // Macros.
    (&[Says("cannot find macro `watch`")], "The macro watch! needs this line at the top of the file: `use turtle_maze::watch;`"),
    (&[Any(&[Says("cannot find function `watch`"), Says("found macro `watch`")])], "watch is a macro, so it needs a ! after its name: `watch!(queue);` The file also needs `use turtle_maze::watch;` at the top."),
    (&[Code("E0423"), Says("found macro")], "`$name` is a macro, so it needs a ! after its name: $name!(…)"),

    // A name that exists, but is written in another way.
    (&[Code("E0423"), Helps("use the path separator")], "After the name of a type, write :: in place of the dot, as in Side::Top or HashMap::new()."),
    (&[Code("E0423"), Helps("associated function to build")], "To make a new `$name`, write $name::new()."),
    (&[Code("E0615"), Helps("cannot be assigned to")], "`$name` is a method, so nothing can be stored in it with =. If it sets something, give it the value in parentheses: $name(…)"),
    (&[Any(&[Code("E0615"), Helps("call it with parentheses")])], "`$name` is a method, so it needs parentheses after its name: $name()"),
    (&[Code("E0599"), Says("field, not a method")], "`$name` is a field, and not a method. Take the parentheses away."),
    (&[Code("E0425"), Helps("introduce a new binding")], "A new variable needs `let`, or `let mut` if it will change. If you meant an old variable, check its spelling."),
    (&[Code("E0425"), Helps("use the `.` operator")], "`$name` is a method in Rust, so it comes after its value and a dot: x.$name()"),
    (&[Code("E0425"), AtOneOf(&["Top", "Bottom", "Left", "Right"])], "A variant of an enum needs the enum's name before it, as in Side::$name."),
    (&[Code("E0599"), Says("for enum `Side`"), Says("variant")], "The four sides are Side::Top, Side::Bottom, Side::Left and Side::Right."),

    // A missing `use`. For these names rustc may suggest a different type of the standard library, or none.
    (&[Says("cannot find"), AtOneOf(&["Cell", "Dice", "Lab", "Maze", "Side", "Sketch", "Turtle"])], "`$name` needs this line at the top of the file: `use turtle_maze::$name;`"),
    (&[Helps("consider importing this"), Not(&Code("E0432")), Not(&Says("cannot find value"))], "`$name` needs this line at the top of the file: `$suggestion`"),

    // A misspelled name.
    (&[Helps("similar name"), Any(&[Code("E0026"), Code("E0560")])], "`$name` has no field with that name. Did you mean `$suggestion`?"),
    (&[Helps("similar name"), Not(&Code("unused_variables"))], "Rust cannot find the name `$name` here. Did you mean `$suggestion`?"),
    (&[Code("E0599"), Helps("you might have meant to use `")], "This value has no method named `$name`. Did you mean `$type`?"),
    (&[Code("E0599"), Says("no method named"), Says("Dice`")], "Dice has no method named `$name`. dice.below(6) is a number from 0 to 5, and dice.shuffle(&mut list) shuffles a list. To choose an entry, write list[dice.below(list.len())]."),
    (&[Code("E0599"), Says("no method named"), Says("Robot`")], "The robot has no method named `$name`. It moves with forward(), turn_left() and turn_right(), and asks with methods such as wall_ahead(), wall_right() and is_out()."),
    (&[Code("E0599"), Says("no method named"), Says("Cell`"), Not(&Says("<"))], "A Cell has no method named `$name`, because it only names a place. Ask the maze about it, as in maze.neighbors(cell) or maze.row_col(cell)."),
    (&[Code("E0599"), Says("no method named")], "This value has no method named `$name`. Check the spelling, and check that the value before the dot has the type that you expect."),
    (&[Code("E0599"), Says(" named `")], "This type has nothing named `$name`. Check the spelling and the capital letters."),
    (&[Any(&[Code("E0609"), Code("E0610"), Code("E0560")])], "This value has no field with that name. Check the spelling. If you meant a method, put parentheses after its name."),
    (&[Code("E0425"), Says("cannot find value")], "There is no variable `$name` here. Check its spelling. A new variable needs `let`, and exists only inside the { } in which it was made."),
    (&[Any(&[Code("E0412"), Code("E0425"), Code("E0433"), Says("cannot find macro")])], "Rust cannot find the name `$name` here. Check its spelling, and whether it needs a `use` line at the top of the file."),
    (&[Code("E0432")], "Rust cannot find `$name`. Check the spelling of this `use` line. The lab's names begin with turtle_maze::, and Rust's own names begin with std::."),
    (&[Any(&[Code("E0252"), Code("E0255"), Code("E0428")])], "The name `$name` is defined or imported twice. Delete one of the two, or give it another name."),
    (&[Code("E0601")], "A program begins in `fn main()`, and this file has no such function. Check its spelling, or add it."),
    (&[Code("unused_variables")], "This variable is never used. Perhaps you have not yet written the code that needs it."),
];
