//! Moves, borrows and lifetimes, and what may be changed.

use super::Pattern::*;
use super::Rule;

#[rustfmt::skip]
pub const RULES: &[Rule] = &[
    // Moves.
    (&[Any(&[Code("E0382"), Code("E0507")]), Helps("consider iterating over")], "A for loop moves its list, unless it only borrows the list: for x in &list. Each x is then borrowed too, and *x is its value. You need no clone."),
    (&[Code("E0382"), Helps("implemented `Clone`")], "`$name` has been moved, so it cannot be used again. Borrow it with & instead. Or, if `$type` holds no Vec or String, put #[derive(Clone, Copy)] above its definition."),
    (&[Code("E0382"), Helps("parameter type in function")], "`$name` has been moved into the function `$type`, so it cannot be used again. Let the function borrow it: put & before the argument and before its type, or &mut if the function changes it."),
    (&[Code("E0382"), Helps("consider cloning")], "`$name` has been moved, so it cannot be used again. Use it first and move it last, or borrow it with &. Beware of the advice to clone: a change to one copy does not reach the other, so a loop may never end."),
    (&[Code("E0382")], "`$name` has been moved, so it cannot be used again. Use it before it is moved, or borrow it with & instead of moving it."),
    (&[Any(&[Code("E0507"), Code("E0508")])], "This would move a value out of the list, map or struct that owns it. Put & before it to borrow it, or &mut to change it. For a separate copy, add .clone()."),
    (&[Code("E0505")], "`$name` cannot be moved while something still borrows it. Finish using the borrow first, or keep a copy in place of the borrow: leave out its &, or add .clone()."),

    // Two borrows at once.
    (&[Any(&[Code("E0499"), Code("E0502")]), Helps("try adding a local")], "This call borrows `$name` twice, and one of the borrows may change it. Calculate the inner argument first, in a `let` on the line above."),
    (&[Code("E0499")], "`$name` is borrowed twice for changing, and Rust allows only one such borrow at a time. Finish using the first borrow before the second begins, or keep an index in place of the first."),
    (&[Code("E0502")], "`$name` cannot be changed and borrowed for reading at the same time. Copy what you read first, with * or .clone(). To change a list inside a loop over it, loop over list.clone()."),
    (&[Any(&[Code("E0503"), Code("E0506")])], "`$name` is still borrowed here, because the borrow is used again further down. Finish using the borrow first, or keep a copy in place of the borrow: leave out its &, or add .clone()."),

    // Lifetimes.
    (&[Code("E0106"), Helps("return type"), Precedes("str")], "Rust cannot tell what the returned string borrows from. If it is always written in quotes, return &'static str. Otherwise return a String."),
    (&[Code("E0106"), Helps("return type")], "The & in the return type means a borrow, and Rust cannot tell what it borrows from. Take that & away, and return the value itself or a .clone() of it."),
    (&[Code("E0106")], "A & in a field means a borrow, which needs a lifetime. It is simpler to own the value: take the & away, and use a String in place of &str, or a Vec in place of &[…]."),
    (&[Code("E0515")], "A function cannot return a borrow of its own variable, because the variable ends when the function returns. Return the value itself, without &: a Vec in place of &[…], or a String in place of &str."),
    (&[Code("E0597")], "`$name` ends at its closing }, but a borrow of it is used after that. Store the value itself, without &, or make `$name` earlier, outside those braces."),
    (&[Code("E0716")], "This value has no variable, so it ends with this statement, but a borrow of it is used later. Give the value its own `let` first, and borrow it on the next line."),
    (&[Code("E0373")], "This closure borrows `$name`, but it may run after `$name` has ended. Put `move` before the closure's first |, so that it owns the value: move |monty| { … }"),
    (&[Any(&[Code("E0521"), Code("E0621"), Says("lifetime may not live long enough")])], "A borrowed value is kept here for longer than it is sure to exist. Keep the value itself or a .clone() of it, and take the & out of the type that holds it."),
    (&[Code("E0434")], "A function cannot use the variables of the function around it. Pass the value to it as one more argument."),
    (&[Code("E0381")], "`$name` may have no value yet when it is used. Give it a value in its `let`, or in every branch, including an else."),

    // Changing a value.
    (&[Code("E0384"), Says("immutable argument")], "An argument can change only if it has mut before its name: `mut $name: …`"),
    (&[Code("E0384")], "A variable can change only if it was made with `let mut`. Put mut before `$name` where it is made."),
    (&[Code("E0596"), Any(&[Helps("already a mutable borrow"), Helps("try removing `&mut`")])], "`$name` is already borrowed with &mut. Pass it on by its name alone, without another &mut."),
    (&[Any(&[Code("E0594"), Code("E0596")]), Says("`self` is not declared as mutable")], "A method that changes its struct needs &mut self as its first argument: fn step(&mut self)"),
    (&[Any(&[Code("E0594"), Code("E0596")]), Says("not declared as mutable")], "A variable can change only if it has mut before its name where it is made: `let mut list = …`, or `Some((cell, mut list))` in a pattern."),
    (&[Any(&[Code("E0594"), Code("E0596")]), Says("`&` reference")], "This value is borrowed with &, which allows only reading. To change it, borrow it with &mut: in the argument's type, as &mut self, or with iter_mut(), last_mut() or get_mut()."),

    // A borrow in place of a value, or a value in place of a borrow.
    (&[Code("E0308"), Helps("expected fn pointer")], "The function that you pass here must have exactly the argument types and the return type that are expected. Compare its first line with \"expected\", and check each & and &mut."),
    (&[Code("E0308"), Says("differ in mutability")], "This function changes its argument, so write &mut before the argument in place of &. If the value is an argument of your own function, its type there needs &mut too."),
    (&[Code("E0308"), Helps("consider mutably borrowing")], "This function changes its argument, so it must borrow the argument. Put &mut before it."),
    (&[Code("E0308"), Helps("consider borrowing")], "A borrow is needed here, and not the value itself. Put & before the value."),
    (&[Code("E0308"), Helps("consider removing the borrow")], "The value itself is needed here, and not a borrow. Take the & or the &mut away."),
    (&[Any(&[Helps("consider dereferencing"), Helps("if you dereference")])], "One value here is borrowed, and the value itself is needed. Put * before the borrowed one, as in *cell or *count += 1."),
    (&[Code("E0308"), Says("found `&"), Not(&Says("expected `&")), Not(&Says("str`")), Helps("function defined here")], "The function takes the value itself, but here the value is only borrowed. Let the function borrow it too: put & before the argument's type, or &mut if the function changes it."),
    (&[Code("E0614")], "A * takes the value out of a borrow, but this value is not borrowed. Take the * away."),
];
