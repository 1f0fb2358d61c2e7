//! A student's own file in examples/, started by `cargo run`.
//!
//! Its project is made of links to the real one, so Cargo finds the library already built.

#![allow(dead_code, reason = "the benchmark uses only a part of this file")]

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use crate::common::{PROGRAM, ROOT, run};
use crate::driver::Screen;

pub struct OwnFile {
    pub screen: Screen,
    /// Each test has a name of its own, because they all share Cargo's output.
    name: &'static str,
    root: PathBuf,
}

fn target_folder() -> &'static Path {
    Path::new(PROGRAM).ancestors().nth(2).unwrap()
}

impl OwnFile {
    pub fn new(screen: Screen, name: &'static str, text: &str) -> OwnFile {
        let root = screen.folder.path("Computing, Year 9");
        fs::create_dir_all(root.join("examples")).unwrap();
        for part in [".cargo", "assets", "benches", "languages", "lessons", "src", "tests"] {
            symlink(Path::new(ROOT).join(part), root.join(part)).unwrap();
        }
        for file in ["Cargo.toml", "Cargo.lock", "examples/nannou_sketch.rs"] {
            fs::copy(Path::new(ROOT).join(file), root.join(file)).unwrap();
        }
        let own = OwnFile { screen, name, root };
        own.save(text);
        own
    }

    pub fn cargo(&self, action: &str, flags: &str) -> Command {
        let mut cargo =
            self.screen.command(env!("CARGO"), &format!("{action} -q --example {} {flags}", self.name));
        cargo.current_dir(&self.root).env("CARGO_TARGET_DIR", target_folder());
        cargo
    }

    /// Builds first, so that the time limit for the first frame does not count the build.
    pub fn start(&mut self, flags: &str) {
        run(&mut self.cargo("build", "")).ok();
        let terminal = fs::File::create(self.screen.folder.path("terminal.txt")).unwrap();
        let mut cargo = self.cargo("run", &format!("-- {flags}"));
        self.screen.start(cargo.stdout(terminal.try_clone().unwrap()).stderr(terminal));
    }

    /// Opens a copy of one of the exercises in lessons/own, and returns the copy's folder.
    pub fn start_own_exercise(&mut self, name: &str) -> PathBuf {
        fs::remove_file(self.root.join("lessons")).unwrap();
        run(Command::new("cp").arg("-R").arg(Path::new(ROOT).join("lessons")).arg(&self.root)).ok();
        let mut program = self.screen.command(PROGRAM, &format!("lessons run {name}"));
        self.screen.start(program.current_dir(&self.root).env("CARGO_TARGET_DIR", target_folder()));
        self.root.join("lessons/own").join(name)
    }

    pub fn path(&self) -> PathBuf {
        self.root.join(format!("examples/{}.rs", self.name))
    }

    pub fn save(&self, text: &str) {
        fs::write(self.path(), text).unwrap();
    }

    /// Vim and many other editors move the old file away, and then put a new one in its place.
    pub fn save_by_renaming(&self, text: &str) {
        let draft = self.path().with_extension("new");
        fs::write(&draft, text).unwrap();
        fs::rename(self.path(), self.path().with_extension("old")).unwrap();
        fs::rename(draft, self.path()).unwrap();
    }

    pub fn terminal(&self) -> String {
        String::from_utf8(self.screen.folder.read("terminal.txt")).unwrap()
    }

    /// The processes that work in the project's folder: the window, its children, Cargo and rustc.
    pub fn process_count(&self) -> usize {
        let folders =
            fs::read_dir("/proc").unwrap().flatten().map(|entry| fs::read_link(entry.path().join("cwd")));
        folders.flatten().filter(|folder| *folder == self.root).count()
    }
}
