//! The child's side: it hands over what its `main` shows, and then answers queries until its parent lets it go.

use std::io::BufReader;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;
use std::{env, process, thread};

use interprocess::local_socket::{GenericNamespaced, Stream, prelude::*};

use super::frames::{self, Message, SOCKET_VARIABLE};
use crate::app::Handover;
use crate::base::error::{Error, Result};
use crate::protocol::{PackedNews, Query, Reply, Responder};
use crate::runner::RunningSketch;

pub struct Parent {
    queries: Receiver<Query>,
}

impl Parent {
    /// Whether this process is a child.
    pub fn exists() -> bool {
        env::var_os(SOCKET_VARIABLE).is_some()
    }

    /// From now on, this process ends when its parent does, even at an editor's Stop button.
    pub fn connect() -> Result<Parent> {
        let name = env::var(SOCKET_VARIABLE).unwrap_or_default();
        let socket = name.to_ns_name::<GenericNamespaced>().and_then(Stream::connect);
        let socket = socket
            .map_err(|error| Error::failure(format!("The program cannot reach its window: {error}.")))?;
        let (sender, queries) = mpsc::channel();
        thread::spawn(move || {
            let mut socket = BufReader::new(socket);
            while let Ok(query) = frames::read(&mut socket) {
                sender.send(query).ok();
            }
            process::exit(0)
        });
        Ok(Parent { queries })
    }

    pub fn announce_judging(&self) {
        send(Message::Judging);
    }

    pub fn refuse(self, error: &Error) -> ! {
        send(Message::Reply(Reply::Refused(error.to_string())));
        process::exit(0)
    }

    pub fn serve(self, handover: Handover, sketch: Option<RunningSketch>) -> ! {
        let (mut responder, first_reply) = Responder::new(handover);
        send(Message::Reply(first_reply));
        for query in self.queries {
            send(Message::Reply(match (query, &sketch) {
                (Query::News, Some(sketch)) => Reply::News(PackedNews::new((sketch.news)(Duration::ZERO))),
                (query, _) => responder.answer(query),
            }));
        }
        process::exit(0)
    }
}

fn send(message: Message) {
    if frames::write_message(&message).is_err() {
        // The parent has gone.
        process::exit(0);
    }
}
