//! `cargo site`: builds the page into target/site.

use std::env;
use std::process::ExitCode;

use site::{Result, build_page, in_project, run, toolchain};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let done = match arguments.split_first() {
        None => build(),
        // For the checks, which need a Cargo that can compile for the web.
        Some((first, rest)) if first == "cargo" => {
            toolchain::tool("cargo").and_then(|mut cargo| run(cargo.args(rest)))
        }
        Some(_) => Err("cargo site takes no arguments: it builds the page into target/site.".into()),
    };
    done.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn build() -> Result<()> {
    let site = in_project("target/site");
    build_page("site", &site)?;
    println!(
        "The page is in {}. Put that folder on any web host, or open turtle-maze.html in it.",
        site.display()
    );
    Ok(())
}
