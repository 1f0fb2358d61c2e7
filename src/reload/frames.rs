//! How the two processes write their messages.
//!
//! The child's replies go to its standard output, among what the student's code prints, so the two stay in order.
//! The queries come through a local socket, because the child's standard input is the student's terminal.

use std::io::{self, BufRead, Read, Write};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::protocol::Reply;

/// This variable is set only for the child. Its value is the name of the socket.
pub const SOCKET_VARIABLE: &str = "TURTLE_MAZE_PARENT";
/// A message in the child's output begins with this byte, which no UTF-8 text has.
const MESSAGE_START: u8 = 0xff;

#[derive(Serialize, Deserialize)]
#[allow(clippy::large_enum_variant, reason = "a message is boxed as a whole")]
pub enum Message {
    /// The child's `main` has called a lesson, which now runs the student's functions.
    Judging,
    Reply(Reply),
}

/// A piece of the child's output.
pub enum Output {
    Text(Vec<u8>),
    Message(Box<Message>),
}

/// A frame is a value's length, and then its bytes.
pub fn write(to: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let bytes = postcard::to_allocvec(value).map_err(|error| io::Error::other(error.to_string()))?;
    to.write_all(&(bytes.len() as u64).to_le_bytes())?;
    to.write_all(&bytes)?;
    to.flush()
}

pub fn read<T: DeserializeOwned>(from: &mut impl Read) -> io::Result<T> {
    let mut length = [0; 8];
    from.read_exact(&mut length)?;
    let mut bytes = Vec::new();
    from.take(u64::from_le_bytes(length)).read_to_end(&mut bytes)?;
    postcard::from_bytes(&bytes).map_err(|error| io::Error::other(error.to_string()))
}

/// Both streams are locked, so that no other thread of the student's can print into the middle of the message.
pub fn write_message(message: &Message) -> io::Result<()> {
    let mut output = io::stdout().lock();
    let _errors = io::stderr().lock();
    output.write_all(&[MESSAGE_START])?;
    write(&mut output, message)
}

/// Returns an error at the end of the output.
pub fn read_output(from: &mut impl BufRead) -> io::Result<Output> {
    let waiting = from.fill_buf()?;
    let text: Vec<u8> = waiting.iter().copied().take_while(|&byte| byte != MESSAGE_START).collect();
    if !text.is_empty() {
        from.consume(text.len());
        return Ok(Output::Text(text));
    }
    from.read_exact(&mut [0])?;
    Ok(Output::Message(read(from)?))
}
