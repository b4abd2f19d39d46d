//! Reading and checking one setting's value.

use serde::Serialize;

use crate::base::error::quoted;
use crate::base::text::{composed, decimal, number};
use crate::base::{Error, ErrorKind, Result, Version};

/// A row of the settings table.
#[derive(Clone, Copy, Debug, Serialize)]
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
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "type", rename_all = "lowercase")]
#[expect(missing_docs, reason = "the variants and their fields name themselves")]
pub enum Accepts {
    Version,
    Text {
        longest: usize,
    },
    Whole {
        min: f64,
        max: f64,
    },
    Number {
        min: f64,
        max: f64,
    },
    Choice {
        choices: &'static [&'static str],
    },
    /// A list such as `1,0.5,0.25`, each from 0 to 1.
    Shares {
        most: usize,
    },
    /// `#rrggbb`.
    Color,
    /// A tile's id, or nothing.
    Tile,
}

impl Setting {
    fn number(&self, text: &str) -> Result<f64> {
        // Text that is no number fails every comparison below.
        let value = number(text);
        let whole = value.fract() == 0.0;
        let versions = Version::ALL.len();
        let wanted = match self.accepts {
            Accepts::Version if whole && value > versions as f64 => {
                return Err(Error::new(
                    ErrorKind::NewerVersion,
                    format!(
                        "generator version {} needs a newer hexplanet: this one knows up to version {versions}",
                        quoted(text)
                    ),
                ));
            }
            Accepts::Version if !(whole && value >= 1.0) => format!("a generator version from 1 to {versions}"),
            Accepts::Whole { min, max } if !(whole && (min..=max).contains(&value)) => {
                format!("a whole number from {} to {}", decimal(min), decimal(max))
            }
            Accepts::Tile if !(whole && (0.0..1e9).contains(&value)) => "a tile's id, or empty".into(),
            Accepts::Number { min, max } if !(min..=max).contains(&value) => {
                format!("a number from {} to {}", decimal(min), decimal(max))
            }
            _ => return Ok(value),
        };
        Err(Error::bad_value(format!("{} must be {wanted}, not {}", self.name, quoted(text))))
    }
}

/// A type that a setting can have.
pub(crate) trait Value {
    /// Replaces the value, unless the text is refused.
    fn read(&mut self, setting: &Setting, text: &str) -> Result<()>;
    fn text(&self) -> String;
}

impl Value for f64 {
    fn read(&mut self, setting: &Setting, text: &str) -> Result<()> {
        setting.number(text).map(|value| *self = value)
    }

    fn text(&self) -> String {
        decimal(*self)
    }
}

impl Value for bool {
    fn read(&mut self, setting: &Setting, text: &str) -> Result<()> {
        // Programs give a switch as a boolean.
        *self =
            text == "true" || (text != "false" && crate::base::named::choose(setting.name, &["on", "off"], text)? == 0);
        Ok(())
    }

    fn text(&self) -> String {
        if *self { "on" } else { "off" }.into()
    }
}

impl Value for u32 {
    fn read(&mut self, setting: &Setting, text: &str) -> Result<()> {
        setting.number(text).map(|value| *self = value as u32)
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

impl Value for Option<u32> {
    fn read(&mut self, setting: &Setting, text: &str) -> Result<()> {
        *self = if text.trim().is_empty() { None } else { Some(setting.number(text)? as u32) };
        Ok(())
    }

    fn text(&self) -> String {
        self.map_or_else(String::new, |id| id.to_string())
    }
}

impl Value for Option<f64> {
    fn read(&mut self, setting: &Setting, text: &str) -> Result<()> {
        *self = if text.trim().is_empty() { None } else { Some(setting.number(text)?) };
        Ok(())
    }

    fn text(&self) -> String {
        self.map_or_else(String::new, decimal)
    }
}

impl Value for Vec<f64> {
    fn read(&mut self, setting: &Setting, text: &str) -> Result<()> {
        let most = if let Accepts::Shares { most } = setting.accepts { most } else { 0 };
        let parts = text.split([',', ' ']).filter(|part| !part.is_empty());
        let shares: Vec<f64> = parts.take(most + 1).map(number).collect();
        if shares.len() > most || !shares.iter().all(|share| (0.0..=1.0).contains(share)) {
            let name = setting.name;
            return Err(Error::bad_value(format!(
                "{name} must be up to {most} numbers from 0 to 1, not {}",
                quoted(text)
            )));
        }
        *self = shares;
        Ok(())
    }

    fn text(&self) -> String {
        self.iter()
            .fold(String::new(), |list, &share| if list.is_empty() { list } else { list + "," } + &decimal(share))
    }
}

/// A colour as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rgb(pub u32);

impl Rgb {
    /// Reads three or six hex digits, with or without a `#`.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let digits = text.trim().trim_start_matches('#');
        let repeats = if digits.len() == 3 { 2 } else { 1 };
        let append =
            |color: u32, digit: char| Some(color << (4 * repeats) | (digit.to_digit(16)? * [1, 17][repeats - 1]));
        digits.chars().try_fold(0, append).filter(|_| digits.len() * repeats == 6).map(Self)
    }
}

impl Value for Rgb {
    fn read(&mut self, setting: &Setting, text: &str) -> Result<()> {
        let refusal =
            || Error::bad_value(format!("{} must be a colour such as #7a9a4c, not {}", setting.name, quoted(text)));
        Self::parse(text).map(|color| *self = color).ok_or_else(refusal)
    }

    fn text(&self) -> String {
        format!("#{:06x}", self.0)
    }
}

impl Value for String {
    fn read(&mut self, setting: &Setting, text: &str) -> Result<()> {
        let text = composed(text.trim());
        let length = text.chars().count();
        if let Accepts::Text { longest } = setting.accepts
            && length > longest
        {
            return Err(Error::bad_value(format!(
                "{} must be at most {longest} characters long, not {length}",
                setting.name
            )));
        }
        *self = text;
        Ok(())
    }

    fn text(&self) -> String {
        self.clone()
    }
}
