//! Splits a program into its constants and all its other tokens. Comments and spaces are dropped.

use ra_ap_rustc_lexer::{FrontmatterAllowed, TokenKind};

/// A value ends at its semicolon. If the student has deleted that, the value ends where the next item begins.
const ENDS_OF_A_VALUE: [&str; 3] = [";", "const", "fn"];

#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: TokenKind,
    /// The position in bytes from the beginning of the source.
    pub start: usize,
    pub line: usize,
}

/// The parts of `const NAME: type_name = value;`.
pub struct Constant<'a> {
    pub name: Token<'a>,
    pub type_name: &'a str,
    pub value: Vec<Token<'a>>,
}

pub struct Program<'a> {
    pub constants: Vec<Constant<'a>>,
    /// Every token that is not part of a constant's value.
    pub other_tokens: Vec<Token<'a>>,
}

impl Program<'_> {
    pub fn parse(source: &str) -> Program<'_> {
        let mut constants = Vec::new();
        let mut frame = Vec::new();
        let mut tokens = tokenize(source).into_iter().peekable();
        while let Some(token) = tokens.next() {
            frame.push(token);
            if let [.., keyword, name, colon, type_name, equals] = frame[..]
                && [keyword.text, colon.text, equals.text] == ["const", ":", "="]
            {
                let mut value = Vec::new();
                while let Some(token) = tokens.next_if(|token| !ENDS_OF_A_VALUE.contains(&token.text)) {
                    value.push(token);
                }
                constants.push(Constant { name, type_name: type_name.text, value });
            }
        }
        Program { constants, other_tokens: frame }
    }
}

fn tokenize(source: &str) -> Vec<Token<'_>> {
    // An editor on Windows may put a byte order mark at the start of the file.
    let code = source.trim_start_matches('\u{feff}');
    let mut start = source.len() - code.len();
    let mut line = 1;
    let mut tokens = Vec::new();
    for token in ra_ap_rustc_lexer::tokenize(code, FrontmatterAllowed::No) {
        let text = &source[start..start + token.len as usize];
        if !is_space_or_comment(token.kind) {
            tokens.push(Token { text, kind: token.kind, start, line });
        }
        start += text.len();
        line += text.matches('\n').count();
    }
    tokens
}

/// A comment that is never closed is an error, so it does not count as a comment here.
fn is_space_or_comment(kind: TokenKind) -> bool {
    matches!(
        kind,
        TokenKind::Whitespace
            | TokenKind::LineComment { .. }
            | TokenKind::BlockComment { terminated: true, .. }
    )
}
