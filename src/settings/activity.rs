//! What the user does with a maze after a link has opened it.

use crate::base::words::Word;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Watch,
    Predict,
    Walk,
    Print,
}

impl Word for Activity {
    const KIND: &str = "mode";
    const WORDS: &[(Self, &str)] =
        &[(Self::Watch, "watch"), (Self::Predict, "predict"), (Self::Walk, "walk"), (Self::Print, "print")];
}
