//! The strip under an exported slide: its title, its caption and its number.

use crate::diagram::{Color, Palette};
use crate::wording::is_unprintable;
use crate::wording::typeface::Weight;
use glam::{Vec2, vec2};

const MARGIN: f32 = 24.0;
const TITLE_SIZE: f32 = 24.0;
const NOTE_SIZE: f32 = 17.0;
/// The font sizes for a caption. The first that fits is used, and at the last the caption is truncated.
const SIZES: [f32; 4] = [19.0, 17.0, 15.0, 13.0];
const MAX_SHARE: f32 = 0.4;
const LINE_HEIGHT: f32 = 1.4;
/// The share of the width that text may fill. An SVG viewer may use a wider font than ours.
const FILLED: f32 = 0.92;
/// No line starts with one of these.
const CLOSING: &str = "，。、；：？！）”’";

#[derive(Clone, Debug)]
pub struct Caption {
    pub height: f32,
    pub background: Color,
    pub lines: Vec<TextLine>,
}

#[derive(Clone, Debug)]
pub struct TextLine {
    /// On the baseline, from the strip's top left corner.
    pub at: Vec2,
    /// Whether `at` is the line's right end.
    pub is_flush_right: bool,
    pub text: String,
    pub size: f32,
    pub weight: Weight,
    pub color: Color,
}

impl Caption {
    /// The note is right-aligned, and always gets `note_room` ems.
    pub fn new([title, note, caption]: [&str; 3], note_room: f32, image_size: Vec2, palette: &Palette) -> Self {
        let width = (image_size.x - 2.0 * MARGIN) * FILLED;
        let line = |text: String, baseline: f32, size: f32, weight: Weight| {
            let at = vec2(MARGIN, baseline);
            TextLine { at, is_flush_right: false, text, size, weight, color: palette.text }
        };
        let mut baseline = 0.6 * MARGIN + TITLE_SIZE;
        let mut lines = vec![TextLine {
            at: vec2(image_size.x - MARGIN, baseline),
            is_flush_right: true,
            color: palette.muted,
            ..line(note.to_owned(), baseline, NOTE_SIZE, Weight::Regular)
        }];
        let title = wrapped(title, (width - note_room * NOTE_SIZE) / TITLE_SIZE, Weight::Bold, 2).0;
        for (nth, text) in title.into_iter().enumerate() {
            baseline += nth as f32 * TITLE_SIZE * 1.25;
            lines.push(line(text, baseline, TITLE_SIZE, Weight::Bold));
        }
        let room = image_size.y * MAX_SHARE - baseline - MARGIN;
        let at_size =
            |size: f32| (size, wrapped(caption, width / size, Weight::Regular, (room / size / LINE_HEIGHT) as usize));
        let whole = SIZES.into_iter().map(at_size).find(|(_, (_, is_whole))| *is_whole);
        let (size, (caption, _)) = whole.unwrap_or_else(|| at_size(SIZES[SIZES.len() - 1]));
        for (nth, text) in caption.into_iter().enumerate() {
            baseline += size * LINE_HEIGHT + if nth == 0 { 4.0 } else { 0.0 };
            lines.push(line(text, baseline, size, Weight::Regular));
        }
        let height = (baseline + 0.8 * MARGIN).round().min(image_size.y / 2.0);
        Self { height, background: palette.panel, lines }
    }
}

/// Up to `most` lines of up to `width` ems, and whether they hold all the text.
fn wrapped(text: &str, width: f32, weight: Weight, most: usize) -> (Vec<String>, bool) {
    let is_wide = |character: char| character >= '\u{2e80}';
    let mut lines: Vec<String> = Vec::new();
    for paragraph in text.trim().lines() {
        let paragraph = paragraph.replace(is_unprintable, " ");
        let mut rest = paragraph.trim_end();
        loop {
            if lines.len() == most {
                lines.last_mut().into_iter().for_each(|last| last.push('…'));
                return (lines, false);
            }
            let (mut used, mut before, mut last_break, mut end) = (0.0, ' ', None, rest.len());
            for (at, character) in rest.char_indices() {
                let may_break =
                    (character == ' ' || is_wide(character) || is_wide(before)) && !CLOSING.contains(character);
                last_break = Some(at).filter(|_| may_break && at > 0).or(last_break);
                (used, before) = (used + weight.width(character.encode_utf8(&mut [0; 4])), character);
                if used > width && at > 0 {
                    end = last_break.unwrap_or(at);
                    break;
                }
            }
            lines.push(rest[..end].trim_end().to_owned());
            rest = rest[end..].trim_start();
            if rest.is_empty() {
                break;
            }
        }
    }
    (lines, true)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_between_words_and_between_chinese_characters() {
        let wrap = |text, width, most| wrapped(text, width, Weight::Regular, most);
        assert_eq!(wrap("one two three\n\nfour", 4.5, 9).0, ["one two", "three", "", "four"]);
        assert_eq!(wrap("分离轴，分离线", 3.5, 9).0, ["分离", "轴，分", "离线"]);
        assert_eq!(wrap("0000000000", 2.7, 2), (vec!["0000".to_owned(), "0000…".to_owned()], false));
        assert_eq!(wrap("ab", -1.0, 9).0, ["a", "b"]);
    }
}
