//! A table has a line for each of a kind of thing, such as each builder.

/// Makes an enum with a variant for each line, and `about`, which gives what that line says.
///
/// Each line says at least a `word` for flags and links, and a `label` for people.
macro_rules! table {
    (
        $(#[$note:meta])*
        pub enum $name:ident: $about:ty, called $kind:literal $(, usually the first $usual:literal)? {
            $($(#[$variant_note:meta])* $variant:ident => $line:expr,)*
        }
    ) => {
        $(#[$note])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub enum $name {
            $($(#[$variant_note])* $variant,)*
        }

        impl $name {
            pub(crate) const fn about(self) -> &'static $about {
                match self {
                    $(Self::$variant => const { &$line },)*
                }
            }
        }

        impl $crate::base::words::Word for $name {
            const KIND: &str = $kind;
            $(const USUAL: usize = $usual;)?
            const WORDS: &[(Self, &str)] = &[$((Self::$variant, Self::$variant.about().word),)*];

            fn label(self) -> String {
                self.about().label.into()
            }
        }
    };
}
pub(crate) use table;
