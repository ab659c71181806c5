//! How many of the waiting events one frame can take.

use egui::{Event, Key};

/// egui moves the focus only between frames. So typing must not share a frame with what ends it, nor
/// with what leads to it, or after a slow frame it would go to the wrong place.
pub fn batch_length(events: &[Event]) -> usize {
    let mut has_typing = false;
    for (index, event) in events.iter().enumerate() {
        match event {
            Event::PointerButton { .. }
            | Event::Key { key: Key::Enter | Key::Tab | Key::Escape, pressed: true, .. } => {
                return index + usize::from(!has_typing);
            }
            Event::Key { pressed: true, modifiers, .. } if modifiers.command && has_typing => return index,
            Event::Text(_) | Event::Key { key: Key::Backspace | Key::Delete, pressed: true, .. } => has_typing = true,
            _ => {}
        }
    }
    events.len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use egui::Modifiers;

    #[test]
    fn typing_gets_a_frame_apart_from_what_moves_the_focus() {
        let key = |key, modifiers| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        let (tab, save, digit) =
            (key(Key::Tab, Modifiers::NONE), key(Key::S, Modifiers::COMMAND), Event::Text("1".into()));
        let events = [&tab, &digit, &digit, &tab, &digit, &save, &save].map(Event::clone);
        assert_eq!([0, 1, 3, 4, 5].map(|start| batch_length(&events[start..])), [1, 2, 1, 1, 2]);
    }
}
