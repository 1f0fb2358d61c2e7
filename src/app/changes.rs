//! Changes the settings. If the new settings cannot be shown, the old ones stay.

use super::App;
use super::action::PanelTab;
use super::editing::Editor;
use super::program::{Program, fixed_shape_error};
use super::side_effects::{BeforeTable, all_changes};
use crate::base::error::{Error, Result};
use crate::maze::Recipe;
use crate::player::Control;
use crate::settings::{Group, Key, Settings, limits};

const CLASS_SIZE: usize = 30;

/// The text box that has the focus. The maze follows as the user types, but an unfinished value is no mistake yet.
#[derive(Clone)]
pub struct Typing {
    pub key: Key,
    pub text: String,
    /// The setting goes back to this value if the user leaves the box with an error in it.
    original_value: String,
    error: Option<Error>,
}

impl App {
    pub(super) fn change(&mut self, key: Key, value: &str) -> Result<()> {
        self.last_changed = Some(key);
        let old = self.chosen_settings().clone();
        let changes = all_changes(&old, key, value, self.before_table.as_ref())?;
        if key == Key::View && self.shows_paper() {
            self.leave_paper();
        }
        let changed = match key {
            Key::Sheet | Key::Shape | Key::Floors => old.with_changes_fitted_to_sheet(&changes)?,
            _ => old.with_changes(&changes)?,
        };
        // A title that is typed during a search for a maze must stay, even if that search is canceled.
        if self.pending_settings.is_some() && !affects_the_maze(key) {
            self.settings = self.settings.with_changes(&changes)?;
        }
        self.set_settings(changed)?;

        let new = self.chosen_settings();
        if !new.paper.sheet.has_a_table() || new.recipe.own_maze.is_some() {
            self.before_table = None;
        } else if !old.paper.sheet.has_a_table() {
            self.before_table = Some(BeforeTable { settings: old, small_grid: new.recipe.grid.clone() });
        }
        Ok(())
    }

    /// A number of mazes that the user has chosen stays.
    pub(super) fn make_class_set(&mut self) -> Result<()> {
        let settings = self.chosen_settings();
        let mut changes = vec![(Key::NameLine, "true".into()), (Key::Answers, "true".into())];
        if settings.paper.mazes == 1 {
            changes.push((Key::Mazes, CLASS_SIZE.to_string()));
        }
        // A student's page has one maze.
        changes.push((Key::CompareWith, "none".into()));
        changes.push((Key::RaceWith, "none".into()));
        let class_set = settings.with_changes(&changes)?;
        self.last_changed = Some(Key::Mazes);
        self.set_settings(class_set)
    }

    pub(super) fn new_seed(&mut self) -> Result<()> {
        let random = self.random_number();
        let template = self.template_for_new_maze(random);
        let mut settings = self.chosen_settings().with_mazes_of(&template).with_random_seed(random);
        if settings.check_sheet().is_err() {
            settings = settings.with_changes_fitted_to_sheet(&[])?;
        }
        self.set_settings(settings)
    }

    /// The settings that a new maze takes its shape, size and builder from.
    fn template_for_new_maze(&self, random: u64) -> Settings {
        let wanted = self.chosen_settings();
        if wanted.builder_recipe().is_some() {
            return wanted.clone();
        }
        // The user's own maze has no builder, so the new maze is like the one that the user began to edit.
        if let Some(original) = self.editor.undo_stack.first()
            && original.builder_recipe().is_some()
            && (original.compared.is_empty() || wanted.racers.is_empty())
        {
            return original.clone();
        }
        let grid = wanted.recipe.grid.whole();
        if grid.shape().is_some() {
            Settings::from_recipe(Recipe::new(grid, wanted.recipe.seed.clone()))
        } else {
            Settings::from_random_number(random)
        }
    }

    pub(super) fn type_text(&mut self, key: Key, text: String) {
        let original_value = match self.typing.take() {
            Some(typing) if typing.key == key => typing.original_value,
            _ => self.chosen_settings().value_in_panel(key).unwrap_or_default(),
        };
        let error = self.change(key, &text).err();
        self.typing = Some(Typing { key, text, original_value, error });
    }

    /// The setting whose text box holds a value that cannot be used.
    #[cfg(feature = "inside")]
    pub fn mistyped(&self) -> Option<Key> {
        let typing = self.typing.as_ref()?;
        if typing.error.is_some() { Some(typing.key) } else { None }
    }

    pub(super) fn end_typing(&mut self, key: Key) -> Result<()> {
        let Some(typing) = self.typing.take_if(|typing| typing.key == key) else { return Ok(()) };
        let Some(error) = typing.error else { return Ok(()) };
        // While the user typed "tangerine", the walls became tan. That has to be undone.
        self.change(key, &typing.original_value)?;
        Err(error)
    }

    /// Uses new settings. If their maze has to be searched for, they wait until it is found.
    pub fn set_settings(&mut self, settings: Settings) -> Result<()> {
        limits::check_animated(&settings.recipe.grid)?;
        if !settings.recipe.grid.is_same_kind(&self.settings.recipe.grid) && self.program.has_fixed_shape() {
            return Err(fixed_shape_error());
        }
        if settings.has_same_mazes_as(&self.settings) || matches!(self.program, Program::Sketch) {
            self.settings = settings;
            self.pending_settings = None;
            self.go_to_linked_position();
        } else if settings.may_skip_seeds() {
            self.pending_settings = Some(settings);
        } else {
            self.show_maze(settings.recipe.clone(), settings)?;
        }
        self.notice = None;
        self.refused_change = None;
        Ok(())
    }

    /// Plays the maze of this recipe, in the same mode as the maze before.
    pub(super) fn show_maze(&mut self, recipe: Recipe, settings: Settings) -> Result<()> {
        let mut player = self.program.make_player(&settings, recipe)?;
        player.use_letters(settings.look.view.has_network());
        player.animation.source = self.player.animation.source.clone();
        player.control(player.first_control());
        // Someone who changes the solver or the mud does not want to watch the same carving again.
        let is_changing_the_search = self.panels.settings
            && self.panels.tab == PanelTab::Search
            && settings.recipe.seed == self.settings.recipe.seed;
        if is_changing_the_search && !player.animation.opens_at_end {
            player.control(Control::Seek(player.start_of_search()));
            player.control(Control::PlayOrPause);
        }
        player.control(self.player.mode_control());
        if self.pencil().is_some() {
            // The pencil keeps its tool.
            player.mode = self.player.mode.clone();
        }
        if settings.recipe != self.settings.recipe {
            self.editor = Editor::default();
        }
        self.player = player;
        self.settings = settings;
        self.pending_settings = None;
        self.go_to_linked_position();
        Ok(())
    }
}

fn affects_the_maze(key: Key) -> bool {
    matches!(key, Key::Sheet | Key::Even | Key::ToLevel | Key::TakeTurns)
        || matches!(key.about().group, Group::Maze | Group::Search)
}
