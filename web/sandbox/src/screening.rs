//! Refuses, before compiling, whatever could make the compiler read a file or its environment.
//!
//! It goes by rustc's own tokens. A macro can put words together but cannot make one up, so where a file has macros of
//! its own, the words themselves are refused inside them.

use std::ops::Range;

use TokenKind::*;
use ra_ap_rustc_lexer::{FrontmatterAllowed, LiteralKind, TokenKind, strip_shebang, tokenize};

/// Nobody has another use for these.
const NEVER: [&str; 7] =
    ["include_str", "include_bytes", "option_env", "debugger_visualizer", "global_asm", "naked_asm", "macro"];
/// These may well be variables.
const MACROS: [&str; 3] = ["include", "env", "asm"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Screened {
    /// It may compile, and a line can be added at its end.
    Whole,
    /// It cannot compile, and a line at its end would only confuse the errors.
    Unfinished,
    /// It has what is no token of Rust. rustc would guess what was meant and go on, so it must only parse.
    Garbled,
}

/// Something in a source that could read from this computer.
#[derive(Debug, PartialEq)]
pub struct Forbidden {
    /// Such as "a module in another file".
    pub what: String,
    pub bytes: Range<usize>,
}

struct Token<'a> {
    kind: TokenKind,
    /// Without any `r#`.
    text: &'a str,
    start: usize,
    end: usize,
}

#[derive(Clone, Copy, Default)]
struct Within {
    a_macro: bool,
    an_attribute: bool,
    a_use: bool,
}

pub fn screen(source: &str) -> Result<Screened, Forbidden> {
    let tokens = tokens_of(source);
    let is_garbled = |token: &Token| {
        matches!(
            token.kind,
            Unknown | InvalidIdent | UnknownPrefix | UnknownPrefixLifetime | GuardedStrPrefix
        ) || matches!(token.kind, Literal { kind: LiteralKind::Char { terminated: false }, .. })
    };
    if strip_shebang(source).is_some() || tokens.iter().any(is_garbled) {
        return Ok(Screened::Garbled);
    }
    let has = |word| tokens.iter().any(|token| token.text == word);
    let has_macros = has("macro_rules");
    let (mut within, mut outer, mut is_balanced) = (Within::default(), Vec::new(), true);
    for (place, token) in tokens.iter().enumerate() {
        match token.kind {
            OpenParen | OpenBracket | OpenBrace => {
                outer.push(within);
                let before = |back| place.checked_sub(back).map_or("", |place| tokens[place].text);
                within.an_attribute |= before(1) == "#" || (before(2), before(1)) == ("#", "!");
                within.a_macro |= has_macros && (before(1) == "!" || before(3) == "macro_rules");
            }
            CloseParen | CloseBracket | CloseBrace => match outer.pop() {
                Some(left) => within = left,
                None => is_balanced = false,
            },
            Semi => within.a_use = false,
            Ident | RawIdent => {
                within.a_use |= token.text.eq_ignore_ascii_case("use");
                if let Some(what) = objection(&tokens[place..], within) {
                    return Err(Forbidden { what, bytes: token.start..token.end });
                }
            }
            _ => {}
        }
    }
    let ends_well = tokens.last().is_some_and(|last| matches!(last.kind, CloseBrace | Semi));
    let ends_in_a_comment = tokenize(source, FrontmatterAllowed::No)
        .filter(|token| token.kind != Whitespace)
        .last()
        .is_some_and(|last| {
            matches!(last.kind, BlockComment { terminated: false, .. } | LineComment { doc_style: Some(_) })
        });
    let is_whole = is_balanced && outer.is_empty() && ends_well && !ends_in_a_comment && has("main");
    Ok(if is_whole { Screened::Whole } else { Screened::Unfinished })
}

/// What is forbidden about the first of these tokens, if anything is.
fn objection(tokens: &[Token], within: Within) -> Option<String> {
    let [word, next, third] = [0, 1, 2].map(|place| tokens.get(place).map_or("", |token| token.text));
    // rustc reads `Mod` and `EXTERN` as the keywords, with an error, and goes on.
    let is = |keyword| word.eq_ignore_ascii_case(keyword);
    let is_a_name =
        |place: usize| tokens.get(place).is_some_and(|token| matches!(token.kind, Ident | RawIdent));
    let is_a_macro = MACROS.contains(&word);
    let what = if NEVER.contains(&word) {
        format!("`{word}`")
    } else if is_a_macro && next == "!" && third != "=" {
        format!("`{word}!`")
    } else if is_a_macro && within.a_use && next.eq_ignore_ascii_case("as") {
        format!("another name for `{word}`")
    } else if within.a_macro && (is_a_macro || word == "mod" || is("extern")) {
        format!("the word `{word}` inside a macro")
    } else if word == "mod" && third != "{" || is("mod") && is_a_name(1) && third == ";" {
        "a module in another file".into()
    } else if is("extern") && (next == "{" || third == "{" || next == "$") {
        "an `extern` block".into()
    } else if within.an_attribute
        && matches!((word, next), ("link" | "feature", "(") | ("link", "]") | ("path", "="))
    {
        format!("`#[{word}]`")
    } else {
        return None;
    };
    Some(what)
}

