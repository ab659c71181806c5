//! Collects the shapes and the bad objects of each image, and counts what is left out because it cannot collide.

use crate::formats::convention::upright_box;
use crate::formats::error::{Fault, Locator, ReadError, excerpt, offset_in};
use crate::formats::limits::{
    MAX_OBJECT_FILE_BYTES, MAX_OBJECTS, MAX_OBJECTS_OF_ALL_IMAGES, MAX_POINTS_OF_ALL_OUTLINES,
};
use crate::formats::object_file::ObjectFile;
use crate::formats::options::ReadOptions;
use crate::formats::problems::Problems;
use crate::formats::reading::{Content, Reading};
use crate::formats::stream::{FENCE, TextStream, preamble_length};
use crate::scene::{Label, Object, Role, YAxis};
use crate::wording::{Message, msg};
use crate::{Body, InputError, Shape};
use glam::DVec2;
use std::collections::HashMap;

/// A longer name is cut, since every segment of a path has a copy of it.
const NAME_LENGTH: usize = 200;

pub struct Collector<'a> {
    pub text: &'a str,
    locator: Locator<'a>,
    options: ReadOptions,
    /// There is always one, which stands for the whole of a file with no images.
    images: Vec<(ObjectFile, Problems)>,
    /// The image that shapes are added to, once one has been started.
    current: Option<usize>,
    images_by_id: HashMap<String, usize>,
    /// Of the images, shapes and bad objects so far.
    count: usize,
    point_count: usize,
    /// The id of a message that takes a count, and that count.
    left_out: Vec<(&'static str, usize)>,
    notes: Vec<Message>,
}

/// Reads the whole input, and has `parse` go through a `part` of it and name its format.
pub fn collect(
    input: &mut TextStream,
    options: ReadOptions,
    part: fn(&str) -> &str,
    parse: impl FnOnce(&mut Collector) -> Result<Message, Fault>,
) -> Result<Reading, ReadError> {
    if input.look_past(MAX_OBJECT_FILE_BYTES)? {
        return Err(ReadError::new(msg!("labels-too-long")));
    }
    let text = part(input.ahead());
    let start = input.place().after(&input.ahead()[..offset_in(input.ahead(), text)]);
    let mut found = Collector {
        text,
        locator: Locator::new(text, start),
        options,
        images: vec![empty_image()],
        current: None,
        images_by_id: HashMap::new(),
        count: 0,
        point_count: 0,
        left_out: Vec::new(),
        notes: Vec::from_iter(options.convention.map(|_| msg!("read-note-explains-itself"))),
    };
    let read_as = parse(&mut found).map_err(|fault| found.locator.error(fault))?;
    found.finish(read_as)
}

/// JSON or XML without the comments above it, and without the fences of Markdown.
pub fn unwrapped(text: &str) -> &str {
    let rest = text[preamble_length(text)..].trim();
    rest.strip_suffix(FENCE).unwrap_or(rest)
}

