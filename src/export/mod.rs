//! A planet as files for other programs: a module for each format.

mod atlas;
mod colors;
mod geojson;
mod glb;
mod globe;
mod heights;
mod legend;
mod map;
mod options;
mod picture;
mod places;
mod region;
mod river_cover;
mod sheet;
mod svg;
mod tables;
mod textures;

pub use options::{Export, ExportOptions, Format};
pub use textures::{SKYBOX_FACES, skybox};

use crate::base::{Error, ErrorKind, Result};
use crate::map::layers::Layer;
use crate::places::Places;
use crate::planet::Planet;
use crate::recipe::{Recipe, world_file};
use region::{crawl, ground, key};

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

impl Export {
    fn is_of_places(self) -> bool {
        self.is_atlas() || matches!(self, Self::Places | Self::Gazetteer)
    }

    /// Refuses a recipe whose file would be too large, or that has no such file, without making its planet.
    ///
    /// # Errors
    /// As [`Format::check`], if only a region or only a whole planet has this kind of file, or if only version 2 has.
    pub fn check(self, recipe: &Recipe) -> Result<()> {
        match Format::ALL.get(self as usize) {
            _ if self == Self::Globe => globe::check(recipe),
            _ if recipe.region.is_some() => Ok(()),
            _ if self.is_of_places() => crate::places::check(recipe),
            Some(format) => format.check(&recipe.settings),
            None => Err(Error::bad_value(format!("only a region has the {} format: set region too", self.name()))),
        }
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
    /// If the file would be too large, or the `tile` or `place` option names none of this planet's.
    pub fn export(&self, format: impl Into<Export>, options: &ExportOptions) -> Result<Vec<u8>> {
        self.export_with_progress(format, options, &mut |_| {})
    }

    /// What a user should know of such a file: options that it does not use, and how to read its heights.
    pub fn export_notices(&self, format: impl Into<Export>, options: &ExportOptions) -> Vec<String> {
        let format = format.into();
        let has_no_ages = options.look.layer == Layer::CrustAge && self.crust_age.is_empty();
        let notices = [
            options.unused_notice(format, self),
            self.region.filter(|_| format == Export::Svg).and_then(|region| crawl::notice(self, region, options)),
            self.region.filter(|_| format == Export::Png).map(|_| map::grid_notice(self, options)),
            heights::notice(self, format, options),
            format.is_of_places().then(|| places::notice(self)).flatten(),
            (options.look.layer == Layer::Realms && self.settings.v == 1)
                .then(|| "The layer realms is blank: only version 2 has realms.".into()),
            has_no_ages.then(|| "The layer crust-age is blank: only plates of version 2 have ages.".into()),
        ];
        let of_atlas = if format.is_atlas() { atlas::notices(self, format, options) } else { Vec::new() };
        notices.into_iter().flatten().chain(of_atlas).collect()
    }

    /// As [`Self::export`], telling `progress` now and then how much is done, from 0 to 1.
    ///
    /// # Errors
    /// As [`Self::export`].
    pub fn export_with_progress(
        &self,
        format: impl Into<Export>,
        options: &ExportOptions,
        progress: Progress,
    ) -> Result<Vec<u8>> {
        let format = format.into();
        format.check(&self.recipe())?;
        if options.look.layer == Layer::Realms && self.settings.v != 1 {
            self.realm_colors.get_or_init(|| Places::of(&self.recipe()).realm_colors(self));
        }
        match (format, self.region) {
            (Export::Atlas, _) => Ok(atlas::svg(self, options, progress)?.into_bytes()),
            (Export::AtlasPng, _) => atlas::png(self, options, progress),
            (Export::Globe, _) => globe::write(self, options, progress),
            (Export::Places, _) => Ok(places::geojson(self)),
            (Export::Gazetteer, _) => Ok(places::gazetteer(self)),
            (Export::Svg, Some(region)) => Ok(crawl::svg(self, region, options)),
            (Export::Key, Some(region)) => Ok(key::csv(self, region)),
            (_, Some(region)) if format.is_of_the_ground() => ground::write(self, region, format, options, progress),
            (Export::World, _) => Ok((world_members(self, options)? + "\n}\n").into_bytes()),
            (Export::Json, _) => tables::json(self, options, progress),
            (Export::Csv, _) => Ok(tables::csv(self, progress)),
            (Export::Geojson, _) => Ok(geojson::tiles(self, progress)),
            (Export::Rivers, _) => Ok(geojson::rivers(self)),
            (Export::Glb, _) => Ok(glb::write(self, options, progress)),
            (Export::Svg, _) => svg::write(self, options),
            (Export::Png, _) => map::write(self, options, progress),
            (Export::Heightmap, _) => Ok(heights::png(self, options, progress)),
            (Export::R16, _) => Ok(heights::r16(self, options, progress)),
            (Export::Key | Export::Mask | Export::Sidecar | Export::Terrain, _) => {
                unreachable!("the check refuses these")
            }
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
