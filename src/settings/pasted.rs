//! Finds the links in a text from mail or chat. Whatever stands after a link, its check tells where it ends.

use percent_encoding::{percent_decode_str, utf8_percent_encode};

use super::link::{ENCODED, folded};
use super::{Activity, Key};
use crate::base::words::{Word, without_invisibles};
use crate::maze::{fnv1a, fnv1a_after};

/// A longer text is no message, and is not searched.
const MOST_BYTES: usize = 64 << 10;
const MOST_TRIES: usize = 20;
/// A mail that is forwarded passes one filter after another.
const MOST_FILTERS: usize = 4;

/// Each different one, from its `#` on.
pub fn whole_links_in(text: &str) -> Vec<String> {
    if text.len() > MOST_BYTES {
        return Vec::new();
    }
    let unwrapped =
        std::iter::successors(Some(unescaped(text)), |text| Some(unescaped(&out_of_a_redirect(text)?)));
    let mut links = Vec::new();
    for text in unwrapped.take(MOST_FILTERS + 1) {
        let from_each_v = text.match_indices('v').map(|(start, _)| &text[start..]);
        for start in from_each_v.filter(|start| start[1..].trim_start().starts_with('=')).take(MOST_TRIES) {
            links.extend(whole_link_at(start).filter(|link| !links.contains(link)));
        }
    }
    links
}

/// Without what HTML, Markdown and a quoted mail add. A link itself has no backslash.
fn unescaped(text: &str) -> String {
    let text = without_invisibles(text).replace("\\u0026", "&").replace('\\', "").replace("&#38;", "&");
    let text = text.split('&').map(|piece| piece.trim_start_matches("amp;")).collect::<Vec<_>>().join("&");
    Vec::from_iter(text.lines().map(|line| line.trim_start_matches(['>', ' ', '\t']))).join("\n")
}

/// Most filters encode an address as the web does. Proofpoint's write `-` for each `%`, or else `*`.
fn out_of_a_redirect(text: &str) -> Option<String> {
    let line = text.replace('\n', "");
    if line.contains("*v=") {
        Some(line.replace("*v=", "#v=").replace('*', "%"))
    } else if line.contains("-26check-3D") {
        Some(line.replace('-', "%"))
    } else {
        line.contains("check%").then(|| percent_decode_str(text).decode_utf8_lossy().into())
    }
}

/// `text` begins with `v=`.
fn whole_link_at(text: &str) -> Option<String> {
    let mut pieces = text.splitn(3, '&');
    let [version, check] =
        [pieces.next()?, pieces.next()?].map(|piece| piece.replace(char::is_whitespace, ""));
    let (wanted, query) = (u32::from_str_radix(check.strip_prefix("check=")?, 16).ok()?, pieces.next()?);
    let (mut link, mut hash) = (format!("#{version}&{check}&"), fnv1a(""));
    for (place, sign) in query.char_indices().filter(|(_, sign)| !sign.is_whitespace()) {
        // A browser shows letters such as é as they are.
        let (typed, rest) = query[place..].split_at(sign.len_utf8());
        let written =
            if "&=%".contains(sign) { typed.into() } else { utf8_percent_encode(typed, ENCODED).to_string() };
        hash = fnv1a_after(hash, &written);
        link.push_str(&written);
        if folded(hash) == wanted {
            let (place, rest) = place_in(rest);
            return is_past_the_end(rest).then(|| link + &place);
        }
    }
    None
}

/// The mode and the step, which lie outside the check, and what follows them.
fn place_in(text: &str) -> (String, &str) {
    let (mut place, mut rest) = (String::new(), text);
    for mode in Activity::words().into_iter().map(|mode| format!("&mode={mode}")) {
        if let Some(after) = past(text, &mode) {
            (place, rest) = (mode, after);
        }
    }
    if let Some(number) = past(rest, "&step=").map(str::trim_start) {
        rest = number.trim_start_matches(|sign: char| sign.is_ascii_digit());
        place = format!("{place}&step={}", &number[..number.len() - rest.len()]);
    }
    (place, rest)
}

/// What follows `start`, wherever a mail has broken its line.
fn past<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    start.chars().try_fold(text, |rest, sign| rest.trim_start().strip_prefix(sign))
}

