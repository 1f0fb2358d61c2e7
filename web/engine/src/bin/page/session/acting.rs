//! Turns what the user does into the app's actions, and the app's requests into errands.

use turtle_maze::Error;
use turtle_maze::inside::{
    self, Action, Control, Edit, Format, Gesture, Key, Mode, Notice, PanelTab, Point, Pointer, Press,
    Reading, Request, Saving, SettingsInside, Tone, Word, message_with_labels, point,
};

use super::{Session, Tab};
use crate::canvas::Frame;
use crate::input::{Errand, PageEvent, Way, press_of};
use crate::view::CLASS_SET_ID;
use engine::job::{FileToMake, Subject};

const FOR_A_CLASS: [(Key, &str); 3] = [(Key::Mazes, "30"), (Key::NameLine, "true"), (Key::Answers, "true")];

impl Session {
    pub(super) fn take_in(&mut self, input: PageEvent) -> Option<Errand> {
        let (size, key) =
            (self.surroundings.canvas, |word: &str| Key::read(word).expect("a field has its setting's word"));
        match input {
            // Else Save would go ahead without what was typed, and its news would cover the complaint.
            PageEvent::Press(_) if let Some(key) = self.app.mistyped() => {
                return self.act(Action::EndTyping(key));
            }
            PageEvent::Press(id) if id == CLASS_SET_ID => {
                FOR_A_CLASS
                    .into_iter()
                    .for_each(|(key, value)| drop(self.act(Action::Change(key, value.into()))));
                return self.act(Action::ShowTab(PanelTab::Paper));
            }
            PageEvent::Press(id) => return self.act(self.actions.get(&id)?.clone()),
            PageEvent::Key { key, has_shift } => return self.press(&key, has_shift),
            PageEvent::Change { key: word, value } => return self.act(Action::Change(key(&word), value)),
            PageEvent::Type { key: word, value } => return self.act(Action::Type(key(&word), value)),
            PageEvent::EndTyping(word) => return self.act(Action::EndTyping(key(&word))),
            PageEvent::Seek(step) => return self.act(Control::Seek(step).into()),
            PageEvent::Swipe(way) => return self.act(Control::Go(way.direction()).into()),
            PageEvent::Click => return self.act(Action::Click),
            PageEvent::Command(letter) if matches!(self.app.player.mode, Mode::Edit(_)) => {
                return self.act(self.app.action_for(Press::Command(letter))?);
            }
            PageEvent::Command(_) => return Some(Errand::PassOn),
            PageEvent::Drag(at) => return self.act(Edit::Drag(self.point_at(at)?).into()),
            PageEvent::Lift => return self.act(Edit::Lift.into()),
            PageEvent::IsKept(is_kept) => {
                let recipe = is_kept.then(|| Box::new(self.app.settings().first_recipe().clone()));
                return self.act(Action::Kept(recipe));
            }
            PageEvent::PointAt(at) => {
                self.pointer = at.and_then(|at| self.point_at(at)).map(Pointer::OnCanvas)
            }
            PageEvent::PointAtRow(cell) => self.pointer = cell.map(Pointer::OnRow),
            PageEvent::Zoom { at: [x, y], factor } => {
                self.lens.zoom_at(point(x - size[0] as f64 / 2.0, size[1] as f64 / 2.0 - y), factor)
            }
            PageEvent::Pan([x, y]) => self.lens.pan(point(x, -y), size),
            PageEvent::Report(surroundings) => self.surroundings = surroundings,
            PageEvent::Warn(warnings) => drop(self.app.update(Action::Warn(warnings))),
            PageEvent::Notify { text, tone, readings } => {
                let readings: Vec<Reading> =
                    readings.iter().filter_map(|word| Reading::read(word).ok()).collect();
                self.say(tone, text, &readings);
            }
            PageEvent::UseOutline(cells) => return self.act(Action::UseOutline(cells)),
        }
        self.lens.pan(Point::ORIGIN, self.surroundings.canvas);
        None
    }

    /// The point of the scene, going by the picture that the user sees.
    fn point_at(&self, [x, y]: [f64; 2]) -> Option<Point> {
        Some(self.painted.as_ref()?.view.undo(point(x, self.surroundings.canvas[1] as f64 - y)))
    }

    /// With Shift, the arrows stand for the mouse and Enter for its button.
    fn press(&mut self, key: &str, has_shift: bool) -> Option<Errand> {
        let is_editing = matches!(self.app.player.mode, Mode::Edit(_));
        let action = match Way::of_key(key) {
            Some(way) if has_shift && !is_editing => {
                self.move_pointer(way);
                return None;
            }
            _ if has_shift && !is_editing && key == "Enter" => Some(Action::Click),
            _ => press_of(key).and_then(|press| self.app.action_for(press)),
        };
        let plays = |action: &Action| *action == Control::Restart.into() && self.tab == Tab::Print;
        match action.filter(|action| self.tab.allows(action) && !plays(action)) {
            Some(action) => self.act(action),
            None => Some(Errand::PassOn),
        }
    }

