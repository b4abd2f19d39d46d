//! Declaring a table of settings, so that each name, default, range and line of help is written once.

use super::{Accepts, Setting};
use crate::error::{Error, Result, quoted};

/// Declares a struct with a field for each row, and a constant that describes the rows.
macro_rules! table {
    (
        $(#[$doc:meta])* pub struct $table:ident, $rows:ident;
        $($name:ident: $kind:ty = $default:expr, $accepts:expr, $unit:literal, $help:literal;)+
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, serde::Serialize)]
        pub struct $table {
            $(#[doc = $help] pub $name: $kind,)+
        }

        impl Default for $table {
            fn default() -> Self {
                Self { $($name: $default,)+ }
            }
        }

        #[doc = concat!("The name, range, unit and help of each field of [`", stringify!($table), "`].")]
        pub const $rows: &[$crate::Setting] =
            &[$($crate::Setting { name: stringify!($name), accepts: $accepts, unit: $unit, help: $help },)+];

        impl $table {
            /// Sets one field from its name and text.
            pub fn set(&mut self, name: &str, text: &str) -> $crate::Result<()> {
                let setting = $crate::settings::declare::expect($rows, name)?;
                $(if setting.name == stringify!($name) {
                    self.$name = $crate::settings::Value::read(setting, text)?;
                })+
                Ok(())
            }

            /// Each value as text, in the table's order.
            pub fn texts(&self) -> Vec<String> {
                vec![$($crate::settings::Value::text(&self.$name),)+]
            }
        }
    };
}
pub(crate) use table;

/// Lets named enums be the type of a row.
macro_rules! choices {
    ($($kind:ty),+) => {$(
        impl $crate::settings::Value for $kind {
            fn read(setting: &$crate::Setting, text: &str) -> $crate::Result<Self> {
                Self::parse(setting.name, text)
            }
            fn text(&self) -> String {
                self.name().into()
            }
        }
    )+};
}
pub(crate) use choices;

pub const fn whole(min: f64, max: f64) -> Accepts {
    Accepts::Whole { min, max }
}

pub const fn number(min: f64, max: f64) -> Accepts {
    Accepts::Number { min, max }
}

pub const fn choice(choices: &'static [&'static str]) -> Accepts {
    Accepts::Choice { choices }
}

pub fn find(rows: &'static [Setting], name: &str) -> Option<&'static Setting> {
    rows.iter().find(|setting| setting.name.eq_ignore_ascii_case(name.trim()))
}

/// The row with a name, or an error that suggests the nearest.
pub fn expect(rows: &'static [Setting], name: &str) -> Result<&'static Setting> {
    find(rows, name).ok_or_else(|| {
        let typed: Vec<u8> = name.trim().bytes().take(40).map(|byte| byte.to_ascii_lowercase()).collect();
        let distance = |setting: &&Setting| strsim::generic_levenshtein(&typed, &setting.name.as_bytes().to_vec());
        let nearest = rows.iter().min_by_key(distance).map_or("", |setting| setting.name);
        Error(format!("there is no setting {}; did you mean \"{nearest}\"?", quoted(name)))
    })
}
