//! Turns the page's events into the app's actions, and the app's requests into effects for the page.

use std::collections::HashMap;

use engine::job::{FileJob, Subject};
use turtle_maze::Error;
use turtle_maze::inside::{
    self, Action, App, AppParts, Color, Control, Device, Direction, Format, FrontEndAction, Key, KeyPress,
    Message, Notice, Point, Pointer, Reading, Rect, Request, SaveRequest, Scene, SettingsExt, Tone, Viewport,
    Word, message_with_labels, point,
};
use web_sys::CanvasRenderingContext2d;

use crate::address;
use crate::canvas::Frame;
use crate::class_question::AskedQuestion;
use crate::effect::Effect;
use crate::event::{Environment, PageEvent, read_key};
use crate::tab::Tab;

const SEARCH_STOPPED: &str = "The search for this link's maze was stopped. Reload the page to try again.";

#[derive(Clone)]
pub struct Controller {
    pub app: App,
    pub tab: Tab,
    pub environment: Environment,
    /// The action of each button that the page has shown, by the button's id.
    pub actions: HashMap<String, Action>,
    /// The worker is still looking for the maze that the link asks for, so the app's maze must not show yet.
    pub is_opening: bool,
    lens: Viewport,
    pointer: Option<Pointer>,
    painted: Option<Frame>,
}

impl Controller {
    pub fn new(shown: AppParts, tab: Tab, random: u64) -> Controller {
        let mut app = App::new(shown.program, shown.settings, shown.player, random);
        if tab == Tab::Print {
            app.update(Action::ShowPreview);
        }
        Controller {
            app,
            tab,
            environment: Environment::default(),
            actions: HashMap::new(),
            is_opening: false,
            lens: Viewport::default(),
            pointer: None,
            painted: None,
        }
    }

    /// A lesson has no address, because its settings are in its program.
    pub fn has_address(&self) -> bool {
        self.tab != Tab::Learn && !self.is_opening
    }

    pub fn paint(&mut self, scene: Option<Scene>, context: &CanvasRenderingContext2d, is_blank: bool) {
        let scene = scene.unwrap_or_else(|| Scene::new(Color::WHITE, Rect::around(Point::ORIGIN, 1.0, 1.0)));
        let size = self.environment.canvas;
        let frame = Frame { view: self.lens.view(&scene, size), scene, size };
        if is_blank || self.painted.as_ref() != Some(&frame) {
            frame.paint(context);
        }
        self.painted = Some(frame);
    }

    pub fn handle(&mut self, event: PageEvent) -> Option<Effect> {
        let effect = self.dispatch(event);
        // Zooming out or resizing may have brought the picture's edge into the canvas. Panning by nothing fixes that.
        self.lens.pan(Point::ORIGIN, self.environment.canvas);
        self.app.update(Action::SetDevice(self.device()));
        effect
    }

    fn dispatch(&mut self, event: PageEvent) -> Option<Effect> {
        let size = self.environment.canvas;
        match event {
            PageEvent::Press(id) => return self.press_button(&id),
            PageEvent::Key { key, has_shift } => return self.press_key(&key, has_shift),
            PageEvent::Command(letter) => return self.press_command(letter),
            PageEvent::Change { key, value } => return self.act(Action::Change(setting(&key), value)),
            PageEvent::Type { key, value } => return self.act(Action::Type(setting(&key), value)),
            PageEvent::EndTyping(key) => return self.act(Action::EndTyping(setting(&key))),
            PageEvent::Seek(step) => return self.act(Control::Seek(step).into()),
            PageEvent::Click => return self.act(Action::Click),
            PageEvent::Drag(pixel) => return self.act(Action::Drag(self.scene_point(pixel)?)),
            PageEvent::EndDrag => return self.act(Action::EndDrag),
            PageEvent::UseOutline(cells) => return self.act(Action::UseOutline(cells)),
            PageEvent::RetryPreview => return self.act(Action::RetryPreview),
            PageEvent::IsSaved(false) => return self.act(Action::MarkSaved(None)),
            PageEvent::IsSaved(true) => {
                let recipe = self.app.settings().first_recipe().clone();
                return self.act(Action::MarkSaved(Some(Box::new(recipe))));
            }

            PageEvent::AskClass => match AskedQuestion::new(&self.app) {
                Ok(question) => return question.map(Effect::AskClass),
                Err(error) => {
                    self.notify(Message { text: message_with_labels(&error), tone: Tone::Bad }, &[])
                }
            },
            PageEvent::PlayAskedStep => self.app.player.play_asked_step(),
            PageEvent::PointAt(pixel) => {
                self.pointer = pixel.and_then(|pixel| self.scene_point(pixel)).map(Pointer::Canvas);
            }
            PageEvent::PointAtRow(cell) => self.pointer = cell.map(Pointer::Row),
            PageEvent::PointAtValue { value, item } => self.pointer = Some(Pointer::Value { value, item }),
            PageEvent::Zoom { at: [x, y], factor } => {
                let center = center_of(size);
                self.lens.zoom_at(point(x - center.x, center.y - y), factor);
            }
            PageEvent::Pan([x, y]) => self.lens.pan(point(x, -y), size),
            PageEvent::Environment(environment) => self.environment = environment,
            PageEvent::Warn(warnings) => {
                self.app.update(Action::Warn(warnings));
            }
            PageEvent::Notify { text, tone, readings } => {
                let readings: Vec<Reading> =
                    readings.iter().filter_map(|word| Reading::read(word).ok()).collect();
                self.notify(Message { text, tone }, &readings);
            }
        }
        None
    }

