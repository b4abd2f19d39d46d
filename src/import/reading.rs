//! Choosing whether a picture is heights or a drawing of coasts.

use super::drawing::{self, Drawing, Sheet};
use super::fit::{ImageOptions, Imported, SEA_LEVEL, Shades};
use super::placing::Placing;
use crate::base::error::quoted;
use crate::base::math::level_with_share_above;
use crate::base::named::named_enum;
use crate::base::notice::NearlyAll;
use crate::base::table::{Accepts, SWITCH, choice, choices, number, table};
use crate::base::text::number as read_number;
use crate::base::{Error, Result};

/// Just above black, for a picture whose sea is exactly that.
const PURE_BLACK: f64 = 1e-6;
/// Nearly black pixels are a JPEG's noise if more than this share of them touch a black one.
const SPECKLED: f64 = 0.15;

named_enum! {
    /// What is taken from a picture.
    #[non_exhaustive]
    pub enum Reading {
        /// Brightness is height.
        Heights = "heights",
        /// Only the coasts, inside which version 2 raises the land.
        Outline = "outline",
        /// Whichever of the two suits the picture.
        Auto = "auto",
    }
}
choices!(Reading);

table! {
    /// How to read a map that may have been drawn, and where on the globe to put it.
    #[non_exhaustive]
    pub struct ReadingOptions, READING_OPTIONS;

    reading: Reading = Reading::Heights, choice(Reading::NAMES), "", "Whether brightness is height, or only the coasts are taken, which needs version 2. With version 2 it is auto if left out.";
    invert: bool = false, SWITCH, "", "Swaps land and sea.";
    sea_at as "sea-at": String = String::new(), Accepts::Text { longest: 400 }, "", "Points of the picture that are sea, as x,y,x,y from 0 to 1 across and down.";
    map_lat as "map-lat": Option<f64> = None, number(-90.0, 90.0), "°", "Puts the picture on a part of the globe, with its middle at this latitude.";
    map_lon as "map-lon": Option<f64> = None, number(-180.0, 180.0), "°", "The longitude of that middle.";
    map_width as "map-width": Option<f64> = None, number(5.0, 240.0), "°", "How many degrees its longer side then spans. Left out, it is 90.";
    land: f64 = 0.3, number(0.0, 1.0), "", "With auto: the share of a heightmap with no black that is land.";
}

impl ReadingOptions {
    fn sea_points(&self) -> Result<Vec<[f32; 2]>> {
        let parts = self.sea_at.split([',', ' ']).filter(|part| !part.is_empty());
        let shares: Vec<f32> = parts.map(|part| read_number(part) as f32).collect();
        match shares.as_chunks() {
            (points, []) if shares.iter().all(|share| (0.0..=1.0).contains(share)) => Ok(points.to_vec()),
            _ => Err(Error::bad_value(format!(
                "sea-at must be pairs of numbers from 0 to 1, not {}",
                quoted(&self.sea_at)
            ))),
        }
    }
}

