//! Reading and checking one setting's value.

use serde::Serialize;

use super::VERSION;
use crate::error::{Error, Result, quoted};
use crate::text::{composed, decimal, number};

/// A row of the settings table.
#[derive(Debug, Serialize)]
pub struct Setting {
    /// The name in links, attributes and JSON.
    pub name: &'static str,
    /// The values that it takes.
    pub accepts: Accepts,
    /// The unit, or nothing.
    pub unit: &'static str,
    /// One line of help.
    pub help: &'static str,
}

/// The values that a setting takes.
#[derive(Debug, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[expect(missing_docs, reason = "the variants and their fields name themselves")]
pub enum Accepts {
    Version,
    Text { longest: usize },
    Whole { min: f64, max: f64 },
    Number { min: f64, max: f64 },
    Choice { choices: &'static [&'static str] },
}

impl Setting {
    fn number(&self, text: &str) -> Result<f64> {
        // Text that is no number fails every comparison below.
        let value = number(text);
        let whole = value.fract() == 0.0;
        let wanted = match self.accepts {
            Accepts::Version if whole && value > f64::from(VERSION) => {
                return Err(Error(format!(
                    "generator version {} needs a newer hexplanet: this one knows up to version {VERSION}",
                    quoted(text)
                )));
            }
            Accepts::Version if !(whole && value >= 1.0) => format!("a generator version from 1 to {VERSION}"),
            Accepts::Whole { min, max } if !(whole && (min..=max).contains(&value)) => {
                format!("a whole number from {} to {}", decimal(min), decimal(max))
            }
            Accepts::Number { min, max } if !(min..=max).contains(&value) => {
                format!("a number from {} to {}", decimal(min), decimal(max))
            }
            _ => return Ok(value),
        };
        Err(Error(format!("{} must be {wanted}, not {}", self.name, quoted(text))))
    }
}

/// A type that a setting can have.
pub(crate) trait Value: Sized {
    fn read(setting: &Setting, text: &str) -> Result<Self>;
    fn text(&self) -> String;
}

impl Value for f64 {
    fn read(setting: &Setting, text: &str) -> Result<Self> {
        setting.number(text)
    }

    fn text(&self) -> String {
        decimal(*self)
    }
}

impl Value for u32 {
    fn read(setting: &Setting, text: &str) -> Result<Self> {
        setting.number(text).map(|value| value as u32)
    }
    fn text(&self) -> String {
        self.to_string()
    }
}

impl Value for String {
    fn read(setting: &Setting, text: &str) -> Result<Self> {
        let text = composed(text.trim());
        let length = text.chars().count();
        match setting.accepts {
            Accepts::Text { longest } if length > longest => {
                Err(Error(format!("{} must be at most {longest} characters long, not {length}", setting.name)))
            }
            _ => Ok(text),
        }
    }
    fn text(&self) -> String {
        self.clone()
    }
}
