//! Runs a teacher's solution.py for the `lessons` command, which has no Python of its own.
//!
//! The first argument is the solution. It runs once for each further argument, and leaves its results in that file.

use std::env;
use std::process::ExitCode;

use toolchain::Result;

fn main() -> ExitCode {
    match run() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn run() -> Result<()> {
    let mut arguments = env::args_os().skip(1);
    let solution = arguments.next().ok_or("Name a solution.py, and a file for its results.")?;
    site::build_engine()?;
    for output in arguments {
        site::run_script(
            &["solution"],
            &[("SOLUTION", solution.as_ref()), ("RESULTS_INTO", output.as_ref())],
        )?;
    }
    Ok(())
}
