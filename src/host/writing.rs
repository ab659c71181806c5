//! What goes into a file that the user saves or exports.

use crate::editor::{Payload, Write};
use crate::export::Format;
use crate::wording::{Message, msg};

/// An exported PNG has this many pixels to each logical one, to stay sharp on a slide.
pub const IMAGE_ZOOM: f32 = 2.0;

pub fn contents(write: &Write) -> Result<Vec<u8>, Message> {
    match &write.payload {
        Payload::Scenes { draft, view } => draft.to_bytes(*view),
        Payload::Slides(..) => Err(msg!("slide-needs-folder")),
        Payload::Image(image, format) => image.encode(Format::of_path(&write.path).unwrap_or(*format), IMAGE_ZOOM),
    }
}
