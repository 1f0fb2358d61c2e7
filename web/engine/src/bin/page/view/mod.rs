//! The app's screen, without its scene, as TypeScript gets it. A button's action stays here, under an id.

mod code;
mod settings;

use serde::Serialize;
use tsify::Tsify;
use turtle_maze::inside::{self, Action, Control, Edit, Gesture, Key, Mode, Motion, Screen};

use crate::input::Tone;
use crate::session::{Session, Tab};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    tab: Tab,
    /// The groups of buttons at the left of the top bar, and at its right.
    tools: [Vec<Vec<Button>>; 2],
    settings: Option<settings::SettingsView>,
    code: Option<code::CodeView>,
    words: Option<Words>,
    pager: Option<PagerView>,
    has_picture: bool,
    pointed_at: Option<String>,
    zoom: Vec<Button>,
    is_zoomed: bool,
    is_playing: bool,
    is_walking: bool,
    /// The question is answered by clicking cells.
    wants_cells: bool,
    notice: Option<NoticeView>,
    transport: Transport,
    /// Each key's name and its meaning.
    shortcuts: Option<Vec<[String; 2]>>,
}

#[derive(Serialize, Tsify)]
pub struct Button {
    id: String,
    label: String,
    /// It stands in place of the label, which is then only read aloud.
    icon: Option<Icon>,
    /// Only a button that stays down has this.
    pressed: Option<bool>,
    tip: Option<String>,
}

#[derive(Serialize, Tsify, Clone, Copy)]
#[serde(rename_all = "camelCase")]
pub enum Icon {
    Start,
    Backward,
    StepBack,
    Play,
    Pause,
    StepForward,
    End,
    Plus,
    Minus,
    ZoomIn,
    ZoomOut,
    FullScreen,
    Keys,
}

#[derive(Serialize, Tsify)]
pub struct Message {
    text: String,
    tone: Tone,
}

#[derive(Serialize, Tsify)]
pub struct Words {
    heading: String,
    banner: Option<Message>,
    sentence: Message,
    answers: Option<Vec<Button>>,
    editing: Option<EditBar>,
}

#[derive(Serialize, Tsify)]
pub struct EditBar {
    tools: Vec<Button>,
    /// Each with whether it can be used now.
    commands: Vec<(Button, bool)>,
    hint: String,
}

#[derive(Serialize, Tsify)]
pub struct PagerView {
    /// Each with whether it can be used now.
    back: Vec<(Button, bool)>,
    label: String,
    forward: Vec<(Button, bool)>,
}

#[derive(Serialize, Tsify)]
pub struct NoticeView {
    message: Message,
    progress: Option<f32>,
    close: Button,
    offers: Vec<Button>,
}

#[derive(Serialize, Tsify)]
pub struct Transport {
    step: usize,
    length: usize,
    /// How many steps each has, and the button that goes there.
    phases: Vec<(usize, Button)>,
    groups: Vec<Vec<Button>>,
    speed: String,
    pace: Vec<Button>,
}

const TONES: [(Tone, inside::Tone); 4] = [
    (Tone::Plain, inside::Tone::Plain),
    (Tone::Question, inside::Tone::Question),
    (Tone::Good, inside::Tone::Good),
    (Tone::Bad, inside::Tone::Bad),
];

impl From<Tone> for inside::Tone {
    fn from(tone: Tone) -> inside::Tone {
        TONES[tone as usize].1
    }
}

impl From<&inside::Message> for Message {
    fn from(message: &inside::Message) -> Message {
        Message { text: message.text.clone(), tone: TONES[message.tone as usize].0 }
    }
}

pub struct Viewer<'a>(pub &'a mut Session);

