//! A real window on a virtual screen of its own, driven by xdotool.
//!
//! The window writes each frame's texts and controls to a log, so a test can wait for words and click on them.

#![allow(dead_code, reason = "the benchmark uses only a part of this file")]

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::common::{Folder, Picture, Running, run};

const TIMEOUT: Duration = Duration::from_secs(60);

/// Rust drops the fields in this order, so the X server ends last.
pub struct Screen {
    pub program: Option<Running>,
    /// A second program that the test needs, such as a window manager.
    pub companion: Option<Running>,
    pub folder: Folder,
    display: String,
    server: Running,
}

/// Repeats the attempt until it gives a value.
#[track_caller]
pub fn eventually<T>(what: impl Fn() -> String, mut attempt: impl FnMut() -> Option<T>) -> T {
    let began = Instant::now();
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(began.elapsed() < TIMEOUT, "gave up waiting for {}", what());
        sleep(Duration::from_millis(40));
    }
}

/// Waits until the condition is true.
#[track_caller]
pub fn wait_until(what: &str, mut condition: impl FnMut() -> bool) {
    eventually(|| what.into(), || if condition() { Some(()) } else { None });
}

/// The middle of the topmost control or text that is exactly `words`, or else of a text that contains them.
fn position_of_text(frame: &Value, words: &str) -> Option<[i64; 2]> {
    let texts = frame["texts"].as_array()?;
    let control = frame["controls"].as_array()?.iter().rfind(|control| control[0] == words);
    let exact = texts.iter().rfind(|text| text[0] == words);
    let partial = texts.iter().find(|text| text[0].as_str().unwrap().contains(words));
    let text = control.or(exact).or(partial)?;
    Some([text[1].as_f64().unwrap() as i64, text[2].as_f64().unwrap() as i64])
}

impl Screen {
    pub fn new() -> Screen {
        Screen::with_size(2560, 1700)
    }

    pub fn with_size(width: usize, height: usize) -> Screen {
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-noreset", "-screen", "0", &format!("{width}x{height}x24")])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Running(server.spawn().expect("Xvfb is needed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Screen {
            program: None,
            companion: None,
            folder: Folder::new(),
            display: format!(":{number}"),
            server,
        }
    }

    pub fn with_a_window_manager() -> Screen {
        let mut screen = Screen::new();
        screen.companion =
            Some(Running(screen.command("openbox", "").stderr(Stdio::null()).spawn().unwrap()));
        wait_until("the window manager", || {
            run(&mut screen.command("xdotool", "get_num_desktops")).status == Some(0)
        });
        // The first key makes Openbox reload its shortcuts, and it misses an Alt+F4 that comes meanwhile.
        screen.keys("shift");
        screen
    }

    pub fn command(&self, program: impl AsRef<Path>, arguments: &str) -> Command {
        let mut command = self.folder.command(program, arguments);
        command
            .env("DISPLAY", &self.display)
            .env("XDG_RUNTIME_DIR", self.folder.path(""))
            .env("WINIT_X11_SCALE_FACTOR", "1");
        // This bus does not exist, so the window finds no desktop and no dialog for saving.
        command.env(
            "DBUS_SESSION_BUS_ADDRESS",
            format!("unix:path={}", std::env::temp_dir().join("no-bus").display()),
        );
        command.env("TURTLE_MAZE_FRAME_LOG", self.folder.path("frames.log"));
        command
    }

    pub fn showing(program: impl AsRef<Path>, arguments: &str) -> Screen {
        let mut screen = Screen::new();
        screen.start(&mut screen.command(program, arguments));
        screen
    }

    pub fn start(&mut self, command: &mut Command) {
        self.program = Some(Running(command.spawn().unwrap()));
        eventually(|| "the first frame".into(), || self.frame());
        self.focus();
        sleep(Duration::from_millis(200));
    }

    /// Gives the window the keyboard, and moves the mouse out of the way.
    pub fn focus(&self) {
        self.xdotool("mousemove 5 5");
        self.xdotool(&format!("windowfocus --sync {}", self.window()));
    }

    pub fn xdotool(&self, arguments: &str) -> String {
        run(&mut self.command("xdotool", arguments)).ok()
    }

    /// The search fails if a window closes while xdotool looks at it, so it may need a second try.
    fn window(&self) -> String {
        let search = || run(&mut self.command("xdotool", "search --onlyvisible --class nannou|weston"));
        eventually(|| "a window".into(), || search().out.lines().last().map(String::from))
    }

    pub fn resize(&self, width: usize, height: usize) {
        self.xdotool(&format!("windowsize {} {width} {height}", self.window()));
    }

    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 30 {keys}"));
    }

    /// The last whole line of the log.
    pub fn frame(&self) -> Option<Value> {
        let mut log = File::open(self.folder.path("frames.log")).ok()?;
        let start_of_tail = log.metadata().ok()?.len().saturating_sub(40_000);
        log.seek(SeekFrom::Start(start_of_tail)).ok()?;
        let mut tail = Vec::new();
        log.read_to_end(&mut tail).ok()?;
        serde_json::from_slice(tail.rsplit(|&byte| byte == b'\n').nth(1)?).ok()
    }

    #[track_caller]
    pub fn until(&self, condition: impl Fn(&Value) -> bool) -> Value {
        eventually(
            || format!("another frame than {}", self.frame().unwrap_or_default()),
            || self.frame().filter(&condition),
        )
    }

    /// Waits for a text with these words, and returns its middle.
    #[track_caller]
    pub fn find(&self, words: &str) -> [i64; 2] {
        eventually(
            || format!("{words:?} in {}", self.frame().unwrap_or_default()),
            || position_of_text(&self.frame()?, words),
        )
    }

    /// Waits until the line that describes the picture has these words.
    #[track_caller]
    pub fn until_described_as(&self, words: &str) {
        self.until(|frame| frame["description"].as_str().unwrap().contains(words));
    }

    /// The xdotool command that moves the mouse. A position is counted from the corner of the window.
    pub fn move_to(&self, [x, y]: [i64; 2]) -> String {
        format!("mousemove --window {} {x} {y}", self.window())
    }

    pub fn point_at(&self, position: [i64; 2]) {
        self.xdotool(&format!("{} sleep 0.1", self.move_to(position)));
    }

    /// The pause keeps the next click from being the second half of a double click.
    pub fn click_at(&self, position: [i64; 2]) {
        self.point_at(position);
        self.xdotool("click 1 sleep 0.6");
    }

    #[track_caller]
    pub fn click(&self, words: &str) {
        self.click_at(self.find(words));
    }

    /// Opens a menu, and clicks one of its buttons. A menu that stays open is then closed.
    #[track_caller]
    pub fn choose(&self, menu: &str, button: &str) {
        self.click(menu);
        self.find("Menu");
        self.click(button);
        if ["Speed", "More"].contains(&menu) && !["Keys", "Full screen"].contains(&button) {
            self.keys("Escape");
        }
        self.until(|frame| !frame["controls"].to_string().contains("\"Menu\""));
    }

    pub fn picture(&self) -> Picture {
        Picture::from_ppm(
            self.command("import", &format!("-silent -window {} -depth 8 ppm:-", self.window())),
        )
    }

    #[track_caller]
    pub fn until_picture(&self, condition: impl Fn(&Picture) -> bool) -> Picture {
        eventually(
            || format!("another picture than that of {}", self.frame().unwrap_or_default()),
            || Some(self.picture()).filter(&condition),
        )
    }
}
