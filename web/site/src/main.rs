//! `cargo site`: builds the page into target/site.

mod toolchain;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

use toolchain::WASM;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const OLDEST_NODE: u32 = 20;
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    let done = match arguments.split_first() {
        None => build(),
        // For the checks, which need a Cargo that can compile for the web.
        Some((first, rest)) if first == "cargo" => {
            toolchain::cargo().and_then(|mut cargo| run(cargo.args(rest)))
        }
        Some(_) => Err("cargo site takes no arguments: it builds the page into target/site.".into()),
    };
    done.inspect_err(|error| eprintln!("{error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn build() -> Result<()> {
    check_node()?;
    let web = Path::new(env!("CARGO_MANIFEST_DIR")).parent().ok_or("The folder web is missing.")?;
    let target = web.with_file_name("target");
    install_packages(web)?;
    let programs = compile(web, &target.join("web"))?;
    for name in ["page", "worker"] {
        let (input, output) = (programs.join(name).with_extension("wasm"), web.join("generated"));
        let mut bindgen = Bindgen::new();
        bindgen.input_path(input).web(true)?.typescript(true).omit_default_module_path(true);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(output)?;
    }
    run(Command::new(NPM).current_dir(web).args(["run", "--silent", "bundle"]))?;
    let site = target.join("site");
    println!(
        "The page is in {}. Put that folder on any web host, or open turtle-maze.html in it.",
        site.display()
    );
    Ok(())
}

fn check_node() -> Result<()> {
    let version =
        Command::new("node").arg("--version").output().map(|output| output.stdout).unwrap_or_default();
    let major =
        String::from_utf8_lossy(&version).trim_start_matches('v').split('.').next().map(str::parse::<u32>);
    match major {
        Some(Ok(OLDEST_NODE..)) if Command::new(NPM).arg("--version").output().is_ok() => Ok(()),
        _ => Err(format!(
            "The page is built with Node.js {OLDEST_NODE} or newer and its npm, which were not found: install them from https://nodejs.org, and run cargo site again."
        )
        .into()),
    }
}

/// Only when the list of packages has changed, so that later builds need no network.
fn install_packages(web: &Path) -> Result<()> {
    let (wanted, installed) = (fs::read(web.join("package-lock.json"))?, web.join("node_modules/.installed"));
    if fs::read(&installed).ok().as_ref() != Some(&wanted) {
        run(Command::new(NPM).current_dir(web).args([
            "ci",
            "--ignore-scripts",
            "--no-audit",
            "--no-fund",
            "--loglevel=error",
        ]))?;
        fs::write(installed, wanted)?;
    }
    Ok(())
}

/// Gives the folder of the .wasm files.
fn compile(web: &Path, target: &Path) -> Result<PathBuf> {
    // The places of panics would else publish the name of whoever built the page.
    let private =
        [env::home_dir(), env::var_os("CARGO_HOME").map(PathBuf::from), web.parent().map(PathBuf::from)];
    let flags = private.iter().flatten().map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    let mut cargo = toolchain::cargo()?;
    cargo.current_dir(web).env("CARGO_ENCODED_RUSTFLAGS", Vec::from_iter(flags).join("\x1f"));
    run(cargo
        .args(["build", "--locked", "--release", "--package", "engine", "--target", WASM, "--target-dir"])
        .arg(target))?;
    Ok(target.join(WASM).join("release"))
}

fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().to_string_lossy().into_owned();
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!("{name} failed, for the reason above.").into()),
        Err(error) => Err(format!("{name} could not be started: {error}.").into()),
    }
}
