//! A planet's colours and sky, as the `theme` attribute gives them: a name, a developer's own colours, or both.
//!
//! ```text
//! desert sea:#205070 rings:#d9c9a0 moon:off
//! ```

mod colors;
mod oklch;
mod seeded;

pub use colors::{ThemeColors, linear, srgb};

use crate::base::error::quoted;
use crate::base::named::named_enum;
use crate::base::table::{Rgb, Setting, Value};
use crate::base::{Error, Result};

named_enum! {
    enum Name {
        Earth = "earth", Desert = "desert", Ice = "ice", Lava = "lava", Jungle = "jungle", Blossom = "blossom", Amber = "amber", Seed = "seed",
    }
}

impl Name {
    /// Its colours, as a developer would write them.
    fn text(self) -> &'static str {
        match self {
            Self::Earth | Self::Seed => "",
            Self::Desert => {
                "land:#d9a074 plants:#a35a3c ice:#fbeadb sea:#572823 shallows:#c47848 air:#ff9c66 clouds:#ffe2c4 moon:#bfa892"
            }
            Self::Ice => {
                "land:#e4eef7 plants:#8fbcd6 ice:#ffffff sea:#2f6fa0 shallows:#8fe0ec air:#a5dcff rings:#cfe2f2"
            }
            Self::Lava => {
                "land:#555150 plants:#262629 ice:#858080 glow:#480a0c shallows:#ff8a24 air:#ff5a26 clouds:#7d6a68"
            }
            Self::Jungle => {
                "land:#cdb0bd plants:#684a8e ice:#eafff4 sea:#084a4c shallows:#63e0b0 air:#62dcd2 clouds:#e6fff2 moon:#e8c98a"
            }
            Self::Blossom => {
                "land:#fbe3d2 plants:#ee8aa8 ice:#fff8fb sea:#514a9e shallows:#a9b4f2 air:#d49bff clouds:#fff0f6 rings:#f5cdb8"
            }
            Self::Amber => {
                "land:#8f8272 plants:#2a5560 ice:#fff6e0 sea:#b9701f shallows:#ffe9a0 air:#ffc860 clouds:#fff4dc"
            }
        }
    }
}

named_enum! {
    /// What can be given a colour.
    enum Key {
        Land = "land", Plants = "plants", Ice = "ice", Sea = "sea",
        /// A sea that shines by itself.
        Glow = "glow",
        Shallows = "shallows", Air = "air", Clouds = "clouds", Rings = "rings", Moon = "moon",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Swatch {
    Color(Rgb),
    Off,
}

/// One for each [`Key`]. Where there is none, Earth's own stays.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Swatches([Option<Swatch>; Key::ALL.len()]);

impl Swatches {
    fn get(&self, key: Key) -> Option<Swatch> {
        self.0[key as usize]
    }

    /// A new sea takes the place of the old one whole, with its shallows. So those are set after it.
    fn set(&mut self, key: Key, swatch: Swatch) {
        if matches!(key, Key::Sea | Key::Glow) {
            self.0[Key::Sea as usize..=Key::Shallows as usize].fill(None);
        }
        self.0[key as usize] = Some(swatch);
    }

    fn given(&self) -> impl Iterator<Item = (Key, Swatch)> {
        Key::ALL.iter().filter_map(|&key| Some((key, self.get(key)?)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Theme {
    name: Name,
    own: Swatches,
}

fn swatch(key: Key, text: &str) -> Result<Swatch> {
    let can_be_off = matches!(key, Key::Clouds | Key::Rings | Key::Moon);
    if can_be_off && text.eq_ignore_ascii_case("off") {
        return Ok(Swatch::Off);
    }
    Rgb::parse(text).map(Swatch::Color).ok_or_else(|| {
        let off = if can_be_off { ", or off" } else { "" };
        Error::bad_value(format!(
            "a theme's {} must be a colour such as #7a9a4c{off}, not {}",
            key.name(),
            quoted(text)
        ))
    })
}

impl Theme {
    pub const EARTH: Self = Self { name: Name::Earth, own: Swatches([None; Key::ALL.len()]) };

    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_read_theme"))]
    fn parse(text: &str) -> Result<Self> {
        // People write spaces around a colon, as in CSS.
        let joined = text.split(':').map(str::trim).collect::<Vec<_>>().join(":");
        let words = joined.split(|letter: char| letter.is_whitespace() || ",;".contains(letter));
        let mut theme = Self::EARTH;
        for (index, word) in words.filter(|word| !word.is_empty()).enumerate() {
            match word.split_once(':') {
                Some((key, color)) => {
                    let key = Key::parse("a theme's key", key)?;
                    theme.own.0[key as usize] = Some(swatch(key, color)?);
                }
                None if index == 0 => theme.name = Name::parse("theme", word)?,
                None => {
                    let fault = format!("a theme is a name and then colours such as sea:#205070, not {}", quoted(word));
                    return Err(Error::bad_value(fault));
                }
            }
        }
        if theme.own.get(Key::Sea).is_some() && theme.own.get(Key::Glow).is_some() {
            return Err(Error::bad_value("a theme takes sea or glow, not both: glow is a sea that shines"));
        }
        Ok(theme)
    }

    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_write_theme"))]
    fn written(&self) -> String {
        self.own.given().fold(self.name.name().into(), |text, (key, swatch)| match swatch {
            Swatch::Color(color) => format!("{text} {}:{}", key.name(), color.text()),
            Swatch::Off => format!("{text} {}:off", key.name()),
        })
    }

    /// Its colours on the planet of a seed.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_extras_theme_colors"))]
    pub fn colors(&self, seed: &str) -> ThemeColors {
        let mut swatches = match self.name {
            Name::Seed => seeded::swatches(seed),
            name => Self::parse(name.text()).expect("a named theme is well written").own,
        };
        self.own.given().for_each(|(key, swatch)| swatches.set(key, swatch));
        ThemeColors::new(&swatches, seed)
    }
}

// An embed without a theme must not enter the extras, where all the rest lies.
impl Value for Theme {
    fn read(&mut self, _: &Setting, text: &str) -> Result<()> {
        *self = if text == Name::Earth.name() { Self::EARTH } else { Self::parse(text)? };
        Ok(())
    }

    fn text(&self) -> String {
        if *self == Self::EARTH { Name::Earth.name().into() } else { self.written() }
    }
}
