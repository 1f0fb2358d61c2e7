//! The system's clipboard.

use std::borrow::Cow;

use crate::base::error::{Error, Result};
use crate::render::Pixels;

#[derive(Default)]
pub struct Clipboard {
    /// The connection stays open as long as the window does. On Linux, closing it would lose what was copied.
    connection: Option<arboard::Clipboard>,
}

impl Clipboard {
    pub fn text(&mut self) -> Option<String> {
        self.connect().ok()?.get_text().ok()
    }

    pub fn copy_text(&mut self, text: &str) -> Result<()> {
        self.connect()?.set_text(text).map_err(clipboard_error)
    }

    pub fn copy_pixels(&mut self, pixels: &Pixels) -> Result<()> {
        let bytes = Cow::Borrowed(pixels.data.as_flattened());
        let image = arboard::ImageData { width: pixels.width, height: pixels.height, bytes };
        self.connect()?.set_image(image).map_err(clipboard_error)
    }

    fn connect(&mut self) -> Result<&mut arboard::Clipboard> {
        let connection = match self.connection.take() {
            Some(connection) => connection,
            None => arboard::Clipboard::new().map_err(clipboard_error)?,
        };
        Ok(self.connection.insert(connection))
    }
}

fn clipboard_error(error: arboard::Error) -> Error {
    Error::failure(format!("The clipboard cannot be used here: {error}"))
}
