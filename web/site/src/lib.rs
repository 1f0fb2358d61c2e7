//! Builds the page: for any web host, or for the classroom.

mod exercises;

use std::fs;
use std::path::Path;
use std::process::Command;

use toolchain::{Built, Result, WASM, cargo_build, in_project, run};
use wasm_bindgen_cli_support::Bindgen;

pub use exercises::{OwnExercise, own_exercises};

const OLDEST_NODE: [u32; 2] = [20, 19];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

const SOURCES: [&str; 18] = [
    "Cargo.toml",
    "assets",
    "docs/python.md",
    "docs/turtle.md",
    "examples",
    "languages",
    "lessons",
    "src",
    "web/Cargo.lock",
    "web/Cargo.toml",
    "web/bundle",
    "web/constants",
    "web/engine",
    "web/package-lock.json",
    "web/page",
    "web/python",
    "web/site",
    "web/toolchain",
];

pub fn classroom_page() -> Result<Built> {
    exercises::prepare()?;
    Built::once("page", &SOURCES, |folder| build_page("classroom", folder))
}

pub fn build_site(folder: &Path) -> Result<()> {
    check_node()?;
    exercises::prepare()?;
    build_page("site", folder)
}

/// `kind` is `site` or `classroom`.
fn build_page(kind: &str, folder: &Path) -> Result<()> {
    build_engine()?;
    run_script(&["bundle", kind], &[("BUNDLE_INTO", folder)])
}

/// Runs a script of package.json. Paths go in variables, because npm would pass an argument through a shell.
pub fn run_script(arguments: &[&str], paths: &[(&str, &Path)]) -> Result<()> {
    let mut npm = Command::new(NPM);
    run(npm
        .current_dir(in_project("web"))
        .args(["run", "--silent"])
        .args(arguments)
        .envs(paths.iter().copied()))
}

/// Builds the page's WebAssembly programs into web/generated.
pub fn build_engine() -> Result<()> {
    check_node()?;
    let web = in_project("web");
    install_packages(&web)?;
    // One command builds both packages, so that they share one build of the library.
    run(cargo_build("engine", "release")?.args(["--package", "python", "--examples"]))?;
    let programs = in_project("target/web").join(WASM).join("release/examples");
    for name in ["page", "worker", "binding"] {
        let input = programs.join(name).with_extension("wasm");
        let output = web.join("generated");
        let mut bindgen = Bindgen::new();
        bindgen.input_path(input).web(true)?.typescript(true).omit_default_module_path(true);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(output)?;
    }
    Ok(())
}

fn check_node() -> Result<()> {
    let version =
        Command::new("node").arg("--version").output().map(|output| output.stdout).unwrap_or_default();
    let version = String::from_utf8_lossy(&version);
    let numbers = version.trim_start_matches('v').split('.').map_while(|number| number.parse::<u32>().ok());
    if numbers.ge(OLDEST_NODE) && Command::new(NPM).arg("--version").output().is_ok() {
        return Ok(());
    }
    let [major, minor] = OLDEST_NODE;
    Err(format!(
        "The page is built with Node.js {major}.{minor} or newer and its npm, which were not found: install them \
         from https://nodejs.org, and try again."
    )
    .into())
}

/// npm runs only if the list of packages has changed, so that later builds need no network.
fn install_packages(web: &Path) -> Result<()> {
    let wanted = fs::read(web.join("package-lock.json"))?;
    let installed = web.join("node_modules/.installed");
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