impl Viewer<'_> {
    pub fn view(&mut self, screen: &Screen) -> View {
        let (player, is_open) = (&self.0.app.player, !self.0.is_opening);
        let is_playing = matches!(player.playhead.motion, Motion::Forward | Motion::Backward);
        let is_walking = matches!(player.mode, Mode::Walk(_));
        let wants_cells = player
            .question()
            .is_some_and(|(quiz, asked)| quiz.reply.is_none() && !asked.answer.cells().is_empty());
        View {
            tab: self.0.tab,
            tools: screen.tools.each_ref().map(|groups| self.groups(groups)),
            settings: screen
                .settings
                .as_ref()
                .filter(|_| is_open && self.0.tab != Tab::Learn)
                .map(|panel| self.settings(panel)),
            code: screen.code.as_ref().filter(|_| is_open).map(|panel| self.code(panel)),
            words: screen.words.as_ref().filter(|_| is_open).map(|words| Words {
                heading: words.heading.clone(),
                banner: words.banner.as_ref().map(Message::from),
                sentence: Message::from(&words.sentence),
                answers: words.answers.as_ref().map(|answers| self.buttons(answers)),
                editing: words.editing.as_ref().map(|bar| EditBar {
                    tools: self.buttons(&bar.tools),
                    commands: self.commands(&bar.commands),
                    hint: bar.hint.clone(),
                }),
            }),
            pager: screen.pager.as_ref().map(|pager| PagerView {
                back: self.commands(&pager.back),
                label: pager.label.clone(),
                forward: self.commands(&pager.forward),
            }),
            has_picture: is_open && screen.scene.is_some(),
            pointed_at: screen.pointed_at.clone(),
            zoom: self.buttons(&screen.zoom),
            is_zoomed: screen.zoom.len() > 1,
            is_playing,
            is_walking,
            wants_cells,
            notice: screen.notice.as_ref().map(|bar| NoticeView {
                message: Message::from(&bar.message),
                progress: bar.progress,
                close: self.button(&bar.close),
                offers: self.buttons(&bar.offers),
            }),
            transport: self.transport(&screen.transport),
            shortcuts: screen
                .shortcuts
                .map(|all| all.iter().map(|key| [key.name.into(), key.meaning.into()]).collect()),
        }
    }

    fn transport(&mut self, transport: &inside::Transport) -> Transport {
        Transport {
            step: self.0.app.player.playhead.step(),
            length: transport.length,
            phases: transport
                .phases
                .iter()
                .map(|(_, steps, jump)| (steps.len(), self.button(jump)))
                .collect(),
            groups: self.groups(&transport.groups),
            speed: transport.speed.trim().into(),
            pace: self.buttons(&transport.pace),
        }
    }

    fn groups(&mut self, groups: &[Vec<inside::Button>]) -> Vec<Vec<Button>> {
        let is_print = self.0.tab == Tab::Print;
        // Print has the views among its settings.
        let is_views = |group: &[inside::Button]| {
            group.iter().any(|button| matches!(button.action, Action::Change(Key::View, _)))
        };
        let shown = groups.iter().filter(|group| !(is_print && is_views(group)));
        shown.map(|group| self.buttons(group)).filter(|group| !group.is_empty()).collect()
    }

    fn buttons(&mut self, buttons: &[inside::Button]) -> Vec<Button> {
        let tab = self.0.tab;
        buttons
            .iter()
            .filter(|button| belongs_in(tab, &button.action))
            .map(|button| self.button(button))
            .collect()
    }

    fn commands(&mut self, commands: &[(inside::Button, bool)]) -> Vec<(Button, bool)> {
        commands.iter().map(|(command, is_usable)| (self.button(command), *is_usable)).collect()
    }

    fn button(&mut self, button: &inside::Button) -> Button {
        let (id, icon) =
            (format!("{:?}", button.action), icon_of(&button.action, self.0.app.player.playhead.motion));
        self.0.actions.entry(id.clone()).or_insert_with(|| button.action.clone());
        Button {
            id,
            label: icon.map_or(&*button.label, |(_, name)| name).into(),
            icon: icon.map(|(icon, _)| icon),
            pressed: stays_down(&button.action).then_some(button.is_on),
            tip: button.tip(),
        }
    }
}

/// Print has no timeline, and a lesson's settings are in its program.
pub fn belongs_in(tab: Tab, action: &Action) -> bool {
    match (tab, action) {
        (Tab::Print, Action::Control(control)) => matches!(control, Control::Restart | Control::Edit),
        (Tab::Learn, Action::Control(Control::Edit) | Action::Gesture(Gesture::OpenFile)) => false,
        (Tab::Print, Action::FoldSettings | Action::FoldCode | Action::WatchSearch)
        | (Tab::Learn, Action::FoldSettings | Action::NewSeed) => false,
        _ => true,
    }
}

fn stays_down(action: &Action) -> bool {
    use Control::{Focus, JumpTo, Predict, Walk};
    match action {
        Action::Change(..) | Action::Edit(Edit::Take(_)) => true,
        Action::Control(control) => matches!(control, Predict | Walk | Control::Edit | Focus(_) | JumpTo(_)),
        Action::FoldSettings
        | Action::FoldCode
        | Action::ShowTab(_)
        | Action::OtherLanguage
        | Action::OtherForm => true,
        other => *other == Gesture::FullScreen.into(),
    }
}

/// Phones draw the window's symbols as colored emoji, and screen readers cannot say them.
fn icon_of(action: &Action, motion: Motion) -> Option<(Icon, &'static str)> {
    Some(match action {
        Action::Control(Control::Seek(0)) => (Icon::Start, "To the start"),
        Action::Control(Control::PlayBackward) if motion == Motion::Backward => (Icon::Pause, "Pause"),
        Action::Control(Control::PlayBackward) => (Icon::Backward, "Play backward"),
        Action::Control(Control::StepBack) => (Icon::StepBack, "Step back"),
        Action::Control(Control::PlayOrPause) if motion == Motion::Forward => (Icon::Pause, "Pause"),
        Action::Control(Control::PlayOrPause) => (Icon::Play, "Play"),
        Action::Control(Control::StepForward) => (Icon::StepForward, "Step forward"),
        Action::Control(Control::ToEnd) => (Icon::End, "To the end"),
        Action::TurnPages(..-1) => (Icon::Start, "First page"),
        Action::TurnPages(-1) => (Icon::StepBack, "Previous page"),
        Action::TurnPages(1) => (Icon::StepForward, "Next page"),
        Action::TurnPages(_) => (Icon::End, "Last page"),
        Action::Slower => (Icon::Minus, "Slower"),
        Action::Faster => (Icon::Plus, "Faster"),
        Action::Gesture(Gesture::ZoomIn) => (Icon::ZoomIn, "Zoom in"),
        Action::Gesture(Gesture::ZoomOut) => (Icon::ZoomOut, "Zoom out"),
        Action::Gesture(Gesture::FullScreen) => (Icon::FullScreen, "Full screen"),
        Action::FoldShortcuts => (Icon::Keys, "Keys"),
        _ => return None,
    })
}