    fn move_pointer(&mut self, way: Way) {
        let from = if let Some(Pointer::OnCanvas(at)) = self.pointer { Some(at) } else { None };
        let to = self.app.point_toward(from, way.heading());
        self.pointer = to.map(Pointer::OnCanvas);
        self.keep_in_sight(to);
    }

    /// A zoomed picture moves so that this point of the scene is in its middle.
    fn keep_in_sight(&mut self, at: Option<Point>) {
        if let Some((at, Frame { scene, size, .. })) = at.zip(self.painted.as_ref()) {
            let middle = point(size[0] as f64, size[1] as f64) * 0.5;
            self.lens.pan(middle - self.lens.view(scene, *size).point(at), *size);
        }
    }

    fn update(&mut self, action: Action) -> Option<Request> {
        let moves_the_turtle = matches!(action, Action::Control(_) | Action::Click);
        let request = self.app.update(action);
        if moves_the_turtle && matches!(self.app.player.mode, Mode::Walk(_)) {
            self.keep_in_sight(self.app.point_toward(None, 0.0));
        }
        request
    }

    fn act(&mut self, action: Action) -> Option<Errand> {
        let errand = match action {
            Action::StopLooking if self.is_opening => Ok(Errand::Refuse(
                "The search for this link's maze was stopped. Reload the page to try again.".into(),
            )),
            _ if self.is_opening => return None,
            Action::Control(Control::Restart) if self.tab == Tab::Print => {
                Ok(Errand::Go(self.address_in_other_tab()?))
            }
            // The address bar may hold more than a link can.
            Action::CopyLink if let Err(too_long) = self.app.shared().link() => Err(too_long),
            Action::CopyLink => Ok(Errand::CopyLink(self.address()?)),
            Action::TypeLink(_) => Ok(Errand::AskForLink),
            Action::CopyPicture => self.picture("picture.png".into(), Format::Png).map(Errand::CopyPicture),
            other => match self.update(other)? {
                Request::Save(saving) => self.file(*saving).map(Errand::Save),
                Request::Gesture(gesture) => Ok(self.gesture(gesture)?),
                Request::CopyText(_) | Request::CopyPicture { .. } => {
                    unreachable!("their actions do not reach the app")
                }
            },
        };
        errand.inspect_err(|error| self.say(Tone::Bad, message_with_labels(error), &[])).ok()
    }

    fn gesture(&mut self, gesture: Gesture) -> Option<Errand> {
        self.lens.follow(gesture);
        self.lens.pan(Point::ORIGIN, self.surroundings.canvas);
        match gesture {
            Gesture::FullScreen => Some(Errand::FullScreen),
            Gesture::LargerType => Some(Errand::EnlargeType(1)),
            Gesture::SmallerType => Some(Errand::EnlargeType(-1)),
            Gesture::CancelSaving => Some(Errand::CancelSaving),
            Gesture::OpenFile => Some(Errand::AskForFile),
            Gesture::ReadAgain(reading) => Some(Errand::ReadAgain(reading.word())),
            Gesture::ChoosePicture => Some(Errand::AskForPicture),
            Gesture::ZoomIn
            | Gesture::ZoomOut
            | Gesture::ZoomToFit
            | Gesture::AcceptOffer
            | Gesture::Quit => None,
        }
    }

    fn file(&self, Saving { subject, settings, format, name }: Saving) -> Result<FileToMake, Error> {
        let alone =
            self.app.player.recipe.as_ref().map_or(settings.clone(), |recipe| settings.alone_with(recipe));
        match subject {
            inside::Subject::Settings => FileToMake::new(name, &settings, format, Subject::Settings),
            _ if self.tab == Tab::Print || format.is_data() => {
                FileToMake::new(name, &alone, format, Subject::Settings)
            }
            _ if format == Format::Gif => FileToMake::new(name, &alone, format, Subject::Animation),
            _ => self.picture(name, format),
        }
    }

    fn picture(&self, name: String, format: Format) -> Result<FileToMake, Error> {
        FileToMake::new(name, self.app.settings(), format, Subject::Scene(self.app.picture()))
    }

    fn say(&mut self, tone: Tone, text: String, readings: &[Reading]) {
        let message = tone.says(text);
        self.app.update(Action::Notify(Some(Notice::of_a_file(message, readings))));
    }
}
