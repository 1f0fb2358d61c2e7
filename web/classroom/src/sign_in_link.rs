//! The link with which the teacher signs in. Each link works only once.
//!
//! The link holds a one-time token, and not the teacher's secret. A browser keeps every address in its history, and
//! may suggest this one on the projector, but by then the token has been used.

use std::sync::Mutex;

use crate::class::secrets::{is_same_secret, random_token};

pub struct SignInLink {
    port: u16,
    token: Mutex<String>,
}

impl SignInLink {
    pub fn new(port: u16) -> SignInLink {
        SignInLink { port, token: Mutex::new(random_token()) }
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/#teacher={}", self.port, self.token.lock().unwrap())
    }

    /// Returns whether `given` is the link's token. If it is, the link gets a new token.
    pub fn redeem(&self, given: &str) -> bool {
        let mut token = self.token.lock().unwrap();
        let is_valid = is_same_secret(given, &token);
        if is_valid {
            *token = random_token();
        }
        is_valid
    }
}
