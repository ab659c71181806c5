//! A tileset: the collision shapes of its tiles, and where they are when a tile is drawn.

use super::Element;
use super::object::{Form, Frame, MapObject};
use crate::formats::error::Fault;

use glam::{DAffine2, DMat2, DVec2, dvec2};
use std::collections::HashMap;

/// The top four bits of a tile's id in a map say how it is flipped.
pub const ID_BITS: u32 = 0x0FFF_FFFF;
const FLIPS_X: u32 = 1 << 31;
const FLIPS_Y: u32 = 1 << 30;
const SWAPS_X_AND_Y: u32 = 1 << 29;

pub struct Tileset {
    pub name: String,
    /// Where an object's position is in its box, from the top left, as a share of its size.
    pub anchor: DVec2,
    pub offset: DVec2,
    /// A layer draws its tiles at the size of the map's cells, and not at their own.
    pub fits_grid: bool,
    /// Its collision shapes are stored in the plane of an isometric grid.
    pub is_slanted: bool,
    keeps_aspect: bool,
    tile_size: Option<DVec2>,
    /// In a collection of images, each tile has its own.
    sizes: HashMap<u32, DVec2>,
    /// Only of the tiles that have any.
    pub shapes: HashMap<u32, Vec<MapObject>>,
}

impl Tileset {
    /// What is assumed of one that cannot be read.
    pub const USUAL_ANCHOR: DVec2 = DVec2::Y;

    pub fn parse(
        element: &mut Element,
        mut object: impl FnMut(&mut Element) -> Result<MapObject, Fault>,
    ) -> Result<Self, Fault> {
        let (mut sizes, mut shapes) = (HashMap::new(), HashMap::new());
        for (id, mut tile) in tiles(element)? {
            let image = match &mut tile {
                Element::Xml(_) => tile.child("image")?.map_or(Ok(None), |mut image| image.size("width", "height"))?,
                Element::Json(..) => tile.size("imagewidth", "imageheight")?,
            };
            // A tile may be a part of its image.
            sizes.extend(tile.size("width", "height")?.or(image).map(|size| (id, size)));
            let Some(mut group) = tile.child("objectgroup")? else { continue };
            let mut objects =
                group.children(&["object"], "objects")?.iter_mut().map(&mut object).collect::<Result<Vec<_>, _>>()?;
            objects.retain(|object| !matches!(object.form, Some(Form::Text)));
            shapes.extend((!objects.is_empty()).then_some((id, objects)));
        }
        let is_one_image = match element {
            Element::Xml(_) => element.child("image")?.is_some(),
            Element::Json(..) => element.text("image").is_some(),
        };
        let grid = element.child("grid")?.and_then(|mut grid| grid.text("orientation"));
        Ok(Self {
            name: element.text("name").unwrap_or_default(),
            anchor: element.text("objectalignment").map_or(Self::USUAL_ANCHOR, |alignment| anchor(&alignment)),
            offset: element.child("tileoffset")?.map_or(Ok(DVec2::ZERO), |mut offset| offset.vector("x", "y", 0.0))?,
            fits_grid: element.text("tilerendersize").is_some_and(|size| size == "grid"),
            is_slanted: grid.is_some_and(|orientation| orientation == "isometric"),
            keeps_aspect: element.text("fillmode").is_some_and(|mode| mode == "preserve-aspect-fit"),
            // That of a collection is only the largest of its tiles'.
            tile_size: element.size("tilewidth", "tileheight")?.filter(|_| is_one_image || sizes.is_empty()),
            sizes,
            shapes,
        })
    }

    pub fn size_of(&self, id: u32) -> Option<DVec2> {
        self.sizes.get(&id).copied().or(self.tile_size).filter(|size| size.min_element() > 0.0)
    }

    /// The frame of a tile's shapes, where it is drawn in a box with this top left corner and size.
    pub fn frame(&self, tile_size: DVec2, flips: u32, [corner, size]: [DVec2; 2], outer: Frame) -> Frame {
        let mut scale = size / tile_size;
        if self.keeps_aspect {
            scale = DVec2::splat(scale.min_element());
        }
        let (mut matrix, mut center) = (DMat2::from_diagonal(scale), corner + size / 2.0 + self.offset * scale);
        // This comes before the other flips, and the box keeps its bottom left corner.
        if flips & SWAPS_X_AND_Y != 0 {
            matrix = DMat2::from_cols(DVec2::Y, DVec2::X) * matrix;
            center += (size.y - size.x) / 2.0;
        }
        let sign = |bit| if flips & bit == 0 { 1.0 } else { -1.0 };
        matrix = DMat2::from_diagonal(dvec2(sign(FLIPS_X), sign(FLIPS_Y))) * matrix;
        Frame {
            transform: outer.transform * DAffine2::from_mat2_translation(matrix, center - matrix * (tile_size / 2.0)),
            offset: outer.offset,
            scale: (scale.x == scale.y).then_some(scale.x),
            degrees: outer.degrees.filter(|_| matrix == DMat2::IDENTITY),
        }
    }
}

fn tiles<'a>(tileset: &mut Element<'a>) -> Result<Vec<(u32, Element<'a>)>, Fault> {
    let tiles = match tileset {
        Element::Xml(_) => tileset.children(&["tile"], "tiles")?,
        Element::Json(_, fields) => match fields.optional("tiles")? {
            None => Vec::new(),
            // Before Tiled 1.2 it was an object, with the ids as its keys.
            Some(old) if old.text.starts_with('{') => {
                let fields = old.fields()?;
                let tiles = fields.rest().filter_map(|(id, tile)| Some((id.parse().ok()?, tile)));
                return tiles.map(|(id, tile)| Ok((id, Element::of_json(tile)?))).collect();
            }
            Some(list) => list.list()?.into_iter().map(Element::of_json).collect::<Result<_, _>>()?,
        },
    };
    tiles.into_iter().map(|mut tile| Ok((tile.number("id")?.unwrap_or(0.0) as u32, tile))).collect()
}

fn anchor(alignment: &str) -> DVec2 {
    let share = |low, high| match (alignment.contains(low), alignment.contains(high)) {
        (true, _) => 0.0,
        (_, true) => 1.0,
        _ => 0.5,
    };
    if alignment == "unspecified" {
        Tileset::USUAL_ANCHOR
    } else {
        dvec2(share("left", "right"), share("top", "bottom"))
    }
}
