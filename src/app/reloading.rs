//! Takes a new version of the student's program in place of the old one, and keeps what the user has chosen.

use super::screen::button;
use super::{Action, App, Editor, Handover, Notice, Program};
use crate::base::error::Result;
use crate::player::{Control, Player, Tone};
use crate::settings::Settings;

/// What has become of the file since it was saved. The picture on show is still that of the old program.
#[derive(Debug, Clone, PartialEq)]
pub enum BuildState {
    Building,
    /// The new program is running, but has not shown anything yet.
    Starting,
    Failed(BuildError),
}

#[derive(Debug, Clone, PartialEq)]
pub struct BuildError {
    pub heading: String,
    /// The line of code, or the program's own last words.
    pub details: String,
    pub advice: Option<String>,
}

impl App {
    pub fn set_build_state(&mut self, state: BuildState) {
        self.build_state = Some(state);
        self.waiting_program = None;
    }

    /// If the code has chosen another maze, that is shown. Otherwise a maze that the user has chosen stays.
    pub fn reload(&mut self, mut new: Handover) {
        if matches!(new.program, Program::Lab(_)) {
            keep_random_seed(&mut new.settings, &self.code_settings);
        }
        let has_new_maze = !new.settings.has_same_mazes_as(&self.code_settings);
        let has_users_maze = !self.settings.has_same_mazes_as(&self.code_settings);
        let has_edits = self.has_unsaved_edits();

        if has_edits || (has_users_maze && !has_new_maze) {
            let settings = self.settings_for_users_maze(&new.settings);
            let recipe = self.player.recipe.clone().unwrap_or(settings.recipe.clone());
            if let Ok(player) = new.program.make_player(&settings, recipe) {
                self.switch_to(new.program, new.settings, settings, player);
                if has_new_maze {
                    self.offer_programs_maze(
                        "Your edited maze stays on show, although the program has chosen another.",
                    );
                }
                return;
            }
        }
        if has_edits {
            self.build_state = None;
            self.waiting_program = Some(new);
            self.offer_programs_maze(
                "The new program cannot show your edited maze, so this is still the old one.",
            );
        } else if let Err(error) = self.start_program(new) {
            let heading = "The program cannot run.".into();
            self.set_build_state(BuildState::Failed(BuildError {
                heading,
                details: error.to_string(),
                advice: None,
            }));
        }
    }

    pub fn shows_newest_program(&self) -> bool {
        self.build_state.is_none() && self.waiting_program.is_none()
    }

    /// A new program waits only for as long as there are edits to lose.
    pub(super) fn start_waiting_program(&mut self) {
        if !self.has_unsaved_edits()
            && let Some(new) = self.waiting_program.take()
        {
            self.reload(new);
        }
    }

    pub(super) fn show_programs_maze(&mut self) -> Result<()> {
        match self.waiting_program.take() {
            Some(new) => self.start_program(new),
            None => self.set_settings(self.settings.with_choices_of_code(&self.code_settings)),
        }
    }

    fn offer_programs_maze(&mut self, text: &str) {
        let offers = vec![button("Show the program's maze", Action::ShowProgramsMaze)];
        self.notice = Some(Notice { message: Tone::Plain.message(text), offers });
    }

    fn start_program(&mut self, new: Handover) -> Result<()> {
        let parts = new.into_parts()?;
        let settings = self.settings_with_new_look(&parts.settings).with_choices_of_code(&parts.settings);
        self.editor = Editor::default();
        self.switch_to(parts.program, parts.settings, settings, parts.player);
        self.saved_recipe = Some(self.settings.recipe.clone());
        Ok(())
    }

    fn settings_for_users_maze(&self, code: &Settings) -> Settings {
        let settings = self.settings_with_new_look(code);
        let old = &self.code_settings;
        let has_new_search = (code.solvers(), code.has_own_solver) != (old.solvers(), old.has_own_solver);
        let search = if has_new_search { code } else { &self.settings };
        Settings {
            solver: search.solver,
            racers: search.racers.clone(),
            has_own_solver: search.has_own_solver,
            has_own_builder: code.has_own_builder,
            ..settings
        }
    }

    /// The user's view and speed stay, unless the code has just chosen others.
    fn settings_with_new_look(&self, code: &Settings) -> Settings {
        let mut settings = self.settings.clone();
        if code.look.view != self.code_settings.look.view {
            settings.look.view = code.look.view;
        }
        if code.look.solution != self.code_settings.look.solution {
            settings.look.solution = code.look.solution;
        }
        if code.speed != self.code_settings.speed {
            settings.speed = code.speed;
        }
        settings
    }

    fn switch_to(
        &mut self,
        program: Program,
        code_settings: Settings,
        settings: Settings,
        mut player: Player,
    ) {
        if code_settings.speed != self.code_settings.speed {
            self.speed = None;
        }
        let is_newly_paused = code_settings.paused && !self.code_settings.paused;
        player.use_letters(settings.look.view.has_network());
        player.control(Control::Focus(self.player.mazes().map_or(0, |mazes| mazes.focus)));
        player.control(if is_newly_paused {
            Control::Seek(code_settings.step.unwrap_or(0))
        } else {
            first_control_after(&self.player, &player)
        });
        if self.player.is_editing() && program.accepts_any_maze() {
            player.control(Control::Edit);
            // The pencil keeps its tool.
            player.mode = self.player.mode.clone();
        } else if !self.player.is_editing() {
            player.control(self.player.mode_control());
        }

        if player.animation.has_watched_values() && !self.player.animation.has_watched_values() {
            self.panels.code = true;
            self.panels.settings = false;
        }
        self.panels.settings &= !matches!(program, Program::Sketch);
        self.program = program;
        self.code_settings = code_settings;
        self.settings = settings;
        self.player = player;
        self.build_state = None;
        self.pending_settings = None;
        self.notice = None;
        self.refused_change = None;
    }
}

/// A program with no seed gets a new one at each run. But a change of color should not bring another maze.
fn keep_random_seed(new: &mut Settings, old: &Settings) {
    if let (Some(_), Some(random)) = (new.seed_source, old.seed_source) {
        *new = new.clone().with_random_seed(random);
    }
}

/// Someone who has paused at a step, or is looking at the finished picture, wants to see how that has changed.
fn first_control_after(old: &Player, new: &Player) -> Control {
    let fault = |player: &Player| {
        player.animation.verdict.as_ref().filter(|verdict| !verdict.passed).map(|verdict| verdict.id())
    };
    let step = old.playhead.step();
    let is_at_fault = old.animation.has_failed() && old.first_control() == Control::Seek(step);
    let has_new_fault = fault(new).is_some() && fault(new) != fault(old);
    if old.is_moving() || old.is_running() || is_at_fault || has_new_fault {
        new.first_control()
    } else if !old.playhead.is_at_end() {
        Control::Seek(step)
    } else if old.animation.has_failed() {
        new.first_control()
    } else {
        Control::ToEnd
    }
}
