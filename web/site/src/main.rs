//! `cargo site`: builds the page into target/site.

use std::env;
use std::process::ExitCode;

use site::build_page;
use toolchain::{Result, in_project, run};

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let done = match arguments.split_first() {
        None => build(),
        // For the checks and the benchmarks, which need a Rust that can compile for the web.
        Some((name, rest)) if name == "cargo" || name == "rustc" => {
            toolchain::tool(name).and_then(|mut tool| run(tool.args(rest)))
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
