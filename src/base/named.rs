//! Enums whose variants have a public name, as used in links, attributes and tile fields.

use crate::base::error::quoted;
use crate::base::{Error, Result};

/// Declares a one-byte enum with `ALL`, `NAMES`, `name` and `parse`. It serialises as its name.
macro_rules! named_enum {
    ($(#[$doc:meta])* $vis:vis enum $kind:ident { $($(#[$note:meta])* $variant:ident = $name:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::NoUninit, bytemuck::CheckedBitPattern)]
        #[repr(u8)]
        $vis enum $kind {
            $(#[doc = concat!("`", $name, "`")] #[doc = ""] $(#[$note])* $variant,)+
        }

        #[allow(dead_code, reason = "a private enum may need only some of these")]
        impl $kind {
            /// Every variant, in the order of its code.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
            /// Every name, in the order of its code.
            pub const NAMES: &[&str] = &[$($name),+];

            /// The public name.
            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }

            /// Reads a name, whatever its letter case or surrounding spaces.
            ///
            /// # Errors
            /// If no variant has that name. The message blames `subject`, and lists the names.
            pub fn parse(subject: &str, text: &str) -> $crate::base::Result<Self> {
                $crate::base::named::choose(subject, Self::NAMES, text).map(|index| Self::ALL[index])
            }
        }

        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }
    };
}
pub(crate) use named_enum;

/// The position of `text` among `names`.
pub(crate) fn choose(subject: &str, names: &[&str], text: &str) -> Result<usize> {
    names.iter().position(|name| name.eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
        let lead = if names.len() > 1 { "one of " } else { "" };
        Error::bad_value(format!("{subject} must be {lead}{}, not {}", names.join(", "), quoted(text)))
    })
}
