//! On a desktop, every example and lesson reads its flags, and then opens a window or saves a file.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use clap::{Arg, ArgAction, Command, value_parser};

use super::{ProgramKind, flags};
use crate::app::{App, Program};
use crate::base::error::{Error, Result};
use crate::base::words::Word;
use crate::disk::saving::{self, Target};
use crate::export::{Subject, as_text};
use crate::platform::progress_bar::with_progress;
use crate::platform::{self, or_exit, terminal};
use crate::player::{Animation, Control, Player, Recording, RunState, Tone};
use crate::project::replace_if_stale;
use crate::runner::{RunningSketch, load_source};
use crate::settings::{Group, Key, Settings, limits};
use crate::turtle::Turtle;
#[cfg(feature = "window")]
pub use crate::window::open as open_window;

/// A larger maze would only flood the terminal.
const MAX_CELLS_AS_TEXT: usize = 2500;

/// A build with no window always hands the app back, with the reason.
#[cfg(not(feature = "window"))]
pub fn open_window(app: App, _title: &str, _sketch: Option<Rc<RunningSketch>>) -> (App, String) {
    (app, "this build has none. Build it without --no-default-features".into())
}

/// Returns the value, or ends the program with the error and the caller's line.
#[track_caller]
pub fn or_quit<T>(result: Result<T>) -> T {
    let caller = std::panic::Location::caller();
    result.unwrap_or_else(|error| {
        // The student may have fixed this line since the program was built.
        replace_if_stale();
        or_exit(Err(Error::input(format!("{}, line {}: {error}", caller.file(), caller.line()))))
    })
}

/// What the program and its flags have asked for.
pub struct Launch {
    pub settings: Settings,
    /// The file to save instead of opening a window.
    save: Option<Target>,
    is_lesson: bool,
    /// Whether to print the verdict and do nothing else.
    pub only_checks: bool,
}

impl Launch {
    /// Reads the flags. They override the settings that the program has chosen.
    pub fn read(settings: &Settings, kind: ProgramKind) -> Result<Launch> {
        replace_if_stale();
        let matches = flags::matches(command(settings, kind));
        let settings = match flags::opened(&matches)? {
            Some(opened) => settings.with_mazes_of(&opened),
            None => settings.clone(),
        };
        let settings = settings.with_changes(&flags::changes(&matches)?)?;
        limits::check_animated(&settings.recipe.grid)?;
        let save = matches.get_one::<PathBuf>("save").map(Target::new).transpose()?;
        let is_lesson = is_lesson(kind);
        Ok(Launch { settings, save, is_lesson, only_checks: is_lesson && matches.get_flag("check") })
    }

    /// A window never returns control to the program, so saving a file ends the program too.
    pub fn show(self, program: Program, mut player: Player) -> ! {
        load_source(&mut player);
        self.show_or_save(program, player, None)
    }

    /// Shows whatever `draw` adds to the recording, however long that takes.
    pub fn show_sketch(self, mut recording: Recording, draw: impl FnOnce(&mut Turtle) + Send + 'static) -> ! {
        recording.run_state = RunState::Running;
        let mut player = Player::new(Animation::from_sketch(recording, None), None);
        let sketch = or_exit(RunningSketch::start_on_all_threads(draw));
        sketch.wait_while_busy(&mut player);
        self.show_or_save(Program::Sketch, player, Some(Rc::new(sketch)))
    }

    fn show_or_save(self, program: Program, player: Player, sketch: Option<Rc<RunningSketch>>) -> ! {
        or_exit(match &self.save {
            Some(target) => self.save_the_end(player, sketch, target.clone()),
            None => self.open_window(program, player, sketch),
        });
        std::process::exit(0)
    }

    /// A program that fails still gets its file, so that the student can see how far it came.
    fn save_the_end(
        &self,
        mut player: Player,
        sketch: Option<Rc<RunningSketch>>,
        target: Target,
    ) -> Result<()> {
        let waited = wait_for(sketch, &mut player);
        player.control(Control::ToEnd);
        let failure = self.failure_in(&player);
        save(player, self.settings.clone(), target)?;
        match failure {
            Some(message) => Err(Error::input(message)),
            None => waited,
        }
    }

