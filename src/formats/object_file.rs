//! The shapes of a label file, a level or a long paste.

use super::error::{Fault, Place, ReadError};
use super::limits::MAX_OBJECTS;
use super::problems::Problems;
use crate::scene::{Object, Scene, YAxis};
use crate::wording::msg;
use crate::{Body, InputError, Shape};
use glam::{DVec2, dvec2};

#[derive(Clone, Debug, Default)]
pub struct ObjectFile {
    /// In the file's order. Only an image among many may have none.
    pub objects: Vec<Object>,
    /// The line on which each object starts. It is empty where those are not known.
    pub lines: Vec<usize>,
    pub y_axis: Option<YAxis>,
    /// The name of the image, as it is written in the file.
    pub image_name: Option<String>,
    /// COCO's predictions refer to an image by this alone.
    pub image_id: Option<String>,
    /// In pixels.
    pub image_size: Option<[u32; 2]>,
    /// The coordinates are fractions of an image whose size is not known. Reading again with
    /// `ReadOptions::image_size` makes them pixels.
    pub is_unscaled: bool,
    /// In a scene that was made of two files, the index of the first shape of the second.
    pub second_file: Option<usize>,
    /// The first bad object of each cause, with its line. Its message counts the others.
    pub problems: Vec<ReadError>,
    /// All the bad objects.
    pub problem_count: usize,
    /// The other files that were read for it, such as a map's tilesets. They are relative to its folder.
    pub inputs: Vec<String>,
}

impl ObjectFile {
    /// The first bad object of each cause in several images. Its message counts the others in all of them.
    pub(crate) fn problems_of<'a>(images: impl IntoIterator<Item = &'a Self>) -> Vec<ReadError> {
        Problems::from_iter(images.into_iter().flat_map(|image| image.problems.iter().cloned())).firsts
    }

    /// The same image with no shapes, to stand in for a file that lacks it.
    pub(crate) fn without_shapes(&self) -> Self {
        let (image_name, image_size, y_axis) = (self.image_name.clone(), self.image_size, self.y_axis);
        Self { image_name, image_size, y_axis, ..Self::default() }
    }

    /// The first two shapes alone, with no labels.
    pub fn first_pair(&self) -> Option<Scene> {
        let [a, b] = self.objects.first_chunk()?;
        Some(Scene { y_axis: self.y_axis.unwrap_or_default(), ..Scene::new(a.body.clone(), b.body.clone()) })
    }

    /// The pair that the file is, if it has just two shapes.
    pub fn only_pair(&self) -> Result<Scene, ReadError> {
        match self.objects.len() {
            count @ 3.. => Err(ReadError::new(msg!("labels-many-shapes", count = count))),
            0 => Err(ReadError::new(msg!("labels-empty-image"))),
            _ => self.first_pair().ok_or_else(|| ReadError::new(msg!("read-one-shape"))),
        }
    }

    /// All its shapes and any second file's as one scene, whose pair is the first that meets. A lone
    /// shape is paired with a copy of itself.
    pub(crate) fn into_scene(self, second: Option<Self>) -> Result<Scene, ReadError> {
        let (mut objects, second_file) = (self.objects, second.is_some());
        let (count, y_axis) = (objects.len(), self.y_axis.or(second.as_ref().and_then(|file| file.y_axis)));
        objects.extend(second.into_iter().flat_map(|file| file.objects));
        if let [Object { body, .. }] = &objects[..] {
            objects.push(body.translated(body.bounds().size() / 2.0).unwrap_or_else(|_| body.clone()).into());
        }
        if objects.len() > MAX_OBJECTS {
            return Err(ReadError::new(msg!("others-too-many")));
        }
        let second_file = second_file.then_some(count);
        let scene = Scene::among(objects, [0, second_file.unwrap_or(1)], second_file);
        let scene = scene.ok_or_else(|| ReadError::new(msg!("read-no-shape")))?.on_first_meeting();
        Ok(Scene { y_axis: y_axis.unwrap_or_default(), ..scene })
    }

    /// Turns fractions of an image into pixels. An outline that touches itself only in pixels becomes a bad object.
    pub(crate) fn scale_to(&mut self, size: [u32; 2]) -> Result<(), ReadError> {
        let scale = dvec2(size[0].into(), size[1].into());
        let (mut lines, mut problems) = (std::mem::take(&mut self.lines).into_iter(), Problems::default());
        for Object { body, label } in std::mem::take(&mut self.objects) {
            match (scaled(&body, scale), lines.next()) {
                (Ok(body), line) => {
                    self.objects.push(Object { body, label });
                    self.lines.extend(line);
                }
                (Err(error), Some(line)) => {
                    problems.add(&Fault::of_input(0, error).within("", Place { line, column: 1 }));
                }
                (Err(error), None) => return Err(ReadError::new(crate::wording::input_error(error))),
            }
        }
        self.problem_count += problems.count;
        self.problems.extend(problems.firsts);
        (self.image_size, self.is_unscaled) = (Some(size), false);
        self.problems.first().filter(|_| self.objects.is_empty()).map_or(Ok(()), |problem| Err(problem.clone()))
    }
}

fn scaled(body: &Body, scale: DVec2) -> Result<Body, InputError> {
    let core = match body.kind().pose() {
        Some(upright) if upright.angle == 0.0 => body.with_pose(upright.center * scale, upright.size * scale, 0.0)?,
        Some(_) | None => {
            let points = Vec::from_iter(body.given_points().iter().map(|&point| point * scale));
            match Body::polygon(&points) {
                // Rounding may make a flat outline cross itself. The hull of a concave one is another shape.
                Err(_) if body.core().is_some() => Shape::hull_of(&points)?.into(),
                outline => outline?,
            }
        }
    };
    // Only a shape that was edited in the window has a radius, and it stays round.
    core.with_radius(body.radius() * scale.min_element())
}
