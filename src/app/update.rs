//! What the app does for each action.

use super::App;
use super::action::{Action, Device, FrontEndAction, Request, Speed};
use super::difficulty::Wish;
use super::editing::Edit;
use super::task::TaskResult;
use crate::base::error::Result;
use crate::base::words::Word;
use crate::export::Format;
use crate::picture::View;
use crate::player::{Control, Message, Mode};
use crate::settings::{Key, limits};

impl App {
    /// Carries out an action, and returns what is left for the front end to do. An error is shown at its
    /// setting's field, or else as a notice.
    pub fn update(&mut self, action: Action) -> Option<Request> {
        if replaces_the_maze(&action) && self.has_unsaved_edits() {
            self.unconfirmed_action = Some(action);
            return None;
        }
        let field = self.field_for(&action);
        let result = self.apply(action);
        self.start_waiting_program();
        self.player.use_letters(self.settings.look.view.has_network());
        match result {
            Ok(request) => request,
            Err(error) => {
                match field {
                    Some(key) if self.shows_field(key) => self.refused_change = Some((key, error)),
                    _ => self.notify(Message::from_error(&error)),
                }
                None
            }
        }
    }

    /// The setting that is to blame if this action fails.
    fn field_for(&self, action: &Action) -> Option<Key> {
        match action {
            Action::Change(key, _) | Action::EndTyping(key) => Some(*key),
            Action::UseOutline(_) => Some(Key::Outline),
            Action::FinishTask(_) => self.last_changed,
            _ => None,
        }
    }

    fn apply(&mut self, action: Action) -> Result<Option<Request>> {
        match action {
            // These actions are for the player.
            Action::Control(Control::Edit) if !self.can_edit() => {}
            Action::Control(control) => self.control(control),
            Action::Click => return self.click(),
            Action::Drag(at) if self.player.is_walking() => self.drag_in_walk(at),
            Action::EndDrag if self.player.is_walking() => self.end_drag_in_walk(),
            Action::Drag(at) => return self.apply(Edit::Drag(at).into()),
            Action::EndDrag => return self.apply(Edit::EndDrag.into()),
            Action::SetSpeed(Speed::Normal) => self.speed = None,
            Action::SetSpeed(speed) => self.speed = Some(self.steps_per_second(speed)),
            Action::Faster => self.multiply_speed(2.0),
            Action::Slower => self.multiply_speed(0.5),
            Action::WatchSearch => self.watch_search(),

            // These actions change the maze or the settings.
            Action::NextView => self.change(Key::View, next_view(self.settings.look.view).word())?,
            Action::NewSeed => self.new_seed()?,
            Action::Harder => self.grant(Wish::Harder)?,
            Action::Easier => self.grant(Wish::Easier)?,
            Action::Change(key, value) => {
                self.change(key, &value)?;
                if key == Key::Seed {
                    self.warn_about_seed();
                }
            }
            Action::Type(key, text) => self.type_text(key, text),
            Action::EndTyping(key) => {
                let has_typed_a_seed = key == Key::Seed && self.typing.is_some();
                self.end_typing(key)?;
                if has_typed_a_seed {
                    self.warn_about_seed();
                }
            }
            Action::MakeClassSet => self.make_class_set()?,
            Action::CancelFindingMaze => self.pending_settings = None,
            Action::Edit(_) if self.shows_paper() => {}
            Action::Edit(edit) => self.edit(edit)?,
            Action::ShowProgramsMaze => self.show_programs_maze()?,
            Action::DiscardEdits(is_confirmed) => {
                if let Some(action) = self.unconfirmed_action.take()
                    && is_confirmed
                {
                    return self.apply(action);
                }
            }

            // These actions open and close parts of the screen.
            Action::ToggleSettings => self.panels.settings = !self.panels.settings,
            Action::ShowTab(tab) => {
                self.panels.tab = tab;
                self.refused_change = None;
            }
            Action::ShowPreview => self.show_preview(),
            Action::TurnPages(count) => {
                self.paging.turn(count);
                self.last_changed = None;
            }
            Action::ToggleCode => self.toggle_code_panel(),
            Action::ToggleLanguage => self.panels.rust = !self.panels.rust,
            Action::ToggleForm => self.panels.other_form = !self.panels.other_form,
            Action::ToggleShortcuts => self.panels.shortcuts = !self.panels.shortcuts,
            Action::Escape => return Ok(self.leave()),

            // These actions are about files, links and the front end.
            Action::Save(format) => return Ok(Some(Request::Save(self.save(format)?))),
            Action::SaveMazeAlone(format) => return Ok(Some(Request::Save(self.save_maze_alone(format)))),
            Action::Print if !self.can_save() => {}
            Action::Print => return Ok(Some(Request::Print(self.save(Format::Pdf)?))),
            Action::CopyPicture => return Ok(Some(self.copy_picture())),
            Action::CopyLink => return Ok(Some(self.copy_link()?)),
            Action::TypeLink(link) => self.panels.link = link,
            Action::OpenLink => self.open_link()?,
            Action::OpenChangedLink => self.open_changed_link()?,
            Action::Open(opened) => self.open_file(*opened),
            Action::UseOutline(cells) => self.use_outline(cells)?,
            Action::FrontEnd(FrontEndAction::OpenFile) if !self.can_edit() => {}
            Action::FrontEnd(gesture) => return Ok(Some(Request::FrontEnd(gesture))),

            // These actions come from the front end, and not from the user.
            Action::Notify(notice) => self.notice = notice,
            Action::Warn(warnings) => self.warnings = warnings,
            Action::SetDevice(device) => self.set_device(device),
            Action::MarkSaved(recipe) => self.mark_as_saved(recipe.map(|recipe| *recipe)),
            Action::FinishTask(result) => self.finish_task(*result)?,
            #[cfg(any(test, feature = "inside"))]
            Action::RetryPreview => self.preview = None,
        }
        Ok(None)
    }

