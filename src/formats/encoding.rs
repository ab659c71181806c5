//! From bytes in any common encoding to text with `\n` line ends, a chunk at a time, and back.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Encoding {
    #[default]
    Utf8,
    Utf16 {
        big_endian: bool,
    },
    Utf32 {
        big_endian: bool,
    },
}

/// How a file spells its text, which a save keeps.
#[derive(Clone, Copy, Debug, Default)]
pub struct TextStyle {
    encoding: Encoding,
    has_byte_order_mark: bool,
    /// That of the first line.
    line_end: Option<&'static str>,
}

#[derive(Debug, Default)]
pub struct Decoder {
    encoding: Option<Encoding>,
    has_byte_order_mark: bool,
    line_end: Option<&'static str>,
    /// The bytes of a character that the last chunk cut short.
    pending: Vec<u8>,
    after_return: bool,
    /// Some bytes were not valid, so that the text is a guess.
    pub guessed: bool,
}

/// What Windows-1252 has from 0x80 to 0x9F, where it differs from Latin-1.
const WINDOWS_1252: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

impl Encoding {
    /// By the byte order mark, or else by the zero bytes around ASCII characters.
    fn of(start: &[u8]) -> Self {
        match start {
            [0xFF, 0xFE, 0, 0, ..] | [1..=0x7F, 0, 0, 0, ..] => Self::Utf32 { big_endian: false },
            [0, 0, 0xFE, 0xFF, ..] | [0, 0, 0, 1..=0x7F, ..] => Self::Utf32 { big_endian: true },
            [0xFF, 0xFE, ..] | [1..=0x7F, 0, _, 0, ..] => Self::Utf16 { big_endian: false },
            [0xFE, 0xFF, ..] | [0, 1..=0x7F, 0, ..] => Self::Utf16 { big_endian: true },
            _ => Self::Utf8,
        }
    }
}

impl TextStyle {
    pub fn encode(self, mut text: String) -> Vec<u8> {
        if let Some(line_end) = self.line_end.filter(|&line_end| line_end != "\n") {
            text = text.replace('\n', line_end);
        }
        if self.has_byte_order_mark {
            text.insert(0, '\u{feff}');
        }
        match self.encoding {
            Encoding::Utf8 => text.into_bytes(),
            Encoding::Utf16 { big_endian } => {
                text.encode_utf16().flat_map(if big_endian { u16::to_be_bytes } else { u16::to_le_bytes }).collect()
            }
            Encoding::Utf32 { big_endian } => text
                .chars()
                .map(u32::from)
                .flat_map(if big_endian { u32::to_be_bytes } else { u32::to_le_bytes })
                .collect(),
        }
    }
}

impl Decoder {
    pub fn style(&self) -> TextStyle {
        TextStyle {
            encoding: self.encoding.unwrap_or_default(),
            has_byte_order_mark: self.has_byte_order_mark,
            line_end: self.line_end.or(self.after_return.then_some("\r")),
        }
    }

    pub fn has_half_a_character(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Appends the text of the next chunk. An empty chunk ends the input.
    pub fn decode(&mut self, chunk: &[u8], text: &mut String) {
        let is_last = chunk.is_empty();
        let mut bytes = std::mem::take(&mut self.pending);
        bytes.extend_from_slice(chunk);
        if self.encoding.is_some() || bytes.len() >= 4 || is_last {
            self.has_byte_order_mark |= self.encoding.is_none()
                && matches!(
                    bytes[..],
                    [0xEF, 0xBB, 0xBF, ..] | [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, 0, 0xFE, 0xFF, ..]
                );
            let used = match *self.encoding.get_or_insert_with(|| Encoding::of(&bytes)) {
                Encoding::Utf8 => self.utf8(&bytes, is_last, text),
                Encoding::Utf16 { big_endian } => self.utf16(&bytes, big_endian, text),
                Encoding::Utf32 { big_endian } => self.utf32(&bytes, big_endian, text),
            };
            bytes.drain(..used);
        }
        if is_last && !bytes.is_empty() {
            self.push_decoded(None, text);
        }
        self.pending = bytes;
    }

    fn utf8(&mut self, bytes: &[u8], is_last: bool, text: &mut String) -> usize {
        let mut used = 0;
        for piece in bytes.utf8_chunks() {
            self.push_str(piece.valid(), text);
            used += piece.valid().len();
            if !is_last && used + piece.invalid().len() == bytes.len() {
                break;
            }
            for &byte in piece.invalid() {
                self.guessed = true;
                let special = WINDOWS_1252.chars().nth(usize::from(byte & 0x7F));
                self.push(special.unwrap_or(byte.into()), text);
            }
            used += piece.invalid().len();
        }
        used
    }

    fn utf16(&mut self, bytes: &[u8], big_endian: bool, text: &mut String) -> usize {
        let unit = if big_endian { u16::from_be_bytes } else { u16::from_le_bytes };
        let mut units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        // The second half of a surrogate pair is in the next chunk.
        units.pop_if(|last| (0xD800..0xDC00).contains(last));
        let used = 2 * units.len();
        char::decode_utf16(units).for_each(|character| self.push_decoded(character.ok(), text));
        used
    }

    fn utf32(&mut self, bytes: &[u8], big_endian: bool, text: &mut String) -> usize {
        let unit = if big_endian { u32::from_be_bytes } else { u32::from_le_bytes };
        let units = bytes.as_chunks().0;
        units.iter().for_each(|&bytes| self.push_decoded(char::from_u32(unit(bytes)), text));
        4 * units.len()
    }

    fn push_decoded(&mut self, character: Option<char>, text: &mut String) {
        self.guessed |= character.is_none();
        self.push(character.unwrap_or(char::REPLACEMENT_CHARACTER), text);
    }

    fn push_str(&mut self, piece: &str, text: &mut String) {
        if self.line_end.is_none() || self.after_return || piece.contains('\r') {
            piece.chars().for_each(|character| self.push(character, text));
        } else {
            text.push_str(piece);
        }
    }

    fn push(&mut self, character: char, text: &mut String) {
        self.line_end = self.line_end.or(match (self.after_return, character) {
            (true, '\n') => Some("\r\n"),
            (true, _) => Some("\r"),
            (false, '\n') => Some("\n"),
            (false, _) => None,
        });
        match character {
            '\r' => text.push('\n'),
            '\n' if self.after_return => {}
            _ => text.push(character),
        }
        self.after_return = character == '\r';
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn in_chunks(bytes: &[u8], size: usize) -> (String, bool) {
        let (mut decoder, mut text) = (Decoder::default(), String::new());
        bytes.chunks(size).chain([&[][..]]).for_each(|chunk| decoder.decode(chunk, &mut text));
        (text, decoder.guessed)
    }

    #[test]
    fn a_chunk_may_end_anywhere_in_any_encoding() {
        let text = "ab\r\n碰撞 🙂\rc\n";
        let encodings: [Vec<u8>; 5] = [
            text.into(),
            text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.chars().map(u32::from).flat_map(u32::to_le_bytes).collect(),
            text.chars().map(u32::from).flat_map(u32::to_be_bytes).collect(),
        ];
        for bytes in encodings {
            for size in 1..9 {
                assert_eq!(in_chunks(&bytes, size), ("ab\n碰撞 🙂\nc\n".to_owned(), false));
            }
        }
    }

    #[test]
    fn other_bytes_are_guessed_to_be_windows_1252() {
        assert_eq!(in_chunks(b"caf\xE9 \x80 \xE9", 2), ("café € é".to_owned(), true));
    }
}
