//! The programs in `assets/starters`, which `satscope starter` prints and the lessons show.
//!
//! One file holds all of a language's forms, by comments that are not printed:
//!
//! - `if CONDITION: CODE` is a line for some forms only, and `if CONDITION {` to `}` is a block. `!` negates.
//! - `step: NAME` says which line of the pseudocode the next line carries out.
//!
//! A word that begins with `$` is filled in from the protocol.

use crate::formats::{Convention, Layout, Meaning};
use crate::referee::{Protocol, ShapeSet};
use serde::{Deserialize, Serialize};

/// What the starters call the lines of the separating-axis test's pseudocode.
const STEPS: [&str; 7] = ["edge", "normal", "project", "shadow", "gap", "move", "push"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Starter {
    #[default]
    Python,
    Javascript,
    Cpp,
    Csharp,
    Rust,
    Lua,
}

pub struct CodeLine {
    pub indent: &'static str,
    pub code: String,
    /// The line of the pseudocode that it carries out, from 0.
    pub step: Option<usize>,
}

impl Starter {
    pub const ALL: [Self; 6] = [Self::Python, Self::Javascript, Self::Cpp, Self::Csharp, Self::Rust, Self::Lua];

    /// Its language, its file's name and its text.
    fn row(self) -> [&'static str; 3] {
        match self {
            Self::Python => ["Python", "collide.py", include_str!("../../assets/starters/collide.py")],
            Self::Javascript => ["JavaScript", "collide.js", include_str!("../../assets/starters/collide.js")],
            Self::Cpp => ["C++", "collide.cpp", include_str!("../../assets/starters/collide.cpp")],
            Self::Csharp => ["C#", "Collide.cs", include_str!("../../assets/starters/Collide.cs")],
            Self::Rust => ["Rust", "collide.rs", include_str!("../../assets/starters/collide.rs")],
            Self::Lua => ["Lua", "collide.lua", include_str!("../../assets/starters/collide.lua")],
        }
    }

    pub fn language(self) -> &'static str {
        let [language, ..] = self.row();
        language
    }

    pub fn file_name(self) -> &'static str {
        let [_, file_name, _] = self.row();
        file_name
    }

    pub fn text(self, protocol: Protocol, is_solved: bool) -> String {
        self.lines(protocol, is_solved).iter().flat_map(|line| [line.indent, &line.code, "\n"]).collect()
    }

    pub fn lines(self, protocol: Protocol, is_solved: bool) -> Vec<CodeLine> {
        let words = self.words(protocol);
        let holds = |condition: &str| match condition.strip_prefix('!') {
            Some(name) => !is_met(name, protocol, is_solved),
            None => is_met(condition, protocol, is_solved),
        };
        let (mut lines, mut blocks, mut step) = (Vec::new(), Vec::new(), None);
        let [.., text] = self.row();
        for line in text.lines() {
            let (indent, mut code) = line.split_at(line.len() - line.trim_start().len());
            let comment = ["// ", "# ", "-- "].iter().find_map(|mark| code.strip_prefix(mark)).unwrap_or_default();
            let mut is_shown = !blocks.contains(&false);
            if let Some((condition, rest)) = comment.strip_prefix("if ").and_then(|rest| rest.split_once(": ")) {
                (is_shown, code) = (is_shown && holds(condition), rest);
            } else if let Some(condition) = comment.strip_prefix("if ").and_then(|rest| rest.strip_suffix(" {")) {
                blocks.push(holds(condition));
                continue;
            } else if comment == "}" {
                blocks.pop();
                continue;
            } else if let Some(name) = comment.strip_prefix("step: ") {
                step = STEPS.iter().position(|&other| other == name).filter(|_| is_shown);
                continue;
            }
            if is_shown {
                let code = words.iter().fold(code.to_owned(), |code, (word, value)| code.replace(word, value));
                lines.push(CodeLine { indent, code, step: step.take() });
            }
        }
        lines
    }

    /// A box holds its numbers as the convention gives them, so that code written for that convention fits.
    fn words(self, protocol: Protocol) -> Vec<(&'static str, String)> {
        let (meaning, layout) = (meaning_of(protocol), protocol.convention.and_then(Convention::layout));
        let (name, two, corners) = match self {
            Self::Rust => ("rect", "2.0", "&corners"),
            Self::Csharp => ("box", "2", "Corners"),
            _ => ("box", "2", "corners"),
        };
        let is_two_corners = layout == Some(Layout::Corners);
        let (size, [width, height]) = match () {
            _ if is_two_corners => ("the opposite corner", ["x2", "y2"]),
            _ if meaning.half_size => ("half the size", ["hx", "hy"]),
            _ => ("the full size", ["width", "height"]),
        };
        // From the box's position to its far side.
        let reach = |position, size| match (meaning.from_corner, meaning.half_size) {
            _ if is_two_corners => format!("{name}.{size} - {name}.{position}"),
            (false, false) => format!("{name}.{size} / {two}"),
            (true, true) => format!("{name}.{size} * {two}"),
            _ => format!("{name}.{size}"),
        };
        let position = match (meaning.from_corner, layout) {
            (false, _) => "The centre",
            (true, None) => "The corner that it turns about",
            (true, Some(_)) => "The least corner",
        };
        let unit = if meaning.radians { "radians" } else { "degrees" };
        let (sign, turn) = if meaning.reversed { ("-", "+y towards +x") } else { ("", "+x towards +y") };
        let angle =
            if layout.is_some() { "an angle that is always 0".to_owned() } else { format!("{unit} from {turn}") };
        let (shapes, option) = match protocol.shapes {
            ShapeSet::Rectangles if layout.is_some() => ("two upright rectangles", ""),
            ShapeSet::Rectangles => ("two rotated rectangles", ""),
            ShapeSet::Polygons => ("two convex polygons", "--shapes polygons "),
            ShapeSet::Circles => ("a rectangle and a circle", "--shapes circles "),
        };
        let convention = protocol.convention.map(|it| format!("--convention {} ", it.flags()[0])).unwrap_or_default();
        let corners_of = |shape: &str| {
            if protocol.shapes == ShapeSet::Polygons { shape.into() } else { format!("{corners}({shape})") }
        };
        vec![
            ("$shapes", shapes.to_owned()),
            ("$options", format!("{option}{convention}")),
            ("$meaning", format!("{position}, {size}, and {angle}.")),
            ("$width", width.to_owned()),
            ("$height", height.to_owned()),
            ("$across", reach("x", width)),
            ("$up", reach("y", height)),
            ("$angle", format!("{sign}{name}.angle")),
            ("$corners(a)", corners_of("a")),
            ("$corners(b)", corners_of("b")),
        ]
    }
}

