//! The window's icon, drawn at each size from `assets/icon/satscope.svg`.

use macroquad::miniquad::conf::Icon;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

pub fn icon() -> Option<Icon> {
    let tree =
        Tree::from_str(include_str!("../../../assets/icon/satscope.svg"), &Options::default(), &Resolvers::default())
            .ok()?;
    Some(Icon { small: pixels(&tree)?, medium: pixels(&tree)?, big: pixels(&tree)? })
}

/// A square of four bytes a pixel.
fn pixels<const BYTES: usize>(tree: &Tree) -> Option<[u8; BYTES]> {
    let side = (BYTES / 4).isqrt() as u32;
    let (mut pixmap, scale) = (Pixmap::new(side, side)?, side as f32 / tree.size().width());
    resvg::render(tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    pixmap.take_demultiplied().try_into().ok()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_icon_is_clear_at_its_corner_and_has_both_shapes_colours() {
        let icon = super::icon().unwrap();
        let has = |colour: [u8; 4]| icon.big.chunks(4).any(|pixel| pixel == colour);
        assert!(icon.big[3] == 0 && has([0x5a, 0xa7, 0xff, 255]) && has([0xff, 0xa1, 0x3d, 255]));
    }
}
