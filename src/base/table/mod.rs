//! Declaring a table of settings, so that each name, default, range and line of help is written once.

mod value;

use serde::{Serialize, Serializer};

pub(crate) use value::Value;
pub use value::{Accepts, Rgb, Setting};

use crate::base::error::quoted;
use crate::base::text::number as read_number;
use crate::base::{Error, ErrorKind, Result};

/// An embed shows no help, so a page fetches it only for `describe`: see `xtask/src/constants.rs`.
macro_rules! help {
    ($help:literal) => {
        if cfg!(all(target_arch = "wasm32", feature = "view")) {
            concat!("/*part extras*/", $help, "/*end*/")
        } else {
            $help
        }
    };
}
pub(crate) use help;

/// Declares a struct with a field for each row, and a constant that describes the rows.
macro_rules! table {
    (
        $(#[$doc:meta])* pub struct $table:ident, $rows:ident;
        $($field:ident $(as $name:literal)?: $kind:ty = $default:expr, $accepts:expr, $unit:literal, $help:literal;)+
    ) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $table {
            $(#[doc = $help] pub $field: $kind,)+
        }

        impl Default for $table {
            fn default() -> Self {
                Self { $($field: $default,)+ }
            }
        }

        #[doc = concat!("The name, range, unit and help of each field of [`", stringify!($table), "`].")]
        pub const $rows: &[$crate::base::table::Setting] = &[$($crate::base::table::Setting {
            name: [$($name,)? stringify!($field)][0],
            accepts: $accepts,
            unit: $unit,
            help: $crate::base::table::help!($help),
        },)+];

        impl $table {
            /// Sets one field from its name and text.
            ///
            /// # Errors
            /// If no field has that name, or the text is not one of its values. The field is then as it was.
            pub fn set(&mut self, name: &str, text: &str) -> $crate::base::Result<()> {
                let row = $crate::base::table::expect($rows, name)?;
                [$(&mut self.$field as &mut dyn $crate::base::table::Value,)+][row].read(&$rows[row], text)
            }

            /// Each value as text, in the table's order.
            pub fn texts(&self) -> Vec<String> {
                [$(&self.$field as &dyn $crate::base::table::Value,)+].iter().map(|value| value.text()).collect()
            }

            /// These values, each checked against its range, with text trimmed and composed.
            ///
            /// # Errors
            /// Names the first value that is outside its range.
            #[allow(dead_code, reason = "a table that is only filled by `set` is checked already")]
            pub fn checked(&self) -> $crate::base::Result<Self> {
                let mut checked = Self::default();
                $rows.iter().zip(self.texts()).try_for_each(|(row, text)| checked.set(row.name, &text))?;
                Ok(checked)
            }
        }

        impl serde::Serialize for $table {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                $crate::base::table::serialize($rows, self.texts(), serializer)
            }
        }
    };
}
pub(crate) use table;

/// Lets named enums be the type of a row.
macro_rules! choices {
    ($($kind:ty),+) => {$(
        impl $crate::base::table::Value for $kind {
            fn read(&mut self, setting: &$crate::base::table::Setting, text: &str) -> $crate::base::Result<()> {
                Self::parse(setting.name, text).map(|value| *self = value)
            }

            fn text(&self) -> String {
                self.name().into()
            }
        }
    )+};
}
pub(crate) use choices;

pub const SWITCH: Accepts = choice(&["on", "off"]);

pub const fn whole(min: f64, max: f64) -> Accepts {
    Accepts::Whole { min, max }
}

pub const fn number(min: f64, max: f64) -> Accepts {
    Accepts::Number { min, max }
}

pub const fn choice(choices: &'static [&'static str]) -> Accepts {
    Accepts::Choice { choices }
}

/// A name without its letter case, spaces and dashes, so that `bark-cost`, `barkCost` and `bark_cost` are one.
pub fn plain(name: &str) -> Vec<u8> {
    name.trim().bytes().filter(|byte| !b"-_".contains(byte)).take(40).map(|byte| byte.to_ascii_lowercase()).collect()
}

pub fn find(rows: &[Setting], name: &str) -> Option<usize> {
    let name = plain(name);
    rows.iter().position(|setting| plain(setting.name) == name)
}

/// The index of the row with a name, or an error that suggests one that is spelled much like it.
pub fn expect(rows: &[Setting], name: &str) -> Result<usize> {
    find(rows, name).ok_or_else(|| {
        let distance = |setting: &&Setting| strsim::generic_levenshtein(&plain(name), &plain(setting.name));
        let nearest = rows.iter().min_by_key(distance).filter(|nearest| 2 * distance(nearest) <= name.len());
        let hint = nearest.map_or(String::new(), |nearest| format!("; did you mean \"{}\"?", nearest.name));
        Error::new(ErrorKind::UnknownName, format!("there is no setting {}{hint}", quoted(name)))
    })
}

/// A row's name as a key in JSON: `barkCost` for `bark-cost`.
pub fn camel_case(name: &str) -> String {
    let mut key = name.to_string();
    while let Some(dash) = key.find('-') {
        key.remove(dash);
        key[dash..=dash].make_ascii_uppercase();
    }
    key
}

/// A value as JSON has it.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Json {
    Whole(usize),
    Number(f64),
    Text(String),
    Null,
}

impl Json {
    pub fn of(row: &Setting, text: String) -> Self {
        match row.accepts {
            Accepts::Tile | Accepts::Whole { .. } | Accepts::Number { .. } if text.is_empty() => Self::Null,
            Accepts::Version | Accepts::Whole { .. } | Accepts::Tile => Self::Whole(read_number(&text) as usize),
            Accepts::Number { .. } => Self::Number(read_number(&text)),
            _ => Self::Text(text),
        }
    }
}

/// A table as a JSON object, with its names in camel case.
pub fn serialize<S: Serializer>(
    rows: &[Setting],
    texts: Vec<String>,
    serializer: S,
) -> std::result::Result<S::Ok, S::Error> {
    serializer.collect_map(rows.iter().zip(texts).map(|(row, text)| (camel_case(row.name), Json::of(row, text))))
}