impl Collector<'_> {
    /// The current image.
    pub fn file(&mut self) -> &mut ObjectFile {
        &mut self.images[self.current.unwrap_or(0)].0
    }

    /// Adds an image, and makes it the current one.
    pub fn start_image(&mut self, at: usize) -> Result<&mut ObjectFile, Fault> {
        self.images.extend(self.current.map(|_| empty_image()));
        self.current = Some(self.images.len() - 1);
        self.count_one(at)?;
        Ok(self.file())
    }

    /// Makes the image with an id the current one. A new one is named by its id.
    pub fn go_to_image(&mut self, at: usize, id: &str) -> Result<&mut ObjectFile, Fault> {
        if let Some(&index) = self.images_by_id.get(id) {
            self.current = Some(index);
        } else {
            self.start_image(at)?.image_name = Some(id.to_owned());
            self.images_by_id.insert(id.to_owned(), self.images.len() - 1);
        }
        Ok(self.file())
    }

    /// Reads one object. An error in it is recorded and reading continues, up to the limit on shapes.
    pub fn object(&mut self, read: impl FnOnce(&mut Self) -> Result<(), Fault>) -> Result<(), Fault> {
        let Err(fault) = read(self) else { return Ok(()) };
        self.count_one(fault.at)?;
        self.images[self.current.unwrap_or(0)].1.add(&self.locator.error(fault));
        Ok(())
    }

    pub fn add(&mut self, at: usize, label: &Label, body: Result<Body, InputError>) -> Result<(), Fault> {
        let body = body.map_err(|error| Fault::of_input(at, error))?;
        self.count_one(at)?;
        let line = self.locator.place(at).line;
        self.file().objects.push(Object { body, label: label.clone() });
        self.file().lines.push(line);
        Ok(())
    }

    pub fn add_polygon(&mut self, at: usize, label: &Label, points: &[DVec2]) -> Result<(), Fault> {
        self.point_count += points.len();
        if self.options.hull && Shape::polygon(points).is_err() {
            self.note(msg!("read-note-hull"));
        }
        let body = self.options.polygon(points).map_err(|error| Fault::of_outline(at, error, points))?;
        self.add(at, label, Ok(body))
    }

    /// An open path is a shape for each segment. The index of the first is the path's number.
    pub fn add_path(&mut self, at: usize, label: &Label, points: &[DVec2]) -> Result<(), Fault> {
        self.point_count += points.len();
        check(at, points)?;
        let path = (points.len() > 2).then(|| self.file().objects.len() as u32);
        let label = &Label { role: Role { path, ..label.role }, ..label.clone() };
        points.windows(points.len().min(2)).try_for_each(|ends| self.add(at, label, Body::polygon(ends)))
    }

    pub fn add_points(&mut self, at: usize, label: &Label, points: &[DVec2]) -> Result<(), Fault> {
        check(at, points)?;
        points.chunks(1).try_for_each(|point| self.add(at, label, Body::polygon(point)))
    }

    /// Only for what cannot collide. Anything else that is not read is a bad object.
    pub fn leave_out(&mut self, kind: &'static str, count: usize) {
        match self.left_out.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, total)) => *total += count,
            None => self.left_out.extend((count > 0).then_some((kind, count))),
        }
    }

    pub fn note(&mut self, note: Message) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// A file with no valid shape is refused with its first error.
    fn finish(mut self, read_as: Message) -> Result<Reading, ReadError> {
        let counts = self.left_out.iter().map(|&(kind, count)| msg!(kind, count = count));
        let list = counts.reduce(|first, next| msg!("join-list", first = first, second = next));
        let left_out = list.map(|list| msg!("labels-note-left-out", list = list));
        let with_problems = |(file, problems): (ObjectFile, Problems)| ObjectFile {
            problems: problems.firsts,
            problem_count: problems.count,
            ..file
        };
        let mut images = Vec::from_iter(self.images.into_iter().map(with_problems));
        if images.iter().all(|image| image.objects.is_empty()) {
            let empty = msg!("labels-no-shapes", format = read_as);
            let cause = left_out.into_iter().fold(empty, Message::then);
            return Err(ObjectFile::problems_of(&images).into_iter().next().unwrap_or_else(|| ReadError::new(cause)));
        }
        self.notes.extend(left_out);
        let content = if images.len() == 1 { Content::Objects(images.remove(0)) } else { Content::Images(images) };
        Ok(Reading { content, read_as, notes: self.notes, convention: None, can_overrule: false })
    }

    fn count_one(&mut self, at: usize) -> Result<(), Fault> {
        let (file, problems) = &self.images[self.current.unwrap_or(0)];
        if file.objects.len() + problems.count >= MAX_OBJECTS || self.count >= MAX_OBJECTS_OF_ALL_IMAGES {
            return Err(Fault::new(at, msg!("labels-too-many")));
        }
        if self.point_count > MAX_POINTS_OF_ALL_OUTLINES {
            return Err(Fault::new(at, msg!("labels-too-many-points")));
        }
        self.count += 1;
        Ok(())
    }
}

fn empty_image() -> (ObjectFile, Problems) {
    (ObjectFile { y_axis: Some(YAxis::Down), ..ObjectFile::default() }, Problems::default())
}

/// The error for an object of a kind that the file's format has and that is not read.
pub fn unread_kind(at: usize, kind: &str) -> Fault {
    let cause = match kind {
        "ellipse" => msg!("labels-bad-ellipse"),
        "mask" => msg!("labels-bad-mask"),
        _ => msg!("labels-bad-kind", name = excerpt(kind)),
    };
    Fault::new(at, cause).about(kind)
}

/// Validates all points first, so that an object is added whole or not at all.
fn check(at: usize, points: &[DVec2]) -> Result<(), Fault> {
    let checked = points.iter().copied().try_for_each(InputError::check_vector);
    if points.is_empty() { Err(InputError::NoPoints) } else { checked }.map_err(|error| Fault::of_input(at, error))
}

pub fn label(name: &str, score: Option<f64>) -> Label {
    let name = name.trim();
    let name = match name.char_indices().nth(NAME_LENGTH) {
        Some((end, _)) => format!("{}…", &name[..end]),
        None => name.to_owned(),
    };
    Label {
        name: Some(name).filter(|name| !name.is_empty()),
        score: score.filter(|score| score.is_finite()),
        ..Label::default()
    }
}

/// The size of an image, if the numbers can be one. Tools write 0 where they do not know it.
pub fn image_size(width: Option<f64>, height: Option<f64>) -> Option<[u32; 2]> {
    let side = |side: Option<f64>| side.filter(|side| (1.0..1e9).contains(side)).map(|side| side as u32);
    Some([side(width)?, side(height)?])
}

/// A box from its least and its greatest corner, turned about its centre by some degrees.
/// An upright one keeps its corners as written.
pub fn corner_box(low: DVec2, high: DVec2, degrees: f64) -> Result<Body, InputError> {
    let turned = Shape::rectangle((low + high) / 2.0, high - low, degrees)?;
    Ok(if degrees == 0.0 { upright_box(low, high, high - low)? } else { turned }.into())
}