impl Shades<'_> {
    pub fn read(&self, options: &ImageOptions, how: &ReadingOptions) -> Result<Imported> {
        let (options, how) = (options.checked()?, how.checked()?);
        let sea_points = how.sea_points()?;
        if how.reading == Reading::Heights && sea_points.is_empty() {
            return self.as_heights(options, &how, None, &[]);
        }
        let sheet = Sheet::of(self);
        let is_typed = options.sea_level.or(options.lowest).or(options.highest).is_some();
        let may_be_drawn = how.reading == Reading::Outline || how.reading == Reading::Auto && !is_typed;
        let drawn = (may_be_drawn && self.range.is_none()).then(|| drawing::read(&sheet, &sea_points)).flatten();
        let Some(Drawing { style, mut is_land, has_open_line }) = drawn else {
            return self.as_heights(options, &how, Some(&sheet), &sea_points);
        };
        is_land.iter_mut().for_each(|is_land| *is_land ^= how.invert);
        let mut imported = self.as_outline(&sheet, &is_land, style.name(), options, &how)?;
        let doubt = "A long line encloses nothing, and was left out. If it is a coast, close its gaps.";
        imported.notice = super::joined([imported.notice, has_open_line.then(|| doubt.into())]);
        Ok(imported)
    }

    fn as_outline(
        &self,
        sheet: &Sheet,
        is_land: &[bool],
        style: &str,
        options: ImageOptions,
        how: &ReadingOptions,
    ) -> Result<Imported> {
        let placing = Placing::new(self, &options, how);
        let land = is_land.iter().filter(|&&is_land| is_land).count() as f64 / is_land.len() as f64;
        let doubt = NearlyAll::of(land).map(|kind| {
            format!(
                "It comes out nearly all {}: if that is wrong, point to the sea, or swap land and sea.",
                kind.name()
            )
        });
        let said =
            format!("The picture was read as {style}. Its coasts are kept, and the land inside them is generated.");
        Ok(Imported {
            heightmap: drawing::coast_km(sheet, is_land, &placing)?.into_outline(),
            options,
            notice: super::joined([Some(said), doubt, placing.notice()]),
            preview: Some(sheet.preview(is_land)),
            takes_land: false,
        })
    }

    /// Without a sheet, the shade of the coast is not guessed.
    fn as_heights(
        &self,
        mut options: ImageOptions,
        how: &ReadingOptions,
        sheet: Option<&Sheet>,
        sea_points: &[[f32; 2]],
    ) -> Result<Imported> {
        let sea_shades =
            || sheet.into_iter().flat_map(|sheet| sea_points.iter().map(|&point| sheet.shades[sheet.pixel_at(point)]));
        // A bright sea means that the picture is the other way round.
        let is_inverted = how.invert ^ (sea_shades().next() > Some(0.8));
        let turned = |shade: f64| if is_inverted { 1.0 - shade } else { shade };
        let shades = Shades { at: &|pixel| (self.at)(pixel).map(turned), ..*self };
        let mut guess = None;
        if let Some(sheet) = sheet.filter(|_| options.sea_level.is_none()) {
            let pointed = sea_shades().map(|shade| (turned(shade.into()) + 0.01).min(1.0)).reduce(f64::max);
            let is_known = self.range.is_some() || options.lowest.is_some() && options.highest.is_some();
            if pointed.is_some() || is_known {
                options.sea_level = pointed;
            } else if shades.nearly_all(&|shade| shade > SEA_LEVEL) == Some(NearlyAll::Land) {
                let all: Vec<f32> = sheet.shades.iter().map(|&shade| turned(shade.into()) as f32).collect();
                let level = level_with_share_above(&all, &sheet.areas(), how.land as f32);
                options.sea_level = Some(f64::from(level).clamp(0.0, 1.0));
                guess = Some(format!(
                    "The picture has no black sea, so its coast was put where {:.0} % of it is land. Set land or the sea level to move it.",
                    100.0 * how.land
                ));
            } else if shades.has_pure_black_sea() {
                options.sea_level = Some(PURE_BLACK);
            }
        }
        let mut imported = shades.fit(&options, how)?;
        imported.takes_land = guess.is_some();
        imported.notice = super::joined([guess, imported.notice]);
        let Some(sheet) = sheet else { return Ok(imported) };
        let coast = imported.options.sea_level.unwrap_or(SEA_LEVEL);
        let is_land = |pixel: usize| sheet.is_opaque[pixel] && turned(sheet.shades[pixel].into()) > coast;
        let is_land: Vec<bool> = (0..sheet.shades.len()).map(is_land).collect();
        if how.reading == Reading::Outline {
            return self.as_outline(sheet, &is_land, "heights", options, how);
        }
        imported.preview = Some(sheet.preview(&is_land));
        Ok(imported)
    }

    /// Whether the nearly black pixels are lowlands beside a black sea, and not noise in that sea.
    fn has_pure_black_sea(&self) -> bool {
        let (pixels, is_black) = (self.width * self.height, |pixel: usize| (self.at)(pixel) == Some(0.0));
        let (mut black, mut dark, mut beside_black) = (0, 0.0, 0.0);
        for pixel in self.width..pixels.saturating_sub(self.width) {
            if is_black(pixel) {
                black += 1;
            } else if (self.at)(pixel).is_some_and(|shade| shade <= SEA_LEVEL) {
                dark += 1.0;
                beside_black +=
                    f64::from([pixel - 1, pixel + 1, pixel - self.width, pixel + self.width].into_iter().any(is_black));
            }
        }
        black > pixels / 20 && dark > 0.0 && beside_black < SPECKLED * dark
    }
}
