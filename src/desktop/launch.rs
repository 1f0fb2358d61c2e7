//! What every example and lesson does once it has something to show: read its flags, then open a window or save.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use clap::{Arg, ArgAction, Command, value_parser};

use crate::app::{App, Program};
use crate::base::error::{Error, Result};
use crate::base::words::Word;
use crate::desktop::cli::{flags, terminal};
use crate::desktop::file::Target;
use crate::desktop::running_sketch::RunningSketch;
use crate::desktop::saving;
use crate::desktop::workshop::replace_if_stale;
use crate::export::{Subject, as_text};
use crate::player::{Animation, Control, Player, Recording, RunState, Tone};
use crate::settings::{Group, Key, Settings, limits};
use crate::turtle::{Journal, Turtle};

/// A larger maze would only flood the terminal.
const MOST_CELLS_AS_TEXT: usize = 2500;

pub fn random() -> u64 {
    rand::random()
}

pub struct Launch {
    pub settings: Settings,
    save: Option<Target>,
    is_lesson: bool,
    pub check: bool,
}

/// Ends the program if something went wrong.
pub fn or_exit<T>(result: Result<T>) -> T {
    result.unwrap_or_else(|error| {
        terminal::say(&error.to_string());
        std::process::exit(error.exit_status().into())
    })
}

/// As [`or_exit`], for a choice in the student's `main`. The message names its line.
#[track_caller]
pub fn or_quit<T>(result: Result<T>) -> T {
    let place = std::panic::Location::caller();
    let result = result.inspect_err(|_| replace_if_stale());
    or_exit(result.map_err(|error| Error::input(format!("{}, line {}: {error}", place.file(), place.line()))))
}

/// Cargo says where the project is. Run in another way, the program may have to do without its source.
pub fn read_source_of(Player { animation, .. }: &mut Player) {
    if let (Some(file), None) = (animation.file(), &animation.source) {
        let project = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
        animation.source = std::fs::read_to_string(project.join(file)).ok().map(Into::into);
    }
}

fn program_name() -> String {
    let path = std::env::current_exe().unwrap_or_default();
    path.file_stem().map_or("turtle-maze".into(), |name| name.to_string_lossy().into())
}

impl Launch {
    /// The flags override what the program has chosen.
    pub fn read(settings: &Settings, has_maze: bool, is_lesson: bool) -> Result<Launch> {
        replace_if_stale();
        let is_offered = |&key: &Key| match key {
            Key::Width | Key::Font | Key::Paused | Key::Speed | Key::Step => true,
            Key::Seed | Key::Dice | Key::Mode | Key::Site => has_maze,
            Key::Builder | Key::CompareWith => has_maze && !is_lesson,
            _ if key.about().group == Group::Search => has_maze && !is_lesson,
            _ => has_maze && settings.recipe.grid.size(key.word()).is_some(),
        };
        let save = Arg::new("save").long("save").value_name("FILE").value_parser(value_parser!(PathBuf));
        let check = Arg::new("check").long("check").action(ArgAction::SetTrue);
        let command =
            Command::new("example")
                .args_override_self(true)
                .arg(save.help(
                    "Open no window, but save a .png, .svg, .gif or .pdf, or a maze's .json, .txt or .csv",
                ))
                .args(is_lesson.then(|| check.help("Open no window, but print the verdict")))
                .args((has_maze && !is_lesson).then(flags::open_flags).into_iter().flatten())
                .args(Key::all().filter(is_offered).map(flags::flag));
        let matches = flags::matches(command);
        let opened = flags::opened(&matches)?.map(|opened| settings.with_mazes_of(&opened));
        let settings = opened.as_ref().unwrap_or(settings).changed(&flags::changes(&matches)?)?;
        limits::check_animated(&settings.recipe.grid)?;
        let save = matches.get_one::<PathBuf>("save").map(Target::new).transpose()?;
        Ok(Launch { settings, save, is_lesson, check: is_lesson && matches.get_flag("check") })
    }

    /// A window never gives the program back, so the other ways end it too.
    pub fn present(self, program: Program, mut player: Player) -> ! {
        read_source_of(&mut player);
        or_exit(self.show_or_save(program, player, None));
        std::process::exit(0)
    }

    /// Adds to the recording whatever `draw` does, however long it takes.
    pub fn present_sketch(
        self,
        mut recording: Recording,
        draw: impl FnOnce(&mut Turtle) + Send + 'static,
    ) -> ! {
        recording.run_state = RunState::Running;
        let mut player = Player::new(Animation::of_sketch(recording, None), None);
        let journal = Journal::default();
        journal.open_to_all_threads();
        let sketch = or_exit(RunningSketch::start(journal, draw));
        sketch.wait_while_busy(&mut player);
        or_exit(self.show_or_save(Program::Sketch, player, Some(Rc::new(sketch))));
        std::process::exit(0)
    }

    fn show_or_save(
        self,
        program: Program,
        mut player: Player,
        sketch: Option<Rc<RunningSketch>>,
    ) -> Result<()> {
        // A lesson has printed its verdict already.
        let failure_in =
            |player: &Player| player.banner().filter(|banner| banner.tone == Tone::Bad && !self.is_lesson);
        let wait_for_the_end =
            |player: &mut Player| sketch.as_ref().map_or(Ok(()), |sketch| sketch.wait_for_the_end(player));
        if let Some(target) = self.save {
            let waited = wait_for_the_end(&mut player);
            player.control(Control::ToEnd);
            let failure = failure_in(&player);
            save(player, self.settings, target)?;
            return failure.map_or(waited, |failure| Err(Error::input(failure.text)));
        }
        terminal::warn_of(&self.settings.warnings());
        let app =
            App::new(program, flags::with_site_of_environment(self.settings.clone())?, player, random());
        let early_failure = failure_in(&app.player).inspect(|failure| terminal::say(&failure.text));
        let (mut app, why) = terminal::open_window(app, &program_name(), sketch.clone());
        terminal::say(&format!("No window can open: {why}."));
        if let Some(maze) = app.player.maze().filter(|maze| maze.cell_count() <= MOST_CELLS_AS_TEXT) {
            terminal::print(as_text(maze, &maze.solve().unwrap_or_default()).trim_end())?;
        }
        terminal::say("Saving the animation instead…");
        let waited = wait_for_the_end(&mut app.player);
        failure_in(&app.player)
            .filter(|_| early_failure.is_none())
            .inspect(|failure| terminal::say(&failure.text));
        let target = Target::sparing(&Path::new(&program_name()).with_added_extension("gif"))?;
        save(app.player, self.settings, target).and(waited)
    }
}

fn save(player: Player, settings: Settings, target: Target) -> Result<()> {
    let subject = Subject::Animation(Box::new(player));
    let saved = terminal::with_progress(&settings.clone(), move |progress| {
        saving::save(&subject, &settings, &target, progress)
    })?;
    terminal::say(&format!("Saved {}", saved.display()));
    Ok(())
}
