//! The table of pairs. The widths come from the files' labels, so a row is printed as soon as it is found.

use super::Row;
use super::input::Image;
use crate::analysis::{letter, relation_word};
use crate::cli::check::console::say;
use crate::scene::Label;
use crate::wording::number::{iou, significant};
use crate::wording::{msg, printable};
use crate::{Owner, Relation};
use unicode_width::UnicodeWidthStr;

/// The most characters of a name that are shown.
const NAME_LENGTH: usize = 28;
const IMAGE_NAME_LENGTH: usize = 120;
const DEPTH_WIDTH: usize = 9;
/// The significant digits of a score or a depth.
const DIGITS: usize = 4;

pub struct Table {
    /// 0 where there is one image, which hides the column.
    image_width: usize,
    is_of_snags: bool,
    /// The widths of [`cells`] for A and for B, where 0 hides a column that would be empty.
    widths: [[usize; 4]; 2],
    /// Touching and overlapping.
    relations: [String; 2],
}

fn headings(owner: Owner) -> [String; 4] {
    let [line, name, score] = ["pairs-column-line", "pairs-column-name", "pairs-column-score"].map(|id| say(&msg!(id)));
    [letter(owner).to_owned(), line, name, score]
}

fn cells(index: usize, line: Option<usize>, label: &Label) -> [String; 4] {
    [
        index.to_string(),
        line.map(|line| line.to_string()).unwrap_or_default(),
        label.name.as_deref().map(|name| printable(name, NAME_LENGTH)).unwrap_or_default(),
        label.score.map(|score| significant(score, DIGITS)).unwrap_or_default(),
    ]
}

fn image_cell(name: Option<&str>) -> String {
    printable(name.unwrap_or_default(), IMAGE_NAME_LENGTH)
}

fn widths(images: &[Image], side: usize) -> [usize; 4] {
    let of = |cells: [String; 4]| cells.map(|cell| cell.width());
    let all = images.iter().map(|image| image.sides()[side]).flat_map(|file| {
        let objects = file.objects.iter().enumerate();
        objects.map(move |(index, object)| of(cells(index, file.lines.get(index).copied(), &object.label)))
    });
    let widest = all.fold([0; 4], |most, own| std::array::from_fn(|column| most[column].max(own[column])));
    let headings = of(headings(Owner::A));
    std::array::from_fn(|column| if widest[column] == 0 { 0 } else { widest[column].max(headings[column]) })
}

impl Table {
    pub fn new(images: &[Image], is_of_snags: bool) -> Self {
        let relations = [Relation::Touching, Relation::Overlapping].map(|relation| say(&relation_word(relation)));
        let names = images.iter().map(|image| image_cell(image.name())).chain([say(&msg!("pairs-column-image"))]);
        Self {
            image_width: names.map(|name| name.width()).max().filter(|_| images.len() > 1).unwrap_or(0),
            is_of_snags,
            widths: [0, 1].map(|side| widths(images, side)),
            relations: relations.map(|word| word.to_lowercase()),
        }
    }

    pub fn header(&self) -> String {
        let [kind, size] = match self.is_of_snags {
            true => ["pairs-column-snag", "pairs-column-size"],
            false => ["pairs-column-relation", "pairs-column-depth"],
        };
        let [image, kind, size, iou] = ["pairs-column-image", kind, size, "pairs-column-iou"].map(|id| say(&msg!(id)));
        self.line(&image, Owner::BOTH.map(headings), [&kind, &size, &iou])
    }

    pub fn row(&self, &Row { image, found, objects, lines }: &Row) -> String {
        let [a, b] = objects.map(|object| &object.body);
        let (kind, size) = match found.snag {
            Some(snag) => (&say(&snag.kind.name()), snag.size),
            None => (
                &self.relations[usize::from(found.relation == Relation::Overlapping)],
                a.push(b).ok().map(|push| push.map_or(0.0, |push| push.depth)),
            ),
        };
        // Past the limit on corners there is no depth.
        let size = size.map_or("?".to_owned(), |size| significant(size, DIGITS));
        let objects = [0, 1].map(|side| cells(found.indices[side], lines[side], &objects[side].label));
        self.line(&image_cell(image), objects, [kind, &size, &iou(a.overlap(b).iou)])
    }

    fn line(&self, image: &str, objects: [[String; 4]; 2], [relation, depth, iou]: [&str; 3]) -> String {
        let mut line = String::new();
        if self.image_width > 0 {
            line.extend([image, " ".repeat(self.image_width + 4 - image.width()).as_str()]);
        }
        for (cells, widths) in objects.iter().zip(self.widths) {
            for (cell, width) in cells.iter().zip(widths).filter(|&(_, width)| width > 0) {
                line.extend([cell, " ".repeat(width + 2 - cell.width()).as_str()]);
            }
            line += "  ";
        }
        let width = self.relations[1].len();
        line + &format!("{relation:width$}  {depth:DEPTH_WIDTH$}  {iou}")
    }
}
