//! Builds the page: for any web host, or for the classroom.

pub mod classroom;
pub mod toolchain;

use std::error::Error;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use wasm_bindgen_cli_support::Bindgen;

use toolchain::WASM;

pub type Result<T> = std::result::Result<T, Box<dyn Error>>;

const OLDEST_NODE: [u32; 2] = [20, 19];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

pub fn in_project(path: &str) -> PathBuf {
    let project = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("this is web/site");
    if path.is_empty() { project.into() } else { project.join(path) }
}

/// `kind` is `site` or `classroom`.
pub fn build_page(kind: &str, folder: &Path) -> Result<()> {
    check_node()?;
    let web = in_project("web");
    install_packages(&web)?;
    run(building("engine", "release")?.arg("--examples").env("PAGE_KIND", kind))?;
    let programs = in_project("target/web").join(WASM).join("release/examples");
    for name in ["page", "worker"] {
        let (input, output) = (programs.join(name).with_extension("wasm"), web.join("generated"));
        let mut bindgen = Bindgen::new();
        bindgen.input_path(input).web(true)?.typescript(true).omit_default_module_path(true);
        bindgen.remove_name_section(true).remove_producers_section(true).generate(output)?;
    }
    pack_tightly(&web.join("generated/page_bg.wasm"))?;
    // npm would hand a path through a shell.
    run(Command::new(NPM)
        .current_dir(web)
        .args(["run", "--silent", "bundle", kind])
        .env("BUNDLE_INTO", folder))
}

/// The first turtle waits for this file, and Zopfli's gzip is 6% smaller than zlib's. For the others it is too slow.
fn pack_tightly(file: &Path) -> Result<()> {
    let once = zopfli::Options { iteration_count: NonZero::<u64>::MIN, ..Default::default() };
    let mut packed = Vec::new();
    zopfli::compress(once, zopfli::Format::Gzip, &fs::read(file)?[..], &mut packed)?;
    Ok(fs::write(file.with_extension("wasm.gz"), packed)?)
}

fn check_node() -> Result<()> {
    let version =
        Command::new("node").arg("--version").output().map(|output| output.stdout).unwrap_or_default();
    let version = String::from_utf8_lossy(&version);
    let numbers = version.trim_start_matches('v').split('.').map_while(|number| number.parse::<u32>().ok());
    let [major, minor] = OLDEST_NODE;
    match numbers.ge(OLDEST_NODE) {
        true if Command::new(NPM).arg("--version").output().is_ok() => Ok(()),
        _ => Err(format!(
            "The page is built with Node.js {major}.{minor} or newer and its npm, which were not found: install them from https://nodejs.org, and try again."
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

/// A Cargo that builds one of our packages for the web.
fn building(package: &str, profile: &str) -> Result<Command> {
    // The places of panics would else publish the name of whoever built the page.
    let cargo_home = env::var_os("CARGO_HOME").map(PathBuf::from);
    let private = [env::home_dir(), cargo_home, Some(in_project("")), Some(toolchain::sysroot()?)];
    let flags = private.iter().flatten().map(|folder| format!("--remap-path-prefix={}=", folder.display()));
    let mut cargo = toolchain::tool("cargo")?;
    cargo.current_dir(in_project("web")).env("CARGO_ENCODED_RUSTFLAGS", Vec::from_iter(flags).join("\x1f"));
    cargo.args(["build", "--locked", "--profile", profile, "--package", package, "--target", WASM]);
    cargo.arg("--target-dir").arg(in_project("target/web"));
    Ok(cargo)
}

pub fn run(command: &mut Command) -> Result<()> {
    let name = command.get_program().to_string_lossy().into_owned();
    match command.status() {
        Ok(status) if status.success() => Ok(()),
        Ok(_) => Err(format!("{name} failed, for the reason above.").into()),
        Err(error) => Err(format!("{name} could not be started: {error}.").into()),
    }
}

fn said_by(command: &mut Command) -> Result<String> {
    let output = command.stderr(Stdio::inherit()).output()?;
    if !output.status.success() {
        return Err(format!("{} failed, for the reason above.", command.get_program().display()).into());
    }
    Ok(String::from_utf8(output.stdout)?)
}

/// Only where Rust's source is installed would a build show that this is missing. Of several that fit, the last counts.
#[test]
fn the_toolchains_folder_is_taken_out() {
    let cargo = building("guest", "guest").unwrap();
    let flags = cargo.get_envs().find(|(name, _)| *name == "CARGO_ENCODED_RUSTFLAGS").unwrap().1.unwrap();
    let wanted = format!("--remap-path-prefix={}=", toolchain::sysroot().unwrap().display());
    assert!(flags.to_string_lossy().ends_with(&wanted), "{flags:?}");
}
