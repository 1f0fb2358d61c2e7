//! Changes the settings. Those that cannot be shown are refused, and the ones before stay.

use super::program::KEEPS_ITS_SHAPE;
use super::{App, PanelTab, Program};
use crate::base::error::{Error, Result};
use crate::base::words::Word;
use crate::maze::Recipe;
use crate::player::{Control, Phase};
use crate::settings::{Group, Key, Level, Settings, limits};

/// The box that has the focus. The maze follows as the user types, but half a value is no mistake.
pub struct Typing {
    pub key: Key,
    pub text: String,
    before: String,
    refusal: Option<Error>,
}

impl App {
    /// The settings as the user has left them, even if their maze is still being looked for.
    pub(super) fn wanted(&self) -> &Settings {
        self.waiting.as_ref().unwrap_or(&self.settings)
    }

    pub(super) fn change(&mut self, key: Key, value: &str) -> Result<()> {
        let mut changes = vec![(key, value.to_string())];
        // Another shape keeps the level, unless a sheet needs few cells.
        let keeps_level = key == Key::Shape && !self.wanted().paper.sheet.has_a_table();
        let level = Level::of(&self.wanted().recipe.grid).filter(|_| keeps_level);
        changes.extend(level.map(|level| (Key::Level, level.word().into())));
        if key == Key::View {
            self.leave_paper();
        }
        let changed = match key {
            Key::Sheet | Key::Shape | Key::Floors => self.wanted().changed_to_fit(&changes)?,
            _ => self.wanted().changed(&changes)?,
        };
        // A title that is typed during a search must outlast it, however that ends.
        if self.waiting.is_some()
            && !matches!(key, Key::Sheet | Key::Even | Key::ToLevel | Key::TakeTurns)
            && !matches!(key.about().group, Group::Maze | Group::Search)
        {
            self.settings = self.settings.changed(&changes)?;
        }
        self.adopt(changed)
    }

    pub(super) fn new_seed(&mut self) -> Result<()> {
        let random = self.dice.below(u32::MAX as usize) as u64;
        let wanted = self.wanted();
        // After a maze of one's own: what it was edited from, or else its shape and size.
        let (first, grid) =
            (self.editor.earlier.first().filter(|first| first.built().is_some()), wanted.recipe.grid.whole());
        let mazes = match first {
            _ if wanted.built().is_some() => wanted.clone(),
            Some(first) if first.compared.is_empty() || wanted.racers.is_empty() => first.clone(),
            _ if grid.shape().is_some() => Settings::of(Recipe::new(grid, wanted.recipe.seed.clone())),
            _ => Settings::drawn(random),
        };
        let new = wanted.with_mazes_of(&mazes).with_drawn_seed(random);
        self.adopt(if new.check_sheet().is_ok() { new } else { new.changed_to_fit(&[])? })
    }

    pub(super) fn type_in(&mut self, key: Key, text: String) {
        let earlier = self.typing.take().filter(|typing| typing.key == key);
        let before =
            earlier.map_or_else(|| self.wanted().value(key).unwrap_or_default(), |typing| typing.before);
        self.typing = Some(Typing { refusal: self.change(key, &text).err(), key, text, before });
    }

    /// The setting whose box holds what cannot be used.
    #[cfg(feature = "inside")]
    pub fn mistyped(&self) -> Option<Key> {
        self.typing.as_ref().filter(|typing| typing.refusal.is_some()).map(|typing| typing.key)
    }

    pub(super) fn end_typing(&mut self, key: Key) -> Result<()> {
        let Some(Typing { before, refusal: Some(refusal), .. }) =
            self.typing.take_if(|typing| typing.key == key)
        else {
            return Ok(());
        };
        // On the way to "tangerine" the walls became tan. That is undone, and then the refusal is heard.
        self.change(key, &before).and(Err(refusal))
    }

    pub fn adopt(&mut self, settings: Settings) -> Result<()> {
        limits::check_animated(&settings.recipe.grid)?;
        if !settings.recipe.grid.is_like(&self.settings.recipe.grid) && self.program.keeps_its_shape() {
            return Err(Error::input(KEEPS_ITS_SHAPE));
        }
        if settings.has_mazes_of(&self.settings) || matches!(self.program, Program::Sketch) {
            (self.settings, self.waiting) = (settings, None);
            self.go_to_place();
        } else if settings.may_pass_over_seeds() {
            self.waiting = Some(settings);
        } else {
            self.show(settings.recipe.clone(), settings)?;
        }
        self.notice = None;
        Ok(())
    }

    /// Plays the maze of this recipe, in the same mode as the last.
    pub(super) fn show(&mut self, recipe: Recipe, settings: Settings) -> Result<()> {
        let mut player = self.program.player(&settings, recipe)?;
        player.use_letters(settings.look.view.has_network());
        // One who changes the solver, or the mud, does not want to see the same carving again.
        let search = player.mazes().map(|mazes| mazes.steps_of(Phase::Search).start);
        let search = search.filter(|_| self.panels.tab == PanelTab::Search && !player.animation.opens_at_end);
        player.animation.source = self.player.animation.source.clone();
        player.control(player.first_control());
        search
            .into_iter()
            .flat_map(|step| [Control::Seek(step), Control::PlayOrPause])
            .for_each(|control| player.control(control));
        player.control(self.player.mode_control());
        if self.pencil().is_some() {
            player.mode = self.player.mode.clone();
        }
        if settings.recipe != self.settings.recipe {
            self.editor = Default::default();
        }
        (self.player, self.settings, self.waiting) = (player, settings, None);
        self.go_to_place();
        Ok(())
    }
}