    fn device(&self) -> Device {
        Device {
            canvas: self.lens.canvas_size(self.environment.canvas, self.environment.pixel_ratio.max(1.0)),
            pointer: self.pointer,
            is_zoomed: self.lens.is_zoomed(),
            is_touch: self.environment.is_touch,
            is_full_screen: self.environment.is_full_screen,
            is_dialog_open: false,
            save_progress: self.environment.save_progress,
            seconds_left: self.environment.seconds_left,
        }
    }

    /// Finds the point of the scene at this pixel, in the picture that the user sees.
    fn scene_point(&self, [x, y]: [f64; 2]) -> Option<Point> {
        let [_, height] = self.environment.canvas;
        Some(self.painted.as_ref()?.view.inverse_point(point(x, height as f64 - y)))
    }

    fn press_button(&mut self, id: &str) -> Option<Effect> {
        let action = self.actions.get(id)?.clone();
        self.act_unless_mistyped(action)
    }

    fn act_unless_mistyped(&mut self, action: Action) -> Option<Effect> {
        // Otherwise Save would ignore a mistyped value, and its message would replace the one about that value.
        if let Some(key) = self.app.mistyped() {
            return self.act(Action::EndTyping(key));
        }
        self.act(action)
    }

    fn press_key(&mut self, key: &str, has_shift: bool) -> Option<Effect> {
        // With Shift, the arrows move the pointer and Enter clicks, so no mouse is needed.
        if has_shift && !self.app.player.is_editing() {
            if let Some(heading) = read_key(key).and_then(KeyPress::arrow).and_then(Direction::heading) {
                self.move_pointer(heading);
                return None;
            }
            if key == "Enter" {
                return self.act(Action::Click);
            }
        }
        match read_key(key).and_then(|press| self.app.action_for(press)) {
            Some(action) if self.tab.allows(&action) && !self.tab.leads_to_watch(&action) => self.act(action),
            _ => Some(Effect::Unhandled),
        }
    }

    /// Ctrl with Z or Y means undo or redo in Walk and Edit. Anywhere else, it is the browser's.
    fn press_command(&mut self, letter: char) -> Option<Effect> {
        if letter == 'p' {
            return self.act_unless_mistyped(Action::Print);
        }
        if !self.app.player.is_editing() && !self.app.player.is_walking() {
            return Some(Effect::Unhandled);
        }
        let action = self.app.action_for(KeyPress::Command(letter))?;
        self.act(action)
    }

    fn move_pointer(&mut self, heading: f64) {
        let from = if let Some(Pointer::Canvas(at)) = self.pointer { Some(at) } else { None };
        let to = self.app.point_toward(from, heading);
        self.pointer = to.map(Pointer::Canvas);
        if let Some(to) = to {
            self.center_on(to);
        }
    }

    /// Pans a zoomed picture so that this point of the scene is in the middle of the canvas.
    fn center_on(&mut self, scene_point: Point) {
        let Some(frame) = &self.painted else { return };
        let pixel = self.lens.view(&frame.scene, frame.size).point(scene_point);
        self.lens.pan(center_of(frame.size) - pixel, frame.size);
    }