/// And not in a link that somebody has added to by hand, which must not open as the maze that it once was.
fn is_past_the_end(rest: &str) -> bool {
    let added_key = rest.trim_start().strip_prefix('&').and_then(|pair| pair.split_once('='));
    let mut signs = rest.chars();
    match (signs.next(), signs.next()) {
        _ if rest.starts_with("turtle-maze:") || rest.starts_with("http") => true,
        _ if added_key.is_some_and(|(key, _)| Key::read(&key.replace(char::is_whitespace, "")).is_ok()) => {
            false
        }
        (Some('-' | '+' | '%'), Some(next)) => !next.is_alphanumeric(),
        (Some('.' | ','), Some(next)) => !next.is_ascii_digit(),
        (first, _) => !first.is_some_and(char::is_alphanumeric),
    }
}

#[cfg(test)]
mod tests {
    use percent_encoding::NON_ALPHANUMERIC;

    use super::*;
    use crate::Settings;

    fn encoded(text: &str) -> String {
        utf8_percent_encode(text, NON_ALPHANUMERIC).to_string()
    }

    fn as_pasted(link: &str) -> Vec<String> {
        let safe_link =
            |link: &str| format!("https://safelinks.example/?url={}&data=05%7C02&reserved=0", encoded(link));
        let wrapped = Vec::from_iter(
            link.as_bytes().chunks(30).map(|line| format!("> {}", str::from_utf8(line).unwrap())),
        );
        vec![
            format!("{link} Thanks, Ann"),
            format!("Hi #4b,\r\n{link}\r\n\r\n-- \r\nAnn Lee & class = {}", "Long signature. ".repeat(600)),
            format!("{link}\n2 more tomorrow"),
            format!("{}\n> Thanks", wrapped.join("\n")),
            format!("[{link}]({link})"),
            format!("[{}…]({link})", &link[..50]),
            format!("{link}<{link}>"),
            format!("{link}{link}"),
            format!("<a href=\"{}\">the maze</a>", link.replace('&', "&amp;")),
            format!("_{link}_"),
            format!("__{link}__, she said"),
            link.replace('&', "\\&").replace('#', "\\#"),
            safe_link(link),
            format!("{link} <{}>", safe_link(&safe_link(link))),
            format!(
                "https://search.example/url?q={}&sa=D",
                link.replace('%', "%25").replace('#', "%23").replace('=', "%3D").replace('&', "%26")
            ),
            format!("https://urldefense.example/v2/url?u={}&d=DwMF", encoded(link).replace('%', "-")),
            format!("https://urldefense.example/v3/__{}__;Iw!!K-Hz$", link.replace(['#', '%'], "*")),
        ]
    }

    #[test]
    fn a_whole_link_opens_whatever_stands_around_it() {
        let site = ("site", "https://school.example/maze/");
        for changes in [
            &[("seed", "friday-7")][..],
            &[("seed", "café & 100%"), ("title", "Room 12."), site],
            &[("seed", "7"), ("shape", "hex"), ("mode", "predict"), ("step", "12"), site],
        ] {
            let link = Settings::new().with(changes).unwrap().link().unwrap();
            for pasted in as_pasted(&link) {
                assert_eq!(Settings::from_link(&pasted), Settings::from_link(&link), "{pasted}");
            }
        }
    }

    #[test]
    fn a_line_may_break_anywhere_but_inside_the_steps_number() {
        let link = Settings::new().with(&[("mode", "predict"), ("step", "7")]).unwrap().link().unwrap();
        for place in 0..link.len() {
            let pasted = format!("{}\n{} Thanks", &link[..place], &link[place..]);
            assert_eq!(Settings::from_link(&pasted), Settings::from_link(&link), "{pasted}");
        }
    }

    #[test]
    fn a_changed_or_cut_link_is_still_refused_and_so_are_two() {
        let [link, other] =
            ["42", "43"].map(|seed| Settings::new().with(&[("seed", seed)]).unwrap().link().unwrap());
        for added in ["7", "-2", "%20b", ".5", "&loops=20", "\n&loops=20", "&lo\nops=20"] {
            assert!(Settings::from_link(&format!("{link}{added} Thanks")).is_err(), "{added}");
        }
        assert!(
            as_pasted(&link[..link.len() - 1]).iter().skip(3).all(|cut| Settings::from_link(cut).is_err())
        );
        assert!(
            Settings::from_link(&format!("{link} or {other}"))
                .unwrap_err()
                .to_string()
                .contains("2 different")
        );
    }
}
