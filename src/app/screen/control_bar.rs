//! The bar at the bottom. It has a video player's controls, or else the controls of Predict, Walk or Edit.

use std::ops::Range;

use super::button::{Button, Icon, button};
use super::menu::Menu;
use crate::app::{Action, App, Edit};
use crate::export::Format;
use crate::picture::palette;
use crate::player::{Control, Direction, Mode, Motion, Phase, Player, Tool, Walk};
use crate::turtle::Color;

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct ControlBar {
    /// The bar's parts are listed here from left to right. Watch is not a mode, so it has no name and no `done`.
    pub mode: Option<&'static str>,
    pub groups: Vec<Vec<Button>>,
    pub timeline: Option<TimelineSlider>,
    pub status: String,
    pub menus: Vec<Menu>,
    pub done: Option<Button>,
}

#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify))]
pub struct TimelineSlider {
    pub position: f64,
    pub length: usize,
    pub parts: Vec<TimelinePart>,
}

/// A phase, as it is shown on the timeline.
#[derive(Debug, PartialEq)]
#[cfg_attr(feature = "page", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct TimelinePart {
    pub name: &'static str,
    /// The color is pale enough to write the name on.
    pub color: Color,
    pub steps: Range<usize>,
    pub is_current: bool,
}

impl ControlBar {
    pub(super) fn new(app: &App) -> ControlBar {
        let player = &app.player;
        let (mode, groups) = match &player.mode {
            Mode::Watch => (None, vec![playback_buttons(app)]),
            Mode::Predict(_) => (Some("Predict"), vec![predict_buttons(player)]),
            Mode::Walk(walk) => (Some("Walk"), walk_buttons(app, walk)),
            Mode::Edit(pencil) => (Some("Edit"), edit_buttons(app, pencil.tool)),
        };
        let has_timeline = matches!(player.mode, Mode::Watch | Mode::Predict(_));
        ControlBar {
            mode,
            groups,
            timeline: if has_timeline { Some(TimelineSlider::new(player)) } else { None },
            // In Edit, the sentence under the picture already says how the search has ended.
            status: if player.is_editing() { String::new() } else { player.status(app.settings.look) },
            menus: if has_timeline { vec![Menu::speed(app), Menu::more(app)] } else { vec![Menu::more(app)] },
            done: if mode.is_some() { Some(button("Done", Control::Watch)) } else { None },
        }
    }
}

pub(super) fn playback_buttons(app: &App) -> Vec<Button> {
    let play_or_pause = match app.player.shown_playhead().motion {
        Motion::Forward | Motion::Backward => button("Pause", Control::PlayOrPause).with_icon(Icon::Pause),
        Motion::Paused | Motion::GlidingTo(_) => button("Play", Control::PlayOrPause).with_icon(Icon::Play),
    };
    vec![
        button("Step back", Control::StepBack).with_icon(Icon::Previous),
        play_or_pause.primary(),
        button("Step forward", Control::StepForward).with_icon(Icon::Next),
    ]
}

/// These are two buttons and not one, so that a double click cannot skip the reason for an answer.
fn predict_buttons(player: &Player) -> Vec<Button> {
    let is_asking = player.question().is_some_and(|(quiz, _)| quiz.reply.is_none());
    let go_on = if player.playhead.is_at_end() {
        button("Start again", Control::Restart)
    } else {
        button("Next question", Control::NextQuestion).enabled_if(!is_asking && !player.is_moving())
    };
    vec![button("Show answer", Control::ShowAnswer).enabled_if(is_asking), go_on.primary()]
}

fn walk_buttons(app: &App, walk: &Walk) -> Vec<Vec<Button>> {
    let maze = app.player.maze().expect("a walk is always in a maze");
    let is_finished = walk.is_finished(maze);
    let mut moves = Vec::new();
    for (label, direction, icon) in [
        ("Go left", Direction::Left, Icon::Left),
        ("Go up", Direction::Up, Icon::Up),
        ("Go down", Direction::Down, Icon::Down),
        ("Go right", Direction::Right, Icon::Right),
    ] {
        moves.push(button(label, Control::Go(direction)).with_icon(icon).enabled_if(!is_finished));
    }
    let has_moved = walk.steps() > 0;
    let corrections = vec![
        button("Undo", Control::UndoStep).enabled_if(has_moved),
        button("Start again", Control::Restart).enabled_if(has_moved),
    ];

    // The buttons that come and go are last, so that no other button moves.
    let mut extras = Vec::new();
    if is_finished {
        extras.push(button("Next maze", Action::NewSeed).primary());
    } else {
        for (direction, _) in walk.ways(maze) {
            if let Direction::Other(digit) = direction {
                extras.push(button(digit.to_string(), Control::Go(direction)));
            }
        }
    }
    vec![moves, corrections, extras]
}

fn edit_buttons(app: &App, current_tool: Tool) -> Vec<Vec<Button>> {
    let select = |tool: Tool| button(tool.label(), Edit::SelectTool(tool)).on_if(tool == current_tool);
    let can_save = app.can_save() && app.player.single_maze_recipe().is_some();
    let commands = vec![
        button("Undo", Edit::Undo).enabled_if(!app.editor.undo_stack.is_empty()),
        button("Redo", Edit::Redo).enabled_if(!app.editor.redo_stack.is_empty()),
        button("Empty grid", Edit::Empty),
        button("Save", Action::Save(Format::Json)).enabled_if(can_save),
    ];
    vec![app.tools_offered().map(select).collect(), commands]
}

impl TimelineSlider {
    fn new(player: &Player) -> TimelineSlider {
        let playhead = player.shown_playhead();
        TimelineSlider { position: playhead.position, length: playhead.length, parts: timeline_parts(player) }
    }
}

fn timeline_parts(player: &Player) -> Vec<TimelinePart> {
    // The phases are counted in steps, so they do not fit a timeline of lines.
    let (Some(mazes), None) = (player.mazes(), player.line_stepper()) else { return Vec::new() };
    let position = player.playhead.position;
    // The strokes of a student's drawing come after the steps of the mazes.
    let strokes = mazes.len()..player.playhead.length;
    let is_drawing = position > strokes.start as f64;
    let pale = |color: Color| color.mixed(Color::WHITE, 0.55);

    let mut parts = Vec::new();
    for (phase, color) in Phase::ALL.into_iter().zip([palette::SNAKE, palette::FRONTIER, palette::RED]) {
        let is_current = !is_drawing && mazes.phase_at(position) == phase;
        parts.push(TimelinePart {
            name: phase.name(),
            color: pale(color),
            steps: mazes.steps_of(phase),
            is_current,
        });
    }
    parts.push(TimelinePart {
        name: "Draw",
        color: pale(palette::POINTER),
        steps: strokes,
        is_current: is_drawing,
    });
    parts.retain(|part| !part.steps.is_empty());
    parts
}
