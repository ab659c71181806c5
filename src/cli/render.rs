//! `satscope render`: the window's diagram as a file.

use super::reading::{ReadArguments, with_advice};
use super::{MISMATCH, complain};
use crate::analysis::{Analysis, expectation_note};
use crate::diagram::{Camera, Diagram, Overlay, Overlays, Theme, Viewport};
use crate::export::{Format, Image, LARGEST_SIDE};
use crate::formats::{Content, Document, read_file};
use crate::host::desktop::write_atomically;
use crate::methods;
use crate::scene::{DEFAULT_TOLERANCE, Scene};
use crate::wording::{Language, Message, msg, printable, tr};
use glam::{DVec2, dvec2};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// A picture that is larger than this both ways is drawn at about this size and enlarged, type and all.
const USUAL_SIZE: DVec2 = dvec2(960.0, 720.0);

#[derive(Debug, clap::Args)]
pub struct RenderArguments {
    /// Anything that `check` reads
    file: PathBuf,
    /// The picture to write: a name that ends in .svg or .png
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// In pixels, up to 8192 a side
    #[arg(long, value_name = "WxH", default_value = "960x720", value_parser = parse_size)]
    size: DVec2,
    #[arg(long, default_value = "light")]
    theme: Theme,
    #[arg(long, default_value = "en")]
    lang: Language,
    /// What to draw over the shapes [default: axes,intervals,vertex_hits, and motion if there is one]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    overlays: Option<Vec<Overlay>>,
    /// Which pair of a file of many, from 1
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

fn about(path: &Path, cause: Message) -> Message {
    msg!("start-problem", title = printable(&path.to_string_lossy(), usize::MAX), cause = cause)
}

pub fn run(arguments: &RenderArguments) -> Result<ExitCode, Message> {
    let output = &arguments.output;
    let format = Format::of_path(output).ok_or_else(|| about(output, msg!("render-bad-format")))?;
    let scene = read(arguments).map_err(|cause| about(&arguments.file, cause))?;
    let analysis = Analysis::of(&scene);
    let overlays = arguments.overlays.clone().map(Overlays::from_iter).unwrap_or_else(|| {
        let mut usual = Overlays::default();
        usual.set(Overlay::Motion, scene.motion.is_some());
        usual
    });

    let zoom = (arguments.size / USUAL_SIZE).min_element().max(1.0);
    let size = arguments.size / zoom;
    let camera = match scene.view {
        Some(view) => Camera::new(view.center, view.scale / zoom),
        None => Camera::fitting(&scene, &[], size),
    };
    let viewport = Viewport { camera, size, y_axis: scene.y_axis };
    let mut diagram = Diagram {
        layers: methods::layers(&overlays, None),
        ..Diagram::new(&scene, &analysis, viewport, &overlays, arguments.theme.palette(), arguments.lang)
    };
    if scene.view.is_none() {
        diagram.viewport.camera = diagram.fitted_camera(&diagram.minkowski_places());
    }
    let bytes = Image::of(&diagram).encode(format, zoom as f32)?;
    write_atomically(output, &bytes)
        .map_err(|error| about(output, msg!("dialog-write-failed", cause = error.to_string())))?;

    if let Some(note) = expectation_note(&scene, DEFAULT_TOLERANCE).filter(|_| scene.is_mismatch()) {
        complain(&about(&arguments.file, note));
        return Ok(ExitCode::from(MISMATCH));
    }
    Ok(ExitCode::SUCCESS)
}

fn read(arguments: &RenderArguments) -> Result<Scene, Message> {
    let reading = read_file(&arguments.file, arguments.reading.options()).map_err(|error| error.message())?;
    let mut document = match reading.content {
        Content::Pairs(document) => document,
        Content::Shape { .. } => return Err(msg!("render-one-shape")),
        Content::Objects(file) => {
            let pair = file.problems.first().cloned().map_or_else(|| file.only_pair(), Err);
            with_advice(reading.notes).into_iter().for_each(|note| complain(&about(&arguments.file, note)));
            Document::single(pair.map_err(|error| error.message())?)
        }
    };
    let count = document.pairs.len();
    // With a line missing, the numbers of the pairs would not be the ones that the user means.
    match (document.problems.first(), arguments.pair.or((count == 1).then_some(1))) {
        (Some(problem), _) => Err(problem.message()),
        (None, Some(pair)) if (1..=count).contains(&pair) => Ok(document.pairs.swap_remove(pair - 1)),
        _ => Err(msg!("render-which-pair", count = count)),
    }
}