    /// Carries out an action, and shows a notice if it fails.
    fn act(&mut self, action: Action) -> Option<Effect> {
        if self.is_opening {
            return if action == Action::CancelFindingMaze {
                Some(Effect::Fail(SEARCH_STOPPED.into()))
            } else {
                None
            };
        }
        match self.try_to_act(action) {
            Ok(effect) => effect,
            Err(error) => {
                self.notify(Message { text: message_with_labels(&error), tone: Tone::Bad }, &[]);
                None
            }
        }
    }

    fn try_to_act(&mut self, action: Action) -> Result<Option<Effect>, Error> {
        if self.tab.leads_to_watch(&action) {
            return Ok(address::in_other_tab(&self.app, self.tab).map(Effect::Navigate));
        }
        match action {
            Action::CopyLink => {
                // The address bar can hold a maze that is too large for a link.
                self.app.link_settings().link()?;
                Ok(if self.has_address() { address::current(&self.app).map(Effect::CopyLink) } else { None })
            }
            Action::TypeLink(_) => Ok(Some(Effect::AskForLink)),
            Action::CopyPicture => {
                let picture = Subject::Scene(self.app.picture());
                let job = FileJob::new("picture.png".into(), self.app.settings(), Format::Png, picture)?;
                Ok(Some(Effect::CopyPicture(job)))
            }
            _ => match self.update_app(action) {
                None => Ok(None),
                Some(Request::Save(saving)) => Ok(Some(Effect::Save(self.file_job(*saving)?))),
                Some(Request::Print(saving)) => Ok(Some(Effect::Print(self.print_job(*saving)?))),
                Some(Request::FrontEnd(gesture)) => Ok(self.handle_gesture(gesture)),
                Some(Request::CopyText(_) | Request::CopyPicture { .. }) => {
                    unreachable!("the actions that copy do not reach the app")
                }
            },
        }
    }

    /// On a walk, a zoomed picture follows the turtle. It waits for the end of a drag, or it would move under the finger.
    fn update_app(&mut self, action: Action) -> Option<Request> {
        let may_move_the_turtle = matches!(action, Action::Control(_) | Action::Click | Action::EndDrag);
        let request = self.app.update(action);
        if may_move_the_turtle
            && self.app.player.is_walking()
            && let Some(turtle) = self.app.point_toward(None, 0.0)
        {
            self.center_on(turtle);
        }
        request
    }

    fn handle_gesture(&mut self, gesture: FrontEndAction) -> Option<Effect> {
        match gesture {
            FrontEndAction::FullScreen => Some(Effect::FullScreen),
            FrontEndAction::LargerText => Some(Effect::ChangeTextSize(1)),
            FrontEndAction::SmallerText => Some(Effect::ChangeTextSize(-1)),
            FrontEndAction::CancelSaving => Some(Effect::CancelSaving),
            FrontEndAction::OpenFile => Some(Effect::AskForFile),
            FrontEndAction::ReadAgain(reading) => Some(Effect::ReadAgain(reading.word())),
            FrontEndAction::ChoosePicture => Some(Effect::AskForPicture),
            FrontEndAction::ZoomIn | FrontEndAction::ZoomOut | FrontEndAction::ZoomToFit => {
                self.lens.apply_gesture(gesture);
                None
            }
            FrontEndAction::AcceptOffer | FrontEndAction::Quit => None,
        }
    }

    fn file_job(&self, saving: SaveRequest) -> Result<FileJob, Error> {
        let SaveRequest { subject, settings, format, name } = saving;
        let subject = match subject {
            inside::Subject::Settings => Subject::Settings,
            inside::Subject::Scene(scene) => Subject::Scene(scene),
            inside::Subject::Animation(_) => match format {
                _ if format.is_data() => Subject::Settings,
                Format::Gif if self.tab == Tab::Learn => Subject::Program(Box::new(settings.clone())),
                Format::Gif => Subject::Animation,
                _ => Subject::Scene(self.app.picture()),
            },
        };
        FileJob::new(name, &settings, format, subject)
    }

    fn print_job(&self, saving: SaveRequest) -> Result<FileJob, Error> {
        let subject = match saving.subject {
            inside::Subject::Settings => Subject::Settings,
            _ => Subject::Scene(self.app.picture()),
        };
        FileJob::for_printing(saving.name, &saving.settings, subject)
    }

    fn notify(&mut self, message: Message, other_readings: &[Reading]) {
        self.app.update(Action::Notify(Some(Notice::about_file(message, other_readings))));
    }
}

fn setting(word: &str) -> Key {
    Key::read(word).expect("the page names only real settings")
}

fn center_of([width, height]: [usize; 2]) -> Point {
    point(width as f64 / 2.0, height as f64 / 2.0)
}
