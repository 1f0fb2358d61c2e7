//! Calculates a constant that is made of numbers, other constants, brackets and the operators `+ - * / %`.

use ra_ap_rustc_lexer::{Base, LiteralKind, TokenKind};

use crate::error::ConstantsError;
use crate::program::{Constant, Token};

/// Deeper brackets are left to the compiler. This limit also stops constants that are defined by each other.
const MAX_DEPTH: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Value {
    Integer(u64),
    Float(f64),
}

pub fn evaluate(constant: &Constant, all_constants: &[Constant]) -> Result<Value, ConstantsError> {
    let parser = Parser {
        tokens: &constant.value,
        type_name: constant.type_name,
        line: constant.name.line,
        all_constants,
    };
    parser.parse_all(0)
}

/// A recursive descent parser: a sum is made of products, and a product is made of factors.
struct Parser<'a> {
    /// The tokens that have not been read yet.
    tokens: &'a [Token<'a>],
    type_name: &'a str,
    line: usize,
    all_constants: &'a [Constant<'a>],
}

impl<'a> Parser<'a> {
    fn parse_all(mut self, depth: usize) -> Result<Value, ConstantsError> {
        let value = self.parse_sum(depth)?;
        if self.tokens.is_empty() { Ok(value) } else { Err(self.needs_compiler()) }
    }

    fn parse_sum(&mut self, depth: usize) -> Result<Value, ConstantsError> {
        let mut left = self.parse_product(depth)?;
        while let Some(operator) = self.take_one_of(&["+", "-"]) {
            let right = self.parse_product(depth)?;
            left = self.apply(left, operator, right)?;
        }
        Ok(left)
    }

    fn parse_product(&mut self, depth: usize) -> Result<Value, ConstantsError> {
        let mut left = self.parse_factor(depth)?;
        while let Some(operator) = self.take_one_of(&["*", "/", "%"]) {
            let right = self.parse_factor(depth)?;
            left = self.apply(left, operator, right)?;
        }
        Ok(left)
    }

    fn parse_factor(&mut self, depth: usize) -> Result<Value, ConstantsError> {
        let Some(&token) = self.tokens.split_off_first() else {
            return Err(self.error("expected expression. A number is missing before the semicolon.".into()));
        };
        // Before a cast or a method call, a number may correctly have another type than the constant.
        let has_cast_or_method = self.tokens.iter().any(|later| later.text == "as" || later.text == ".");
        if depth > MAX_DEPTH || has_cast_or_method {
            return Err(self.needs_compiler());
        }
        match token.kind {
            TokenKind::OpenParen => {
                let value = self.parse_sum(depth + 1)?;
                if self.take_one_of(&[")"]).is_some() { Ok(value) } else { Err(self.needs_compiler()) }
            }
            TokenKind::Minus => {
                let value = self.parse_factor(depth + 1)?;
                self.negate(value)
            }
            TokenKind::Literal { kind, suffix_start } => {
                let (digits, suffix) = token.text.split_at(suffix_start as usize);
                self.parse_literal(kind, digits, suffix)
            }
            _ => self.look_up(token.text, depth),
        }
    }

    /// Returns the value of another constant.
    fn look_up(&self, name: &str, depth: usize) -> Result<Value, ConstantsError> {
        let Some(other) = self.all_constants.iter().find(|other| other.name.text == name) else {
            return Err(self.needs_compiler());
        };
        if other.type_name != self.type_name {
            return Err(self.type_error(&format!("`{}`", other.type_name), ""));
        }
        Parser { tokens: &other.value, ..*self }.parse_all(depth + 1)
    }

    fn parse_literal(&self, kind: LiteralKind, digits: &str, suffix: &str) -> Result<Value, ConstantsError> {
        if !suffix.is_empty() && suffix != self.type_name {
            return Err(self.needs_compiler());
        }
        let digits = digits.replace('_', "");
        let expects_float = self.type_name == "f64";
        match kind {
            LiteralKind::Int { base: Base::Decimal, .. } if expects_float && suffix.is_empty() => {
                Err(self.type_error("integer", &format!(" Give it a decimal point: `{digits}.0`.")))
            }
            LiteralKind::Int { .. } | LiteralKind::Float { .. } if expects_float => {
                digits.parse().map(Value::Float).map_err(|_| self.needs_compiler())
            }
            LiteralKind::Int { base, empty_int: false } => {
                // Every base but ten has a prefix of two characters, such as `0x`.
                let digits = if base == Base::Decimal { &digits } else { &digits[2..] };
                let number = u64::from_str_radix(digits, base as u32).ok();
                self.check_range(number, "literal out of range")
            }
            LiteralKind::Float { .. } => {
                Err(self.type_error("floating-point number", " Write a whole number, with no decimal point."))
            }
            LiteralKind::Str { terminated: true } => {
                Err(self.type_error("`&str`", " Write a number, with no quotes."))
            }
            _ => Err(self.needs_compiler()),
        }
    }

    fn negate(&self, value: Value) -> Result<Value, ConstantsError> {
        match value {
            Value::Float(number) => Ok(Value::Float(-number)),
            Value::Integer(_) => {
                let type_name = self.type_name;
                Err(self
                    .error(format!("cannot apply unary operator `-`. A `{type_name}` cannot be below 0.")))
            }
        }
    }

    fn apply(&self, left: Value, operator: &str, right: Value) -> Result<Value, ConstantsError> {
        match (left, right) {
            (Value::Integer(_), Value::Integer(0)) if operator == "/" || operator == "%" => {
                Err(self.error("attempt to divide by zero.".into()))
            }
            (Value::Integer(left), Value::Integer(right)) => {
                let result = match operator {
                    "+" => left.checked_add(right),
                    "-" => left.checked_sub(right),
                    "*" => left.checked_mul(right),
                    "/" => Some(left / right),
                    _ => Some(left % right),
                };
                self.check_range(result, "the result is out of range")
            }
            (Value::Float(left), Value::Float(right)) => Ok(Value::Float(match operator {
                "+" => left + right,
                "-" => left - right,
                "*" => left * right,
                "/" => left / right,
                _ => left % right,
            })),
            _ => unreachable!("every factor has the constant's own type"),
        }
    }

    /// `number` is `None` if it does not even fit in a `u64`.
    fn check_range(&self, number: Option<u64>, problem: &str) -> Result<Value, ConstantsError> {
        // In a browser, a `usize` has 32 bits.
        let max = if self.type_name == "usize" { u32::MAX.into() } else { u64::MAX };
        match number {
            Some(number) if number <= max => Ok(Value::Integer(number)),
            _ => Err(self.error(format!("{problem} for `{}`, which runs from 0 to {max}.", self.type_name))),
        }
    }

    /// Reads the next token only if it is one of `texts`.
    fn take_one_of(&mut self, texts: &[&str]) -> Option<&'a str> {
        let (next, rest) = self.tokens.split_first()?;
        if !texts.contains(&next.text) {
            return None;
        }
        self.tokens = rest;
        Some(next.text)
    }

    fn type_error(&self, found: &str, advice: &str) -> ConstantsError {
        self.error(format!("mismatched types: expected `{}`, found {found}.{advice}", self.type_name))
    }

    fn error(&self, why: String) -> ConstantsError {
        ConstantsError::DoesNotCompile { line: self.line, why }
    }

    fn needs_compiler(&self) -> ConstantsError {
        ConstantsError::NeedsCompiler { line: self.line }
    }
}
