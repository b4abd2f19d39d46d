//! What a user has drawn on a planet, in the order in which it was drawn.
//!
//! ```text
//! objects, JSON → spelled text ─┐
//!                               ├→ checked and rounded → packed text, as a link holds it
//! links, attributes, flags ─────┘
//! ```

mod edit;
mod packed;
mod spelled;

pub use edit::{Edit, Tool};

use crate::base::math::direction;
use crate::base::table::{Setting, Value};
use crate::base::{Error, ErrorKind, Result};

/// A list of edits that has been checked, and whose numbers have been rounded so that a short link holds them exactly.
///
/// ```
/// use hexplanet::{Edit, Edits, Recipe, Tool, Water};
///
/// let mut recipe = Recipe::from_link("v=2&seed=finch&land=0&detail=16")?;
/// recipe.edits = Edits::new([Edit::stroke(Tool::Land, [[10.0, 20.0], [15.0, 40.0]], 8.0)])?;
/// let planet = Recipe::from_link(&recipe.to_link())?.generate()?;
/// assert_ne!(planet.water[planet.tile_at(12.0, 30.0)], Water::Ocean);
/// # Ok::<(), hexplanet::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Edits {
    /// Only this is held, so a page whose planet has no edits needs none of the code that reads them.
    packed: String,
}

impl Edits {
    /// The most edits in a list.
    pub const MOST: usize = 5000;
    /// The most of them that move a continent.
    pub const MOST_MOVES: usize = 100;
    /// The most degrees that all paths together are long: about 550 times round the planet.
    pub const LONGEST_DEGREES: usize = 200_000;
    /// The most characters that a list takes in a link.
    pub const LONGEST_TEXT: usize = 500_000;

    /// Checks some edits, and rounds their numbers.
    ///
    /// # Errors
    /// Names the first edit that has a bad value, or the limit that the list passes.
    pub fn new(edits: impl IntoIterator<Item = Edit>) -> Result<Self> {
        let edits = edits.into_iter().take(Self::MOST + 1).enumerate();
        let edits: Vec<Edit> = edits.map(|(index, edit)| blamed(index, edit.rounded())).collect::<Result<_>>()?;
        let packed = packed::write(&edits);
        let moves = edits.iter().filter(|edit| edit.tool == Tool::Move).count();
        let degrees = edits.iter().flat_map(|edit| edit.path.windows(2)).map(rough_degrees).sum::<f32>();
        for (count, most, what) in [
            (edits.len(), Self::MOST, "edits"),
            (moves, Self::MOST_MOVES, "moves"),
            (degrees as usize, Self::LONGEST_DEGREES, "degrees of paths"),
            (packed.len(), Self::LONGEST_TEXT, "characters"),
        ] {
            if count > most {
                return Err(Error::new(ErrorKind::TooLarge, format!("edits may hold at most {most} {what}")));
            }
        }
        Ok(Self { packed })
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.packed.is_empty()
    }

    /// The edits, the first to be made first.
    pub fn list(&self) -> Vec<Edit> {
        // A planet with none has not fetched the part that reads them.
        if self.is_empty() { Vec::new() } else { self.unpacked() }
    }

    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_edits_list"))]
    fn unpacked(&self) -> Vec<Edit> {
        packed::read(&self.packed).expect("it was written from a checked list")
    }

    /// Reads texts that are packed or spelled out, with semicolons between them.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_edits_read"))]
    fn from_text(text: &str) -> Result<Self> {
        let mut edits = Vec::new();
        for part in text.split(';').map(str::trim) {
            if part.contains('=') {
                edits.push(blamed(edits.len(), spelled::read(part))?);
            } else {
                edits.extend(packed::read(part)?);
            }
            if edits.len() > Self::MOST {
                break;
            }
        }
        Self::new(edits)
    }

    /// Those that change heights or rivers. The others leave all that is solved for the whole planet as it is.
    #[inline(never)] // The wasm build is split here.
    #[cfg_attr(all(target_arch = "wasm32", feature = "view"), unsafe(export_name = "part_edits_ground"))]
    pub(crate) fn of_the_ground(&self) -> Self {
        let mut edits = self.list();
        edits.retain(|edit| edit.tool != Tool::Biome && !edit.tool.is_of_places());
        Self { packed: packed::write(&edits) }
    }
}

/// Says which edit a refusal is about.
fn blamed(index: usize, edit: Result<Edit>) -> Result<Edit> {
    edit.map_err(|error| Error::new(error.kind(), format!("edits, number {}: {error}", index + 1)))
}

/// The straight way between two places, which is near enough for a limit.
fn rough_degrees(ends: &[[f64; 2]]) -> f32 {
    direction(ends[0][0], ends[0][1]).distance(direction(ends[1][0], ends[1][1])).to_degrees()
}

impl Value for Edits {
    fn read(&mut self, _: &Setting, text: &str) -> Result<()> {
        *self = if text.is_empty() { Self::default() } else { Self::from_text(text)? };
        Ok(())
    }

    fn text(&self) -> String {
        self.packed.clone()
    }
}
