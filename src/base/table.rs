//! A macro for the tables of builders, solvers, shapes, settings and lessons. To add one of these, add a row.

/// Makes an enum with a variant for each row, and a method `about` that returns the variant's row.
///
/// Each row has at least a `word`, which is used in flags and links, and a `label`, which people read.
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
