//! Reads the settings in an address, and starts the program that shows them.

use turtle_maze::inside::{
    Activity, AppParts, CHANGED_LINK_MESSAGE, Format, Handover, Key, LabOptions, OPEN_ANYWAY_LABEL, Program,
    SettingsExt, Word, commas, limits,
};
use turtle_maze::{Error, Settings};

use crate::error::{Offer, PageError};
use crate::job::{FileJob, Subject};
use crate::programs;

const DEFAULT_EXAMPLE: &str = "seed42";
/// This address opens the maze maker with a new maze.
const NEW_MAKER_ADDRESS: &str = "#mode=print";
/// With cells this large, even the smallest maze is larger than a turtle's canvas, so it is scaled to fill the page's.
const FILLING_CELL_SIZE: f64 = 200.0;

/// The page shows these settings when its address is empty.
pub fn default_settings() -> Result<Settings, Error> {
    example_settings(DEFAULT_EXAMPLE, 0)
}

fn example_settings(name: &str, random: u64) -> Result<Settings, Error> {
    let (example, _) = programs::run_example(name, random)?;
    Ok(example.settings)
}

/// Reads a pasted link, or an address from its `#` on. `picture` is the one that was chosen for an outline.
pub fn read_link(link: &str, picture: Option<&str>, random: u64) -> Result<Settings, Error> {
    if link == "#" {
        return default_settings();
    }
    if link == NEW_MAKER_ADDRESS {
        return Settings::with_random_seed(random).with(&[("mode", Activity::Print.word())]);
    }
    let settings = Settings::from_address(link, picture, |name| example_settings(name, random))?;
    if let Some(name) = settings.example()
        && needs_its_program(&programs::run_example(name, random)?.0)
    {
        return Ok(settings);
    }
    // A link that names no example also opens on the desktop.
    Ok(settings.without_example())
}

/// Reads a link like [`read_link`]. If only its checksum is wrong, the error offers to open the link anyway.
pub fn read_link_or_offer(link: &str, picture: Option<&str>, random: u64) -> Result<Settings, PageError> {
    let error = match read_link(link, picture, random) {
        Ok(settings) => return Ok(settings),
        Err(error) => error,
    };
    let unchecked = Settings::from_changed_address(link, |name| example_settings(name, random));
    match unchecked.and_then(|settings| settings.address()) {
        Ok(address) => {
            let offer = Offer { label: OPEN_ANYWAY_LABEL, address };
            Err(PageError { offer: Some(offer), ..PageError::new(CHANGED_LINK_MESSAGE) })
        }
        Err(_) => Err(error.into()),
    }
}

/// An address that only says where to start takes the first of the browser's languages that we have.
/// A link always keeps its own language, which is English if it names none.
pub fn in_browser_language(settings: Settings, link: &str, languages: &[String]) -> Settings {
    let is_a_start = link == "#" || link == NEW_MAKER_ADDRESS || link.starts_with("#example=");
    if !is_a_start || link.contains("language=") {
        return settings;
    }
    for language in languages {
        if let Ok(translated) = settings.with(&[("language", language)]) {
            return translated;
        }
    }
    settings
}

/// A footer says nothing of the paper, so in Print the paper stays. In Watch, only its language does.
pub fn after_footer(opened: Settings, current: &Settings) -> Result<Settings, Error> {
    if is_for_printing(current) {
        return in_same_tab(current.with_opened_footer(opened), current);
    }
    opened.with(&[("language", &current.value_of(Key::Language).unwrap_or_default())])
}

/// A file or a footer that is opened in Print stays in Print.
pub fn in_same_tab(opened: Settings, current: &Settings) -> Result<Settings, Error> {
    if !is_for_printing(current) || is_for_printing(&opened) {
        return Ok(opened);
    }
    opened.with(&[("mode", Activity::Print.word())])
}

/// Says whether an example does something that settings alone cannot describe.
fn needs_its_program(example: &Handover) -> bool {
    let is_a_plain_lab = matches!(example.program, Program::Lab(LabOptions { extra_passages: 0, .. }));
    !is_a_plain_lab || example.settings.address().is_err()
}

pub fn is_for_printing(settings: &Settings) -> bool {
    settings.initial_activity() == Activity::Print && settings.example().is_none()
}

/// Starts the settings' program on the maze of their own seed, whatever its rating is.
pub fn start_program(settings: Settings) -> Result<AppParts, Error> {
    // A maze for a trace sheet is so small that a suitable one is found at once.
    let is_a_trace_sheet = settings.value_of(Key::Sheet).is_some_and(|sheet| sheet == "trace");
    let recipe = if is_a_trace_sheet { settings.recipe()? } else { settings.first_recipe().clone() };
    let program = if let Some(name) = settings.example() {
        let (example, text) = programs::run_example(name, 0)?;
        let Program::Lab(lab) = example.program else {
            return Ok(AppParts { settings, ..programs::with_source(example, text)? });
        };
        Program::Lab(LabOptions { cell_size: FILLING_CELL_SIZE, ..lab })
    } else if is_for_printing(&settings) {
        Program::Maker
    } else {
        Program::Lab(LabOptions { cell_size: FILLING_CELL_SIZE, ..LabOptions::new(settings.grid().clone()) })
    };
    Ok(AppParts { player: program.make_player(&settings, recipe)?, program, settings })
}

/// Fails if the maze is too large to play. For a single maze, the error offers to save its picture.
pub fn check_size(settings: &Settings) -> Result<(), PageError> {
    let Err(error) = settings.check_animated() else { return Ok(()) };
    let is_set = |key| settings.value_of(key).is_some_and(|value| value != "none");
    if is_set(Key::CompareWith) || is_set(Key::RaceWith) {
        return Err(error.into());
    }

    let single_maze = settings.with(&[("mazes", "1")])?;
    let mut files = Vec::new();
    for format in [Format::Png, Format::Svg] {
        files.push(FileJob::new(format!("maze.{}", format.word()), &single_maze, format, Subject::Settings)?);
    }
    let message = format!(
        "This maze of {} is too large to play here, where the limits are {} cells and {} steps of a random walk. You can still save its picture.",
        settings.grid(),
        commas(limits::MAX_ANIMATED_CELLS),
        commas(limits::MAX_ANIMATED_WALK_STEPS)
    );
    Err(PageError { files, ..PageError::new(message) })
}
