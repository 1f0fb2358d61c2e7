//! A program as its constants and all the rest, without comments and spaces.

use ra_ap_rustc_lexer::{FrontmatterAllowed, TokenKind, tokenize};

#[derive(Debug, Clone, Copy)]
pub struct Token<'a> {
    pub text: &'a str,
    pub kind: TokenKind,
    /// In bytes from the beginning of the source.
    pub start: usize,
    pub line: usize,
}

/// `const NAME: type_name = value;`
pub struct Constant<'a> {
    pub name: Token<'a>,
    pub type_name: &'a str,
    pub value: Vec<Token<'a>>,
}

pub struct Program<'a> {
    pub constants: Vec<Constant<'a>>,
    /// Every token that is no part of a constant's value.
    pub frame: Vec<Token<'a>>,
}

impl Program<'_> {
    pub fn read(source: &str) -> Program<'_> {
        let (mut program, mut rest) =
            (Program { constants: Vec::new(), frame: Vec::new() }, tokens(source).peekable());
        while let Some(token) = rest.next() {
            program.frame.push(token);
            if let [
                ..,
                Token { text: "const", .. },
                name,
                Token { text: ":", .. },
                type_name,
                Token { text: "=", .. },
            ] = program.frame[..]
            {
                // With its semicolon lost, a value ends where the next item begins.
                let value =
                    std::iter::from_fn(|| rest.next_if(|token| ![";", "const", "fn"].contains(&token.text)));
                program.constants.push(Constant { name, type_name: type_name.text, value: value.collect() });
            }
        }
        program
    }
}

fn tokens(source: &str) -> impl Iterator<Item = Token<'_>> {
    let (mut end, mut next_line) = (source.len() - source.trim_start_matches('\u{feff}').len(), 1);
    tokenize(&source[end..], FrontmatterAllowed::No).filter_map(move |token| {
        let (kind, len) = (token.kind, token.len as usize);
        let token = Token { text: &source[end..end + len], kind, start: end, line: next_line };
        (end, next_line) = (end + len, next_line + token.text.matches('\n').count());
        let is_nothing = matches!(
            kind,
            TokenKind::Whitespace
                | TokenKind::LineComment { .. }
                | TokenKind::BlockComment { terminated: true, .. }
        );
        (!is_nothing).then_some(token)
    })
}
