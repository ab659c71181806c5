//! The result of reading a text: its shapes, and how they were read.

use super::convention::Convention;
use super::error::ReadError;
use super::object_file::ObjectFile;
use super::pair_file::PairFile;
use crate::Body;
use crate::scene::{Scene, SceneObjects, YAxis};
use crate::wording::{Message, msg};

#[derive(Clone, Debug)]
pub struct Reading {
    pub content: Content,
    /// The format, as a noun phrase.
    pub read_as: Message,
    /// Warnings and remarks about the input, in whole sentences.
    pub notes: Vec<Message>,
    /// The convention that was really used: OpenCV's for its tuples, and none for corners or scenes.
    pub convention: Option<Convention>,
    /// Whether reading again with another convention and [`ReadOptions::overrule`] could change it.
    pub can_overrule: bool,
}

#[derive(Clone, Debug)]
pub enum Content {
    /// Exactly one shape, and the direction of y where its format has one.
    Shape {
        shape: Body,
        y_axis: Option<YAxis>,
    },
    Pairs(PairFile),
    /// A level, labels or predictions, or a paste of three or more shapes.
    Objects(ObjectFile),
    /// The labels of two or more images, in the file's order. At least one has a shape.
    Images(Vec<ObjectFile>),
}

impl Reading {
    /// Whether its coordinates are still fractions of an image.
    pub fn is_unscaled(&self) -> bool {
        matches!(&self.content, Content::Objects(file) if file.is_unscaled)
    }

    /// Turns any such fractions into pixels. The note gets a `width` and a `height`.
    pub(crate) fn scale_to(&mut self, size: [u32; 2], note: Message) -> Result<(), ReadError> {
        if let Content::Objects(file) = &mut self.content
            && file.is_unscaled
        {
            file.scale_to(size)?;
            self.notes.retain(|note| *note != msg!("labels-note-stretched"));
            self.notes.push(note.with_size(size));
        }
        Ok(())
    }
}

impl Content {
    pub(crate) fn into_first_pair(self) -> Option<Scene> {
        match self {
            Self::Pairs(document) => document.pairs.into_iter().next(),
            Self::Objects(file) => file.first_pair(),
            Self::Images(images) => images.iter().find_map(ObjectFile::first_pair),
            Self::Shape { .. } => None,
        }
    }

    /// The shapes of each image. A file with no images counts as one. Only a log of several pairs is refused.
    pub fn into_images(self) -> Result<Vec<ObjectFile>, ReadError> {
        match self {
            Self::Images(images) => Ok(images),
            content => Ok(vec![content.into_objects()?]),
        }
    }

    /// The shapes as one set. Several images, or a log of several pairs, are refused.
    pub fn into_objects(self) -> Result<ObjectFile, ReadError> {
        match self {
            Self::Objects(file) => Ok(file),
            Self::Images(images) => Err(ReadError::new(msg!("labels-many-images", count = images.len()))),
            Self::Shape { shape, y_axis } => {
                Ok(ObjectFile { objects: vec![shape.into()], y_axis, ..Default::default() })
            }
            Self::Pairs(document) => match &document.pairs[..] {
                [scene] => Ok(ObjectFile {
                    objects: scene.objects(),
                    y_axis: Some(scene.y_axis),
                    second_file: scene.others.as_ref().and_then(SceneObjects::second_file),
                    problem_count: document.problem_count,
                    problems: document.problems,
                    ..Default::default()
                }),
                pairs => Err(ReadError::new(msg!("labels-many-pairs", count = pairs.len()))),
            },
        }
    }

    /// One or two shapes that are pasted go straight to the pair, even in the format of a label file.
    pub(super) fn pasted(self) -> Self {
        match self {
            Self::Objects(file) if file.objects.len() <= 2 && file.problems.is_empty() && !file.is_unscaled => {
                match file.first_pair() {
                    Some(pair) => Self::Pairs(PairFile::single(pair)),
                    None => Self::Shape { shape: file.objects[0].body.clone(), y_axis: file.y_axis },
                }
            }
            content => content,
        }
    }
}
