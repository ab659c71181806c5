//! SVG from the display list. Its labels are drawn as outlines, so that they need no font. A slide's words stay
//! text, which can be searched and edited.

use super::caption::TextLine;
use super::{Image, ImageFormat};
use crate::diagram::{Color, Mark, Pen};
use crate::wording::typeface::{BASELINE_DROP, Weight};
use base64::prelude::{BASE64_STANDARD, Engine};
use glam::{DVec2, Vec2, dvec2};
use image::{RgbaImage, imageops};
use skrifa::outline::OutlinePen;

/// For a PNG, all text is drawn as outlines, and the background and any bitmap are left to `png`.
pub fn document(Image { display_list, title, caption }: &Image, format: ImageFormat, zoom: f32) -> String {
    let size = display_list.size + Vec2::Y * caption.as_ref().map_or(0.0, |caption| caption.height);
    let (Vec2 { x: width, y: height }, pixels) = (size, (size * zoom).round());
    let backdrop =
        |height: f32, color| format!(r#"<rect width="{width}" height="{height}" {}/>"#, paint("fill", color));
    let extent = format!(r#"width="{}" height="{}" viewBox="0 0 {width} {height}""#, pixels.x, pixels.y);
    let mut lines = vec![
        format!(r#"<svg xmlns="http://www.w3.org/2000/svg" {extent} preserveAspectRatio="none">"#),
        format!("<title>{}</title>", escaped(title)),
    ];
    if format == ImageFormat::Svg {
        lines.push(backdrop(height, display_list.background));
    }
    for mark in &display_list.marks {
        match mark {
            Mark::Bitmap { .. } if format == ImageFormat::Png => {}
            mark => lines.push(element(mark, display_list.size)),
        }
    }
    if let Some(caption) = caption {
        lines.push(format!(r#"<g transform="translate(0 {})">"#, display_list.size.y));
        lines.push(backdrop(caption.height, caption.background));
        lines.extend(caption.lines.iter().map(if format == ImageFormat::Svg { text_element } else { outline_element }));
        lines.push("</g>".to_owned());
    }
    lines.push("</svg>\n".to_owned());
    lines.join("\n")
}

fn element(mark: &Mark, canvas: Vec2) -> String {
    match mark {
        Mark::Line { from, via, to, pen } => {
            let onward: String = via.iter().chain([to]).map(|next| format!("L{}", point(*next))).collect();
            let of_curve = if via.is_empty() { "" } else { r#" fill="none" stroke-linejoin="round""# };
            format!(r#"<path d="M{}{onward}" {}{of_curve}/>"#, point(*from), stroke(*pen))
        }
        Mark::Area { points, color } | Mark::Marker { points, color } => {
            let points: Vec<_> = points.iter().copied().map(point).collect();
            format!(r#"<polygon points="{}" {}/>"#, points.join(" "), paint("fill", *color))
        }
        Mark::Tiles { tiles, color } => {
            let tile = |[min, max]: &[Vec2; 2]| format!("M{}H{:.2}V{:.2}H{:.2}Z", point(*min), max.x, max.y, min.x);
            format!(r#"<path d="{}" {}/>"#, tiles.iter().map(tile).collect::<String>(), paint("fill", *color))
        }
        Mark::Bitmap { pixels, corners, opacity } => {
            let (pixels, [first, last]) = visible_part(pixels, *corners, canvas);
            if pixels.is_empty() {
                return String::new();
            }
            let mut png = std::io::Cursor::new(Vec::new());
            pixels.write_to(&mut png, image::ImageFormat::Png).expect("RGBA is written to memory without fail");
            let (Vec2 { x, y }, Vec2 { x: width, y: height }) = (first, last - first);
            format!(
                r#"<image width="1" height="1" preserveAspectRatio="none" transform="matrix({width} 0 0 {height} {x} {y})" opacity="{opacity}" href="data:image/png;base64,{}"/>"#,
                BASE64_STANDARD.encode(png.into_inner())
            )
        }
        Mark::RoundedBox { center, size, radius, fill, outline } => {
            let (Vec2 { x, y }, Vec2 { x: width, y: height }) = (*center - *size / 2.0, *size);
            let (fill, outline) = (paint("fill", *fill), stroke(*outline));
            format!(
                r#"<rect x="{x:.2}" y="{y:.2}" width="{width:.2}" height="{height:.2}" rx="{radius:.2}" {fill} {outline}/>"#
            )
        }
        Mark::Text { center, text, size, weight, color } => label(text, *center, *size, *weight, *color),
    }
}

/// The pixels that lie on the canvas, and their outer corners. The rest of a photo must not travel in the file.
fn visible_part(pixels: &RgbaImage, corners: [Vec2; 2], canvas: Vec2) -> (RgbaImage, [Vec2; 2]) {
    let [first, last] = corners.map(|corner| corner.as_dvec2());
    let count = dvec2(pixels.width().into(), pixels.height().into());
    // It is negative along an axis that is flipped.
    let step = (last - first) / count;
    let [p, q] = [DVec2::ZERO, canvas.as_dvec2()].map(|edge| ((edge - first) / step).max(DVec2::ZERO).min(count));
    let (low, high) = (p.min(q).floor(), p.max(q).ceil());
    let [x, y, width, height] = [low.x, low.y, high.x - low.x, high.y - low.y].map(|pixels| pixels as u32);
    let part = imageops::crop_imm(pixels, x, y, width, height).to_image();
    (part, [low, high].map(|pixel| (first + pixel * step).as_vec2()))
}

fn text_element(TextLine { at, is_flush_right, text, size, weight, color }: &TextLine) -> String {
    let (weight, anchor) =
        (if *weight == Weight::Bold { 600 } else { 400 }, if *is_flush_right { "end" } else { "start" });
    let font =
        format!(r#"font-family="Inter, Helvetica, Arial, sans-serif" font-size="{size}" font-weight="{weight}""#);
    let (Vec2 { x, y }, fill) = (*at, paint("fill", *color));
    format!(r#"<text x="{x:.2}" y="{y:.2}" text-anchor="{anchor}" {font} {fill}>{}</text>"#, escaped(text))
}

fn outline_element(line: &TextLine) -> String {
    let TextLine { at, is_flush_right, text, size, weight, color } = line.clone();
    let half_width = weight.width(&text) / if is_flush_right { -2.0 } else { 2.0 };
    label(&text, at + Vec2::new(half_width, -BASELINE_DROP) * size, size, weight, color)
}

fn point(point: Vec2) -> String {
    format!("{:.2},{:.2}", point.x, point.y)
}

fn paint(attribute: &str, Color([red, green, blue, alpha]): Color) -> String {
    let color = format!(r##"{attribute}="#{red:02x}{green:02x}{blue:02x}""##);
    if alpha == 255 { color } else { format!(r#"{color} {attribute}-opacity="{:.2}""#, f32::from(alpha) / 255.0) }
}

fn stroke(pen: Pen) -> String {
    let dashes = if pen.dashed { format!(r#" stroke-dasharray="{}""#, Pen::DASH) } else { String::new() };
    format!(r#"{} stroke-width="{}"{dashes}"#, paint("stroke", pen.color), pen.width)
}

/// Text for an element or an attribute. XML has no way to write most control characters.
fn escaped(text: &str) -> String {
    let escape = |character: char| match character {
        '&' | '<' | '>' | '"' => format!("&#{};", u32::from(character)),
        '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => " ".to_owned(),
        _ => character.to_string(),
    };
    text.chars().map(escape).collect()
}

/// Text drawn as outlines.
fn label(text: &str, center: Vec2, size: f32, weight: Weight, color: Color) -> String {
    let origin = center + Vec2::new(-weight.width(text) / 2.0, BASELINE_DROP) * size;
    let mut path = PathData { origin, data: String::new() };
    for glyph in text.chars().filter_map(|character| weight.any_glyph(character)) {
        glyph.trace(size, &mut path);
        path.origin.x += glyph.advance() * size;
    }
    format!(r#"<path role="img" aria-label="{}" d="{}" {}/>"#, escaped(text), path.data, paint("fill", color))
}

struct PathData {
    origin: Vec2,
    data: String,
}

impl PathData {
    fn push(&mut self, command: char, points: &[[f32; 2]]) {
        let points: Vec<_> = points.iter().map(|&[x, y]| point(self.origin + Vec2::new(x, -y))).collect();
        self.data.push(command);
        self.data.push_str(&points.join(" "));
    }
}

impl OutlinePen for PathData {
    fn move_to(&mut self, x: f32, y: f32) {
        self.push('M', &[[x, y]]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.push('L', &[[x, y]]);
    }

    fn quad_to(&mut self, x0: f32, y0: f32, x: f32, y: f32) {
        self.push('Q', &[[x0, y0], [x, y]]);
    }

    fn curve_to(&mut self, x0: f32, y0: f32, x1: f32, y1: f32, x: f32, y: f32) {
        self.push('C', &[[x0, y0], [x1, y1], [x, y]]);
    }

    fn close(&mut self) {
        self.push('Z', &[]);
    }
}
