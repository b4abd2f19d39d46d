//! A planet as files for other programs: a module for each format.

mod colors;
mod geojson;
mod glb;
mod heights;
mod legend;
mod map;
mod options;
mod picture;
mod sheet;
mod svg;
mod tables;
mod textures;

pub use options::{ExportOptions, Format};
pub use textures::{SKYBOX_FACES, skybox};

use crate::base::{Error, ErrorKind, Result};
use crate::map::layers::Layer;
use crate::planet::Planet;
use crate::recipe::world_file;

/// Told how much of the work is done, from 0 to 1.
type Progress<'a> = &'a mut dyn FnMut(f32);

impl Format {
    /// The finest `detail` that it takes. Beyond that the file would pass about half a gigabyte.
    pub fn finest_detail(self) -> u32 {
        match self {
            Self::Json | Self::Geojson => 200,
            Self::Glb => 256,
            _ => 512,
        }
    }

    /// Refuses settings whose file would be too large, without making their planet.
    ///
    /// # Errors
    /// If `detail` is above [`Self::finest_detail`].
    pub fn check(self, settings: &crate::recipe::Settings) -> Result<()> {
        let (finest, name, detail) = (self.finest_detail(), self.name(), settings.detail);
        if detail <= finest || settings.local.is_some() {
            return Ok(());
        }
        Err(Error::new(
            ErrorKind::TooLarge,
            format!("{name} takes a detail of at most {finest}, not {detail}: lower it, or use csv, png or heightmap"),
        ))
    }
}

impl Planet {
    /// The bytes of a file.
    ///
    /// ```
    /// use hexplanet::{ExportOptions, Format, Planet, Settings};
    ///
    /// let planet = Planet::generate(&Settings { detail: 8, ..Settings::default() })?;
    /// let png = planet.export(Format::Png, &ExportOptions::default().with("layer", "biomes")?.with("width", 512)?)?;
    /// assert!(png.starts_with(b"\x89PNG"));
    /// # Ok::<(), hexplanet::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the file would be too large, or the `tile` option is not one of this planet's tiles.
    pub fn export(&self, format: Format, options: &ExportOptions) -> Result<Vec<u8>> {
        self.export_with_progress(format, options, &mut |_| {})
    }

    /// What a user should know of such a file: options that it does not use, and how to read its heights.
    pub fn export_notices(&self, format: Format, options: &ExportOptions) -> Vec<String> {
        let has_no_ages = options.look.layer == Layer::CrustAge && self.crust_age.is_empty();
        let notices = [
            options.unused_notice(format, self.is_local()),
            heights::notice(self, format, options),
            has_no_ages.then(|| "The layer crust-age is blank: only plates of version 2 have ages.".into()),
        ];
        notices.into_iter().flatten().collect()
    }

    /// As [`Self::export`], telling `progress` now and then how much is done, from 0 to 1.
    ///
    /// # Errors
    /// As [`Self::export`].
    pub fn export_with_progress(&self, format: Format, options: &ExportOptions, progress: Progress) -> Result<Vec<u8>> {
        format.check(&self.settings)?;
        match format {
            Format::World => Ok((world_members(self, options)? + "\n}\n").into_bytes()),
            Format::Json => tables::json(self, options, progress),
            Format::Csv => Ok(tables::csv(self, progress)),
            Format::Geojson => Ok(geojson::tiles(self, progress)),
            Format::Rivers => Ok(geojson::rivers(self)),
            Format::Glb => Ok(glb::write(self, options, progress)),
            Format::Svg => svg::write(self, options),
            Format::Png => Ok(map::write(self, options, progress)),
            Format::Heightmap => Ok(heights::png(self, options, progress)),
            Format::R16 => Ok(heights::r16(self, options, progress)),
        }
    }
}

/// A planet's world file, without its closing brace.
fn world_members(planet: &Planet, options: &ExportOptions) -> Result<String> {
    world_file::write_members(&planet.recipe(), &options.presentation.view, &options.presentation.life)
}

/// Counts up to `total`, reporting about a hundred times on the way.
fn counted(total: usize, progress: Progress) -> impl ExactSizeIterator<Item = usize> {
    (0..total).inspect(move |done| {
        if done.is_multiple_of(total / 100 + 1) {
            progress(*done as f32 / total as f32);
        }
    })
}
