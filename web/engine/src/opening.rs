//! From an address to the program that shows it.

use turtle_maze::inside::{
    Activity, CHANGED_LINK, Experiment, Format, Key, OPEN_AS_IT_STANDS, Program, SettingsInside, Shown, Word,
    commas, limits,
};
use turtle_maze::{Error, Settings};

use crate::job::{FileToMake, Subject};
use crate::refusal::Offer;
use crate::{Refusal, programs};

const FIRST_EXAMPLE: &str = "seed42";
/// What follows `#` for the maze maker with a new maze.
const NEW_MAKER: &str = "mode=print";
/// With cells this large, even the smallest maze outgrows a turtle's canvas, and so fills the page's.
const FILLING_CELL_SIZE: f64 = 200.0;

/// What the page shows when its address says nothing.
pub fn first_settings() -> Result<Settings, Error> {
    Ok(programs::example(FIRST_EXAMPLE, 0)?.settings)
}

/// Reads a link as it was pasted, or `#` and what follows it. `picture` is the one that was chosen for an outline.
pub fn settings(link: &str, picture: Option<&str>, random: u64) -> Result<Settings, Error> {
    match link.strip_prefix('#') {
        Some("") => first_settings(),
        Some(NEW_MAKER) => Settings::drawn_by(random).with(&[("mode", Activity::Print.word())]),
        _ => {
            let example = |name: &str| Ok(programs::example(name, random)?.settings);
            without_plain_example(Settings::from_address(link, picture, example)?, random)
        }
    }
}

/// As [`settings`], but the refusal of a link that was changed offers to open it as it stands.
pub fn settings_or_offer(link: &str, picture: Option<&str>, random: u64) -> Result<Settings, Refusal> {
    settings(link, picture, random).map_err(|error| {
        let example = |name: &str| Ok(programs::example(name, random)?.settings);
        match Settings::from_changed_address(link, example).and_then(|settings| settings.address()) {
            Ok(address) => Refusal {
                sentence: CHANGED_LINK.into(),
                offer: Some(Offer { label: OPEN_AS_IT_STANDS, address }),
                ..Refusal::default()
            },
            Err(_) => error.into(),
        }
    })
}

fn without_plain_example(settings: Settings, random: u64) -> Result<Settings, Error> {
    let example = settings.example().map(|name| programs::example(name, random)).transpose()?;
    Ok(if example.as_ref().is_some_and(is_more_than_settings) { settings } else { settings.of_example(None) })
}

/// Any other example has a plain link, which the desktop opens too.
fn is_more_than_settings(Shown { program, settings, .. }: &Shown) -> bool {
    let has_a_link = settings.address().is_ok();
    !matches!(program, Program::Lab(Experiment { extra_passages: 0, .. }) if has_a_link)
}

pub fn is_for_printing(settings: &Settings) -> bool {
    settings.opens_in() == Activity::Print && settings.example().is_none()
}

/// The settings' program, playing the maze of their own seed, whatever its rating.
/// A problem to trace is so small that it is picked at once.
pub fn shown(settings: Settings) -> Result<Shown, Error> {
    let is_a_problem = settings.value_of(Key::Sheet).is_some_and(|sheet| sheet == "trace");
    let recipe = if is_a_problem { settings.recipe()? } else { settings.first_recipe().clone() };
    let program = match settings.example().map(|name| programs::example(name, 0)).transpose()? {
        Some(Shown { program: Program::Lab(lab), .. }) => {
            Program::Lab(Experiment { cell_size: FILLING_CELL_SIZE, ..lab })
        }
        Some(sketch) => return Ok(Shown { settings, ..sketch }),
        None if is_for_printing(&settings) => Program::Maker,
        None => Program::Lab(Experiment {
            cell_size: FILLING_CELL_SIZE,
            extra_passages: 0,
            own_grid: settings.grid().clone(),
            own_walls: None,
        }),
    };
    Ok(Shown { player: program.player(&settings, recipe)?, program, settings, lesson: None })
}

/// A maze that is too large to play still has its pictures.
pub fn check_size(settings: &Settings) -> Result<(), Refusal> {
    let Err(error) = settings.check_animated() else { return Ok(()) };
    if [Key::CompareWith, Key::RaceWith]
        .into_iter()
        .any(|key| settings.value_of(key).is_some_and(|others| others != "none"))
    {
        return Err(error.into());
    }
    let alone = settings.with(&[("mazes", "1")])?;
    let file = |format: Format| {
        FileToMake::new(format!("maze.{}", format.word()), &alone, format, Subject::Settings)
    };
    Err(Refusal {
        sentence: format!(
            "This maze of {} is too large to play here, where the limits are {} cells and {} steps of a random walk. You can still save its picture.",
            settings.grid(),
            commas(limits::ANIMATED_CELLS),
            commas(limits::ANIMATED_WALK_STEPS)
        ),
        files: [Format::Png, Format::Svg].into_iter().map(file).collect::<Result<_, _>>()?,
        ..Refusal::default()
    })
}
