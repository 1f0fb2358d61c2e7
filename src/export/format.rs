//! The kinds of file that can be saved.

use crate::base::words::Word;
use crate::settings::{Settings, Sheet};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Svg,
    Png,
    Gif,
    Pdf,
    Json,
    Txt,
    Csv,
}

impl Word for Format {
    const KIND: &str = "file ending";
    const WORDS: &[(Self, &str)] = &[
        (Self::Svg, "svg"),
        (Self::Png, "png"),
        (Self::Gif, "gif"),
        (Self::Pdf, "pdf"),
        (Self::Json, "json"),
        (Self::Txt, "txt"),
        (Self::Csv, "csv"),
    ];
}

impl Format {
    /// Whether the file holds the maze itself, and not a picture of it.
    pub fn is_data(self) -> bool {
        matches!(self, Format::Json | Format::Txt | Format::Csv)
    }

    /// Whether the file is a picture of a worksheet, and not of the maze alone.
    pub(super) fn is_picture_of_sheet(self, settings: &Settings) -> bool {
        settings.paper.sheet != Sheet::Puzzle && matches!(self, Format::Png | Format::Svg)
    }

    /// Whether the file is made from an animation. Mazes side by side are saved as their animation's last frame.
    pub(super) fn needs_animation(self, settings: &Settings) -> bool {
        if self == Format::Gif {
            true
        } else if self.is_data() {
            !settings.compared.is_empty()
        } else {
            settings.is_side_by_side()
        }
    }
}
