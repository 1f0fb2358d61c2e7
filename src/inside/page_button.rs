//! A button as TypeScript gets it. Its action stays in Rust, and the page sends back only its id.

use serde::{Serialize, Serializer};
use tsify::Tsify;

use crate::app::Action;
use crate::app::screen::{self, ButtonStyle, Icon};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Button<'a> {
    id: String,
    label: &'a str,
    icon: Option<Icon>,
    description: Option<&'a str>,
    style: ButtonStyle,
    is_on: Option<bool>,
    is_enabled: bool,
    tip: Option<String>,
}

pub fn id_of(action: &Action) -> String {
    format!("{action:?}")
}

impl Serialize for screen::Button {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let button = Button {
            id: id_of(&self.action),
            label: &self.label,
            icon: self.icon,
            description: self.description,
            style: self.style,
            is_on: self.is_on,
            is_enabled: self.is_enabled,
            tip: self.tip(),
        };
        button.serialize(serializer)
    }
}