fn is_met(condition: &str, protocol: Protocol, is_solved: bool) -> bool {
    match condition {
        "solved" => is_solved,
        "rectangles" => protocol.shapes == ShapeSet::Rectangles,
        "polygons" => protocol.shapes == ShapeSet::Polygons,
        "circles" => protocol.shapes == ShapeSet::Circles,
        "boxes" => protocol.shapes != ShapeSet::Polygons,
        "upright" => protocol.convention.is_some_and(Convention::is_upright),
        "centred" => !meaning_of(protocol).from_corner,
        "radians" => meaning_of(protocol).radians,
        _ => unreachable!("a starter has the unknown condition {condition}"),
    }
}

fn meaning_of(protocol: Protocol) -> Meaning {
    protocol.convention.map_or(Meaning::PLAIN, Convention::meaning)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_step_has_a_line_in_every_form_and_no_marker_is_printed() {
        let shapes = [ShapeSet::Rectangles, ShapeSet::Polygons, ShapeSet::Circles];
        let conventions = [None].into_iter().chain(Convention::ALL.map(Some));
        for protocol in conventions.flat_map(|it| shapes.map(|shapes| Protocol::new(shapes, it))).flatten() {
            for starter in Starter::ALL {
                let lines = starter.lines(protocol, true);
                for (step, name) in STEPS.iter().enumerate() {
                    assert!(lines.iter().any(|line| line.step == Some(step)), "{starter:?} has no {name}");
                }
                for text in [true, false].map(|is_solved| starter.text(protocol, is_solved)) {
                    let text = text.replace("${", "").replace("$\"", "");
                    assert!(["step:", "// if", "# if", "-- if", "$"].iter().all(|it| !text.contains(it)), "{text}");
                }
            }
        }
    }
}
