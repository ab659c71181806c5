//! egui's triangles, drawn by macroquad.

use egui::epaint::{ClippedPrimitive, ImageData, ImageDelta, Primitive};
use egui::{Color32, TextureId, TexturesDelta};
use macroquad::material::{Material, MaterialParams, gl_use_default_material, gl_use_material, load_material};
use macroquad::miniquad::window::dpi_scale;
use macroquad::miniquad::{BlendFactor, BlendState, BlendValue, Equation, PipelineParams, ShaderSource};
use macroquad::models::{Mesh, Vertex, draw_mesh};
use macroquad::texture::{FilterMode, Image, Texture2D};
use macroquad::window::get_internal_gl;
use std::collections::HashMap;

/// Of one draw call. macroquad drops, with a warning, whatever a mesh has beyond these.
pub const VERTEX_CAPACITY: usize = 12_000;
pub const INDEX_CAPACITY: usize = 36_000;

const VERTEX_SHADER: &str = "#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
varying highp vec2 uv;
varying lowp vec4 color;
uniform mat4 Projection;
void main() {
    gl_Position = Projection * vec4(position, 1);
    color = color0 / 255.0;
    uv = texcoord;
}";

const TEXTURED: &str = "#version 100
precision highp float;
varying highp vec2 uv;
varying lowp vec4 color;
uniform sampler2D Texture;
void main() {
    gl_FragColor = color * texture2D(Texture, uv);
}";

pub struct Renderer {
    material: Material,
    textures: HashMap<TextureId, Texture2D>,
}

impl Renderer {
    pub fn new() -> Self {
        // egui's colours are premultiplied.
        let blend =
            Some(BlendState::new(Equation::Add, BlendFactor::One, BlendFactor::OneMinusValue(BlendValue::SourceAlpha)));
        let pipeline_params = PipelineParams { color_blend: blend, ..Default::default() };
        let params = MaterialParams { pipeline_params, ..Default::default() };
        let material = load_material(ShaderSource::Glsl { vertex: VERTEX_SHADER, fragment: TEXTURED }, params);
        let material = material.expect("the shaders are GLSL 100, as macroquad's own are");
        Self { material, textures: HashMap::new() }
    }

    pub fn draw(
        &mut self,
        primitives: Vec<ClippedPrimitive>,
        mut textures: TexturesDelta,
        pixels_per_point: f32,
        background: Color32,
    ) {
        for (id, deltas) in textures.set.drain() {
            deltas.iter().for_each(|delta| self.upload(id, delta));
        }
        // Not `clear_background`, which clears the unused depth buffer too: a tenth of a frame on software GL.
        // SAFETY: as in `set_scissor`.
        unsafe { get_internal_gl() }.quad_context.clear(Some(background.to_normalized_gamma_f32().into()), None, None);
        gl_use_material(&self.material);
        for ClippedPrimitive { clip_rect, primitive } in primitives {
            let Primitive::Mesh(mesh) = primitive else { continue };
            let [min, max] = [clip_rect.min, clip_rect.max].map(|corner| (corner * pixels_per_point).round());
            set_scissor(Some((min.x as i32, min.y as i32, (max.x - min.x) as i32, (max.y - min.y) as i32)));
            for (vertices, indices) in pieces(&mesh, pixels_per_point / dpi_scale()) {
                draw_mesh(&Mesh { vertices, indices, texture: self.textures.get(&mesh.texture_id).cloned() });
            }
        }
        set_scissor(None);
        gl_use_default_material();
        // macroquad deletes a dropped texture only after it has drawn the frame.
        for id in textures.free.drain() {
            self.textures.remove(&id);
        }
    }

    fn upload(&mut self, id: TextureId, delta: &ImageDelta) {
        let ImageData::Color(image) = &delta.image;
        let [width, height] = image.resolution().map(|side| side as u16);
        let image = Image { bytes: image.pixels().iter().flat_map(Color32::to_array).collect(), width, height };
        match (delta.pos, self.textures.get(&id)) {
            (Some([x, y]), Some(texture)) => {
                texture.update_part(&image, x as i32, y as i32, width.into(), height.into())
            }
            _ => {
                let texture = Texture2D::from_image(&image);
                // Glyphs are placed on whole pixels, and software GL pays dearly for blending four texels.
                texture.set_filter(FilterMode::Nearest);
                self.textures.insert(id, texture);
            }
        }
    }
}

fn set_scissor(scissor: Option<(i32, i32, i32, i32)>) {
    // SAFETY: this is macroquad's thread, and the reference ends with the statement.
    unsafe { get_internal_gl() }.quad_gl.scissor(scissor);
}

/// Runs of whole triangles that each fit in a draw call. A shape's vertices are next to each other,
/// so a run needs only a short stretch of them.
fn pieces(mesh: &egui::Mesh, scale: f32) -> impl Iterator<Item = (Vec<Vertex>, Vec<u16>)> {
    let mut rest = &mesh.indices[..];
    std::iter::from_fn(move || {
        let (mut low, mut high, mut taken) = (*rest.first()?, 0, 0);
        for triangle in rest.chunks(3).take(INDEX_CAPACITY / 3 - 1) {
            let span = triangle.iter().fold((low, high), |(low, high), &index| (low.min(index), high.max(index)));
            if taken > 0 && (span.1 - span.0) as usize + 1 >= VERTEX_CAPACITY {
                break;
            }
            (low, high, taken) = (span.0, span.1, taken + 3);
        }
        let indices = rest.split_off(..taken)?.iter().map(|index| (index - low) as u16).collect();
        let vertex = |from: &egui::epaint::Vertex| Vertex {
            color: from.color.to_array(),
            ..Vertex::new(from.pos.x * scale, from.pos.y * scale, 0.0, from.uv.x, from.uv.y, macroquad::color::WHITE)
        };
        Some((mesh.vertices[low as usize..=high as usize].iter().map(vertex).collect(), indices))
    })
}
