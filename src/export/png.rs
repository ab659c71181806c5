//! PNG from the SVG. A bitmap under the shapes is drawn directly, which spares encoding and decoding it.

use super::{Image, ImageFormat, svg};
use crate::diagram::Mark;
use glam::{Vec2, vec2};
use image::{Rgba, RgbaImage};
use resvg::tiny_skia::{self, ColorU8, FilterQuality, Paint, Pattern, Pixmap, Rect, SpreadMode, Transform};
use resvg::usvg;

pub fn encode(image: &Image, zoom: f32) -> Result<Vec<u8>, Box<dyn std::error::Error>> {
    let svg = svg::document(image, ImageFormat::Png, zoom);
    let tree = usvg::Tree::from_str(&svg, &usvg::Options::default(), &usvg::Resolvers::default())?;
    let size = tree.size().to_int_size();
    let mut pixmap = Pixmap::new(size.width(), size.height()).ok_or(usvg::Error::InvalidSize)?;
    let [red, green, blue, alpha] = image.display_list.background.0;
    pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, alpha));
    for mark in &image.display_list.marks {
        if let Mark::Bitmap { pixels, corners, opacity } = mark {
            draw_bitmap(&mut pixmap, pixels, corners.map(|corner| corner * zoom), *opacity);
        }
    }
    resvg::render(&tree, Transform::identity(), &mut pixmap.as_mut());
    Ok(pixmap.encode_png()?)
}

/// `None` where it has no size.
fn draw_bitmap(onto: &mut Pixmap, pixels: &RgbaImage, [first, last]: [Vec2; 2], opacity: f32) -> Option<()> {
    let mut source = Pixmap::new(pixels.width(), pixels.height())?;
    for (to, &Rgba([red, green, blue, alpha])) in source.pixels_mut().iter_mut().zip(pixels.pixels()) {
        *to = ColorU8::from_rgba(red, green, blue, alpha).premultiply();
    }
    let scale = (last - first) / vec2(pixels.width() as f32, pixels.height() as f32);
    let placed = Transform::from_row(scale.x, 0.0, 0.0, scale.y, first.x, first.y);
    let shader = Pattern::new(source.as_ref(), SpreadMode::Pad, FilterQuality::Nearest, opacity, placed);
    let (low, high) = (first.min(last).round(), first.max(last).round());
    let paint = Paint { shader, anti_alias: false, ..Paint::default() };
    onto.fill_rect(Rect::from_ltrb(low.x, low.y, high.x, high.y)?, &paint, Transform::identity(), None);
    Some(())
}
