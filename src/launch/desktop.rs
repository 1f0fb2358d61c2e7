//! On a desktop, every example and lesson reads its flags, and then opens a window or saves a file.

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, Command, value_parser};

use super::{ProgramKind, flags, lesson};
use crate::app::{App, AppParts, Handover, LabOptions, Program};
use crate::base::error::{Error, Result};
use crate::base::words::Word;
use crate::disk::saving::{self, Target};
use crate::export::{Subject, as_text};
use crate::platform::progress_bar::with_progress;
use crate::platform::{self, or_exit, output, terminal};
use crate::player::{Animation, Control, Player, Recording, RunState, Tone};
use crate::project::{CargoTarget, is_started_by_cargo};
use crate::reload::{Follower, Loaded, Parent, StudentProgram};
use crate::runner::{RunningSketch, load_source};
use crate::settings::{Group, Key, Settings, limits};
use crate::turtle::Turtle;
#[cfg(feature = "window")]
pub use crate::window::open as open_window;

/// A larger maze would only flood the terminal.
const MAX_CELLS_AS_TEXT: usize = 2500;

/// A build with no window always hands the app back, with the reason.
#[cfg(not(feature = "window"))]
pub fn open_window(app: App, _title: &str, program: StudentProgram) -> (App, StudentProgram, String) {
    (app, program, "this build has none. Build it without --no-default-features".into())
}

/// Returns the value, or ends the program with the error and the caller's line.
#[track_caller]
pub fn or_quit<T>(result: Result<T>) -> T {
    let caller = std::panic::Location::caller();
    result.unwrap_or_else(|error| {
        lesson::run_again_if_exercise();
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
    /// Whether the window follows the program's file.
    reloads: bool,
}

impl Launch {
    /// Reads the flags. They override the settings that the program has chosen.
    pub fn read(settings: &Settings, kind: ProgramKind) -> Result<Launch> {
        output::allow_muting();
        let matches = flags::matches(command(settings, kind));
        let settings = match flags::opened(&matches)? {
            Some(opened) => settings.with_mazes_of(&opened),
            None => settings.clone(),
        };
        let settings = settings.with_changes(&flags::changes(&matches)?)?;
        limits::check_animated(&settings.recipe.grid)?;
        let save = matches.get_one::<PathBuf>("save").map(Target::new).transpose()?;
        let is_lesson = is_lesson(kind);
        let only_checks = is_lesson && matches.get_flag("check");
        let reloads = is_started_by_cargo() && !matches.get_flag("no-reload");
        Ok(Launch { settings, save, is_lesson, only_checks, reloads })
    }

    pub fn show_lab(self, lab: LabOptions) -> ! {
        let settings = self.settings.clone();
        let handover = Handover { program: Program::Lab(lab), settings, animation: None, lesson: None };
        if Parent::exists() {
            or_exit(Parent::connect()).serve(handover, None);
        }
        let follower = self.follower();
        self.show(handover, StudentProgram::new(None, None, follower))
    }

    /// Shows whatever `draw` adds to the recording, however long that takes.
    pub fn show_sketch(self, mut recording: Recording, draw: impl FnOnce(&mut Turtle) + Send + 'static) -> ! {
        let parent = if Parent::exists() { Some(or_exit(Parent::connect())) } else { None };
        let follower = self.follower();
        recording.run_state = RunState::Running;
        let mut player = Player::new(Animation::from_sketch(recording, None), None);
        let sketch = or_exit(RunningSketch::start_on_all_threads(draw));
        sketch.wait_while_busy(&mut player);

        let settings = self.settings.clone();
        let handover =
            Handover { program: Program::Sketch, settings, animation: Some(player.animation), lesson: None };
        match parent {
            Some(parent) => parent.serve(handover, Some(sketch)),
            None => self.show(handover, StudentProgram::new(Some(sketch), None, follower)),
        }
    }

    /// Shows a program that runs in a child process.
    pub fn show_child(self, mut handover: Handover, child: Loaded, follower: Option<Follower>) -> ! {
        // Flags such as `--width` concern only this process, so the child does not send them.
        let Settings { look, paused, speed, .. } = handover.settings;
        handover.settings =
            Settings { look, paused, speed, ..self.settings.with_choices_of_code(&handover.settings) };
        let follower = if self.reloads { follower } else { None };
        self.show(handover, StudentProgram::new(None, Some(child), follower))
    }

    fn follower(&self) -> Option<Follower> {
        if self.reloads { CargoTarget::of_this_program().map(Follower::of_running_program) } else { None }
    }

    /// A window never returns control to the program, so saving a file ends the program too.
    fn show(self, handover: Handover, mut program: StudentProgram) -> ! {
        let result = handover.into_parts().and_then(|mut parts| {
            load_source(&mut parts.player);
            match &self.save {
                Some(target) => self.save_the_end(parts, &program, target.clone()),
                None => self.open_window(parts, &mut program),
            }
        });
        program.stop();
        or_exit(result);
        std::process::exit(0)
    }

    /// A program that fails still gets its file, so that the student can see how far it came.
    fn save_the_end(&self, parts: AppParts, program: &StudentProgram, target: Target) -> Result<()> {
        let AppParts { mut player, settings, .. } = parts;
        let waited = wait_for(program, &mut player);
        player.control(Control::ToEnd);
        let failure = self.failure_in(&player);
        save(player, settings, target)?;
        match failure {
            Some(message) => Err(Error::input(message)),
            None => waited,
        }
    }

    fn open_window(&self, parts: AppParts, program: &mut StudentProgram) -> Result<()> {
        terminal::warn(&parts.settings.warnings());
        let settings = flags::with_site_of_environment(parts.settings.clone())?;
        let app = App::new(parts.program, settings, parts.player, platform::random());
        let early_failure = self.failure_in(&app.player);
        if let Some(message) = &early_failure {
            terminal::say(message);
        }
        let (mut app, same_program, why) = open_window(app, &program_name(), std::mem::take(program));
        *program = same_program;

        // We only get here if no window could open.
        terminal::say(&format!("No window can open: {why}."));
        if let Some(maze) = app.player.maze()
            && maze.cell_count() <= MAX_CELLS_AS_TEXT
        {
            terminal::print(as_text(maze, &maze.solve().unwrap_or_default()).trim_end())?;
        }
        terminal::say("Saving the animation instead…");
        let waited = wait_for(program, &mut app.player);
        if early_failure.is_none()
            && let Some(message) = self.failure_in(&app.player)
        {
            terminal::say(&message);
        }
        let target = Target::with_free_name(&Path::new(&program_name()).with_added_extension("gif"))?;
        save(app.player, parts.settings, target)?;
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
    let no_reload = Arg::new("no-reload").long("no-reload").action(ArgAction::SetTrue);
    let no_reload = no_reload.help("Do not build and show the program again when its file is saved");
    let mut command = Command::new("example").args_override_self(true).arg(save).arg(no_reload);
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
        Key::Background => kind == ProgramKind::Sketch,
        Key::Builder if settings.has_own_builder => false,
        Key::Solver if settings.has_own_solver => false,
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

fn wait_for(program: &StudentProgram, player: &mut Player) -> Result<()> {
    match &program.sketch {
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
