//! Reads the files, matches their images, brings them to one scale, and prints their notes and errors.

use super::PairsArguments;
use crate::cli::check::console::Console;
use crate::cli::complain;
use crate::cli::reading::{is_standard_input, with_advice};
use crate::files::{find_image, read_file};
use crate::formats::{ObjectFile, ReadError, ReadOptions, Reading, image_called, match_images, read_bytes};
use crate::wording::{Message, file_name, msg};
use std::io;
use std::path::Path;

/// One image in each of the one or two files.
pub struct Image {
    pub files: Vec<ObjectFile>,
}

impl Image {
    pub fn name(&self) -> Option<&str> {
        self.files.iter().find_map(|file| file.image_name.as_deref())
    }

    /// The files of A and of B.
    pub fn sides(&self) -> [&ObjectFile; 2] {
        [&self.files[0], &self.files[self.files.len() - 1]]
    }
}

/// An input file, with its format and the notes to print about it.
struct Source<'a> {
    path: &'a Path,
    read_as: Option<Message>,
    notes: Vec<Message>,
}

/// Prints the error and returns `None` if a file cannot be read.
pub fn read(arguments: &PairsArguments) -> Option<Vec<Image>> {
    let first_path = arguments.file.as_path();
    if is_standard_input(first_path) && arguments.other.as_deref().is_some_and(is_standard_input) {
        complain(&msg!("pairs-input-twice"));
        return None;
    }
    let (source, first) = Source::read(first_path, arguments)?;
    let mut sources = vec![source];
    let mut images: Vec<_> = match &arguments.other {
        None => first.into_iter().map(|file| Image { files: vec![file] }).collect(),
        // A model that finds nothing writes an empty file.
        Some(path) if path.metadata().is_ok_and(|file| file.is_file() && file.len() == 0) => {
            first.into_iter().map(|file| Image { files: vec![file, ObjectFile::default()] }).collect()
        }
        Some(path) => {
            let (mut other, second) = Source::read(path, arguments)?;
            let images = matched([&mut sources[0], &mut other], first, second)?;
            sources.push(other);
            images
        }
    };
    if let Some(wanted) = arguments.reading.image() {
        let index = image_called(wanted, &Vec::from_iter(images.iter().map(Image::name)), Some(first_path));
        images = vec![images.swap_remove(sources[0].or_refuse(index)?)];
    }
    for (side, source) in sources.into_iter().enumerate() {
        source.announce(images.iter().map(|image| &image.files[side]));
    }
    Some(images)
}

fn matched([one, other]: [&mut Source; 2], first: Vec<ObjectFile>, second: Vec<ObjectFile>) -> Option<Vec<Image>> {
    let counts = [first.len(), second.len()];
    let matched = match_images(first, one.file(), second, other.file()).inspect_err(complain).ok()?;
    for (source, missing) in [&mut *one, &mut *other].into_iter().zip(counts.map(|count| matched.len() - count)) {
        source.notes.extend((missing > 0).then(|| msg!("pairs-images-missing", count = missing)));
    }
    let image = |(mut first, mut second)| {
        one.match_scale(&mut first, other.path, &second)?;
        other.match_scale(&mut second, one.path, &first)?;
        Some(Image { files: vec![first, second] })
    };
    matched.into_iter().map(image).collect()
}

impl<'a> Source<'a> {
    fn read(path: &'a Path, arguments: &PairsArguments) -> Option<(Self, Vec<ObjectFile>)> {
        let source = Self { path, read_as: None, notes: Vec::new() };
        let Reading { content, read_as, notes, .. } = source.or_refuse(source.reading(arguments.reading.options()))?;
        let images = source.or_refuse(content.into_images())?;
        Some((Self { path, read_as: (!arguments.json).then_some(read_as), notes }, images))
    }

    fn reading(&self, options: ReadOptions) -> Result<Reading, ReadError> {
        if let Some(path) = self.file() {
            return read_file(path, options);
        }
        self.console().prompt();
        read_bytes(io::stdin().lock(), options)
    }

    fn file(&self) -> Option<&'a Path> {
        Some(self.path).filter(|path| !is_standard_input(path))
    }

    fn console(&self) -> Console {
        Console::new(self.file())
    }

    /// Nothing has been printed yet, so there is no output that could fail to be written.
    fn or_refuse<T>(&self, outcome: Result<T, ReadError>) -> Option<T> {
        outcome.inspect_err(|error| _ = self.console().refuse(error)).ok()
    }

    /// Fractions beside pixels would meet nothing, so they take the size of the other file's image or are refused.
    fn match_scale(&mut self, own: &mut ObjectFile, other_path: &Path, other: &ObjectFile) -> Option<()> {
        if !own.is_unscaled || other.is_unscaled {
            return Some(());
        }
        let found = || Some(find_image(other_path, other.image_name.as_deref())?.size);
        let Some(size) = other.image_size.or_else(found) else {
            _ = self.console().remark(&msg!("pairs-mixed-units"));
            return None;
        };
        self.notes.retain(|note| *note != msg!("labels-note-stretched"));
        self.notes.push(msg!("labels-note-scaled-to", name = file_name(other_path)).with_size(size));
        self.or_refuse(own.scale_to(size))
    }

    fn announce<'f>(self, images: impl Iterator<Item = &'f ObjectFile>) {
        let console = self.console();
        let read_as = self.read_as.map(|format| msg!("check-read-as", format = format));
        read_as.into_iter().chain(with_advice(self.notes)).for_each(|note| _ = console.remark(&note));
        ObjectFile::problems_of(images).iter().for_each(|problem| _ = console.refuse(problem));
    }
}