    fn open_window(&self, program: Program, player: Player, sketch: Option<Rc<RunningSketch>>) -> Result<()> {
        terminal::warn(&self.settings.warnings());
        let settings = flags::with_site_of_environment(self.settings.clone())?;
        let app = App::new(program, settings, player, platform::random());
        let early_failure = self.failure_in(&app.player);
        if let Some(message) = &early_failure {
            terminal::say(message);
        }
        let (mut app, why) = open_window(app, &program_name(), sketch.clone());

        // We only get here if no window could open.
        terminal::say(&format!("No window can open: {why}."));
        if let Some(maze) = app.player.maze()
            && maze.cell_count() <= MAX_CELLS_AS_TEXT
        {
            terminal::print(as_text(maze, &maze.solve().unwrap_or_default()).trim_end())?;
        }
        terminal::say("Saving the animation instead…");
        let waited = wait_for(sketch, &mut app.player);
        if early_failure.is_none()
            && let Some(message) = self.failure_in(&app.player)
        {
            terminal::say(&message);
        }
        let target = Target::with_free_name(&Path::new(&program_name()).with_added_extension("gif"))?;
        save(app.player, self.settings.clone(), target)?;
        waited
    }

    /// The failure to print, if there is one. A lesson has printed its verdict already.
    fn failure_in(&self, player: &Player) -> Option<String> {
        let banner = player.banner()?;
        if banner.tone == Tone::Bad && !self.is_lesson { Some(banner.text) } else { None }
    }
}

fn is_lesson(kind: ProgramKind) -> bool {
    matches!(kind, ProgramKind::SketchLesson | ProgramKind::MazeLesson)
}

fn command(settings: &Settings, kind: ProgramKind) -> Command {
    let save = Arg::new("save").long("save").value_name("FILE").value_parser(value_parser!(PathBuf));
    let save =
        save.help("Open no window, but save a .png, .svg, .gif or .pdf, or a maze's .json, .txt or .csv");
    let mut command = Command::new("example").args_override_self(true).arg(save);
    if is_lesson(kind) {
        let check = Arg::new("check").long("check").action(ArgAction::SetTrue);
        command = command.arg(check.help("Open no window, but print the verdict"));
    }
    if kind == ProgramKind::Lab {
        command = command.args(flags::open_flags());
    }
    command.args(Key::all().filter(|&key| has_flag(key, settings, kind)).map(flags::flag))
}

fn has_flag(key: Key, settings: &Settings, kind: ProgramKind) -> bool {
    let has_maze = matches!(kind, ProgramKind::Lab | ProgramKind::MazeLesson);
    match key {
        Key::Width | Key::Font | Key::Paused | Key::Speed | Key::Step => true,
        Key::Seed | Key::Dice | Key::Mode | Key::Site => has_maze,
        Key::Builder | Key::CompareWith => kind == ProgramKind::Lab,
        _ if key.about().group == Group::Search => kind == ProgramKind::Lab,
        // Of the other settings, only the sizes of the program's own grid are flags.
        _ => has_maze && settings.recipe.grid.length_for_setting(key.word()).is_some(),
    }
}

fn program_name() -> String {
    let path = std::env::current_exe().unwrap_or_default();
    match path.file_stem() {
        Some(name) => name.to_string_lossy().into(),
        None => "turtle-maze".into(),
    }
}

fn wait_for(sketch: Option<Rc<RunningSketch>>, player: &mut Player) -> Result<()> {
    match sketch {
        Some(sketch) => sketch.wait_for_the_end(player),
        None => Ok(()),
    }
}

fn save(player: Player, settings: Settings, target: Target) -> Result<()> {
    let subject = Subject::Animation(Box::new(player));
    let path = with_progress(settings.recipe.cost_in_cells(), move |progress| {
        saving::save(&subject, &settings, &target, progress)
    })?;
    terminal::say(&format!("Saved {}", path.display()));
    Ok(())
}
