//! The versions of the scene format, and which one a scene is saved as.

use super::fields::JsonValue;
use crate::formats::error::{Fault, excerpt};
use crate::scene::{Expect, Scene};
use crate::wording::msg;

/// Names that mean something in version 2, and are anyone's to use in version 1.
const RESERVED: [&str; 2] = ["others", "slide"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SceneVersion {
    One = 1,
    Two = 2,
}

impl SceneVersion {
    pub fn read(value: JsonValue) -> Result<Self, Fault> {
        match value.text.parse::<f64>() {
            Ok(1.0) => Ok(Self::One),
            Ok(2.0) => Ok(Self::Two),
            Ok(version) if version > 2.0 => Err(value.fault(msg!("read-json-newer", version = excerpt(value.text)))),
            _ => Err(value.is_not(msg!("read-want-version"))),
        }
    }

    /// The lowest version that holds the scene, unless that would change the meaning of an unknown field.
    /// Version 1 can then still hold it, since what version 2 adds to a shape or an `expect` was refused before.
    /// A scene that has `others` or a `slide` beside such a field had no version, and keeps none.
    pub fn to_save(scene: &Scene) -> Option<Self> {
        let needs_two = if has_reserved_name(&scene.unknown) {
            if (scene.object_count() > 2 || scene.slide.is_some()) && !scene.has_reserved_fields {
                return None;
            }
            scene.has_reserved_fields
        } else {
            scene.others.is_some()
                || scene.slide.is_some()
                || scene.a.as_convex().is_none()
                || scene.b.as_convex().is_none()
                || matches!(scene.expect, Some(Expect::Claims(_)))
        };
        Some(if needs_two { Self::Two } else { Self::One })
    }
}

pub fn has_reserved_name(unknown: &[(String, String)]) -> bool {
    unknown.iter().any(|(name, _)| RESERVED.iter().any(|reserved| name.eq_ignore_ascii_case(reserved)))
}
