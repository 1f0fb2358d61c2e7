//! Works out a constant that is made of numbers, other constants, brackets and `+ - * / %`.

use ra_ap_rustc_lexer::{Base, LiteralKind, TokenKind};

use crate::{Constant, Refusal, Token};

/// Deeper brackets are left to the compiler, as are constants that go round in a circle.
const DEEPEST: usize = 20;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Value {
    Whole(u64),
    Decimal(f64),
}

pub fn of(constant: &Constant, all: &[Constant]) -> Result<Value, Refusal> {
    Reader { rest: &constant.value, type_name: constant.type_name, line: constant.name.line, all }.whole(0)
}

struct Reader<'a> {
    rest: &'a [Token<'a>],
    type_name: &'a str,
    line: usize,
    all: &'a [Constant<'a>],
}

impl<'a> Reader<'a> {
    fn whole(mut self, depth: usize) -> Result<Value, Refusal> {
        let value = self.sum(depth)?;
        if self.rest.is_empty() { Ok(value) } else { Err(self.needs_compiler()) }
    }

    fn sum(&mut self, depth: usize) -> Result<Value, Refusal> {
        let mut value = self.product(depth)?;
        while let Some(sign) = self.take(&["+", "-"]) {
            let other = self.product(depth)?;
            value = self.combined(value, sign, other)?;
        }
        Ok(value)
    }

    fn product(&mut self, depth: usize) -> Result<Value, Refusal> {
        let mut value = self.term(depth)?;
        while let Some(sign) = self.take(&["*", "/", "%"]) {
            let other = self.term(depth)?;
            value = self.combined(value, sign, other)?;
        }
        Ok(value)
    }

    fn term(&mut self, depth: usize) -> Result<Value, Refusal> {
        let type_name = self.type_name;
        let Some(&token) = self.rest.split_off_first() else {
            return Err(self.wrong("expected expression. A number is missing before the semicolon.".into()));
        };
        // With a cast or a method, a number may well be of another type than the constant.
        if depth > DEEPEST || self.rest.iter().any(|later| ["as", "."].contains(&later.text)) {
            return Err(self.needs_compiler());
        }
        match (token.kind, self.all.iter().find(|other| other.name.text == token.text)) {
            (TokenKind::OpenParen, _) => {
                let value = self.sum(depth + 1)?;
                self.take(&[")"]).map(|_| value).ok_or(self.needs_compiler())
            }
            (TokenKind::Minus, _) => match self.term(depth + 1)? {
                Value::Decimal(number) => Ok(Value::Decimal(-number)),
                Value::Whole(_) => Err(self
                    .wrong(format!("cannot apply unary operator `-`. A `{type_name}` cannot be below 0."))),
            },
            (TokenKind::Literal { kind, suffix_start }, _) => {
                self.literal(kind, token.text.split_at(suffix_start as usize))
            }
            (_, Some(other)) if other.type_name == type_name => {
                Reader { rest: &other.value, ..*self }.whole(depth + 1)
            }
            (_, Some(other)) => Err(self.mismatch(&format!("`{}`", other.type_name), "")),
            _ => Err(self.needs_compiler()),
        }
    }

    fn literal(&self, kind: LiteralKind, (digits, suffix): (&str, &str)) -> Result<Value, Refusal> {
        let (digits, is_decimal) = (digits.replace('_', ""), self.type_name == "f64");
        match kind {
            _ if !suffix.is_empty() && suffix != self.type_name => Err(self.needs_compiler()),
            LiteralKind::Int { base: Base::Decimal, .. } if is_decimal && suffix.is_empty() => {
                Err(self.mismatch("integer", &format!(" Give it a decimal point: `{digits}.0`.")))
            }
            LiteralKind::Int { .. } | LiteralKind::Float { .. } if is_decimal => {
                digits.parse().map(Value::Decimal).map_err(|_| self.needs_compiler())
            }
            LiteralKind::Int { base, empty_int: false } => {
                let (radix, prefix) = match base {
                    Base::Binary => (2, 2),
                    Base::Octal => (8, 2),
                    Base::Decimal => (10, 0),
                    Base::Hexadecimal => (16, 2),
                };
                self.in_range(u64::from_str_radix(&digits[prefix..], radix).ok(), "literal out of range")
            }
            LiteralKind::Float { .. } => {
                Err(self.mismatch("floating-point number", " Write a whole number, with no decimal point."))
            }
            LiteralKind::Str { terminated: true } => {
                Err(self.mismatch("`&str`", " Write a number, with no quotes."))
            }
            _ => Err(self.needs_compiler()),
        }
    }

    fn combined(&self, a: Value, sign: &str, b: Value) -> Result<Value, Refusal> {
        match (a, b) {
            (Value::Whole(_), Value::Whole(0)) if "/%".contains(sign) => {
                Err(self.wrong("attempt to divide by zero.".into()))
            }
            (Value::Whole(a), Value::Whole(b)) => {
                let result = match sign {
                    "+" => a.checked_add(b),
                    "-" => a.checked_sub(b),
                    "*" => a.checked_mul(b),
                    "/" => Some(a / b),
                    _ => Some(a % b),
                };
                self.in_range(result, "the result is out of range")
            }
            (Value::Decimal(a), Value::Decimal(b)) => Ok(Value::Decimal(match sign {
                "+" => a + b,
                "-" => a - b,
                "*" => a * b,
                "/" => a / b,
                _ => a % b,
            })),
            _ => unreachable!("every term has the constant's own type"),
        }
    }

    /// In a browser, a `usize` has 32 bits.
    fn in_range(&self, number: Option<u64>, otherwise: &str) -> Result<Value, Refusal> {
        let largest = if self.type_name == "usize" { u32::MAX.into() } else { u64::MAX };
        let refusal =
            || self.wrong(format!("{otherwise} for `{}`, which runs from 0 to {largest}.", self.type_name));
        number.filter(|&number| number <= largest).map(Value::Whole).ok_or_else(refusal)
    }

    fn take(&mut self, signs: &[&str]) -> Option<&'a str> {
        self.rest.first().filter(|token| signs.contains(&token.text))?;
        Some(self.rest.split_off_first()?.text)
    }

    fn mismatch(&self, found: &str, cure: &str) -> Refusal {
        self.wrong(format!("mismatched types: expected `{}`, found {found}.{cure}", self.type_name))
    }

    fn wrong(&self, why: String) -> Refusal {
        Refusal::Wrong { line: self.line, why }
    }

    fn needs_compiler(&self) -> Refusal {
        Refusal::NeedsCompiler { line: self.line }
    }
}