fn tokens_of(source: &str) -> Vec<Token<'_>> {
    let mut end = 0;
    let placed = tokenize(source, FrontmatterAllowed::No).map(|token| {
        let start = end;
        end += token.len as usize;
        let text = &source[start..end];
        Token { kind: token.kind, text: if token.kind == RawIdent { &text[2..] } else { text }, start, end }
    });
    placed
        .filter(|token| !matches!(token.kind, Whitespace | LineComment { .. } | BlockComment { .. }))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_could_read_is_refused() {
        for source in [
            r#"const A: &str = include_str!("x");"#,
            r#"const A: &[u8] = std::r#include_bytes ! ["x"];"#,
            r#"include /* a */ ! {"x"}"#,
            r#"#![doc = include_str!("x")]"#,
            r#"const A: &str = env!("HOME");"#,
            r#"const A: Option<&str> = option_env!("HOME");"#,
            r#"const A: &str = concat!(core::env!("HOME"));"#,
            "use std::env as e;",
            "use std::{fmt, include as i};",
            "USE std::env AS e;",
            "mod x;",
            "pub mod r#x /* { */ ;",
            "Mod x;",
            r#"#[path = "x"] mod x {}"#,
            r#"#[cfg_attr(all(), path = "x")] mod x {}"#,
            r#"extern "C" { fn f(); }"#,
            "unsafe extern { }",
            r#"#[link(name = "x")] fn f() {}"#,
            r#"#![debugger_visualizer(natvis_file = "x")]"#,
            "#![feature(macro_metavar_expr_concat)]",
            r#"core::arch::global_asm!(".incbin \"x\"");"#,
            r#"macro_rules! m { ($a:ident) => { $a!("HOME") } } const A: &str = m!(env);"#,
            r#"macro_rules! m { ($b:tt) => { include $b ("x"); } } m!(!);"#,
            "macro_rules! m { ($a:tt $b:tt {}) => { $a $b; } } m!(mod x {});",
            r#"m!{ [extern, "C"] } macro_rules! m { ([$a:tt, $b:tt]) => { unsafe $a $b {} } }"#,
            "macro_rules! m { ($a:ident) => { use std::$a as e; } } m!(env);",
            "macro m($a:ident) { $a!() }",
            r#"const A: &CStr = cr"\"; const B: &str = env!("HOME"); // ""#,
        ] {
            assert!(screen(source).is_err(), "{source}");
        }
    }

    #[test]
    fn the_same_words_are_fine_as_names_comments_and_texts() {
        for body in [
            "let path = 1; let link = path; let env = link; let include = env != 3;",
            "let a = (1, env as f64); const MOD: usize = 7; let b = MOD as f64;",
            r#"/* include_str!("x") /* mod x; */ */ println!("env!(\"HOME\") {}", r"extern {}");"#,
            "mod shapes { pub fn f() {} } use std::env; use std::path::Path as P; extern crate turtle_maze;",
            r#"#[cfg(feature = "x")] println!("{}", env); let my_include_str = 1;"#,
            "macro_rules! show { ($x:expr) => { dbg!($x) } } show!(path); let env = 1; mod a {}",
        ] {
            assert_eq!(screen(&format!("fn main() {{ {body} }} // mod x;")), Ok(Screened::Whole), "{body}");
        }
    }

    #[test]
    fn what_rustc_would_guess_at_is_only_parsed() {
        for source in
            ["const A: &str = env！(\"HOME\");", "#!/*\nmod x; // */", "#\"\"# mod x; \"", "mod x\u{37e}"]
        {
            assert_eq!(screen(source), Ok(Screened::Garbled), "{source}");
        }
    }

    #[test]
    fn nothing_is_added_to_an_unfinished_file() {
        for source in
            ["", "fn main() {", "fn main() {}}", "fn main() {} fn", "fn main() {} /* a", "fn mian() {}"]
        {
            assert_eq!(screen(source), Ok(Screened::Unfinished), "{source}");
        }
    }
}
