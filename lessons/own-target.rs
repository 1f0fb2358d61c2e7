// Cargo builds every exercise of lessons/own from here. The `lessons` command says which file it wants.
#[cfg(own_exercise)]
include!(env!("TURTLE_MAZE_OWN_FILE"));
#[cfg(not(any(own_exercise, test)))]
fn main() {
    println!("To open an exercise from lessons/own, run: cargo run -- lessons run NAME");
}
#[cfg(all(test, not(own_exercise)))]
fn main() {}
