//! One function for each part of the window.

mod code;
mod fields;
mod paper;
mod rising;
mod settings;
mod stage;
mod tools;
mod transport;

pub use code::code;
pub use fields::Drafts;
pub use rising::Rising;
pub use settings::settings;
pub use stage::stage;
pub use tools::{help, tools};
pub use transport::transport;
