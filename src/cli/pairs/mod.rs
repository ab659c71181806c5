//! `satscope pairs`: the pairs that meet in a file or between two, printed as they are found.

mod input;
mod table;

use super::check::console::{Console, say};
use super::check::json::{self, ObjectsJson};
use super::reading::ReadArguments;
use super::{BAD_INPUT, number_in};
use crate::InputError;
use crate::scene::{FoundPair, Object, ObjectSet, PairSearch, Scene, Snag};
use crate::wording::number::exact;
use crate::wording::{Message, msg};
use input::Image;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use table::Table;

#[derive(Debug, clap::Args)]
#[command(after_help = "Exit status: 0; 2 for bad input or usage. Beside a bad object, the others are still listed.")]
pub struct PairsArguments {
    /// COCO, DOTA, YOLO, Tiled, CVAT, VOC, roLabelImg, LabelMe, GeoJSON, a scene or shapes as text; - for standard input
    file: PathBuf,
    /// A second file. Each pair then has a shape from either
    other: Option<PathBuf>,
    /// Print one line of JSON for each pair
    #[arg(long)]
    json: bool,
    /// List only the pairs with at least this IoU
    #[arg(long, value_name = "X", default_value_t = 0.0, value_parser = number_in(0.0..=1.0, "check-bad-tolerance"), allow_negative_numbers = true)]
    min_iou: f64,
    /// List what makes a player snag: tiles that overlap, and steps, cracks and other overlaps of up to X [default: 2]
    #[arg(long, value_name = "X", require_equals = true, value_parser = reach, conflicts_with = "min_iou")]
    snags: Option<Option<f64>>,
    #[command(flatten)]
    reading: ReadArguments,
}

fn reach(text: &str) -> Result<f64, String> {
    let is_length = |&length: &f64| length >= 0.0 && InputError::check_number(length).is_ok();
    text.parse().ok().filter(is_length).ok_or_else(|| say(&msg!("pairs-bad-reach")))
}

impl PairsArguments {
    fn reach(&self) -> Option<f64> {
        self.snags.map(|reach| reach.unwrap_or(Snag::USUAL_REACH))
    }
}

pub fn run(arguments: &PairsArguments) -> ExitCode {
    let Some(images) = input::read(arguments) else { return BAD_INPUT.into() };
    let console = Console::new(None);
    let bad_count = images.iter().flat_map(|image| &image.files).map(|file| file.problem_count).sum();
    let is_written = console.close(list(images, bad_count, arguments, &console));
    if is_written && bad_count == 0 { ExitCode::SUCCESS } else { BAD_INPUT.into() }
}

fn list(images: Vec<Image>, bad_count: usize, arguments: &PairsArguments, console: &Console) -> io::Result<()> {
    let table = (!arguments.json).then(|| Table::new(&images, arguments.snags.is_some()));
    let (image_count, shape_counts, mut met, mut count) = (images.len(), shape_counts(&images), 0, 0);
    for mut image in images {
        let sets = image.files.iter_mut().map(|file| ObjectSet::new(std::mem::take(&mut file.objects)));
        let sets = Vec::from_iter(sets);
        let (sides, first_count) = ([&sets[0], &sets[sets.len() - 1]], sets[0].objects().len());
        let search = match &image.files[..] {
            [only] => PairSearch::within(first_count, only.second_file),
            _ => PairSearch::between(first_count),
        };
        for found in search.for_snags(arguments.reach()).pairs(sides) {
            console.progress(met)?;
            met += 1;
            let objects = [0, 1].map(|side| &sides[side].objects()[found.indices[side]]);
            if arguments.min_iou > 0.0 && objects[0].body.overlap(&objects[1].body).iou < arguments.min_iou {
                continue;
            }
            let lines = [0, 1].map(|side| image.sides()[side].lines.get(found.indices[side]).copied());
            let row = Row { image: image.name(), found, objects, lines };
            if let Some(table) = table.as_ref().filter(|_| count == 0) {
                console.print(&table.header())?;
            }
            console.print(&table.as_ref().map_or_else(|| row.json(), |table| Ok(table.row(&row)))?)?;
            count += 1;
        }
    }
    let bad = (bad_count > 0).then(|| msg!("pairs-bad-objects", count = bad_count));
    if arguments.json {
        return bad.map_or(Ok(()), |bad| console.remark(&bad));
    }
    let summary = summary(count, image_count, shape_counts, arguments);
    let sentences = bad.into_iter().fold(summary, Message::then);
    console.print(&say(&sentences))
}

/// A pair that is listed.
struct Row<'a> {
    image: Option<&'a str>,
    found: FoundPair,
    objects: [&'a Object; 2],
    lines: [Option<usize>; 2],
}

impl Row<'_> {
    fn json(&self) -> serde_json::Result<String> {
        let which = ObjectsJson {
            image: self.image,
            indices: self.found.indices,
            lines: self.lines,
            names: self.objects.map(|object| object.label.name.as_deref()),
            scores: self.objects.map(|object| object.label.score),
            snag: self.found.snag,
        };
        let [a, b] = self.objects.map(|object| object.body.clone());
        json::answer(&Scene::new(a, b), self.lines[0].unwrap_or(1), false, Some(which))
    }
}

/// The number of shapes in the first file, and in any second.
fn shape_counts(images: &[Image]) -> (usize, Option<usize>) {
    let shapes = |side: usize| images.iter().map(|image| image.files[side].objects.len()).sum();
    match &images[0].files[..] {
        [only] => only.second_file.map_or((shapes(0), None), |first| (first, Some(shapes(0) - first))),
        _ => (shapes(0), Some(shapes(1))),
    }
}

fn summary(count: usize, image_count: usize, shapes: (usize, Option<usize>), arguments: &PairsArguments) -> Message {
    let mut pairs = msg!("pairs-count", count = count);
    if let Some(reach) = arguments.reach() {
        pairs = msg!("pairs-count-snags", count = count, reach = exact(reach));
    } else if arguments.min_iou > 0.0 {
        pairs = msg!("pairs-count-above", pairs = pairs, iou = exact(arguments.min_iou));
    }
    if image_count > 1 {
        pairs = msg!("pairs-in-images", pairs = pairs, count = image_count);
    }
    match shapes {
        (first, Some(second)) => msg!("pairs-between", pairs = pairs, first = first, second = second),
        (all, None) => msg!("pairs-among", pairs = pairs, count = all),
    }
}
