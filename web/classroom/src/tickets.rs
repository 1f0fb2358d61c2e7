//! The teacher's address holds a ticket, and not the secret. A browser keeps every address in its history, and may
//! suggest it on the projector, but by then the ticket has been used.

use std::sync::Mutex;

use crate::class::{is_the_same, token};

pub struct Tickets {
    port: u16,
    valid: Mutex<String>,
}

impl Tickets {
    pub fn new(port: u16) -> Tickets {
        Tickets { port, valid: Mutex::new(token()) }
    }

    pub fn address(&self) -> String {
        format!("http://127.0.0.1:{}/#teacher={}", self.port, self.valid.lock().expect("no holder panics"))
    }

    /// Says whether this was the valid ticket. If it was, a new ticket takes its place.
    pub fn redeem(&self, ticket: &str) -> bool {
        let mut valid = self.valid.lock().expect("no holder panics");
        let is_valid = is_the_same(ticket, &valid);
        if is_valid {
            *valid = token();
        }
        is_valid
    }
}