    /// Someone who plays the animation wants to see the maze, and not a page. After a mode, the page comes back.
    fn control(&mut self, control: Control) {
        let showed_paper = self.shows_paper();
        self.player.control(control);
        if showed_paper && self.shows_paper() && control != Control::Watch {
            self.leave_paper();
        } else if self.shows_paper() {
            self.player.control(Control::ToEnd);
        }
    }

    fn click(&mut self) -> Result<Option<Request>> {
        if self.pencil().is_some()
            && let Some(at) = self.pointer_on_canvas()
        {
            return self.apply(Action::Edit(Edit::Click(at)));
        }
        if let Some(index) = self.other_maze_under_pointer() {
            // In a mode, the click would answer or walk in a maze that it is not on.
            if matches!(self.player.mode, Mode::Watch) {
                self.control(Control::Focus(index));
            }
        } else if let Some(cell) = self.pointed_cell() {
            self.control(Control::Click(cell));
        }
        Ok(None)
    }

    /// Of mazes side by side, the one under the pointer, unless it is the one in focus.
    fn other_maze_under_pointer(&self) -> Option<usize> {
        let at = self.pointer_on_canvas()?;
        let index = self.player.maze_index_at(at, self.settings.look.view, self.device.canvas)?;
        if index == self.player.mazes()?.focus { None } else { Some(index) }
    }

    fn multiply_speed(&mut self, factor: f64) {
        let speed = self.speed();
        // The buttons stop at one step a second, but a flag may have chosen an even lower speed.
        let min_speed = speed.min(1.0);
        let max_speed = *limits::STEPS_PER_SECOND.end();
        self.speed = Some((speed * factor).clamp(min_speed, max_speed));
    }

    fn watch_search(&mut self) {
        if self.player.is_walking() {
            self.control(Control::Watch);
        }
        self.control(Control::Seek(self.player.start_of_search()));
        self.control(Control::PlayOrPause);
    }

    fn toggle_code_panel(&mut self) {
        self.panels.code = !self.shows_code();
        if self.panels.code {
            self.panels.settings = false;
        }
    }

    /// Each press of Escape closes one thing.
    fn leave(&mut self) -> Option<Request> {
        if self.unconfirmed_action.is_some() {
            self.unconfirmed_action = None;
        } else if self.panels.shortcuts {
            self.panels.shortcuts = false;
        } else if self.panels.link.is_some() {
            self.panels.link = None;
        } else if self.panels.settings && !self.is_maker() {
            self.panels.settings = false;
        } else if !matches!(self.player.mode, Mode::Watch) {
            self.control(Control::Watch);
        } else if self.device.is_full_screen {
            return Some(Request::FrontEnd(FrontEndAction::FullScreen));
        }
        None
    }

    fn set_device(&mut self, device: Device) {
        let pointer_has_moved = device.pointer != self.device.pointer;
        self.device = device;
        if pointer_has_moved {
            self.move_pencil_to(self.pointer_on_canvas());
        }
    }

    fn finish_task(&mut self, result: TaskResult) -> Result<()> {
        match result {
            TaskResult::Preview(settings, page, preview) => self.set_preview(settings, page, preview),
            TaskResult::Maze(settings, recipe) => {
                // The user may have chosen other settings while the search ran.
                if let Some(waiting) = self.pending_settings.take_if(|waiting| *waiting == settings) {
                    self.show_maze(recipe?, waiting)?;
                }
            }
        }
        Ok(())
    }
}

/// The user has to confirm such an action if it would lose edits.
fn replaces_the_maze(action: &Action) -> bool {
    matches!(
        action,
        Action::Edit(Edit::Empty)
            | Action::NewSeed
            | Action::ShowProgramsMaze
            | Action::OpenLink
            | Action::OpenChangedLink
            | Action::Open(_)
            | Action::UseOutline(_)
            | Action::FrontEnd(FrontEndAction::Quit)
    )
}

/// The first view comes again after the last one.
fn next_view(current: View) -> View {
    View::all().skip_while(|&view| view != current).nth(1).unwrap_or_default()
}
