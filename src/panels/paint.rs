//! The display list, drawn with egui's painter.

use super::style::font;
use crate::diagram::{DisplayList, Mark, Pen};
use egui::{Align2, Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind};
use egui::{TextureHandle, TextureId, TextureOptions, pos2};
use image::RgbaImage;
use std::sync::Arc;

/// The size of the texture cache: more tiles of an image than the largest canvas shows.
const MOST_TEXTURES: usize = 48;

pub fn display_list(painter: &Painter, origin: Pos2, display_list: &DisplayList) {
    let at = |point: &glam::Vec2| origin + egui::vec2(point.x, point.y);
    let between = |[min, max]: &[glam::Vec2; 2]| Rect::from_min_max(at(min), at(max));
    let stroke = |pen: &Pen| Stroke::new(pen.width, pen.color);
    for mark in &display_list.marks {
        match mark {
            Mark::Line { from, via, to, pen } => {
                let points: Vec<_> = [from].into_iter().chain(via).chain([to]).map(at).collect();
                if pen.dashed {
                    painter.extend(Shape::dashed_line(&points, stroke(pen), Pen::DASH, Pen::DASH));
                } else if via.is_empty() {
                    painter.line_segment([at(from), at(to)], stroke(pen));
                } else {
                    painter.line(points, stroke(pen));
                }
            }
            // Not `convex_polygon`, whose smoothing throws spikes from a sliver's sharp corners.
            Mark::Area { points, color } => {
                let mut mesh = Mesh::default();
                points.iter().for_each(|point| mesh.colored_vertex(at(point), (*color).into()));
                (2..points.len() as u32).for_each(|last| mesh.add_triangle(0, last - 1, last));
                painter.add(mesh);
            }
            Mark::Marker { points, color } => {
                painter.add(Shape::convex_polygon(points.iter().map(at).collect(), *color, Stroke::NONE));
            }
            Mark::Tiles { tiles, color } => {
                let mut mesh = Mesh::default();
                tiles.iter().for_each(|tile| mesh.add_colored_rect(between(tile), (*color).into()));
                painter.add(mesh);
            }
            Mark::Bitmap { pixels, corners, opacity } => {
                let mut mesh = Mesh::with_texture(texture(painter.ctx(), pixels));
                let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
                mesh.add_rect_with_uv(between(corners), whole, Color32::WHITE.gamma_multiply(*opacity));
                painter.add(mesh);
            }
            Mark::RoundedBox { center, size, radius, fill, outline } if size.max_element() <= 2.0 * radius => {
                painter.circle(at(center), size.x / 2.0, *fill, stroke(outline));
            }
            Mark::RoundedBox { center, size, radius, fill, outline } => {
                let rect = Rect::from_center_size(at(center), egui::vec2(size.x, size.y));
                painter.rect(rect, *radius, *fill, stroke(outline), StrokeKind::Middle);
            }
            Mark::Text { center, text, size, weight, color } => {
                painter.text(at(center), Align2::CENTER_CENTER, text, font(*size, *weight), (*color).into());
            }
        }
    }
}

/// Pixels are sent to the graphics card once, and stay there while they are among the latest drawn.
fn texture(context: &Context, pixels: &Arc<RgbaImage>) -> TextureId {
    type Textures = Vec<(Arc<RgbaImage>, TextureHandle)>;
    let id = Id::unique("textures");
    let mut textures: Textures = context.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
    let known = textures.extract_if(.., |(known, _)| Arc::ptr_eq(known, pixels)).next();
    let texture = known.map(|(_, texture)| texture).unwrap_or_else(|| {
        let size = [pixels.width(), pixels.height()].map(|side| side as usize);
        context.load_texture("picture", ColorImage::from_rgba_unmultiplied(size, pixels), TextureOptions::NEAREST)
    });
    textures.insert(0, (pixels.clone(), texture.clone()));
    textures.truncate(MOST_TEXTURES);
    context.data_mut(|data| data.insert_temp(id, textures));
    texture.id()
}
