//! `satscope render`: the window's diagram as a file.

use super::reading::{ReadArguments, with_advice};
use super::{BAD_INPUT, MISMATCH, about, complain};
use crate::analysis::expectation_note;
use crate::diagram::{Overlay, Overlays, Theme};
use crate::export::{ImageFormat, LARGEST_SIDE, Look, SlideImages};
use crate::files::{find_image, is_same_file, read_file, sibling_path};
use crate::formats::{Content, ReadError};
use crate::host::desktop::write_atomically;
use crate::scene::{DEFAULT_TOLERANCE, Grade, Scene, YAxis};
use crate::wording::{Language, Message, msg, tr};
use glam::{DVec2, dvec2};
use std::path::PathBuf;
use std::process::ExitCode;

#[derive(Debug, clap::Args)]
pub struct RenderArguments {
    /// Anything that `check` reads
    file: PathBuf,
    /// The image to write: a name that ends in .svg or .png. With many pairs, each image gets its number added
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// In pixels, up to 8192 a side
    #[arg(long, value_name = "WxH", default_value = "960x720", value_parser = parse_size)]
    size: DVec2,
    #[arg(long, default_value = "light")]
    theme: Theme,
    #[arg(long, default_value = "en")]
    lang: Language,
    /// What to draw over the shapes [default: a slide's own, or axes,intervals,vertex_hits, and motion if there is one]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    overlays: Option<Vec<Overlay>>,
    /// Which pair of a file of many, from 1 [default: all]
    #[arg(long, value_name = "N")]
    pair: Option<usize>,
    #[command(flatten)]
    reading: ReadArguments,
}

fn parse_size(text: &str) -> Result<DVec2, String> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side)).map(f64::from);
    let size = text.split_once(['x', 'X', '×']).and_then(|(width, height)| Some(dvec2(side(width)?, side(height)?)));
    size.ok_or_else(|| tr!(Language::En, "render-bad-size", limit = LARGEST_SIDE as usize))
}

pub fn run(arguments: &RenderArguments) -> Result<ExitCode, Message> {
    let output = &arguments.output;
    let format = ImageFormat::of_path(output).ok_or_else(|| about(output, msg!("render-bad-format")))?;
    let refusal = |cause| about(&arguments.file, cause);
    let reading = read_file(&arguments.file, arguments.reading.options()).map_err(|error| refusal(error.message()))?;
    with_advice(reading.notes).into_iter().for_each(|note| complain(&refusal(note)));
    if let Content::Shape { .. } = reading.content {
        return Err(refusal(msg!("render-one-shape")));
    }
    let (scenes, inputs) = pairs_and_inputs(reading.content, arguments).map_err(|error| refusal(error.message()))?;
    let (count, overlays) = (scenes.len(), arguments.overlays.clone().map(Overlays::from_iter));
    let look = Look { size: arguments.size, theme: arguments.theme, language: arguments.lang, overlays };
    let (zoom, which_pair) = (look.zoom() as f32, msg!("render-which-pair", count = count));
    let (deck, drawn) = match arguments.pair.or((count == 1).then_some(1)) {
        Some(pair) if (1..=count).contains(&pair) => {
            (SlideImages::of_one(scenes[pair - 1].clone(), pair - 1, count, look), pair - 1..pair)
        }
        Some(_) => return Err(refusal(which_pair)),
        None => {
            let too_many = |cause| refusal(msg!("start-problem", title = cause, cause = which_pair));
            (SlideImages::new(scenes.iter(), count, look).map_err(too_many)?, 0..count)
        }
    };
    let pages = deck.pages(output);
    for (input, cause) in inputs {
        if let Some(page) = pages.iter().find(|page| is_same_file(&input, &page.path)) {
            return Err(about(&page.path, cause));
        }
    }
    for page in pages {
        write_atomically(&page.path, &deck.image(&page).encode(format, zoom)?)
            .map_err(|error| about(&page.path, msg!("dialog-write-failed", cause = error.to_string())))?;
    }

    let mut worst = Grade::Right;
    for index in drawn.clone() {
        let Some(grade @ (Grade::Wrong(_) | Grade::Unchecked)) = scenes[index].grade(DEFAULT_TOLERANCE) else {
            continue;
        };
        let Some(note) = expectation_note(&scenes[index], DEFAULT_TOLERANCE) else { continue };
        let place = msg!("section-log", index = index + 1, count = count);
        complain(&refusal(if drawn.len() > 1 { msg!("start-problem", title = place, cause = note) } else { note }));
        worst = worst.min(grade);
    }
    Ok(match worst {
        Grade::Wrong(_) => MISMATCH.into(),
        Grade::Unchecked => BAD_INPUT.into(),
        Grade::Excused(_) | Grade::Right => ExitCode::SUCCESS,
    })
}

/// A file that must not be written over, and why not.
type Input = (PathBuf, Message);

/// The pairs, and the files that they come from or are about.
fn pairs_and_inputs(content: Content, arguments: &RenderArguments) -> Result<(Vec<Scene>, Vec<Input>), ReadError> {
    let path = &arguments.file;
    let mut inputs = vec![(path.clone(), msg!("render-over-input"))];
    if let Content::Pairs(file) = content {
        arguments.reading.refuse_image()?;
        // A bad line is fatal, since skipping it would shift the numbers of the later pairs.
        return file.problems.into_iter().next().map_or(Ok((file.pairs, inputs)), Err);
    }
    let file = arguments.reading.one_image(content, Some(path))?;
    if file.y_axis == Some(YAxis::Down) {
        inputs
            .extend(find_image(path, file.image_name.as_deref()).map(|found| (found.path, msg!("render-over-image"))));
    }
    inputs.extend(file.inputs.iter().map(|name| (sibling_path(path, name), msg!("render-over-input"))));
    let pair = file.problems.first().cloned().map_or_else(|| file.only_pair(), Err)?;
    Ok((vec![pair], inputs))
}
