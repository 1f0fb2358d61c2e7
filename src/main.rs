//! The `turtle-maze` program. Its commands are in `cli`.

fn main() -> std::process::ExitCode {
    turtle_maze::run_program()
}
