//! Boxes of four numbers: what their labels, their types and the words around them say that they mean.

use super::clues::{Clue, binding, other_shape};
use super::names::{Anchor, Engine, Extent, Key, NumberType};
use super::number::Number;
use super::spot::Spot;
use super::tree::{Group, Joint, Node, Syntax};
use super::value::{Geometry, NodeValue, RawUpright, ShapeNotation, Spelling};
use super::words::Role;
use crate::formats::convention::Layout;
use crate::formats::error::{Fault, offset_in};
use crate::formats::hints::Hint;
use crate::formats::options::ReadOptions;
use crate::formats::vocabulary::is_among;
use crate::wording::msg;

/// Types that have four numbers too.
const NO_BOXES: &str = "color* colour rgba srgba quat quaternion vec4 vector4";
const LAYOUTS: [Layout; 4] = [Layout::CornerSize, Layout::Corners, Layout::CenterSize, Layout::CenterHalfSize];

impl RawUpright {
    /// The keys are those that the text gives, by a label or by a type.
    pub fn new(numbers: [Number; 4], keys: &[Key]) -> Self {
        let fits = |layout: Layout, key: &Key| match (key.anchor(), key.extent()) {
            (Some(Anchor::Center), _) => layout.is_centered(),
            (Some(Anchor::Least), _) => !layout.is_centered(),
            (_, Some(Extent::End)) => layout == Layout::Corners,
            (_, Some(Extent::Half)) => layout == Layout::CenterHalfSize,
            (_, Some(Extent::Unsaid)) => matches!(layout, Layout::CornerSize | Layout::CenterSize),
            (Some(Anchor::Unsaid) | None, None) => true,
        };
        let layouts = LAYOUTS.into_iter().filter(|&layout| keys.iter().all(|key| fits(layout, key))).collect();
        let spelling = Spelling::default();
        Self { numbers, layouts, may_be_segment: false, ends_in_point: false, y_axis: None, engine: None, spelling }
    }

    pub fn into_value(self, spot: Spot) -> NodeValue {
        NodeValue::shape(spot, Geometry::Upright(Box::new(self)))
    }

    /// Its type's layout, or the one that its labels and names leave, or else the convention's.
    pub fn layout(&self, spot: Spot, clues: &[&Clue], options: ReadOptions) -> Result<(ShapeNotation, Layout), Fault> {
        if let Some(name) = self.spelling.types.first().filter(|name| is_among(NO_BOXES, name)) {
            return Err(spot.fault(msg!("read-four-others", name = &**name)));
        }
        let mut layouts = self.layouts.clone();
        if let Some(engine) = self.engine {
            // A point is no size, so the type is some other library's of the same name.
            let layout = if self.ends_in_point { engine.layout_of_points } else { Some(engine.layout) };
            if let Some(layout) = layout.filter(|layout| layouts.contains(layout)) {
                if engine.holds_integers && self.numbers.iter().any(|it| it.cast(NumberType::Coarse).is_none()) {
                    return Err(spot.quoted("read-coarse-type"));
                }
                return Ok((ShapeNotation::Engine(engine), layout));
            }
        }
        let mut may_be_segment = self.may_be_segment;
        for clue in binding(clues) {
            match clue.hint {
                Hint::Upright(allowed) => layouts.retain(|layout| allowed.contains(layout)),
                Hint::Rectangle => {}
                Hint::Path | Hint::NoRectangle => {
                    return Err(Fault::new(clue.at, msg!("read-no-box", name = &*clue.name)));
                }
                Hint::Solid if self.numbers.iter().any(|number| number.is_flattened) => continue,
                _ => match other_shape(clue) {
                    Some(fault) => return Err(fault),
                    None => continue,
                },
            }
            if layouts.is_empty() {
                return Err(Fault::new(clue.at, msg!("read-other-order", name = &*clue.name)));
            }
            may_be_segment = false;
        }
        // A box that is given by its edges is upright whatever else is said of it.
        let turn = clues.iter().find(|clue| clue.hint == Hint::Turn && clue.role == Role::Field);
        if let Some(clue) = turn.filter(|_| layouts.iter().any(|layout| layout.is_centered())) {
            return Err(Fault::new(clue.at, msg!("read-may-turn", name = &*clue.name)));
        }
        let given = options.convention.and_then(|convention| Some((convention, convention.layout()?)));
        match (&layouts[..], given) {
            (&[only], _) if !may_be_segment => Ok((ShapeNotation::Upright(self.y_axis), only)),
            (_, Some((convention, layout))) if layouts.contains(&layout) => {
                Ok((ShapeNotation::Numbers(convention), layout))
            }
            (_, given) => {
                let cause = match given {
                    Some((convention, _)) => msg!("read-unfit-convention", convention = convention.name()),
                    None if may_be_segment => msg!("read-box-or-segment"),
                    None if layouts.contains(&Layout::Corners) => msg!("read-four-numbers"),
                    None => msg!("read-no-angle"),
                };
                Err(Fault::needs_upright_convention(spot.at, cause, &self.spelling.key()))
            }
        }
    }
}

/// The engine whose type a bracket has.
pub fn engine_of_type(text: &str, group: &Group) -> Option<Engine> {
    let mut nearest = group.names.iter().rev().take(2).filter(|_| group.is_constructed());
    nearest.find_map(|name| {
        let is_repr = text[..offset_in(text, name)].ends_with('<');
        Engine::named(name).or_else(|| Engine::of_repr(name).filter(|_| is_repr))
    })
}

/// The engine that prints a box so, and its numbers as a plain list.
pub fn as_printed<'a>(group: &Group<'a>) -> Option<(Engine, Vec<Node<'a>>)> {
    let nodes = group.items.get(..).filter(|nodes| nodes.len() <= 5)?;
    let part = |node: &Node<'a>| match node.syntax {
        Syntax::Symbol('-') => Some("-"),
        Syntax::Number(_) => node.label.or(Some("n")),
        _ => node.label,
    };
    let parts = nodes.iter().map(part).collect::<Option<Vec<_>>>()?.join(" ");
    let signature = match group.close {
        ')' => format!("{}({parts})", group.type_name().unwrap_or_default()),
        ']' => format!("[{parts}]"),
        _ => return None,
    };
    let engine = Engine::printing(&signature)?;
    let values = nodes.iter().filter(|node| !matches!(node.syntax, Syntax::Symbol(_)));
    Some((engine, values.map(|node| Node { label: None, joint: Joint::Comma, ..node.clone() }).collect()))
}

/// Gives a box the engine of the bracket right around it.
pub fn set_engine(value: &mut NodeValue, engine: Option<Engine>) {
    if let NodeValue::Shapes(shapes) = value
        && let [only] = &mut shapes[..]
        && let Geometry::Upright(upright) = &mut only.geometry
    {
        upright.engine = upright.engine.or(engine);
    }
}
