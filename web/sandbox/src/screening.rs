//! Refuses, before compiling, whatever could make the compiler read a file or its environment.
//!
//! It reads the file with rustc's own lexer. A macro can combine words but cannot invent one, so in a file that
//! defines macros, the dangerous words themselves are refused inside any macro.

use std::ops::Range;

use TokenKind::*;
use ra_ap_rustc_lexer::{FrontmatterAllowed, LiteralKind, TokenKind, strip_shebang, tokenize};

/// These words have no harmless use.
const FORBIDDEN_WORDS: [&str; 7] =
    ["include_str", "include_bytes", "option_env", "debugger_visualizer", "global_asm", "naked_asm", "macro"];
/// These are forbidden as macros, but a student may use them as names of variables.
const FORBIDDEN_MACROS: [&str; 3] = ["include", "env", "asm"];

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Screened {
    /// The file may compile, and a line can be added at its end.
    Whole,
    /// The file cannot compile, and a line at its end would only confuse the errors.
    Unfinished,
    /// The file has something that is not Rust. rustc would guess what was meant and go on, so we only let it parse.
    Garbled,
}

/// Something in a source that could read from this computer.
#[derive(Debug, PartialEq)]
pub struct Forbidden {
    /// Such as "a module in another file".
    pub what: String,
    pub bytes: Range<usize>,
}

pub struct Token<'a> {
    kind: TokenKind,
    /// A raw identifier has no `r#` here.
    pub text: &'a str,
    pub start: usize,
    pub end: usize,
}

/// What a token is inside of.
#[derive(Clone, Copy, Default)]
struct Context {
    in_macro: bool,
    in_attribute: bool,
    in_use: bool,
}

pub fn screen(source: &str) -> Result<Screened, Forbidden> {
    let tokens = tokens_of(source);
    if strip_shebang(source).is_some() || tokens.iter().any(is_garbled) {
        return Ok(Screened::Garbled);
    }
    let has_word = |word| tokens.iter().any(|token| token.text == word);
    let defines_macros = has_word("macro_rules");
    let mut context = Context::default();
    let mut outer_contexts = Vec::new();
    let mut has_extra_closing_bracket = false;
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            OpenParen | OpenBracket | OpenBrace => {
                outer_contexts.push(context);
                let before = |distance| index.checked_sub(distance).map_or("", |index| tokens[index].text);
                context.in_attribute |= before(1) == "#" || (before(2) == "#" && before(1) == "!");
                context.in_macro |= defines_macros && (before(1) == "!" || before(3) == "macro_rules");
            }
            CloseParen | CloseBracket | CloseBrace => match outer_contexts.pop() {
                Some(outer) => context = outer,
                None => has_extra_closing_bracket = true,
            },
            Semi => context.in_use = false,
            Ident | RawIdent => {
                context.in_use |= token.text.eq_ignore_ascii_case("use");
                if let Some(what) = forbidden_thing(&tokens[index..], context) {
                    return Err(Forbidden { what, bytes: token.start..token.end });
                }
            }
            _ => {}
        }
    }
    let is_balanced = outer_contexts.is_empty() && !has_extra_closing_bracket;
    let ends_with_item = tokens.last().is_some_and(|last| matches!(last.kind, CloseBrace | Semi));
    let is_whole = is_balanced && ends_with_item && !ends_in_open_comment(source) && has_word("main");
    Ok(if is_whole { Screened::Whole } else { Screened::Unfinished })
}

fn is_garbled(token: &Token) -> bool {
    matches!(token.kind, Unknown | InvalidIdent | UnknownPrefix | UnknownPrefixLifetime | GuardedStrPrefix)
        || matches!(token.kind, Literal { kind: LiteralKind::Char { terminated: false }, .. })
}

/// A line after such a comment would become part of it, or would be the item that it documents.
fn ends_in_open_comment(source: &str) -> bool {
    let last = tokenize(source, FrontmatterAllowed::No).filter(|token| token.kind != Whitespace).last();
    last.is_some_and(|last| {
        matches!(last.kind, BlockComment { terminated: false, .. } | LineComment { doc_style: Some(_) })
    })
}

/// What is forbidden about the first of these tokens, if anything is.
fn forbidden_thing(tokens: &[Token], context: Context) -> Option<String> {
    let text = |index: usize| tokens.get(index).map_or("", |token| token.text);
    let word = text(0);
    let next = text(1);
    let third = text(2);
    // rustc reads `Mod` and `EXTERN` as the keywords, with an error, and goes on.
    let is = |keyword| word.eq_ignore_ascii_case(keyword);
    let is_name =
        |index: usize| tokens.get(index).is_some_and(|token| matches!(token.kind, Ident | RawIdent));
    let is_macro = FORBIDDEN_MACROS.contains(&word);
    let what = if FORBIDDEN_WORDS.contains(&word) {
        format!("`{word}`")
    } else if is_macro && next == "!" && third != "=" {
        format!("`{word}!`")
    } else if is_macro && context.in_use && next.eq_ignore_ascii_case("as") {
        format!("another name for `{word}`")
    } else if context.in_macro && (is_macro || word == "mod" || is("extern")) {
        format!("the word `{word}` inside a macro")
    } else if word == "mod" && third != "{" || is("mod") && is_name(1) && third == ";" {
        "a module in another file".into()
    } else if is("extern") && (next == "{" || third == "{" || next == "$") {
        "an `extern` block".into()
    } else if context.in_attribute
        && matches!((word, next), ("link" | "feature", "(") | ("link", "]") | ("path", "="))
    {
        format!("`#[{word}]`")
    } else {
        return None;
    };
    Some(what)
}

/// White space and comments are left out.
pub fn tokens_of(source: &str) -> Vec<Token<'_>> {
    let mut tokens = Vec::new();
    let mut start = 0;
    for token in tokenize(source, FrontmatterAllowed::No) {
        let end = start + token.len as usize;
        if !matches!(token.kind, Whitespace | LineComment { .. } | BlockComment { .. }) {
            let prefix_length = if token.kind == RawIdent { "r#".len() } else { 0 };
            tokens.push(Token { kind: token.kind, text: &source[start + prefix_length..end], start, end });
        }
        start = end;
    }
    tokens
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
