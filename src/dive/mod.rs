//! Pages of close ground, for the dive. A page is a square of one face of the cube, painted from version 2's fine mesh.
//!
//! Pages are made in a worker, and cross to the viewer as bytes. `scene/dive` chooses them, keeps them and draws them.

mod page;
mod painting;
mod rivers;
mod trees;

pub use page::{CELLS, DEEPEST_LEVEL, NODES, Page, TREE_LEVEL, Tree, has_colors};
pub use painting::PageMaker;
pub use trees::TREE_WIDTH;
