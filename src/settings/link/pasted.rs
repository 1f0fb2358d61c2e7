//! Finds the links in a text that was pasted from mail or chat.
//!
//! Any text may follow a link. So we read one character at a time, and the link ends where its checksum matches.

use percent_encoding::percent_decode_str;

use super::writing::{encode, shorten_hash};
use crate::base::words::{Word, without_invisibles};
use crate::maze::{fnv1a, fnv1a_after};
use crate::settings::{Activity, Key};

/// A longer text is not a message, so it is not searched.
const MAX_BYTES: usize = 64 * 1024;
/// The search tries only this many of the places where `v=` appears.
const MAX_STARTS: usize = 20;
/// A mail filter hides a link inside its own address. A forwarded mail may pass several filters.
const MAX_FILTERS: usize = 4;

/// Each different link that is complete, from its `#` on.
pub fn find_links(text: &str) -> Vec<String> {
    let mut links = Vec::new();
    if text.len() > MAX_BYTES {
        return links;
    }
    let mut text = unescape(text);
    for _ in 0..=MAX_FILTERS {
        for start in possible_starts(&text).take(MAX_STARTS) {
            if let Some(link) = link_at(start)
                && !links.contains(&link)
            {
                links.push(link);
            }
        }
        match undo_mail_filter(&text) {
            Some(decoded) => text = unescape(&decoded),
            None => break,
        }
    }
    links
}

/// Mail puts `>` before each line that it quotes.
pub fn without_mail_quoting(line: &str) -> &str {
    line.trim_start_matches(['>', ' ', '\t'])
}

/// Removes what HTML, JSON, Markdown and a quoted mail add. A link itself never has a backslash.
fn unescape(text: &str) -> String {
    let text = without_invisibles(text).replace("\\u0026", "&").replace('\\', "").replace("&#38;", "&");
    let pieces: Vec<&str> = text.split('&').map(|piece| piece.trim_start_matches("amp;")).collect();
    let text = pieces.join("&");
    let lines: Vec<&str> = text.lines().map(without_mail_quoting).collect();
    lines.join("\n")
}

/// Most filters use the web's encoding with `%`. The filters of Proofpoint write `*` or `-` instead of each `%`.
fn undo_mail_filter(text: &str) -> Option<String> {
    let line = text.replace('\n', "");
    if line.contains("*v=") {
        Some(line.replace("*v=", "#v=").replace('*', "%"))
    } else if line.contains("-26check-3D") {
        Some(line.replace('-', "%"))
    } else if line.contains("check%") {
        Some(percent_decode_str(text).decode_utf8_lossy().into())
    } else {
        None
    }
}

/// The rest of the text from each `v=` on.
fn possible_starts(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices('v')
        .map(|(index, _)| &text[index..])
        .filter(|rest| strip_wrapped(rest, "v=").is_some())
}

/// The complete link that the text begins with, if there is one.
fn link_at(text: &str) -> Option<String> {
    let (version, rest) = text.split_once('&')?;
    let (check, query) = rest.split_once('&')?;
    let version = version.replace(char::is_whitespace, "");
    let check = check.replace(char::is_whitespace, "");
    let checksum = u32::from_str_radix(check.strip_prefix("check=")?, 16).ok()?;

    let mut link = format!("#{version}&{check}&");
    let mut hash = fnv1a("");
    for (index, character) in query.char_indices() {
        if character.is_whitespace() {
            continue;
        }
        // A browser shows letters such as é decoded, but the checksum is of the encoded link.
        let (shown, rest) = query[index..].split_at(character.len_utf8());
        let encoded = if "&=%".contains(character) { shown.to_string() } else { encode(shown) };
        hash = fnv1a_after(hash, &encoded);
        link += &encoded;
        if shorten_hash(hash) == checksum {
            let (unchecked, rest) = split_unchecked_pairs(rest);
            return if continues_the_link(rest) { None } else { Some(link + &unchecked) };
        }
    }
    None
}

/// The mode, the step and the focus come last in a link, outside the checksum. This returns them, and the text after them.
fn split_unchecked_pairs(text: &str) -> (String, &str) {
    let mut unchecked = String::new();
    let mut rest = text;
    for mode in Activity::words() {
        let pair = format!("&mode={mode}");
        if let Some(after) = strip_wrapped(text, &pair) {
            unchecked = pair;
            rest = after;
        }
    }
    for prefix in ["&step=", "&focus="] {
        if let Some(after) = strip_wrapped(rest, prefix) {
            let after = after.trim_start();
            let digits: String = after.chars().take_while(char::is_ascii_digit).collect();
            unchecked += &format!("{prefix}{digits}");
            rest = &after[digits.len()..];
        }
    }
    (unchecked, rest)
}

/// Like `strip_prefix`, but mail may have broken the line anywhere in the prefix.
fn strip_wrapped<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let mut rest = text;
    for character in prefix.chars() {
        rest = rest.trim_start().strip_prefix(character)?;
    }
    Some(rest)
}

/// Whether somebody has added this text to the link by hand. Such a link must not open as the maze that it was before.
fn continues_the_link(rest: &str) -> bool {
    let is_another_link = rest.starts_with("turtle-maze:") || rest.starts_with("http");
    if is_another_link {
        return false;
    }
    if let Some(pair) = rest.trim_start().strip_prefix('&')
        && let Some((name, _)) = pair.split_once('=')
        && Key::read(&name.replace(char::is_whitespace, "")).is_ok()
    {
        return true;
    }
    // The last value may have become longer, as when `seed=42` becomes `seed=42-2`, `seed=42.5` or `seed=427`.
    let mut characters = rest.chars();
    match (characters.next(), characters.next()) {
        (Some('-' | '+' | '%'), Some(second)) => second.is_alphanumeric(),
        (Some('.' | ','), Some(second)) => second.is_ascii_digit(),
        (first, _) => first.is_some_and(char::is_alphanumeric),
    }
}
