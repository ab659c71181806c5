//! The display list, drawn with egui's painter.

use super::style::font;
use crate::diagram::{DisplayList, Mark, Pen};
use egui::{Align2, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind};

pub fn display_list(painter: &Painter, origin: Pos2, display_list: &DisplayList) {
    let at = |point: &glam::Vec2| origin + egui::vec2(point.x, point.y);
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
                tiles.iter().for_each(|[min, max]| {
                    mesh.add_colored_rect(Rect::from_min_max(at(min), at(max)), (*color).into())
                });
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
