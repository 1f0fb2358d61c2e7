//! In a browser the standard library cannot print, so these macros replace its own.

use std::fmt::Arguments;

pub fn print(text: Arguments, ending: &str) {
    turtle_maze::inside::print(format!("{text}{ending}").as_bytes());
}

#[macro_export]
macro_rules! print {
    ($($text:tt)*) => { $crate::print(::std::format_args!($($text)*), "") };
}

#[macro_export]
macro_rules! println {
    () => { $crate::print!("\n") };
    ($($text:tt)*) => { $crate::print(::std::format_args!($($text)*), "\n") };
}

#[macro_export]
macro_rules! eprint {
    ($($text:tt)*) => { $crate::print!($($text)*) };
}

#[macro_export]
macro_rules! eprintln {
    ($($text:tt)*) => { $crate::println!($($text)*) };
}

#[macro_export]
macro_rules! dbg {
    () => { $crate::println!("[line {}]", ::std::line!()) };
    ($value:expr $(,)?) => {
        match $value {
            value => {
                $crate::println!("[line {}] {} = {:#?}", ::std::line!(), ::std::stringify!($value), &value);
                value
            }
        }
    };
    ($($value:expr),+ $(,)?) => { ($($crate::dbg!($value)),+,) };
}
