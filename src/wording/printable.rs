//! Users' text, made safe to show.

/// Whether a character could drive a terminal, break a line or reorder the text around it.
pub fn is_unprintable(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Someone's text, safe to show: cut to a number of characters, with control characters escaped.
pub fn printable(text: &str, most: usize) -> String {
    let mut shown = String::new();
    for (index, character) in text.chars().enumerate() {
        if index == most {
            shown.push('…');
            break;
        } else if is_unprintable(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

/// The last part of a path, safe to show.
pub fn file_name(path: &std::path::Path) -> String {
    printable(&path.file_name().unwrap_or_default().to_string_lossy(), 48)
}

pub fn whole_path(path: &std::path::Path) -> String {
    printable(&path.to_string_lossy(), usize::MAX)
}
