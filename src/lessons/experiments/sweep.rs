//! The time of first contact, worked out on the axis whose gap closes last.

use crate::FirstContact;
use crate::analysis::Analysis;
use crate::scene::Scene;
use crate::wording::number::{fraction, pair, short};
use crate::wording::{Message, msg};

pub fn finding(scene: &Scene, analysis: &Analysis) -> Message {
    match (scene.motion, analysis.sweep.and_then(|sweep| sweep.first_contact), &analysis.pieces) {
        (Some(motion), Some(FirstContact { time, normal: Some(normal), .. }), None) if !analysis.has_round_body() => {
            let gap = scene.b.interval(normal).min - scene.a.interval(normal).max;
            let speed = short(motion.dot(normal).abs());
            msg!(
                "lesson-first-contact-time",
                n = pair(normal, 2),
                gap = short(gap),
                speed = speed,
                time = fraction(time)
            )
        }
        _ => analysis.motion_note().unwrap_or_else(|| msg!("motion-none")),
    }
}
