//! `cargo site`: builds the page into target/site.

use std::env;
use std::process::ExitCode;

use site::build_site;
use toolchain::{Result, in_project};

fn main() -> ExitCode {
    match build() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn build() -> Result<()> {
    if env::args().len() > 1 {
        return Err("cargo site takes no arguments: it builds the page into target/site.".into());
    }
    let site = in_project("target/site");
    build_site(&site)?;
    println!(
        "The page is in {}. Put that folder on any web host, or open turtle-maze.html in it.",
        site.display()
    );
    Ok(())
}
