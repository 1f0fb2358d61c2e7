//! What the tests of whole programs share.

#![allow(dead_code, reason = "each test program uses its own part")]

use std::path::{Path, PathBuf};
use std::process::{Child, Command};

use serde_json::Value;

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_turtle-maze");

#[derive(Debug)]
pub struct Ran {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    /// What it printed, given that it succeeded.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!(self.status, Some(0), "{self:?}");
        self.out
    }
}

pub fn run(command: &mut Command) -> Ran {
    let output =
        command.output().unwrap_or_else(|error| panic!("{command:?} is needed for this test: {error}"));
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
    Ran { status: output.status.code(), out, err }
}

/// A process that ends with the test.
pub struct Running(pub Child);

impl Running {
    pub fn signal(&self, name: &str) {
        run(Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())])).ok();
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

/// A scratch folder whose name has a space and an accent, as a teacher's may.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(tempfile::Builder::new().prefix("École 12 ").tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// The arguments are split at spaces, and `~` stands for a space inside one.
    pub fn command(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = Command::new(program.as_ref());
        command.current_dir(&self.0).args(arguments.split_whitespace().map(|word| word.replace('~', " ")));
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("TURTLE_MAZE_SITE");
        // The tests run under Cargo, but the program must not think that Cargo has started it.
        command.env_remove("CARGO");
        command
    }

    /// For a program that will get a signal. It would ignore any that the tests do, as in a script's background.
    pub fn command_to_interrupt(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = self.command("env", "--default-signal");
        command.arg(program.as_ref()).args(arguments.split_whitespace());
        command
    }

    pub fn run(&self, program: impl AsRef<Path>, arguments: &str) -> Ran {
        run(&mut self.command(program, arguments))
    }

    pub fn maze(&self, arguments: &str) -> Ran {
        self.run(PROGRAM, arguments)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    pub fn json(&self, settings: &str) -> Value {
        self.maze(&format!("save maze.json {settings}")).ok();
        serde_json::from_slice(&self.read("maze.json")).unwrap()
    }

    pub fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = std::fs::read_dir(&self.0)
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }

    /// Any picture file, as ImageMagick reads it.
    pub fn picture(&self, name: &str) -> Picture {
        Picture::from_ppm(self.command("convert", &format!("{name} -depth 8 ppm:-")))
    }
}

pub fn lesson_folder(root: &Path, lesson: usize) -> PathBuf {
    let mut folders = std::fs::read_dir(root.join("lessons")).unwrap().map(|entry| entry.unwrap().path());
    let is_it = |folder: &PathBuf| {
        folder.file_name().unwrap().to_str().unwrap().starts_with(&format!("{lesson:02}_"))
    };
    folders.find(is_it).unwrap()
}

pub fn lesson_file(lesson: usize, name: &str) -> String {
    std::fs::read_to_string(lesson_folder(Path::new(ROOT), lesson).join(name)).unwrap()
}

/// Builds an example, and gives its path.
pub fn example(name: &str) -> PathBuf {
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .current_dir(ROOT)
        .args(["build", "--example", name])
        .args((!cfg!(feature = "window")).then_some("--no-default-features"));
    let built = run(&mut cargo);
    assert!(built.status == Some(0) && !built.err.contains("warning"), "{built:?}");
    Path::new(PROGRAM).with_file_name("examples").join(name)
}

#[derive(PartialEq)]
pub struct Picture {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<[u8; 3]>,
}

pub const NAVY: [u8; 3] = [0, 0, 128];
pub const RED: [u8; 3] = [255, 0, 0];

pub fn is_like(pixel: [u8; 3], color: [u8; 3]) -> bool {
    pixel.into_iter().zip(color).all(|(a, b)| a.abs_diff(b) < 40)
}

impl Picture {
    pub fn from_ppm(mut command: Command) -> Picture {
        let bytes = command.output().unwrap().stdout;
        let header = String::from_utf8_lossy(&bytes[..20]).into_owned();
        let [width, height] =
            [1, 2].map(|word| header.split_whitespace().nth(word).unwrap().parse().unwrap());
        Picture { width, height, pixels: bytes[bytes.len() - 3 * width * height..].as_chunks().0.to_vec() }
    }

    pub fn count(&self, color: [u8; 3]) -> usize {
        self.pixels.iter().filter(|&&pixel| is_like(pixel, color)).count()
    }

    /// Left, top, right and bottom of all that has this color.
    pub fn bounds(&self, color: [u8; 3]) -> [usize; 4] {
        let places = (0..self.pixels.len())
            .filter(|&at| is_like(self.pixels[at], color))
            .map(|at| (at % self.width, at / self.width));
        places.fold([usize::MAX, usize::MAX, 0, 0], |[left, top, right, bottom], (x, y)| {
            [left.min(x), top.min(y), right.max(x), bottom.max(y)]
        })
    }
}
